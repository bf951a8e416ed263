/* All that changes in a game of S-NET. The state block is a State, followed by lists whose lengths
 * depend on the world; game.h points into them. Timers count down to 0, and a free slot is all
 * zeros. */
#pragma once

#include "rules/body.h"
#include "snet/kinds.h"

/* The numbers are also the variants of EVENT_SHOOT. */
typedef enum Weapon {
    WEAPON_NONE,
    WEAPON_GRAPPLE,
    WEAPON_BLOX,
    WEAPON_RICOCHET,
    WEAPON_WIND,
    WEAPON_SHOTGUN,
    WEAPON_PARASOL,
    WEAPON_COUNT,
} Weapon;

typedef struct Hero {
    Body body;
    int16_t anchor_x, anchor_y;      /* of the rope */
    int16_t rope;                    /* its length, or 0 */
    int8_t facing;                   /* -1 or 1 */
    int8_t ground_x, ground_y;       /* the normal of what he stands on, or 0,0 */
    int8_t wall;                     /* the side of the wall that he touched last */
    uint8_t held;                    /* the buttons that count only when pressed anew */
    uint8_t ledge_grace, wall_grace; /* ticks for which he can still jump off what he has left */
    uint8_t wish_to_jump;            /* ticks for which an early press of jump still counts */
    uint8_t helpless;                /* ticks in which he cannot steer */
    bool jumping;                    /* and so may cut the jump short */
    bool gliding, at_savepoint;
    uint8_t boosts; /* how often a weapon has borne him since he left firm ground */

    uint8_t health;
    uint8_t mercy; /* ticks for which he is safe after a hurt */
    uint8_t invincible, dying;
    uint8_t breathlessness; /* the air that the vacuum has taken from him */
    uint8_t slot;           /* which of his weapons he holds, from 1; or 0 */
    uint8_t ammo, refill, cooldown;
} Hero;

typedef enum ShotKind {
    SHOT_NONE,
    SHOT_HOOK,
    SHOT_BLOX,
    SHOT_BLOCK, /* a blox that has set */
    SHOT_RICOCHET,
    SHOT_GUST,
    SHOT_PELLET,
    SHOT_JAB,
    SHOT_RETURNED, /* an enemy's, blown back */
    SHOT_BULLET,
    SHOT_HEAVY,
    SHOT_MINE, /* what an exploding enemy leaves */
    SHOT_KIND_COUNT,
} ShotKind;

typedef struct Shot {
    int16_t x, y; /* its centre */
    int8_t dx, dy;
    uint8_t kind, life;
} Shot;

/* Every behaviour has the same rhythm, so that a warning always looks the same. */
typedef enum Phase { PHASE_CALM, PHASE_WARN, PHASE_ATTACK, PHASE_REST, PHASE_COUNT } Phase;

/* An enemy, a boss, or a part of one. */
typedef struct Foe {
    Body body;
    uint16_t boss; /* from 1: which of the room's bosses it belongs to */
    uint8_t kind;  /* a FoeKind */
    uint8_t health;
    uint8_t phase, timer;
    uint8_t count;   /* its behaviour says what this counts */
    uint8_t link;    /* from 1: the slot of its spawner, or of what it carries */
    uint8_t flash;   /* after a hit */
    uint8_t exposed; /* ticks until its own bubble is back, or a sentry can be overloaded again */
    uint8_t thrown, carried; /* ticks for which it does not act */
    uint8_t borrowed;        /* the Gifts that networkers lend it */
    uint8_t spin;            /* of its rotating shields */
    int8_t facing;
    bool grounded, hurled; /* hurled: it will be hurt by what it hits */
    bool roused;           /* a boss that has been seen */
    uint8_t lends;         /* the Gifts that it gives out */
    bool relayed;          /* a relay doubles its range */
} Foe;

enum { MAX_SHOTS = 24 };

typedef struct Savepoint {
    uint16_t room, cell;
} Savepoint;

typedef struct State {
    Hero hero;
    Shot shots[MAX_SHOTS];
    uint32_t clock; /* of the room's movers */
    int32_t bosses_left;
    Savepoint savepoint; /* where death returns to */
    Savepoint fallback;  /* the last one with a floor under it */
    uint16_t room;
    uint8_t character;
    uint8_t powers;                /* bit 1 << PowerUp */
    uint8_t shot_count, foe_count; /* slots up to the last that is used */
    uint8_t lever_rest;            /* so that a spread of pellets flips a lever once */
    uint8_t news, news_timer;      /* the PowerUp that was just found */
    bool is_dropping; /* he is back at a savepoint without a floor, and has not stood since */
    uint8_t unused[2];
} State;
