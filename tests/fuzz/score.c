/* Parses a score, and plays the start of its song and of each of its sounds. */
#include "fuzz/targets.h"

#include "base/text.h"
#include "synth/synth.h"
#include "wuplay/assets.h"

enum { SONG_FRAMES = SYNTH_RATE / 2, SOUND_FRAMES = SYNTH_RATE / 20 };

static void listen(Arena *arena, const Tune *tune, int frames)
{
    synth_frames_of(tune);
    synth_render(&(Synth){.tune = tune}, ARENA_NEW(arena, int16_t, frames * SYNTH_CHANNELS),
                 frames);
}

void fuzz_score(const FuzzTarget *target, Arena *arena, Bytes input)
{
    Diagnostics diagnostics = {.arena = arena};
    const Score *score = score_parse(arena, &(Source){"a.txt", "a.txt", input}, 1, &diagnostics);
    require_fitting_diagnostics(&diagnostics, score);
    if (!score)
        return;
    listen(arena, &score->song, SONG_FRAMES);
    for (int i = 0; i < score->sound_count; i++)
        listen(arena, &score->sounds[i], SOUND_FRAMES);
}

void add_score_seeds(const FuzzTarget *target, Files *seeds)
{
    const File *band = built_in_find("music/band.txt");
    for (const File *file = built_in_files; file < built_in_files + built_in_file_count; file++) {
        if (text_ends_with(file->path, "/sounds.txt"))
            files_add(seeds, file->path, file->bytes);
        else if (text_starts_with(file->path, "music/") && file != band)
            files_add(
                seeds, file->path,
                bytes_of(arena_printf(seeds->arena, "%s%s", band->bytes.data, file->bytes.data)));
    }
}
