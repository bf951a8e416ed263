#include "play/chapters.h"

Chapters chapters_of(Arena *arena, const Play *play, const Script *input)
{
    const World *world = play->run->world;
    Arena *scratch = arena_new();
    Play *run = play_new(scratch, play->engine, world, &play->start);
    bool *is_seen = ARENA_NEW(scratch, bool, world->room_count);
    Chapters chapters = {0};
    for (;;) {
        int room = play_status(run).room;
        if (!is_seen[room])
            *ARENA_PUSH(arena, chapters.items, chapters.count) = (Chapter){room, run->tally.ticks};
        is_seen[room] = true;
        if (chapters.count == world->room_count || run->tally.ticks == input->count ||
            run->tally.outcome != PLAYING)
            break;
        play_tick(run, input->ticks[run->tally.ticks]);
    }
    arena_free(scratch);
    return chapters;
}

int chapter_at(const Chapters *chapters, int tick)
{
    int chapter = 0;
    while (chapter + 1 < chapters->count && chapters->items[chapter + 1].tick <= tick)
        chapter++;
    return chapter;
}
