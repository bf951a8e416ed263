#include "jsw/state.h"

#include <string.h>

/* Each guardian's art is read once, however many guardians wear it. */
typedef struct Wardrobe {
    const Outline **sprites;
    int count;
} Wardrobe;

static const Outline *sprite_for(Run *run, Wardrobe *wardrobe, const Thing *thing)
{
    const ThingKind *kind = thing_kind(run->world, thing);
    if (kind->role != ROLE_ENEMY)
        return NULL;
    const char *art = kind->art_of(thing);
    for (int i = 0; i < wardrobe->count; i++) {
        if (strcmp(wardrobe->sprites[i]->art, art) == 0)
            return wardrobe->sprites[i];
    }
    Outline *sprite = ARENA_NEW(run->arena, Outline, 1);
    outline_load(sprite, run->world->schema->game, art, run->arena);
    wardrobe->sprites =
        arena_grow_list(run->arena, wardrobe->sprites, wardrobe->count, sizeof(const Outline *));
    wardrobe->sprites[wardrobe->count++] = sprite;
    return sprite;
}

static void list_actors(Run *run, Screen *screen, const Room *room, Wardrobe *wardrobe)
{
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        if (thing_kind(run->world, thing)->role != ROLE_START)
            *ARENA_PUSH(run->arena, screen->actors, screen->actor_count) =
                actor_of(run->world, thing, sprite_for(run, wardrobe, thing));
    }
}

static void list_items(Run *run, Mansion *mansion, int number)
{
    const Room *room = &run->world->rooms[number];
    Screen *screen = &mansion->screens[number];
    screen->first_item = mansion->item_count;
    for (int i = 0; i < room_area(room); i++) {
        if (room_kind(run->world, room, i)->role == ROLE_ITEM)
            *ARENA_PUSH(run->arena, mansion->items, mansion->item_count) =
                (Place){number, room_cell(room, i)};
    }
    screen->item_count = mansion->item_count - screen->first_item;
}

size_t jsw_prepare(Run *run)
{
    const World *world = run->world;
    Mansion *mansion = run->cache = ARENA_NEW(run->arena, Mansion, 1);
    mansion->screens = ARENA_NEW(run->arena, Screen, world->room_count);
    outline_load(&mansion->willy, world->schema->game, "willy", run->arena);

    Wardrobe wardrobe = {0};
    for (int i = 0; i < world->room_count; i++) {
        list_actors(run, &mansion->screens[i], &world->rooms[i], &wardrobe);
        list_items(run, mansion, i);
        mansion->most_actors = max_int(mansion->most_actors, mansion->screens[i].actor_count);
    }
    return sizeof(State) + (size_t)mansion->most_actors * sizeof(Pose) +
           bitset_size(mansion->item_count);
}

bool jsw_take_item(Run *run, Place place)
{
    const Mansion *mansion = run->cache;
    const Screen *screen = &mansion->screens[place.room];
    for (int item = screen->first_item; item < screen->first_item + screen->item_count; item++) {
        if (point_equal(mansion->items[item].cell, place.cell) && !is_collected(run, item)) {
            bitset_add(item_bits(run), item);
            state_of(run)->collected++;
            return true;
        }
    }
    return false;
}

void jsw_reset_screen(Run *run)
{
    State *state = run->state;
    const Mansion *mansion = run->cache;
    const Screen *screen = current_screen(run);
    for (int i = 0; i < mansion->most_actors; i++)
        state->poses[i] = i < screen->actor_count ? screen->actors[i].first : (Pose){0};
    state->grip = (Grip){0};
}
