#include "george/engine.h"

#include "george/state.h"

static void status(Run *run, Status *status)
{
    const State *state = run->state;
    status->room = state->room;
    status->at = george_cell(state);
    status->hero = box_of_cell(status->at, CELL);
    status->lives = state->lives;
    status->at_rest = george_is_ready(state) && !state->digger.kept;
    status->counters[0] = (Counter){"diamonds", state->cast.diamonds};
}

static const Control controls[] = {
    {BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN, "move, dig and push"},
    {BUTTON_A, "hold to look over the map"},
    {BUTTON_S, "give up a life"},
    {0},
};

const Engine george_engine = {
    .picture_size = {PICTURE_WIDTH, PICTURE_HEIGHT},
    .controls = controls,
    .can_wait = true,
    .rooms_are_puzzles = true,
    .tactics = &george_tactics,
    .prepare = george_prepare,
    .start = george_start,
    .tick = george_tick,
    .status = status,
    .progress = george_progress,
    .survey = george_survey,
    .view = george_view,
};
