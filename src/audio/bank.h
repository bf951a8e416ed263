/* A sound bank is what one level sounds like: its game's score, and copies of its own sound and
 * music files. It owns all of its memory. */
#pragma once

#include "audio/device.h"
#include "synth/score.h"
#include "wuplay/world.h"

typedef struct SoundBank SoundBank;

/* This only copies, so it suits the main thread. NULL gives the bank of the launcher and menus. */
SoundBank *bank_new(const World *world);
/* Both stop any of its sounds that are playing. An unloaded bank can go on to another mixer. */
void bank_unload(SoundBank *bank);
void bank_free(SoundBank *bank);

const Score *bank_score(SoundBank *bank);
/* The sound "NAME-VARIANT" or else "NAME", loaded at its first use; NULL if there is neither. */
Mix_Chunk *bank_sound(SoundBank *bank, const char *name, int variant);

/* One of the level's own files, or NULL. */
const Asset *bank_find(const SoundBank *bank, AssetKind kind, const char *name);
/* Says on standard error why such a file cannot be played. It is not found again. */
void bank_reject(SoundBank *bank, const Asset *asset, const char *why);
