/* What the solver needs: the choices of the hero in control, and a guess at the way left. */
#include "medley/state.h"
#include "wuplay/tactics.h"

/* In ticks. Each weight outweighs the detour that progress may cause. */
enum { RUNNER_MOVE = 3, PER_CELL = 4, PER_DIAMOND = 100, PER_CAGE = 100, PER_ROOM = 100000 };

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

static int cells_from_a_hero(const Medley *medley, Point cell)
{
    int cells = 2 * GRID_SIDE;
    for (int who = 0; who < medley->plan->hero_count; who++)
        cells = min_int(cells, point_distance(medley->grid->occupants[who].cell, cell));
    return cells;
}

/* Doors open and teleports lead anywhere, so a distance is no more than a hint. */
static int estimate(Run *run, const Aim *aim)
{
    const Medley *medley = medley_of(run);
    const State *state = medley->state;
    const Grid *grid = medley->grid;
    if (aim->goal && aim->goal->room == state->room)
        return PER_CELL * point_distance(grid->occupants[state->active].cell, aim->goal->cell);
    int cells = 2 * GRID_SIDE;
    int cages = state->diamonds;
    for (int y = 0; state->diamonds > 0 && y < grid->size.y; y++) {
        for (RowBits things = grid->rows[y][PLANE_FALLS]; things; things &= things - 1) {
            Point cell = {first_bit(things), y};
            if (grid_loose(grid, cell)->role == ROLE_ITEM) {
                cells = min_int(cells, cells_from_a_hero(medley, cell));
                cages--;
            }
        }
    }
    for (int i = 0; cages == state->diamonds && i < medley->plan->exit_count; i++)
        cells = min_int(cells, cells_from_a_hero(medley, medley->plan->exits[i]));
    return (run->world->room_count - 1 - state->room) * PER_ROOM + state->diamonds * PER_DIAMOND +
           cages * PER_CAGE + cells * PER_CELL;
}

const Tactics medley_tactics = {.moves = list_moves, .estimate = estimate};
