/* A hero in the air has some spring left: a step up takes two of it, a step sideways one, and a
 * fall leaves one. So each cell has a time for each amount of spring. */
#include "rules/travel.h"

#include "rules/track.h"

#include <string.h>

enum { SPRING_PER_CELL = 2, SPRINGS = HIGHEST_JUMP * SPRING_PER_CELL + 2 };

/* In cells. */
enum { BOUNCE = 4, WIDEST_SHAFT = 3, STRAYING = 100 };

typedef struct Square Square;

struct Square {
    uint16_t ticks[SPRINGS];
    uint16_t goal, rooms;
    int16_t toll;
    uint8_t spring; /* that he has at least, when he is here */
    bool is_floor, is_queued;
    Place place;
    Square *next; /* in the queue */
};

struct Travel {
    const World *world;
    Arena *arena;
    Gait gait;
    Square **rooms; /* each is laid out when the measuring gets there */
    Square *first, *last;
};

static int spring_of(int cells)
{
    return min_int(cells, HIGHEST_JUMP) * SPRING_PER_CELL + 1;
}

static const TileKind *kind_beside(const World *world, Place place, Direction side)
{
    Place next = world_step(world, place, side);
    if (next.room == NO_ROOM || (next.room != place.room && !(world->schema->parts & PART_PLACE)))
        return &world->palette[0];
    return room_kind_at(world, &world->rooms[next.room], next.cell);
}

static bool is_in_shaft(const World *world, const Room *room, Point cell)
{
    int width = 1;
    for (Direction side = RIGHT; side <= LEFT; side += LEFT - RIGHT) {
        for (Point at = point_step(cell, side);
             width <= WIDEST_SHAFT && !(room_kind_at(world, room, at)->traits & TRAIT_SOLID);
             at = point_step(at, side))
            width++;
    }
    return width <= WIDEST_SHAFT;
}

static int spring_at(const Travel *travel, Place place, const TileKind *kind)
{
    const World *world = travel->world;
    const Gait *gait = &travel->gait;
    if (gait->jump == 0)
        return SPRINGS - 1;
    unsigned below = kind_beside(world, place, DOWN)->traits;
    if (below & TRAIT_BOUNCY)
        return spring_of(max_int(BOUNCE, gait->jump));
    if (below & (TRAIT_SOLID | TRAIT_FLOOR) ||
        (kind->traits & TRAIT_SOLID && kind->shape != SHAPE_FULL))
        return spring_of(gait->jump);
    if (gait->kicks_off_walls && is_in_shaft(world, &world->rooms[place.room], place.cell))
        return spring_of(gait->jump - 1);
    return 0;
}

/* He can stand anywhere along a mover's track. */
static void lay_track(const Travel *travel, Square *squares, Place place)
{
    const Room *room = &travel->world->rooms[place.room];
    Tile tile = room->tiles[room_index(room, place.cell)];
    Track track = track_of(travel->world->palette[tile.id].variant, tile.param);
    for (int along = -track.start; along <= track.length - track.start; along++) {
        Point cell = point_add(place.cell, point_scale(step_of(track.direction), along));
        cell.y--;
        if (room_contains(room, cell)) {
            Square *square = &squares[room_index(room, cell)];
            square->spring = (uint8_t)max_int(square->spring, spring_of(travel->gait.jump));
        }
    }
}

static Square *lay_out(Travel *travel, int number)
{
    const World *world = travel->world;
    const Gait *gait = &travel->gait;
    const Room *room = &world->rooms[number];
    Square *squares = ARENA_NEW(travel->arena, Square, room_area(room));
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(world, room, i);
        Square *square = &squares[i];
        memset(square->ticks, UINT8_MAX, sizeof square->ticks);
        square->place = (Place){number, room_cell(room, i)};
        square->is_floor = gait->jump > 0 && kind->traits & TRAIT_FLOOR;
        if (kind_is_wall(kind) || kind->traits & TRAIT_DEADLY)
            square->toll = TOLL_SHUT;
        else if (gait->toll)
            square->toll = (int16_t)gait->toll(gait->context, square->place, kind);
        if (square->toll != TOLL_SHUT)
            square->spring =
                (uint8_t)max_int(square->spring, spring_at(travel, square->place, kind));
        if (kind->role == ROLE_MOVER)
            lay_track(travel, squares, square->place);
    }
    return squares;
}

static Place kept_inside(const World *world, Place place)
{
    Point size = world->rooms[place.room].size;
    return (Place){place.room,
                   {clamp(place.cell.x, 0, size.x - 1), clamp(place.cell.y, 0, size.y - 1)}};
}

/* NULL in a room that the measuring did not get to. */
static Square *square_at(const Travel *travel, Place place)
{
    Square *squares = travel->rooms[place.room];
    return squares ? &squares[room_index(&travel->world->rooms[place.room], place.cell)] : NULL;
}

static Square *open_square(Travel *travel, Place place)
{
    if (!travel->rooms[place.room])
        travel->rooms[place.room] = lay_out(travel, place.room);
    return &travel->rooms[place.room][room_index(&travel->world->rooms[place.room], place.cell)];
}

