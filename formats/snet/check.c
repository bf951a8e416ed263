#include "snet/check.h"

#include "base/flood.h"
#include "base/text.h"
#include "base/wiring.h"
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

/* Finds cells in the text. Rooms are asked for in order, so one reader passes through it once. */
typedef struct Finder {
    const World *world;
    Reader reader;
    bool is_text;
} Finder;

/* The room's first line if `cell` is NULL. */
static Spot spot_in_room_text(Finder *finder, const Room *room, const Point *cell)
{
    const char *text = finder->world->source.bytes.data;
    if (finder->reader.next > text + room->written.start)
        finder->reader = reader_open(&finder->world->source, NULL);
    while (finder->reader.next < text + room->written.start && reader_next_line(&finder->reader)) {}

    Reader reader = finder->reader;
    for (int row = 0; reader.next < text + room->written.end && reader_next_line(&reader);) {
        if (snet_statement_ends(&reader) || (cell && !(snet_is_row(reader) && row++ == cell->y)))
            continue;
        reader.at = text_skip(reader.at, reader.end, cell ? cell->x : 0);
        break;
    }
    return reader_spot(&reader);
}

static Spot spot_in_room(Finder *finder, const Room *room, const Point *cell)
{
    const Source *source = &finder->world->source;
    if (!source->bytes.data || room->sources[0].bytes.data != source->bytes.data)
        return spot_of_file(source->shown);
    if (finder->is_text)
        return spot_in_room_text(finder, room, cell);
    return spot_of_byte(source, cell ? snet_dat_offset(room, *cell) : room->written.start);
}

/* Whether the hero might ever be in such a cell, however he may get there. */
static bool may_pass(const TileKind *kind)
{
    return !kind_is_wall(kind);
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
    Flood *flood = flood_new(arena, world, may_pass);
    if (start.room != NO_ROOM)
        flood_from(flood, start);
    for (int i = 0; start.room == NO_ROOM && i < room_area(world->rooms); i++) {
        if (may_pass(room_kind(world, world->rooms, i)))
            flood_from(flood, (Place){0, room_cell(world->rooms, i)});
    }
    return flood;
}

static bool is_driven(const Part *part)
{
    for (int pin = 0; pin < PIN_COUNT; pin++) {
        if (part->reads & 1U << pin && part->pins[pin].net->has_driver)
            return true;
    }
    return false;
}

/* Doors that touch are one door: any of them may have the wire, and one warning does for all. */
static void check_outputs(Finder *finder, Wiring *wiring, int index, Diagnostics *diagnostics)
{
    const Room *room = &finder->world->rooms[index];
    wiring_list_parts(wiring, room);
    wiring_join(wiring, room->tiles);
    const Part *end = wiring->parts + wiring->part_count;
    for (const Part *part = wiring->parts; part < end; part++) {
        if (part->reads & 1U << PIN_INSIDE && is_driven(part))
            part->pins[PIN_INSIDE].net->has_driver = true;
    }
    for (const Part *part = wiring->parts; part < end; part++) {
        if (part->kind->role != ROLE_OUTPUT || is_driven(part))
            continue;
        report_warning(diagnostics,
                       spot_with_cell(spot_in_room(finder, room, &part->cell), part->cell),
                       "nothing drives the %s at %d,%d in room %d; expected an input or a gate "
                       "beside it, or a wire from one",
                       part->kind->label, part->cell.x, part->cell.y, index + 1);
        if (part->reads & 1U << PIN_INSIDE)
            part->pins[PIN_INSIDE].net->has_driver = true;
    }
}

void snet_check_design(const World *world, Diagnostics *diagnostics)
{
    if (world->room_count == 0)
        return;
    Arena *arena = arena_new();
    Finder finder = {
        .world = world,
        .reader = reader_open(&world->source, NULL),
        .is_text = snet_is_text(world->source.bytes),
    };
    Place start = first_savepoint(world);
    if (start.room == NO_ROOM)
        report_warning(diagnostics, spot_of_file(world->source.shown),
                       "there is no savepoint, so play starts on the first free floor of room 1");
    const Flood *reachable = reachable_from(arena, world, start);
    Wiring *wiring = wiring_new(arena, world);
    for (int i = 0; i < world->room_count; i++) {
        if (!flood_has_room(reachable, i))
            report_warning(
                diagnostics, spot_in_room(&finder, &world->rooms[i], NULL),
                "room %d cannot be reached; expected an opening that leads into it from the start",
                i + 1);
        check_outputs(&finder, wiring, i, diagnostics);
    }
    arena_free(arena);
}
