#include "rules/moves.h"

/* Half a cell of running. */
enum { RUNNERS_QUICK_TICKS = 3 };

int jumper_list_moves(Move *moves)
{
    static const Buttons taps[] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT | BUTTON_A,
                                   BUTTON_LEFT | BUTTON_A};
    for (int i = 0; i < COUNT(taps); i++)
        moves[i] = (Move){taps[i], 1, 1};
    return COUNT(taps);
}

int digger_list_moves(const Grid *grid, int who, int ticks, Move *moves)
{
    int count = 0;
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        if (digger_can_go(grid, who, way))
            moves[count++] = (Move){button_for[way], 1, (uint8_t)(ticks - 1)};
    }
    return count;
}

int runner_list_moves(const Runner *runner, Buttons held, Effort effort, Move *moves)
{
    static const Buttons steerings[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    bool is_thorough = effort == EFFORT_THOROUGH;
    bool jump_matters = held & BUTTON_A ? runner->body.velocity.y <= 0 : runner_can_jump(runner);
    uint8_t ticks = is_thorough ? 1 : RUNNERS_QUICK_TICKS;
    int count = 0;
    for (int i = 0; i < COUNT(steerings); i++) {
        moves[count++] = (Move){steerings[i], ticks};
        if (is_thorough || jump_matters)
            moves[count++] = (Move){steerings[i] | BUTTON_A, ticks};
    }
    return count;
}
