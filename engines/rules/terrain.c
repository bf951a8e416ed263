#include "rules/terrain.h"

enum { CORNERS = 4 };

/* A slope holds the pixels whose centre, at x and y from the corner that has its mass, satisfies
 * weight.x * x + weight.y * y <= tiles * the tile size. */
typedef struct Slope {
    Point weight;
    int tiles;
} Slope;

/* In the order of the Shapes. */
static const Slope slopes[] = {{{1, 1}, 1}, {{1, 2}, 1}, {{1, 2}, 2}, {{2, 1}, 1}, {{2, 1}, 2}};

/* From each corner into its cell. */
static const Point inwards[CORNERS] = {{1, -1}, {-1, -1}, {-1, 1}, {1, 1}};

/* What a cell puts in the way of a box that moves along one axis. As every shape is convex, that is
 * itself a box, of which one end may be slanted. */
typedef struct Barrier {
    Box box;
    Point slant; /* that end's normal, or 0,0 */
} Barrier;

static unsigned sides_beyond(Point size, Point cell)
{
    return (unsigned)((cell.y < 0) << UP | (cell.x >= size.x) << RIGHT |
                      (cell.y >= size.y) << DOWN | (cell.x < 0) << LEFT);
}

Terrain *terrain_new(Arena *arena, Point largest, int tile_size)
{
    Terrain *terrain = ARENA_NEW(arena, Terrain, 1);
    *terrain = (Terrain){
        .tile_size = tile_size,
        .reciprocal = (INT64_C(1) << TERRAIN_FRACTION_BITS) / tile_size + 1,
        .fills = ARENA_NEW(arena, Fill, (largest.x + 2) * (largest.y + 2)),
    };
    return terrain;
}

void terrain_clear(Terrain *terrain, Point size, unsigned walled_sides)
{
    terrain->size = size;
    Fill *fill = terrain->fills;
    for (Point cell = {-1, -1}; cell.y <= size.y; cell.y++) {
        for (cell.x = -1; cell.x <= size.x; cell.x++)
            *fill++ = sides_beyond(size, cell) & walled_sides ? FILL_SOLID : FILL_NONE;
    }
}

Terrain *terrain_of_room(Arena *arena, const World *world, const Room *room, unsigned walled_sides)
{
    Terrain *terrain = terrain_new(arena, room->size, world->schema->tile_size);
    terrain_clear(terrain, room->size, walled_sides);
    for (int i = 0; i < room_area(room); i++)
        terrain_set(terrain, room_cell(room, i), fill_of(room_kind(world, room, i)));
    return terrain;
}

static Box half_of(Box cell, int side)
{
    int half = cell.w / 2;
    const Box halves[] = {{cell.x, cell.y + cell.h - half, cell.w, half},
                          {cell.x + cell.w - half, cell.y, half, cell.h},
                          {cell.x, cell.y, cell.w, half},
                          {cell.x, cell.y, half, cell.h}};
    return halves[side];
}

static Point point_transposed(Point point)
{
    return (Point){point.y, point.x};
}

static Box box_transposed(Box box)
{
    return (Box){box.y, box.x, box.h, box.w};
}

/* The slope's tallest column among those of the box. */
static Barrier column_of_slope(Box cell, Slope slope, Point inward, Box box)
{
    int nearest = inward.x > 0 ? box.x - cell.x : cell.x + cell.w - box.x - box.w;
    int rest = 2 * slope.tiles * cell.w - slope.weight.x * (2 * max_int(nearest, 0) + 1);
    int height = (max_int(rest, 0) / slope.weight.y + 1) / 2;

    Barrier barrier = {cell};
    if (nearest >= 0 && height <= cell.h)
        barrier.slant = (Point){inward.x * slope.weight.x, inward.y * slope.weight.y};
    barrier.box.h = min_int(height, cell.h);
    if (inward.y < 0)
        barrier.box.y += cell.h - barrier.box.h;
    return barrier;
}

