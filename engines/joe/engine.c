/* Setting a level up, and the order of a tick. */
#include "joe/engine.h"

#include "joe/rules.h"

#include <string.h>

static const char *const hero_names[] = {[JOE] = "joe", [JASPER] = "jasper"};

static void place_actor(Actor *actor, Point cell, int facing)
{
    if (!actor->present)
        *actor = (Actor){
            .present = true,
            .x = (int8_t)cell.x,
            .y = (int8_t)cell.y,
            .facing = (int8_t)facing,
        };
}

/* Half a cart without its other half is no more than a wall. */
static bool is_loose(const World *world, const JoeState *state, Point cell)
{
    const Room *room = &world->rooms[0];
    const TileKind *kind = room_kind_at(world, room, cell);
    if (kind->role != ROLE_CART)
        return kind->traits & TRAIT_PUSHABLE;
    int before = 0;
    while (before < cell.x &&
           world->palette[state->loose[cell.y][cell.x - before - 1].id].role == ROLE_CART)
        before++;
    return before % 2 == 1 || room_kind_at(world, room, point_step(cell, RIGHT))->role == ROLE_CART;
}

static void lay_out(const World *world, JoeState *state)
{
    const Room *room = &world->rooms[0];
    for (int i = 0; i < room_area(room); i++) {
        Point cell = {i % WIDTH, i / WIDTH};
        uint8_t id = (uint8_t)room->tiles[i].id;
        const TileKind *kind = &world->palette[id];
        if (kind->role == ROLE_START) {
            place_actor(&state->actors[kind->variant], cell, 1);
        } else if (kind->role == ROLE_ENEMY) {
            place_actor(&state->actors[IGOR], cell, kind->direction == LEFT ? -1 : 1);
        } else if (is_loose(world, state, cell)) {
            state->loose[cell.y][cell.x].id = id;
            state->awake_rows |= 1U << cell.y;
        } else {
            state->tiles[cell.y][cell.x] = id;
        }
    }
    state->active = state->actors[JOE].present ? JOE : JASPER;
}

/* Backwards, so that the first line for a number counts. */
static void read_switches(const World *world, JoeCache *cache)
{
    const Room *room = &world->rooms[0];
    for (int i = room->thing_count - 1; i >= 0; i--) {
        const Thing *piece = &room->things[i];
        if (thing_kind(world, piece)->role != ROLE_PIECE)
            continue;
        int index = piece->values[PIECE_NUMBER] - 1;
        Point stride = {piece->values[PIECE_DX], piece->values[PIECE_DY]};
        cache->courses[index] = course_new(room, piece->at, stride, piece->values[PIECE_STEPS]);
        cache->button_sides[index] = piece->values[PIECE_SWITCH_SIDE];
    }
}

static size_t prepare(Run *run)
{
    const World *world = run->world;
    JoeCache *cache = run->cache = ARENA_NEW(run->arena, JoeCache, 1);
    lay_out(world, &cache->first);
    read_switches(world, cache);
    cache->teleports = teleports_new(run->arena, world, &world->rooms[0]);
    cache->exit = room_find_thing(world, &world->rooms[0], ROLE_EXIT)->at;
    cache->finisher = cache->first.active;

    for (int id = 0; id < world->palette_size; id++) {
        const TileKind *kind = &world->palette[id];
        bool is_button = kind->role == ROLE_SWITCH && cache->button_sides[kind->variant - 1];
        cache->traits[id] = kind->traits | (is_button ? TRAIT_SOLID : 0);
        if (kind->role == ROLE_RAFT)
            cache->raft = (uint8_t)id;
    }
    return sizeof(JoeState);
}

static void start(Run *run, const Fields *fields)
{
    Joe joe = joe_of(run);
    JoeState *state = memcpy(joe.state, &joe.cache->first, sizeof *state);
    const char *hero = fields_get(fields, "hero");
    if (hero && strcmp(hero, hero_names[JASPER]) == 0 && state->actors[JASPER].present)
        state->active = JASPER;

    Point cell;
    if (!fields_cell(fields, run->world, &cell))
        return;
    if (joe_can_enter(&joe, state->active, cell) && !(traits_at(&joe, cell) & TRAIT_DEADLY) &&
        !is_at(&joe, IGOR, cell)) {
        state->actors[state->active].x = (int8_t)cell.x;
        state->actors[state->active].y = (int8_t)cell.y;
    }
}

