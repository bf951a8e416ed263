/* The rules of George and the Repton-clone. */
#pragma once

#include "wuplay/engine.h"

extern const Engine george_engine;
