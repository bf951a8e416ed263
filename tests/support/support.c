#include "support/support.h"

#include "base/reader.h"

Arena *test_arena(void)
{
    static Arena *arena;
    if (!arena)
        arena = arena_new();
    return arena;
}

void expect_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_msg("expected \"%s\" in:\n%s", part, text ? text : "nothing");
}

void expect_same_bytes(Bytes actual, Bytes expected)
{
    assert_string_equal(arena_string(test_arena(), actual.data, actual.size),
                        arena_string(test_arena(), expected.data, expected.size));
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.data, expected.size);
}

const char *replaced(const char *text, const char *old, const char *with)
{
    expect_contains(text, old);
    const char *at = strstr(text, old);
    return arena_printf(test_arena(), "%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
}

Files files_of(const char *const *paths_and_texts)
{
    Files files = {.arena = test_arena()};
    for (const char *const *pair = paths_and_texts; pair[0]; pair += 2)
        files_add(&files, pair[0], bytes_of(pair[1]));
    return files;
}

const char *messages_of(const Diagnostics *diagnostics)
{
    Buffer messages = {.arena = test_arena()};
    for (int i = 0; i < diagnostics->count; i++)
        buffer_printf(&messages, "%s\n", diagnostic_text(test_arena(), &diagnostics->items[i]));
    return buffer_bytes(&messages).data;
}

Loaded load_files(const Format *format, Files files)
{
    Loaded loaded = {.diagnostics = {.arena = test_arena()}};
    loaded.world =
        format->load(pack_of_files(&files), files.items[0].path, test_arena(), &loaded.diagnostics);
    loaded.messages = messages_of(&loaded.diagnostics);
    return loaded;
}

World *load_world(const Format *format, Files files)
{
    Loaded loaded = load_files(format, files);
    if (loaded.diagnostics.errors > 0)
        fail_msg("the level does not load:\n%s", loaded.messages);
    return loaded.world;
}

Files save_world(const Format *format, const World *world, const char *name)
{
    Files files = {.arena = test_arena()};
    Diagnostics diagnostics = {.arena = test_arena()};
    format->save(world, name, &files, &diagnostics);
    if (diagnostics.errors > 0)
        fail_msg("the level does not save:\n%s", messages_of(&diagnostics));
    return files;
}

Script script_of(const char *text)
{
    Script script = {.arena = test_arena()};
    Diagnostics diagnostics = {.arena = test_arena()};
    if (!script_parse(&script, &(Source){.bytes = bytes_of(text)}, 0, &diagnostics))
        fail_msg("%s", messages_of(&diagnostics));
    return script;
}

static Trial *trial_new(const Engine *engine, const World *world, const Fields *start)
{
    Trial *trial = ARENA_NEW(test_arena(), Trial, 1);
    *trial = (Trial){.engine = engine, .run = run_new(test_arena(), engine, world, start)};
    return trial;
}

Trial *trial_start(const Engine *engine, const World *world, const char *fields)
{
    Fields start = {.arena = test_arena()};
    for (Reader reader = reader_of_line(fields); !reader_at_end(&reader);) {
        Bytes pair = reader_take_token(&reader);
        size_t key = strcspn(pair.data, "=");
        fields_set(&start, arena_string(test_arena(), pair.data, key), "%.*s",
                   (int)(pair.size - key - 1), pair.data + key + 1);
    }
    return trial_new(engine, world, &start);
}

void trial_tick(Trial *trial, Buttons buttons)
{
    trial->outcome = run_tick(trial->run, trial->engine, buttons);
    trial->ticks++;
    for (int i = 0; i < trial->run->event_count; i++)
        trial->events[trial->run->events[i].kind]++;
}

void trial_play(Trial *trial, const char *script)
{
    Script parsed = script_of(script);
    for (int i = 0; i < parsed.count && trial->outcome == PLAYING; i++)
        trial_tick(trial, parsed.ticks[i]);
}

Fields trial_progress(Trial *trial)
{
    Fields fields = {.arena = test_arena()};
    trial->engine->progress(trial->run, &fields);
    return fields;
}

Trial *trial_resume(Trial *trial, const World *world)
{
    Fields fields = trial_progress(trial);
    return trial_new(trial->engine, world, &fields);
}

Status trial_status(Trial *trial)
{
    Status status = {0};
    trial->engine->status(trial->run, &status);
    return status;
}

int trial_counter(Trial *trial, const char *name)
{
    Status status = trial_status(trial);
    for (int i = 0; i < MAX_COUNTERS && status.counters[i].name; i++) {
        if (strcmp(status.counters[i].name, name) == 0)
            return status.counters[i].value;
    }
    fail_msg("there is no counter '%s'", name);
    return 0;
}

const View *trial_view(Trial *trial)
{
    static View *view;
    if (!view)
        view = view_new(test_arena());
    view->tick = trial->ticks;
    view->size = trial->engine->picture_size;
    trial->engine->view(trial->run, view);
    return view;
}

const Mark *trial_mark(Trial *trial, const char *name)
{
    const View *view = trial_view(trial);
    for (int i = 0; i < view->mark_count; i++) {
        if (view->marks[i].name && strcmp(view->marks[i].name, name) == 0)
            return &view->marks[i];
    }
    return NULL;
}

const Mark *trial_sprite(Trial *trial, const char *art)
{
    const View *view = trial_view(trial);
    for (int i = 0; i < view->mark_count; i++) {
        if (view->marks[i].art && strcmp(view->marks[i].art, art) == 0)
            return &view->marks[i];
    }
    return NULL;
}

bool view_says(const View *view, const char *words)
{
    for (int i = 0; i < view->mark_count; i++) {
        if (strstr(view->marks[i].text, words))
            return true;
    }
    return false;
}

const char *trial_cell(Trial *trial, Point cell)
{
    const View *view = trial_view(trial);
    assert_true(room_contains(view->room, cell));
    const char *name = view->world->palette[view->tiles[room_index(view->room, cell)].id].name;
    return name ? name : "";
}

void expect_hero_at(Trial *trial, Point at)
{
    Point actual = trial_status(trial).at;
    if (!point_equal(actual, at))
        fail_msg("after tick %d the hero is at %d,%d; expected %d,%d", trial->ticks, actual.x,
                 actual.y, at.x, at.y);
}
