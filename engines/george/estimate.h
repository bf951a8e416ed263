/* How far George is from clearing a map: his way to the next diamond, and all that stands between
 * him and the rest. */
#pragma once

#include "george/region.h"
#include "wuplay/tactics.h"

/* An Aim's chart: what stays as it is in the leg's map. */
typedef struct Chart {
    Region inside; /* all but the walls */
    Region exits, cages;
    Region wanted; /* the exits that will do, or the goal */
    bool wants_diamonds;
} Chart;

int george_estimate(Run *run, const Aim *aim, Features *features);