static void forget_glides(JoeCache *cache)
{
    cache->now += UINT8_MAX;
}

static void restart(const Joe *joe)
{
    Keys keys = joe->state->keys;
    memcpy(joe->state, &joe->cache->first, sizeof *joe->state);
    joe->state->keys.held = keys.held;
    forget_glides(joe->cache);
    emit(joe, EVENT_ENTER, cell_of(&joe->state->actors[joe->state->active]));
}

static void swap_heroes(const Joe *joe)
{
    JoeState *state = joe->state;
    Who other = state->active == JOE ? JASPER : JOE;
    if (state->actors[other].present) {
        state->active = (uint8_t)other;
        emit(joe, EVENT_SWAP, cell_of(&state->actors[other]));
        joe_keys_forget(&state->keys);
    }
}

static void tick_world(const Joe *joe)
{
    JoeState *state = joe->state;
    for (Who hero = JOE; hero <= JASPER; hero++) {
        if (state->actors[hero].present && goes_on(state))
            joe_tick_hero(joe, hero);
    }
    if (state->moving_pieces && goes_on(state))
        joe_tick_pieces(joe);
    if ((state->awake_rows | state->waiting_rows) && goes_on(state))
        joe_tick_loose(joe);
    if (state->actors[IGOR].present && goes_on(state))
        joe_tick_igor(joe);
}

static Outcome tick(Run *run, Buttons buttons)
{
    Joe joe = joe_of(run);
    JoeState *state = joe.state;
    if (run->stale)
        forget_glides(joe.cache);
    run->stale = false;
    joe.cache->now++;

    Buttons pressed = buttons & ~state->keys.held;
    if (pressed & BUTTON_B && !state->dying)
        swap_heroes(&joe);
    bool keeps_taps = !state->keys.taps[0].buttons || joe_is_in_control(&joe, state->active);
    joe_keys_read(&state->keys, buttons, keeps_taps);

    if (pressed & BUTTON_S || (state->dying && --state->dying == 0))
        restart(&joe);
    else
        tick_world(&joe);
    return state->won ? WON : PLAYING;
}

static void status(Run *run, Status *status)
{
    Joe joe = joe_of(run);
    const JoeState *state = joe.state;
    status->at = cell_of(&state->actors[state->active]);
    status->hero = box_of_cell(status->at, CELL);
    status->at_rest = joe_is_settled(&joe);
    status->counters[0] = (Counter){"keys", state->key_counts[0]};
    status->counters[1] = (Counter){"blue_keys", state->key_counts[1]};
    status->counters[2] = (Counter){"hero", state->active, hero_names[state->active]};
}

/* A level is one puzzle, so it goes on from its start. */
static void progress(Run *run, Fields *fields)
{
    const JoeCache *cache = run->cache;
    const JoeState *state = run->state;
    if (state->active != cache->first.active)
        fields_set(fields, "hero", "%s", hero_names[state->active]);
}

static const Control controls[] = {
    {BUTTON_LEFT | BUTTON_RIGHT, "walk"},
    {BUTTON_A | BUTTON_UP, "jump"},
    {BUTTON_DOWN, "hold to turn on the spot"},
    {BUTTON_B, "swap Joe and Jasper"},
    {BUTTON_S, "restart"},
    {0},
};

const Engine joe_engine = {
    .picture_size = {PICTURE_WIDTH, PICTURE_HEIGHT},
    .controls = controls,
    .can_wait = true,
    .has_fixed_jump = true,
    .tactics = &joe_tactics,
    .prepare = prepare,
    .start = start,
    .tick = tick,
    .status = status,
    .progress = progress,
    .view = joe_view,
};
