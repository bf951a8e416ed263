#include "audio/recording.h"

#include "base/text.h"

static SDL_RWops *open_bytes(Bytes bytes)
{
    return SDL_RWFromConstMem(bytes.data, (int)bytes.size);
}

/* Left to guess, SDL2_mixer would also try MIDI, and load a sound font for it. */
static Mix_MusicType type_of(Bytes bytes)
{
    if (text_starts_with(bytes.data, "OggS"))
        return MUS_OGG;
    return text_starts_with(bytes.data, "RIFF") ? MUS_WAV : MUS_NONE;
}

Mix_Music *recording_stream(Bytes bytes)
{
    Mix_MusicType type = type_of(bytes);
    if (type == MUS_NONE) {
        SDL_SetError("expected WAV, Ogg Vorbis or, for music, S3M");
        return NULL;
    }
    Mix_Music *music = Mix_LoadMUSType_RW(open_bytes(bytes), type, SDL_TRUE);
    if (music && Mix_MusicDuration(music) > 0)
        return music;
    Mix_FreeMusic(music);
    SDL_SetError("it is empty or damaged, or not %s", type == MUS_OGG ? "Vorbis" : "plain WAV");
    return NULL;
}

/* A small file can hold hours, so its length is checked before it is decoded. */
Mix_Chunk *recording_decode(Bytes bytes)
{
    Mix_Music *stream = recording_stream(bytes);
    if (!stream)
        return NULL;
    double seconds = Mix_MusicDuration(stream);
    Mix_FreeMusic(stream);
    if (seconds > MAX_SOUND_SECONDS) {
        SDL_SetError("it is longer than a sound's limit of %d seconds", MAX_SOUND_SECONDS);
        return NULL;
    }
    return Mix_LoadWAV_RW(open_bytes(bytes), SDL_TRUE);
}
