/* Every other tick is a beat: George, then the scan, and on every other beat the feelers. */
#include "george/state.h"

#include <string.h>

enum { DIRECTION_BUTTONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN };

const Buttons george_button_for[DIRECTION_COUNT] = {
    [UP] = BUTTON_UP,
    [RIGHT] = BUTTON_RIGHT,
    [DOWN] = BUTTON_DOWN,
    [LEFT] = BUTTON_LEFT,
};

void george_pause(State *state, Doing doing, int ticks)
{
    state->doing = (uint8_t)doing;
    state->pause = (uint8_t)(ticks + wrap(-(state->clock + ticks), MOVE_TICKS));
    state->kept = 0;
}

static Outcome die(Run *run)
{
    State *state = run->state;
    state->lives--;
    george_pause(state, DYING, DYING_TICKS);
    george_emit(run, EVENT_DIE, george_cell(state));
    return state->lives > 0 ? PLAYING : LOST;
}

bool george_can_go(const Run *run, Direction way)
{
    const Cache *cache = run->cache;
    Point next = point_step(george_cell(run->state), way);
    const TileKind *kind = cave_kind(&cache->cave, next);
    if (kind->role == ROLE_EXIT)
        return george_exit_is_open(run);
    return !kind->name || kind->traits & (TRAIT_DIGGABLE | TRAIT_COLLECTIBLE) ||
           boulder_can_push(&cache->cave, next, way);
}

/* The first possible one of the directions that he wants. */
static bool choose_way(const Run *run, Buttons wanted, Direction *way)
{
    static const Direction preference[] = {UP, DOWN, LEFT, RIGHT};
    for (int i = 0; wanted && i < COUNT(preference); i++) {
        *way = preference[i];
        if (wanted & george_button_for[*way] && george_can_go(run, *way))
            return true;
    }
    return false;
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

/* He takes the next cell, and still fills the one that he is leaving. */
static void go(Run *run, Direction way)
{
    State *state = run->state;
    Cache *cache = run->cache;
    Motion *motion = &cache->motion;
    Point next = point_step(george_cell(state), way);
    const TileKind *kind = cave_kind(&cache->cave, next);

    motion->stride = MOVE_TICKS;
    motion->way = way;
    motion->pushing = kind->traits & TRAIT_PUSHABLE;
    if (motion->pushing) {
        motion->pushed = point_step(next, way);
        boulder_push(&cache->cave, next, way);
        george_emit(run, EVENT_PUSH, next);
    } else if (kind->traits & TRAIT_COLLECTIBLE) {
        collect(run, kind, next);
    } else {
        george_emit(run, kind->traits & TRAIT_DIGGABLE ? EVENT_DIG : EVENT_STEP, next);
    }
    if (kind->name && kind->role != ROLE_EXIT)
        cave_set(&cache->cave, next, 0);
    cave_occupy(&cache->cave, next);
    state->cast.x = (uint8_t)next.x;
    state->cast.y = (uint8_t)next.y;
    state->doing = MOVING;
}

/* Returns whether he has begun a move. */
static bool move_george(Run *run, Buttons buttons)
{
    State *state = run->state;
    if (state->doing == MOVING) {
        state->doing = STANDING;
        return false;
    }
    Buttons wanted = buttons & BUTTON_A ? 0 : (buttons | state->kept) & DIRECTION_BUTTONS;
    state->kept = 0;
    Direction way = UP;
    if (!choose_way(run, wanted, &way))
        return false;
    go(run, way);
    return true;
}

/* A boulder that falls while he pushes it is still drawn on its way sideways. */
static void follow_pushed_boulder(Motion *motion)
{
    for (Point step = {-1, 1}; step.x <= 1; step.x++) {
        Point cell = point_add(motion->pushed, step);
        if (point_equal(boulder_step_into(&motion->falls, cell), step)) {
            motion->pushed = cell;
            return;
        }
    }
}

/* Returns whether something has come down on his head. */
static bool scan(Run *run)
{
    Cache *cache = run->cache;
    Falls *falls = &cache->motion.falls;
    boulder_scan(&cache->cave, falls);
    if (!falls->rows)
        return false;
    if (falls->has_landing)
        george_emit(run, EVENT_THUD, falls->landing);
    if (cache->motion.pushing && cache->motion.stride > 0)
        follow_pushed_boulder(&cache->motion);
    return boulder_step_into(falls, point_step(george_cell(run->state), UP)).y > 0;
}

/* One that reaches a cage turns it into a diamond, and is gone. */
static void move_feelers(Run *run)
{
    Cast *cast = &state_of(run)->cast;
    Cache *cache = run->cache;
    cache->motion.feelers_moved = true;
    for (Feeler *feeler = cast->feelers; feeler < cast->feelers + cast->feeler_count;) {
        if (!feeler_move(feeler, &cache->cave)) {
            feeler++;
            continue;
        }
        cave_set(&cache->cave, feeler_cell(feeler), cache->diamond_id);
        george_emit(run, EVENT_CATCH, feeler_cell(feeler));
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
    bool moved = move_george(run, buttons);
    if (moved && cave_kind(&cache->cave, george_cell(state))->role == ROLE_EXIT)
        return george_take_exit(run);

    bool killed = touches_feeler(state);
    killed |= scan(run);
    /* Nothing but the next scan can tell whether he lets go now or on his second beat. */
    if (moved)
        cave_vacate(&cache->cave, old_cell);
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
        state->kept = 0;
    }
    state->doing = STANDING;
}

/* Whatever was gliding has come one tick nearer to its cell. */
static void animate(Run *run, Buttons buttons, int phase)
{
    Motion *motion = &cache_of(run)->motion;
    motion->stride -= motion->stride > 0;
    if (phase % BEAT_TICKS == 0)
        motion->falls.rows = 0;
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
        state->kept |= pressed & DIRECTION_BUTTONS;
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
