#include "rules/grid.h"

#include "base/bitset.h"

#include <string.h>

enum { WORD = sizeof(uint64_t), RECIPROCAL_BITS = 18 };

static uint16_t planes_of_kind(const TileKind *kind)
{
    static const unsigned traits[PLANE_COUNT] = {
        [PLANE_FIRM] = TRAIT_SOLID | TRAIT_FLOOR, [PLANE_FALLS] = TRAIT_FALLS,
        [PLANE_ROUND_LEFT] = TRAIT_ROUND_LEFT,    [PLANE_ROUND_RIGHT] = TRAIT_ROUND_RIGHT,
        [PLANE_CONVEYS] = TRAIT_CONVEYS,          [PLANE_OPAQUE] = TRAIT_SOLID,
    };
    uint16_t planes = 0;
    for (Plane plane = PLANE_FIRM; plane < PLANE_COUNT; plane++)
        planes |= kind->traits & traits[plane] ? 1U << plane : 0;
    return planes;
}

/* Gives each tile of a room that can go its bit of the memory, and returns how many there are. */
static int number_losses(Grid *grid, const Room *room)
{
    int count = 0;
    for (int i = 0, area = room_area(room); i < area; i++) {
        if (grid->palette[room->tiles[i].id].traits & (TRAIT_DESTROYABLE | TRAIT_WIRED)) {
            grid->cell_of_loss[count] = (uint16_t)i;
            grid->loss_of_cell[i] = (uint16_t)count++;
        }
    }
    return count;
}

Grid *grid_new(Run *run, const TileKind *palette, Keeping keeping, int most_occupants)
{
    const World *world = run->world;
    Grid *grid = ARENA_NEW(run->arena, Grid, 1);
    grid->run = run;
    grid->palette = palette;
    grid->tile_size = world->schema->tile_size;
    grid->keeping = keeping;
    for (int i = 0; i < world->room_count; i++)
        grid->layer_size = max_int(grid->layer_size, room_area(&world->rooms[i]));
    int area = grid->layer_size = (grid->layer_size + WORD - 1) / WORD * WORD;
    for (int id = 0; id < min_int(world->palette_size, GRID_KINDS); id++)
        grid->planes_of[id] = planes_of_kind(&palette[id]);

    grid->fixed = ARENA_NEW(run->arena, uint8_t, KEEP_IMPETUS * area);
    grid->loose = grid->fixed + area;
    grid->impetus = grid->loose + area;
    grid->losses = ARENA_NEW(run->arena, uint8_t, area);
    grid->loss_of_cell = ARENA_NEW(run->arena, uint16_t, area);
    grid->cell_of_loss = ARENA_NEW(run->arena, uint16_t, area);
    for (int i = 0; keeping == KEEP_LOSSES && i < world->room_count; i++)
        grid->most_losses = max_int(grid->most_losses, number_losses(grid, &world->rooms[i]));
    grid->glides = ARENA_NEW(run->arena, Glide, area);
    grid->occupants = ARENA_NEW(run->arena, Occupant, most_occupants);
    for (OccupantKind kind = OCCUPANT_HERO; kind <= OCCUPANT_PLATFORM; kind++)
        grid->crowding[kind] = ARENA_NEW(run->arena, uint8_t, area);
    return grid;
}

size_t grid_memory_size(const Grid *grid)
{
    return grid->keeping == KEEP_LOSSES ? (bitset_size(grid->most_losses) + WORD - 1) / WORD * WORD
                                        : (size_t)grid->layer_size * grid->keeping;
}

static inline unsigned planes_of(const Grid *grid, int fixed, int loose)
{
    enum { OF_ALL_LOOSE = 1U << PLANE_LOOSE | 1U << PLANE_FIRM | 1U << PLANE_OPAQUE };
    return (fixed ? 1U << PLANE_FIXED : 0) |
           (loose ? grid->planes_of[loose] | OF_ALL_LOOSE : grid->planes_of[fixed]);
}

