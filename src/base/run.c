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

const char *event_effect(EventKind kind)
{
    static const char *const effects[EVENT_KIND_COUNT] = {
        [EVENT_DIE] = "fx-die",           [EVENT_WIN] = "fx-win",
        [EVENT_ENTER] = "fx-enter",       [EVENT_STEP] = "fx-step",
        [EVENT_JUMP] = "fx-jump",         [EVENT_LAND] = "fx-land",
        [EVENT_BOUNCE] = "fx-bounce",     [EVENT_COLLECT] = "fx-collect",
        [EVENT_POWER_UP] = "fx-power-up", [EVENT_UNLOCK] = "fx-unlock",
        [EVENT_SWITCH] = "fx-switch",     [EVENT_TELEPORT] = "fx-teleport",
        [EVENT_SWAP] = "fx-swap",         [EVENT_PUSH] = "fx-push",
        [EVENT_DIG] = "fx-dig",           [EVENT_THUD] = "fx-thud",
        [EVENT_SPLASH] = "fx-splash",     [EVENT_CATCH] = "fx-catch",
        [EVENT_WARN] = "fx-warn",         [EVENT_SHOOT] = "fx-shoot",
        [EVENT_HIT] = "fx-hit",           [EVENT_BLOCK] = "fx-block",
        [EVENT_HURT] = "fx-hurt",         [EVENT_KILL] = "fx-kill",
        [EVENT_EXPLODE] = "fx-explode",   [EVENT_SAVE] = "fx-save",
    };
    return effects[kind];
}

const char *event_name(EventKind kind)
{
    return event_effect(kind) + strlen("fx-");
}
