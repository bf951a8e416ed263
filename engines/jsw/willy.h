/* How Willy moves among a screen's tiles. It knows nothing of guardians, items or lives. */
#pragma once

#include "wuplay/buttons.h"
#include "wuplay/world.h"

enum {
    CELL = 8,
    STRIDE = 2, /* pixels a step */
    TICKS_PER_STEP = 2,
    WILLY_WIDTH = 10,
    WILLY_HEIGHT = 16,
    RIGHTMOST_X = 246,
    LOWEST_Y = 112,
    FATAL_FALL = 40,
};

typedef enum Mode { STANDING, JUMPING, FALLING, ON_ROPE } Mode;

typedef struct Willy {
    int16_t room;
    int16_t x, y;  /* his left edge, always even, and the top of his head */
    int8_t facing; /* -1 or 1 */
    bool moving;
    uint8_t mode;
    uint8_t jump;   /* steps of the jump that are done */
    uint8_t fallen; /* pixels towards a fatal fall */
    uint8_t unused; /* so that there is no padding */
} Willy;

/* How a step ended. The last two end it at once. */
typedef enum Fate { STAYED, ENTERED, DIED } Fate;

/* One step, as far as killers, for a Willy who is not on a rope. */
Fate willy_step(Willy *willy, const World *world, Buttons buttons);
/* Turns him, starts him or stops him. `pull` is what conveyors add to the keys. */
void willy_steer(Willy *willy, Buttons buttons, unsigned pull);
/* Takes him through an exit, unless that edge is closed. */
bool willy_leave(Willy *willy, const World *world, Direction side);

/* Whether the buttons can matter to his next step. */
bool willy_will_listen(const Willy *willy, const World *world);
bool willy_touches_killer(const Willy *willy, const World *world);
bool willy_is_in_wall(const Willy *willy, const World *world);
/* Whether he is on his feet, on something that leaves him where he is. */
bool willy_stands_firm(const Willy *willy, const World *world);
/* Where he is drawn, and touches things: on stairs that is lower than `y`. */
Box willy_box(const Willy *willy, const World *world);