/* All of grid_set but writing to the state. */
static inline void put(Grid *grid, Point cell, int index, Content content)
{
    int fixed = grid->fixed[index];
    unsigned changed =
        planes_of(grid, fixed, grid->loose[index]) ^ planes_of(grid, content.fixed, content.loose);
    grid->opaque_columns[cell.x] ^= (RowBits)(changed >> PLANE_OPAQUE & 1) << cell.y;
    for (; changed; changed &= changed - 1)
        grid->rows[cell.y][first_bit(changed)] ^= column_bit(cell.x);
    grid_disturb(grid, cell.y);
    if (fixed != content.fixed)
        grid->wires_changed |= grid->palette[fixed].role == ROLE_WIRE ||
                               grid->palette[content.fixed].role == ROLE_WIRE;
    if (grid->terrain)
        terrain_set(grid->terrain, cell,
                    fill_of(&grid->palette[content.loose ? content.loose : content.fixed]));
    grid->fixed[index] = content.fixed;
    grid->loose[index] = content.loose;
    grid->impetus[index] = content.impetus;
}

void grid_set(Grid *grid, Point cell, Content content)
{
    int index = grid_index(grid, cell);
    put(grid, cell, index, content);
    if (grid->keeping == KEEP_LOSSES) {
        int loss = grid->loss_of_cell[index];
        unsigned bit = 1U << loss % CHAR_BIT;
        uint8_t *byte = &grid->losses[loss / CHAR_BIT];
        grid->memory[loss / CHAR_BIT] = *byte =
            (uint8_t)(content.fixed ? *byte & ~bit : *byte | bit);
        return;
    }
    uint8_t *memory = grid->memory + index;
    size_t layer = (size_t)grid->layer_size;
    memory[0] = content.fixed;
    memory[layer] = content.loose;
    if (grid->keeping == KEEP_IMPETUS)
        memory[2 * layer] = content.impetus;
}

static inline Content as_written(const Grid *grid, int index)
{
    int id = grid->room->tiles[index].id;
    if (id >= GRID_KINDS || !grid->palette[id].name)
        return (Content){0};
    return grid->palette[id].traits & TRAITS_LOOSE ? (Content){.loose = (uint8_t)id}
                                                   : (Content){.fixed = (uint8_t)id};
}

static void put_as_written(Grid *grid)
{
    int index = 0;
    for (Point cell = {0, 0}; cell.y < grid->size.y; cell.y++) {
        for (cell.x = 0; cell.x < grid->size.x; cell.x++, index++) {
            Content content = as_written(grid, index);
            if (content.fixed != grid->fixed[index] || content.loose | grid->loose[index])
                put(grid, cell, index, content);
        }
    }
    memset(grid->losses, 0, (size_t)grid->layer_size);
}

static void switch_to_room(Grid *grid, const Room *room)
{
    grid->room = room;
    grid->size = room->size;
    grid->reciprocal = (1 << RECIPROCAL_BITS) / room->size.x + 1;
    memset(grid->fixed, 0, (size_t)KEEP_IMPETUS * grid->layer_size);
    memset(grid->rows, 0, sizeof grid->rows);
    memset(grid->opaque_columns, 0, sizeof grid->opaque_columns);
    for (int y = 0; y <= room->size.y; y++)
        grid->rows[y][PLANE_FIRM] =
            y < room->size.y ? ~(RowBits)1 << (room->size.x - 1) : ~(RowBits)0;
    if (grid->terrain)
        terrain_clear(grid->terrain, room->size, grid->walled_sides);
    if (grid->keeping == KEEP_LOSSES)
        number_losses(grid, room);
    grid->restless = 0;
    put_as_written(grid);
    grid->wires_changed = false;
}

static void clear_occupants(Grid *grid)
{
    for (int who = 0; who < grid->occupant_count; who++)
        grid_place(grid, who, OCCUPANT_NONE, (Point){0, 0});
    grid->occupant_count = 0;
}

/* Puts the clock past the end of the longest glide. */
static void forget_glides(Grid *grid)
{
    grid->now += UINT8_MAX;
}

