#include "solver/landmarks.h"

#include "rules/parts.h"

const char *tile_name(const TileKind *kind)
{
    return kind->label ? kind->label : kind->name;
}

static bool is_prize(Role role)
{
    return role == ROLE_EXIT || role == ROLE_KEY || role == ROLE_ITEM;
}

/* Wired doors that touch open as one. */
static bool joins_a_door(Landmarks *landmarks, Place place)
{
    Box cell = box_at(place.cell, (Point){1, 1});
    for (int i = landmarks->count - 1; i >= 0 && landmarks->items[i].place.room == place.room;
         i--) {
        Landmark *door = &landmarks->items[i];
        if (door->role == ROLE_DOOR && door->traits & TRAIT_WIRED &&
            (box_contains(door->cells, point_step(place.cell, UP)) ||
             box_contains(door->cells, point_step(place.cell, LEFT)))) {
            door->cells = box_union(door->cells, cell);
            return true;
        }
    }
    return false;
}

static void add_tile(Arena *arena, Landmarks *landmarks, Place place, const TileKind *kind)
{
    Role role = kind->role;
    bool is_lock =
        role == ROLE_KEY || role == ROLE_DOOR || role == ROLE_SWITCH || kind_is_lever(kind);
    if ((!is_lock && !is_prize(role)) ||
        (kind_is_wired_door(kind) && joins_a_door(landmarks, place)))
        return;
    *ARENA_PUSH(arena, landmarks->items, landmarks->count) =
        (Landmark){place,
                   role == ROLE_ITEM || role == ROLE_EXIT ? kind->name : tile_name(kind),
                   role,
                   kind->traits,
                   is_prize(role),
                   is_lock,
                   box_at(place.cell, (Point){1, 1})};
}

Landmarks landmarks_of(Arena *arena, const World *world)
{
    Landmarks landmarks = {0};
    for (int number = 0; number < world->room_count; number++) {
        const Room *room = &world->rooms[number];
        for (int i = 0; i < room_area(room); i++)
            add_tile(arena, &landmarks, (Place){number, room_cell(room, i)},
                     room_kind(world, room, i));
        for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
            const ThingKind *kind = thing_kind(world, thing);
            Place place = {number, thing_cell(world, thing)};
            if (is_prize(kind->role) && room_contains(room, place.cell))
                *ARENA_PUSH(arena, landmarks.items, landmarks.count) =
                    (Landmark){place, kind->name, kind->role, .is_prize = true,
                               .cells = box_at(place.cell, (Point){1, 1})};
        }
    }
    return landmarks;
}

bool moment_uses(const Moment *moment, const Landmark *lock)
{
    const Run *run = moment->run;
    int tile_size = run->world->schema->tile_size;
    if (moment->after.room != lock->place.room)
        return false;
    if (lock->role == ROLE_DOOR &&
        box_overlaps(box_cells(moment->after.hero, tile_size), lock->cells))
        return true;
    for (const Event *event = run->events; event < run->events + run->event_count; event++) {
        if ((event->kind == EVENT_COLLECT || event->kind == EVENT_SWITCH ||
             event->kind == EVENT_UNLOCK) &&
            box_contains(lock->cells, point_cell(event->at, tile_size)))
            return true;
    }
    return false;
}
