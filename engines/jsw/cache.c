/* Makes each screen ready for play, and lays out the state. */
#include "jsw/state.h"

static void list_actors(Run *run, Screen *screen, const Room *room, OutlineCache *outlines)
{
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        Role role = thing_kind(run->world, thing)->role;
        if (role == ROLE_START)
            continue;
        const Outline *outline =
            role == ROLE_ENEMY ? outline_of(outlines, run->world, room, thing) : NULL;
        *ARENA_PUSH(run->arena, screen->actors, screen->actor_count) =
            actor_of(run->world, thing, outline);
    }
}

static void prepare_screen(Run *run, int number, OutlineCache *outlines)
{
    const World *world = run->world;
    const Room *room = &world->rooms[number];
    Cache *cache = run->cache;
    Screen *screen = &cache->screens[number];
    screen->willy = outline_of(outlines, world, room, room_find_thing(world, room, ROLE_START));
    if (room->spectrum)
        screen->spectrum = spectrum_screen_new(outlines, world, room);
    else
        list_actors(run, screen, room, outlines);
    cache->most_poses = max_int(cache->most_poses, screen->spectrum ? screen->spectrum->entity_count
                                                                    : screen->actor_count);

    const Thing *housekeeper = room_find_thing(world, room, ROLE_HOUSEKEEPER);
    if (housekeeper && cache->bed.room == NO_ROOM)
        cache->bed = (Place){number, {housekeeper->values[HOUSEKEEPER_BED] - 1, housekeeper->at.y}};
}

size_t jsw_lay_out(Cache *cache, void *state)
{
    Layout layout = {state};
    LAYOUT_TAKE(&layout, State, 1);
    cache->poses = LAYOUT_TAKE(&layout, Pose, cache->most_poses);
    collection_lay_out(&cache->items, &layout);
    return layout.size;
}

size_t jsw_prepare(Run *run)
{
    const World *world = run->world;
    Cache *cache = run->cache = ARENA_NEW(run->arena, Cache, 1);
    cache->screens = ARENA_NEW(run->arena, Screen, world->room_count);
    cache->grounds = grounds_of(run->arena, world);
    cache->bed.room = NO_ROOM;
    OutlineCache outlines = {run->arena};
    for (int i = 0; i < world->room_count; i++)
        prepare_screen(run, i, &outlines);
    cache->items = collection_of(run->arena, world, ROLE_ITEM, ANY_VARIANT);
    return jsw_lay_out(cache, NULL);
}

void jsw_reset_screen(Run *run)
{
    State *state = run->state;
    const Cache *cache = run->cache;
    const Screen *screen = current_screen(run);
    for (int i = 0; i < cache->most_poses; i++)
        cache->poses[i] = i < screen->actor_count ? screen->actors[i].first : (Pose){0};
    for (int i = 0; screen->spectrum && i < screen->spectrum->entity_count; i++)
        cache->poses[i] = screen->spectrum->entities[i].first;
    state->grip = (Grip){0};
    state->belt_turns = state->willy.grasp = 0;
    state->willy.was_standing = false;
}
