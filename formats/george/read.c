/* Reads a .dat file. Only counting tells one line from another, so reading stops at a count that is
 * wrong, and goes on after any other error. */
#include "george/dat.h"

#include "base/reader.h"
#include "base/text.h"
#include "george/encoding.h"

#include <limits.h>

typedef struct Parser {
    Reader reader;
    World *world;
    int number;      /* of the map, from 1 */
    WrittenMap map;  /* its lines so far */
    const char *cut; /* where the last of them ends */
} Parser;

static size_t offset_of(const Parser *parser, const char *at)
{
    return (size_t)(at - parser->reader.source->bytes.data);
}

static void keep_line(Parser *parser)
{
    *ARENA_PUSH(parser->world->arena, parser->map.lines, parser->map.line_count) =
        (Bytes){parser->cut, (size_t)(parser->reader.next - parser->cut)};
    parser->cut = parser->reader.next;
}

static bool expect_line_end(Reader *reader, Arena *arena, const char *what)
{
    return reader_at_end(reader) ||
           reader_expected(reader, arena_printf(arena, "nothing after %s", what));
}

/* Reads a line with one number on it. */
static bool read_number(Parser *parser, const char *what, int min, int max, int *value)
{
    Reader *reader = &parser->reader;
    Arena *arena = parser->world->arena;
    const char *name = arena_printf(arena, "map %d's %s", parser->number, what);
    reader_next_filled_line(reader);
    keep_line(parser);
    return reader_expect_int(reader, name, min, max, value) && expect_line_end(reader, arena, name);
}

/* Reads any number, and keeps its place for a later complaint. */
static bool read_noted(Parser *parser, const char *what, int *value, Spot *spot)
{
    bool found = read_number(parser, what, -INT_MAX, INT_MAX, value);
    *spot = reader_spot(&parser->reader);
    spot->column = 1;
    return found;
}

/* Reads two lines, and adds a thing there unless it is outside the map. A start may be 0,0. */
static bool read_thing(Parser *parser, Room *room, int kind, const char *name, Thing **thing)
{
    Arena *arena = parser->world->arena;
    Point at = {0, 0};
    Spot x_spot;
    Spot y_spot;
    if (!read_noted(parser, arena_printf(arena, "%s x", name), &at.x, &x_spot))
        return false;
    size_t start = reader_line_span(&parser->reader).start;
    if (!read_noted(parser, arena_printf(arena, "%s y", name), &at.y, &y_spot))
        return false;

    bool x_fits = at.x >= 1 && at.x <= room->size.x;
    if (x_fits && at.y >= 1 && at.y <= room->size.y) {
        *thing = room_add_thing(parser->world, room, kind, point_sub(at, (Point){1, 1}));
        (*thing)->written = (Span){start, reader_line_span(&parser->reader).end};
    } else if (kind != GEORGE_START || at.x != 0 || at.y != 0) {
        report_error(parser->reader.diagnostics, x_fits ? y_spot : x_spot,
                     "map %d's %s is at %d,%d, outside the map; expected 1,1 to %d,%d",
                     parser->number, name, at.x, at.y, room->size.x, room->size.y);
    }
    return true;
}

static void report_unknown_tile(Parser *parser, uint32_t code)
{
    Reader *reader = &parser->reader;
    if (code == REPLACEMENT_CHARACTER)
        report_error(reader->diagnostics, reader_spot(reader),
                     "map %d has a replacement character where a tile was: a text editor saved "
                     "the file without opening it as Latin-1",
                     parser->number);
    else
        report_error(reader->diagnostics, reader_spot(reader),
                     "map %d has the unknown tile code %u; expected 32, 160 to 194, or one "
                     "that " GEORGE_TILES_FILE " names",
                     parser->number, code);
}

/* A short row is padded with empty cells. Only a row's first unknown tile is reported. */
static void read_tiles(Parser *parser, Room *room, int y)
{
    Reader *reader = &parser->reader;
    bool reported = false;
    for (int x = 0; x < room->size.x && reader->at < reader->end; x++) {
        const char *next = reader->at;
        uint32_t code = text_decode(&next, reader->end);
        int id = world_find_tile(parser->world, (int)code);
        if (id < 0 && !reported)
            report_unknown_tile(parser, code);
        reported |= id < 0;
        room->tiles[room_index(room, (Point){x, y})].id = (uint16_t)max_int(id, 0);
        reader->at = next;
    }
    if (reader->at < reader->end)
        report_error(
            reader->diagnostics, reader_spot(reader),
            "row %d of map %d has %d tiles; expected at most its width, %d", y + 1, parser->number,
            text_length((Bytes){reader->line, (size_t)(reader->end - reader->line)}), room->size.x);
}

static bool is_number_line(const Parser *parser)
{
    Reader ahead = parser->reader;
    int number = 0;
    return !reader_at_end(&ahead) && world_find_tile(parser->world, *ahead.at) < 0 &&
           reader_take_int(&ahead, &number) && reader_at_end(&ahead);
}

