#include "joe/parse.h"

#include "base/text.h"

static bool parse_song(JoeText *text, Reader *reader)
{
    int *song = &text->world->rooms[0].music;
    text->song = (Span){reader_offset(reader), reader_offset(reader)};
    if (!reader_take_words(reader, "song"))
        return true;
    reader_at_end(reader);
    Spot spot = reader_spot(reader);
    if (!reader_take_int(reader, song))
        return reader_expected(reader, "a number after 'Song'");
    text->song.end = reader_offset(reader);
    if (*song < 1 || *song > JOE_SONGS)
        report_warning(reader->diagnostics, spot, "there is no song %d; expected 1 to %d", *song,
                       JOE_SONGS);
    *song = max_int(*song, 0);
    return true;
}

/* Returns whether what follows is worth reading as format 1. */
static bool parse_header(JoeText *text, Reader *reader)
{
    reader_next_filled_line(reader);
    Reader first = *reader;
    if (!reader_take_words(reader, "joe level"))
        reader_expected(reader, "'Joe level' on the first line");
    if (reader_take_words(&first, "format"))
        reader->at = reader->line;
    else
        reader_next_filled_line(reader);

    int format = 0;
    if (!reader_take_words(reader, "format"))
        return reader_expected(reader, "'Format 1' on the second line");
    reader_at_end(reader);
    Spot spot = reader_spot(reader);
    if (!reader_take_int(reader, &format))
        return reader_expected(reader, "1 after 'Format'");
    if (format != 1) {
        report_error(reader->diagnostics, spot,
                     "this level is in format %d, but only format 1 is documented", format);
        return false;
    }
    parse_song(text, reader);
    return true;
}

static bool starts_definition(Reader line)
{
    int number = 0;
    return reader_take_words(&line, "level exit") || reader_take_words(&line, "teleport :") ||
           (reader_take_words(&line, "switch") && reader_take_int(&line, &number) &&
            reader_take(&line, ':'));
}

/* A blank line is an empty row. But where that would make too many rows, those at the top cannot be
 * meant as rows. */
static void skip_spare_blank_lines(Reader *reader)
{
    int lines = 0;
    int used = 0;
    Reader ahead = *reader;
    while (lines < 4 * JOE_HEIGHT && reader_next_line(&ahead) && !starts_definition(ahead)) {
        lines++;
        used = ahead.end > ahead.line ? lines : used;
    }
    if (!starts_definition(ahead))
        return;
    for (ahead = *reader; used > JOE_HEIGHT && reader_next_line(&ahead) && ahead.end == ahead.line;
         used--)
        *reader = ahead;
}

uint32_t joe_take_cell(const JoeText *text, Reader *row)
{
    return text->is_utf8 ? text_decode(&row->at, row->end) : (unsigned char)*row->at++;
}

/* The two bytes of a DOS line-drawing character and a shade also read as one letter of UTF-8. */
static bool may_be_two_of_dos(const Reader *row, const char *start)
{
    enum { FIRST_LINE = 0xC4, FIRST_SHADE = 0xB0 };
    return row->at - start == 2 && (unsigned char)start[0] >= FIRST_LINE &&
           (unsigned char)start[1] >= FIRST_SHADE &&
           !text_starts_with(row->source->bytes.data, "\uFEFF");
}

static void parse_row(const JoeText *text, Reader reader, int y)
{

    World *world = text->world;
    bool has_tab = false;
    Reader doubt = {0};
    bool has_warned = false;
    for (int x = 0; x < JOE_WIDTH && reader.at < reader.end; x++) {
        if (*reader.at == '\t' && !has_tab) {
            report_warning(reader.diagnostics, reader_spot(&reader),
                           "a tab counts as one empty cell; expected spaces");
            has_tab = true;
        }
        Reader before = reader;
        uint32_t character = joe_take_cell(text, &reader);
        int id = character < ASCII_END ? max_int(world_find_tile(world, (int)character), 0) : 0;
        world->rooms[0].tiles[y * JOE_WIDTH + x].id = (uint16_t)id;
        if (!doubt.at && may_be_two_of_dos(&reader, before.at))
            doubt = before;
        if (doubt.at && id > 0 && !has_warned) {
            report_warning(reader.diagnostics, reader_spot(&doubt),
                           "this counts as one empty cell, though DOS would show two characters; "
                           "expected ASCII");
            has_warned = true;
        }
    }
}

static void parse_rows(JoeText *text, Reader *reader)
{
    const char *bytes = reader->source->bytes.data;
    text->spare.start = (size_t)(reader->next - bytes);
    skip_spare_blank_lines(reader);
    text->spare.end = (size_t)(reader->next - bytes);
    for (; text->row_count < JOE_HEIGHT; text->row_count++) {
        Reader row = *reader;
        if (!reader_next_line(&row) || starts_definition(row)) {
            report_error(reader->diagnostics, reader_spot(&row),
                         "the level has %d rows; expected %d", text->row_count, JOE_HEIGHT);
            break;
        }
        *reader = text->rows[text->row_count] = row;
        parse_row(text, row, text->row_count);
    }
    text->rows_end = reader_line_span(reader).end;
}

static bool parse_cell(Reader *reader, const char *x, const char *y, Point *cell)
{
    return reader_expect_int(reader, x, 0, JOE_WIDTH - 1, &cell->x) &&
           reader_expect_int(reader, y, 0, JOE_HEIGHT - 1, &cell->y);
}

