#include "editor/model/whole_room.h"

#include "base/tile_values.h"
#include "editor/model/things.h"

#include <string.h>

static void move_things(const World *world, Room *room, Point by)
{
    for (int i = room->thing_count - 1; i >= 0; i--) {
        Thing thing = thing_moved(world, room->things[i], by);
        if (thing_is_within(world, &thing, room_cells(room)) ||
            thing_is_needed(world, room, thing.kind))
            room->things[i] = thing_kept_inside(world, room, thing);
        else
            room_remove_thing(room, i);
    }
}

static void reframe(Draft *draft, Point size, Point by)
{
    Room *room = draft_change_room(draft);
    if (!room)
        return;
    Room old = *room;
    room->size = size;
    room->tiles = ARENA_NEW(draft->arena, Tile, room_area(room));
    for (int i = 0; i < room_area(&old); i++) {
        Point cell = point_add(room_cell(&old, i), by);
        if (room_contains(room, cell))
            room->tiles[room_index(room, cell)] = old.tiles[i];
    }
    move_things(&draft->world, room, by);
}

bool map_is_free(const World *world, Box cells, int except)
{
    Point map = world->schema->map_size;
    if (cells.x < 0 || cells.y < 0 || cells.x + cells.w > map.x || cells.y + cells.h > map.y)
        return false;
    for (int i = 0; i < world->room_count; i++) {
        if (i != except && box_overlaps(cells, box_at(world->rooms[i].place, world->rooms[i].size)))
            return false;
    }
    return true;
}

static bool may_cover(Draft *draft, Box cells)
{
    return !(draft->world.schema->parts & PART_PLACE) ||
           map_is_free(&draft->world, cells, draft->room) ||
           draft_refuse(draft, "Another room or the edge of the map is in the way.");
}

static Point on_grid(const Schema *schema, Point cells)
{
    Point step = schema->size_step;
    return (Point){cells.x - wrap(cells.x, step.x), cells.y - wrap(cells.y, step.y)};
}

void edit_resize(Draft *draft, Point size)
{
    const Schema *schema = draft->world.schema;
    Point least = schema->min_size;
    Point most = schema->max_size;
    const Room *room = draft_room(draft);
    size = on_grid(schema, size);
    Point allowed = {clamp(size.x, least.x, most.x), clamp(size.y, least.y, most.y)};
    if (!point_equal(size, allowed))
        draft_refuse(draft, "A room is from %dx%d to %dx%d cells.", least.x, least.y, most.x,
                     most.y);
    /* A room that shrinks is in nobody's way, even if a faulty file has it overlap another. */
    bool grows = allowed.x > room->size.x || allowed.y > room->size.y;
    if (!point_equal(allowed, room->size) &&
        (!grows || may_cover(draft, box_at(room->place, allowed))))
        reframe(draft, allowed, (Point){0, 0});
}

void edit_shift(Draft *draft, Point by)
{
    reframe(draft, draft_room(draft)->size, by);
}

static int mirrored_direction(int direction)
{
    return direction == LEFT || direction == RIGHT ? (int)turn_back(direction) : direction;
}

static Tile mirrored_tile(const World *world, Tile tile)
{
    const TileKind *kind = &world->palette[tile.id];
    for (int i = 0; i < kind->property_count; i++) {
        const Property *property = &kind->properties[i];
        if (property->is_direction)
            tile = tile_with_value(tile, property, mirrored_direction(tile_value(tile, property)));
    }
    int image = kind->mirror_code ? world_find_tile(world, kind->mirror_code) : -1;
    tile.id = image >= 0 ? (uint16_t)image : tile.id;
    return tile;
}

static Thing mirrored_thing(const World *world, const Room *room, Thing thing)
{
    const ThingKind *kind = thing_kind(world, &thing);
    int tile_size = world->schema->tile_size;
    int cells_wide = (thing_box(world, &thing).w + tile_size - 1) / tile_size;
    thing.at.x =
        (kind->in_pixels ? room->size.x * tile_size : room->size.x - cells_wide) - thing.at.x;
    if (kind->is_link)
        thing.to.x = room->size.x - 1 - thing.to.x;
    thing = thing_kept_inside(world, room, thing);
    for (int i = 0; i < kind->property_count; i++) {
        if (kind->properties[i].is_direction)
            thing.values[i] = mirrored_direction(thing.values[i]);
    }
    if (kind->mirror)
        kind->mirror(&thing, room);
    return thing;
}

/* A thing is flipped with the whole room, and then brought back. Each end of a link goes its own
 * way. */
static Thing flipped_within(const World *world, const Room *room, Thing thing, Box cells)
{
    Point back = {2 * cells.x + cells.w - room->size.x, 0};
    Thing flipped = thing_moved(world, mirrored_thing(world, room, thing), back);
    if (!box_contains(cells, thing.to) && cells.w * cells.h < room_area(room))
        flipped.to = thing.to;
    if (thing_is_within(world, &thing, cells) || cells.w * cells.h == room_area(room))
        return thing_kept_inside(world, room, flipped);
    thing.to = flipped.to;
    return thing;
}

void edit_flip(Draft *draft, Box cells)
{
    const World *world = &draft->world;
    Room *room = draft_change_room(draft);
    if (!room)
        return;
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        Tile *row = &room->tiles[room_index(room, (Point){cells.x, y})];
        for (int left = 0, right = cells.w - 1; left <= right; left++, right--) {
            Tile was_left = row[left];
            row[left] = mirrored_tile(world, row[right]);
            row[right] = mirrored_tile(world, was_left);
        }
    }
    for (int i = 0; i < room->thing_count; i++)
        room->things[i] = flipped_within(world, room, room->things[i], cells);
}

void edit_place(Draft *draft, Point place)
{
    const Room *now = draft_room(draft);
    place = on_grid(draft->world.schema, place);
    bool moves = !point_equal(place, now->place) && may_cover(draft, box_at(place, now->size));
    Room *room = moves ? draft_change_room(draft) : NULL;
    if (room)
        room->place = place;
}

const char *room_text(const Room *room, RoomText which)
{
    const char *const texts[] = {room->title, room->author, room->info};
    return texts[which] ? texts[which] : "";
}

void edit_text(Draft *draft, RoomText which, const char *text)
{
    bool is_same = strcmp(room_text(draft_room(draft), which), text) == 0;
    Room *room = is_same ? NULL : draft_change_room(draft);
    if (!room)
        return;
    const char **const texts[] = {&room->title, &room->author, &room->info};
    *texts[which] = *text ? arena_copy_string(draft->arena, text) : NULL;
}
