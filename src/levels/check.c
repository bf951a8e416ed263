#include "levels/check.h"

static void check_exits_reach_all_rooms(const World *world, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    bool *reached = ARENA_NEW(arena, bool, world->room_count);
    int *queue = ARENA_NEW(arena, int, world->room_count);
    queue[0] = world->first_room;
    reached[world->first_room] = true;
    for (int done = 0, queued = 1; done < queued; done++) {
        for (int i = 0; i < EXIT_COUNT; i++) {
            int next = world->rooms[queue[done]].exits[i].room;
            if (next != NO_ROOM && !reached[next]) {
                reached[next] = true;
                queue[queued++] = next;
            }
        }
    }
    for (int i = 0; i < world->room_count; i++) {
        if (!reached[i])
            report_warning(diagnostics, spot_of_room(world, &world->rooms[i]),
                           "%s cannot be reached: no exits lead to it from %s, where play starts",
                           world->rooms[i].name, world->rooms[world->first_room].name);
    }
    arena_free(arena);
}

static bool is_deadly(const TileKind *kind)
{
    return kind->traits & TRAIT_DEADLY;
}

static bool touches(const World *world, const Room *room, Box box,
                    bool (*is_meant)(const TileKind *))
{
    Box cells = box_cells(box, world->schema->tile_size);
    for (Point cell = box_corner(cells); cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            if (is_meant(room_kind_at(world, room, cell)))
                return true;
        }
    }
    return false;
}

static void check_start(const World *world, const Room *room, Diagnostics *diagnostics)
{
    const Thing *start = room_find_thing(world, room, ROLE_START);
    if (start && touches(world, room, thing_box(world, start), kind_is_wall))
        report_warning(diagnostics, spot_of_thing(world, room, start),
                       "the start of room %s is inside a wall", room->name);
    else if (start && touches(world, room, thing_box(world, start), is_deadly))
        report_warning(diagnostics, spot_of_thing(world, room, start),
                       "the start of room %s is on something deadly", room->name);
}

void check_design(const Game *game, const World *world, Diagnostics *diagnostics)
{
    if (world->schema->parts & (PART_SIDE_EXITS | PART_NEXT_EXIT) && world->room_count > 0)
        check_exits_reach_all_rooms(world, diagnostics);
    for (int i = 0; i < world->room_count; i++)
        check_start(world, &world->rooms[i], diagnostics);
    if (game->format->check)
        game->format->check(world, diagnostics);
}
