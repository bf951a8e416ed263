#include "rules/collection.h"

#include "base/reader.h"

#include <string.h>

static void add_place(Arena *arena, Collection *collection, int room, Point cell)
{
    *ARENA_PUSH(arena, collection->places, collection->count) = (Place){room, cell};
}

Collection collection_of(Arena *arena, const World *world, Role role, int variant)
{
    Collection collection = {world, .first = ARENA_NEW(arena, int, world->room_count + 1)};
    for (int number = 0; number < world->room_count; number++) {
        const Room *room = &world->rooms[number];
        for (int i = 0, area = room_area(room); i < area; i++) {
            const TileKind *kind = room_kind(world, room, i);
            if (kind->role == role && (variant == ANY_VARIANT || variant == kind->variant))
                add_place(arena, &collection, number, room_cell(room, i));
        }
        for (int i = 0; i < room->thing_count; i++) {
            const ThingKind *kind = thing_kind(world, &room->things[i]);
            if (kind->role == role && (variant == ANY_VARIANT || variant == kind->variant))
                add_place(arena, &collection, number, thing_cell(world, &room->things[i]));
        }
        collection.first[number + 1] = collection.count;
    }
    return collection;
}

static int find_from(const Collection *collection, int from, Place place)
{
    for (int i = from; i < collection->first[place.room + 1]; i++) {
        if (point_equal(collection->places[i].cell, place.cell))
            return i;
    }
    return NO_PLACE;
}

int collection_find(const Collection *collection, Place place)
{
    return find_from(collection, collection->first[place.room], place);
}

int collection_left_in(const Collection *collection, int room)
{
    int left = 0;
    for (int i = collection->first[room]; i < collection->first[room + 1]; i++)
        left += !collection_has(collection, i);
    return left;
}

/* Several things may share a cell. */
static int take_all_at(Collection *collection, Place place)
{
    int count = 0;
    for (int i = collection_find(collection, place); i != NO_PLACE;
         i = find_from(collection, i + 1, place)) {
        count += !collection_has(collection, i);
        bitset_add(collection->taken, i);
    }
    return count;
}

/* Cuts a number off the end of a text, as a room's name may hold any character. */
static bool cut_number(char *text, char mark, int *number)
{
    char *at = strrchr(text, mark);
    if (!at)
        return false;
    *at = '\0';
    Reader reader = reader_of_line(at + 1);
    return reader_take_int(&reader, number);
}

int collection_read(Collection *collection, const Fields *fields, const char *key,
                    Spelling spelling)
{
    const char *list = fields_get(fields, key);
    if (!list)
        return 0;
    Arena *arena = arena_new();
    int count = 0;
    Place place = {NO_ROOM};
    const char *name = "";
    for (char *item = arena_copy_string(arena, list), *end; item; item = end ? end + 1 : NULL) {
        end = strchr(item, spelling.after_y);
        if (end)
            *end = '\0';
        if (!cut_number(item, spelling.after_x, &place.cell.y) ||
            !cut_number(item, spelling.after_room, &place.cell.x))
            continue;
        if (strcmp(item, name) != 0)
            place.room = world_find_room(collection->world, item);
        name = item;
        count += place.room == NO_ROOM ? 0 : take_all_at(collection, place);
    }
    arena_free(arena);
    return count;
}

void collection_write(const Collection *collection, Fields *fields, const char *key,
                      Spelling spelling)
{
    Buffer list = {.arena = fields->arena};
    for (int i = 0; i < collection->count; i++) {
        Place place = collection->places[i];
        if (collection_has(collection, i))
            buffer_printf(&list, "%s%c%d%c%d%c", collection->world->rooms[place.room].name,
                          spelling.after_room, place.cell.x, spelling.after_x, place.cell.y,
                          spelling.after_y);
    }
    if (list.size > 0)
        fields_set(fields, key, "%.*s", (int)list.size - 1, list.data);
}
