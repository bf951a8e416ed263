/* What the solver needs. */
#include "joe/state.h"
#include "wuplay/tactics.h"

static bool is_still(const Joe *joe, int who)
{
    const Actor *hero = &joe->state->actors[who];
    return !hero->present ||
           (!hero->jumper.busy && jumper_is_in_control(&hero->jumper, joe->grid, who));
}

bool joe_is_settled(const Joe *joe)
{
    const JoeState *state = joe->state;
    return !state->dying && !state->moving_pieces && !state->taps.waiting[0].buttons &&
           is_still(joe, JOE) && is_still(joe, JASPER) && joe_loose_is_still(joe);
}

/* One action at a time, each when the last has settled. */
static int quick_moves(const Joe *joe, Move *moves)
{
    static const Buttons actions[] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT | BUTTON_A,
                                      BUTTON_LEFT | BUTTON_A};
    if (!joe_is_settled(joe))
        return 0;
    int count = 0;
    for (int i = 0; i < COUNT(actions); i++)
        moves[count++] = (Move){actions[i], 1, 1};
    if (has_two_heroes(joe->state))
        moves[count++] = (Move){BUTTON_B, 1, 1};
    if (joe->state->actors[IGOR].present)
        moves[count++] = (Move){.released = 1};
    return count;
}

/* Whatever a player presses comes down to actions on ticks when the hero is at rest, to swaps and
 * to restarts. One-tick taps reach them all: a turn or a jump acts on the tick of its tap, and a
 * walk two ticks after it. */
static int thorough_moves(const Joe *joe, Move *moves)
{
    static const Buttons taps[] = {
        0,
        BUTTON_RIGHT,
        BUTTON_LEFT,
        BUTTON_RIGHT | BUTTON_A,
        BUTTON_LEFT | BUTTON_A,
        BUTTON_RIGHT | BUTTON_DOWN,
        BUTTON_LEFT | BUTTON_DOWN,
    };
    enum { WALKING_TAPS = 3 };
    const JoeState *state = joe->state;
    if (state->dying || state->taps.waiting[0].buttons)
        return 0;

    int count = 0;
    int usable = state->actors[state->active].jumper.busy > 1 ? WALKING_TAPS : COUNT(taps);
    for (int i = 0; i < usable; i++)
        moves[count++] = (Move){taps[i], 1};
    for (int i = 0; i < COUNT(taps) && has_two_heroes(state); i++)
        moves[count++] = (Move){taps[i] | BUTTON_B, 1};
    moves[count++] = (Move){BUTTON_S, 1};
    return count;
}

static int list_moves(Run *run, Effort effort, Move *moves)
{
    const Joe *joe = joe_of(run);
    return effort == EFFORT_QUICK ? quick_moves(joe, moves) : thorough_moves(joe, moves);
}

/* Walls move and gates lead anywhere, so the distance is no more than a hint. */
static int estimate(Run *run, const Aim *aim)
{
    const Place *goal = aim->goal;
    const Joe *joe = joe_of(run);
    int who = goal ? joe->state->active : joe->finisher;
    return point_distance(goal ? goal->cell : joe->exit, cell_of(&joe->state->actors[who])) / 2;
}

const Tactics joe_tactics = {
    .moves_are_complete = true,
    .moves = list_moves,
    .estimate = estimate,
};
