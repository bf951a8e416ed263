#include "jsw/state.h"

static void list_actors(Run *run, Screen *screen, const Room *room, Wardrobe *wardrobe)
{
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        Role role = thing_kind(run->world, thing)->role;
        if (role == ROLE_START)
            continue;
        const Outline *outline =
            role == ROLE_ENEMY ? outline_of(wardrobe, run->world, room, thing) : NULL;
        *ARENA_PUSH(run->arena, screen->actors, screen->actor_count) =
            actor_of(run->world, thing, outline);
    }
}

static void prepare_screen(Run *run, int number, Wardrobe *wardrobe)
{
    const World *world = run->world;
    const Room *room = &world->rooms[number];
    Mansion *mansion = run->cache;
    Screen *screen = &mansion->screens[number];
    screen->willy = outline_of(wardrobe, world, room, room_find_thing(world, room, ROLE_START));
    if (room->spectrum)
        screen->replica = replica_new(wardrobe, world, room);
    else
        list_actors(run, screen, room, wardrobe);
    mansion->most_poses = max_int(
        mansion->most_poses, screen->replica ? screen->replica->entity_count : screen->actor_count);

    const Thing *housekeeper = room_find_thing(world, room, ROLE_HOUSEKEEPER);
    if (housekeeper && mansion->bed.room == NO_ROOM)
        mansion->bed =
            (Place){number, {housekeeper->values[HOUSEKEEPER_BED] - 1, housekeeper->at.y}};
}

size_t jsw_lay_out(Mansion *mansion, void *state)
{
    Layout layout = {state};
    LAYOUT_TAKE(&layout, State, 1);
    mansion->poses = LAYOUT_TAKE(&layout, Pose, mansion->most_poses);
    collection_lay_out(&mansion->items, &layout);
    return layout.size;
}

size_t jsw_prepare(Run *run)
{
    const World *world = run->world;
    Mansion *mansion = run->cache = ARENA_NEW(run->arena, Mansion, 1);
    mansion->screens = ARENA_NEW(run->arena, Screen, world->room_count);
    mansion->grounds = grounds_of(run->arena, world);
    mansion->bed.room = NO_ROOM;
    Wardrobe wardrobe = {run->arena};
    for (int i = 0; i < world->room_count; i++)
        prepare_screen(run, i, &wardrobe);
    mansion->items = collection_of(run->arena, world, ROLE_ITEM, ANY_VARIANT);
    return jsw_lay_out(mansion, NULL);
}

void jsw_reset_screen(Run *run)
{
    State *state = run->state;
    const Mansion *mansion = run->cache;
    const Screen *screen = current_screen(run);
    for (int i = 0; i < mansion->most_poses; i++)
        mansion->poses[i] = i < screen->actor_count ? screen->actors[i].first : (Pose){0};
    for (int i = 0; screen->replica && i < screen->replica->entity_count; i++)
        mansion->poses[i] = screen->replica->entities[i].first;
    state->grip = (Grip){0};
    state->belt_turns = state->willy.grasp = 0;
    state->willy.was_standing = false;
}
