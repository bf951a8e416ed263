/* How Willy moves among a screen's tiles. It knows nothing of guardians, items or lives.
 * `grounds` are those of all the screens. */
#pragma once

#include "jsw/ground.h"
#include "wuplay/buttons.h"

enum {
    STRIDE = 2, /* pixels a step */
    TICKS_PER_STEP = 2,
    WILLY_WIDTH = 10,
    WILLY_HEIGHT = 16,
    RIGHTMOST_X = 246,
    LOWEST_Y = 112,
    FATAL_FALL = 40,
};

/* On a rope, under either rules. */
enum {
    HANDS_X = 4, /* from his top left */
    HANDS_Y = 8,
    STOPPING_DOT = 12, /* where climbing ends if it leads nowhere */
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

    /* Only under the rules of 1984. */
    uint8_t skew;      /* rows that he is lower than he looks, having gone round the right edge */
    uint8_t grasp;     /* the dot of a rope that he holds; from 240, steps since he let go */
    bool was_standing; /* when a rope caught him, so that stairs still lower him */
} Willy;

/* How a step ended. All but the first end it at once. */
typedef enum StepEnd { STAYED, ENTERED, DIED, IN_BED } StepEnd;

/* One step for a Willy who is not on a rope: he moves, and dies if he then touches a killer. */
StepEnd willy_step(Willy *willy, const Ground *grounds, Buttons buttons);
/* The same without the killers. */
StepEnd willy_move(Willy *willy, const Ground *grounds, Buttons buttons);
/* Turns him, starts him or stops him. `pull` is the nature of what is underfoot. */
void willy_steer(Willy *willy, Buttons buttons, unsigned pull);
/* Takes him through an exit, unless that edge is closed. */
bool willy_leave(Willy *willy, const Ground *grounds, Direction side);

/* The cell that holds the top left of his head. */
static inline Point willy_cell(const Willy *willy)
{
    return (Point){willy->x / CELL, willy->y / CELL + willy->skew};
}

/* Whether a rope can take him out by the top, to another screen. */
static inline bool willy_has_screen_above(const Willy *willy, const Ground *grounds)
{
    int above = grounds[willy->room].exits[UP];
    return above != NO_ROOM && above != willy->room;
}

/* Whether the buttons can matter to his next step. */
bool willy_will_listen(const Willy *willy, const Ground *grounds);
bool willy_touches_killer(const Willy *willy, const Ground *grounds);
bool willy_is_in_wall(const Willy *willy, const Ground *grounds);
/* Whether he is on his feet, on something that leaves him where he is. */
bool willy_stands_firm(const Willy *willy, const Ground *grounds);
/* Where he is drawn, and touches things: on stairs that is lower than `y`. */
Box willy_box(const Willy *willy, const Ground *grounds);
