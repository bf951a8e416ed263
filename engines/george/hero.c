/* Where George can go, and what he finds there. */
#include "george/state.h"

static bool can_enter(void *game, int who, Point cell)
{
    (void)who;
    const Run *run = game;
    const TileKind *kind = grid_front(cache_of(run)->grid, cell);
    if (kind->role == ROLE_EXIT)
        return george_exit_is_open(run);
    return !kind->name || kind->traits & TRAIT_COLLECTIBLE;
}

static void collect(Run *run, const TileKind *kind, Point cell)
{
    State *state = run->state;
    if (kind->role == ROLE_LIFE) {
        state->lives = (uint8_t)min_int(state->lives + 1, MOST_LIVES);
        george_emit(run, EVENT_POWER_UP, cell);
        return;
    }
    george_emit(run, EVENT_COLLECT, cell);
    if (--state->cast.diamonds == 0 && !george_on_main_level(run))
        george_emit(run, EVENT_UNLOCK, cell);
}

static void move(void *game, int who, Point cell, Manner manner)
{
    Run *run = game;
    Cast *cast = &state_of(run)->cast;
    Grid *grid = cache_of(run)->grid;
    if (manner == MANNER_PUSH)
        cache_of(run)->motion.pushed = point_add(cell, point_sub(cell, george_cell(run->state)));

    const TileKind *kind = grid_front(grid, cell);
    if (kind->traits & TRAIT_COLLECTIBLE) {
        collect(run, kind, cell);
        grid_clear_front(grid, cell);
    }
    cast->x = (uint8_t)cell.x;
    cast->y = (uint8_t)cell.y;
    grid_place(grid, who, OCCUPANT_HERO, cell);
}

const OccupantTable george_occupants = {can_enter, move};
