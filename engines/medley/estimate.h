/* How far the solver has come in a room of Medley: the way to the next diamond, and the work that
 * has been done on the room's doors, buttons and bombs. */
#pragma once

#include "wuplay/tactics.h"

bool medley_take_aim(Run *run, Aim *aim);
int medley_stages_left(Run *run, const Aim *aim);
int medley_estimate(Run *run, const Aim *aim, Features *features);
