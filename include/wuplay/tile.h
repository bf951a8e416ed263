/* What a tile is. Rules ask a palette entry for its traits, role and shape, never for a game's
 * own characters or numbers. */
#pragma once

#include "wuplay/geometry.h"

#include <stdint.h>

/* How a tile treats whatever meets it. A tile may have many. */
typedef enum Trait {
    TRAIT_SOLID = 1 << 0, /* nothing shares its cell: to get in, a hero must first remove it */
    TRAIT_FLOOR = 1 << 1, /* can be stood on, and passed from every other side */
    TRAIT_DEADLY = 1 << 2,
    TRAIT_SLIPPERY = 1 << 3,
    TRAIT_ROUND_LEFT = 1 << 4, /* what rests on it may roll off that way */
    TRAIT_ROUND_RIGHT = 1 << 5,
    TRAIT_FALLS = 1 << 6,
    TRAIT_PUSHABLE = 1 << 7,
    TRAIT_COLLECTIBLE = 1 << 8,
    TRAIT_DIGGABLE = 1 << 9,
    TRAIT_BOUNCY = 1 << 10,
    TRAIT_DESTROYABLE = 1 << 11,
    TRAIT_LIQUID = 1 << 12,
    TRAIT_CLIMBABLE = 1 << 13, /* it rises towards `direction`, and is walked up */
    TRAIT_CONVEYS = 1 << 14,   /* towards `direction` */
    TRAIT_COASTS = 1 << 15,    /* goes on once pushed */
    TRAIT_WIRED = 1 << 16,     /* a circuit's signal works it */

    TRAITS_ROUND = TRAIT_ROUND_LEFT | TRAIT_ROUND_RIGHT,
    TRAITS_LOOSE = TRAIT_FALLS | TRAIT_PUSHABLE, /* with either, it lies in front of the others */
} Trait;

/* What a tile or a thing is for. `variant` tells its kinds apart, as the role's rule describes. */
typedef int Role;
enum {
    ROLE_NONE,
    ROLE_START,
    ROLE_EXIT,
    ROLE_ITEM, /* collected and counted */
    ROLE_ENEMY,
    ROLE_KEY,
    ROLE_DOOR, /* opened by a key of its variant, or with TRAIT_WIRED by a signal */
    ROLE_SWITCH,
    ROLE_PIECE, /* goes out and back when its switch fires */
    ROLE_MOVER, /* goes to and fro by itself */
    ROLE_TELEPORT,
    ROLE_CART, /* half of a loose thing that is two cells wide */
    ROLE_RAFT, /* lies on a liquid */
    ROLE_FEELER,
    ROLE_CAGE,
    ROLE_WIRE,
    ROLE_GATE,
    ROLE_INPUT,
    ROLE_LASER,
    ROLE_BOMB,
    ROLE_OWN, /* A game counts the roles that no rule knows from here, in its kinds.h. */
};

/* The part of its cell that a solid tile fills. Slopes come in fours, with their mass at the
 * bottom left, bottom right, top right and top left; halves at the bottom, right, top and left. */
typedef enum Shape {
    SHAPE_FULL,
    SHAPE_SLOPE,
    SHAPE_SHALLOW_THIN = SHAPE_SLOPE + 4,
    SHAPE_SHALLOW_THICK = SHAPE_SHALLOW_THIN + 4,
    SHAPE_STEEP_THIN = SHAPE_SHALLOW_THICK + 4,
    SHAPE_STEEP_THICK = SHAPE_STEEP_THIN + 4,
    SHAPE_HALF = SHAPE_STEEP_THICK + 4,
    SHAPE_COUNT = SHAPE_HALF + 4,
} Shape;

/* How a picture is drawn. The three turns apply in this order, and make all eight orientations. */
typedef enum Style {
    STYLE_TRANSPOSE = 1 << 0,
    STYLE_FLIP_X = 1 << 1,
    STYLE_FLIP_Y = 1 << 2,
    STYLE_TINTED = 1 << 3,   /* a tile that takes its room's tint */
    STYLE_JOINS = 1 << 4,    /* a tile of 16 frames, with bit 1 << Direction for each solid side */
    STYLE_STANDING = 1 << 5, /* a sprite that stands on its box's bottom edge, not its centre */
    STYLE_GHOST = 1 << 6,    /* half transparent */
    STYLE_WHITE = 1 << 7,    /* a white silhouette, for hits */
    STYLE_ONCE = 1 << 8,     /* past its last frame it shows nothing, rather than wrapping */
    STYLE_PAIRS = 1 << 9,    /* a tile whose two frames alternate along a row of its kind */
} Style;

/* Art faces right, so this turns it for a facing below 0. */
static inline unsigned facing_style(int facing)
{
    return facing < 0 ? STYLE_FLIP_X : 0;
}

/* A number that an editor may change, in a thing or in a tile's `param`. */
typedef struct Property {
    const char *name;
    int min, max, initial;
    const char *const *choices; /* names for min to max, or NULL */
    int decimals;               /* 3 means that the number counts thousandths */
    int shift;                  /* in a tile's `param`: the lowest of its bits */
    bool is_direction;          /* a Direction, so flipping a room swaps LEFT and RIGHT */
    bool is_colour;             /* one of the schema's colours */
} Property;

/* The choices of a property that is 0 or 1, and of one that is a Direction. */
extern const char *const no_or_yes[2];
extern const char *const direction_names[DIRECTION_COUNT];

/* In the initialiser of a TileKind or a ThingKind. */
#define PROPERTIES(array) .properties = (array), .property_count = COUNT(array)

/* The code of a tile that appears only in play. */
enum { NO_CODE = -1 };

/* An entry of the palette. Entry 0 is empty space. Tables give the first four or five members in
 * order, and name the rest. */
typedef struct TileKind {
    const char *name;  /* in --dump; NULL for a tile that counts as empty */
    const char *label; /* for people, where `name` does not tell it from its kin */
    int code;          /* what the level's file writes for it */
    unsigned traits;
    Role role;
    int variant;
    Direction direction;
    Shape shape;

    /* How it looks. */
    const char *art; /* NULL draws nothing */
    unsigned style;
    int pace;             /* ticks a frame; 0 for a still picture */
    int graphic;          /* from 1: which of the room's own graphics is drawn instead of `art` */
    const char *deep_art; /* of a liquid: drawn instead of `art` below its surface */

    /* For the editor. */
    int mirror_code;            /* the code of its mirror image; 0 if that is itself */
    int most;                   /* in one room; 0 for any number */
    const Property *properties; /* packed into `param` */
    int property_count;
} TileKind;

static inline bool kind_is(const TileKind *kind, Role role, int variant)
{
    return kind->role == role && kind->variant == variant;
}

/* Whether it fills its cell for good: it is no slope, and never moves, opens or goes. */
static inline bool kind_is_wall(const TileKind *kind)
{
    enum { YIELDING = TRAITS_LOOSE | TRAIT_DIGGABLE | TRAIT_COLLECTIBLE | TRAIT_DESTROYABLE };
    return kind->traits & TRAIT_SOLID && !(kind->traits & YIELDING) && kind->shape == SHAPE_FULL &&
           kind->role != ROLE_DOOR && kind->role != ROLE_BOMB && kind->role != ROLE_EXIT &&
           kind->role != ROLE_CAGE;
}

/* One cell of a room. */
typedef struct Tile {
    uint16_t id; /* in the palette */
    uint16_t param;
} Tile;
