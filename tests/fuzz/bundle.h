/* A level as one fuzzer's input: several files, each after a line like "==> A/01/objs.txt <==". The
 * first is the one that is opened. One called "start" holds the fields that play starts from, as
 * `key value` lines. */
#pragma once

#include "wuplay/pack.h"

#include <stdint.h>

/* Only files that a disk could hold. They point into the input. */
Files bundle_unpack(Arena *arena, Bytes input);
Bytes bundle_start(const Files *files);
/* In the files' arena. */
Bytes bundle_pack(const Files *files, Bytes start);

/* The level with random tiles and things added to a room, or nothing if that cannot be saved.
 * Changing bytes alone seldom gives the engines a crowded room that still loads. */
Bytes bundle_scramble(Arena *arena, Bytes input, uint32_t seed);
