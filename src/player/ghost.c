#include "player/ghost.h"

#include "base/path.h"

const Win *raceable_win(const Record *record, uint64_t fingerprint)
{
    const Win *best = record_best(record);
    return best && best->fingerprint == fingerprint && *best->replay ? best : NULL;
}

Ghost *ghost_new(const Attempt *attempt)
{
    const char *folder = saves_replay_folder(attempt->saves);
    const Win *best =
        raceable_win(saves_find(attempt->saves, attempt->level->path), attempt->fingerprint);
    if (!best || !folder)
        return NULL;
    Arena *arena = arena_new();
    Diagnostics ignored = {.arena = arena};
    const Replay *replay = replay_read(arena, path_join(arena, folder, best->replay), &ignored);
    if (!replay || !replay_suits(replay, attempt->level, &ignored)) {
        arena_free(arena);
        return NULL;
    }
    Ghost *ghost = ARENA_NEW(arena, Ghost, 1);
    Play *play = play_new(arena, attempt->game->engine, attempt->world, &replay->start);
    *ghost = (Ghost){arena, play, history_new(arena, play), best->ticks,
                     max_int(0, best->ticks - replay->input.count)};
    history_load(ghost->history, &replay->input);
    return ghost;
}

void ghost_free(Ghost *ghost)
{
    if (ghost)
        arena_free(ghost->arena);
}

bool ghost_keep_up(Ghost *ghost, const Attempt *attempt)
{
    int tick = attempt_ticks(attempt) - ghost->earlier_ticks;
    history_seek(ghost->history, tick);
    return tick >= 0;
}
