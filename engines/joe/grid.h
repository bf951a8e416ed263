/* The questions about a cell that all Joe's rules ask. Any cell will do, also one off the grid. */
#pragma once

#include "joe/state.h"

static inline Point below(Point cell)
{
    return (Point){cell.x, cell.y + 1};
}

static inline Point above(Point cell)
{
    return (Point){cell.x, cell.y - 1};
}

static inline Point beside(Point cell, int direction)
{
    return (Point){cell.x + direction, cell.y};
}

static inline bool on_grid(Point cell)
{
    return (unsigned)cell.x < WIDTH && (unsigned)cell.y < HEIGHT;
}

/* Outside the grid, the empty kind. */
static inline const TileKind *tile_kind(const Joe *joe, Point cell)
{
    return &joe->run->world->palette[on_grid(cell) ? joe->state->tiles[cell.y][cell.x] : 0];
}

static inline const TileKind *loose_kind(const Joe *joe, Point cell)
{
    return &joe->run->world->palette[on_grid(cell) ? joe->state->loose[cell.y][cell.x].id : 0];
}

/* The grid's edge is a wall. */
static inline unsigned traits_at(const Joe *joe, Point cell)
{
    if (!on_grid(cell) || joe->state->loose[cell.y][cell.x].id)
        return TRAIT_SOLID;
    return joe->cache->traits[joe->state->tiles[cell.y][cell.x]];
}

static inline bool is_at(const Joe *joe, Who who, Point cell)
{
    const Actor *actor = &joe->state->actors[who];
    return actor->present && actor->x == cell.x && actor->y == cell.y;
}

static inline Who hero_at(const Joe *joe, Point cell)
{
    if (is_at(joe, JOE, cell))
        return JOE;
    return is_at(joe, JASPER, cell) ? JASPER : NOBODY;
}

/* -1 if a slope's low side is on the left, 1 on the right, 0 if this is no slope. */
static inline int downhill(const Joe *joe, Point cell)
{
    if (!(traits_at(joe, cell) & TRAIT_CLIMBABLE))
        return 0;
    return tile_kind(joe, cell)->direction == RIGHT ? -1 : 1;
}

/* Something has changed in a cell, so whatever is loose in it or over it may have to move. */
static inline void wake(const Joe *joe, Point cell)
{
    joe->state->awake_rows |= on_grid(cell) ? 3U << cell.y >> 1 : 0;
}
