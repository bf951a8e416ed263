#include "audio/song.h"

#include "audio/recording.h"
#include "base/text.h"
#include "synth/synth.h"

#include <libopenmpt/libopenmpt.h>
#include <stdio.h>
#include <string.h>

enum { S3M_SIGNATURE_AT = 44, FOR_EVER = -1, NAME_SIZE = 16 };

/* clang-format off */
#define OPENMPT_FUNCTIONS(F) \
    F(openmpt_module_create_from_memory2) F(openmpt_module_destroy) \
    F(openmpt_module_get_duration_seconds) F(openmpt_module_set_repeat_count) \
    F(openmpt_module_read_interleaved_stereo) \
    F(openmpt_log_func_silent) F(openmpt_error_func_ignore)
static struct { OPENMPT_FUNCTIONS(LATE_POINTER) } libopenmpt = LATE_TABLE(OPENMPT_FUNCTIONS);
/* clang-format on */
static LateLibrary openmpt_library = LATE_LIBRARY(OPENMPT_FILE, OPENMPT_FUNCTIONS, &libopenmpt);

struct Song {
    Arena *arena;
    int number;  /* of a built-in song; 0 for a file */
    Bytes bytes; /* of a file */
    SDL_atomic_t volume;
    /* One of these three plays it. */
    Synth synth;
    openmpt_module *module;
    Mix_Music *stream;
};

static Song *song_new(void)
{
    Arena *arena = arena_new();
    Song *song = ARENA_NEW(arena, Song, 1);
    song->arena = arena;
    return song;
}

static void unload(Song *song)
{
    sdl_mixer.Mix_FreeMusic(song->stream);
    if (song->module)
        libopenmpt.openmpt_module_destroy(song->module);
    arena_free(song->arena);
}

void song_free(Song *song)
{
    if (!song)
        return;
    sdl_mixer.Mix_HookMusic(NULL, NULL);
    unload(song);
}

static bool is_s3m(Bytes bytes)
{
    return bytes.size > S3M_SIGNATURE_AT && text_starts_with(bytes.data + S3M_SIGNATURE_AT, "SCRM");
}

/* SDL2_mixer's own module player is silent on AdLib instruments. */
static bool open_module(Song *song)
{
    song->module = libopenmpt.openmpt_module_create_from_memory2(
        song->bytes.data, song->bytes.size, libopenmpt.openmpt_log_func_silent, NULL,
        libopenmpt.openmpt_error_func_ignore, NULL, NULL, NULL, NULL);
    return song->module && libopenmpt.openmpt_module_get_duration_seconds(song->module) > 0 &&
           libopenmpt.openmpt_module_set_repeat_count(song->module, FOR_EVER);
}

static bool open_stream(Song *song)
{
    song->stream = recording_stream(song->bytes);
    return song->stream != NULL;
}

static const char *open_file(Song *song)
{
    bool is_module = is_s3m(song->bytes);
    const char *missing = is_module ? late_load(&openmpt_library) : NULL;
    if (missing)
        return missing;
    bool is_open = is_module ? open_module(song) : open_stream(song);
    return is_open ? NULL : "it is empty or damaged, or is neither Ogg Vorbis nor S3M";
}

const char *song_problem(Bytes bytes)
{
    Song *song = song_new();
    song->bytes = bytes;
    const char *problem = open_file(song);
    unload(song);
    return problem;
}

static Song *own_song(Song *playing, SoundBank *bank, const char *name)
{
    const Asset *asset = bank_find(bank, ASSET_MUSIC, name);
    if (!asset)
        return NULL;
    Bytes bytes = asset->source.bytes;
    if (playing && playing->bytes.data && playing->bytes.size == bytes.size &&
        memcmp(playing->bytes.data, bytes.data, bytes.size) == 0)
        return playing;

    Song *song = song_new();
    song->bytes = (Bytes){arena_string(song->arena, bytes.data, bytes.size), bytes.size};
    const char *problem = open_file(song);
    if (!problem)
        return song;
    bank_reject(bank, asset, problem);
    unload(song);
    return NULL;
}

static Song *own_numbered_song(Song *playing, SoundBank *bank, int number)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%d", number);
    return own_song(playing, bank, name);
}

static Song *built_in_song(Song *playing, int number)
{
    if (playing && playing->number == number)
        return playing;
    Song *song = song_new();
    Diagnostics diagnostics = {.arena = song->arena};
    const Score *score = score_of_song(song->arena, number, &diagnostics);
    if (!score)
        fprintf(stderr, "%s\n", diagnostics_first_error(&diagnostics));
    song->number = number;
    song->synth.tune = score ? &score->song : ARENA_NEW(song->arena, Tune, 1);
    return song;
}

Song *song_choose(Song *playing, SoundBank *bank, int number)
{
    if (number <= 0)
        number = bank_score(bank)->music;
    int wrapped = (number - 1) % SONG_COUNT + 1;
    Song *song = own_numbered_song(playing, bank, number);
    song = song ? song : own_numbered_song(playing, bank, wrapped);
    song = song ? song : own_song(playing, bank, "music");
    song = song ? song : built_in_song(playing, wrapped);
    if (song != playing)
        song_free(playing);
    return song;
}

/* Runs on SDL's audio thread, with a silent buffer. Mix_VolumeMusic does not apply to a hook. */
static void fill_buffer(void *context, Uint8 *buffer, int size)
{
    Song *song = context;
    int16_t *samples = (int16_t *)buffer;
    int count = size / (int)sizeof *samples;
    int frames = count / SYNTH_CHANNELS;
    if (song->module)
        libopenmpt.openmpt_module_read_interleaved_stereo(song->module, SYNTH_RATE, (size_t)frames,
                                                          samples);
    else
        synth_render(&song->synth, samples, frames);

    int volume = SDL_AtomicGet(&song->volume);
    for (int i = 0; i < count; i++)
        samples[i] = (int16_t)(samples[i] * volume / MIX_MAX_VOLUME);
}

static void play_stream(Mix_Music *stream, int volume)
{
    sdl_mixer.Mix_VolumeMusic(volume);
    if (volume == 0)
        sdl_mixer.Mix_PauseMusic();
    else if (sdl_mixer.Mix_PlayingMusic())
        sdl_mixer.Mix_ResumeMusic();
    else
        sdl_mixer.Mix_PlayMusic(stream, FOR_EVER);
}

void song_play(Song *song, int volume_percent)
{
    int volume = volume_percent * MIX_MAX_VOLUME / 100;
    SDL_AtomicSet(&song->volume, volume);
    if (song->stream)
        play_stream(song->stream, volume);
    else
        sdl_mixer.Mix_HookMusic(volume ? fill_buffer : NULL, song);
}
