/* The roles, variants and properties that only Willy's things have, and the measures of a screen. A
 * format's schema uses these. */
#pragma once

#include "wuplay/tile.h"

enum { CELL = 8, SCREEN_WIDTH = 32, SCREEN_HEIGHT = 16, SPARE_LIVES = 7 };

/* The housekeeper guards the bed until every item is taken. An ornament is only looked at. */
enum { ROLE_ARROW = ROLE_OWN, ROLE_ROPE, ROLE_HOUSEKEEPER, ROLE_ORNAMENT };

/* A guardian is in ROLE_ENEMY, and patrols between two columns or two rows. */
enum { PATROL_HORIZONTAL, PATROL_VERTICAL };

/* A plain screen's arrow has the first two, and its guardians those up to the speed. */
typedef enum GuardianProperty {
    GUARDIAN_DIRECTION, /* 0 for left or up, and 1 for right or down */
    GUARDIAN_COLOUR,
    GUARDIAN_SPRITE,
    GUARDIAN_FROM, /* cells from 1; for a vertical one of 1984, pixels from 0 */
    GUARDIAN_TO,
    GUARDIAN_SPEED,                   /* of a vertical one */
    GUARDIAN_GLIDES = GUARDIAN_SPEED, /* a horizontal one's frames do not show its way in a cell */
    GUARDIAN_LOWER,                   /* pixels below its row */
    GUARDIAN_PHASE,                   /* steps that it has taken across its cell, or its frames */
    GUARDIAN_MASK,                    /* it shows the frame `count & mask | base` */
    GUARDIAN_BASE,
    GUARDIAN_PACE, /* a vertical one's steps a frame */
} GuardianProperty;

/* Those of an arrow of 1984, after its direction. */
enum { ARROW_LOWER = 1, ARROW_DELAY, ARROW_FEATHERS };

/* An arrow flies round a loop of columns, and starts where its direction says. */
enum { ARROW_LOOP = 256, RIGHTWARD_START = 208, LEFTWARD_START = 28 };

/* A plain screen's rope has only the first. */
enum { ROPE_LENGTH, ROPE_DIRECTION, ROPE_SWING, ROPE_TURN };

/* So many columns at the left of her screen are the bed. */
enum { HOUSEKEEPER_BED };

/* Under the rules of 1984, the graphics, counted from 1, of all air and of every item. */
enum { ITEM_GRAPHIC = 7, AIR_GRAPHIC = 8 };

/* Of the screens' 16 colours, whose second half are the first again, but bright. */
static inline bool colour_is_white(int colour)
{
    enum { PLAIN_COLOURS = 8, PLAIN_WHITE = 7 };
    return colour % PLAIN_COLOURS == PLAIN_WHITE;
}
