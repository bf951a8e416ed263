/* Where heroes and feelers can go, what they find there, and how they die. */
#include "medley/state.h"
#include "rules/keys.h"

/* A runner may graze spikes, or a feeler, by so many pixels. */
enum { GRAZE = 6 };

void medley_place_hero(Medley *medley, int who)
{
    const Hero *hero = &medley->state->heroes[who];
    if (medley->plan->heroes[who] == HERO_RUNNER)
        grid_place_body(medley->grid, who, OCCUPANT_HERO, body_box(&hero->runner.body));
    else
        grid_place(medley->grid, who, OCCUPANT_HERO, (Point){hero->x, hero->y});
}

void medley_place_feeler(Medley *medley, int index)
{
    const Feeler *feeler = &medley->feelers[index];
    grid_place(medley->grid, first_feeler(medley->plan) + index,
               feeler->heading == FEELER_GONE ? OCCUPANT_NONE : OCCUPANT_CREATURE,
               feeler_cell(feeler));
}

const Terrain *medley_terrain_for(Medley *medley, int who)
{
    Terrain *terrain = medley->grid->terrain;
    terrain->platform_count = medley->plan->lift_count;
    for (int other = 0; other < medley->plan->hero_count; other++) {
        if (other != who)
            medley->platforms[terrain->platform_count++] =
                (Platform){medley->grid->occupants[other].box};
    }
    return terrain;
}

void medley_stand_hero(Medley *medley, int who, Point cell)
{
    Hero *hero = &medley->state->heroes[who];
    if (medley->plan->heroes[who] == HERO_RUNNER) {
        bool faces_left = hero->runner.faces_left;
        hero->runner = runner_at(medley_terrain_for(medley, who), runner_box_in(cell, MEDLEY_CELL));
        hero->runner.faces_left = faces_left;
    } else {
        hero->x = (uint8_t)cell.x;
        hero->y = (uint8_t)cell.y;
    }
}

void medley_kill(Medley *medley, int who)
{
    State *state = medley->state;
    Point at = box_centre(medley->grid->occupants[who].box);
    int feeler = who - first_feeler(medley->plan);
    if (feeler >= 0) {
        medley->feelers[feeler] = (Feeler){.heading = FEELER_GONE};
        medley_place_feeler(medley, feeler);
        run_emit(medley->grid->run, EVENT_KILL, at);
    } else if (!state->dying) {
        state->dying = DEATH_TICKS;
        state->victim = (uint8_t)who;
        run_emit(medley->grid->run, EVENT_DIE, at);
    }
}

/* A diamond may lie in front of a key. */
static void collect_all_in(Medley *medley, Point cell)
{
    State *state = medley->state;
    Grid *grid = medley->grid;
    while (grid_traits(grid, cell) & TRAIT_COLLECTIBLE &&
           grid_front(grid, cell)->role != ROLE_KEY) {
        bool is_diamond = grid_front(grid, cell)->role == ROLE_ITEM;
        grid_clear_front(grid, cell);
        grid_emit(grid, EVENT_COLLECT, cell);
        state->items += !is_diamond;
        if (is_diamond && --state->diamonds == 0)
            grid_emit(grid, EVENT_UNLOCK, cell);
    }
    keys_touch(state->keys, grid, cell);
}

/* The switches of one number are thrown together. */
static void throw_switches(Medley *medley, Point cell)
{
    const Room *room = medley->grid->room;
    const Plan *plan = medley->plan;
    for (int i = 0; i < plan->switch_count; i++) {
        if (number_at(room, plan->switches[i]) == number_at(room, cell))
            circuit_flip_lever(medley->circuit, plan->switches[i]);
    }
    grid_emit(medley->grid, EVENT_SWITCH, cell);
}

void medley_arrive(Medley *medley, int who)
{
    Grid *grid = medley->grid;
    const Occupant *hero = &grid->occupants[who];
    Point left = hero->cell;
    medley_place_hero(medley, who);
    for (Point cell = box_corner(hero->cells); cell.y < hero->cells.y + hero->cells.h; cell.y++) {
        for (cell.x = hero->cells.x; cell.x < hero->cells.x + hero->cells.w; cell.x++) {
            unsigned traits = grid_traits(grid, cell);
            if (traits & (TRAIT_COLLECTIBLE | TRAIT_SOLID))
                collect_all_in(medley, cell);
            traits |= grid_traits(grid, cell); /* of what lay behind that */
            if ((traits & TRAIT_DEADLY || grid_has(grid, PLANE_CREATURE, cell)) &&
                box_overlaps(box_inset(hero->box, GRAZE), box_of_cell(cell, MEDLEY_CELL)))
                medley_kill(medley, who);
        }
    }
    if (!point_equal(left, hero->cell) && grid_fixed(grid, hero->cell)->role == ROLE_SWITCH)
        throw_switches(medley, hero->cell);
}

static bool can_enter(void *game, int who, Point cell)
{
    Medley *medley = game;
    const Grid *grid = medley->grid;
    if (who >= medley->plan->hero_count)
        return grid_is_vacant(grid, cell);
    if (grid->occupants[who].is_body)
        return !terrain_blocks(medley_terrain_for(medley, who), runner_box_in(cell, MEDLEY_CELL));
    const TileKind *kind = grid_front(grid, cell);
    Fill fill = fill_of(kind);
    bool is_from_above = cell.y > grid->occupants[who].cell.y;
    if (fill == FILL_SOLID ? !keys_open(medley->state->keys, kind)
                           : fill == FILL_FLOOR && is_from_above)
        return false;
    if (grid_has(grid, PLANE_PLATFORM, cell) &&
        (is_from_above || !medley->platforms[medley->lift_in[cell.y][cell.x]].one_way))
        return false;
    return !grid_has(grid, PLANE_HERO, cell);
}

static void move(void *game, int who, Point cell, Manner manner)
{
    Medley *medley = game;
    int index = who - first_feeler(medley->plan);
    if (index >= 0) {
        medley->feelers[index].x = (uint8_t)cell.x;
        medley->feelers[index].y = (uint8_t)cell.y;
        medley_place_feeler(medley, index);
        return;
    }
    if (manner == MANNER_TELEPORT) {
        jumper_stop(&medley->state->heroes[who].jumper);
        medley->state->heroes[who].digger.slide = 0;
    }
    if (cell.x != medley->grid->occupants[who].cell.x)
        medley->went_left[who] = cell.x < medley->grid->occupants[who].cell.x;
    medley_stand_hero(medley, who, cell);
    medley_arrive(medley, who);
}

static void kill_occupant(void *game, int who)
{
    medley_kill(game, who);
}

/* A feeler holds on to its wall, and nobody rides in a jump. */
static bool rides(void *game, int who)
{
    const Medley *medley = game;
    return who < medley->plan->hero_count && !medley->state->heroes[who].jumper.jump &&
           !medley->state->heroes[who].runner.airborne;
}

const OccupantTable medley_occupants = {can_enter, move, kill_occupant, rides};
