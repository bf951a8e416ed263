/* What happened during a tick. An engine only reports it. The event's name then picks a sound from
 * the game's sounds, and an effect from its art ("fx-NAME"), where the game has one. */
#pragma once

#include "wuplay/geometry.h"

typedef enum EventKind {
    EVENT_DIE, /* on the fatal tick; each counts as a death */
    EVENT_WIN,
    EVENT_ENTER, /* another room */
    EVENT_STEP,
    EVENT_JUMP,
    EVENT_LAND,
    EVENT_BOUNCE,
    EVENT_COLLECT,
    EVENT_POWER_UP,
    EVENT_UNLOCK,
    EVENT_SWITCH,
    EVENT_TELEPORT,
    EVENT_SWAP,
    EVENT_PUSH,
    EVENT_DIG,
    EVENT_THUD,
    EVENT_SPLASH,
    EVENT_CATCH,
    EVENT_WARN,
    EVENT_SHOOT,
    EVENT_HIT,
    EVENT_BLOCK,
    EVENT_HURT,
    EVENT_KILL,
    EVENT_EXPLODE,
    EVENT_SAVE,
    EVENT_KIND_COUNT,
} EventKind;

typedef struct Event {
    EventKind kind;
    int variant; /* if not 0, a sound called "NAME-VARIANT" is tried first */
    Point at;    /* its centre, in the room's pixels */
} Event;

/* "die", "power-up" */
const char *event_name(EventKind kind);
/* "fx-die" */
const char *event_effect(EventKind kind);
