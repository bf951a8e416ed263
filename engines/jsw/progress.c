/* Starting from fields, and writing them. Items are kept by screen and cell, as in
 * "items 0001:4:12,0001:20:3,000a:7:7", so that they stay collected when the level is edited.
 * The field "haven" is his safe place. */
#include "jsw/state.h"

static const Spelling item_spelling = {':', ':', ','};

/* Willy at the place that a field names, or as he is if he does not fit there. */
static Willy placed(Willy willy, const Ground *grounds, const Fields *fields, const char *key)
{
    Point at;
    if (!fields_point(fields, key, &at) ||
        !box_contains((Box){0, 0, RIGHTMOST_X + STRIDE, LOWEST_Y}, at))
        return willy;
    Willy moved = willy;
    moved.x = (int16_t)(at.x - at.x % STRIDE);
    moved.y = (int16_t)(at.y - at.y % CELL);
    return willy_is_in_wall(&moved, grounds) || willy_touches_killer(&moved, grounds) ? willy
                                                                                      : moved;
}

void jsw_start(Run *run, const Fields *fields)
{
    State *state = run->state;
    const World *world = run->world;
    const Ground *grounds = cache_of(run)->grounds;
    jsw_lay_out(run->cache, state);
    int room = fields_room(fields, world);
    Point start = point_scale(room_find_thing(world, &world->rooms[room], ROLE_START)->at, CELL);
    Willy willy = {
        .room = (int16_t)room,
        .x = (int16_t)start.x,
        .y = (int16_t)start.y,
        .facing = 1,
    };

    /* An edit may have taken the safe place's floor away, and "place" may be in mid-air. */
    Willy at_safe_place = placed(willy, grounds, fields, "haven");
    if (willy_stands_firm(&at_safe_place, grounds))
        willy = at_safe_place;
    state->safe_place = (SafePlace){willy.room, willy.x, willy.y, willy.facing};
    state->willy = placed(willy, grounds, fields, "place");

    const SpectrumRules *rules = world->rooms[world->first_room].spectrum;
    int lives = rules ? rules->lives : SPARE_LIVES;
    state->lives = (uint8_t)fields_int(fields, "lives", 0, lives, lives);
    state->collected = collection_read(&cache_of(run)->items, fields, "items", item_spelling);
    jsw_reset_screen(run);
}

void jsw_progress(Run *run, Fields *fields)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    const Room *rooms = run->world->rooms;
    fields_set(fields, "room", "%s", rooms[state->willy.room].name);
    if (state->safe_place.room == state->willy.room)
        fields_set(fields, "haven", "%d,%d", state->safe_place.x, state->safe_place.y);
    fields_set(fields, "lives", "%d", state->lives);
    collection_write(&cache->items, fields, "items", item_spelling);
}
