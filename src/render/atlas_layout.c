#include "render/atlas.h"

#include "render/floor_plan.h"

#include <limits.h>

static Point *slots_in_order(Arena *arena, int rooms)
{
    int columns = floor_plan_square_side(rooms);
    Point *slots = ARENA_NEW(arena, Point, rooms);
    for (int i = 0; i < rooms; i++)
        slots[i] = (Point){i % columns, i / columns};
    return slots;
}

static void place_in_slots(Arena *arena, const World *world, Box *boxes)
{
    bool has_sides = world->schema->parts & PART_SIDE_EXITS;
    Point *slots =
        has_sides ? floor_plan_slots(arena, world) : slots_in_order(arena, world->room_count);
    Point gap = {has_sides ? ATLAS_SIDE_GAP : ATLAS_GAP, ATLAS_GAP};
    Point pitch = {0, 0};
    for (int i = 0; i < world->room_count; i++)
        pitch = (Point){max_int(pitch.x, boxes[i].w + gap.x), max_int(pitch.y, boxes[i].h + gap.y)};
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
