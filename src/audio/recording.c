#include "audio/recording.h"

#include "base/text.h"

void report_unplayed(Diagnostics *diagnostics, const Asset *asset, const char *why)
{
    report_warning(diagnostics, spot_of_file(asset->source.shown), "this file is not played: %s",
                   why);
}

static SDL_RWops *open_bytes(Bytes bytes)
{
    return SDL_RWFromConstMem(bytes.data, (int)bytes.size);
}

/* Left to guess the type, SDL2_mixer would also try MIDI, and load a sound font for it. */
Mix_Music *recording_stream(Bytes bytes)
{
    Mix_Music *music = sdl_mixer.Mix_LoadMUSType_RW(open_bytes(bytes), MUS_OGG, SDL_TRUE);
    if (music && sdl_mixer.Mix_MusicDuration(music) > 0)
        return music;
    sdl_mixer.Mix_FreeMusic(music);
    return NULL;
}

static double seconds_of_ogg(Bytes bytes)
{
    Mix_Music *stream = recording_stream(bytes);
    double seconds = stream ? sdl_mixer.Mix_MusicDuration(stream) : 0;
    sdl_mixer.Mix_FreeMusic(stream);
    return seconds;
}

/* SDL's own reader checks the header, where SDL2_mixer's would divide by a count of 0 channels. */
static double seconds_of_wav(Bytes bytes)
{
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(open_bytes(bytes), SDL_TRUE, &spec, &samples, &size))
        return 0;
    SDL_FreeWAV(samples);
    return 8.0 * size / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
}

/* A small file can hold hours, so its length is checked before it is converted. */
Mix_Chunk *recording_decode(Bytes bytes)
{
    double seconds =
        text_starts_with(bytes.data, "RIFF") ? seconds_of_wav(bytes) : seconds_of_ogg(bytes);
    if (seconds <= 0)
        SDL_SetError("it is empty or damaged, or is neither WAV nor Ogg Vorbis");
    else if (seconds > MAX_SOUND_SECONDS)
        SDL_SetError("it is longer than a sound's limit of %d seconds", MAX_SOUND_SECONDS);
    else
        return sdl_mixer.Mix_LoadWAV_RW(open_bytes(bytes), SDL_TRUE);
    return NULL;
}
