#include "wuplay/event.h"

#include <string.h>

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
