/* A hero who runs and jumps freely, to the pixel. A Runner is plain data without padding, fit for a
 * state. */
#pragma once

#include "rules/body.h"
#include "wuplay/engine.h"

enum { RUNNER_WIDTH = 20, RUNNER_HEIGHT = 26, RUN_SPEED = 5 };

typedef struct Runner {
    Body body;
    uint8_t airborne; /* ticks since he left the ground, up to the first that is too late to jump */
    uint8_t wish;     /* ticks for which an early press of jump still counts */
    Buttons held;     /* on the last tick, of those that act once a press; his engine sets it */
    bool faces_left;
} Runner;

/* At rest in a box that is free. */
Runner runner_at(const Terrain *terrain, Box box);
/* `pressed` are those of `buttons` that were not held on the tick before. */
void runner_move(Runner *runner, Run *run, const Terrain *terrain, Buttons buttons,
                 Buttons pressed);
/* Whether a press of jump on the next tick would lift him off. */
bool runner_can_jump(const Runner *runner);

static inline Box runner_box_in(Point cell, int tile_size)
{
    return box_standing_in(cell, tile_size, (Point){RUNNER_WIDTH, RUNNER_HEIGHT});
}
