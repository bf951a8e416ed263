#include "joe/check.h"

enum { ANY_VARIANT = -1 };

/* Some tiles in the rows. */
typedef struct Found {
    int count;
    Spot spot; /* of the one that was asked for */
} Found;

/* Counts the cells in a role, and finds the n-th of them, from 0. */
static Found find_tiles(const JoeText *text, Role role, int variant, int n)
{
    const Room *room = &text->world->rooms[0];
    Found found = {0, joe_cell_spot(text, (Point){0, 0})};
    found.spot.has_cell = false;
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(text->world, room, i);
        if (kind->role == role && (variant == ANY_VARIANT || kind->variant == variant) &&
            found.count++ == n)
            found.spot = joe_cell_spot(text, room_cell(room, i));
    }
    return found;
}

static void validate_actors(const JoeText *text, Diagnostics *diagnostics)
{
    static const char *const heroes[] = {"Joe ('O')", "Jasper ('Q')"};
    Found starts = find_tiles(text, ROLE_START, ANY_VARIANT, 0);
    if (starts.count == 0)
        report_error(diagnostics, starts.spot,
                     "the level has no hero; expected Joe ('O') or Jasper ('Q') in its rows");
    for (int hero = 0; hero < COUNT(heroes) && starts.count > 1; hero++) {
        Found second = find_tiles(text, ROLE_START, hero, 1);
        if (second.count > 1)
            report_warning(diagnostics, second.spot, "a second %s; only the first counts",
                           heroes[hero]);
    }
    Found igors = find_tiles(text, ROLE_ENEMY, ANY_VARIANT, 1);
    if (igors.count > 1)
        report_error(diagnostics, igors.spot, "a second Igor; the limit is one");
}

static void validate_carts(const JoeText *text, Diagnostics *diagnostics)
{
    const World *world = text->world;
    const Room *room = &world->rooms[0];
    int carts = 0;
    for (Point cell = {0, 0}; cell.y < room->size.y; cell.y++) {
        for (cell.x = 0; cell.x < room->size.x; cell.x++) {
            if (room_kind_at(world, room, cell)->role != ROLE_CART)
                continue;
            if (room_kind_at(world, room, point_step(cell, RIGHT))->role != ROLE_CART) {
                report_warning(diagnostics, joe_cell_spot(text, cell),
                               "half a cart cannot be pushed; expected '=='");
                continue;
            }
            if (++carts == JOE_MOST_CARTS + 1)
                report_error(diagnostics, joe_cell_spot(text, cell),
                             "too many carts; the limit is %d", JOE_MOST_CARTS);
            cell.x++;
        }
    }
}

static Point stride_of(const Thing *piece)
{
    return (Point){piece->values[PIECE_DX], piece->values[PIECE_DY]};
}

static void validate_switch(const JoeText *text, const Thing *piece, Diagnostics *diagnostics)
{
    const World *world = text->world;
    const Room *room = &world->rooms[0];
    int number = piece->values[PIECE_NUMBER];
    Point end = point_add(piece->at, thing_kind(world, piece)->travel_of(piece));
    const TileKind *kind = room_kind_at(world, room, piece->at);

    if (find_tiles(text, ROLE_SWITCH, number, 0).count == 0)
        report_warning(diagnostics, spot_of_thing(world, room, piece),
                       "switch %d is not in the rows; expected a '%d' there", number, number);
    if (!kind->name || kind->role == ROLE_ENEMY)
        report_warning(diagnostics, spot_of_thing(world, room, piece),
                       "switch %d names the empty cell %d,%d, so it moves nothing", number,
                       piece->at.x, piece->at.y);
    if (!room_contains(room, end))
        report_warning(
            diagnostics, spot_of_thing(world, room, piece),
            "switch %d would move its piece off the grid, to %d,%d; it stops at the edge", number,
            end.x, end.y);
}

