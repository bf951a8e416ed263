/* What George's maps are made of: their limits, their things and their tiles. */
#pragma once

#include "george/kinds.h"
#include "rules/feeler.h"
#include "wuplay/world.h"

#define GEORGE_TILES_FILE "george-tiles.txt"

enum {
    GEORGE_MAX_MAPS = 50,
    GEORGE_MAX_FEELERS = 8,
    GEORGE_MAX_DIAMONDS = 99,
};

enum { GEORGE_START, GEORGE_FEELER };

extern const Schema george_schema;

/* Diamonds and cages. */
int george_count_diamonds(const World *world, const Room *room);

/* Gives the world the usual tile table, changed as the lines of `overrides` say. */
void george_set_palette(World *world, const Source *overrides, Diagnostics *diagnostics);

extern const GuideText george_guide;
