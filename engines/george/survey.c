#include "george/state.h"

static int diamonds_in(const World *world, const Room *room)
{
    return room_count_tiles(world, room, ROLE_ITEM) + room_count_tiles(world, room, ROLE_CAGE);
}

void george_survey(Run *run, RoomSurvey *rooms)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    for (int i = 0; i < run->world->room_count; i++) {
        if (!(cache->playable & room_bit(i)))
            continue;
        RoomSurvey *room = &rooms[i];
        room->is_hub = cache->has_main_level && i == MAIN_LEVEL;
        room->has_goal = !room->is_hub;
        room->is_cleared = cache->has_main_level ? state->cleared & room_bit(i) : i < state->room;
        room->was_visited = room->is_cleared || room->is_hub;
        room->items = diamonds_in(run->world, &run->world->rooms[i]);
        room->items_left = room->is_cleared ? 0 : room->items;
    }
    if (cache->has_main_level && !state->one_map)
        rooms[MAIN_LEVEL].items_left = state->main_cast.diamonds;
    rooms[state->room].items_left = state->cast.diamonds;
}
