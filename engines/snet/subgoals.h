/* What the solver goes for next: the nearest power-up or boss, or the lever that opens the way to
 * one. What it works out is kept in the run's arena. */
#pragma once

#include "rules/travel.h"
#include "snet/game.h"
#include "wuplay/tactics.h"

/* An Aim's chart. */
typedef struct Heading {
    const Travel *travel; /* NULL if there is nothing to go for */
    bool is_to_boss;
} Heading;

uint64_t snet_achieved(Run *run);
bool snet_aim(Run *run, Aim *aim);
