#include "editor/model/things.h"

#include <string.h>

static int units_per_cell(const World *world, const Thing *thing)
{
    return thing_kind(world, thing)->in_pixels ? world->schema->tile_size : 1;
}

static int along(const PatrolEnds *patrol, Point point)
{
    return patrol->is_upright ? point.y : point.x;
}

static void move_patrol(const World *world, Thing *thing, Point cells)
{
    const ThingKind *kind = thing_kind(world, thing);
    const PatrolEnds *patrol = kind->patrol;
    int *from = &thing->values[patrol->from];
    int *to = &thing->values[patrol->to];
    Point size = point_cell(kind->size, world->schema->tile_size);
    int last = along(patrol, point_sub(world->schema->max_size, size)) + 1;
    if (along(patrol, cells) == 0 || (*from == kind->properties[patrol->from].initial &&
                                      *to == kind->properties[patrol->to].initial))
        return;
    *from = clamp(*from + along(patrol, cells), 1, last);
    *to = clamp(*to + along(patrol, cells), 1, last);
}

Box thing_patrol(const World *world, const Thing *thing)
{
    const PatrolEnds *patrol = thing_kind(world, thing)->patrol;
    Box covered = thing_box(world, thing);
    for (int i = 0; patrol && i < 2; i++) {
        Thing turning = *thing;
        *(patrol->is_upright ? &turning.at.y : &turning.at.x) =
            thing->values[i == 0 ? patrol->from : patrol->to] - 1;
        covered = box_union(covered, thing_box(world, &turning));
    }
    return covered;
}

Thing thing_moved(const World *world, Thing thing, Point cells)
{
    if (thing_kind(world, &thing)->patrol)
        move_patrol(world, &thing, cells);
    thing.at = point_add(thing.at, point_scale(cells, units_per_cell(world, &thing)));
    if (thing_kind(world, &thing)->is_link)
        thing.to = point_add(thing.to, cells);
    return thing;
}

bool thing_is_within(const World *world, const Thing *thing, Box cells)
{
    return box_contains(cells, thing_cell(world, thing));
}

Thing thing_kept_inside(const World *world, const Room *room, Thing thing)
{
    Point size = point_scale(room->size, units_per_cell(world, &thing));
    thing.at = box_nearest(box_at((Point){0, 0}, size), thing.at);
    thing.to = box_nearest(room_cells(room), thing.to);
    return thing;
}

bool thing_is_needed(const World *world, const Room *room, int kind)
{
    return room_count_things(room, kind) <= world->schema->thing_kinds[kind].least;
}

int room_thing_at(const World *world, const Room *room, Point pixel)
{
    Point cell = point_cell(pixel, world->schema->tile_size);
    for (int i = room->thing_count - 1; i >= 0; i--) {
        const Thing *thing = &room->things[i];
        if (box_contains(thing_box(world, thing), pixel) ||
            (thing_kind(world, thing)->is_link && point_equal(thing->to, cell)))
            return i;
    }
    return NO_THING;
}

void room_remove_thing(Room *room, int index)
{
    Thing *thing = &room->things[index];
    memmove(thing, thing + 1, (size_t)(--room->thing_count - index) * sizeof *thing);
}

int edit_add_extra_thing(Draft *draft, Thing thing)
{
    const ThingKind *kind = thing_kind(&draft->world, &thing);
    const Room *now = draft_room(draft);
    if (!room_admits(now, kind)) {
        draft_refuse(draft, "That was made for a room with other rules.");
        return NO_THING;
    }
    int most = kind->most > 0 ? kind->most : MAX_THINGS;
    if (room_count_things(now, thing.kind) >= most || now->thing_count == MAX_THINGS) {
        draft_refuse(draft, "A room holds at most %d of '%s'.", most, kind->name);
        return NO_THING;
    }
    Room *room = draft_change_room(draft);
    if (!room)
        return NO_THING;
    thing.written = (Span){0};
    *ARENA_PUSH(draft->arena, room->things, room->thing_count) =
        thing_kept_inside(&draft->world, room, thing);
    return room->thing_count - 1;
}

int edit_add_thing(Draft *draft, Thing thing)
{
    const Room *room = draft_room(draft);
    for (int i = 0; thing_kind(&draft->world, &thing)->most == 1 && i < room->thing_count; i++) {
        if (room->things[i].kind == thing.kind) {
            edit_change_thing(draft, i, thing);
            return i;
        }
    }
    return edit_add_extra_thing(draft, thing);
}

bool property_is_overridden(const World *world, const Thing *thing, int property)
{
    const ThingKind *kind = thing_kind(world, thing);
    Thing least = *thing;
    Thing most = *thing;
    least.values[property] = kind->properties[property].min;
    most.values[property] = kind->properties[property].max;
    return thing->sprite > 0 && kind->art_of &&
           strcmp(kind->art_of(&least), kind->art_of(&most)) != 0;
}

void edit_change_thing(Draft *draft, int index, Thing thing)
{
    const Room *now = draft_room(draft);
    const ThingKind *kind = thing_kind(&draft->world, &thing);
    for (int i = 0; i < kind->property_count; i++) {
        if (property_is_overridden(&draft->world, &thing, i))
            thing.values[i] = kind->properties[i].initial;
    }
    if (thing_equal(&thing, &now->things[index]))
        return;
    thing = thing_kept_inside(&draft->world, now, thing);
    thing.written = now->things[index].written;
    Room *room = thing_equal(&thing, &now->things[index]) ? NULL : draft_change_room(draft);
    if (room)
        room->things[index] = thing;
}

void edit_remove_thing(Draft *draft, int index)
{
    const Thing *thing = &draft_room(draft)->things[index];
    if (thing_is_needed(&draft->world, draft_room(draft), thing->kind)) {
        draft_refuse(draft, "A room needs its %s. Drag it to move it.",
                     thing_kind(&draft->world, thing)->name);
        return;
    }
    Room *room = draft_change_room(draft);
    if (room)
        room_remove_thing(room, index);
}
