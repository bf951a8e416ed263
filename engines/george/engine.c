/* The order of a tick. Every other one is a beat: George, then the scan, and on every other beat
 * the feelers. */
#include "george/engine.h"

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
        if (grid_manner_of(cache->grid, GEORGE) == MANNER_PUSH)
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
    cache_of(run)->grid->now++;
    if (phase == 0)
        motion->feelers_moved = false;
    if (buttons & BUTTON_A || motion->look.x || motion->look.y)
        george_look(run, buttons);
}

static Outcome tick(Run *run, Buttons buttons)
{
    State *state = run->state;
    if (run->stale)
        george_catch_up(run);

    Buttons pressed = buttons & ~state->held;
    state->held = buttons;
    if (!(buttons & BUTTON_A))
        state->digger.kept |= pressed & BUTTONS_DIRECTIONS;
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

static void status(Run *run, Status *status)
{
    const State *state = run->state;
    status->room = state->room;
    status->at = george_cell(state);
    status->hero = box_of_cell(status->at, CELL);
    status->lives = state->lives;
    status->at_rest = george_is_ready(state) && !state->digger.kept;
    status->counters[0] = (Counter){"diamonds", state->cast.diamonds};
}

static int diamonds_in(const World *world, const Room *room)
{
    return room_count_tiles(world, room, ROLE_ITEM) + room_count_tiles(world, room, ROLE_CAGE);
}

static void survey(Run *run, RoomSurvey *rooms)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    for (int i = 0; i < run->world->room_count; i++) {
        if (!(cache->playable & room_bit(i)))
            continue;
        RoomSurvey *room = &rooms[i];
        room->is_hub = cache->has_main_level && i == MAIN_LEVEL;
        room->has_goal = !room->is_hub;
        room->is_cleared = cache->has_main_level ? state->cleared & room_bit(i) : i < state->room;
        room->was_visited = room->is_cleared || room->is_hub;
        room->items = diamonds_in(run->world, &run->world->rooms[i]);
        room->items_left = room->is_cleared ? 0 : room->items;
    }
    if (cache->has_main_level && !state->one_map)
        rooms[MAIN_LEVEL].items_left = state->main_cast.diamonds;
    rooms[state->room].items_left = state->cast.diamonds;
}

static const Control controls[] = {
    {BUTTONS_DIRECTIONS, "move, dig and push"},
    {BUTTON_A, "hold to look over the map"},
    {BUTTON_S, "give up a life"},
    {0},
};

const Engine george_engine = {
    .picture_size = {PICTURE_WIDTH, PICTURE_HEIGHT},
    .controls = controls,
    .can_wait = true,
    .rooms_are_puzzles = true,
    .tactics = &george_tactics,
    .prepare = george_prepare,
    .start = george_start,
    .tick = tick,
    .status = status,
    .progress = george_progress,
    .survey = survey,
    .view = george_view,
};
