#include "jsw/roaming.h"

#include "jsw/kinds.h"

enum {
    LAST_COLUMN = SCREEN_WIDTH - 2,
    LAST_ROW = SCREEN_HEIGHT - 2,
    JUMP_RISE = 3, /* rows; the last is only enough to leave by the top */
    JUMP_REACH = 5,
    ROPE_REACH = 8,
    ROPE_DOT = 3, /* pixels */
};

typedef enum Footing { CLEAR = 0, STANDS = 1, BLOCKED = 2, HANGS = 4, NOTED = 8 } Footing;

/* Willy's head in a cell, with what is left of his jump. */
typedef struct Flight {
    int16_t room;
    int8_t x, y, rise, reach;
} Flight;

typedef struct Chart {
    uint8_t footings[LAST_ROW + 1][LAST_COLUMN + 1];
    uint8_t reaches[LAST_ROW + 1][LAST_COLUMN + 1][JUMP_RISE + 1]; /* the best so far, plus 1 */
} Chart;

typedef struct Roam {
    Arena *arena, *scratch;
    const World *world;
    Roaming *roamings;
    Chart *charts;
    Flight *queue;
    int queued, done;
} Roam;

static unsigned traits_of(const World *world, const Room *room, int id)
{
    unsigned traits = world->palette[id].traits;
    unsigned alike = room->spectrum ? room->spectrum->alike[id] : 0;
    for (int other = 0; other < SPECTRUM_TILES; other++)
        traits |= alike >> other & 1 ? world->palette[other].traits : 0;
    return (alike | 1U << id) & 1 ? traits & ~(unsigned)TRAIT_FLOOR : traits;
}

static void chart_tiles(Chart *chart, const World *world, const Room *room)
{
    unsigned traits[SPECTRUM_TILES];
    for (int id = 0; id < SPECTRUM_TILES; id++)
        traits[id] = traits_of(world, room, id);
    for (int x = 0; x <= LAST_COLUMN; x++) {
        unsigned rows[SCREEN_HEIGHT + 1] = {0};
        for (int y = 0; y < SCREEN_HEIGHT; y++) {
            const Tile *pair = &room->tiles[y * SCREEN_WIDTH + x];
            rows[y] = traits[pair[0].id] | traits[pair[1].id];
        }
        for (int y = 0; y <= LAST_ROW; y++) {
            bool is_blocked = (rows[y] | rows[y + 1]) & (TRAIT_SOLID | TRAIT_DEADLY) ||
                              rows[y + 2] & TRAIT_DEADLY;
            chart->footings[y][x] = is_blocked                                  ? BLOCKED
                                    : rows[y + 2] & (TRAIT_SOLID | TRAIT_FLOOR) ? STANDS
                                                                                : CLEAR;
        }
    }
}

/* A rope sweeps a triangle, and carries him through walls. */
static void chart_rope(Chart *chart, const Thing *rope)
{
    int rows = rope->values[ROPE_LENGTH] * ROPE_DOT / CELL;
    for (int y = rope->at.y; y <= min_int(rope->at.y + rows - 1, LAST_ROW); y++) {
        int reach = min_int(y - rope->at.y + 1, ROPE_REACH);
        for (int x = max_int(rope->at.x - reach, 0);
             x <= min_int(rope->at.x + reach - 1, LAST_COLUMN); x++)
            chart->footings[y][x] = (uint8_t)((chart->footings[y][x] & STANDS) | HANGS);
    }
}

static void arrive(Roam *roam, Flight flight)
{
    Chart *chart = &roam->charts[flight.room];
    uint8_t *best = &chart->reaches[flight.y][flight.x][flight.rise];
    if (chart->footings[flight.y][flight.x] & BLOCKED || *best > flight.reach)
        return;
    *best = (uint8_t)(flight.reach + 1);
    Roaming *roaming = &roam->roamings[flight.room];
    roaming->entry = roaming->is_entered ? roaming->entry : (Point){flight.x, flight.y};
    roaming->is_entered = true;
    *ARENA_PUSH(roam->scratch, roam->queue, roam->queued) = flight;
}

static void leave(Roam *roam, Flight flight, Direction side)
{
    int next = roam->world->rooms[flight.room].exits[side].room;
    roam->roamings[flight.room].open_sides |= 1U << side;
    flight.room = (int16_t)next;
    if (side == LEFT || side == RIGHT)
        flight.x = side == LEFT ? LAST_COLUMN : 0;
    else
        flight = (Flight){flight.room, flight.x, side == UP ? LAST_ROW - 1 : 0};
    if (next != NO_ROOM)
        arrive(roam, flight);
}

