#include "medley/estimate.h"

#include "base/hash.h"
#include "medley/state.h"
#include "rules/parts.h"
#include "rules/travel.h"

/* In ticks. Doors open, lifts rise and teleports lead anywhere, so no way is ruled out. */
enum { PACE = 4, OVERREACH = 24, LONGEST_WAY = 400 };

/* In ticks too: what is still to do, as most of it is there to be done. */
enum {
    PER_ERRAND = 100, /* a key, its door or a bomb; or a button with nothing lying on it */
    PER_SHUT_DOOR = 60,
    PER_CELL_TO_BUTTON = 8, /* of the nearest thing that could lie on it */
};

/* A long room is won by pressing on, so what is left counts for more than the time spent. */
enum { EAGERNESS = 4 };

/* In cells. */
enum { JUMP_HEIGHT = 2, FAR_FROM_BUTTON = 30, NEAR = 2 };

typedef struct Cells {
    Point *items;
    int count;
} Cells;

/* An Aim's chart. */
typedef struct Chart {
    Place *targets;
    int target_count;
    const Travel *travels[MEDLEY_MOST_HEROES];
    Cells buttons, wired_doors;
    Cells one_offs;           /* keys, their doors and bombs: once gone, they stay so */
    uint16_t *chambers;       /* by rows: a number for each part that walls and doors close off */
    RowBits loose[GRID_SIDE]; /* as the leg began */
} Chart;

int medley_stages_left(Run *run, const Aim *aim)
{
    int last = aim->goal ? aim->goal->room : run->world->room_count - 1;
    return max_int(last - medley_of(run)->state->room, 0);
}

/* The diamonds, or else the cages, or else the exits. */
static void list_targets(Arena *arena, const Medley *medley, Chart *chart, Aim *aim)
{
    static const Role roles[] = {ROLE_ITEM, ROLE_CAGE, ROLE_EXIT};
    const Grid *grid = medley->grid;
    for (int rank = 0; rank < COUNT(roles) && chart->target_count == 0; rank++) {
        for (int i = 0; i < room_area(grid->room); i++) {
            Point cell = room_cell(grid->room, i);
            const TileKind *kind =
                roles[rank] == ROLE_ITEM ? grid_loose(grid, cell) : grid_fixed(grid, cell);
            if (kind->role != roles[rank])
                continue;
            *ARENA_PUSH(arena, chart->targets, chart->target_count) =
                (Place){medley->state->room, cell};
            aim->name = kind->name;
        }
    }
}

static void list_works(Arena *arena, const World *world, const Room *room, Chart *chart)
{
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(world, room, i);
        Role role = kind->role;
        Cells *list = kind_is(kind, ROLE_INPUT, INPUT_BUTTON) ? &chart->buttons
                      : kind_is_wired_door(kind)              ? &chart->wired_doors
                      : role == ROLE_KEY || role == ROLE_DOOR || role == ROLE_BOMB
                          ? &chart->one_offs
                          : NULL;
        if (list)
            *ARENA_PUSH(arena, list->items, list->count) = room_cell(room, i);
    }
}

static void fill_chamber(const World *world, const Room *room, Point first, uint16_t *chambers)
{
    uint16_t number = (uint16_t)(room_index(room, first) + 1);
    Point waiting[GRID_SIDE * GRID_SIDE];
    waiting[0] = first;
    chambers[room_index(room, first)] = number;
    for (int count = 1; count > 0;) {
        Point cell = waiting[--count];
        const TileKind *kind = room_kind_at(world, room, cell);
        if (kind_is_wall(kind) || kind->role == ROLE_DOOR)
            continue;
        for (Direction way = UP; way < DIRECTION_COUNT; way++) {
            Point next = point_step(cell, way);
            if (room_contains(room, next) && !chambers[room_index(room, next)]) {
                chambers[room_index(room, next)] = number;
                waiting[count++] = next;
            }
        }
    }
}

static uint16_t *number_chambers(Arena *arena, const World *world, const Room *room)
{
    uint16_t *chambers = ARENA_NEW(arena, uint16_t, room_area(room));
    for (int i = 0; i < room_area(room); i++) {
        if (!chambers[i])
            fill_chamber(world, room, room_cell(room, i), chambers);
    }
    return chambers;
}

bool medley_take_aim(Run *run, Aim *aim)
{
    const Medley *medley = medley_of(run);
    const State *state = medley->state;
    const Grid *grid = medley->grid;
    if (aim->choice > 0)
        return false;
    Chart *chart = ARENA_NEW(run->arena, Chart, 1);
    if (aim->goal && aim->goal->room == state->room)
        *ARENA_PUSH(run->arena, chart->targets, chart->target_count) = *aim->goal;
    else
        list_targets(run->arena, medley, chart, aim);
    for (int who = 0; who < medley->plan->hero_count; who++) {
        Gait gait = {PACE, medley->plan->heroes[who] == HERO_GEORGE ? 0 : JUMP_HEIGHT,
                     .overreach = OVERREACH};
        chart->travels[who] =
            travel_measure(run->arena, run->world, &gait, chart->targets, chart->target_count,
                           (Place){state->room, grid->occupants[who].cell});
        aim->chart_size += travel_size(chart->travels[who]);
    }
    list_works(run->arena, run->world, grid->room, chart);
    chart->chambers = number_chambers(run->arena, run->world, grid->room);
    for (int y = 0; y < grid->size.y; y++)
        chart->loose[y] = grid->rows[y][PLANE_LOOSE];
    aim->chart = chart;
    aim->place = chart->target_count > 0 ? chart->targets[0] : (Place){state->room};
    aim->legs_left = medley_stages_left(run, aim) * (GRID_SIDE * GRID_SIDE + 1) + state->diamonds;
    return true;
}

