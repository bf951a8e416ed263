/* Roughly how long a hero takes from any cell to the nearest of some goals: round walls and shut
 * doors, from room to room across the world's map, and no higher or further than he can jump.
 * Engines build their estimates for the solver on it. */
#pragma once

#include "wuplay/world.h"

enum { TRAVEL_UNREACHABLE = UINT16_MAX, TOLL_SHUT = -1, HIGHEST_JUMP = 5 };

/* How a hero gets about. */
typedef struct Gait {
    int pace; /* ticks a cell */
    int jump; /* how many cells high; 0 if he knows no gravity */
    bool kicks_off_walls;
    /* Ticks for each cell that he seems unable to jump. Slopes, tools and luck take a hero further
     * than his jump, so such a way is dear but never ruled out. */
    int overreach;
    /* Ticks to get through a tile that is neither a wall nor deadly, or TOLL_SHUT. May be NULL. */
    int (*toll)(const void *context, Place place, const TileKind *kind);
    const void *context;
} Gait;

typedef struct Travel Travel;

/* It measures only as far out as a hero who is now at `from` is likely to stray. The result lives
 * in `arena`, and any thread may read it. */
const Travel *travel_measure(Arena *arena, const World *world, const Gait *gait, const Place *goals,
                             int goal_count, Place from);

/* In bytes. */
size_t travel_size(const Travel *travel);

/* How a cell lies towards the goals. */
typedef struct Bearing {
    int ticks; /* or TRAVEL_UNREACHABLE, and the rest then says nothing */
    int goal;  /* the nearest */
    int rooms; /* how many edges of rooms lie on the way */
} Bearing;

/* A place outside its room counts as the nearest cell inside. */
Bearing travel_bearing(const Travel *travel, Place from);
/* In ticks, from a pixel, for a hero who will still rise by so many pixels. */
int travel_ticks(const Travel *travel, int room, Point pixel, int rise);
