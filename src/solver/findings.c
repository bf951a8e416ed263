#include "solver/findings.h"

static Reach reach_of_way(Arena *arena, const Play *from, const Script *way)
{
    const World *world = from->run->world;
    Reach reach = {ARENA_NEW(arena, bool *, world->room_count)};
    for (int i = 0; i < world->room_count; i++)
        reach.cells[i] = ARENA_NEW(arena, bool, room_area(&world->rooms[i]));
    Play *play = play_copy(arena, from);
    for (int tick = 0; tick < way->count; tick++) {
        play_tick(play, way->ticks[tick]);
        Status status = play_status(play);
        Point cell = point_cell(box_centre(status.hero), world->schema->tile_size);
        if (room_contains(&world->rooms[status.room], cell))
            reach.cells[status.room][room_index(&world->rooms[status.room], cell)] = true;
    }
    return reach;
}

Findings findings_of(Arena *arena, const Play *from, const Search *search)
{
    Solution solution = solve(arena, from, search);
    return (Findings){solution, .reach = reach_of_way(arena, from, &solution.input)};
}

Reach reach_of(Arena *arena, const Play *from, const Search *search)
{
    return findings_of(arena, from, search).reach;
}
