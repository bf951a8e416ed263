#include "scene/objs.h"

#include "scene/row.h"

#include <string.h>

/* A line gives a thing of some kind, or else the next scene. */
enum { NEXT_LINE = THING_KINDS, LINE_KINDS };

/* The fields of a ball's or an enemy's line. Those after y are the properties after the id. */
enum { FIELD_ID, FIELD_X, FIELD_Y, FIELD_MOVES, OBJECT_FIELDS = ENEMY_PROPERTIES + 2 };

/* A line that starts with a letter says something that a scene has only once. */
static const char *const letters[LINE_KINDS] = {
    [THING_START] = "s", [THING_END] = "e", [NEXT_LINE] = "n"};

typedef struct Line {
    Row row; /* of an n line, `whole` is the path */
    Span span;
} Line;

/* A file's lines, by kind. */
typedef struct Objs {
    Line *lines[LINE_KINDS];
    int counts[LINE_KINDS];
    size_t last_line;
} Objs;

static RowForm form_of(int kind)
{
    enum { ANY = 1000 * 1000 * 1000 };
    const Property x = {"the block's x", 0, SCENE_WIDTH - 1};
    const Property y = {"the block's y", 0, SCENE_HEIGHT - 1};
    if (letters[kind])
        return (RowForm){"x|y", 2, {x, y}};

    const Property *enemy = scene_schema.thing_kinds[THING_ENEMY].properties;
    RowForm form = {"id|x|y|moves|speed|facing|fire-time|fire Vx|fire Vy", OBJECT_FIELDS};
    if (kind == THING_ENEMY) {
        form.fields[FIELD_ID] = enemy[ENEMY_ID];
        form.fields[FIELD_X] = (Property){"the enemy's x", 0, SCENE_WIDTH * BLOCK_SIZE};
        form.fields[FIELD_Y] = (Property){"the enemy's y", 0, SCENE_HEIGHT * BLOCK_SIZE};
    } else {
        form.fields[FIELD_ID] = (Property){"id"};
        form.fields[FIELD_X] = x;
        form.fields[FIELD_Y] = y;
    }
    for (int i = FIELD_MOVES; i < OBJECT_FIELDS; i++) {
        Property field = enemy[ENEMY_MOVES + i - FIELD_MOVES];
        Property unused = {field.name, -ANY, ANY, .decimals = field.decimals};
        form.fields[i] = kind == THING_ENEMY ? field : unused;
    }
    return form;
}

static Thing thing_of(int kind, const Line *line)
{
    const int *values = line->row.values;
    const int *place = letters[kind] ? values : values + FIELD_X;
    Thing thing = {.kind = kind, .at = {place[0], place[1]}, .written = line->span};
    if (kind == THING_ENEMY) {
        thing.values[ENEMY_ID] = values[FIELD_ID];
        for (int i = FIELD_MOVES; i < OBJECT_FIELDS; i++)
            thing.values[ENEMY_MOVES + i - FIELD_MOVES] = values[i];
    }
    return thing;
}

/* The row with the thing's fields in it. Those that a ball does not use stay as they are. */
static Row row_with(Row row, const Thing *thing)
{
    int *place = letters[thing->kind] ? row.values : row.values + FIELD_X;
    place[0] = thing->at.x;
    place[1] = thing->at.y;
    if (thing->kind == THING_ENEMY) {
        row.values[FIELD_ID] = thing->values[ENEMY_ID];
        for (int i = FIELD_MOVES; i < OBJECT_FIELDS; i++)
            row.values[i] = thing->values[ENEMY_MOVES + i - FIELD_MOVES];
    }
    return row;
}

/* Takes the line's letter, if it has one. LINE_KINDS means that it is of no kind. */
static int take_kind(Reader *reader)
{
    for (int kind = 0; kind < LINE_KINDS; kind++) {
        if (letters[kind] && reader_take_words(reader, letters[kind]))
            return kind;
    }
    Reader ahead = *reader;
    int id = 0;
    if (reader_take_int(&ahead, &id))
        return id == 0 ? THING_BALL : THING_ENEMY;
    reader_expected(reader, "'n', 's', 'e' or an object's id");
    return LINE_KINDS;
}

static Line read_line(Reader *reader, int kind)
{
    Line line = {.span = reader_line_span(reader)};
    if (kind == NEXT_LINE) {
        reader_at_end(reader);
        line.row.whole = (Span){reader_offset(reader), line.span.end};
    } else {
        RowForm form = form_of(kind);
        line.row = scene_read_row(reader, &form);
    }
    return line;
}

static Objs read_lines(Arena *arena, const Source *source, Diagnostics *diagnostics)
{
    Objs objs = {0};
    Reader reader = reader_open(source, diagnostics);
    for (int lines = 0; reader_next_filled_line(&reader); lines++) {
        Reader start = reader;
        int kind = take_kind(&reader);
        lines -= kind == NEXT_LINE && objs.counts[kind] == 0;
        if (lines == MAX_THINGS) {
            report_error(diagnostics, reader_spot(&start), "a scene has at most %d things",
                         MAX_THINGS);
            break;
        }
        objs.last_line = reader_offset(&start);
        if (kind == LINE_KINDS)
            continue;
        if (letters[kind] && objs.counts[kind] > 0)
            report_warning(diagnostics, reader_spot(&start),
                           "expected one '%s' line; this one counts, and not the one before",
                           letters[kind]);
        *ARENA_PUSH(arena, objs.lines[kind], objs.counts[kind]) = read_line(&reader, kind);
    }
    return objs;
}

