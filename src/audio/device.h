/* SDL2_mixer, and the sound device that it opens. */
#pragma once

#include "system/late.h"

#include <SDL.h>
#include <SDL_mixer.h>

/* clang-format off */
#define MIXER_FUNCTIONS(F) \
    F(Mix_OpenAudioDevice) F(Mix_CloseAudio) F(Mix_Quit) \
    F(Mix_LoadWAV_RW) F(Mix_QuickLoad_RAW) F(Mix_FreeChunk) F(Mix_GetChunk) F(Mix_Volume) \
    F(Mix_PlayChannel) F(Mix_Playing) F(Mix_GroupAvailable) F(Mix_GroupOldest) \
    F(Mix_LoadMUSType_RW) F(Mix_FreeMusic) F(Mix_MusicDuration) F(Mix_HookMusic) \
    F(Mix_VolumeMusic) F(Mix_PlayMusic) F(Mix_PlayingMusic) F(Mix_PauseMusic) F(Mix_ResumeMusic)
/* clang-format on */

typedef struct SdlMixer {
    MIXER_FUNCTIONS(LATE_POINTER)
} SdlMixer;

/* Use it only while the device is open. */
extern SdlMixer sdl_mixer;

/* SDL's audio must have been started. Whatever the device's own format, SDL converts to it from the
 * synthesiser's. */
bool device_open(int buffer_frames);
void device_close(void);