/* What changes where the heroes can go: the signals, what is used up, and the others' chambers. */
static uint64_t chapter_of(const Medley *medley, const Chart *chart)
{
    const Grid *grid = medley->grid;
    uint64_t chapter = circuit_fingerprint(medley->circuit);
    for (int i = 0; i < chart->one_offs.count; i++)
        chapter = hash_add(chapter, grid_at(grid, chart->one_offs.items[i]).fixed);
    for (int who = 0; who < medley->plan->hero_count; who++) {
        Point cell = grid->occupants[who].cell;
        if (who != medley->state->active && grid_contains(grid, cell))
            chapter = hash_add(chapter, chart->chambers[grid_index(grid, cell)]);
    }
    return chapter;
}

static bool is_near(Point a, Point b)
{
    return abs(a.x - b.x) <= NEAR && abs(a.y - b.y) <= NEAR;
}

/* Within a chapter, the hero's place is new by itself and together with whatever is near him. With
 * what is far away it is only minor news, or every push would have him walk the whole room again.
 * Earth that was dug counts for nothing. */
static void list_features(const Medley *medley, const Chart *chart, Features *features)
{
    const Grid *grid = medley->grid;
    int active = medley->state->active;
    const Runner *runner = &medley->state->heroes[active].runner;
    Point hero = grid->occupants[active].cell;
    uint64_t chapter = chapter_of(medley, chart);
    int flight = runner->airborne == 0 ? 0 : runner->body.velocity.y < 0 ? 1 : 2;
    uint64_t here = hash_pair(hash_pair(chapter, active, flight), hero.x, hero.y);
    features_add(features, here);

    uint64_t things = 0;
    for (int y = 0; y < grid->size.y; y++) {
        RowBits loose = grid->rows[y][PLANE_LOOSE];
        things += loose != chart->loose[y] ? hash_add(hash_add(0, (uint64_t)y), loose) : 0;
        for (RowBits moved = loose & ~chart->loose[y]; moved; moved &= moved - 1) {
            Point thing = {first_bit(moved), y};
            features_add(features, hash_pair(is_near(thing, hero) ? here : chapter, thing.x, y));
        }
    }
    features_add_minor(features, hash_add(here, things));
    for (int who = 0; who < grid->occupant_count; who++) {
        const Occupant *other = &grid->occupants[who];
        if (who == active)
            continue;
        uint64_t place = hash_pair((uint64_t)who, other->cell.x, other->cell.y);
        bool is_creature = other->kind == OCCUPANT_CREATURE;
        bool counts_with_him = !is_creature && is_near(other->cell, hero);
        features_add(features, hash_add(counts_with_him ? here : chapter, place));
        if (!is_creature && !counts_with_him)
            features_add_minor(features, hash_add(here, place));
    }
}

/* Of the hero who has the shortest way. */
static int ticks_to_target(const Medley *medley, const Aim *aim)
{
    const Chart *chart = aim->chart;
    int best = INT_MAX;
    for (int who = 0; who < medley->plan->hero_count; who++) {
        const Occupant *hero = &medley->grid->occupants[who];
        int ticks =
            travel_ticks(chart->travels[who], medley->state->room, box_centre(hero->box), 0);
        if (ticks >= LONGEST_WAY)
            ticks = LONGEST_WAY + PACE * point_distance(hero->cell, aim->place.cell);
        best = min_int(best, ticks);
    }
    return best;
}

static int count_standing(const Grid *grid, Cells cells)
{
    int count = 0;
    for (int i = 0; i < cells.count; i++)
        count += grid_has(grid, PLANE_FIXED, cells.items[i]);
    return count;
}

/* From the nearest thing that could weigh a button down, and is not on one already. */
static int cells_to_button(const Grid *grid, Point button)
{
    int nearest = FAR_FROM_BUTTON;
    for (int y = 0; y < grid->size.y; y++) {
        for (RowBits falling = grid->rows[y][PLANE_FALLS]; falling; falling &= falling - 1) {
            Point thing = {first_bit(falling), y};
            if (point_distance(thing, button) < nearest &&
                !(grid_loose(grid, thing)->traits & TRAIT_COLLECTIBLE) &&
                !kind_is(grid_fixed(grid, thing), ROLE_INPUT, INPUT_BUTTON))
                nearest = point_distance(thing, button);
        }
    }
    return nearest;
}

int medley_estimate(Run *run, const Aim *aim, Features *features)
{
    const Medley *medley = medley_of(run);
    const Grid *grid = medley->grid;
    const Chart *chart = aim->chart;
    list_features(medley, chart, features);
    int ticks = ticks_to_target(medley, aim) + PER_ERRAND * count_standing(grid, chart->one_offs) +
                PER_SHUT_DOOR * count_standing(grid, chart->wired_doors);
    for (int i = 0; i < chart->buttons.count; i++) {
        Point button = chart->buttons.items[i];
        if (!grid_has(grid, PLANE_LOOSE, button))
            ticks += PER_ERRAND + PER_CELL_TO_BUTTON * cells_to_button(grid, button);
    }
    return ticks * EAGERNESS;
}
