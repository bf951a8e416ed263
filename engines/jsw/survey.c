#include "jsw/state.h"

void jsw_survey(Run *run, RoomSurvey *rooms)
{
    for (int i = 0; i < run->world->room_count; i++) {
        const Screen *screen = &mansion_of(run)->screens[i];
        RoomSurvey *room = &rooms[i];
        room->items = screen->item_count;
        for (int item = 0; item < screen->item_count; item++)
            room->items_left += !is_collected(run, screen->first_item + item);
        room->has_goal = room->items > 0;
        room->is_cleared = room->has_goal && room->items_left == 0;
        room->was_visited = room->items_left < room->items;
    }
}
