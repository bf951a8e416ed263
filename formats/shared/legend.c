#include "shared/legend.h"

#include "base/strands.h"
#include "base/text.h"
#include "rules/parts.h"

#include <string.h>

enum {
    SYMBOL_COUNT = 0x10000,
    TILE_KEYS = 4093, /* a prime */
    NO_MEANING = 0,
    LEVEL_WIRE = '-',
    UPRIGHT_WIRE = '|',
};

/* Where new symbols come from, in order: a room may need one for each of its 4,096 cells. */
static const struct {
    Symbol first, last;
} spares[] = {
    {'a', 'z'}, {'A', 'Z'}, {'0', '9'}, {0xC0, 0x17F}, {0x410, 0x44F}, {0x4E00, 0x9FA5},
};

typedef struct Meaning {
    Symbol symbol;
    Tile tile;
    int hidden_by_symbol, hidden_by_tile; /* what the two indexes held before */
} Meaning;

struct Legend {
    const TextForm *form;
    World *world;
    Arena *arena;
    Meaning *meanings; /* from 1 */
    int count, capacity;
    int scope_start; /* the first meaning of the head, or of the room */
    bool in_room;
    int spare_range;
    Symbol spare;
    int by_symbol[SYMBOL_COUNT], by_tile[TILE_KEYS];
    bool had_faulty_line[SYMBOL_COUNT];
};

static int key_of(Tile tile)
{
    return (int)(((uint32_t)tile.id << 16 | tile.param) % TILE_KEYS);
}

static void define(Legend *legend, Symbol symbol, Tile tile)
{
    if (legend->count == legend->capacity)
        *ARENA_PUSH(legend->arena, legend->meanings, legend->capacity) = (Meaning){0};
    legend->meanings[legend->count] =
        (Meaning){symbol, tile, legend->by_symbol[symbol], legend->by_tile[key_of(tile)]};
    legend->by_symbol[symbol] = legend->by_tile[key_of(tile)] = legend->count++;
}

void legend_define(Legend *legend, const char *symbols, Tile first)
{
    for (const char *end = symbols + strlen(symbols); symbols < end; first.id++)
        define(legend, text_decode(&symbols, end), first);
}

Legend *legend_new(Arena *arena, const TextForm *form, World *world)
{
    Legend *legend = ARENA_NEW(arena, Legend, 1);
    legend->form = form;
    legend->world = world;
    legend->arena = arena;
    define(legend, NO_SYMBOL, (Tile){0});
    form->define_defaults(legend);
    legend->scope_start = legend->count;
    legend->spare = spares[0].first;
    return legend;
}

void legend_begin_room(Legend *legend)
{
    if (!legend->in_room)
        legend->scope_start = legend->count;
    legend->in_room = true;
    while (legend->count > legend->scope_start) {
        const Meaning *last = &legend->meanings[--legend->count];
        legend->by_symbol[last->symbol] = last->hidden_by_symbol;
        legend->by_tile[key_of(last->tile)] = last->hidden_by_tile;
    }
    legend->spare_range = 0;
    legend->spare = spares[0].first;
}

const Tile *legend_tile(const Legend *legend, Symbol symbol)
{
    int meaning = symbol < SYMBOL_COUNT ? legend->by_symbol[symbol] : NO_MEANING;
    return meaning == NO_MEANING ? NULL : &legend->meanings[meaning].tile;
}

bool legend_had_faulty_line(const Legend *legend, Symbol symbol)
{
    return symbol < SYMBOL_COUNT && legend->had_faulty_line[symbol];
}

static bool still_stands_for(const Legend *legend, int meaning, Tile tile)
{
    const Meaning *meant = &legend->meanings[meaning];
    return tile_equal(meant->tile, tile) && legend->by_symbol[meant->symbol] == meaning;
}

Symbol legend_symbol(const Legend *legend, const Room *room, Point cell)
{
    Tile tile = room->tiles[room_index(room, cell)];
    int meaning = legend->by_tile[key_of(tile)];
    while (meaning != NO_MEANING && !still_stands_for(legend, meaning, tile))
        meaning = legend->meanings[meaning].hidden_by_tile;
    Symbol symbol = legend->meanings[meaning].symbol;

    if (symbol == LEVEL_WIRE && tile_equal(*legend_tile(legend, UPRIGHT_WIRE), tile) &&
        kind_is(&legend->world->palette[tile.id], ROLE_WIRE, WIRE_STRAIGHT) &&
        likely_strands(legend->world, room, cell) == UPRIGHT_STRAND)
        return UPRIGHT_WIRE;
    return symbol;
}

static bool is_usable(Symbol symbol)
{
    enum { DELETE = 0x7F, NO_BREAK_SPACE = 0xA0 };
    return symbol > ' ' && (symbol < DELETE || symbol > NO_BREAK_SPACE) && symbol < BYTE_ORDER_MARK;
}

bool legend_read_line(Legend *legend, Reader *reader)
{
    reader_at_end(reader);
    Reader start = *reader;
    Symbol symbol = text_decode(&reader->at, reader->end);
    Tile tile = {0};
    if (!is_usable(symbol) || !reader_take(reader, '='))
        return reader_expected(&start, "one character of UTF-8 before the '='");
    if (!legend->form->read_tile(reader, legend->world, &tile)) {
        legend->had_faulty_line[symbol] = true;
        return false;
    }
    if (legend->by_symbol[symbol] >= legend->scope_start)
        return reader_expected(&start, "a character that no earlier line here has given a meaning");
    define(legend, symbol, tile);
    return true;
}

/* Where there is none left, the line that is returned does not load, and saving says so. */
static Symbol next_spare(Legend *legend)
{
    while (legend_tile(legend, legend->spare)) {
        if (legend->spare < spares[legend->spare_range].last)
            legend->spare++;
        else if (legend->spare_range + 1 < COUNT(spares))
            legend->spare = spares[++legend->spare_range].first;
        else
            break;
    }
    return legend->spare;
}

const char *legend_assign(Legend *legend, Symbol symbol, Tile tile, Arena *arena)
{
    define(legend, symbol, tile);
    Buffer line = {.arena = arena};
    text_encode(&line, symbol);
    buffer_printf(&line, " = ");
    legend->form->write_tile(legend->world, tile, &line);
    return line.data;
}

const char *legend_invent(Legend *legend, Tile tile, Arena *arena)
{
    return legend_assign(legend, next_spare(legend), tile, arena);
}
