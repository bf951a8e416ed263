#include "jsw/lines.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

typedef enum Holds { HEADER, START, GRID_ROW, EXIT, BACKGROUND, FLASH, COLOURS, GRAPHIC_ROW } Holds;

/* What a line of some number holds. Both counts are from 0. */
typedef struct Meaning {
    Holds holds;
    int row, graphic;
} Meaning;

enum { FIRST_GRAPHIC_ROW = LINES_PER_GRAPHIC - GRAPHIC_SIZE, TILE_DIGITS = 10 };

static Meaning meaning_of(int line)
{
    if (line < LINE_GRID)
        return (Meaning){line == LINE_HEADER ? HEADER : START};
    if (line < LINE_EXITS)
        return (Meaning){GRID_ROW, line - LINE_GRID};
    if (line < LINE_GRAPHICS)
        return (Meaning){line < LINE_BACKGROUND ? EXIT : BACKGROUND};

    int graphic = (line - LINE_GRAPHICS) / LINES_PER_GRAPHIC;
    int within = (line - LINE_GRAPHICS) % LINES_PER_GRAPHIC;
    if (within < FIRST_GRAPHIC_ROW)
        return (Meaning){within == 0 ? FLASH : COLOURS, 0, graphic};
    return (Meaning){GRAPHIC_ROW, within - FIRST_GRAPHIC_ROW, graphic};
}

Block jsw_block_of(int line)
{
    Meaning meaning = meaning_of(line);
    int rows = meaning.holds == GRID_ROW ? SCREEN_HEIGHT : GRAPHIC_SIZE;
    bool is_row = meaning.holds == GRID_ROW || meaning.holds == GRAPHIC_ROW;
    return (Block){line - meaning.row, is_row ? rows : 1};
}

Direction jsw_exit_side(int line)
{
    static const Direction order[] = {UP, DOWN, LEFT, RIGHT};
    return order[line - LINE_EXITS];
}

const char *jsw_line_name(Arena *arena, int line)
{
    Meaning is = meaning_of(line);
    switch (is.holds) {
    case HEADER:
        return "'" SCREEN_HEADER "'";
    case START:
        return "Willy's start";
    case GRID_ROW:
        return arena_printf(arena, "row %d of the grid", is.row + 1);
    case EXIT:
        return arena_printf(arena, "the %s exit", direction_names[jsw_exit_side(line)]);
    case BACKGROUND:
        return "the background colour";
    case FLASH:
        return arena_printf(arena, "the flash flag of graphic %d", is.graphic + 1);
    case COLOURS:
        return arena_printf(arena, "the colours of graphic %d", is.graphic + 1);
    default:
        return arena_printf(arena, "row %d of graphic %d", is.row + 1, is.graphic + 1);
    }
}

/* A code is part of a file's name, on any system, and starts a line that is no comment or title. */
bool jsw_is_code(Bytes text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (!isgraph((unsigned char)text.data[i]) || strchr(",%/\\:*?\"<>|", text.data[i]))
            return false;
    }
    return text.size == CODE_LENGTH && text.data[0] != '$';
}

static bool expected(Reader *reader, int line, const char *form)
{
    Arena *arena = reader->diagnostics->arena;
    return reader_expected(reader,
                           arena_printf(arena, "%s (%s)", jsw_line_name(arena, line), form));
}

static bool read_start(Reader *reader, Point *start)
{
    Reader ahead = *reader;
    int x = 0;
    int y = 0;
    if (!reader_take_int(&ahead, &x) || !reader_take(&ahead, ','))
        return expected(reader, LINE_START, "X,Y such as 03,14");
    if (!reader_expect_int(reader, "the start's X", 1, SCREEN_WIDTH, &x) ||
        !reader_take(reader, ',') ||
        !reader_expect_int(reader, "the start's Y", 1, SCREEN_HEIGHT, &y))
        return false;
    *start = (Point){x - 1, y - 1};
    return true;
}

static bool report_broken_row(const Reader *reader, int line, int found, int width, int base)
{
    const char *name = jsw_line_name(reader->diagnostics->arena, line);
    const char *after = reader->at;
    if (after == reader->end || isspace((unsigned char)*after) || *after == '%') {
        report_error(reader->diagnostics, reader_spot(reader), "%s has %d digits; expected %d",
                     name, found, width);
        return false;
    }
    text_decode(&after, reader->end);
    report_error(reader->diagnostics, reader_spot(reader), "%s has '%.*s'; expected 0 to %d", name,
                 (int)(after - reader->at), reader->at, base - 1);
    return false;
}

/* `width` digits, each below `base`. */
static bool read_digits(Reader *reader, int line, uint8_t *digits, int width, int base)
{
    for (int i = 0; i < width; i++, reader->at++) {
        if (reader->at == reader->end || *reader->at < '0' || *reader->at >= '0' + base)
            return report_broken_row(reader, line, i, width, base);
        digits[i] = (uint8_t)(*reader->at - '0');
    }
    if (reader->at < reader->end && isdigit((unsigned char)*reader->at))
        report_warning(reader->diagnostics, reader_spot(reader),
                       "%s has more than %d digits; the rest is taken for a comment",
                       jsw_line_name(reader->diagnostics->arena, line), width);
    return true;
}

static bool read_grid_row(Reader *reader, int line, Tile *tiles)
{
    uint8_t digits[SCREEN_WIDTH] = {0};
    bool good = read_digits(reader, line, digits, SCREEN_WIDTH, TILE_DIGITS);
    for (int x = 0; x < SCREEN_WIDTH; x++)
        tiles[x].id = digits[x];
    return good;
}

