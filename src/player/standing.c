#include "player/standing.h"

#include "play/replay.h"

int level_par(const Level *level)
{
    if (level->words.par > 0 || !level->replay)
        return level->words.par;
    Diagnostics ignored = {.arena = arena_new()};
    const Replay *replay = replay_read(ignored.arena, level->replay, &ignored);
    int par = 0;
    if (replay && replay_suits(replay, level, &ignored)) {
        Play *play = play_new(ignored.arena, level->game->engine, level->world, &replay->start);
        play_until(play, &replay->input, replay->input.count);
        par = play->tally.outcome == WON ? play->tally.ticks : 0;
    }
    arena_free(ignored.arena);
    return par;
}

unsigned medals_earned(const Headway *headway, int deaths, int ticks, int par)
{
    return 1U << MEDAL_WON | (unsigned)(headway->items_left == 0) << MEDAL_COLLECTED |
           (unsigned)(deaths == 0) << MEDAL_UNHARMED |
           (unsigned)(par == 0 || ticks <= par) << MEDAL_PAR;
}

int medal_count(unsigned medals)
{
    return __builtin_popcount(medals);
}

Headway saved_headway(Arena *arena, const Level *level, const Record *record)
{
    return headway_of_start(arena, level->game->engine, level->world, &record->bookmark.fields);
}

bool *rooms_reached(Arena *arena, const Level *level, const Record *record)
{
    const World *world = level->world;
    Play *saved = play_new(arena, level->game->engine, world, &record->bookmark.fields);
    Headway headway = headway_of(arena, saved);
    bool was_won_unlisted = record->win_count > 0 && record->room_count == 0;
    bool *reached = ARENA_NEW(arena, bool, world->room_count);
    for (int i = 0; i < world->room_count; i++)
        reached[i] = headway.rooms[i].was_visited || record_room(record, world->rooms[i].name) ||
                     (was_won_unlisted && headway.rooms[i].has_goal);
    reached[play_status(saved).room] = true;
    return reached;
}
