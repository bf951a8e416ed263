/* Setting a level up, and the order of a tick. */
#include "joe/engine.h"

#include "joe/state.h"
#include "rules/carry.h"

#include <string.h>

static const char *const hero_names[] = {[JOE] = "joe", [JASPER] = "jasper"};

/* Backwards, so that the first line for a number counts. */
static void read_switches(const World *world, Joe *joe)
{
    const Room *room = &world->rooms[0];
    for (int i = room->thing_count - 1; i >= 0; i--) {
        const Thing *piece = &room->things[i];
        if (thing_kind(world, piece)->role != ROLE_PIECE)
            continue;
        int index = piece->values[PIECE_NUMBER] - 1;
        Point stride = {piece->values[PIECE_DX], piece->values[PIECE_DY]};
        joe->courses[index] = course_new(room, piece->at, stride, piece->values[PIECE_STEPS]);
        joe->button_sides[index] = piece->values[PIECE_SWITCH_SIDE];
    }
}

static size_t lay_out(Joe *joe, void *state)
{
    Layout layout = {state};
    joe->state = LAYOUT_TAKE(&layout, State, 1);
    grid_lay_out(joe->grid, &layout);
    return layout.size;
}

static void list_pickups(Joe *joe, Arena *arena, const World *world)
{
    const Room *room = &world->rooms[0];
    for (int i = 0; i < room_area(room); i++) {
        Role role = room_kind(world, room, i)->role;
        if (role == ROLE_KEY || role == ROLE_POISON || role == ROLE_CURE)
            *ARENA_PUSH(arena, joe->pickups, joe->pickup_count) = room_cell(room, i);
    }
}

static size_t prepare(Run *run)
{
    const World *world = run->world;
    Joe *joe = run->cache = ARENA_NEW(run->arena, Joe, 1);
    read_switches(world, joe);
    list_pickups(joe, run->arena, world);
    joe->teleports = teleports_new(run->arena, world, &world->rooms[0]);
    joe->exit = room_find_thing(world, &world->rooms[0], ROLE_EXIT)->at;

    /* The grid's palette is the world's, but with buttons solid. */
    TileKind *palette =
        arena_copy_list(run->arena, world->palette, world->palette_size, sizeof(TileKind));
    for (int id = 0; id < world->palette_size; id++) {
        if (palette[id].role == ROLE_SWITCH && joe->button_sides[palette[id].variant - 1])
            palette[id].traits |= TRAIT_SOLID;
        if (palette[id].role == ROLE_RAFT)
            joe->raft = (uint8_t)id;
    }
    joe->grid = grid_new(run, palette, KEEP_IMPETUS, ACTORS);
    joe->grid->table = &joe_occupants;
    joe->grid->game = joe;
    return lay_out(joe, NULL);
}

/* Of two that the level has, the first counts. */
static void add_actor(Joe *joe, int who, Point cell, int facing)
{
    Actor *actor = &joe->state->actors[who];
    if (!actor->present)
        *actor = (Actor){true, (int8_t)cell.x, (int8_t)cell.y, .jumper.facing = (int8_t)facing};
    grid_set_fixed(joe->grid, cell, 0);
}

/* Half a cart without its other half is no more than a wall. */
static void set_up(Joe *joe, const World *world)
{
    Grid *grid = joe->grid;
    grid_enter(grid, 0);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        Point cell = {i % WIDTH, i / WIDTH};
        const TileKind *kind = room_kind(world, grid->room, i);
        if (kind->role == ROLE_START)
            add_actor(joe, kind->variant, cell, 1);
        else if (kind->role == ROLE_ENEMY)
            add_actor(joe, IGOR, cell, kind->direction == LEFT ? -1 : 1);
        else if (kind->role == ROLE_CART && loose_box(grid, cell).x == cell.x &&
                 grid_loose(grid, point_step(cell, RIGHT))->role != ROLE_CART)
            grid_set(grid, cell, (Content){grid_at(grid, cell).loose});
    }
    joe->finisher = joe->state->actors[JOE].present ? JOE : JASPER;
    joe->state->active = (uint8_t)joe->finisher;
    joe_place_actors(joe);
}

static void start(Run *run, const Fields *fields)
{
    Joe *joe = run->cache;
    lay_out(joe, run->state);
    set_up(joe, run->world);
    joe->first = arena_string(run->arena, run->state, run->state_size);

    State *state = joe->state;
    const char *hero = fields_get(fields, "hero");
    if (hero && strcmp(hero, hero_names[JASPER]) == 0 && state->actors[JASPER].present)
        state->active = JASPER;
    Point cell;
    if (fields_cell(fields, run->world, &cell) && grid_can_enter(joe->grid, state->active, cell) &&
        !(grid_traits(joe->grid, cell) & TRAIT_DEADLY) &&
        !grid_has(joe->grid, PLANE_CREATURE, cell)) {
        state->actors[state->active].x = (int8_t)cell.x;
        state->actors[state->active].y = (int8_t)cell.y;
    }
}

static void restart(Joe *joe, Run *run)
{
    Buttons held = joe->state->taps.held;
    memcpy(run->state, joe->first, run->state_size);
    joe->state->taps.held = held;
    joe_catch_up(joe);
    grid_emit(joe->grid, EVENT_ENTER, cell_of(&joe->state->actors[joe->state->active]));
}

static void swap_heroes(Joe *joe)
{
    State *state = joe->state;
    int other = state->active == JOE ? JASPER : JOE;
    if (state->actors[other].present) {
        state->active = (uint8_t)other;
        grid_emit(joe->grid, EVENT_SWAP, cell_of(&state->actors[other]));
        taps_forget(&state->taps);
    }
}

static void tick_room(Joe *joe)
{
    State *state = joe->state;
    for (int hero = JOE; hero <= JASPER; hero++) {
        if (state->actors[hero].present && goes_on(state))
            joe_tick_hero(joe, hero);
    }
    if (state->moving_pieces && goes_on(state))
        joe_tick_pieces(joe);
    if (joe->grid->restless && goes_on(state))
        joe_tick_loose(joe);
    if (state->actors[IGOR].present && goes_on(state))
        joe_tick_igor(joe);
}

static Outcome tick(Run *run, Buttons buttons)
{
    Joe *joe = joe_of(run);
    State *state = joe->state;
    joe->grid->now++;

    Buttons pressed = buttons & ~state->taps.held;
    if (pressed & BUTTON_B && !state->dying)
        swap_heroes(joe);
    jumper_read_taps(&state->actors[state->active].jumper, joe->grid, state->active, &state->taps,
                     buttons);

    if (pressed & BUTTON_S || (state->dying && --state->dying == 0))
        restart(joe, run);
    else
        tick_room(joe);
    return state->won ? WON : PLAYING;
}

static void status(Run *run, Status *status)
{
    const Joe *joe = joe_of(run);
    const State *state = joe->state;
    status->at = cell_of(&state->actors[state->active]);
    status->hero = box_of_cell(status->at, CELL);
    status->at_rest = joe_is_settled(joe);
    status->counters[0] = (Counter){"keys", state->keys[0]};
    status->counters[1] = (Counter){"blue_keys", state->keys[1]};
    status->counters[2] = (Counter){"hero", state->active, hero_names[state->active]};
}

/* A level is one puzzle, so it goes on from its start. */
static void progress(Run *run, Fields *fields)
{
    const Joe *joe = run->cache;
    const State *state = run->state;
    if (state->active != joe->finisher)
        fields_set(fields, "hero", "%s", hero_names[state->active]);
}

static const Control controls[] = {
    {BUTTONS_SIDEWAYS, "walk"},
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
