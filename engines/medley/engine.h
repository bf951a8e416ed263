/* Medley: every rule module on one grid. */
#pragma once

#include "wuplay/engine.h"

extern const Engine medley_engine;
