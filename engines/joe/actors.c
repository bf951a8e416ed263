/* The heroes and Igor. */
#include "joe/rules.h"

/* The jump to the right, a cell at a time. A step that is blocked ends the jump. */
static const struct {
    Point by;
    bool needs_room_below;
} jump_steps[] = {
    {{0, -1}},      {{1, 0}}, {{0, -1}}, {{1, 0}}, {{1, 0}},
    {{1, 0}, true}, {{0, 1}}, {{1, 0}},  {{0, 1}},
};

static bool has_key_for(const Joe *joe, Point cell)
{
    const TileKind *kind = tile_kind(joe, cell);
    return kind->role == ROLE_DOOR && joe->state->key_counts[kind->variant] > 0;
}

bool joe_can_enter(const Joe *joe, Who who, Point cell)
{
    if (traits_at(joe, cell) & TRAIT_SOLID)
        return who != IGOR && has_key_for(joe, cell);
    return who == IGOR || !is_at(joe, who == JOE ? JASPER : JOE, cell);
}

void joe_kill(const Joe *joe, Who who)
{
    JoeState *state = joe->state;
    Point cell = cell_of(&state->actors[who]);
    if (who == IGOR) {
        state->actors[IGOR] = (Actor){0};
        wake(joe, cell);
        emit(joe, EVENT_EXPLODE, cell);
    } else if (goes_on(state)) {
        state->dying = DEATH_TICKS;
        state->victim = (uint8_t)who;
        emit(joe, EVENT_DIE, cell);
    }
}

static void use_up(const Joe *joe, Point cell, EventKind event)
{
    joe->state->tiles[cell.y][cell.x] = 0;
    emit(joe, event, cell);
}

static void touch_tile(const Joe *joe, Who who, Point cell)
{
    const TileKind *kind = tile_kind(joe, cell);
    if (kind->traits & TRAIT_DEADLY) {
        if (kind->traits & TRAIT_LIQUID)
            emit(joe, EVENT_SPLASH, above(cell));
        else
            emit(joe, EVENT_EXPLODE, cell);
        joe_kill(joe, who);
    } else if (kind->role == ROLE_KEY) {
        joe->state->key_counts[kind->variant]++;
        use_up(joe, cell, EVENT_COLLECT);
    } else if (kind->role == ROLE_DOOR) {
        joe->state->key_counts[kind->variant]--;
        use_up(joe, cell, EVENT_UNLOCK);
    } else if (kind->role == ROLE_POISON || kind->role == ROLE_CURE) {
        joe->state->actors[who].poisoned = kind->role == ROLE_POISON;
        use_up(joe, cell, kind->role == ROLE_POISON ? EVENT_HURT : EVENT_POWER_UP);
    } else if (kind->role == ROLE_SWITCH) {
        joe_fire(joe, kind->variant, cell);
    }
}

/* Returns whether the game goes on. */
static bool arrive(const Joe *joe, Who who, Point cell)
{
    JoeState *state = joe->state;
    Actor *actor = &state->actors[who];
    if (actor->y > 0 && state->loose[actor->y - 1][actor->x].id)
        wake(joe, cell_of(actor));
    actor->x = (int8_t)cell.x;
    actor->y = (int8_t)cell.y;

    if (who != IGOR && state->tiles[cell.y][cell.x])
        touch_tile(joe, who, cell);
    if (is_at(joe, IGOR, cell) && hero_at(joe, cell) != NOBODY)
        joe_kill(joe, hero_at(joe, cell));
    if (who == joe->cache->finisher && point_equal(cell, joe->cache->exit) && !state->dying) {
        state->won = true;
        emit(joe, EVENT_WIN, cell);
    }
    return goes_on(state);
}

void joe_enter(const Joe *joe, Who who, Point cell, int ticks, Pose pose)
{
    Actor *actor = &joe->state->actors[who];
    joe->cache->actor_glides[who] = glide_of(joe, point_sub(cell, cell_of(actor)), ticks, pose);
    Point far_end;
    if (!arrive(joe, who, cell) || who == IGOR ||
        !teleport_from(&joe->cache->teleports, cell, &far_end) || !joe_can_enter(joe, who, far_end))
        return;

    emit(joe, EVENT_TELEPORT, cell);
    emit(joe, EVENT_TELEPORT, far_end);
    joe->cache->actor_glides[who] = (Glide){0};
    actor->jump = 0;
    actor->momentum = AT_REST;
    arrive(joe, who, far_end);
}

/* A move of his own, which keeps him busy. */
static bool try_move(const Joe *joe, Who who, Point by, int ticks, Pose pose)
{
    Actor *actor = &joe->state->actors[who];
    Point cell = point_add(cell_of(actor), by);
    if (!joe_can_enter(joe, who, cell))
        return false;
    actor->busy = (uint8_t)ticks;
    if (who != IGOR)
        actor->momentum = pose == POSE_JUMP || pose == POSE_FALL ? BY_AIR : ON_FOOT;
    joe_enter(joe, who, cell, ticks, pose);
    return true;
}

