/* Follows a player from room to room, and times each. A room's time starts when he enters it with
 * all its items there. It ends when the room is cleared or, if there is nothing to clear, when he
 * has crossed it. */
#pragma once

#include "play/play.h"

typedef struct Visit {
    int room;
    int began, ended; /* ticks; it ends when its time is known, and until then this is 0 */
    int deaths;       /* before it */
    bool is_fair;     /* it began with all that the room has, so its time counts */
    bool has_goal;
} Visit;

/* Lives in the arena that it was begun in. */
typedef struct RoomTimer {
    Arena *arena;
    Play *play;
    Visit *visits;
    int count;
} RoomTimer;

/* What a tick has brought. Each room may be NO_ROOM. */
typedef struct Milestone {
    int entered;
    int finished, ticks;
    bool is_cleared; /* the finished one was not merely crossed */
} Milestone;

RoomTimer room_timer_begin(Arena *arena, Play *play);
/* Call it before a tick, in case the play has gone to another moment. */
void room_timer_catch_up(RoomTimer *timer);
/* Call it after a tick with these buttons. */
Milestone room_timer_follow(RoomTimer *timer, Buttons buttons);
