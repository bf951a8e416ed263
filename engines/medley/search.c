/* What the solver needs: the choices of the hero in control, and a guess at the way left. */
#include "base/hash.h"
#include "medley/state.h"
#include "rules/travel.h"
#include "wuplay/tactics.h"

enum { RUNNER_MOVE = 3, JUMP_CELLS = 2 };
/* In ticks. Doors open, lifts rise and teleports lead anywhere, so no way is ruled out. */
enum { PACE = 4, OVERREACH = 24, LONGEST_WAY = 400 };

/* He is asked while he still walks, as a tap is kept, so that he never loses time. */
static int moves_of_joe(const Medley *medley, Move *moves)
{
    static const Buttons taps[] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT | BUTTON_A,
                                   BUTTON_LEFT | BUTTON_A};
    const State *state = medley->state;
    if (state->taps.waiting[0].buttons ||
        !jumper_is_in_control(&state->heroes[state->active].jumper, medley->grid, state->active))
        return 0;
    for (int i = 0; i < COUNT(taps); i++)
        moves[i] = (Move){taps[i], 1, 1};
    moves[COUNT(taps)] = (Move){.released = WALK_TICKS};
    return COUNT(taps) + 1;
}

static int moves_of_george(const Medley *medley, Move *moves)
{
    if (!medley_is_at_rest(medley, medley->state->active))
        return 0;
    int count = 0;
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        if (digger_can_go(medley->grid, medley->state->active, way))
            moves[count++] = (Move){button_for[way], 1, DIG_TICKS - 1};
    }
    moves[count++] = (Move){.released = BEAT_TICKS};
    return count;
}

