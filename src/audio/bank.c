#include "audio/bank.h"

#include "audio/recording.h"
#include "synth/synth.h"

#include <stdio.h>

enum { NAME_SIZE = 48 };

typedef struct Sound {
    const void *origin; /* its Asset or its Tune */
    Mix_Chunk *chunk;
} Sound;

struct SoundBank {
    World level; /* only its arena and its assets */
    const char *game;
    const Score *score;
    Sound *sounds;
    int sound_count;
};

static Asset copy_asset(Arena *arena, const Asset *asset)
{
    const Source *source = &asset->source;
    return (Asset){
        .kind = asset->kind,
        .name = arena_copy_string(arena, asset->name),
        .source.shown = arena_copy_string(arena, source->shown ? source->shown : asset->name),
        .source.bytes = {arena_string(arena, source->bytes.data, source->bytes.size),
                         source->bytes.size},
    };
}

SoundBank *bank_new(const World *world)
{
    Arena *arena = arena_new();
    SoundBank *bank = ARENA_NEW(arena, SoundBank, 1);
    bank->level.arena = arena;
    bank->game = arena_copy_string(arena, world ? world->schema->game : "ui");
    for (int i = 0; world && i < world->asset_count; i++) {
        const Asset *asset = &world->assets[i];
        if (asset->kind == ASSET_SOUND || asset->kind == ASSET_MUSIC)
            *ARENA_PUSH(arena, bank->level.assets, bank->level.asset_count) =
                copy_asset(arena, asset);
    }
    return bank;
}

void bank_unload(SoundBank *bank)
{
    for (int i = 0; i < bank->sound_count; i++)
        sdl_mixer.Mix_FreeChunk(bank->sounds[i].chunk);
    bank->sounds = NULL;
    bank->sound_count = 0;
}

void bank_free(SoundBank *bank)
{
    if (!bank)
        return;
    bank_unload(bank);
    arena_free(bank->level.arena);
}

const Score *bank_score(SoundBank *bank)
{
    static const Score silence = {.music = 1};
    Diagnostics diagnostics = {.arena = bank->level.arena};
    if (!bank->score)
        bank->score = score_of_game(bank->level.arena, bank->game, &diagnostics);
    if (!bank->score) {
        fprintf(stderr, "%s\n", diagnostics_first_error(&diagnostics));
        bank->score = &silence;
    }
    return bank->score;
}

const Asset *bank_find(const SoundBank *bank, AssetKind kind, const char *name)
{
    return world_find_asset(&bank->level, kind, name);
}

void bank_reject(SoundBank *bank, const Asset *asset, const char *why)
{
    Diagnostics diagnostics = {.arena = bank->level.arena};
    report_unplayed(&diagnostics, asset, why);
    fprintf(stderr, "%s\n", diagnostic_text(bank->level.arena, diagnostics.items));
    bank->level.assets[asset - bank->level.assets].kind = ASSET_OTHER;
}

static Mix_Chunk *recall(const SoundBank *bank, const void *origin)
{
    for (int i = 0; i < bank->sound_count; i++) {
        if (bank->sounds[i].origin == origin)
            return bank->sounds[i].chunk;
    }
    return NULL;
}

static Mix_Chunk *remember(SoundBank *bank, const void *origin, Mix_Chunk *chunk)
{
    *ARENA_PUSH(bank->level.arena, bank->sounds, bank->sound_count) = (Sound){origin, chunk};
    return chunk;
}

static Mix_Chunk *own_sound(SoundBank *bank, const char *name)
{
    const Asset *asset = bank_find(bank, ASSET_SOUND, name);
    Mix_Chunk *chunk = recall(bank, asset);
    if (chunk || !asset)
        return chunk;
    chunk = recording_decode(asset->source.bytes);
    if (chunk)
        return remember(bank, asset, chunk);
    bank_reject(bank, asset, SDL_GetError());
    return NULL;
}

static Mix_Chunk *built_in_sound(SoundBank *bank, const char *name)
{
    const Tune *tune = score_find_sound(bank_score(bank), name);
    Mix_Chunk *chunk = recall(bank, tune);
    if (chunk || !tune)
        return chunk;
    size_t frames = synth_frames_of(tune);
    int16_t *samples = ARENA_NEW(bank->level.arena, int16_t, frames * SYNTH_CHANNELS);
    synth_render(&(Synth){.tune = tune}, samples, (int)frames);
    Uint32 size = (Uint32)(frames * SYNTH_CHANNELS * sizeof *samples);
    return remember(bank, tune, sdl_mixer.Mix_QuickLoad_RAW((Uint8 *)samples, size));
}

Mix_Chunk *bank_sound(SoundBank *bank, const char *name, int variant)
{
    char exact[NAME_SIZE];
    snprintf(exact, sizeof exact, variant ? "%s-%d" : "%s", name, variant);
    Mix_Chunk *chunk = own_sound(bank, exact);
    chunk = chunk ? chunk : own_sound(bank, name);
    chunk = chunk ? chunk : built_in_sound(bank, exact);
    return chunk ? chunk : built_in_sound(bank, name);
}
