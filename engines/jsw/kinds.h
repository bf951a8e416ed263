/* The roles, variants and properties that only Willy's things have. A format's schema uses these.
 */
#pragma once

#include "wuplay/tile.h"

enum { ROLE_ARROW = ROLE_OWN, ROLE_ROPE };

/* A guardian is in ROLE_ENEMY, and patrols between two columns or two rows. */
enum { PATROL_HORIZONTAL, PATROL_VERTICAL };

/* An arrow has the first two. */
typedef enum GuardianProperty {
    GUARDIAN_DIRECTION, /* 0 for left or up, and 1 for right or down */
    GUARDIAN_COLOUR,
    GUARDIAN_SPRITE,
    GUARDIAN_FROM, /* counted from 1 */
    GUARDIAN_TO,
    GUARDIAN_SPEED, /* of a vertical one */
} GuardianProperty;

enum { ROPE_LENGTH };
