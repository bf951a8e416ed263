/* The scene platformer: run and jump to each scene's end, past enemies and their shots.
 * docs/scene.md gives the rules. */
#pragma once

#include "wuplay/engine.h"

extern const Engine scene_engine;