static bool read_exit(Reader *reader, int line, Arena *arena, Exit *way_out)
{
    Bytes code = {reader->at, CODE_LENGTH};
    if (reader->end - reader->at < CODE_LENGTH || !jsw_is_code(code))
        return expected(reader, line, "the 4 characters of a screen's code, such as 0001");
    way_out->name = arena_string(arena, code.data, code.size);
    way_out->written = (Span){reader_offset(reader), reader_offset(reader) + code.size};
    reader->at += code.size;
    if (reader->at < reader->end && isdigit((unsigned char)*reader->at))
        report_warning(reader->diagnostics, reader_spot(reader),
                       "%s has more than %d characters; the rest is taken for a comment",
                       jsw_line_name(reader->diagnostics->arena, line), CODE_LENGTH);
    return true;
}

/* `count` numbers from 0 to `max`, with commas between them. */
static bool take_numbers(Reader *reader, int *numbers, int count, int max)
{
    Reader ahead = *reader;
    if (!reader_take_ints(&ahead, numbers, count))
        return false;
    for (int i = 0; i < count; i++) {
        if (numbers[i] < 0 || numbers[i] > max)
            return false;
    }
    Reader rest = ahead;
    int another = 0;
    if (reader_take(&rest, ',') && reader_take_int(&rest, &another))
        return false;
    *reader = ahead;
    return true;
}

/* At most two digits, so that a graphic's stray row of zeros is not taken for a number. */
static bool take_small_number(Reader *reader, int *number, int max)
{
    Reader ahead = *reader;
    int value = 0;
    if (!take_numbers(&ahead, &value, 1, max) || ahead.at - reader->at > 2)
        return false;
    *reader = ahead;
    *number = value;
    return true;
}

static bool read_flash(Reader *reader, int line, Graphic *graphic)
{
    int flag = 0;
    if (!take_small_number(reader, &flag, 1))
        return expected(reader, line, "0 or 1");
    graphic->flashing = flag;
    return true;
}

static bool read_colours(Reader *reader, int line, Graphic *graphic)
{
    int colours[GRAPHIC_COLOURS] = {0};
    if (!take_numbers(reader, colours, GRAPHIC_COLOURS, SCREEN_COLOURS - 1))
        return expected(reader, line, "4 numbers from 00 to 15, such as 00,08,06,14");
    for (int i = 0; i < GRAPHIC_COLOURS; i++)
        graphic->colours[i] = (uint8_t)colours[i];
    return true;
}

bool jsw_read_line(Reader *reader, int line, World *world, Room *room)
{
    Meaning is = meaning_of(line);
    Graphic *graphic = &room->graphics[is.graphic];
    reader_at_end(reader);
    switch (is.holds) {
    case HEADER:
        return reader_take_words(reader, SCREEN_HEADER) ||
               expected(reader, line, "the first line of a screen");
    case START:
        return read_start(reader, &room->things[0].at);
    case GRID_ROW:
        return read_grid_row(reader, line, &room->tiles[is.row * SCREEN_WIDTH]);
    case EXIT:
        return read_exit(reader, line, world->arena, &room->exits[jsw_exit_side(line)]);
    case BACKGROUND:
        return take_small_number(reader, &room->colour, SCREEN_COLOURS - 1) ||
               expected(reader, line, "0 to 15");
    case FLASH:
        return read_flash(reader, line, graphic);
    case COLOURS:
        return read_colours(reader, line, graphic);
    default:
        return read_digits(reader, line, graphic->pixels[is.row], GRAPHIC_SIZE, GRAPHIC_COLOURS);
    }
}

/* A screen may have been renamed since an exit to it was written. */
static const char *code_of(const World *world, const Exit *way_out)
{
    const char *written = way_out->name ? way_out->name : NO_EXIT;
    const char *target = way_out->room == NO_ROOM ? written : world->rooms[way_out->room].name;
    return text_compare(written, target) == 0 ? written : target;
}

const char *jsw_write_line(Arena *arena, int line, const World *world, const Room *room)
{
    Meaning is = meaning_of(line);
    const Graphic *graphic = &room->graphics[is.graphic];
    const uint8_t *colours = graphic->colours;
    char digits[SCREEN_WIDTH] = {0};
    switch (is.holds) {
    case HEADER:
        return SCREEN_HEADER;
    case START: {
        Point start = room_find_thing(world, room, ROLE_START)->at;
        return arena_printf(arena, "%02d,%02d", start.x + 1, start.y + 1);
    }
    case GRID_ROW:
        for (int x = 0; x < SCREEN_WIDTH; x++)
            digits[x] = (char)room_kind_at(world, room, (Point){x, is.row})->code;
        return arena_string(arena, digits, SCREEN_WIDTH);
    case EXIT:
        return code_of(world, &room->exits[jsw_exit_side(line)]);
    case BACKGROUND:
        return arena_printf(arena, "%d", room->colour);
    case FLASH:
        return graphic->flashing ? "1" : "0";
    case COLOURS:
        return arena_printf(arena, "%02d,%02d,%02d,%02d", colours[0], colours[1], colours[2],
                            colours[3]);
    default:
        for (int x = 0; x < GRAPHIC_SIZE; x++)
            digits[x] = (char)('0' + graphic->pixels[is.row][x]);
        return arena_string(arena, digits, GRAPHIC_SIZE);
    }
}
