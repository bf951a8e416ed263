/* Recordings of the 1984 Jet Set Willy: every step of ours must match. */
#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "jsw/engine.h"
#include "jsw/format.h"
#include "support/disk.h"

enum { TRACES = 60, STEPS = 11635 };

static const char *take_word(Reader *reader)
{
    Bytes word = reader_take_token(reader);
    return arena_string(test_arena(), word.data, word.size);
}

/* As a trace writes it: "0001 82 104 0", or "dead". */
static const char *describe(Trial *trial)
{
    Status status = trial_status(trial);
    if (trial->events[EVENT_DIE] > 0)
        return "dead";
    return arena_printf(test_arena(), "%s %d %d %d", trial->run->world->rooms[status.room].name,
                        status.at.x, status.at.y, trial_counter(trial, "items"));
}

static int follow_trace(const World *world, const File *trace)
{
    const char *room = arena_printf(test_arena(), "room=%.4s", path_name(trace->path));
    Trial *trial = trial_start(&jsw_engine, world, room);
    Source source = {.bytes = trace->bytes};
    Reader reader = reader_open(&source, NULL);
    int steps = 0;
    for (; reader_next_filled_line(&reader); steps++) {
        trial_play(trial, arena_printf(test_arena(), "%s*2", take_word(&reader)));
        Bytes rest = reader_take_rest(&reader);
        const char *recorded = arena_string(test_arena(), rest.data, rest.size);
        if (strcmp(describe(trial), recorded) != 0)
            fail_msg("%s:%d: %s, but the original has %s", trace->path, reader.number,
                     describe(trial), recorded);
    }
    return steps;
}

static void every_recorded_step_matches(void **unused)
{
    Files files = read_test_folder(sample_path("jsw/traces"), "");
    int traces = 0;
    int steps = 0;
    for (const File *file = files.items; file < files.items + files.count; file++) {
        if (!text_ends_with(file->path, ".trace"))
            continue;
        const char *first =
            path_join(test_arena(), path_folder(test_arena(), file->path), "lev0001.txt");
        Diagnostics diagnostics = {.arena = test_arena()};
        World *world = jsw_format.load(pack_of_files(&files), first, test_arena(), &diagnostics);
        assert_string_equal(messages_of(&diagnostics), "");
        steps += follow_trace(world, file);
        traces++;
    }
    assert_in_range(traces, TRACES, INT32_MAX);
    assert_in_range(steps, STEPS, INT32_MAX);
}

static void the_waiting_room_plays_with_closed_edges(void **unused)
{
    World *world = load_world(&jsw_format, read_test_folder(sample_path("jsw/waiting-room"), ""));
    Trial *trial = trial_start(&jsw_engine, world, "");
    expect_hero_at(trial, (Point){16, 104});
    assert_int_equal(trial_counter(trial, "total"), 2);
    trial_play(trial, "L*40");
    expect_hero_at(trial, (Point){0, 104});
    trial_play(trial, "R*100");
    assert_int_equal(trial->events[EVENT_DIE], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recorded_step_matches),
        cmocka_unit_test(the_waiting_room_plays_with_closed_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