void grid_enter(Grid *grid, int room)
{
    clear_occupants(grid);
    forget_glides(grid);
    if (grid->room == &grid->run->world->rooms[room])
        put_as_written(grid);
    else
        switch_to_room(grid, &grid->run->world->rooms[room]);
    memcpy(grid->memory, grid->keeping == KEEP_LOSSES ? grid->losses : grid->fixed,
           grid_memory_size(grid));
}

static inline Point cell_of_index(const Grid *grid, int index)
{
    int y = index * grid->reciprocal >> RECIPROCAL_BITS;
    return (Point){index - y * grid->size.x, y};
}

/* Makes the grid agree with one byte of the memory. */
static void recall_byte(Grid *grid, int offset)
{
    const uint8_t *memory = grid->memory;
    if (grid->keeping == KEEP_LOSSES) {
        for (unsigned bits = memory[offset] ^ grid->losses[offset]; bits; bits &= bits - 1) {
            int loss = offset * CHAR_BIT + first_bit(bits);
            int index = grid->cell_of_loss[loss];
            put(grid, cell_of_index(grid, index), index,
                bitset_has(memory, loss) ? (Content){0} : as_written(grid, index));
        }
        grid->losses[offset] = memory[offset];
        return;
    }
    int layer = grid->layer_size;
    int index = offset - (offset >= layer ? layer : 0) - (offset >= 2 * layer ? layer : 0);
    uint8_t impetus = grid->keeping == KEEP_IMPETUS ? memory[2 * layer + index] : 0;
    put(grid, cell_of_index(grid, index), index,
        (Content){memory[index], memory[layer + index], impetus});
}

void grid_catch_up(Grid *grid, int room)
{
    enum { STRETCH = 32 * WORD };
    forget_glides(grid);
    if (grid->room != &grid->run->world->rooms[room]) {
        clear_occupants(grid);
        switch_to_room(grid, &grid->run->world->rooms[room]);
    }
    const uint8_t *known = grid->keeping == KEEP_LOSSES ? grid->losses : grid->fixed;
    const uint8_t *memory = grid->memory;
    for (int word = 0, size = (int)grid_memory_size(grid); word < size; word += WORD) {
        /* Little has changed as a rule, and the C library compares a long stretch quickest. */
        int stretch = min_int(STRETCH, size - word);
        if (word % STRETCH == 0 && memcmp(known + word, memory + word, (size_t)stretch) == 0) {
            word += stretch - WORD;
            continue;
        }
        if (memcmp(known + word, memory + word, WORD) == 0)
            continue;
        for (int offset = word; offset < word + WORD; offset++) {
            if (known[offset] != memory[offset])
                recall_byte(grid, offset);
        }
    }
}

void grid_move_loose(Grid *grid, Point cell, Point by, int ticks, Manner manner)
{
    Point to = point_add(cell, by);
    int from_index = grid_index(grid, cell);
    int to_index = grid_index(grid, to);
    Content moved = {grid->fixed[to_index], grid->loose[from_index], grid->impetus[from_index]};
    grid_set(grid, cell, (Content){grid->fixed[from_index]});
    grid_set(grid, to, moved);
    grid->glides[to_index] = grid_glide(grid, &grid->glides[from_index], by, ticks, manner);
    if (moved.fixed && grid->table->meet)
        grid->table->meet(grid->game, to);
}

static inline RowBits shifted(RowBits bits, int sideways)
{
    return sideways < 0 ? bits >> 1 : bits << sideways;
}

/* In an avalanche nearly all fall between cells that have no fixed tile, and those are moved
 * together, a word of each plane at a time. */
