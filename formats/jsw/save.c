/* Saving reads a screen's source again and patches what differs, which also mends a source that had
 * errors. A new screen is a patch to the blank one. The result is read back before it is given. */
#include "base/patch.h"
#include "base/path.h"
#include "base/text.h"
#include "jsw/level.h"
#include "jsw/rule_lines.h"
#include "jsw/screen.h"
#include "jsw/things.h"

#include <string.h>

typedef struct Saving {
    Arena *arena;
    const World *world;
    const Room *room;
    bool is_first;   /* play starts here... */
    bool says_first; /* ...and would not unless its file said so */
    const Reading *old;
    Patch patch;
} Saving;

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
        if (saving->old->layout.lines[line].presence == ABSENT &&
            !has_line(saving, saving->old, line))
            return false;
    }
    return saving->old->diagnostics.errors == 0 && has_line(saving, saving->old, LINE_BACKGROUND);
}

static size_t start_of_text(Bytes bytes)
{
    return (size_t)(reader_of_bytes(bytes).at - bytes.data);
}

static size_t end_of_text(Bytes bytes)
{
    return (size_t)(reader_of_bytes(bytes).stop - bytes.data);
}

/* Where a line can be added that must follow this data line. */
static size_t after_line(const Saving *saving, int line)
{
    const Written *lines = saving->old->layout.lines;
    while (line >= 0 && lines[line].presence == ABSENT)
        line--;
    return line >= 0 ? lines[line].span.start : start_of_text(saving->patch.source);
}

static void patch_lines(Saving *saving)
{
    Patch *patch = &saving->patch;
    bool complete = may_stay_short(saving);
    for (int line = 0; line < DATA_LINES; line++) {
        Written old = saving->old->layout.lines[line];
        if (old.presence == BROKEN ||
            (old.presence == SOUND && !has_line(saving, saving->old, line)))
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
    char *text =
        text_replaced(arena, notes[note] ? notes[note] : "", '\n', note == NOTE_INFO ? '/' : '\n');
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
    if (has_note(saving, saving->old, note))
        return;
    Written old = saving->old->layout.notes[note];
    const char *prefix = jsw_note_prefixes[note];
    const char *text = note_text(saving->arena, saving->room, note);
    size_t after = after_line(saving, note == NOTE_TITLE ? LINE_START : DATA_LINES - 1);
    if (old.presence == ABSENT)
        patch_add_line(&saving->patch, after, "%s%s", prefix, text);
    else
        patch_replace(&saving->patch, old.span, "%s%s", prefix, text);
}

/* Lines as a file would have them now, and where they were read from. */
typedef struct List {
    ListLine *lines;
    int count;
} List;

static void add_line(Arena *arena, List *list, Span written, const char *text)
{
    *ARENA_PUSH(arena, list->lines, list->count) = (ListLine){written, text};
}

/* All kinds together, since under the rules of 1984 their order counts. */
static List list_things(Arena *arena, const Room *room)
{
    List list = {0};
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        if (thing->kind != THING_START)
            add_line(arena, &list, thing->written, jsw_write_thing(arena, room, thing));
    }
    return list;
}

static List list_rules(Arena *arena, const Room *room)
{
    Lines lines = room->spectrum ? jsw_write_rule_lines(arena, room->spectrum) : (Lines){0};
    List list = {0};
    for (int i = 0; i < lines.count; i++)
        add_line(arena, &list, (Span){0}, lines.items[i]);
    return list;
}

/* A sprite keeps the lines of the old one of its name. */
static List list_sprites(Arena *arena, const Room *room, const Reading *old)
{
    List list = {0};
    for (int i = 0; i < room->sprite_count; i++) {
        const Sprite *sprite = &room->sprites[i];
        int number = room_find_sprite(old->room, sprite->name);
        for (int line = 0; line < SPRITE_LINES; line++)
            add_line(arena, &list, number ? old->layout.sprites[number - 1].spans[line] : (Span){0},
                     jsw_write_sprite_line(arena, sprite, line));
    }
    return list;
}

static bool say_the_same(List a, List b)
{
    for (int i = 0; i < a.count && a.count == b.count; i++) {
        if (strcmp(a.lines[i].text, b.lines[i].text) != 0)
            return false;
    }
    return a.count == b.count;
}

static size_t after_exits(const Saving *saving)
{
    return after_line(saving, LINE_BACKGROUND - 1);
}

static void patch_rules(Saving *saving)
{
    const Layout *layout = &saving->old->layout;
    List rules = list_rules(saving->arena, saving->room);
    bool has_errors = saving->old->diagnostics.errors > 0;
    if (has_errors || !say_the_same(rules, list_rules(saving->arena, saving->old->room))) {
        for (int i = 0; i < layout->rule_line_count; i++)
            patch_remove_lines(&saving->patch, layout->rule_lines[i]);
        patch_list(&saving->patch, NULL, 0, rules.lines, rules.count, after_exits(saving));
    }
    if (saving->says_first && layout->first.presence == ABSENT)
        patch_add_line(&saving->patch, after_line(saving, LINE_START), "%s", FIRST_LINE);
    else if (!saving->is_first && layout->first.presence != ABSENT)
        patch_remove_lines(&saving->patch, layout->first.span);
}

