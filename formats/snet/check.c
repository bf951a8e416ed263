#include "snet/check.h"

#include "base/flood.h"
#include "shared/circuit_check.h"
#include "snet/dat.h"
#include "snet/palette.h"
#include "snet/text_form.h"

static Box screens_of(const Room *room)
{
    return (Box){room->place.x / SNET_SCREEN, room->place.y / SNET_SCREEN,
                 room->size.x / SNET_SCREEN, room->size.y / SNET_SCREEN};
}

static void check_place(const World *world, int index, Spot spot, Diagnostics *diagnostics)
{
    Box box = screens_of(&world->rooms[index]);
    if (box.x + box.w > SNET_MAP_SCREENS || box.y + box.h > SNET_MAP_SCREENS)
        report_error(diagnostics, spot,
                     "room %d, of %dx%d screens at %d,%d, runs off the map; expected it within "
                     "%dx%d screens",
                     index + 1, box.w, box.h, box.x, box.y, SNET_MAP_SCREENS, SNET_MAP_SCREENS);
    for (int i = 0; i < index; i++) {
        Box other = screens_of(&world->rooms[i]);
        if (box_overlaps(box, other)) {
            report_error(
                diagnostics, spot,
                "room %d overlaps room %d at screen %d,%d; expected a place on the map of its own",
                index + 1, i + 1, max_int(box.x, other.x), max_int(box.y, other.y));
            return;
        }
    }
}

void snet_check_rooms(const World *world, const Spot *spots, Diagnostics *diagnostics)
{
    for (int i = 0; i < world->room_count; i++) {
        check_place(world, i, spots[i], diagnostics);
        int enemies = room_count_tiles(world, &world->rooms[i], ROLE_ENEMY);
        if (enemies > MAX_ENEMIES)
            report_warning(
                diagnostics, spots[i],
                "room %d has %d enemies, and the limit is %d a room; the rest will not appear",
                i + 1, enemies, MAX_ENEMIES);
    }
}

static Place first_savepoint(const World *world)
{
    for (int index = 0; index < world->room_count; index++) {
        const Room *room = &world->rooms[index];
        for (int i = 0; i < room_area(room); i++) {
            if (room->tiles[i].id == SNET_SAVEPOINT)
                return (Place){index, room_cell(room, i)};
        }
    }
    return (Place){NO_ROOM};
}

/* Without a savepoint, play may start anywhere in the first room. */
static const Flood *reachable_from(Arena *arena, const World *world, Place start)
{
    Flood *flood = flood_new(arena, world);
    if (start.room != NO_ROOM)
        flood_from(flood, start);
    for (int i = 0; start.room == NO_ROOM && i < room_area(world->rooms); i++) {
        if (!kind_is_wall(room_kind(world, world->rooms, i)))
            flood_from(flood, (Place){0, room_cell(world->rooms, i)});
    }
    return flood;
}

/* What the hero meets if he drops from there, where that kills him; otherwise NULL. */
static const char *end_of_deadly_drop(const World *world, Place place)
{
    for (;;) {
        place = world_step(world, place, DOWN);
        if (place.room == NO_ROOM)
            return "a pit";
        const TileKind *kind = room_kind_at(world, &world->rooms[place.room], place.cell);
        if (kind->traits & TRAIT_DEADLY)
            return kind->label;
        if (kind->traits & (TRAIT_SOLID | TRAIT_FLOOR))
            return NULL;
    }
}

static void check_savepoints(Locator *locator, const World *world, int index,
                             Diagnostics *diagnostics)
{
    const Room *room = &world->rooms[index];
    for (int i = 0; i < room_area(room); i++) {
        Point cell = room_cell(room, i);
        bool is_lowest = room->tiles[i].id == SNET_SAVEPOINT &&
                         room_kind_at(world, room, point_step(cell, DOWN))->role != ROLE_SAVEPOINT;
        const char *end = is_lowest ? end_of_deadly_drop(world, (Place){index, cell}) : NULL;
        if (end)
            report_warning(diagnostics, locate_cell(locator, room, cell),
                           "the savepoint at %d,%d in room %s hangs over %s; expected a floor "
                           "under it",
                           cell.x, cell.y, room->name, end);
    }
}

void snet_check_design(const World *world, Diagnostics *diagnostics)
{
    if (world->room_count == 0)
        return;
    Arena *arena = arena_new();
    Locator locator = locator_new(world, &snet_text_form, snet_dat_offset);
    Place start = first_savepoint(world);
    if (start.room == NO_ROOM)
        report_warning(diagnostics, spot_of_file(world->source.shown),
                       "there is no savepoint, so play starts on the first free floor of room 1");
    const Flood *reachable = reachable_from(arena, world, start);
    Wiring *wiring = wiring_new(arena, world);
    for (int i = 0; i < world->room_count; i++) {
        if (!flood_has_room(reachable, i))
            report_warning(
                diagnostics, locate_room(&locator, &world->rooms[i]),
                "room %d cannot be reached; expected an opening that leads into it from the start",
                i + 1);
        check_savepoints(&locator, world, i, diagnostics);
        check_outputs(&locator, wiring, &world->rooms[i], diagnostics);
    }
    arena_free(arena);
}

Spot snet_locate(const World *world, Place place)
{
    Locator locator = locator_new(world, &snet_text_form, snet_dat_offset);
    return locate_cell(&locator, &world->rooms[place.room], place.cell);
}
