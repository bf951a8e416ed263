#include "audio/device.h"

#include "synth/synth.h"

#include <stdio.h>

SdlMixer sdl_mixer = LATE_TABLE(MIXER_FUNCTIONS);
static LateLibrary mixer_library = LATE_LIBRARY(MIXER_FILE, MIXER_FUNCTIONS, &sdl_mixer);

bool device_open(int buffer_frames)
{
    static bool has_complained;
    const char *problem = late_load(&mixer_library);
    if (problem && !has_complained)
        fprintf(stderr, "wuplay: there is no sound, because SDL2_mixer is missing: %s\n", problem);
    has_complained = problem != NULL;
    return !problem && sdl_mixer.Mix_OpenAudioDevice(SYNTH_RATE, AUDIO_S16SYS, SYNTH_CHANNELS,
                                                     buffer_frames, NULL, 0) == 0;
}

void device_close(void)
{
    sdl_mixer.Mix_CloseAudio();
    sdl_mixer.Mix_Quit();
}
