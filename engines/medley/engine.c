/* The order of a tick, and how one room follows another. */
#include "medley/engine.h"

#include "medley/state.h"
#include "rules/conveyor.h"
#include "rules/ice.h"

static void move_feelers(Medley *medley)
{
    Grid *grid = medley->grid;
    for (int i = 0; i < medley->plan->feeler_count; i++) {
        Feeler *feeler = &medley->feelers[i];
        if (feeler->heading == FEELER_GONE)
            continue;
        if (feeler_move(feeler, grid)) {
            feeler_fill_cage(feeler, grid);
            *feeler = (Feeler){.heading = FEELER_GONE};
            medley_place_feeler(medley, i);
        } else if (feeler->heading != FEELER_BOXED_IN) {
            grid_move(grid, first_feeler(medley->plan) + i, feeler_cell(feeler), FEELER_TICKS,
                      MANNER_WALK);
        }
    }
    for (int who = 0; who < medley->plan->hero_count; who++)
        medley_arrive(medley, who);
}

static void drop_boulders(Medley *medley, Point dug_from)
{
    if (!medley->grid->restless || !digger_scan(medley->grid, dug_from))
        return;
    for (int who = 0; who < medley->plan->hero_count; who++) {
        if (boulder_has_struck(medley->grid, who))
            medley_kill(medley, who);
    }
}

static void burn_and_blast(Medley *medley)
{
    for (int who = 0; who < medley->grid->occupant_count; who++) {
        const Occupant *occupant = &medley->grid->occupants[who];
        if ((occupant->kind == OCCUPANT_HERO || occupant->kind == OCCUPANT_CREATURE) &&
            (circuit_laser_hits(medley->circuit, occupant->box) ||
             circuit_blast_hits(medley->circuit, occupant->box)))
            medley_kill(medley, who);
    }
}

static void tick_room(Medley *medley, Buttons buttons, Buttons pressed)
{
    const Plan *plan = medley->plan;
    int clock = medley->state->clock;
    circuit_tick(medley->circuit);
    Point dug_from = medley_move_heroes(medley, buttons, pressed);
    if (clock % BEAT_TICKS == 0)
        drop_boulders(medley, dug_from);
    medley_move_lifts(medley);
    medley_carry_runners(medley);
    if (clock == CONVEYOR_TICKS - BEAT_TICKS)
        conveyor_carry(medley->grid, medley->circuit);
    if (plan->has_ice)
        ice_slide(medley->grid);
    if (clock % FEELER_TICKS == 0 && plan->feeler_count > 0)
        move_feelers(medley);
    teleports_tick(&plan->teleports, medley->arrivals, medley->grid, medley->circuit);
    circuit_sense(medley->circuit);
    if (circuit_is_dangerous(medley->circuit))
        burn_and_blast(medley);
    medley->state->clock = (uint8_t)(clock + 1 == plan->period ? 0 : clock + 1);
}

static void pass_control(Medley *medley)
{
    State *state = medley->state;
    state->heroes[state->active].digger.kept = 0;
    state->taps = (Taps){0};
    state->active = (uint8_t)((state->active + 1) % medley->plan->hero_count);
    run_emit(medley->grid->run, EVENT_SWAP, box_centre(medley->grid->occupants[state->active].box));
}

static int hero_in_open_exit(const Medley *medley)
{
    const Grid *grid = medley->grid;
    for (int who = 0; medley->state->diamonds == 0 && who < medley->plan->hero_count; who++) {
        if (grid_fixed(grid, grid->occupants[who].cell)->role == ROLE_EXIT)
            return who;
    }
    return NOBODY;
}

/* The first room from that one on that has a hero, or NO_ROOM. */
static int playable_room(const Run *run, int from)
{
    const Medley *medley = run->cache;
    while (from < run->world->room_count && medley->plans[from].hero_count == 0)
        from++;
    return from < run->world->room_count ? from : NO_ROOM;
}

/* It drops the tick's earlier events, whose places were in the room that has gone. */
static void begin_room(Run *run, int room)
{
    Medley *medley = run->cache;
    Buttons held = medley->state->held;
    medley_enter(run, room);
    medley->state->held = held;
    run->event_count = 0;
    grid_emit(medley->grid, EVENT_ENTER, medley->plan->starts[0]);
}

