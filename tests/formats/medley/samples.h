/* Levels for the format's tests. */
#pragma once

#include "medley/format.h"
#include "medley/palette.h"
#include "support/support.h"

#define SAMPLE                                                                                     \
    "; head\n"                                                                                     \
    "Medley level\n"                                                                               \
    "c = new crate solid falls pushable ; boxy\n"                                                  \
    "p = piece 7 left 2\n"                                                                         \
    "\n"                                                                                           \
    "; first\n"                                                                                    \
    "room The Cellar ; name\n"                                                                     \
    "colour moss\n"                                                                                \
    "S = switch 7\n"                                                                               \
    "######\n"                                                                                     \
    "#JcSpX ; row\n"                                                                               \
    "#=====\n"                                                                                     \
    "\n"                                                                                           \
    "; second\n"                                                                                   \
    "room attic\n"                                                                                 \
    "G.cX\n"                                                                                       \
    "c = new lava deadly\n"

static inline Loaded load_text(const char *text)
{
    return load_files(&medley_format, FILES("m.txt", text));
}

static inline World *world_of(const char *text)
{
    return load_world(&medley_format, FILES("m.txt", text));
}

static inline const char *text_of(const World *world)
{
    return save_world(&medley_format, world, "m.txt").items[0].bytes.data;
}
