/* What the solver needs: the choices of the hero in control, and which states are alike. */
#include "base/hash.h"
#include "medley/estimate.h"
#include "medley/state.h"
#include "rules/ice.h"
#include "rules/moves.h"

/* In subpixels: the differences in a runner's place and speed that the gist leaves out. */
enum {
    ACTIVE_GRAIN = 8 * PIXEL,
    WAITING_GRAIN = 16 * PIXEL,
    RUNNING_GRAIN = 3 * PIXEL,
    FALLING_GRAIN = 4 * PIXEL
};

/* He is asked while he still walks, as a tap is kept, so that he never loses time. */
static int moves_of_joe(const Medley *medley, Move *moves)
{
    const State *state = medley->state;
    if (taps_are_waiting(&state->taps) ||
        !jumper_is_in_control(&state->heroes[state->active].jumper, medley->grid, state->active))
        return 0;
    int count = jumper_list_moves(moves);
    moves[count++] = (Move){.released = WALK_TICKS};
    return count;
}

static int moves_of_george(const Medley *medley, Move *moves)
{
    if (!medley_is_at_rest(medley, medley->state->active))
        return 0;
    int count = digger_list_moves(medley->grid, medley->state->active, DIG_TICKS, moves);
    moves[count++] = (Move){.released = BEAT_TICKS};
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
                                      : runner_list_moves(&state->heroes[state->active].runner,
                                                          state->held, effort, moves);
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

static void blur_runner(Runner *runner, int grain, bool slides)
{
    Body *body = &runner->body;
    body->at = (Point){body->at.x / grain, body->at.y / grain};
    body->velocity.x = runner->airborne || slides ? body->velocity.x / RUNNING_GRAIN : 0;
    body->velocity.y /= FALLING_GRAIN;
    runner->wish = 0;
    runner->faces_left = false;
}

/* Every move of Joe's says which way he goes, and only George keeps to the clock's beat. */
static void blur(const Medley *medley, State *state)
{
    for (int who = 0; who < medley->plan->hero_count; who++) {
        Hero *hero = &state->heroes[who];
        blur_runner(&hero->runner, who == state->active ? ACTIVE_GRAIN : WAITING_GRAIN,
                    is_on_ice(medley->grid, medley->grid->occupants[who].cell));
        if (hero->jumper.momentum == AT_REST)
            hero->jumper.facing = 0;
    }
    if (medley->plan->heroes[state->active] != HERO_GEORGE)
        state->clock = 0;
}

static uint64_t hash_list(const void *items, int count, size_t size)
{
    return hash_bytes(0, (Bytes){items, (size_t)count * size});
}

static int write_gist(Run *run, uint64_t *words)
{
    const Medley *medley = medley_of(run);
    const Plan *plan = medley->plan;
    State state = *medley->state;
    blur(medley, &state);
    int count = (sizeof state + sizeof *words - 1) / sizeof *words;
    words[count - 1] = 0;
    memcpy(words, &state, sizeof state);
    words[count++] = circuit_fingerprint(medley->circuit);
    words[count++] = hash_list(medley->feelers, plan->feeler_count, sizeof(Feeler));
    words[count++] = hash_list(medley->journeys, plan->lift_count, sizeof(Journey));
    words[count++] = hash_list(medley->arrivals, medley->most_teleports, sizeof *medley->arrivals);

    const Grid *grid = medley->grid;
    bool digs_alone = plan->hero_count == 1 && plan->heroes[0] == HERO_GEORGE;
    for (int y = 0; y < grid->size.y; y++) {
        words[count++] = grid->rows[y][PLANE_LOOSE];
        words[count++] = digs_alone ? firm_near_loose(grid, y) : grid->rows[y][PLANE_FIRM];
    }
    return count;
}

const Tactics medley_tactics = {
    .curiosity = 256,
    .moves = list_moves,
    .estimate = medley_estimate,
    .achieved = achieved,
    .aim = medley_take_aim,
    .stages_left = medley_stages_left,
    .gist = write_gist,
};
