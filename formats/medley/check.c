#include "medley/check.h"

#include "base/flood.h"
#include "base/text.h"
#include "medley/palette.h"
#include "medley/text_form.h"
#include "rules/numbers.h"
#include "rules/track.h"
#include "shared/circuit_check.h"

void medley_check_rooms(const World *world, const Spot *spots, Diagnostics *diagnostics)
{
    bool has_a_hero = false;
    for (int i = 0; i < world->room_count && !has_a_hero; i++)
        has_a_hero = room_count_tiles(world, &world->rooms[i], ROLE_START) > 0;
    const Room *repeated = world_repeated_room(world);
    for (int i = 0; i < world->room_count; i++) {
        const Room *room = &world->rooms[i];
        if (room == repeated)
            report_error(diagnostics, spots[i],
                         "an earlier room is called %s too; expected a name of its own",
                         room->name);
        int heroes = room_count_tiles(world, room, ROLE_START);
        if (heroes == 0 && has_a_hero)
            report_warning(
                diagnostics, spots[i],
                "room %s has no hero, so it is skipped; expected a joe, george or runner",
                room->name);
        else if (heroes == 0)
            report_error(diagnostics, spots[i],
                         "room %s has no hero; expected a joe, george or runner", room->name);
        else if (heroes > MEDLEY_MOST_HEROES)
            report_error(diagnostics, spots[i], "room %s has %d heroes; the limit is %d",
                         room->name, heroes, MEDLEY_MOST_HEROES);
    }
}

/* One room while it is checked. */
typedef struct Review {
    const World *world;
    const Room *room;
    Locator *locator;
    Wiring *wiring;
    Diagnostics *diagnostics;
    int counts[MEDLEY_CIRCUIT]; /* by id */
    int teleports[NUMBER_COUNT], switches[NUMBER_COUNT], pieces[NUMBER_COUNT];
} Review;

static void count_tiles(Review *review)
{
    for (int i = 0; i < room_area(review->room); i++) {
        Tile tile = review->room->tiles[i];
        if (tile.id < MEDLEY_CIRCUIT)
            review->counts[tile.id]++;
        review->teleports[tile_number(tile)] += tile.id == MEDLEY_TELEPORT;
        review->switches[tile_number(tile)] += tile.id == MEDLEY_SWITCH;
        review->pieces[tile_number(tile)] += tile.id == MEDLEY_PIECE;
    }
}

/* "the lever at 3,4 in room cellar", and then the rest. */
PRINTF_LIKE(3) static void warn(const Review *review, Point cell, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *rest = arena_vprintf(review->diagnostics->arena, format, arguments);
    va_end(arguments);
    report_warning(review->diagnostics, locate_cell(review->locator, review->room, cell),
                   "the %s at %d,%d in room %s %s",
                   room_kind_at(review->world, review->room, cell)->name, cell.x, cell.y,
                   review->room->name, rest);
}

static void check_counts(const Review *review)
{
    const Room *room = review->room;
    if (review->counts[MEDLEY_EXIT] == 0)
        report_warning(review->diagnostics, locate_room(review->locator, room),
                       "room %s has no exit, so it cannot be cleared", room->name);
    int cages = review->counts[MEDLEY_CAGE];
    int feelers = room_count_tiles(review->world, room, ROLE_FEELER);
    if (cages > feelers)
        report_warning(review->diagnostics, locate_room(review->locator, room),
                       "room %s has %d cage%s and %d feeler%s, so its exit never opens; expected a "
                       "feeler for each cage",
                       room->name, cages, plural(cages), feelers, plural(feelers));
}

static Point cell_along(Point cell, Direction direction, int steps)
{
    return point_add(cell, point_scale(step_of(direction), steps));
}

static void check_piece(const Review *review, Point cell, Tile tile)
{
    const Part *part = wiring_part_at(review->wiring, cell);
    if (review->switches[tile_number(tile)] == 0 && !(part && part->is_wired))
        warn(review, cell, "never moves; expected a 'switch %d', or a wire from an input or a gate",
             tile_number(tile));
    if (!room_contains(review->room, cell_along(cell, piece_direction(tile), piece_steps(tile))))
        warn(review, cell, "would leave the room, and stops at its edge; expected fewer steps");
}