static Outcome tick(Run *run, Buttons buttons)
{
    Medley *medley = medley_of(run);
    State *state = medley->state;
    medley->grid->now++;
    Buttons pressed = buttons & ~state->held;
    if (pressed & BUTTON_B && !state->dying && medley->plan->hero_count > 1)
        pass_control(medley);
    /* Only George minds when a direction went down. Forgetting the rest makes fewer states. */
    bool steers_by_holding = medley->plan->heroes[state->active] != HERO_GEORGE;
    state->held = buttons & ~(steers_by_holding ? BUTTONS_SIDEWAYS | BUTTON_DOWN : 0);

    if (pressed & BUTTON_S || (state->dying && --state->dying == 0))
        begin_room(run, state->room);
    else if (!state->dying)
        tick_room(medley, buttons, pressed);
    int winner = state->dying ? NOBODY : hero_in_open_exit(medley);
    if (winner == NOBODY)
        return PLAYING;
    int next = playable_room(run, state->room + 1);
    if (next != NO_ROOM) {
        begin_room(run, next);
        return PLAYING;
    }
    grid_emit(medley->grid, EVENT_WIN, medley->grid->occupants[winner].cell);
    return WON;
}

/* A room is one puzzle, so it goes on from its start. "hero" counts from 1 in reading order. */
static void start(Run *run, const Fields *fields)
{
    Medley *medley = run->cache;
    int room = playable_room(run, fields_room(fields, run->world));
    medley_enter(run, room == NO_ROOM ? playable_room(run, 0) : room);
    int who = fields_int(fields, "hero", 1, medley->plan->hero_count, 1) - 1;
    medley->state->active = (uint8_t)who;
    Point cell;
    if (fields_cell(fields, run->world, &cell) && grid_is_vacant(medley->grid, cell) &&
        !(grid_traits(medley->grid, cell) & TRAIT_DEADLY)) {
        medley_stand_hero(medley, who, cell);
        medley_place_hero(medley, who);
    }
}

static void progress(Run *run, Fields *fields)
{
    const State *state = medley_of(run)->state;
    fields_set(fields, "room", "%s", run->world->rooms[state->room].name);
    if (state->active > 0)
        fields_set(fields, "hero", "%d", state->active + 1);
}

static void status(Run *run, Status *status)
{
    static const char *const names[HERO_KINDS] = {"joe", "george", "runner"};
    const Medley *medley = medley_of(run);
    const State *state = medley->state;
    status->room = state->room;
    status->at = medley->grid->occupants[state->active].cell;
    status->hero = medley->grid->occupants[state->active].box;
    status->at_rest = !state->dying && !taps_are_waiting(&state->taps);
    for (int who = 0; who < medley->plan->hero_count; who++)
        status->at_rest &= medley_is_at_rest(medley, who);
    int keys = 0;
    for (int colour = 0; colour < MEDLEY_KEY_COLOURS; colour++)
        keys += state->keys[colour];
    status->counters[0] = (Counter){"diamonds", state->diamonds};
    status->counters[1] = (Counter){"keys", keys};
    status->counters[2] = (Counter){"items", state->items};
    status->counters[3] =
        (Counter){"hero", state->active, names[medley->plan->heroes[state->active]]};
}

static void survey(Run *run, RoomSurvey *rooms)
{
    const Medley *medley = medley_of(run);
    int here = medley->state->room;
    for (int i = 0; i < run->world->room_count; i++) {
        int items = medley->plans[i].diamonds;
        rooms[i] = (RoomSurvey){items, i < here ? 0 : items, .was_visited = i <= here,
                                .has_goal = true, .is_cleared = i < here};
    }
    rooms[here].items_left = medley->state->diamonds;
}

static const Control controls[] = {
    {BUTTONS_SIDEWAYS, "walk and push"},
    {BUTTON_A, "jump"},
    {BUTTON_UP | BUTTON_DOWN, "George climbs and digs"},
    {BUTTON_C, "throw a lever"},
    {BUTTON_B, "control the next hero"},
    {BUTTON_S, "restart the room"},
    {0},
};

const Engine medley_engine = {
    .picture_size = {PICTURE_WIDTH, PICTURE_HEIGHT},
    .controls = controls,
    .can_wait = true,
    .rooms_are_puzzles = true,
    .tactics = &medley_tactics,
    .prepare = medley_prepare,
    .start = start,
    .tick = tick,
    .status = status,
    .progress = progress,
    .survey = survey,
    .view = medley_view,
};
