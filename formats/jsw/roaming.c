#include "jsw/roaming.h"

enum {
    LAST_COLUMN = SCREEN_WIDTH - 2,
    LAST_ROW = SCREEN_HEIGHT - 2,
    JUMP_RISE = 3, /* rows; the last is only enough to leave by the top */
    JUMP_REACH = 5,
    ROPE_REACH = 8,
    ROPE_DOT = 3, /* pixels */
};

/* A bit for each column of a row, so that all of a row is reckoned at once. */
typedef uint32_t Columns;

static const Columns ALL_COLUMNS = UINT32_MAX >> 1; /* that his head can be in */

/* Places of Willy's head, with what is left of his jump. */
typedef struct Flight {
    int room, y;
    Columns columns;
    int rise, reach;
} Flight;

typedef struct Chart {
    Columns clear[SCREEN_HEIGHT], stands[SCREEN_HEIGHT], hangs[SCREEN_HEIGHT];
    Columns stairs[SCREEN_HEIGHT];
    Columns seen[SCREEN_HEIGHT][JUMP_RISE + 1][JUMP_REACH + 1];
} Chart;

typedef struct Roam {
    Arena *arena;
    const World *world;
    Roaming *roamings;
    Chart *charts;
    Flight *queue;
    int queued;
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
    Columns walls[SCREEN_HEIGHT + 1] = {0};
    Columns floors[SCREEN_HEIGHT + 1] = {0};
    Columns killers[SCREEN_HEIGHT + 1] = {0};
    unsigned traits[SPECTRUM_TILES];
    for (int id = 0; id < SPECTRUM_TILES; id++)
        traits[id] = traits_of(world, room, id);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        Columns cells[SPECTRUM_TILES] = {0};
        for (int x = 0; x < SCREEN_WIDTH; x++)
            cells[room->tiles[y * SCREEN_WIDTH + x].id] |= (Columns)1 << x;
        for (int id = 0; id < SPECTRUM_TILES; id++) {
            Columns heads = cells[id] | cells[id] >> 1;
            walls[y] |= traits[id] & TRAIT_SOLID ? heads : 0;
            floors[y] |= traits[id] & (TRAIT_SOLID | TRAIT_FLOOR) ? heads : 0;
            killers[y] |= traits[id] & TRAIT_DEADLY ? heads : 0;
            chart->stairs[y] |= traits[id] & TRAIT_CLIMBABLE ? cells[id] : 0;
        }
    }
    for (int y = 0; y < LAST_ROW; y++) {
        chart->clear[y] =
            ALL_COLUMNS & ~(walls[y] | walls[y + 1] | killers[y] | killers[y + 1] | killers[y + 2]);
        chart->stands[y] = chart->clear[y] & floors[y + 2];
    }
}

/* A rope sweeps a triangle, and carries him through walls. */
static void chart_rope(Chart *chart, const Thing *rope)
{
    int end = min_int(rope->at.y + rope->values[ROPE_LENGTH] * ROPE_DOT / CELL, LAST_ROW);
    for (int y = rope->at.y; y < end; y++) {
        int reach = min_int(y - rope->at.y + 1, ROPE_REACH);
        for (int x = max_int(rope->at.x - reach, 0);
             x <= min_int(rope->at.x + reach - 1, LAST_COLUMN); x++)
            chart->hangs[y] |= (Columns)1 << x;
        chart->clear[y] |= chart->hangs[y];
    }
}

static void arrive(Roam *roam, Flight flight)
{
    Chart *chart = &roam->charts[flight.room];
    flight.columns &= chart->clear[flight.y] & ~chart->seen[flight.y][flight.rise][flight.reach];
    if (!flight.columns)
        return;
    for (int rise = 0; rise <= flight.rise; rise++) {
        for (int reach = 0; reach <= flight.reach; reach++)
            chart->seen[flight.y][rise][reach] |= flight.columns;
    }
    *ARENA_PUSH(roam->arena, roam->queue, roam->queued) = flight;

    Roaming *roaming = &roam->roamings[flight.room];
    for (int x = 0; !roaming->is_entered; x++) {
        roaming->entry = (Point){x, flight.y};
        roaming->is_entered = flight.columns >> x & 1;
    }
}

