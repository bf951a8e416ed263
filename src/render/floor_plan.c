#include "render/floor_plan.h"

#include "base/hash.h"

#include <stdlib.h>

/* Whether anything could pass that side. */
static bool has_gap(const World *world, const Room *room, Direction side)
{
    unsigned closed = side == DOWN ? TRAIT_SOLID | TRAIT_FLOOR : TRAIT_SOLID;
    for (Point cell = {0, 0}; cell.y < room->size.y; cell.y++) {
        for (cell.x = 0; cell.x < room->size.x; cell.x++) {
            if (!room_contains(room, point_step(cell, side)) &&
                !(room_kind_at(world, room, cell)->traits & closed))
                return true;
        }
    }
    return false;
}

const uint8_t *floor_plan_open_sides(Arena *arena, const World *world)
{
    uint8_t *sides = ARENA_NEW(arena, uint8_t, world->room_count);
    if (world->schema->find_open_sides) {
        world->schema->find_open_sides(world, sides);
        return sides;
    }
    for (int room = 0; room < world->room_count; room++) {
        for (Direction side = UP; side < DIRECTION_COUNT; side++)
            sides[room] |= has_gap(world, &world->rooms[room], side) << side;
    }
    return sides;
}

/* Rooms whose places relative to each other are settled form a wing, known by one of them. */
typedef struct PlannedRoom {
    int wing, next; /* the next room of its wing, or NO_ROOM */
    int size;       /* of the wing that it stands for */
    Point slot;
} PlannedRoom;

/* A slot that a wing has taken. Wings that were joined to others leave theirs behind. */
typedef struct Taken {
    int wing; /* plus 1 */
    Point slot;
} Taken;

typedef struct FloorPlan {
    const World *world;
    const uint8_t *open_sides;
    PlannedRoom *rooms;
    Taken *taken;
    unsigned capacity;
} FloorPlan;

static Taken *find_slot(const FloorPlan *plan, int wing, Point slot)
{
    unsigned at = (unsigned)(hash_pair((uint64_t)wing, slot.x, slot.y) % plan->capacity);
    while (plan->taken[at].wing &&
           (plan->taken[at].wing != wing + 1 || !point_equal(plan->taken[at].slot, slot)))
        at = (at + 1) % plan->capacity;
    return &plan->taken[at];
}

/* Moves one wing by `shift` and makes it part of the other, unless they would overlap. */
static bool join_wings(FloorPlan *plan, int wing, int other, Point shift)
{
    PlannedRoom *rooms = plan->rooms;
    if (rooms[wing].size > rooms[other].size)
        return join_wings(plan, other, wing, point_scale(shift, -1));
    int last = wing;
    for (int room = wing; room != NO_ROOM; room = rooms[room].next) {
        if (find_slot(plan, other, point_add(rooms[room].slot, shift))->wing)
            return false;
        last = room;
    }
    for (int room = wing; room != NO_ROOM; room = rooms[room].next) {
        rooms[room].wing = other;
        rooms[room].slot = point_add(rooms[room].slot, shift);
        *find_slot(plan, other, rooms[room].slot) = (Taken){other + 1, rooms[room].slot};
    }
    rooms[last].next = rooms[other].next;
    rooms[other].next = wing;
    rooms[other].size += rooms[wing].size;
    return true;
}

/* Puts a room's wing so that the room is in that slot of another's, or at most `reach` from it. */
static void place_near(FloorPlan *plan, int room, int other, Point wanted, int reach)
{
    int wing = plan->rooms[room].wing;
    Point shift = point_sub(wanted, plan->rooms[room].slot);
    for (int radius = 0; radius <= reach && wing != plan->rooms[other].wing; radius++) {
        for (int step = 0; step < 2 * (2 * radius + 1); step++) {
            int y = step / 2 - radius;
            int x = (radius - abs(y)) * (step % 2 ? -1 : 1);
            if (join_wings(plan, wing, plan->rooms[other].wing, point_add(shift, (Point){x, y})))
                return;
        }
    }
}

/* How far an exit can be trusted to say where its rooms lie. One that nobody can take, and that
 * does not lead back, is often only a filler. */
typedef enum Trust { IN_A_ROW, IN_A_COLUMN, ONE_WAY, FILLER } Trust;

static Trust trust_in(const FloorPlan *plan, int room, Direction side)
{
    int next = plan->world->rooms[room].exits[side].room;
    if (plan->world->rooms[next].exits[turn_back(side)].room == room)
        return side == LEFT || side == RIGHT ? IN_A_ROW : IN_A_COLUMN;
    return plan->open_sides[room] >> side & 1 ? ONE_WAY : FILLER;
}

static void follow_exits(FloorPlan *plan, Trust trust, int reach)
{
    const World *world = plan->world;
    for (int i = 0; i < world->room_count; i++) {
        int room = (world->first_room + i) % world->room_count;
        for (Direction side = UP; side < DIRECTION_COUNT; side++) {
            int next = world->rooms[room].exits[side].room;
            if (next != NO_ROOM && trust_in(plan, room, side) == trust)
                place_near(plan, next, room, point_step(plan->rooms[room].slot, side), reach);
        }
    }
}

