#include "scene/state.h"

/* Only the scenes on the way from the first count, and that way may run in a circle. */
void scene_survey(Run *run, RoomSurvey *rooms)
{
    const Stage *stages = cache_of(run)->stages;
    bool is_behind = true;
    for (int i = run->world->first_room; i != NO_ROOM && !rooms[i].has_goal; i = stages[i].next) {
        is_behind &= i != state_of(run)->room;
        rooms[i] = (RoomSurvey){.items = stages[i].ball_count,
                                .has_goal = true,
                                .was_visited = is_behind,
                                .is_cleared = is_behind};
        for (int ball = 0; ball < stages[i].ball_count; ball++)
            rooms[i].items_left += !has_ball(run, i, ball);
    }
}