static bool read_rows(Parser *parser, Room *room)
{
    Reader *reader = &parser->reader;
    for (int y = 0; y < room->size.y; y++) {
        if (!reader_next_line(reader) || is_number_line(parser))
            return reader_expected(reader,
                                   arena_printf(parser->world->arena, "row %d of map %d's %d rows",
                                                y + 1, parser->number, room->size.y));
        keep_line(parser);
        read_tiles(parser, room, y);
    }
    return true;
}

static bool read_feeler(Parser *parser, Room *room, int number)
{
    Arena *arena = parser->world->arena;
    const char *name = arena_printf(arena, "feeler %d", number);
    Thing *feeler = NULL;
    int heading = 0;
    Spot spot;
    if (!read_thing(parser, room, GEORGE_FEELER, name, &feeler) ||
        !read_noted(parser, arena_printf(arena, "%s direction", name), &heading, &spot))
        return false;

    if (heading < UP || heading > FEELER_BOXED_IN)
        report_error(parser->reader.diagnostics, spot,
                     "map %d's %s has the direction %d; expected 0 (up), 1 (right), 2 (down), "
                     "3 (left) or 4 (boxed in)",
                     parser->number, name, heading);
    else if (feeler)
        feeler->values[FEELER_HEADING] = heading;
    return true;
}

static bool read_feelers(Parser *parser, Room *room)
{
    int count = 0;
    bool readable = read_number(parser, "number of feelers", 0, GEORGE_MAX_FEELERS, &count);
    for (int i = 0; readable && i < count; i++)
        readable = read_feeler(parser, room, i + 1);
    return readable;
}

/* Everything after the size. The declared number of diamonds is all that can show whether the tile
 * table is the one that the file was made with. */
static bool read_contents(Parser *parser, Room *room)
{
    Thing *start = NULL;
    int declared = 0;
    Spot spot;
    if (!read_thing(parser, room, GEORGE_START, "start", &start) ||
        !read_noted(parser, "number of diamonds", &declared, &spot) || !read_rows(parser, room) ||
        !read_feelers(parser, room))
        return false;

    int found = george_count_diamonds(parser->world, room);
    if (found != declared)
        report_error(parser->reader.diagnostics, spot,
                     "map %d declares %d diamonds, but has %d, counting cages; if the file uses "
                     "other tile codes, name them in " GEORGE_TILES_FILE " beside it",
                     parser->number, declared, found);
    return true;
}

static bool read_map(Parser *parser)
{
    World *world = parser->world;
    const Schema *schema = world->schema;
    int errors_before = parser->reader.diagnostics->errors;
    size_t start = offset_of(parser, parser->cut);
    parser->number++;
    parser->map = (WrittenMap){0};

    Point size = {0, 0};
    if (!read_number(parser, "width", schema->min_size.x, schema->max_size.x, &size.x) ||
        !read_number(parser, "height", schema->min_size.y, schema->max_size.y, &size.y))
        return false;
    Room *room = world_add_room(world, NULL, size);
    if (!read_contents(parser, room)) {
        world->room_count--;
        return false;
    }
    room->backdrop = "backdrop";
    room->sources[0] = *parser->reader.source;
    room->written = (Span){start, offset_of(parser, parser->cut)};
    parser->map.has_errors = parser->reader.diagnostics->errors > errors_before;
    return true;
}

static bool read_header(Reader *reader, Arena *arena, WrittenFile *file)
{
    static const char count[] = "the number of maps";
    reader_next_filled_line(reader);
    if (!reader_take_words(reader, "GEORGE"))
        return reader_expected(reader, "'GEORGE'");
    if (!expect_line_end(reader, arena, "'GEORGE'"))
        return false;

    reader_next_filled_line(reader);
    reader_at_end(reader);
    file->count = (Span){reader_offset(reader), reader_line_span(reader).end};
    return reader_expect_int(reader, count, 1, GEORGE_MAX_MAPS, &file->declared_maps) &&
           expect_line_end(reader, arena, count);
}

WrittenFile george_read(World *world, Diagnostics *diagnostics)
{
    WrittenFile file = {
        .text = world->source,
        .maps = ARENA_NEW(world->arena, WrittenMap, GEORGE_MAX_MAPS),
    };
    file.text.bytes = george_decode(world->arena, world->source.bytes);
    Parser parser = {.reader = reader_open(&file.text, diagnostics), .world = world};
    if (!read_header(&parser.reader, world->arena, &file))
        return file;

    parser.cut = parser.reader.next;
    file.body.start = file.body.end = offset_of(&parser, parser.cut);
    for (int i = 0; i < file.declared_maps; i++) {
        if (!read_map(&parser))
            return file;
        file.maps[i] = parser.map;
        file.body.end = world->rooms[i].written.end;
    }
    if (reader_next_filled_line(&parser.reader))
        report_warning(diagnostics, reader_spot(&parser.reader),
                       "this is ignored: it comes after map %d, the last that the file declares",
                       file.declared_maps);
    return file;
}
