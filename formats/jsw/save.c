/* Saving reads a screen's source again and patches what differs, which also mends a source that had
 * errors. A new screen is a patch to the blank one. The result is read back before it is given. */
#include "base/patch.h"
#include "base/path.h"
#include "base/text.h"
#include "jsw/level.h"
#include "jsw/screen.h"
#include "jsw/things.h"

#include <string.h>

/* A screen as some text has it. */
typedef struct Reading {
    World *world;
    Room *room;
    Layout layout;
    Diagnostics diagnostics;
} Reading;

typedef struct Saving {
    Arena *arena;
    const World *world;
    const Room *room;
    Reading old;
    Patch patch;
} Saving;

static void read_text(Reading *reading, Arena *arena, Source source)
{
    reading->diagnostics = (Diagnostics){.arena = arena};
    reading->world = jsw_world_new(arena);
    reading->room = jsw_add_screen(reading->world, NULL);
    reading->room->sources[0] = source;
    jsw_read_screen(reading->world, reading->room, &reading->layout, &reading->diagnostics);
}

static const char *line_text(const Saving *saving, int line)
{
    return jsw_write_line(saving->arena, line, saving->world, saving->room);
}

static bool has_line(const Saving *saving, const Reading *reading, int line)
{
    const char *text = jsw_write_line(saving->arena, line, reading->world, reading->room);
    return text_compare(text, line_text(saving, line)) == 0;
}

/* A file that leaves out its graphics may go on doing so while neither they nor the background
 * colour, which lent graphics take on, are changed. */
static bool may_stay_short(const Saving *saving)
{
    for (int line = 0; line < DATA_LINES; line++) {
        if (saving->old.layout.lines[line].presence == ABSENT &&
            !has_line(saving, &saving->old, line))
            return false;
    }
    return saving->old.diagnostics.errors == 0 && has_line(saving, &saving->old, LINE_BACKGROUND);
}

static size_t start_of_text(Bytes bytes)
{
    Source source = {.bytes = bytes};
    Reader reader = reader_open(&source, NULL);
    return reader_offset(&reader);
}

/* Where a line can be added that must follow this data line. */
static size_t after_line(const Saving *saving, int line)
{
    const Written *lines = saving->old.layout.lines;
    while (line >= 0 && lines[line].presence == ABSENT)
        line--;
    return line >= 0 ? lines[line].span.start : start_of_text(saving->patch.source);
}

static void patch_lines(Saving *saving)
{
    Patch *patch = &saving->patch;
    bool complete = may_stay_short(saving);
    for (int line = 0; line < DATA_LINES; line++) {
        Written old = saving->old.layout.lines[line];
        if (old.presence == BROKEN ||
            (old.presence == SOUND && !has_line(saving, &saving->old, line)))
            patch_replace(patch, old.span, "%s", line_text(saving, line));
        else if (old.presence == ABSENT && !complete)
            patch_add_line(patch, after_line(saving, line), "%s", line_text(saving, line));
    }
}

/* As a file holds it: no trailing spaces, and '/' between the lines of the info. */
static const char *note_text(Arena *arena, const Room *room, Note note)
{
    if (note == NOTE_SONG)
        return arena_printf(arena, "%d", room->music);
    const char *const notes[] = {room->title, room->author, room->info};
    char *text = arena_copy_string(arena, notes[note] ? notes[note] : "");
    for (char *at = strchr(text, '\n'); at && note == NOTE_INFO; at = strchr(at, '\n'))
        *at = '/';
    for (size_t length = strlen(text); length > 0 && strchr(" \t", text[length - 1]);)
        text[--length] = '\0';
    return text;
}

static bool has_note(const Saving *saving, const Reading *reading, Note note)
{
    return strcmp(note_text(saving->arena, reading->room, note),
                  note_text(saving->arena, saving->room, note)) == 0;
}

static void patch_note(Saving *saving, Note note)
{
    if (has_note(saving, &saving->old, note))
        return;
    Written old = saving->old.layout.notes[note];
    const char *prefix = jsw_note_prefixes[note];
    const char *text = note_text(saving->arena, saving->room, note);
    size_t after = after_line(saving, note == NOTE_TITLE ? LINE_START : DATA_LINES - 1);
    if (old.presence == ABSENT)
        patch_add_line(&saving->patch, after, "%s%s", prefix, text);
    else
        patch_replace(&saving->patch, old.span, "%s%s", prefix, text);
}

/* New lines go after the exits, unless that would put them behind old ones that must follow. */
static void patch_all_things(Saving *saving)
{
    const Room *old = saving->old.room;
    size_t after = after_line(saving, LINE_BACKGROUND - 1);
    if (old->thing_count > 1 && old->things[1].written.start < after)
        after = start_of_text(saving->patch.source);
    for (int kind = THING_START + 1; kind < THING_KINDS; kind++)
        patch_things(&saving->patch, old, saving->room, kind, after, jsw_write_thing);
}

/* Other lines can only be added after one that is there, so a missing header comes first. */
static Source with_header(Arena *arena, Source source)
{
    Reading reading;
    read_text(&reading, arena, source);
    if (reading.layout.lines[LINE_HEADER].presence != ABSENT)
        return source;
    size_t start = start_of_text(source.bytes);
    Patch patch = {.arena = arena, .source = source.bytes};
    patch_replace(&patch, (Span){start, start}, SCREEN_HEADER "%s", line_end_of(source.bytes));
    source.bytes = patch_apply(&patch);
    return source;
}

