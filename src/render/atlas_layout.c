#include "render/atlas.h"

#include "base/hash.h"

#include <limits.h>

enum { GAP = 40 };

/* Which slots of an endless grid are taken. */
typedef struct Grid {
    Point *slots;
    bool *taken;
    int capacity;
} Grid;

/* Takes the slot if it is free. */
static bool take(Grid *grid, Point slot)
{
    int at = (int)(hash_pair(0, slot.x, slot.y) % (unsigned)grid->capacity);
    for (; grid->taken[at]; at = (at + 1) % grid->capacity) {
        if (point_equal(grid->slots[at], slot))
            return false;
    }
    grid->taken[at] = true;
    grid->slots[at] = slot;
    return true;
}

/* Exits need not fit a flat map, so a room whose slot is taken gets the nearest free one. */
static Point take_near(Grid *grid, Point wanted)
{
    for (int radius = 0;; radius++) {
        for (int y = -radius; y <= radius; y++) {
            int x = radius - (y < 0 ? -y : y);
            if (take(grid, (Point){wanted.x + x, wanted.y + y}))
                return (Point){wanted.x + x, wanted.y + y};
            if (take(grid, (Point){wanted.x - x, wanted.y + y}))
                return (Point){wanted.x - x, wanted.y + y};
        }
    }
}

typedef struct Spreading {
    const World *world;
    Grid grid;
    Point *slots;
    bool *placed;
    int *order;
    int count;
} Spreading;

static void place(Spreading *spreading, int room, Point wanted)
{
    spreading->slots[room] = take_near(&spreading->grid, wanted);
    spreading->placed[room] = true;
    spreading->order[spreading->count++] = room;
}

/* Exits that lead back again are trusted first: the others are often only fillers. */
static void follow_exits(Spreading *spreading, int room, bool only_two_way)
{
    const Room *rooms = spreading->world->rooms;
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        int next = rooms[room].exits[way].room;
        if (next != NO_ROOM && !spreading->placed[next] &&
            (!only_two_way || rooms[next].exits[turn_back(way)].room == room))
            place(spreading, next, point_step(spreading->slots[room], way));
    }
}

static Point *slots_by_exits(Arena *arena, const World *world)
{
    int rooms = world->room_count;
    Spreading spreading = {
        world,
        {ARENA_NEW(arena, Point, 2 * rooms + 1), ARENA_NEW(arena, bool, 2 * rooms + 1),
         2 * rooms + 1},
        ARENA_NEW(arena, Point, rooms),
        ARENA_NEW(arena, bool, rooms),
        ARENA_NEW(arena, int, rooms),
    };
    place(&spreading, world->first_room, (Point){0, 0});
    for (int sure = 0, unsure = 0, stray = 0; spreading.count < rooms;) {
        if (sure < spreading.count)
            follow_exits(&spreading, spreading.order[sure++], true);
        else if (unsure < spreading.count)
            follow_exits(&spreading, spreading.order[unsure++], false);
        else if (!spreading.placed[stray++])
            place(&spreading, stray - 1, (Point){0, 0});
    }
    return spreading.slots;
}

static Point *slots_in_order(Arena *arena, int rooms)
{
    int columns = 1;
    while (columns * columns < rooms)
        columns++;
    Point *slots = ARENA_NEW(arena, Point, rooms);
    for (int i = 0; i < rooms; i++)
        slots[i] = (Point){i % columns, i / columns};
    return slots;
}

static void place_in_slots(Arena *arena, const World *world, Box *boxes)
{
    Point *slots = world->schema->parts & PART_SIDE_EXITS
                       ? slots_by_exits(arena, world)
                       : slots_in_order(arena, world->room_count);
    Point pitch = {0, 0};
    for (int i = 0; i < world->room_count; i++)
        pitch = (Point){max_int(pitch.x, boxes[i].w + GAP), max_int(pitch.y, boxes[i].h + GAP)};
    for (int i = 0; i < world->room_count; i++) {
        boxes[i].x = slots[i].x * pitch.x;
        boxes[i].y = slots[i].y * pitch.y;
    }
}

Box *atlas_layout(Arena *arena, const World *world)
{
    int tile_size = world->schema->tile_size;
    Box *boxes = ARENA_NEW(arena, Box, world->room_count);
    for (int i = 0; i < world->room_count; i++)
        boxes[i] = box_at(point_scale(world->rooms[i].place, tile_size),
                          point_scale(world->rooms[i].size, tile_size));
    if (!(world->schema->parts & PART_PLACE))
        place_in_slots(arena, world, boxes);

    Point corner = {INT_MAX, INT_MAX};
    for (int i = 0; i < world->room_count; i++)
        corner = (Point){min_int(corner.x, boxes[i].x), min_int(corner.y, boxes[i].y)};
    for (int i = 0; i < world->room_count; i++)
        boxes[i] = box_moved(boxes[i], point_scale(corner, -1));
    return boxes;
}
