/* The World is what a level says, in the same terms for every game. Play never changes it.
 * It stores what was written: defaults and repairs are the engine's. All of it lives in its arena,
 * and its lists can grow with ARENA_PUSH. */
#pragma once

#include "wuplay/diagnostics.h"
#include "wuplay/limits.h"
#include "wuplay/schema.h"
#include "wuplay/spectrum.h"

enum { MAX_PROPERTIES = 12, NO_ROOM = -1 };

/* Something that a level places by its coordinates rather than in its grid: a start or an enemy,
 * or a link between two places, such as a teleport. */
struct Thing {
    int kind;                   /* in the schema */
    Point at;                   /* from 0, in cells unless its kind says pixels */
    Point to;                   /* a link's other end */
    int values[MAX_PROPERTIES]; /* indexed by an enum of its properties */
    int sprite;   /* from 1: which of its room's sprites it wears instead of its art */
    Span written; /* its text in its room's source; empty for a new thing */
};

/* A way out of a room. The first four are the Directions; EXIT_NEXT follows a room's end. */
enum { EXIT_NEXT = DIRECTION_COUNT, EXIT_COUNT };

typedef struct Exit {
    const char *name; /* as written; NULL if there is none */
    int room;         /* or NO_ROOM */
    Span written;
} Exit;

enum { ROOM_SOURCES = 2 };

struct Room {
    const char *name; /* what --room takes */
    Point size;       /* in cells */
    Tile *tiles;      /* by rows */
    Thing *things;
    int thing_count;

    /* The rest is optional: the schema's `parts` say which a game has. */
    const char *title, *author, *info; /* the file's bytes, or NULL; `info` may have '\n' */
    Exit exits[EXIT_COUNT];
    Point place; /* its top-left cell on the world's map */
    int colour;  /* in the schema's colours */
    int music;   /* a song from 1; 0 leaves the choice to the player's program */
    const char *backdrop;
    Graphic *graphics;
    int graphic_count;
    Sprite *sprites;
    int sprite_count;
    const Rgb *colours;            /* instead of the schema's, and as many; or NULL */
    const SpectrumRules *spectrum; /* or NULL */
    Layer *layers;
    int layer_count;

    /* The files that it came from: its grid's first. Saving patches them, so comments survive. */
    Source sources[ROOM_SOURCES];
    Span written; /* its part of the first, where rooms share a file */
};

/* A cell anywhere in the world. */
typedef struct Place {
    int room;
    Point cell;
} Place;

/* Two places that belong together, for maps and the editor to join with a line. */
typedef struct Link {
    Place from, to;
} Link;

/* Start from `{.arena = arena}`. */
struct Links {
    Arena *arena;
    Link *items;
    int count;
};

typedef enum AssetKind { ASSET_ART, ASSET_SOUND, ASSET_MUSIC, ASSET_OTHER } AssetKind;

/* A file that a level brings along: it is used instead of built-in art or sound of that name. */
typedef struct Asset {
    AssetKind kind;
    const char *name;
    const char *saved_as; /* its path from the folder that a copy of the level is saved into */
    Point size;           /* what art is scaled to; 0,0 for the size of the art it replaces */
    Source source;
} Asset;

/* A level. */
struct World {
    Arena *arena;
    const Schema *schema;
    const char *title, *author; /* NULL where the level does not say */
    const TileKind *palette;
    int palette_size;
    Room *rooms;
    int room_count;
    int first_room;
    Asset *assets;
    int asset_count;
    bool rules_may_differ; /* it was made for other rules than ours, so no search disproves it */
    Source source;         /* where all the rooms share one file */
};

/* Building. */

World *world_new(Arena *arena, const Schema *schema, const TileKind *palette, int palette_size);
/* A copy whose Rooms may be changed. Their tiles, things and texts are still the original's. */
World *world_shallow_copy(Arena *arena, const World *world);
/* An empty room, named for its number if `name` is NULL. Earlier Room pointers go stale. */
Room *world_add_room(World *world, const char *name, Point size);
/* A thing with its properties at their initial values. */
Thing thing_new(const World *world, int kind);
Thing *room_add_thing(World *world, Room *room, int kind, Point at);
/* For a loader to call after each room, with the level's running total. False after reporting that
 * this has passed MAX_LEVEL_THINGS. */