/* The quick moves hold jump only where that starts a jump or lifts it. */
static int moves_of_runner(const Medley *medley, Effort effort, Move *moves)
{
    static const Buttons steerings[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    const State *state = medley->state;
    const Runner *runner = &state->heroes[state->active].runner;
    bool jump_matters =
        state->held & BUTTON_A ? runner->body.velocity.y < 0 : runner_can_jump(runner);
    uint8_t ticks = effort == EFFORT_THOROUGH ? 1 : RUNNER_MOVE;
    int count = 0;
    for (int i = 0; i < COUNT(steerings); i++) {
        moves[count++] = (Move){steerings[i], ticks};
        if (jump_matters || effort == EFFORT_THOROUGH)
            moves[count++] = (Move){steerings[i] | BUTTON_A, ticks};
    }
    return count;
}

static int list_moves(Run *run, Effort effort, Move *moves)
{
    const Medley *medley = medley_of(run);
    const State *state = medley->state;
    if (state->dying)
        return 0;
    HeroKind kind = medley->plan->heroes[state->active];
    int count = kind == HERO_JOE      ? moves_of_joe(medley, moves)
                : kind == HERO_GEORGE ? moves_of_george(medley, moves)
                                      : moves_of_runner(medley, effort, moves);
    if (count == 0)
        return 0;
    bool is_thorough = effort == EFFORT_THOROUGH;
    /* The gist leaves the clock out, so a wait must be long enough for a belt to show. */
    if (kind != HERO_GEORGE && medley->plan->period > WALK_TICKS &&
        medley_is_at_rest(medley, state->active))
        moves[count++] = (Move){.released = (uint8_t)medley->plan->period};
    if (medley_is_at_lever(medley))
        moves[count++] = (Move){BUTTON_C, 1, 1};
    if (medley->plan->hero_count > 1 &&
        (is_thorough || !state->heroes[state->active].runner.airborne))
        moves[count++] = (Move){BUTTON_B, 1, 1};
    if (is_thorough) {
        moves[count++] = (Move){.released = 1};
        moves[count++] = (Move){BUTTON_S, 1, 1};
    }
    return count;
}

/* Each room is a stage. A leg ends with it, or with a diamond. */
static uint64_t achieved(Run *run)
{
    const State *state = medley_of(run)->state;
    return hash_pair(0, state->room, state->diamonds);
}

static int stages_left(Run *run, const Aim *aim)
{
    int last = aim->goal ? aim->goal->room : run->world->room_count - 1;
    return max_int(last - medley_of(run)->state->room, 0);
}

typedef struct Chart {
    Place *targets;
    int target_count;
    const Travel *travels[MEDLEY_MOST_HEROES];
} Chart;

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

static bool take_aim(Run *run, Aim *aim)
{
    const Medley *medley = medley_of(run);
    const State *state = medley->state;
    if (aim->choice > 0)
        return false;
    Chart *chart = ARENA_NEW(run->arena, Chart, 1);
    if (aim->goal && aim->goal->room == state->room)
        *ARENA_PUSH(run->arena, chart->targets, chart->target_count) = *aim->goal;
    else
        list_targets(run->arena, medley, chart, aim);
    for (int who = 0; who < medley->plan->hero_count; who++) {
        Gait gait = {PACE, medley->plan->heroes[who] == HERO_GEORGE ? 0 : JUMP_CELLS,
                     .overreach = OVERREACH};
        chart->travels[who] =
            travel_measure(run->arena, run->world, &gait, chart->targets, chart->target_count,
                           (Place){state->room, medley->grid->occupants[who].cell});
        aim->chart_size += travel_size(chart->travels[who]);
    }
    aim->chart = chart;
    aim->place = chart->target_count > 0 ? chart->targets[0] : (Place){state->room};
    aim->legs_left = stages_left(run, aim) * (GRID_SIDE * GRID_SIDE + 1) + state->diamonds;
    return true;
}

/* Earth that was dug counts for nothing, or every step through it would seem new. */
static void list_features(Run *run, Features *features)
{
    const Medley *medley = medley_of(run);
    const State *state = medley->state;
    const Grid *grid = medley->grid;
    Point cell = grid->occupants[state->active].cell;
    uint64_t here = hash_pair(state->active, cell.x, cell.y);
    uint64_t things = 0;
    for (int y = 0; y < grid->size.y; y++)
        things += grid->rows[y][PLANE_LOOSE]
                      ? hash_add((uint64_t)y << 58, grid->rows[y][PLANE_LOOSE])
                      : 0;
    uint64_t signals = hash_bytes(circuit_fingerprint(medley->circuit),
                                  (Bytes){(const char *)state->keys, sizeof state->keys});
    features_add(features, here);
    features_add(features, hash_add(here, things));
    features_add(features, hash_add(here, signals));
    for (int who = 0; who < grid->occupant_count; who++) {
        const Occupant *other = &grid->occupants[who];
        uint64_t with = other->kind == OCCUPANT_CREATURE ? signals : here;
        if (who != state->active)
            features_add(features,
                         hash_pair(hash_add(with, (uint64_t)who), other->cell.x, other->cell.y));
    }
}

/* Every move of Joe's says which way he goes, and a runner's how fast. */
static void blur(Run *run, State *state)
{
    const Plan *plan = medley_of(run)->plan;
    for (int who = 0; who < plan->hero_count; who++) {
        Hero *hero = &state->heroes[who];
        hero->runner.faces_left = false;
        if (!hero->runner.airborne &&
            !(grid_traits(medley_of(run)->grid,
                          point_step(medley_of(run)->grid->occupants[who].cell, DOWN)) &
              TRAIT_SLIPPERY))
            hero->runner.body.velocity.x = 0;
        if (hero->jumper.momentum == AT_REST)
            hero->jumper.facing = 0;
    }
    if (plan->heroes[state->active] != HERO_GEORGE)
        state->clock = 0;
}

static uint64_t hash_list(const void *items, int count, size_t size)
{
    return hash_bytes(0, (Bytes){items, (size_t)count * size});
}

/* Where a George digs alone, what is firm matters only beside or below something loose. */
static int write_gist(Run *run, uint64_t *words)
{
    const Medley *medley = medley_of(run);
    const Plan *plan = medley->plan;
    State state = *medley->state;
    blur(run, &state);
    int count = (sizeof state + sizeof *words - 1) / sizeof *words;
    words[count - 1] = 0;
    memcpy(words, &state, sizeof state);
    words[count++] = circuit_fingerprint(medley->circuit);
    words[count++] = hash_list(medley->feelers, plan->feeler_count, sizeof(Feeler));
    words[count++] = hash_list(medley->journeys, plan->lift_count, sizeof(Journey));
    words[count++] = hash_list(medley->arrivals, medley->most_teleports, sizeof *medley->arrivals);

    RowBits everywhere = ~(RowBits)0;
    for (int who = 0; who < plan->hero_count; who++)
        everywhere = plan->heroes[who] == HERO_GEORGE && plan->hero_count == 1 ? 0 : everywhere;
    RowBits above = 0;
    for (int y = 0; y < medley->grid->size.y; y++) {
        RowBits loose = medley->grid->rows[y][PLANE_LOOSE];
        RowBits near = everywhere | above | (above | loose) << 1 | (above | loose) >> 1;
        words[count++] = loose;
        words[count++] = medley->grid->rows[y][PLANE_FIRM] & near;
        above = loose;
    }
    return count;
}

static int estimate(Run *run, const Aim *aim, Features *features)
{
    list_features(run, features);
    const Medley *medley = medley_of(run);
    const Chart *chart = aim->chart;
    int best = INT_MAX;
    for (int who = 0; who < medley->plan->hero_count; who++) {
        const Occupant *hero = &medley->grid->occupants[who];
        int ticks =
            travel_ticks(chart->travels[who], medley->state->room, box_centre(hero->box), 0);
        best =
            min_int(best, ticks < LONGEST_WAY
                              ? ticks
                              : LONGEST_WAY + PACE * point_distance(hero->cell, aim->place.cell));
    }
    return best;
}

const Tactics medley_tactics = {
    .moves = list_moves,
    .estimate = estimate,
    .achieved = achieved,
    .aim = take_aim,
    .stages_left = stages_left,
    .gist = write_gist,
};