static void check_track(const Review *review, Point cell, Track track)
{
    if (!room_contains(review->room, cell_along(cell, track.direction, -track.start)) ||
        !room_contains(review->room, cell_along(cell, track.direction, track.length - track.start)))
        warn(review, cell, "has a track that leaves the room; expected a shorter one");
}

static bool drives_anything(const Part *part)
{
    for (int pin = 0; pin < PIN_COUNT; pin++) {
        if (part->drives & 1U << pin && part->pins[pin].net->readers)
            return true;
    }
    return false;
}

/* Whether a tile has what it needs to be of use. */
static void check_partners(const Review *review, Point cell)
{
    Tile tile = review->room->tiles[room_index(review->room, cell)];
    const TileKind *palette = review->world->palette;
    const TileKind *kind = &palette[tile.id];
    int number = tile_number(tile);
    int key = MEDLEY_KEYS + kind->variant;
    int lock = MEDLEY_LOCKS + kind->variant;
    if (kind->role == ROLE_TELEPORT && review->teleports[number] != 2)
        warn(review, cell, "leads nowhere: the room has %d of 'teleport %d'; expected 2",
             review->teleports[number], number);
    else if (kind->role == ROLE_SWITCH && review->pieces[number] == 0 &&
             !drives_anything(wiring_part_at(review->wiring, cell)))
        warn(review, cell,
             "moves nothing; expected a piece such as 'piece %d up 3', or a wire from it to a part "
             "that it can work",
             number);
    else if (kind->role == ROLE_PIECE)
        check_piece(review, cell, tile);
    else if (kind->role == ROLE_MOVER)
        check_track(review, cell, track_of(kind->variant, tile.param));
    else if (kind->role == ROLE_KEY && review->counts[lock] == 0)
        warn(review, cell, "opens nothing; expected a '%s'", palette[lock].label);
    else if (kind->role == ROLE_DOOR && tile.id == lock && review->counts[key] == 0)
        warn(review, cell, "never opens; expected a '%s'", palette[key].label);
    else if ((kind->role == ROLE_INPUT || kind->role == ROLE_GATE) &&
             !drives_anything(wiring_part_at(review->wiring, cell)))
        warn(review, cell, "drives nothing; expected a wire from it to a part that it can work");
}

/* Floods from the heroes, and on through teleports. Height is ignored. */
static void flood_room(const Review *review, Flood *flood, int index)
{
    const Room *room = review->room;
    bool is_entered[NUMBER_COUNT] = {0};
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < room_area(room); i++) {
            Place place = {index, room_cell(room, i)};
            Role role = room_kind(review->world, room, i)->role;
            bool *entered = &is_entered[tile_number(room->tiles[i])];
            if (role == ROLE_START || (role == ROLE_TELEPORT && *entered))
                flood_from(flood, place);
            else if (role == ROLE_TELEPORT && flood_has(flood, place))
                has_grown = *entered = true;
        }
    }
}

static void check_goals(const Review *review, int index)
{
    Arena *arena = arena_new();
    Flood *flood = flood_new(arena, review->world);
    const Room *room = review->room;
    flood_room(review, flood, index);
    for (int i = 0; i < room_area(room); i++) {
        Role role = room_kind(review->world, room, i)->role;
        if ((role == ROLE_EXIT || role == ROLE_ITEM) &&
            !flood_has(flood, (Place){index, room_cell(room, i)}))
            warn(review, room_cell(room, i), "is walled off from every hero; expected a way to it");
    }
    arena_free(arena);
}

void medley_check_design(const World *world, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    Locator locator = locator_new(world, &medley_text_form, NULL);
    Wiring *wiring = wiring_new(arena, world);
    for (int index = 0; index < world->room_count; index++) {
        const Room *room = &world->rooms[index];
        Review review = {world, room, &locator, wiring, diagnostics};
        count_tiles(&review);
        check_counts(&review);
        check_outputs(&locator, wiring, room, diagnostics);
        for (int i = 0; i < room_area(room); i++)
            check_partners(&review, room_cell(room, i));
        if (room_count_tiles(world, room, ROLE_START) > 0)
            check_goals(&review, index);
    }
    arena_free(arena);
}

Spot medley_locate(const World *world, Place place)
{
    Locator locator = locator_new(world, &medley_text_form, NULL);
    return locate_cell(&locator, &world->rooms[place.room], place.cell);
}
