/* S-NET: an action platformer in one connected world. docs/s-net.md has its rules. */
#pragma once

#include "wuplay/engine.h"

extern const Engine snet_engine;
