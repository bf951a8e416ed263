#include "jsw/state.h"

void jsw_survey(Run *run, RoomSurvey *rooms)
{
    for (int i = 0; i < run->world->room_count; i++) {
        const Collection *items = &mansion_of(run)->items;
        RoomSurvey *room = &rooms[i];
        room->items = items->first[i + 1] - items->first[i];
        for (int item = items->first[i]; item < items->first[i + 1]; item++)
            room->items_left += !collection_has(items, item);
        room->has_goal = room->items > 0;
        room->is_cleared = room->has_goal && room->items_left == 0;
        room->was_visited = room->items_left < room->items;
    }
}