bool expect_things_to_fit(int total, const Source *source, Diagnostics *diagnostics);

/* Asking. */

/* The room of that name in any letter case, or NO_ROOM. */
int world_find_room(const World *world, const char *name);
/* The first room that has the name of an earlier one, or NULL. */
const Room *world_repeated_room(const World *world);
/* The palette entry that a file's code stands for, or -1. */
int world_find_tile(const World *world, int code);
const Asset *world_find_asset(const World *world, AssetKind kind, const char *name);
/* The room that covers a cell of the world's map, or NO_ROOM. */
int world_room_at(const World *world, Point map_cell);
/* The next cell, through a side exit or across the map; its room is NO_ROOM at a closed edge. */
Place world_step(const World *world, Place from, Direction direction);

/* The room's first thing in that role, or NULL. */
const Thing *room_find_thing(const World *world, const Room *room, Role role);
/* The index of its first thing of that kind from `from` on, or else its count of things. */
int room_next_thing(const Room *room, int kind, int from);
int room_count_things(const Room *room, int kind);
int room_count_tiles(const World *world, const Room *room, Role role);
/* The cell that holds its `at`. */
Point thing_cell(const World *world, const Thing *thing);
/* The pixels that a thing covers where it starts. */
Box thing_box(const World *world, const Thing *thing);
/* The name of a thing's art in that room, or NULL if it has none. */
const char *thing_art(const World *world, const Room *room, const Thing *thing);
/* The room's own sprite that a thing wears, or else one that has the name of its art, or NULL. */
const Sprite *thing_sprite(const World *world, const Room *room, const Thing *thing);
/* The room's sprite of that name in any letter case, counted from 1, or 0. */
int room_find_sprite(const Room *room, const char *name);
/* Whether a thing of that kind may stand in the room. */
bool room_admits(const Room *room, const ThingKind *kind);
/* Whether two things say the same, wherever they were written. */
bool thing_equal(const Thing *a, const Thing *b);

/* Where these are written in a level of text. What is new gets its room's spot, or the level's. */
Spot spot_of_room(const World *world, const Room *room);
Spot spot_of_thing(const World *world, const Room *room, const Thing *thing);
Spot spot_of_exit(const World *world, const Room *room, int side);

/* A room named "Other/02" is borrowed from the level Other, because an exit leads there. Its
 * assets' names start with "Other/" too. Saving never writes or removes the files of either. */
bool is_borrowed(const char *room_or_asset_name);

/* What its sky's and its graphics' colours are counted in. */
static inline const Rgb *room_colours(const World *world, const Room *room)
{
    return room->colours ? room->colours : world->schema->colours;
}

static inline bool room_contains(const Room *room, Point cell)
{
    return (unsigned)cell.x < (unsigned)room->size.x && (unsigned)cell.y < (unsigned)room->size.y;
}

static inline int room_area(const Room *room)
{
    return room->size.x * room->size.y;
}

static inline int room_index(const Room *room, Point cell)
{
    return cell.y * room->size.x + cell.x;
}

static inline Point room_cell(const Room *room, int index)
{
    return (Point){index % room->size.x, index / room->size.x};
}

/* What is in the cell of that index. */
static inline const TileKind *room_kind(const World *world, const Room *room, int index)
{
    return &world->palette[room->tiles[index].id];
}

/* What is in a cell; outside the room, empty space. */
static inline const TileKind *room_kind_at(const World *world, const Room *room, Point cell)
{
    return &world->palette[room_contains(room, cell) ? room->tiles[room_index(room, cell)].id : 0];
}

static inline const ThingKind *thing_kind(const World *world, const Thing *thing)
{
    return &world->schema->thing_kinds[thing->kind];
}