/* `flight` is as he comes into the next screen. */
static void leave(Roam *roam, Flight flight, Direction side)
{
    roam->roamings[flight.room].open_sides |= 1U << side;
    flight.room = roam->world->rooms[flight.room].exits[side].room;
    if (flight.room != NO_ROOM)
        arrive(roam, flight);
}

static void go_to_row(Roam *roam, Flight flight)
{
    if (!(flight.columns & ALL_COLUMNS))
        return;
    if (flight.y < 0)
        leave(roam, (Flight){flight.room, LAST_ROW - 1, flight.columns}, UP);
    else if (flight.y >= LAST_ROW)
        leave(roam, (Flight){flight.room, 0, flight.columns}, DOWN);
    else
        arrive(roam, flight);
}

static void go_sideways(Roam *roam, Flight flight)
{
    Columns columns = flight.columns;
    flight.reach--;
    flight.columns = columns << 1 | columns >> 1;
    arrive(roam, flight);
    flight.columns = (Columns)1 << LAST_COLUMN;
    if (columns & 1)
        leave(roam, flight, LEFT);
    flight.columns = 1;
    if (columns >> LAST_COLUMN)
        leave(roam, flight, RIGHT);
}

/* He may walk to the end of his floor, and jump from any of it. On stairs he goes diagonally, even
 * where there is no room to jump. */
static void take_off(Roam *roam, int room, int y, Columns columns)
{
    const Chart *chart = &roam->charts[room];
    for (Columns before = 0; before != columns;) {
        before = columns;
        columns |= (columns << 1 | columns >> 1) & (chart->stands[y] | chart->hangs[y]);
    }
    roam->roamings[room].footholds[y] |= columns & chart->stands[y];
    arrive(roam, (Flight){room, y, columns, JUMP_RISE, JUMP_REACH});
    Columns ahead = chart->stairs[y + 1];
    Columns under = chart->stairs[y + 2];
    go_to_row(roam,
              (Flight){room, y - 1, (columns & ahead >> 2) << 1 | (columns & ahead << 1) >> 1});
    go_to_row(roam, (Flight){room, y + 1, (columns & under) << 1 | (columns & under >> 1) >> 1});
}

static void go_on(Roam *roam, Flight flight)
{
    const Chart *chart = &roam->charts[flight.room];
    int y = flight.y;
    Columns landed = flight.columns & (chart->stands[y] | chart->hangs[y]) &
                     ~chart->seen[y][JUMP_RISE][JUMP_REACH];
    if (landed)
        take_off(roam, flight.room, y, landed);
    if (flight.rise > 1 || (flight.rise == 1 && y == 0))
        go_to_row(roam,
                  (Flight){flight.room, y - 1, flight.columns, flight.rise - 1, flight.reach});
    if (flight.reach > 0)
        go_sideways(roam, flight);
    int reach = max_int(flight.reach - (flight.rise == 0), 0);
    go_to_row(roam, (Flight){flight.room, y + 1, flight.columns & ~chart->stands[y], 0, reach});
}

static void roam_from(Roam *roam, int room)
{
    const Thing *start = room_find_thing(roam->world, &roam->world->rooms[room], ROLE_START);
    if (roam->roamings[room].is_entered || !start)
        return;
    arrive(roam, (Flight){room, clamp(start->at.y, 0, LAST_ROW - 1),
                          (Columns)1 << clamp(start->at.x, 0, LAST_COLUMN)});
    for (int done = 0; done < roam->queued; done++)
        go_on(roam, roam->queue[done]);
    roam->queued = 0;
}

Roaming *jsw_roam(Arena *arena, const World *world)
{
    Roam roam = {arena_new(), world, ARENA_NEW(arena, Roaming, world->room_count)};
    roam.charts = ARENA_NEW(roam.arena, Chart, world->room_count);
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
    arena_free(roam.arena);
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
