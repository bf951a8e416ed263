/* Finds the scores that are compiled in. */
#include "synth/score.h"
#include "wuplay/assets.h"

static Source built_in_source(const char *prefix)
{
    const File *file = built_in_find(prefix);
    return file ? (Source){file->path, file->path, file->bytes} : (Source){prefix, prefix};
}

const Score *score_of_song(Arena *arena, int number, Diagnostics *diagnostics)
{
    Source sources[] = {built_in_source("music/band.txt"),
                        built_in_source(arena_printf(arena, "music/%02d-", number))};
    return score_parse(arena, sources, 2, diagnostics);
}

const Score *score_of_game(Arena *arena, const char *game, Diagnostics *diagnostics)
{
    Source source = built_in_source(arena_printf(arena, "%s/sounds.txt", game));
    return score_parse(arena, &source, 1, diagnostics);
}
