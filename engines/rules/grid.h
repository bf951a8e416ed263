/* The room that is being played, as it stands now, with a wall all around it. A cell has a fixed
 * tile, and may have a loose thing in front of that. Occupants take cells too.
 *
 * The Grid is a cache in the run's arena, and writes through to a block of the engine's state.
 * grid_set changes a cell and keeps every index true: the planes, the restless rows, the terrain
 * and the wiring. Every other change is made of that, but for one shortcut in grid_drop_row. */
#pragma once

#include "rules/layout.h"
#include "rules/occupant.h"
#include "rules/terrain.h"
#include "wuplay/engine.h"

/* A tile whose id is not below GRID_KINDS, or which has no name, leaves its cell empty. */
enum { GRID_SIDE = 64, GRID_KINDS = 256 };

typedef struct Content {
    uint8_t fixed, loose; /* in the palette; 0 for none */
    uint8_t impetus;      /* a rule's own note of how the loose thing is moving */
} Content;

/* How much the state must remember of a cell. The last two are also its size in bytes. */
typedef enum Keeping {
    KEEP_LOSSES,    /* destroyable and wired tiles only go and come back, so a bit for each does */
    KEEP_TILES = 2, /* the fixed tile and the loose one */
    KEEP_IMPETUS,   /* those, and how the loose one is moving */
} Keeping;

/* Some of a row's cells: bit x stands for column x. */
typedef uint64_t RowBits;

/* What is indexed, so that a rule can ask about a whole row at once. */
typedef enum Plane {
    PLANE_LOOSE,
    PLANE_HERO = OCCUPANT_HERO,
    PLANE_CREATURE = OCCUPANT_CREATURE,
    PLANE_PLATFORM = OCCUPANT_PLATFORM,
    PLANE_FIXED,  /* it has a fixed tile */
    PLANE_FIRM,   /* it has something loose, solid or a floor, or lies outside */
    PLANE_OPAQUE, /* it has something loose or solid */
    PLANE_FALLS,
    PLANE_ROUND_LEFT,
    PLANE_ROUND_RIGHT,
    PLANE_CONVEYS,
    PLANE_COUNT,
} Plane;

typedef struct Grid {
    /* Its engine sets these before it first enters a room. */
    const OccupantTable *table;
    void *game;
    Terrain *terrain;      /* or NULL */
    unsigned walled_sides; /* of the terrain */

    Run *run;
    const TileKind *palette;
    int tile_size;
    Keeping keeping;
    int layer_size;  /* the largest room's area, in whole words */
    int most_losses; /* with KEEP_LOSSES: in any one room */
    uint8_t *memory; /* in the state */

    const Room *room;
    Point size;
    int reciprocal; /* of the width, which spares a division for each cell that is restored */
    uint8_t *fixed, *loose, *impetus; /* by rows, and one after the other as in the memory */
    uint8_t *losses; /* with KEEP_LOSSES: a copy of the memory, a bit for each tile that is gone */
    uint16_t *loss_of_cell, *cell_of_loss;
    Occupant *occupants;
    int occupant_count;

    uint16_t planes_of[GRID_KINDS];
    RowBits rows[GRID_SIDE + 1][PLANE_COUNT]; /* the one below the last is the wall */
    RowBits opaque_columns[GRID_SIDE];        /* that plane again, with a bit for each row */
    uint8_t *crowding[OCCUPANT_PLATFORM + 1]; /* how many of each kind take each cell */
    RowBits restless;   /* bit y: that row, or the one below, has changed since a rule cleared it */
    bool wires_changed; /* until the circuit has joined them again */
    uint64_t now;       /* the engine adds 1 as each tick begins */
    Glide *glides;      /* of the loose things, by rows */
} Grid;

/* For any of the world's rooms. The palette is the world's, or a copy with other traits. */
Grid *grid_new(Run *run, const TileKind *palette, Keeping keeping, int most_occupants);
size_t grid_memory_size(const Grid *grid);
/* Lays a room out as the level has it, with nobody in it. */
void grid_enter(Grid *grid, int room);
/* Follows a state that was replaced from outside. Within a room it costs what differs. The engine
 * must then place its occupants again. */
void grid_catch_up(Grid *grid, int room);

void grid_set(Grid *grid, Point cell, Content content);
/* Moves the loose thing in a cell. It must have room. */
void grid_move_loose(Grid *grid, Point cell, Point by, int ticks, Manner manner);
/* grid_move_loose for some of a row's things at once, as they fall one row down and `sideways`. */
void grid_drop_row(Grid *grid, int y, RowBits columns, int sideways, int ticks);
/* Removes what is destroyable in a cell, and returns whether there was any. */
bool grid_destroy(Grid *grid, Point cell);

/* The first cell that is opaque or outside, going from `cell` itself, which must be inside. */
Point grid_sight(const Grid *grid, Point cell, Direction way);

/* These four are in occupant.c. */

/* Puts an occupant in a cell, which it fills. OCCUPANT_NONE takes it off the grid. */
void grid_place(Grid *grid, int who, OccupantKind kind, Point cell);
/* The same for a body, which takes every cell that its box touches. */
void grid_place_body(Grid *grid, int who, OccupantKind kind, Box box);
/* Marks one more cell as taken by that kind (1), or undoes that (-1). */
void grid_hold(Grid *grid, Point cell, OccupantKind kind, int change);
/* The last hero or creature that is in a cell, or NOBODY. */
int grid_occupant_at(const Grid *grid, Point cell);

