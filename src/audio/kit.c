#include "audio/kit.h"

#include "audio/recording.h"
#include "synth/synth.h"

#include <stdio.h>

enum { NAME_SIZE = 48 };

typedef struct Sound {
    const void *origin; /* its Asset or its Tune */
    Mix_Chunk *chunk;
} Sound;

struct Kit {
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

Kit *kit_new(const World *world)
{
    Arena *arena = arena_new();
    Kit *kit = ARENA_NEW(arena, Kit, 1);
    kit->level.arena = arena;
    kit->game = arena_copy_string(arena, world ? world->schema->game : "ui");
    for (int i = 0; world && i < world->asset_count; i++) {
        const Asset *asset = &world->assets[i];
        if (asset->kind == ASSET_SOUND || asset->kind == ASSET_MUSIC)
            *ARENA_PUSH(arena, kit->level.assets, kit->level.asset_count) =
                copy_asset(arena, asset);
    }
    return kit;
}

void kit_unload(Kit *kit)
{
    for (int i = 0; i < kit->sound_count; i++)
        sdl_mixer.Mix_FreeChunk(kit->sounds[i].chunk);
    kit->sounds = NULL;
    kit->sound_count = 0;
}

void kit_free(Kit *kit)
{
    if (!kit)
        return;
    kit_unload(kit);
    arena_free(kit->level.arena);
}

const Score *kit_score(Kit *kit)
{
    static const Score silence = {.music = 1};
    Diagnostics diagnostics = {.arena = kit->level.arena};
    if (!kit->score)
        kit->score = score_of_game(kit->level.arena, kit->game, &diagnostics);
    if (!kit->score) {
        fprintf(stderr, "%s\n", diagnostics_first_error(&diagnostics));
        kit->score = &silence;
    }
    return kit->score;
}

const Asset *kit_find(const Kit *kit, AssetKind kind, const char *name)
{
    return world_find_asset(&kit->level, kind, name);
}

void kit_reject(Kit *kit, const Asset *asset, const char *why)
{
    Diagnostics diagnostics = {.arena = kit->level.arena};
    report_warning(&diagnostics, spot_of_file(asset->source.shown), "this file is not played: %s",
                   why);
    fprintf(stderr, "%s\n", diagnostic_text(kit->level.arena, diagnostics.items));
    kit->level.assets[asset - kit->level.assets].kind = ASSET_OTHER;
}

static Mix_Chunk *recall(const Kit *kit, const void *origin)
{
    for (int i = 0; i < kit->sound_count; i++) {
        if (kit->sounds[i].origin == origin)
            return kit->sounds[i].chunk;
    }
    return NULL;
}

static Mix_Chunk *remember(Kit *kit, const void *origin, Mix_Chunk *chunk)
{
    *ARENA_PUSH(kit->level.arena, kit->sounds, kit->sound_count) = (Sound){origin, chunk};
    return chunk;
}

static Mix_Chunk *own_sound(Kit *kit, const char *name)
{
    const Asset *asset = kit_find(kit, ASSET_SOUND, name);
    Mix_Chunk *chunk = recall(kit, asset);
    if (chunk || !asset)
        return chunk;
    chunk = recording_decode(asset->source.bytes);
    if (chunk)
        return remember(kit, asset, chunk);
    kit_reject(kit, asset, SDL_GetError());
    return NULL;
}

static Mix_Chunk *built_in_sound(Kit *kit, const char *name)
{
    const Tune *tune = score_find_sound(kit_score(kit), name);
    Mix_Chunk *chunk = recall(kit, tune);
    if (chunk || !tune)
        return chunk;
    size_t frames = synth_frames_of(tune);
    int16_t *samples = ARENA_NEW(kit->level.arena, int16_t, frames * SYNTH_CHANNELS);
    synth_render(&(Synth){.tune = tune}, samples, (int)frames);
    Uint32 size = (Uint32)(frames * SYNTH_CHANNELS * sizeof *samples);
    return remember(kit, tune, sdl_mixer.Mix_QuickLoad_RAW((Uint8 *)samples, size));
}

Mix_Chunk *kit_sound(Kit *kit, const char *name, int variant)
{
    char exact[NAME_SIZE];
    snprintf(exact, sizeof exact, variant ? "%s-%d" : "%s", name, variant);
    Mix_Chunk *chunk = own_sound(kit, exact);
    chunk = chunk ? chunk : own_sound(kit, name);
    chunk = chunk ? chunk : built_in_sound(kit, exact);
    return chunk ? chunk : built_in_sound(kit, name);
}