/* Of several lines with one letter, only the last counts. */
static int first_that_counts(const Objs *objs, int kind)
{
    return letters[kind] ? max_int(objs->counts[kind] - 1, 0) : 0;
}

/* A bare "n" names no scene. */
static Exit exit_of(Arena *arena, const Source *source, const Objs *objs)
{
    Exit exit = {.room = NO_ROOM};
    if (objs->counts[NEXT_LINE] > 0)
        exit.written = objs->lines[NEXT_LINE][first_that_counts(objs, NEXT_LINE)].row.whole;
    size_t length = exit.written.end - exit.written.start;
    if (length > 0)
        exit.name = arena_string(arena, source->bytes.data + exit.written.start, length);
    return exit;
}

void scene_read_objs(World *world, Room *room, Diagnostics *diagnostics)
{
    const Source *source = &room->sources[OBJS_FILE];
    Arena *scratch = arena_new();
    Objs objs = read_lines(scratch, source, diagnostics);
    room->exits[EXIT_NEXT] = exit_of(world->arena, source, &objs);
    for (int kind = 0; kind < THING_KINDS; kind++) {
        for (int i = first_that_counts(&objs, kind); i < objs.counts[kind]; i++)
            *ARENA_PUSH(world->arena, room->things, room->thing_count) =
                thing_of(kind, &objs.lines[kind][i]);
        if (letters[kind] && objs.counts[kind] == 0)
            report_error(diagnostics, spot_of_file(source->shown),
                         "the scene has no %s; expected a line such as '%s4|5'",
                         scene_schema.thing_kinds[kind].name, letters[kind]);
    }
    arena_free(scratch);
}

const char *scene_written_next(Arena *arena, const Source *source)
{
    Objs objs = read_lines(arena, source, &(Diagnostics){.arena = arena});
    return exit_of(arena, source, &objs).name;
}

const char *scene_objs_misfit(Arena *arena, const Room *room)
{
    if (room->thing_count > MAX_THINGS)
        return arena_printf(arena, "it has more than %d things", MAX_THINGS);
    if (room_count_things(room, THING_START) > 1 || room_count_things(room, THING_END) > 1)
        return "it has more than one start or end";
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        RowForm form = form_of(thing->kind);
        Row row = row_with((Row){0}, thing);
        const Property *field = scene_row_misfit(&form, row.values);
        if (field)
            return arena_printf(arena, "%s is out of range for the %s at %d,%d", field->name,
                                scene_schema.thing_kinds[thing->kind].name, thing->at.x,
                                thing->at.y);
    }
    return NULL;
}

static void write_next(Patch *patch, const Objs *objs, const Exit *before, const char *next)
{
    if (next && objs->counts[NEXT_LINE] == 0)
        patch_add_line(patch, objs->last_line, "n%s", next);
    else if (next && (!before->name || strcmp(before->name, next) != 0))
        patch_replace(patch, before->written, "%s", next);
    for (int i = 0; !next && before->name && i < objs->counts[NEXT_LINE]; i++)
        patch_remove_lines(patch, objs->lines[NEXT_LINE][i].span);
}

static bool line_says(const Line *line, const Thing *thing)
{
    Thing written = thing_of(thing->kind, line);
    return thing_equal(&written, thing);
}

static void add_line(Patch *patch, const Objs *objs, const Thing *thing)
{
    const RowForm form = form_of(thing->kind);
    const char *letter = letters[thing->kind];
    Row row = row_with((Row){0}, thing);
    patch_add_line(patch, objs->last_line, "%s%s", letter ? letter : "",
                   scene_row_text(patch->arena, &form, row.values));
}

/* Pairs the lines of a kind with its things, in order. While there are lines to spare, one that
 * says something else is taken to be that of a deleted thing. */
static void write_things(Patch *patch, const Objs *objs, const Room *room, int kind)
{
    const RowForm form = form_of(kind);
    int count = room_count_things(room, kind);
    int next = room_next_thing(room, kind, 0);
    for (int i = count > 0 ? first_that_counts(objs, kind) : 0; i < objs->counts[kind]; i++) {
        const Line *line = &objs->lines[kind][i];
        bool has_spare = objs->counts[kind] - i > count;
        if (count == 0 || (has_spare && !line_says(line, &room->things[next]))) {
            patch_remove_lines(patch, line->span);
            continue;
        }
        Row row = row_with(line->row, &room->things[next]);
        scene_patch_row(patch, &form, &line->row, row.values);
        next = room_next_thing(room, kind, next + 1);
        count--;
    }
    for (; next < room->thing_count; next = room_next_thing(room, kind, next + 1))
        add_line(patch, objs, &room->things[next]);
}

Bytes scene_write_objs(Arena *arena, const Room *room, const char *next)
{
    const Source *source = &room->sources[OBJS_FILE];
    Objs objs = read_lines(arena, source, &(Diagnostics){.arena = arena});
    Exit before = exit_of(arena, source, &objs);
    Patch patch = {.arena = arena, .source = source->bytes};
    write_next(&patch, &objs, &before, next);
    for (int kind = 0; kind < THING_KINDS; kind++)
        write_things(&patch, &objs, room, kind);
    return patch_apply(&patch);
}