/* Has its engine move an occupant. */
void grid_move(Grid *grid, int who, Point cell, int ticks, Manner manner);
/* A step that begins now. `earlier` is the same thing's last. */
Glide grid_glide(const Grid *grid, const Glide *earlier, Point by, int ticks, Manner manner);
/* How many pixels from its cell something is to be drawn. */
Point grid_glide_offset(const Grid *grid, const Glide *glide);
/* After view_room: shows the fixed tiles that have changed. */
void grid_view(const Grid *grid, View *view);

static inline void grid_lay_out(Grid *grid, Layout *layout)
{
    grid->memory = layout_take(layout, grid_memory_size(grid));
}

static inline RowBits column_bit(int x)
{
    return (RowBits)1 << x;
}

/* The leftmost of some cells, and the rightmost. They serve for any other set of bits too. */
static inline int first_bit(RowBits bits)
{
    return __builtin_ctzll(bits);
}

static inline int last_bit(RowBits bits)
{
    return GRID_SIDE - 1 - __builtin_clzll(bits);
}

/* What changes in a row may set that row moving, or the one above. */
static inline void grid_disturb(Grid *grid, int y)
{
    grid->restless |= column_bit(y) | column_bit(y) >> 1;
}

static inline bool grid_contains(const Grid *grid, Point cell)
{
    return (unsigned)cell.x < (unsigned)grid->size.x && (unsigned)cell.y < (unsigned)grid->size.y;
}

static inline int grid_index(const Grid *grid, Point cell)
{
    return cell.y * grid->size.x + cell.x;
}

/* These ask about any cell. Outside the room it holds nothing, but is solid. */

static inline Content grid_at(const Grid *grid, Point cell)
{
    if (!grid_contains(grid, cell))
        return (Content){0};
    int index = grid_index(grid, cell);
    return (Content){grid->fixed[index], grid->loose[index], grid->impetus[index]};
}

static inline const TileKind *grid_fixed(const Grid *grid, Point cell)
{
    return &grid->palette[grid_at(grid, cell).fixed];
}

static inline const TileKind *grid_loose(const Grid *grid, Point cell)
{
    return &grid->palette[grid_at(grid, cell).loose];
}

/* The loose thing, or else the fixed tile. */
static inline const TileKind *grid_front(const Grid *grid, Point cell)
{
    static const TileKind unseen_wall = {"wall", .traits = TRAIT_SOLID};
    if (!grid_contains(grid, cell))
        return &unseen_wall;
    Content content = grid_at(grid, cell);
    return &grid->palette[content.loose ? content.loose : content.fixed];
}

static inline unsigned grid_traits(const Grid *grid, Point cell)
{
    return grid_front(grid, cell)->traits;
}

static inline bool grid_has(const Grid *grid, Plane plane, Point cell)
{
    return grid_contains(grid, cell) && grid->rows[cell.y][plane] & column_bit(cell.x);
}

/* The cells of a row that occupants take. */
static inline RowBits grid_taken(const Grid *grid, int y)
{
    const RowBits *row = grid->rows[y];
    return row[PLANE_HERO] | row[PLANE_CREATURE] | row[PLANE_PLATFORM];
}

/* The cells that a loose thing could fall into. */
static inline RowBits grid_vacancies(const Grid *grid, int y)
{
    return ~(grid->rows[y][PLANE_FIRM] | grid_taken(grid, y));
}

static inline bool grid_is_vacant(const Grid *grid, Point cell)
{
    return grid_contains(grid, cell) && grid_vacancies(grid, cell.y) & column_bit(cell.x);
}

static inline void grid_set_fixed(Grid *grid, Point cell, int id)
{
    Content content = grid_at(grid, cell);
    content.fixed = (uint8_t)id;
    grid_set(grid, cell, content);
}

static inline void grid_set_loose(Grid *grid, Point cell, int id, int impetus)
{
    grid_set(grid, cell, (Content){grid_at(grid, cell).fixed, (uint8_t)id, (uint8_t)impetus});
}

static inline void grid_set_impetus(Grid *grid, Point cell, int impetus)
{
    grid_set_loose(grid, cell, grid_at(grid, cell).loose, impetus);
}

/* Removes what grid_front gives. */
static inline void grid_clear_front(Grid *grid, Point cell)
{
    Content content = grid_at(grid, cell);
    grid_set(grid, cell, (Content){content.loose ? content.fixed : 0});
}

/* Adds an occupant that takes no cells, for an engine whose only rule here is the circuit. Such an
 * engine lists them all afresh, after setting `occupant_count` to 0. */
static inline void grid_add_box(Grid *grid, OccupantKind kind, Box box)
{
    Occupant *occupant = &grid->occupants[grid->occupant_count++];
    occupant->kind = kind;
    occupant->box = box;
}

static inline bool grid_can_enter(const Grid *grid, int who, Point cell)
{
    return grid->table->can_enter(grid->game, who, cell);
}

/* Ticks since a step began, from 1; 0 once it is over. */
static inline int grid_glide_age(const Grid *grid, const Glide *glide)
{
    uint64_t age = grid->now - glide->started + 1;
    return age <= glide->ticks ? (int)age : 0;
}

/* How an occupant is coming into its cell; MANNER_CARRIED once it is there. */
static inline Manner grid_manner_of(const Grid *grid, int who)
{
    const Glide *glide = &grid->occupants[who].glide;
    return grid_glide_age(grid, glide) > 0 ? (Manner)glide->manner : MANNER_CARRIED;
}

/* The step that brought the loose thing into a cell, if that was on this tick; or else NULL. */
static inline const Glide *grid_fresh_glide(const Grid *grid, Point cell)
{
    const Glide *glide = &grid->glides[grid_index(grid, cell)];
    return glide->started == grid->now ? glide : NULL;
}

static inline void grid_emit(const Grid *grid, EventKind kind, Point cell)
{
    run_emit(grid->run, kind, cell_centre(cell, grid->tile_size));
}
