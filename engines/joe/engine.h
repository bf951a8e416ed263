/* Joe's rules. docs/joe.md says them in words. */
#pragma once

#include "wuplay/engine.h"

extern const Engine joe_engine;
