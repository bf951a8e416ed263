/* Willy's Universe, in which Willy moves as he did in Jet Set Willy. docs/jsw.md has the rules. */
#pragma once

#include "wuplay/engine.h"

extern const Engine jsw_engine;
