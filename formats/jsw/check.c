/* Mistakes of design that only Willy's screens can have. */
#include "jsw/level.h"
#include "jsw/roaming.h"
#include "jsw/screen.h"

static unsigned traits_at(const World *world, const Room *room, int x, int y)
{
    return room_kind_at(world, room, (Point){x, y})->traits;
}

/* Whether Willy, with his head in row `y`, meets no wall in a column. */
static bool is_doorway(const World *world, const Room *room, int x, int y)
{
    return !((traits_at(world, room, x, y) | traits_at(world, room, x, y + 1)) & TRAIT_SOLID);
}

/* Nothing stops Willy from arriving inside a wall. With `roaming`, only doorways that he can get to
 * count. */
static void check_side(const World *world, const Room *room, Direction side, const Roaming *roaming,
                       Diagnostics *diagnostics)
{
    const Exit *way_out = &room->exits[side];
    if (way_out->room == NO_ROOM)
        return;
    const Room *next = &world->rooms[way_out->room];
    int leaves = side == LEFT ? 0 : SCREEN_WIDTH - 1;
    for (int y = 0; y + 2 < SCREEN_HEIGHT; y++) {
        bool stands = traits_at(world, room, leaves, y + 2) & (TRAIT_SOLID | TRAIT_FLOOR);
        if (stands && is_doorway(world, room, leaves, y) &&
            !is_doorway(world, next, SCREEN_WIDTH - 1 - leaves, y) &&
            (!roaming ||
             roaming_stands_at(roaming, (Point){min_int(leaves, SCREEN_WIDTH - 2), y}))) {
            report_warning(
                diagnostics, spot_with_cell(spot_of_exit(world, room, side), (Point){leaves, y}),
                "walking out to the %s in row %d puts Willy inside a wall of screen %s, from %s",
                direction_names[side], y + 1, next->name, room->name);
            return;
        }
    }
}

static void check_guardian(const World *world, const Room *room, const Thing *guardian,
                           Diagnostics *diagnostics)
{
    bool vertical = thing_kind(world, guardian)->variant == PATROL_VERTICAL;
    int place = (vertical ? guardian->at.y : guardian->at.x) + 1;
    int from = guardian->values[GUARDIAN_FROM];
    int to = guardian->values[GUARDIAN_TO];
    if (place < min_int(from, to) || place > max_int(from, to))
        report_warning(
            diagnostics, spot_of_thing(world, room, guardian),
            "the guardian starts at %s=%d, outside from=%d to=%d; its patrol is stretched",
            vertical ? "y" : "x", place, from, to);
}

/* The games of 1984 are full of ledges that nobody can reach, which are no mistakes. */
void jsw_check(const World *world, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    const Roaming *roamings = NULL;
    for (int number = 0; number < world->room_count; number++) {
        const Room *room = &world->rooms[number];
        roamings = room->spectrum && !roamings ? jsw_roam(arena, world) : roamings;
        check_side(world, room, LEFT, room->spectrum ? &roamings[number] : NULL, diagnostics);
        check_side(world, room, RIGHT, room->spectrum ? &roamings[number] : NULL, diagnostics);
        for (int i = 0; i < room->thing_count; i++) {
            if (thing_kind(world, &room->things[i])->role == ROLE_ENEMY && !room->spectrum)
                check_guardian(world, room, &room->things[i], diagnostics);
        }
    }
    arena_free(arena);
}

Spot jsw_locate(const World *world, Place place)
{
    const Room *room = &world->rooms[place.room];
    Arena *arena = arena_new();
    Written row = jsw_read_text(arena, room->sources[0])->layout.lines[LINE_GRID + place.cell.y];
    arena_free(arena);
    return row.presence == SOUND
               ? spot_in_text(&room->sources[0], row.span.start + (size_t)place.cell.x)
               : spot_of_room(world, room);
}
