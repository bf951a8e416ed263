/* Maps drawn as text, for tests of George's rules. They go through the real format.
 *
 *     . empty   : earth   o boulder   * diamond   # wall   ( ) ^ curved walls
 *     C cage    E exit    + life      G George    u r d l a feeler, b one that is boxed in
 *
 * A picture is the top left of a map that is otherwise wall. If it has no exit, one is put in the
 * far corner. */
#pragma once

#include "support/support.h"

#define MAPS(...) world_of_pictures((const char *const[]){__VA_ARGS__, NULL})
World *world_of_pictures(const char *const *pictures);

/* One map, played by a script. */
Trial *play(const char *picture, const char *script);

/* Compares the top left of the map. Here every feeler is an f, and every wall a #. */
void expect_picture(Trial *trial, const char *picture);
