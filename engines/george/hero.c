/* Where George can go, and what he finds there. */
#include "george/state.h"

void george_pause(State *state, Doing doing, int ticks)
{
    state->doing = (uint8_t)doing;
    state->pause = (uint8_t)(ticks + wrap(-(state->clock + ticks), MOVE_TICKS));
    state->digger = (Digger){0};
}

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
    Motion *motion = &cache_of(run)->motion;
    motion->stride = MOVE_TICKS;
    motion->way =
        cell.x == cast->x ? (cell.y < cast->y ? UP : DOWN) : (cell.x < cast->x ? LEFT : RIGHT);
    motion->pushing = manner == MANNER_PUSH;
    motion->pushed = point_step(cell, motion->way);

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