static void validate_things(const JoeText *text, Diagnostics *diagnostics)
{
    const World *world = text->world;
    const Room *room = &world->rooms[0];
    bool defined[JOE_SWITCHES + 1] = {0};
    int exits = 0;
    int gates = 0;
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        if (thing->kind == JOE_EXIT && ++exits > 1) {
            report_warning(diagnostics, spot_of_thing(world, room, thing),
                           "a second 'LevelExit'; only the first counts");
        } else if (thing->kind == JOE_TELEPORT && gates <= JOE_MOST_GATES) {
            gates += thing->values[TELEPORT_ONE_WAY] ? 1 : 2;
            if (gates > JOE_MOST_GATES)
                report_error(diagnostics, spot_of_thing(world, room, thing),
                             "too many teleport gates; the limit is %d, and a two-way teleport "
                             "has two",
                             JOE_MOST_GATES);
        } else if (thing->kind == JOE_PIECE && defined[thing->values[PIECE_NUMBER]]) {
            report_warning(diagnostics, spot_of_thing(world, room, thing),
                           "a second line for switch %d; only the first counts",
                           thing->values[PIECE_NUMBER]);
        } else if (thing->kind == JOE_PIECE) {
            defined[thing->values[PIECE_NUMBER]] = true;
            validate_switch(text, thing, diagnostics);
        }
    }
    for (int number = 1; number <= JOE_SWITCHES; number++) {
        Found digits = defined[number] ? (Found){0} : find_tiles(text, ROLE_SWITCH, number, 0);
        if (digits.count > 0)
            report_warning(diagnostics, digits.spot,
                           "switch %d moves nothing; expected a line 'Switch %d: x y dirx diry "
                           "steps'",
                           number, number);
    }
}

void joe_validate(const JoeText *text, Diagnostics *diagnostics)
{
    validate_actors(text, diagnostics);
    validate_carts(text, diagnostics);
    validate_things(text, diagnostics);
}

/* Whether a moving piece might carry off what is in the cell, or land on it. */
static bool is_on_a_track(const Room *room, Point cell)
{
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *piece = &room->things[i];
        Point at = piece->at;
        for (int left = piece->values[PIECE_STEPS];
             piece->kind == JOE_PIECE && left >= 0 && room_contains(room, at); left--) {
            if (point_equal(at, cell))
                return true;
            at = point_add(at, stride_of(piece));
        }
    }
    return false;
}

static void check_thing(const World *world, const Thing *thing, Diagnostics *diagnostics)
{
    const Room *room = &world->rooms[0];
    bool is_wall = kind_is_wall(room_kind_at(world, room, thing->at));
    if (thing->kind == JOE_PIECE &&
        (thing->values[PIECE_STEPS] <= 0 || point_equal(stride_of(thing), (Point){0, 0})))
        report_warning(diagnostics, spot_of_thing(world, room, thing),
                       "switch %d moves nothing; expected a direction and at least one step",
                       thing->values[PIECE_NUMBER]);
    if (thing->kind == JOE_EXIT && is_wall && !is_on_a_track(room, thing->at))
        report_warning(diagnostics, spot_of_thing(world, room, thing),
                       "the exit is inside a wall that nothing moves");
}

void joe_check(const World *world, Diagnostics *diagnostics)
{
    static const char *const doors[] = {"this door has no key; expected a '/' somewhere",
                                        "this blue door has no key; expected a '\\' somewhere"};
    Arena *arena = arena_new();
    JoeText text = joe_parse(arena, &world->source, &(Diagnostics){.arena = arena});
    for (int colour = 0; text.world && colour < COUNT(doors); colour++) {
        Found found = find_tiles(&text, ROLE_DOOR, colour, 0);
        if (found.count > 0 && find_tiles(&text, ROLE_KEY, colour, 0).count == 0)
            report_warning(diagnostics, found.spot, "%s", doors[colour]);
    }
    for (int i = 0; i < world->rooms[0].thing_count; i++)
        check_thing(world, &world->rooms[0].things[i], diagnostics);
    arena_free(arena);
}

Spot joe_locate(const World *world, Place place)
{
    Arena *arena = arena_new();
    JoeText text = joe_parse(arena, &world->source, &(Diagnostics){.arena = arena});
    Spot spot = text.world && place.cell.y < text.row_count ? joe_cell_spot(&text, place.cell)
                                                            : spot_of_room(world, &world->rooms[0]);
    arena_free(arena);
    return spot;
}
