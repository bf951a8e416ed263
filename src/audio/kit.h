/* A kit is what one level sounds like: its game's score, and copies of its own sound and music
 * files. It owns all of its memory. */
#pragma once

#include "audio/device.h"
#include "synth/score.h"
#include "wuplay/world.h"

typedef struct Kit Kit;

/* This only copies, so it suits the main thread. NULL gives the kit of the launcher and menus. */
Kit *kit_new(const World *world);
/* Both stop any of its sounds that are playing. An unloaded kit can go on to another mixer. */
void kit_unload(Kit *kit);
void kit_free(Kit *kit);

const Score *kit_score(Kit *kit);
/* The sound "NAME-VARIANT" or else "NAME", loaded at its first use; NULL if there is neither. */
Mix_Chunk *kit_sound(Kit *kit, const char *name, int variant);

/* One of the level's own files, or NULL. */
const Asset *kit_find(const Kit *kit, AssetKind kind, const char *name);
/* Says on standard error why such a file cannot be played. It is not found again. */
void kit_reject(Kit *kit, const Asset *asset, const char *why);
