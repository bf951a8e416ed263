#include "wuplay/engine.h"

#include <string.h>

Run *run_new(Arena *arena, const Engine *engine, const World *world, const Fields *fields)
{
    Run *run = ARENA_NEW(arena, Run, 1);
    *run = (Run){world, arena, .stale = true};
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

const char *event_name(EventKind kind)
{
    static const char *const names[EVENT_KIND_COUNT] = {
        [EVENT_DIE] = "die",         [EVENT_WIN] = "win",         [EVENT_ENTER] = "enter",
        [EVENT_STEP] = "step",       [EVENT_JUMP] = "jump",       [EVENT_LAND] = "land",
        [EVENT_BOUNCE] = "bounce",   [EVENT_COLLECT] = "collect", [EVENT_POWER_UP] = "power-up",
        [EVENT_UNLOCK] = "unlock",   [EVENT_SWITCH] = "switch",   [EVENT_TELEPORT] = "teleport",
        [EVENT_SWAP] = "swap",       [EVENT_PUSH] = "push",       [EVENT_DIG] = "dig",
        [EVENT_THUD] = "thud",       [EVENT_SPLASH] = "splash",   [EVENT_CATCH] = "catch",
        [EVENT_WARN] = "warn",       [EVENT_SHOOT] = "shoot",     [EVENT_HIT] = "hit",
        [EVENT_BLOCK] = "block",     [EVENT_HURT] = "hurt",       [EVENT_KILL] = "kill",
        [EVENT_EXPLODE] = "explode", [EVENT_SAVE] = "save",
    };
    return names[kind];
}