static Bytes patch_screen(Saving *saving)
{
    Source source = saving->room->sources[0];
    source = source.bytes.size > 0 ? with_header(saving->arena, source) : jsw_blank_screen();
    read_text(&saving->old, saving->arena, source);
    saving->patch = (Patch){.arena = saving->arena, .source = source.bytes};

    patch_lines(saving);
    for (Note note = 0; note < NOTE_COUNT; note++)
        patch_note(saving, note);
    patch_all_things(saving);
    for (int i = 0; i < saving->old.layout.stray_count; i++) {
        size_t start = saving->old.layout.strays[i].start;
        patch_replace(&saving->patch, (Span){start, start}, "%% ");
    }
    return patch_apply(&saving->patch);
}

static bool have_same_things(const Room *a, const Room *b, int kind)
{
    int i = room_next_thing(a, kind, 0);
    int j = room_next_thing(b, kind, 0);
    while (i < a->thing_count && j < b->thing_count && thing_equal(&a->things[i], &b->things[j])) {
        i = room_next_thing(a, kind, i + 1);
        j = room_next_thing(b, kind, j + 1);
    }
    return i == a->thing_count && j == b->thing_count;
}

/* Why the text would not load as the screen, or NULL. */
static const char *fault_in(const Saving *saving, Bytes text)
{
    Reading reading;
    read_text(&reading, saving->arena, (Source){.bytes = text});
    for (Note note = 0; note < NOTE_SONG; note++) {
        if (!has_note(saving, &reading, note))
            return "its title, its author and its info must each fit on one line";
    }
    for (int i = 0; i < reading.diagnostics.count; i++) {
        if (reading.diagnostics.items[i].severity == SEVERITY_ERROR)
            return reading.diagnostics.items[i].message;
    }
    for (int line = 0; line < DATA_LINES; line++) {
        if (!has_line(saving, &reading, line))
            return arena_printf(saving->arena, "%s cannot be '%s'",
                                jsw_line_name(saving->arena, line), line_text(saving, line));
    }
    for (int kind = 0; kind < THING_KINDS; kind++) {
        if (!have_same_things(saving->room, reading.room, kind))
            return arena_printf(saving->arena, "a %s would not load as it is now",
                                jsw_thing_kinds[kind].name);
    }
    return NULL;
}

/* Why the room cannot be a screen at all, or NULL. */
static const char *misfit(const World *world, const Room *room)
{
    if (!jsw_is_code(bytes_of(room->name)))
        return "its name must be 4 letters or digits";
    if (!point_equal(room->size, world->schema->max_size))
        return "a screen is 32 cells wide and 16 high";
    if (room_count_things(room, THING_START) != 1)
        return "a screen has exactly one start";
    if (world->source.path && world->room_count > 1)
        return "this level is one file; name it lev0001.txt to give it neighbours";
    return NULL;
}

/* A file keeps the letter case that it had. */
static const char *file_name_of(Arena *arena, const Room *room)
{
    const char *old = room->sources[0].path ? path_name(room->sources[0].path) : "";
    if (jsw_is_screen_file(old) && strcmp(jsw_code_of_file(arena, old), room->name) == 0)
        return arena_copy_string(arena, old);
    return arena_printf(arena, "lev%s.txt", room->name);
}

static Room with_all_graphics(Arena *arena, Room room)
{
    int own = min_int(room.graphic_count, SCREEN_GRAPHICS);
    Graphic *graphics = ARENA_NEW(arena, Graphic, SCREEN_GRAPHICS);
    for (int i = 0; i < own; i++)
        graphics[i] = room.graphics[i];
    room.graphics = graphics;
    jsw_lend_graphics(&room, own);
    return room;
}

static void save_screen(const World *world, const Room *room, const char *path, Files *files,
                        Diagnostics *diagnostics)
{
    Arena *scratch = arena_new();
    const char *fault = misfit(world, room);
    if (!fault) {
        Room whole = with_all_graphics(scratch, *room);
        Saving saving = {.arena = scratch, .world = world, .room = &whole};
        Bytes text = patch_screen(&saving);
        fault = fault_in(&saving, text);
        text.data = arena_string(files->arena, text.data, text.size);
        files_add(files, path, text);
    }
    if (fault)
        report_error(diagnostics, spot_of_file(path), "cannot save screen %s: %s", room->name,
                     fault);
    arena_free(scratch);
}

void jsw_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics)
{
    if (world->room_count == 0)
        report_error(diagnostics, spot_of_file(name), "cannot save a level without screens");
    const Room *repeated = world_repeated_room(world);
    if (repeated)
        report_error(diagnostics, spot_of_file(name),
                     "cannot save screen %s: another screen has the same name", repeated->name);
    for (int i = 0; i < world->room_count; i++) {
        const Room *room = &world->rooms[i];
        const char *path = world->source.path ? name : file_name_of(files->arena, room);
        save_screen(world, room, path, files, diagnostics);
    }
}
