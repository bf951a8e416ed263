#include "wuplay/engine.h"

#include <string.h>

Run *run_new(Arena *arena, const Engine *engine, const World *world, const Fields *fields)
{
    Run *run = ARENA_NEW(arena, Run, 1);
    *run = (Run){.world = world, .arena = arena, .stale = true};
    size_t words = (engine->prepare(run) + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    run->state = ARENA_NEW(arena, uint64_t, words);
    run->state_size = words * sizeof(uint64_t);
    engine->start(run, fields);
    run->event_count = 0;
    return run;
}

void run_restore(Run *run, const void *state)
{
    memcpy(run->state, state, run->state_size);
    run->stale = true;
    run->event_count = 0;
}

bool run_saw(const Run *run, EventKind kind)
{
    for (int i = 0; i < run->event_count; i++) {
        if (run->events[i].kind == kind)
            return true;
    }
    return false;
}