static Barrier barrier_of_shape(Box cell, Shape shape, Box box, bool vertically)
{
    if (shape >= SHAPE_HALF)
        return (Barrier){half_of(cell, (int)shape - SHAPE_HALF)};
    Slope slope = slopes[(shape - SHAPE_SLOPE) / CORNERS];
    Point inward = inwards[(shape - SHAPE_SLOPE) % CORNERS];
    if (vertically)
        return column_of_slope(cell, slope, inward, box);

    slope.weight = point_transposed(slope.weight);
    Barrier row =
        column_of_slope(box_transposed(cell), slope, point_transposed(inward), box_transposed(box));
    return (Barrier){box_transposed(row.box), point_transposed(row.slant)};
}

/* Keeps the nearer; of two that are as near, a slanted one. */
static inline void meet(Hit *hit, Box path, Direction way, Barrier barrier)
{
    Box start = box_beyond(path, turn_back(way), 0);
    int gap = box_gap(start, way, barrier.box);
    Point back = step_of(turn_back(way));
    bool slanted = point_dot(barrier.slant, back) > 0;
    if (gap >= 0 && gap < hit->gap + slanted)
        *hit = (Hit){gap, slanted ? barrier.slant : back, barrier.box};
}

static void meet_shape(Hit *hit, Box path, Direction way, Box cell, Shape shape)
{
    Barrier barrier = barrier_of_shape(cell, shape, path, way == UP || way == DOWN);
    if (barrier.box.w > 0 && barrier.box.h > 0 && box_overlaps(barrier.box, path))
        meet(hit, path, way, barrier);
}

__attribute__((always_inline)) static inline Hit sweep(const Terrain *terrain, Box box,
                                                       Direction way, int reach)
{
    Hit hit = {reach};
    Box path = box_beyond(box, way, reach);
    Box cells = terrain_cells_of(terrain, path);
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            Fill fill = terrain_at(terrain, cell);
            if (fill == FILL_SOLID || (fill == FILL_FLOOR && way == DOWN))
                meet(&hit, path, way, (Barrier){box_of_cell(cell, terrain->tile_size)});
            else if (fill > FILL_SOLID)
                meet_shape(&hit, path, way, box_of_cell(cell, terrain->tile_size),
                           (Shape)(fill - FILL_SOLID));
        }
    }
    for (int i = 0; i < terrain->platform_count; i++) {
        const Platform *platform = &terrain->platforms[i];
        if (box_overlaps(platform->box, path) && (!platform->one_way || way == DOWN))
            meet(&hit, path, way, (Barrier){platform->box});
    }
    return hit;
}

/* Most of a tick is spent here, so each direction gets a copy that has no choices left in it. */
Hit terrain_sweep(const Terrain *terrain, Box box, Direction way, int reach)
{
    switch (way) {
    case UP:
        return sweep(terrain, box, UP, reach);
    case RIGHT:
        return sweep(terrain, box, RIGHT, reach);
    case DOWN:
        return sweep(terrain, box, DOWN, reach);
    default:
        return sweep(terrain, box, LEFT, reach);
    }
}

bool terrain_is_empty(const Terrain *terrain, Box box)
{
    Box cells = terrain_cells_of(terrain, box);
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            if (terrain_at(terrain, cell) != FILL_NONE)
                return false;
        }
    }
    return !terrain_has_platform_in(terrain, box);
}

static bool shape_blocks(Box cell, Shape shape, Box box)
{
    Box solid = barrier_of_shape(cell, shape, box, true).box;
    return solid.h > 0 && box_overlaps(solid, box);
}

bool terrain_blocks(const Terrain *terrain, Box box)
{
    Box cells = terrain_cells_of(terrain, box);
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            Fill fill = terrain_at(terrain, cell);
            if (fill == FILL_SOLID ||
                (fill > FILL_SOLID && shape_blocks(box_of_cell(cell, terrain->tile_size),
                                                   (Shape)(fill - FILL_SOLID), box)))
                return true;
        }
    }
    for (int i = 0; i < terrain->platform_count; i++) {
        if (!terrain->platforms[i].one_way && box_overlaps(terrain->platforms[i].box, box))
            return true;
    }
    return false;
}
