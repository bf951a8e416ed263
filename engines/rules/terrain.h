/* What is solid in a room, to the pixel: blocks, slopes, half blocks, one-way floors and platforms.
 * Bodies move through it. It lives in an arena, as part of an engine's cache. */
#pragma once

#include "wuplay/world.h"

/* What a cell holds: nothing, a one-way floor along its top, or FILL_SOLID plus a Shape. */
typedef uint8_t Fill;
enum { FILL_NONE, FILL_FLOOR, FILL_SOLID };

/* A solid box that is not bound to the grid. */
typedef struct Platform {
    Box box;      /* where it is now */
    Point motion; /* how it came there on this tick: along one axis, by less than its size */
    bool one_way;
} Platform;

enum { TERRAIN_FRACTION_BITS = 32 };

typedef struct Terrain {
    Point size; /* in cells */
    int tile_size;
    int64_t reciprocal; /* of the tile size, which spares a division for every look-up */
    Fill *fills;        /* by rows, with a border of one cell that repeats outwards for ever */
    const Platform *platforms; /* the engine's own */
    int platform_count;
} Terrain;

/* The first thing in a box's way. */
typedef struct Hit {
    int gap;      /* free pixels before it; the whole reach if nothing was hit */
    Point normal; /* out of the face that was hit, with parts from -2 to 2; 0,0 if none was */
    Box solid;
} Hit;

/* For rooms of up to that many cells. */
Terrain *terrain_new(Arena *arena, Point largest, int tile_size);
/* Makes it an empty room. `walled_sides` has the bit 1 << Direction for each edge that is solid;
 * beyond the others is empty space. */
void terrain_clear(Terrain *terrain, Point size, unsigned walled_sides);
/* A room whose tiles never change. */
Terrain *terrain_of_room(Arena *arena, const World *world, const Room *room, unsigned walled_sides);

/* Looks up to `reach` pixels ahead of a box. What the box already overlaps is not in its way. */
Hit terrain_sweep(const Terrain *terrain, Box box, Direction way, int reach);
/* Whether the box is in empty cells and clear of every platform: the quick way to know that a
 * move within it meets nothing. */
bool terrain_is_empty(const Terrain *terrain, Box box);
/* Whether any pixel of the box is solid. One-way floors and platforms never are. */
bool terrain_blocks(const Terrain *terrain, Box box);

/* A body goes into what it can collect. */
static inline Fill fill_of(const TileKind *kind)
{
    if (kind->traits & TRAIT_SOLID && !(kind->traits & TRAIT_COLLECTIBLE))
        return (Fill)(FILL_SOLID + kind->shape);
    return kind->traits & TRAIT_FLOOR ? FILL_FLOOR : FILL_NONE;
}

/* It divides the pixel's centre, so that rounding in the reciprocal never crosses a cell's edge. */
static inline int terrain_cell_of(const Terrain *terrain, int pixel)
{
    return (int)((2 * (int64_t)pixel + 1) * terrain->reciprocal >> (TERRAIN_FRACTION_BITS + 1));
}

/* Like point_cell and box_cells, without dividing. */
static inline Point terrain_cell_at(const Terrain *terrain, Point pixel)
{
    return (Point){terrain_cell_of(terrain, pixel.x), terrain_cell_of(terrain, pixel.y)};
}

static inline Box terrain_cells_of(const Terrain *terrain, Box box)
{
    Point first = terrain_cell_at(terrain, box_corner(box));
    return (Box){first.x, first.y, terrain_cell_of(terrain, box.x + box.w - 1) - first.x + 1,
                 terrain_cell_of(terrain, box.y + box.h - 1) - first.y + 1};
}

static inline int terrain_index(const Terrain *terrain, Point cell)
{
    return (clamp(cell.y, -1, terrain->size.y) + 1) * (terrain->size.x + 2) +
           clamp(cell.x, -1, terrain->size.x) + 1;
}

static inline Fill terrain_at(const Terrain *terrain, Point cell)
{
    return terrain->fills[terrain_index(terrain, cell)];
}

/* The cell may be in the border. */
static inline void terrain_set(Terrain *terrain, Point cell, Fill fill)
{
    terrain->fills[(cell.y + 1) * (terrain->size.x + 2) + cell.x + 1] = fill;
}

static inline bool terrain_has_platform_in(const Terrain *terrain, Box box)
{
    for (int i = 0; i < terrain->platform_count; i++) {
        if (box_overlaps(terrain->platforms[i].box, box))
            return true;
    }
    return false;
}

/* Whether something solid lies right against that side of a box. */
static inline bool terrain_touches(const Terrain *terrain, Box box, Direction side)
{
    return terrain_sweep(terrain, box, side, 1).gap == 0;
}
