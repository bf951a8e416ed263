/* Hands the buttons to the hero in control, and has each kind's module move its heroes. */
#include "medley/state.h"
#include "rules/carry.h"
#include "rules/conveyor.h"
#include "rules/ice.h"
#include "rules/keys.h"
#include "rules/parts.h"

enum {
    RUNNER_PUSH_TICKS = MEDLEY_CELL / RUN_SPEED,
    BELT_SPEED = MEDLEY_CELL / CONVEYOR_TICKS, /* pixels a tick */
};

bool medley_is_at_lever(const Medley *medley)
{
    const Grid *grid = medley->grid;
    return kind_is_lever(grid_fixed(grid, grid->occupants[medley->state->active].cell));
}

bool medley_is_at_rest(const Medley *medley, int who)
{
    const State *state = medley->state;
    const Hero *hero = &state->heroes[who];
    switch (medley->plan->heroes[who]) {
    case HERO_JOE:
        return jumper_is_at_rest(&hero->jumper, medley->grid, who);
    case HERO_GEORGE:
        return !hero->digger.is_moving && !hero->digger.kept && !hero->digger.slide &&
               state->clock % BEAT_TICKS == 0;
    default:
        return hero->runner.airborne == 0 && hero->runner.body.velocity.x == 0;
    }
}

static void move_joe(Medley *medley, int who, Buttons buttons)
{
    State *state = medley->state;
    Jumper *jumper = &state->heroes[who].jumper;
    bool is_active = who == state->active;
    if (is_active)
        jumper_read_taps(jumper, medley->grid, who, &state->taps,
                         buttons & (BUTTONS_DIRECTIONS | BUTTON_A));
    if (jumper_tick(jumper, medley->grid, who) && is_active)
        jumper_act(jumper, medley->grid, who, taps_take(&state->taps));
}

static bool move_george(Medley *medley, int who, Buttons buttons, Buttons pressed)
{
    Digger *digger = &medley->state->heroes[who].digger;
    digger->kept |= pressed & BUTTONS_DIRECTIONS;
    return medley->state->clock % BEAT_TICKS == 0 &&
           digger_beat(digger, medley->grid, who, buttons);
}

/* On ice he runs on as he came, until he is blocked or off it. */
static Buttons steered_by_ice(const Runner *runner, const Grid *grid, int who, Buttons buttons)
{
    int speed = runner->body.velocity.x;
    if (speed == 0 || runner->airborne || !is_on_ice(grid, grid->occupants[who].cell))
        return buttons;
    return (Buttons)((buttons & ~BUTTONS_SIDEWAYS) | (speed < 0 ? BUTTON_LEFT : BUTTON_RIGHT));
}

/* He pushes what he stands right against, and unlocks a door that he runs into or stands on. */
static void reach_out(Medley *medley, int who, int steer)
{
    Grid *grid = medley->grid;
    Occupant *hero = &grid->occupants[who];
    bool stands = medley->state->heroes[who].runner.airborne == 0;
    Point below = point_step(hero->cell, DOWN);
    if (stands && grid_fixed(grid, below)->role == ROLE_DOOR)
        keys_touch(medley->state->keys, grid, below);

    Direction way = left_or_right(steer);
    int hand = box_beyond(hero->box, way, 1).x;
    Point ahead = {terrain_cell_of(grid->terrain, hand), hero->cell.y};
    if (steer == 0 || !(grid_traits(grid, ahead) & TRAIT_SOLID))
        return;
    keys_touch(medley->state->keys, grid, ahead);
    if (stands && fill_of(grid_loose(grid, ahead)) == FILL_SOLID && can_push(grid, ahead, way)) {
        push(grid, ahead, way, RUNNER_PUSH_TICKS);
        hero->glide = (Glide){grid->now, .ticks = RUNNER_PUSH_TICKS + 1, MANNER_PUSH};
    }
}

static Buttons with_up_as_jump(Buttons buttons)
{
    return buttons | (buttons & BUTTON_UP ? BUTTON_A : 0);
}

static void move_runner(Medley *medley, int who, Buttons buttons, Buttons pressed)
{
    Grid *grid = medley->grid;
    Runner *runner = &medley->state->heroes[who].runner;
    buttons = steered_by_ice(runner, grid, who, buttons);
    reach_out(medley, who, steering_of(buttons));
    Point before = runner->body.at;
    runner_move(runner, grid->run, medley_terrain_for(medley, who), with_up_as_jump(buttons),
                with_up_as_jump(pressed));
    if (!point_equal(before, runner->body.at))
        medley_arrive(medley, who);
}