static void go(Roam *roam, Flight flight, Direction way, int rise, int reach)
{
    Point to = point_step((Point){flight.x, flight.y}, way);
    Flight next = {flight.room, (int8_t)to.x, (int8_t)to.y, (int8_t)rise, (int8_t)reach};
    if (to.x < 0 || to.x > LAST_COLUMN || to.y < 0 || to.y >= LAST_ROW)
        leave(roam, next, way);
    else
        arrive(roam, next);
}

/* On stairs he goes diagonally, even where there is no room to jump. */
static void take_stairs(Roam *roam, Flight flight)
{
    const Room *room = &roam->world->rooms[flight.room];
    for (int way = -1; way <= 1; way += 2) {
        Point ahead = {flight.x + (way > 0 ? 2 : -1), flight.y + 1};
        Point behind = {flight.x + (way > 0 ? 0 : 1), flight.y + 2};
        Flight beside = {flight.room, (int8_t)(flight.x + way), flight.y};
        if (beside.x < 0 || beside.x > LAST_COLUMN)
            continue;
        if (room_kind_at(roam->world, room, ahead)->traits & TRAIT_CLIMBABLE)
            go(roam, beside, UP, 0, 0);
        if (room_kind_at(roam->world, room, behind)->traits & TRAIT_CLIMBABLE)
            go(roam, beside, DOWN, 0, 0);
    }
}

static void go_on(Roam *roam, Flight flight)
{
    uint8_t *footing = &roam->charts[flight.room].footings[flight.y][flight.x];
    if (*footing & (STANDS | HANGS) && !(*footing & NOTED)) {
        *footing |= NOTED;
        arrive(roam, (Flight){flight.room, flight.x, flight.y, JUMP_RISE, JUMP_REACH});
        take_stairs(roam, flight);
        Roaming *roaming = &roam->roamings[flight.room];
        if (*footing & STANDS)
            *ARENA_PUSH(roam->arena, roaming->footholds, roaming->foothold_count) =
                (Point){flight.x, flight.y};
    }
    if (flight.rise > 1 || (flight.rise == 1 && flight.y == 0))
        go(roam, flight, UP, flight.rise - 1, flight.reach);
    if (flight.reach > 0) {
        go(roam, flight, LEFT, flight.rise, flight.reach - 1);
        go(roam, flight, RIGHT, flight.rise, flight.reach - 1);
    }
    if (!(*footing & STANDS))
        go(roam, flight, DOWN, 0, max_int(flight.reach - (flight.rise == 0), 0));
}

static void roam_from(Roam *roam, int room)
{
    const Thing *start = room_find_thing(roam->world, &roam->world->rooms[room], ROLE_START);
    if (roam->roamings[room].is_entered || !start)
        return;
    arrive(roam, (Flight){(int16_t)room, (int8_t)clamp(start->at.x, 0, LAST_COLUMN),
                          (int8_t)clamp(start->at.y, 0, LAST_ROW - 1)});
    while (roam->done < roam->queued)
        go_on(roam, roam->queue[roam->done++]);
}

Roaming *jsw_roam(Arena *arena, const World *world)
{
    Roam roam = {arena, arena_new(), world, ARENA_NEW(arena, Roaming, world->room_count)};
    roam.charts = ARENA_NEW(roam.scratch, Chart, world->room_count);
    for (int i = 0; i < world->room_count; i++) {
        const Room *room = &world->rooms[i];
        chart_tiles(&roam.charts[i], world, room);
        for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
            if (thing_kind(world, thing)->role == ROLE_ROPE)
                chart_rope(&roam.charts[i], thing);
        }
    }
    for (int i = 0; i < world->room_count; i++)
        roam_from(&roam, (world->first_room + i) % world->room_count);
    arena_free(roam.scratch);
    return roam.roamings;
}

void jsw_find_open_sides(const World *world, uint8_t *sides)
{
    Arena *arena = arena_new();
    const Roaming *roamings = jsw_roam(arena, world);
    for (int i = 0; i < world->room_count; i++)
        sides[i] = roamings[i].open_sides;
    arena_free(arena);
}