void grid_drop_row(Grid *grid, int y, RowBits columns, int sideways, int ticks)
{
    RowBits *row = grid->rows[y];
    RowBits *below = grid->rows[y + 1];
    RowBits plain = columns & ~row[PLANE_FIXED] & ~shifted(below[PLANE_FIXED], -sideways);
    if (grid->terrain || grid->keeping != KEEP_TILES)
        plain = 0;
    for (RowBits rest = columns & ~plain; rest; rest &= rest - 1)
        grid_move_loose(grid, (Point){first_bit(rest), y}, (Point){sideways, 1}, ticks,
                        MANNER_FALL);
    if (!plain)
        return;

    int from = y * grid->size.x;
    int to = from + grid->size.x + sideways;
    uint8_t *loose = grid->loose;
    uint8_t *kept = grid->memory + grid->layer_size;
    Glide *glides = grid->glides;
    Glide glide = {grid->now, (int8_t)sideways, 1, (uint8_t)ticks, MANNER_FALL};
    for (RowBits rest = plain; rest; rest &= rest - 1) {
        int x = first_bit(rest);
        kept[to + x] = loose[to + x] = loose[from + x];
        kept[from + x] = loose[from + x] = 0;
        glides[to + x] = glide;
        grid->opaque_columns[x] ^= column_bit(y);
        grid->opaque_columns[x + sideways] ^= column_bit(y + 1);
    }
    for (Plane plane = PLANE_LOOSE; plane < PLANE_COUNT; plane++) {
        below[plane] |= shifted(row[plane] & plain, sideways);
        row[plane] &= ~plain;
    }
    grid_disturb(grid, y);
    grid_disturb(grid, y + 1);
}

bool grid_destroy(Grid *grid, Point cell)
{
    bool loses_loose = grid_loose(grid, cell)->traits & TRAIT_DESTROYABLE;
    bool loses_fixed = grid_fixed(grid, cell)->traits & TRAIT_DESTROYABLE;
    if (loses_loose)
        grid_set_loose(grid, cell, 0, 0);
    if (loses_fixed)
        grid_set_fixed(grid, cell, 0);
    if (loses_loose || loses_fixed)
        grid_emit(grid, EVENT_DIG, cell);
    return loses_loose || loses_fixed;
}

static inline int first_along(RowBits line, int from, int length, bool counts_up)
{
    RowBits ahead = line & (counts_up ? ~(RowBits)0 << from : ~(~(RowBits)1 << from));
    if (!ahead)
        return counts_up ? length : -1;
    return counts_up ? first_bit(ahead) : last_bit(ahead);
}

Point grid_sight(const Grid *grid, Point cell, Direction way)
{
    if (way == UP || way == DOWN)
        cell.y = first_along(grid->opaque_columns[cell.x], cell.y, grid->size.y, way == DOWN);
    else
        cell.x = first_along(grid->rows[cell.y][PLANE_OPAQUE], cell.x, grid->size.x, way == RIGHT);
    return cell;
}

void grid_move(Grid *grid, int who, Point cell, int ticks, Manner manner)
{
    Occupant *occupant = &grid->occupants[who];
    occupant->glide =
        grid_glide(grid, &occupant->glide, point_sub(cell, occupant->cell), ticks, manner);
    grid->table->move(grid->game, who, cell, manner);
}

Glide grid_glide(const Grid *grid, const Glide *earlier, Point by, int ticks, Manner manner)
{
    Point lag = grid_glide_offset(grid, earlier);
    return (Glide){grid->now,       (int8_t)by.x,   (int8_t)by.y,  (uint8_t)ticks,
                   (uint8_t)manner, (int16_t)lag.x, (int16_t)lag.y};
}

Point grid_glide_offset(const Grid *grid, const Glide *glide)
{
    int age = grid_glide_age(grid, glide);
    if (age == 0)
        return (Point){0, 0};
    int left = glide->ticks - age;
    return (Point){(glide->lag_x - glide->dx * grid->tile_size) * left / glide->ticks,
                   (glide->lag_y - glide->dy * grid->tile_size) * left / glide->ticks};
}

void grid_view(const Grid *grid, View *view)
{
    for (int i = 0, area = room_area(grid->room); i < area; i++) {
        if (view->tiles[i].id != grid->fixed[i])
            view_set_tile(view, room_cell(grid->room, i), grid->fixed[i]);
    }
}
