/* What one game's levels are made of, as data. With the palette, it is all that the renderer, the
 * checks and the editor know of a game. The format owns it, and it outlives the World. */
#pragma once

#include "wuplay/guide.h"
#include "wuplay/scenery.h"
#include "wuplay/tile.h"

typedef struct Thing Thing;
typedef struct Room Room;
typedef struct World World;
typedef struct Links Links;
typedef struct View View;

/* Which two of a thing's properties are the columns, or rows, between which it goes to and fro.
 * They count from 1. */
typedef struct PatrolEnds {
    int from, to;
    bool is_upright;
} PatrolEnds;

/* The rooms in which a kind of thing may stand: with SpectrumRules, without, or both. */
typedef enum Habitat { HABITAT_ANY, HABITAT_PLAIN, HABITAT_SPECTRUM } Habitat;

/* What all things of one sort have in common. Any of its functions may be NULL. */
typedef struct ThingKind {
    const char *name;
    Role role;
    int variant;

    Point size;     /* in pixels; 0,0 is one cell */
    bool in_pixels; /* `at` is its centre, not its top-left cell */
    bool is_link;   /* it has another end, `to` */

    const char *art;
    const char *(*art_of)(const Thing *thing); /* instead of `art`, where a property picks it */
    unsigned (*style_of)(const Thing *thing);  /* turns its art */
    Rgb (*tint_of)(const Thing *thing);        /* multiplies its art */
    /* With "enemy-", a level's asset "enemy-3" is the art of those whose first property is 3. */
    const char *asset_prefix;
    bool wears_sprites; /* it may wear one of its room's own */
    /* Adds it to a still picture, where its art or its sprite in its box would not do. */
    void (*show)(View *view, const Thing *thing);

    Habitat habitat;
    int least, most; /* in one room; a `most` of 0 is MAX_THINGS */
    const Property *properties;
    int property_count;
    const PatrolEnds *patrol;               /* or NULL */
    Point (*travel_of)(const Thing *thing); /* in cells, when it is set going */
    /* Turns its properties round when its room is flipped; `at` and `to` are already moved. */
    void (*mirror)(Thing *thing, const Room *room);
} ThingKind;

/* The optional members of a Room. */
typedef enum RoomPart {
    PART_NAME = 1 << 0, /* rooms have names of their own; otherwise they count from 1 */
    PART_TITLE = 1 << 1,
    PART_CREDITS = 1 << 2, /* author and info */
    PART_SIDE_EXITS = 1 << 3,
    PART_NEXT_EXIT = 1 << 4,
    PART_PLACE = 1 << 5,
    PART_COLOUR = 1 << 6,
    PART_MUSIC = 1 << 7,
    PART_GRAPHICS = 1 << 8,
    PART_LAYERS = 1 << 9,
    PART_SPRITES = 1 << 10,
} RoomPart;

/* A limit on several kinds of tile together, in one room. */
typedef struct Quota {
    unsigned roles; /* bit 1 << Role */
    int most;
    const char *what; /* "enemies" */
} Quota;

/* A row of a game's table of what acts on what. */
typedef struct Interaction {
    const char *rule, *acts_on;
} Interaction;

/* How a level defines tiles of its own. They follow the game's in its palette. */
typedef struct OwnTiles {
    int first, most; /* the palette entry of the first, and how many there may be */
    /* What one may be, by the words of the level's file. */
    struct TraitWord {
        const char *word; /* NULL ends the list */
        unsigned traits;
    } const *words;
    /* Makes palette entry `id`, keeping `name`. Gives why that name will not do, or NULL. */
    const char *(*define)(TileKind *kind, int id, const char *name, unsigned traits);
} OwnTiles;

/* The art of a room's plain walls, in place of that of their kinds. */
typedef struct Material {
    const char *block;              /* frames as with STYLE_JOINS */
    const char *inner;              /* blocks with solids all round take its frames at random */
    const char *shapes;             /* a frame for each Shape from SHAPE_SLOPE on */
    const char *ledge;              /* a floor that is not solid */
    const char *on_floor, *on_roof; /* decoration, of several frames */
} Material;

typedef struct Schema {
    const char *game; /* its folder under assets/ and levels/ */
    int tile_size;    /* in pixels */
    int art_zoom;     /* each pixel of its built-in art is drawn this many wide */
    const GuideText *guide;
    const ThingKind *thing_kinds;
    int thing_kind_count;
    const Rgb *colours; /* of the sky, and of graphics */
    const Rgb *tints;   /* for each colour, what STYLE_TINTED multiplies by; or NULL */
    int colour_count;
    /* What a tile is made of in a room of that colour, or NULL. May be NULL. */
    const Material *(*material_of)(const TileKind *kind, int colour);

    /* What its rooms have, and their limits. */
    unsigned parts;
    int max_rooms;
    Point min_size, max_size, size_step; /* in cells; places are multiples of the step too */
    Quota quota;
    const char *name_format; /* with PART_NAME: printf's pattern for a new room's name */
    Point map_size;          /* with PART_PLACE, in cells */
    int max_music;           /* with PART_MUSIC */

    /* Adds the links that follow from numbering, such as a switch's to its piece. May be NULL. */
    void (*list_links)(const World *world, Links *links);
    /* With PART_SIDE_EXITS: gives each room a bit 1 << Direction for each side by which the hero
     * might ever leave it. Where this is NULL, any side that is not all wall counts. */
    void (*find_open_sides)(const World *world, uint8_t *sides);

    /* For the editor. Each may be NULL. */
    const char *(*group_of)(const TileKind *kind); /* its heading in a large palette */
    const Interaction *interactions;               /* ends with an empty one */
    const OwnTiles *own_tiles;
} Schema;
