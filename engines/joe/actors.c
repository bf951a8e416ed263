/* The heroes and Igor, and what they find in a cell. */
#include "joe/state.h"
#include "rules/keys.h"

static void place_actor(Joe *joe, int who)
{
    const Actor *actor = &joe->state->actors[who];
    OccupantKind kind = who == IGOR ? OCCUPANT_CREATURE : OCCUPANT_HERO;
    grid_place(joe->grid, who, actor->present ? kind : OCCUPANT_NONE, cell_of(actor));
}

void joe_place_actors(Joe *joe)
{
    for (int who = 0; who < ACTORS; who++)
        place_actor(joe, who);
}

void joe_catch_up(Joe *joe)
{
    joe->grid->run->stale = false;
    grid_catch_up(joe->grid, 0);
    joe_place_actors(joe);
}

static bool can_enter(void *game, int who, Point cell)
{
    const Joe *joe = game;
    if (!grid_contains(joe->grid, cell))
        return false;
    if (grid_has(joe->grid, PLANE_FIRM, cell))
        return who != IGOR && keys_open(joe->state->keys, grid_fixed(joe->grid, cell));
    return who == IGOR || !grid_has(joe->grid, PLANE_HERO, cell) ||
           point_equal(cell, cell_of(&joe->state->actors[who]));
}

static bool rides(void *game, int who)
{
    const Joe *joe = game;
    return !joe->state->actors[who].jumper.jump;
}

static void kill_actor(void *game, int who)
{
    Joe *joe = game;
    State *state = joe->state;
    Point cell = cell_of(&state->actors[who]);
    if (who == IGOR) {
        state->actors[IGOR] = (Actor){0};
        place_actor(joe, IGOR);
        grid_emit(joe->grid, EVENT_EXPLODE, cell);
    } else if (goes_on(state)) {
        state->dying = DEATH_TICKS;
        state->victim = (uint8_t)who;
        grid_emit(joe->grid, EVENT_DIE, cell);
    }
}

static void touch_tile(Joe *joe, int who, Point cell)
{
    Grid *grid = joe->grid;
    const TileKind *kind = grid_fixed(grid, cell);
    if (kind->traits & TRAIT_DEADLY) {
        if (kind->traits & TRAIT_LIQUID)
            grid_emit(grid, EVENT_SPLASH, point_step(cell, UP));
        else
            grid_emit(grid, EVENT_EXPLODE, cell);
        kill_actor(joe, who);
    } else if (kind->role == ROLE_POISON || kind->role == ROLE_CURE) {
        joe->state->actors[who].poisoned = kind->role == ROLE_POISON;
        grid_set_fixed(grid, cell, 0);
        grid_emit(grid, kind->role == ROLE_POISON ? EVENT_HURT : EVENT_POWER_UP, cell);
    } else if (kind->role == ROLE_SWITCH) {
        joe_fire(joe, kind->variant, cell);
    } else {
        keys_touch(joe->state->keys, grid, cell);
    }
}

static void move_actor(void *game, int who, Point cell, Manner manner)
{
    Joe *joe = game;
    State *state = joe->state;
    Grid *grid = joe->grid;
    Actor *actor = &state->actors[who];
    actor->x = (int8_t)cell.x;
    actor->y = (int8_t)cell.y;
    place_actor(joe, who);
    if (manner == MANNER_PUSH)
        joe_set_going(joe, (Point){cell.x + actor->jumper.facing, cell.y}, WALK_TICKS,
                      actor->jumper.facing);
    if (manner == MANNER_TELEPORT)
        jumper_stop(&actor->jumper);

    if (who != IGOR && grid_at(grid, cell).fixed)
        touch_tile(joe, who, cell);
    if (grid_has(grid, PLANE_CREATURE, cell) && grid_has(grid, PLANE_HERO, cell))
        kill_actor(joe, box_contains(grid->occupants[JOE].cells, cell) ? JOE : JASPER);
    if (who == joe->finisher && point_equal(cell, joe->exit) && !state->dying) {
        state->won = true;
        grid_emit(grid, EVENT_WIN, cell);
    }
    const Teleport *end = teleport_at(&joe->teleports, cell);
    if (end && who != IGOR && manner != MANNER_TELEPORT && goes_on(state) &&
        can_enter(joe, who, end->far_end))
        teleport_send(end, grid, who);
}

const OccupantTable joe_occupants = {can_enter, move_actor, kill_actor, rides, joe_meet_tile};

static void press_button(Joe *joe, int who)
{
    Actor *hero = &joe->state->actors[who];
    Point ahead = {hero->x + hero->jumper.facing, hero->y};
    const TileKind *kind = grid_fixed(joe->grid, ahead);
    if (kind->role != ROLE_SWITCH || joe->button_sides[kind->variant - 1] != -hero->jumper.facing)
        return;
    hero->jumper.busy = WALK_TICKS;
    joe->grid->occupants[who].glide = (Glide){joe->grid->now, .ticks = WALK_TICKS, MANNER_PUSH};
    joe_fire(joe, kind->variant, ahead);
}

void joe_tick_hero(Joe *joe, int who)
{
    Actor *hero = &joe->state->actors[who];
    if (!jumper_tick(&hero->jumper, joe->grid, who) || who != joe->state->active)
        return;
    Action action = taps_take(&joe->state->taps);
    action.direction *= hero->poisoned ? -1 : 1;
    if (!jumper_act(&hero->jumper, joe->grid, who, action))
        press_button(joe, who);
}

void joe_tick_igor(Joe *joe)
{
    Jumper *igor = &joe->state->actors[IGOR].jumper;
    if (igor->busy > 0 && --igor->busy > 0)
        return;
    Point below = point_step(cell_of(&joe->state->actors[IGOR]), DOWN);
    Point ahead = {below.x + igor->facing, below.y - 1};
    bool falls = can_enter(joe, IGOR, below);
    igor->busy = falls ? STEP_TICKS : IGOR_TICKS;
    if (falls)
        grid_move(joe->grid, IGOR, below, STEP_TICKS, MANNER_FALL);
    else if (can_enter(joe, IGOR, ahead) && !can_enter(joe, IGOR, point_step(ahead, DOWN)))
        grid_move(joe->grid, IGOR, ahead, IGOR_TICKS, MANNER_WALK);
    else
        igor->facing = (int8_t)-igor->facing;
}

static bool is_still(const Joe *joe, int who)
{
    const Actor *hero = &joe->state->actors[who];
    return !hero->present || jumper_is_at_rest(&hero->jumper, joe->grid, who);
}

bool joe_is_settled(const Joe *joe)
{
    const State *state = joe->state;
    return !state->dying && !state->moving_pieces && !taps_are_waiting(&state->taps) &&
           is_still(joe, JOE) && is_still(joe, JASPER) && joe_loose_is_still(joe);
}
