/* WORLD.DAT, as the game's document lays it out. */
#pragma once

#include "wuplay/world.h"

/* Adds the rooms of world->source, as many as it holds. False if it ends before they do. */
bool snet_read_dat(World *world, Diagnostics *diagnostics);
/* Reports the first thing that the layout cannot hold, as an error in `name`. */
bool snet_write_dat(const World *world, const char *name, Buffer *out, Diagnostics *diagnostics);
/* Where a cell is in the file that its room was read from. */
size_t snet_dat_offset(const Room *room, Point cell);