/* What one exit says of how two wings lie, and how many exits say the same. */
typedef struct Vote {
    int wings[2];
    Point shift;
    int room;
    Direction side;
    int count;
} Vote;

static int compare_shifts(const void *first, const void *second)
{
    const Vote *a = first;
    const Vote *b = second;
    const int apart[] = {a->wings[0] - b->wings[0], a->wings[1] - b->wings[1],
                         a->shift.x - b->shift.x, a->shift.y - b->shift.y};
    for (int i = 0; i < COUNT(apart); i++) {
        if (apart[i])
            return apart[i];
    }
    return 0;
}

static int compare_counts(const void *first, const void *second)
{
    const Vote *a = first;
    const Vote *b = second;
    return a->count != b->count
               ? b->count - a->count
               : (a->room - b->room) * DIRECTION_COUNT + (int)a->side - (int)b->side;
}

static Vote vote_of(const FloorPlan *plan, int room, Direction side)
{
    const PlannedRoom *from = &plan->rooms[room];
    const PlannedRoom *to = &plan->rooms[plan->world->rooms[room].exits[side].room];
    Point shift = point_sub(point_step(from->slot, side), to->slot);
    return from->wing < to->wing
               ? (Vote){{from->wing, to->wing}, shift, room, side}
               : (Vote){{to->wing, from->wing}, point_scale(shift, -1), room, side};
}

/* Rows are stacked in the way that the most exits between them agree on. */
static void stack_rows(FloorPlan *plan, Arena *arena)
{
    const World *world = plan->world;
    Vote *votes = ARENA_NEW(arena, Vote, world->room_count * DIRECTION_COUNT);
    int count = 0;
    for (int room = 0; room < world->room_count; room++) {
        for (Direction side = UP; side < DIRECTION_COUNT; side++) {
            if (world->rooms[room].exits[side].room != NO_ROOM &&
                trust_in(plan, room, side) < FILLER)
                votes[count++] = vote_of(plan, room, side);
        }
    }
    qsort(votes, (size_t)count, sizeof *votes, compare_shifts);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_shifts(&votes[first], &votes[end]) == 0)
            end++;
        for (int i = first; i < end; i++)
            votes[i].count = end - first;
    }
    qsort(votes, (size_t)count, sizeof *votes, compare_counts);
    for (const Vote *vote = votes; vote < votes + count; vote++)
        place_near(plan, world->rooms[vote->room].exits[vote->side].room, vote->room,
                   point_step(plan->rooms[vote->room].slot, vote->side), 0);
}

int floor_plan_square_side(int rooms)
{
    int side = 1;
    while (side * side < rooms)
        side++;
    return side;
}

/* Wings that no exit joins go in rows under the first. */
static Point *shelve_wings(Arena *arena, const FloorPlan *plan)
{
    const PlannedRoom *rooms = plan->rooms;
    int count = plan->world->room_count;
    Point *slots = ARENA_NEW(arena, Point, count);
    Box shelf = {0};
    int width = floor_plan_square_side(count);
    for (int i = 0; i < count; i++) {
        int wing = (rooms[plan->world->first_room].wing + i) % count;
        if (rooms[wing].wing != wing)
            continue;
        Box bounds = box_at(rooms[wing].slot, (Point){1, 1});
        for (int room = wing; room != NO_ROOM; room = rooms[room].next)
            bounds = box_union(bounds, box_at(rooms[room].slot, (Point){1, 1}));
        width = max_int(width, bounds.w);
        if (shelf.w + bounds.w > width)
            shelf = (Box){0, shelf.y + shelf.h};
        for (int room = wing; room != NO_ROOM; room = rooms[room].next)
            slots[room] = point_add(point_sub(rooms[room].slot, box_corner(bounds)),
                                    (Point){shelf.w, shelf.y});
        shelf = (Box){0, shelf.y, shelf.w + bounds.w, max_int(shelf.h, bounds.h)};
    }
    return slots;
}

Point *floor_plan_slots(Arena *arena, const World *world)
{
    enum { NEARBY = 3 };
    int count = world->room_count;
    /* A room moves only into a wing at least as large as its own. */
    unsigned moves = 1;
    while (count >> moves)
        moves++;
    FloorPlan plan = {world, floor_plan_open_sides(arena, world),
                      ARENA_NEW(arena, PlannedRoom, count),
                      .capacity = 2 * moves * (unsigned)count + 1};
    plan.taken = ARENA_NEW(arena, Taken, plan.capacity);
    for (int room = 0; room < count; room++) {
        plan.rooms[room] = (PlannedRoom){room, NO_ROOM, 1};
        *find_slot(&plan, room, (Point){0, 0}) = (Taken){room + 1};
    }
    follow_exits(&plan, IN_A_ROW, 0);
    stack_rows(&plan, arena);
    for (Trust trust = IN_A_ROW; trust <= FILLER; trust++)
        follow_exits(&plan, trust, NEARBY);
    return shelve_wings(arena, &plan);
}
