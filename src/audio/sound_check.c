#include "audio/sound_check.h"

#include "audio/recording.h"
#include "audio/song.h"

static bool is_open;

/* SDL2_mixer decodes nothing until it is open, and SDL's dummy driver needs no device. */
static bool open_mixer(void)
{
    enum { BUFFER_FRAMES = 256 };
    if (is_open)
        return true;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    is_open = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 && device_open(BUFFER_FRAMES);
    return is_open;
}

static const char *problem_of(const Asset *asset)
{
    if (asset->kind == ASSET_MUSIC)
        return song_problem(asset->source.bytes);
    Mix_Chunk *chunk = recording_decode(asset->source.bytes);
    const char *problem = chunk ? NULL : SDL_GetError();
    sdl_mixer.Mix_FreeChunk(chunk);
    return problem;
}

void sound_check(const World *world, Diagnostics *diagnostics)
{
    for (int i = 0; i < world->asset_count; i++) {
        const Asset *asset = &world->assets[i];
        bool is_heard = asset->kind == ASSET_SOUND || asset->kind == ASSET_MUSIC;
        const char *problem = is_heard && open_mixer() ? problem_of(asset) : NULL;
        if (problem)
            report_unplayed(diagnostics, asset, problem);
    }
}

void sound_check_finish(void)
{
    if (!is_open)
        return;
    device_close();
    SDL_Quit();
    is_open = false;
}