/* New lines go after the exits, unless that would put them behind old ones that must follow. */
static void patch_all_things(Saving *saving)
{
    List old = list_things(saving->arena, saving->old->room);
    List things = list_things(saving->arena, saving->room);
    size_t after = after_exits(saving);
    if (old.count > 0 && old.lines[0].written.start < after)
        after = start_of_text(saving->patch.source);
    patch_list(&saving->patch, old.lines, old.count, things.lines, things.count, after);
}

/* A sprite is patched row by row where it is, and a new one goes at the end. */
static void patch_sprites(Saving *saving)
{
    List old = list_sprites(saving->arena, saving->old->room, saving->old);
    List sprites = list_sprites(saving->arena, saving->room, saving->old);
    for (int i = 0; i < saving->old->room->sprite_count; i++) {
        ListLine *lines = &old.lines[(ptrdiff_t)i * SPRITE_LINES];
        int count = SPRITE_LINES;
        while (lines[count - 1].written.end == 0)
            count--;
        for (int line = 0; line < count && saving->old->diagnostics.errors > 0; line++)
            lines[line].text = "";
        int kept = room_find_sprite(saving->room, saving->old->room->sprites[i].name);
        patch_list(&saving->patch, lines, count,
                   kept ? &sprites.lines[(ptrdiff_t)(kept - 1) * SPRITE_LINES] : NULL,
                   kept ? SPRITE_LINES : 0, 0);
    }
    for (int i = 0; i < sprites.count; i += SPRITE_LINES) {
        if (sprites.lines[i].written.end == 0)
            patch_list(&saving->patch, NULL, 0, &sprites.lines[i], SPRITE_LINES,
                       end_of_text(saving->patch.source));
    }
}

/* Other lines can only be added after one that is there, so a missing header comes first. */
static Source with_header(Arena *arena, Source source)
{
    if (jsw_read_text(arena, source)->layout.lines[LINE_HEADER].presence != ABSENT)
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
    saving->old = jsw_read_text(saving->arena, source);
    saving->patch = (Patch){.arena = saving->arena, .source = source.bytes};

    patch_lines(saving);
    for (Note note = 0; note < NOTE_COUNT; note++)
        patch_note(saving, note);
    patch_rules(saving);
    patch_all_things(saving);
    patch_sprites(saving);
    for (int i = 0; i < saving->old->layout.stray_count; i++) {
        size_t start = saving->old->layout.strays[i].start;
        patch_replace(&saving->patch, (Span){start, start}, "%% ");
    }
    return patch_apply(&saving->patch);
}

/* The file may have them in another order. */
static bool has_sprites(const Saving *saving, const Room *read)
{
    const Room *room = saving->room;
    for (int i = 0; i < room->sprite_count; i++) {
        const Sprite *sprite = &room->sprites[i];
        int number = room_find_sprite(read, sprite->name);
        if (number == 0 || read->sprites[number - 1].frame_count != sprite->frame_count ||
            memcmp(read->sprites[number - 1].shades, sprite->shades,
                   (size_t)sprite->frame_count * sizeof *sprite->shades) != 0)
            return false;
    }
    return room->sprite_count == read->sprite_count;
}

/* Why the text would not load as the screen, or NULL. */
static const char *fault_in(const Saving *saving, Bytes text)
{
    const Reading *reading = jsw_read_text(saving->arena, (Source){.bytes = text});
    for (Note note = 0; note < NOTE_SONG; note++) {
        if (!has_note(saving, reading, note))
            return "its title, its author and its info must each fit on one line";
    }
    for (int i = 0; i < reading->diagnostics.count; i++) {
        if (reading->diagnostics.items[i].severity == SEVERITY_ERROR)
            return reading->diagnostics.items[i].message;
    }
    for (int line = 0; line < DATA_LINES; line++) {
        if (!has_line(saving, reading, line))
            return arena_printf(saving->arena, "%s cannot be '%s'",
                                jsw_line_name(saving->arena, line), line_text(saving, line));
    }
    if (!has_sprites(saving, reading->room))
        return "a sprite would not load as it is now";
    if (!say_the_same(list_things(saving->arena, saving->room),
                      list_things(saving->arena, reading->room)))
        return "a guardian, an arrow or a rope would not load as it is now";
    return NULL;
}

/* Why the room cannot be a screen at all, or NULL. */
static const char *misfit(const World *world, const Room *room)
{
    if (!jsw_is_code(bytes_of(room->name)))
        return "its name must be 4 letters or digits, or signs such as '_'";
    if (!point_equal(room->size, world->schema->max_size))
        return "a screen is 32 cells wide and 16 high";
    if (room_count_things(room, THING_START) != 1)
        return "a screen has exactly one start";
    for (int i = 0; i < room->thing_count; i++) {
        if (!room_admits(room, thing_kind(world, &room->things[i])))
            return "it has a thing that was made for a screen with other rules";
    }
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
        saving.is_first = room == &world->rooms[world->first_room];
        saving.says_first = saving.is_first && jsw_usual_first_screen(world) != world->first_room;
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
