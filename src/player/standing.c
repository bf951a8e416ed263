#include "player/standing.h"

#include "base/path.h"
#include "base/text.h"
#include "play/replay.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_ROOM_TITLE = 80 };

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

const char *room_word(const World *world)
{
    return world->schema->guide ? world->schema->guide->room_word : "room";
}

const char *room_title(Arena *arena, const Level *level, const World *world, int room)
{
    const char *title = level ? level_room_words(level, room)->title : NULL;
    title = title ? title : world->rooms[room].title;
    title = title ? title + strspn(title, " ") : ""; /* It may be centred with spaces. */
    if (*title)
        return text_label(arena, title, LONGEST_ROOM_TITLE);
    const char *word = room_word(world);
    const char *name = text_label(arena, path_name(world->rooms[room].name), LONGEST_ROOM_TITLE);
    return arena_printf(arena, "%s %s", capitalised(arena, word), name);
}

const char *rooms_label(Arena *arena, const World *world)
{
    return arena_printf(arena, "%ss…", capitalised(arena, room_word(world)));
}

const char *capitalised(Arena *arena, const char *words)
{
    char *copy = arena_copy_string(arena, words);
    *copy = (char)toupper((unsigned char)*copy);
    return copy;
}
