/* Starting from fields, and writing them. Items are kept by screen and cell, as in
 * "items 0001:4:12,0001:20:3,000a:7:7", so that they stay collected when the level is edited. */
#include "base/reader.h"
#include "jsw/state.h"

#include <string.h>

static void restore_items(Run *run, const char *list)
{
    Reader reader = reader_of_line(list);
    Place place = {NO_ROOM};
    const char *name = "";
    do {
        size_t length = strcspn(reader.at, ":");
        if (length != strlen(name) || strncmp(reader.at, name, length) != 0) {
            name = arena_string(run->arena, reader.at, length);
            place.room = world_find_room(run->world, name);
        }
        reader.at += length;
        if (!reader_take(&reader, ':') || !reader_take_int(&reader, &place.cell.x) ||
            !reader_take(&reader, ':') || !reader_take_int(&reader, &place.cell.y))
            return;
        if (place.room != NO_ROOM)
            jsw_take_item(run, place);
    } while (reader_take(&reader, ','));
}

/* Willy at the place that a field names, or as he is if he does not fit there. */
static Willy placed(Willy willy, const World *world, const Fields *fields, const char *key)
{
    Point at;
    if (!fields_point(fields, key, &at) ||
        !box_contains((Box){0, 0, RIGHTMOST_X + STRIDE, LOWEST_Y}, at))
        return willy;
    Willy moved = willy;
    moved.x = (int16_t)(at.x - at.x % STRIDE);
    moved.y = (int16_t)(at.y - at.y % CELL);
    return willy_is_in_wall(&moved, world) || willy_touches_killer(&moved, world) ? willy : moved;
}

void jsw_start(Run *run, const Fields *fields)
{
    State *state = run->state;
    const World *world = run->world;
    int room = fields_room(fields, world);
    Point start = point_scale(room_find_thing(world, &world->rooms[room], ROLE_START)->at, CELL);
    Willy willy = {
        .room = (int16_t)room,
        .x = (int16_t)start.x,
        .y = (int16_t)start.y,
        .facing = 1,
    };

    /* An edit may have taken the haven's floor away, and "place" may be in mid-air. */
    Willy at_haven = placed(willy, world, fields, "haven");
    if (willy_stands_firm(&at_haven, world))
        willy = at_haven;
    state->haven = (Haven){willy.room, willy.x, willy.y, willy.facing};
    state->willy = placed(willy, world, fields, "place");

    state->lives = (uint8_t)fields_int(fields, "lives", 0, SPARE_LIVES, SPARE_LIVES);
    restore_items(run, fields_get(fields, "items"));
    jsw_reset_screen(run);
}

void jsw_progress(Run *run, Fields *fields)
{
    const State *state = run->state;
    const Mansion *mansion = run->cache;
    const Room *rooms = run->world->rooms;
    fields_set(fields, "room", "%s", rooms[state->willy.room].name);
    if (state->haven.room == state->willy.room)
        fields_set(fields, "haven", "%d,%d", state->haven.x, state->haven.y);
    fields_set(fields, "lives", "%d", state->lives);

    Buffer items = {.arena = fields->arena};
    for (int i = 0; i < mansion->item_count; i++) {
        Place item = mansion->items[i];
        if (is_collected(run, i))
            buffer_printf(&items, "%s%s:%d:%d", items.size > 0 ? "," : "", rooms[item.room].name,
                          item.cell.x, item.cell.y);
    }
    if (items.size > 0)
        fields_set(fields, "items", "%s", items.data);
}
