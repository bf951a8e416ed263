/* A level's WAV and OGG files, recognised by content. The mixer must be open. After a NULL,
 * SDL_GetError says why. The caller frees what it gets, with SDL2_mixer's functions. */
#pragma once

#include "wuplay/arena.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { MAX_SOUND_SECONDS = 30 };

/* Music, which is decoded as it plays: the bytes must outlive it. */
Mix_Music *recording_stream(Bytes bytes);
/* A sound effect, which is decoded at once. */
Mix_Chunk *recording_decode(Bytes bytes);
