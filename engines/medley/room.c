/* Reads a plan of each room, and sets a room up from its plan. */
#include "medley/state.h"
#include "rules/conveyor.h"

#include <string.h>

static Lift lift_of(const Room *room, const TileKind *kind, Point cell)
{
    Tile tile = room->tiles[room_index(room, cell)];
    if (kind->role == ROLE_MOVER)
        return (Lift){cell,
                      .mover = mover_of(track_of(kind->variant, tile.param), cell, MEDLEY_CELL)};
    return (Lift){cell, true,
                  course_new(room, cell, step_of(piece_direction(tile)), piece_steps(tile))};
}

static void note_tile(Arena *arena, Plan *plan, const Room *room, const TileKind *kind, Point cell)
{
    if (kind->role == ROLE_START && plan->hero_count < MEDLEY_MOST_HEROES) {
        plan->starts[plan->hero_count] = cell;
        plan->heroes[plan->hero_count++] = (HeroKind)kind->variant;
    } else if (kind->role == ROLE_PIECE || kind->role == ROLE_MOVER) {
        *ARENA_PUSH(arena, plan->lifts, plan->lift_count) = lift_of(room, kind, cell);
    } else if (kind->role == ROLE_FEELER) {
        *ARENA_PUSH(arena, plan->feelers, plan->feeler_count) =
            (Feeler){(uint8_t)cell.x, (uint8_t)cell.y, (uint8_t)kind->direction};
    } else if (kind->role == ROLE_SWITCH) {
        *ARENA_PUSH(arena, plan->switches, plan->switch_count) = cell;
    } else if (kind->role == ROLE_EXIT) {
        *ARENA_PUSH(arena, plan->exits, plan->exit_count) = cell;
    }
    plan->diamonds += kind->role == ROLE_ITEM || kind->role == ROLE_CAGE;
    plan->has_deadly_walls |=
        kind->traits & TRAIT_DEADLY && kind->traits & (TRAIT_SOLID | TRAIT_FLOOR);
    plan->has_ice |= (kind->traits & TRAIT_SLIPPERY) != 0;
    plan->has_belts |= (kind->traits & TRAIT_CONVEYS) != 0;
}

static Plan plan_of(Arena *arena, const World *world, const Room *room)
{
    Plan plan = {.teleports = teleports_new(arena, world, room)};
    for (int i = 0; i < room_area(room); i++)
        note_tile(arena, &plan, room, room_kind(world, room, i), room_cell(room, i));
    plan.period = plan.has_belts ? CONVEYOR_TICKS : plan.feeler_count ? FEELER_TICKS : BEAT_TICKS;
    const Point *switches[NUMBER_COUNT] = {0};
    for (int i = 0; i < plan.switch_count; i++)
        switches[number_at(room, plan.switches[i])] = &plan.switches[i];
    for (int i = 0; i < plan.lift_count; i++)
        plan.lifts[i].own_switch = switches[number_at(room, plan.lifts[i].home)];
    return plan;
}

static size_t lay_out(Medley *medley, void *state)
{
    Layout layout = {state};
    medley->state = LAYOUT_TAKE(&layout, State, 1);
    medley->feelers = LAYOUT_TAKE(&layout, Feeler, medley->most_feelers);
    medley->journeys = LAYOUT_TAKE(&layout, Journey, medley->most_lifts);
    medley->arrivals = LAYOUT_TAKE(&layout, uint16_t, medley->most_teleports);
    circuit_lay_out(medley->circuit, &layout);
    grid_lay_out(medley->grid, &layout);
    return layout.size;
}

size_t medley_prepare(Run *run)
{
    const World *world = run->world;
    Medley *medley = run->cache = ARENA_NEW(run->arena, Medley, 1);
    medley->plans = ARENA_NEW(run->arena, Plan, world->room_count);
    Keeping keeping = KEEP_TILES;
    for (int i = 0; i < world->room_count; i++) {
        Plan *plan = &medley->plans[i];
        *plan = plan_of(run->arena, world, &world->rooms[i]);
        medley->most_feelers = max_int(medley->most_feelers, plan->feeler_count);
        medley->most_lifts = max_int(medley->most_lifts, plan->lift_count);
        medley->most_teleports = max_int(medley->most_teleports, plan->teleports.count);
        keeping = plan->has_ice ? KEEP_IMPETUS : keeping;
    }
    int platforms = MEDLEY_MOST_HEROES + medley->most_lifts;
    Grid *grid = medley->grid =
        grid_new(run, world->palette, keeping, platforms + medley->most_feelers);
    grid->table = &medley_occupants;
    grid->game = medley;
    grid->walled_sides = EVERY_SIDE;
    grid->terrain = terrain_new(run->arena, (Point){GRID_SIDE, GRID_SIDE}, MEDLEY_CELL);
    grid->terrain->platforms = medley->platforms = ARENA_NEW(run->arena, Platform, platforms);
    medley->later_lifts = ARENA_NEW(run->arena, int, medley->most_lifts);
    medley->circuit = circuit_new(grid);
    return lay_out(medley, NULL);
}

static void place_occupants(Medley *medley)
{
    for (int who = 0; who < medley->plan->hero_count; who++)
        medley_place_hero(medley, who);
    medley_place_lifts(medley);
    for (int i = 0; i < medley->plan->feeler_count; i++)
        medley_place_feeler(medley, i);
}

void medley_catch_up(Run *run)
{
    Medley *medley = run->cache;
    run->stale = false;
    medley->plan = &medley->plans[medley->state->room];
    grid_catch_up(medley->grid, medley->state->room);
    circuit_catch_up(medley->circuit);
    place_occupants(medley);
}

/* The tiles that stand for occupants leave their cells empty. */
void medley_enter(Run *run, int room)
{
    Medley *medley = run->cache;
    memset(run->state, 0, run->state_size);
    lay_out(medley, run->state);
    run->stale = false;
    const Plan *plan = medley->plan = &medley->plans[room];
    State *state = medley->state;
    state->room = (uint16_t)room;
    state->diamonds = (uint16_t)plan->diamonds;
    grid_enter(medley->grid, room);
    circuit_enter(medley->circuit);

    for (int i = 0; i < plan->lift_count; i++)
        grid_set_fixed(medley->grid, plan->lifts[i].home, 0);
    for (int i = 0; i < plan->feeler_count; i++) {
        medley->feelers[i] = plan->feelers[i];
        grid_set_fixed(medley->grid, feeler_cell(&plan->feelers[i]), 0);
    }
    medley_place_lifts(medley);
    for (int who = 0; who < plan->hero_count; who++) {
        grid_set_fixed(medley->grid, plan->starts[who], 0);
        state->heroes[who].jumper.facing = (int8_t)(plan->heroes[who] == HERO_JOE);
        medley_stand_hero(medley, who, plan->starts[who]);
    }
    place_occupants(medley);
}
