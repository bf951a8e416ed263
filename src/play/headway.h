/* What has been done and what is left in a game, room by room and in all. */
#pragma once

#include "play/play.h"

/* Lives in the arena that it was taken in. */
typedef struct Headway {
    RoomSurvey *rooms;
    int goals, cleared, visited; /* rooms */
    int items, items_left;
    int settled; /* items that were collected, or lie in cleared rooms */
    int hub;     /* a room, or NO_ROOM */
} Headway;

Headway headway_of(Arena *arena, Play *play);
/* Of a game that starts from these fields, such as a saved one. */
Headway headway_of_start(Arena *arena, const Engine *engine, const World *world,
                         const Fields *start);

/* A game that is behind in anything is behind. */
typedef enum Lead { LEAD_BEHIND, LEAD_TIED, LEAD_AHEAD } Lead;

/* How one game stands against another of the same world. */
Lead headway_lead(const Headway *game, const Headway *other);
