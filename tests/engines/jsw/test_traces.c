/* Recordings of the 1984 Jet Set Willy: every step of ours must match. */
#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "jsw/engine.h"
#include "jsw/format.h"
#include "jsw/tape.h"
#include "support/disk.h"

enum { TRACES = 60, STEPS = 11635, TAPE_TRACES = 70 };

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
    if (trial->outcome == WON)
        return "won";
    return arena_printf(test_arena(), "%s %d %d %d", trial->run->world->rooms[status.room].name,
                        status.at.x, status.at.y, trial_counter(trial, "items"));
}

static int follow_trace(const World *world, const char *start, const File *trace)
{
    Trial *trial = trial_start(&jsw_engine, world, start);
    Source source = {.bytes = trace->bytes};
    Reader reader = reader_open(&source, NULL);
    int steps = 0;
    for (; reader_next_filled_line(&reader); steps++) {
        if (reader_take_words(&reader, "poke"))
            continue;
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
        steps += follow_trace(world, arena_printf(test_arena(), "room=%.4s", path_name(file->path)),
                              file);
        traces++;
    }
    assert_in_range(traces, TRACES, INT32_MAX);
    assert_in_range(steps, STEPS, INT32_MAX);
}

/* The game is the tape's last block, which ends with memory but for its checksum. */
static Files poked(Bytes tape, Bytes trace, Arena *arena)
{
    enum { MEMORY = 65536 };
    char *bytes = arena_string(arena, tape.data, tape.size);
    Reader reader = reader_of_bytes(trace);
    reader_next_line(&reader);
    assert_true(reader_take_words(&reader, "poke"));
    for (int poke[2]; reader_take_ints(&reader, poke, 2);)
        bytes[tape.size - 1 - (size_t)(MEMORY - poke[0])] = (char)poke[1];
    Files files = {.arena = arena};
    files_add(&files, "game.tap", (Bytes){bytes, tape.size});
    return files;
}

/* Saving all the rooms for each trace would be slow, and only the start differs. */
static void every_step_of_the_tape_matches_and_of_its_conversion(void **unused)
{
    Bytes tape = read_test_file(sample_path("jsw/tape/rooms-only.tap"));
    Files traces = read_test_folder(sample_path("jsw/tape/traces"), "");
    World *converted = NULL;
    for (const File *trace = traces.items; trace < traces.items + traces.count; trace++) {
        Arena *arena = arena_new();
        Files files = poked(tape, trace->bytes, arena);
        World *world =
            jsw_tape_format.load(pack_of_files(&files), "game.tap", arena, &(Diagnostics){arena});
        assert_true(follow_trace(world, "", trace) > 1);

        converted =
            converted ? converted : load_world(&jsw_format, save_world(&jsw_format, world, "game"));
        converted->first_room = world->first_room;
        converted->rooms[world->first_room].things[0].at =
            world->rooms[world->first_room].things[0].at;
        follow_trace(converted, "", trace);
        arena_free(arena);
    }
    assert_in_range(traces.count, TAPE_TRACES, INT32_MAX);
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
        cmocka_unit_test(every_step_of_the_tape_matches_and_of_its_conversion),
        cmocka_unit_test(the_waiting_room_plays_with_closed_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