static bool try_jump_step(const Joe *joe, Who who)
{
    Actor *hero = &joe->state->actors[who];
    int step = hero->jump - 1;
    Point by = {jump_steps[step].by.x * hero->facing, jump_steps[step].by.y};
    hero->jump = step + 1 < COUNT(jump_steps) ? hero->jump + 1 : 0;

    bool has_room = !jump_steps[step].needs_room_below ||
                    joe_can_enter(joe, who, below(point_add(cell_of(hero), by)));
    if (has_room && try_move(joe, who, by, STEP_TICKS, POSE_JUMP))
        return true;
    hero->jump = 0;
    return false;
}

static bool try_fall(const Joe *joe, Who who)
{
    return try_move(joe, who, (Point){0, 1}, STEP_TICKS, POSE_FALL);
}

static bool would_slide(const Joe *joe, const Actor *hero)
{
    return hero->momentum && traits_at(joe, below(cell_of(hero))) & TRAIT_SLIPPERY;
}

static bool try_slide(const Joe *joe, Who who)
{
    const Actor *hero = &joe->state->actors[who];
    return would_slide(joe, hero) &&
           try_move(joe, who, (Point){hero->facing, 0}, STEP_TICKS, POSE_SLIDE);
}

static void jump(const Joe *joe, Who who, int direction)
{
    Actor *hero = &joe->state->actors[who];
    if (!joe_can_enter(joe, who, above(cell_of(hero))))
        return;
    emit(joe, EVENT_JUMP, cell_of(hero));
    hero->facing = (int8_t)direction;
    hero->jump = 1;
    try_jump_step(joe, who);
}

static bool try_button(const Joe *joe, Who who, Point cell)
{
    Actor *hero = &joe->state->actors[who];
    const TileKind *kind = tile_kind(joe, cell);
    if (kind->role != ROLE_SWITCH || joe->cache->button_sides[kind->variant - 1] != -hero->facing)
        return false;
    hero->busy = WALK_TICKS;
    joe->cache->actor_glides[who] = glide_of(joe, (Point){0, 0}, WALK_TICKS, POSE_PUSH);
    joe_fire(joe, kind->variant, cell);
    return true;
}

static void walk(const Joe *joe, Who who, int direction)
{
    Actor *hero = &joe->state->actors[who];
    Point ahead = beside(cell_of(hero), direction);
    hero->facing = (int8_t)direction;
    if (try_move(joe, who, (Point){direction, 0}, WALK_TICKS, POSE_WALK))
        emit(joe, EVENT_STEP, ahead);
    else if (downhill(joe, ahead) == -direction)
        try_move(joe, who, (Point){direction, -1}, WALK_TICKS, POSE_WALK);
    else if (!try_button(joe, who, ahead) && joe_push(joe, ahead, direction))
        try_move(joe, who, (Point){direction, 0}, WALK_TICKS, POSE_PUSH);
}

static void act(const Joe *joe, Who who, Action action)
{
    Actor *hero = &joe->state->actors[who];
    int wanted = hero->poisoned ? -action.direction : action.direction;
    int direction = wanted ? wanted : hero->facing;
    if (action.verb == VERB_JUMP)
        jump(joe, who, direction);
    else if (action.verb == VERB_WALK)
        walk(joe, who, direction);
    else if (action.verb == VERB_TURN)
        hero->facing = (int8_t)direction;
}

bool joe_is_in_control(const Joe *joe, Who who)
{
    const Actor *hero = &joe->state->actors[who];
    return !hero->jump && hero->momentum != BY_AIR &&
           !joe_can_enter(joe, who, below(cell_of(hero))) && !would_slide(joe, hero);
}

void joe_tick_hero(const Joe *joe, Who who)
{
    Actor *hero = &joe->state->actors[who];
    if (hero->busy > 0 && --hero->busy > 0)
        return;
    if ((hero->jump && try_jump_step(joe, who)) || try_fall(joe, who))
        return;
    if (hero->momentum == BY_AIR)
        emit(joe, EVENT_LAND, cell_of(hero));
    if (try_slide(joe, who))
        return;
    hero->momentum = AT_REST;
    if (who == joe->state->active)
        act(joe, who, joe_keys_take(&joe->state->keys));
}

void joe_tick_igor(const Joe *joe)
{
    Actor *igor = &joe->state->actors[IGOR];
    if ((igor->busy > 0 && --igor->busy > 0) || try_fall(joe, IGOR))
        return;
    Point by = {igor->facing, 0};
    bool meets_drop = joe_can_enter(joe, IGOR, below(point_add(cell_of(igor), by)));
    if (meets_drop || !try_move(joe, IGOR, by, IGOR_TICKS, POSE_WALK)) {
        igor->facing = (int8_t)-igor->facing;
        igor->busy = IGOR_TICKS;
    }
}