static void enqueue(Travel *travel, Square *square)
{
    if (square->is_queued)
        return;
    square->is_queued = true;
    square->next = NULL;
    *(travel->first ? &travel->last->next : &travel->first) = square;
    travel->last = square;
}

/* The whole way, if it begins with a step into that square. */
static int ticks_through(const Gait *gait, const Square *to, Direction way, int spring)
{
    int left = way == DOWN ? 1 : spring - (way == UP ? SPRING_PER_CELL : 1);
    int step = (way == DOWN && gait->jump ? gait->pace / 2 : gait->pace) + max_int(to->toll, 0);
    return step + (left < 0 ? gait->overreach : 0) + to->ticks[max_int(left, 0)];
}

static bool can_enter(const Square *to, Direction way)
{
    return way != DOWN || !to->is_floor;
}

static void improve(Travel *travel, Square *from, const Square *to, Direction way)
{
    bool is_better = false;
    for (int spring = 0; spring < SPRINGS; spring++) {
        int ticks = ticks_through(&travel->gait, to, way, max_int(spring, from->spring));
        if (ticks >= from->ticks[spring])
            continue;
        from->ticks[spring] = (uint16_t)ticks;
        is_better = true;
        if (spring == spring_of(travel->gait.jump)) {
            from->goal = to->goal;
            from->rooms = to->rooms + (to->place.room != from->place.room);
        }
    }
    if (is_better)
        enqueue(travel, from);
}

static void spread_from(Travel *travel, const Square *square)
{
    const World *world = travel->world;
    for (Direction side = UP; side < DIRECTION_COUNT; side++) {
        Place place = world_step(world, square->place, side);
        bool is_joined = place.room == square->place.room || world->schema->parts & PART_PLACE;
        if (place.room == NO_ROOM || !is_joined || !can_enter(square, turn_back(side)))
            continue;
        Square *from = open_square(travel, place);
        if (from->toll != TOLL_SHUT)
            improve(travel, from, square, turn_back(side));
    }
}

/* A goal itself may be shut, such as an exit behind a wall that moves. */
const Travel *travel_measure(Arena *arena, const World *world, const Gait *gait, const Place *goals,
                             int goal_count, Place from)
{
    Travel *travel = ARENA_NEW(arena, Travel, 1);
    *travel = (Travel){world, arena, *gait, ARENA_NEW(arena, Square *, world->room_count)};
    for (int i = 0; i < goal_count; i++) {
        Square *square = open_square(travel, kept_inside(world, goals[i]));
        memset(square->ticks, 0, sizeof square->ticks);
        square->goal = (uint16_t)i;
        enqueue(travel, square);
    }
    /* He may be standing in a door that counts as shut. */
    Square *start = open_square(travel, kept_inside(world, from));
    start->toll = (int16_t)max_int(start->toll, 0);
    while (travel->first) {
        Square *square = travel->first;
        travel->first = square->next;
        square->is_queued = false;
        if (square->ticks[SPRINGS - 1] <= start->ticks[0] + STRAYING * gait->pace)
            spread_from(travel, square);
    }
    return travel;
}

size_t travel_size(const Travel *travel)
{
    size_t size = 0;
    for (int i = 0; i < travel->world->room_count; i++)
        size += travel->rooms[i] ? (size_t)room_area(&travel->world->rooms[i]) * sizeof(Square) : 0;
    return size;
}

Bearing travel_bearing(const Travel *travel, Place from)
{
    const Square *square = square_at(travel, kept_inside(travel->world, from));
    if (!square)
        return (Bearing){TRAVEL_UNREACHABLE};
    return (Bearing){square->ticks[spring_of(travel->gait.jump)], square->goal, square->rooms};
}

/* Within a cell it counts the pixels towards the next, so that each step shows. */
int travel_ticks(const Travel *travel, int room, Point pixel, int rise)
{
    const World *world = travel->world;
    const Gait *gait = &travel->gait;
    int tile_size = world->schema->tile_size;
    Place place = kept_inside(world, (Place){room, point_cell(pixel, tile_size)});
    const Square *square = square_at(travel, place);
    if (!square)
        return TRAVEL_UNREACHABLE;
    Point offset = point_sub(pixel, cell_centre(place.cell, tile_size));
    int spring =
        max_int(square->spring, spring_of(max_int(0, rise - offset.y + tile_size / 2) / tile_size));
    int ticks = square->ticks[spring];
    int gained = INT16_MIN;
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        Point step = step_of(way);
        Place next = {room, point_add(place.cell, step)};
        const Square *to =
            room_contains(&world->rooms[room], next.cell) ? square_at(travel, next) : NULL;
        if (to && can_enter(to, way) && ticks_through(gait, to, way, spring) == ticks)
            gained = max_int(gained, point_dot(step, offset));
    }
    return gained == INT16_MIN ? ticks : max_int(0, ticks - gained * gait->pace / tile_size);
}