static bool parse_value(Reader *reader, const World *world, Thing *thing, int index)
{
    const Property *property = &thing_kind(world, thing)->properties[index];
    const char *what = arena_printf(world->arena, "the switch's %s", property->name);
    return reader_expect_int(reader, what, property->min, property->max, &thing->values[index]);
}

/* Where there is no mark it leaves the spaces too, so that they stay out of a thing's span. */
static bool take_mark(Reader *reader, char mark)
{
    Reader ahead = *reader;
    bool found = reader_take(&ahead, mark);
    *reader = found ? ahead : *reader;
    return found;
}

static bool parse_exit(Reader *reader, const World *world, Thing *thing)
{
    (void)world;
    take_mark(reader, ':');
    return parse_cell(reader, "the exit's x", "the exit's y", &thing->at);
}

static bool parse_switch(Reader *reader, const World *world, Thing *thing)
{
    if (!parse_value(reader, world, thing, PIECE_NUMBER))
        return false;
    take_mark(reader, ':');
    if (!parse_cell(reader, "the piece's x", "the piece's y", &thing->at))
        return false;
    for (int index = PIECE_DX; index <= PIECE_STEPS; index++) {
        if (!parse_value(reader, world, thing, index))
            return false;
    }
    thing->values[PIECE_SWITCH_SIDE] = take_mark(reader, '<') ? -1 : take_mark(reader, '>');
    return true;
}

static bool parse_teleport(Reader *reader, const World *world, Thing *thing)
{
    (void)world;
    take_mark(reader, ':');
    bool fine = parse_cell(reader, "the gate's x", "the gate's y", &thing->at) &&
                parse_cell(reader, "the far end's x", "the far end's y", &thing->to);
    thing->values[TELEPORT_ONE_WAY] = fine && take_mark(reader, '*');
    return fine;
}

static const struct {
    const char *keyword;
    bool (*parse)(Reader *reader, const World *world, Thing *thing);
} definitions[JOE_THING_KINDS] = {
    [JOE_EXIT] = {"level exit", parse_exit},
    [JOE_PIECE] = {"switch", parse_switch},
    [JOE_TELEPORT] = {"teleport", parse_teleport},
};

/* Words after a definition are a comment. Another number, or "2.5", is a mistake. */
static bool parse_line_end(Reader *reader)
{
    const char *last = reader->at;
    int number = 0;
    Reader ahead = *reader;
    bool fine = reader_at_end(&ahead) || (ahead.at > last && !reader_take_int(&ahead, &number));
    return fine || reader_expected(reader, "the end of the line");
}

/* Returns which kind of thing the line is about, also if it is wrong; or -1. */
static int parse_definition(World *world, Reader *reader)
{
    for (int kind = 0; kind < JOE_THING_KINDS; kind++) {
        if (!reader_take_words(reader, definitions[kind].keyword))
            continue;
        Thing thing = {.kind = kind, .written = reader_line_span(reader)};
        bool fine = definitions[kind].parse(reader, world, &thing);
        thing.written.end = reader_offset(reader);
        if (fine && parse_line_end(reader))
            *room_add_thing(world, &world->rooms[0], kind, thing.at) = thing;
        return kind;
    }
    return -1;
}

static void parse_definitions(World *world, Reader *reader)
{
    enum { MOST_LINES = 256 };
    bool has_exit = false;
    int strays = 0;
    Spot first_stray = {0};
    for (int lines = 0; reader_next_filled_line(reader); lines++) {
        if (lines == MOST_LINES) {
            report_error(reader->diagnostics, reader_spot(reader),
                         "the limit is %d lines after the rows", MOST_LINES);
            return;
        }
        int kind = parse_definition(world, reader);
        if (kind == JOE_EXIT && !has_exit && strays > 0)
            report_error(reader->diagnostics, first_stray,
                         "the level has %d rows; expected %d and then 'LevelExit: x y'",
                         JOE_HEIGHT + strays, JOE_HEIGHT);
        has_exit |= kind == JOE_EXIT;
        if (kind < 0 && has_exit)
            report_warning(reader->diagnostics, reader_spot(reader),
                           "this line is ignored; expected 'Switch' or 'Teleport'");
        else if (kind < 0 && strays++ == 0)
            first_stray = reader_spot(reader);
    }
    if (!has_exit)
        report_error(reader->diagnostics, strays > 0 ? first_stray : reader_spot(reader),
                     "the level has no exit; expected 'LevelExit: x y' after the %d rows",
                     JOE_HEIGHT);
}

JoeText joe_parse(Arena *arena, const Source *source, Diagnostics *diagnostics)
{
    JoeText text = {.world = joe_world_new(arena),
                    .is_utf8 = text_is_utf8(source->bytes) ||
                               text_starts_with(source->bytes.data, "\uFEFF")};
    text.world->source = text.world->rooms[0].sources[0] = *source;
    Reader reader = reader_open(source, diagnostics);
    if (!parse_header(&text, &reader))
        return (JoeText){0};
    parse_rows(&text, &reader);
    parse_definitions(text.world, &reader);
    return text;
}

Spot joe_cell_spot(const JoeText *text, Point cell)
{
    if (cell.y >= text->row_count)
        return spot_in_text(&text->world->source, text->rows_end);
    Spot spot = reader_spot(&text->rows[cell.y]);
    spot.column = cell.x + 1;
    return spot_with_cell(spot, cell);
}