/* He dies if he stands on a deadly wall or floor, or presses against a deadly wall. */
static void feel_deadly_walls(Medley *medley, int who, Buttons buttons)
{
    const Grid *grid = medley->grid;
    for (Direction side = UP; side < DIRECTION_COUNT; side++) {
        if (side != DOWN && !(buttons & button_for[side]))
            continue;
        Point touched = box_centre(box_beyond(grid->occupants[who].box, side, 1));
        unsigned traits = grid_traits(grid, point_cell(touched, MEDLEY_CELL));
        if (traits & TRAIT_DEADLY && traits & (TRAIT_SOLID | (side == DOWN ? TRAIT_FLOOR : 0)))
            medley_kill(medley, who);
    }
}

/* At a lever, up throws it rather than jumping. George needs that button for walking. */
static Buttons work_lever(Medley *medley, Buttons buttons, Buttons pressed)
{
    int who = medley->state->active;
    Buttons throwing = BUTTON_C | (medley->plan->heroes[who] == HERO_GEORGE ? 0 : BUTTON_UP);
    if (!(buttons & throwing) || !medley_is_at_lever(medley))
        return buttons;
    if (pressed & throwing) {
        circuit_flip_lever(medley->circuit, medley->grid->occupants[who].cell);
        grid_emit(medley->grid, EVENT_SWITCH, medley->grid->occupants[who].cell);
    }
    return buttons & ~throwing;
}

Point medley_move_heroes(Medley *medley, Buttons buttons, Buttons pressed)
{
    Point left = {-1, -1};
    buttons = work_lever(medley, buttons, pressed);
    for (int who = 0; who < medley->plan->hero_count; who++) {
        Buttons own = who == medley->state->active ? buttons : 0;
        Point cell = medley->grid->occupants[who].cell;
        if (medley->plan->heroes[who] == HERO_JOE)
            move_joe(medley, who, own);
        else if (medley->plan->heroes[who] == HERO_RUNNER)
            move_runner(medley, who, own, own & pressed);
        else if (move_george(medley, who, own, own & pressed))
            left = cell;
        if (medley->plan->has_deadly_walls)
            feel_deadly_walls(medley, who,
                              point_equal(cell, medley->grid->occupants[who].cell) ? own : 0);
    }
    return left;
}

/* Another runner on his head goes along. */
static void carry_runner(Medley *medley, int who, Point by)
{
    Grid *grid = medley->grid;
    Body *body = &medley->state->heroes[who].runner.body;
    Box was = body_box(body);
    Box overhead = box_beyond(was, UP, max_int(-by.y, 1));
    for (int other = 0; other < medley->plan->hero_count && by.y <= 0; other++) {
        const Occupant *hero = &grid->occupants[other];
        if (hero->is_body && hero->box.y < was.y && box_overlaps(hero->box, overhead))
            carry_runner(medley, other, by);
    }
    body_shove(body, medley_terrain_for(medley, who), point_scale(by, PIXEL));
    medley_arrive(medley, who);
}

/* Returns false if that leaves him inside something. */
static bool ride_lifts(Medley *medley, int who)
{
    const Body *body = &medley->state->heroes[who].runner.body;
    Body ridden = *body;
    medley->grid->terrain->platform_count = medley->plan->lift_count;
    bool is_free = body_ride(&ridden, medley->grid->terrain);
    Point by = point_sub(box_corner(body_box(&ridden)), box_corner(body_box(body)));
    if (by.x == 0 && by.y == 0)
        return is_free;
    carry_runner(medley, who, by);
    return !terrain_blocks(medley_terrain_for(medley, who), body_box(body));
}

/* Before a lift crushes him, he lifts whatever is on his head. */
void medley_carry_runners(Medley *medley)
{
    const Plan *plan = medley->plan;
    Grid *grid = medley->grid;
    for (int who = 0; who < plan->hero_count; who++) {
        const Occupant *hero = &grid->occupants[who];
        if (!hero->is_body)
            continue;
        bool may_be_on_belt = plan->has_belts && !medley->state->heroes[who].runner.airborne;
        int way = may_be_on_belt ? conveyor_way_under(grid, medley->circuit, hero->box) : 0;
        if (way != 0)
            carry_runner(medley, who, (Point){way * BELT_SPEED, 0});
        if (plan->lift_count == 0 || ride_lifts(medley, who))
            continue;
        carry(grid, box_moved(hero->cells, step_of(UP)), step_of(UP), PIECE_TICKS, LEAVE_BODIES);
        if (!ride_lifts(medley, who))
            medley_kill(medley, who);
    }
}
