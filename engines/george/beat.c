/* Every other tick is a beat: George, then the scan, and on every other beat the feelers. */
#include "george/state.h"

#include <string.h>

static Outcome die(Run *run)
{
    State *state = run->state;
    state->lives--;
    george_pause(state, DYING, DYING_TICKS);
    george_emit(run, EVENT_DIE, george_cell(state));
    return state->lives > 0 ? PLAYING : LOST;
}

/* A boulder that falls while he pushes it is still drawn on its way sideways. */
static void follow_pushed_boulder(Motion *motion, const Grid *grid)
{
    for (Point step = {-1, 1}; step.x <= 1; step.x++) {
        Point cell = point_add(motion->pushed, step);
        if (point_equal(boulder_step_into(grid, cell), step)) {
            motion->pushed = cell;
            return;
        }
    }
}

/* One that reaches a cage turns it into a diamond, and is gone. */
static void move_feelers(Run *run)
{
    Cast *cast = &state_of(run)->cast;
    Cache *cache = run->cache;
    cache->motion.feelers_moved = true;
    for (Feeler *feeler = cast->feelers; feeler < cast->feelers + cast->feeler_count;) {
        if (!feeler_move(feeler, cache->grid)) {
            feeler++;
            continue;
        }
        feeler_fill_cage(feeler, cache->grid);
        Feeler *last = &cast->feelers[--cast->feeler_count];
        memmove(feeler, feeler + 1, (size_t)(last - feeler) * sizeof *feeler);
        *last = (Feeler){0};
    }
}

static bool touches_feeler(const State *state)
{
    for (int i = 0; i < state->cast.feeler_count; i++) {
        if (point_equal(feeler_cell(&state->cast.feelers[i]), george_cell(state)))
            return true;
    }
    return false;
}

static Outcome beat(Run *run, Buttons buttons, bool feelers_move)
{
    State *state = run->state;
    Cache *cache = run->cache;
    Point old_cell = george_cell(state);
    if (buttons & BUTTON_A && !state->digger.is_moving)
        buttons = state->digger.kept = 0;
    bool moved = digger_beat(&state->digger, cache->grid, GEORGE, buttons);
    if (moved && grid_fixed(cache->grid, george_cell(state))->role == ROLE_EXIT)
        return george_take_exit(run);

    bool killed = touches_feeler(state);
    if (moved ? digger_scan(cache->grid, old_cell) : boulder_scan(cache->grid)) {
        killed |= boulder_has_struck(cache->grid, GEORGE);
        if (cache->motion.pushing && cache->motion.stride > 0)
            follow_pushed_boulder(&cache->motion, cache->grid);
    }
    if (feelers_move) {
        move_feelers(run);
        killed |= touches_feeler(state);
    }
    return killed ? die(run) : PLAYING;
}

static void sit_out_pause(Run *run)
{
    State *state = run->state;
    if (--state->pause > 0)
        return;
    if (state->doing == DYING) {
        george_restart_map(run);
        state->digger.kept = 0;
    }
    state->doing = EXPLORING;
}

/* Whatever was gliding has come one tick nearer to its cell. */
static void animate(Run *run, Buttons buttons, int phase)
{
    Motion *motion = &cache_of(run)->motion;
    motion->stride -= motion->stride > 0;
    cache_of(run)->grid->now++;
    if (phase == 0)
        motion->feelers_moved = false;
    if (buttons & BUTTON_A || motion->look.x || motion->look.y)
        george_look(run, buttons);
}

Outcome george_tick(Run *run, Buttons buttons)
{
    State *state = run->state;
    if (run->stale)
        george_refresh(run);

    Buttons pressed = buttons & ~state->held;
    state->held = buttons;
    if (!(buttons & BUTTON_A))
        state->digger.kept |= pressed & DIRECTION_BUTTONS;
    int phase = state->clock;
    state->clock = (uint8_t)((phase + 1) % MOVE_TICKS);
    animate(run, buttons, phase);

    if (state->pause > 0) {
        sit_out_pause(run);
        return PLAYING;
    }
    if (pressed & BUTTON_S)
        return die(run);
    return phase % BEAT_TICKS == 0 ? beat(run, buttons, phase == 0) : PLAYING;
}
