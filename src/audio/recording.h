/* A level's WAV and OGG files, recognised by content. The mixer must be open. The caller frees what
 * it gets, with SDL2_mixer's functions. */
#pragma once

#include "audio/device.h"
#include "wuplay/world.h"

enum { MAX_SOUND_SECONDS = 30 };

/* Warns that one of a level's sounds or songs cannot be played. */
void report_unplayed(Diagnostics *diagnostics, const Asset *asset, const char *why);

/* Ogg Vorbis music, or NULL. It is decoded as it plays, so the bytes must outlive it. */
Mix_Music *recording_stream(Bytes bytes);
/* A sound effect, which is decoded at once. After a NULL, SDL_GetError says why. */
Mix_Chunk *recording_decode(Bytes bytes);
