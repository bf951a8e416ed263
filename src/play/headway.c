#include "play/headway.h"

static bool is_prize(Role role)
{
    return role == ROLE_ITEM || role == ROLE_KEY;
}

static void count_in_view(Arena *arena, Play *play, RoomSurvey *rooms)
{
    const World *world = play->run->world;
    for (int i = 0; i < world->room_count; i++) {
        for (int cell = 0; cell < room_area(&world->rooms[i]); cell++)
            rooms[i].items += is_prize(room_kind(world, &world->rooms[i], cell)->role);
        rooms[i].items_left = rooms[i].items;
    }
    View *view = view_new(arena);
    play_view(play, view);
    RoomSurvey *here = &rooms[play_status(play).room];
    here->items_left = 0;
    for (int cell = 0; cell < room_area(view->room); cell++)
        here->items_left += is_prize(world->palette[view->tiles[cell].id].role);
}

Headway headway_of(Arena *arena, Play *play)
{
    int room_count = play->run->world->room_count;
    Headway headway = {ARENA_NEW(arena, RoomSurvey, room_count), .hub = NO_ROOM};
    if (play->engine->survey)
        play->engine->survey(play->run, headway.rooms);
    else
        count_in_view(arena, play, headway.rooms);
    RoomSurvey *here = &headway.rooms[play_status(play).room];
    here->is_cleared |= here->has_goal && play->tally.outcome == WON;

    for (int i = 0; i < room_count; i++) {
        const RoomSurvey *room = &headway.rooms[i];
        headway.goals += room->has_goal;
        headway.cleared += room->is_cleared;
        headway.visited += room->was_visited;
        headway.items += room->items;
        headway.items_left += room->items_left;
        headway.settled += room->items - (room->is_cleared ? 0 : room->items_left);
        headway.hub = room->is_hub ? i : headway.hub;
    }
    return headway;
}

Headway headway_of_start(Arena *arena, const Engine *engine, const World *world,
                         const Fields *start)
{
    return headway_of(arena, play_new(arena, engine, world, start));
}

/* Items that were passed by in a cleared room only break a tie. */
Lead headway_lead(const Headway *game, const Headway *other)
{
    int gains[] = {game->cleared - other->cleared, game->visited - other->visited,
                   game->settled - other->settled};
    bool has_gained = false;
    for (int i = 0; i < COUNT(gains); i++) {
        if (gains[i] < 0)
            return LEAD_BEHIND;
        has_gained |= gains[i] > 0;
    }
    return has_gained ? LEAD_AHEAD : (Lead)(LEAD_TIED + sign(other->items_left - game->items_left));
}
