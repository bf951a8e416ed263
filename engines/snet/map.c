/* The map of the rooms that have been visited: a part of it in a corner, or all of it. */
#include "snet/hero.h"
#include "snet/hud.h"

enum { MINIMAP_SCREEN = 14 }; /* in pixels */
enum { SCREEN_TILES = VIEW_SIZE / TILE };

/* A window onto the world's map. */
typedef struct Map {
    Box frame;
    Point middle; /* the map's cell that is in the middle of the frame */
    int screen;   /* pixels for one screen */
} Map;

static Point map_point(const Map *map, Point map_cell)
{
    Point away = point_sub(map_cell, map->middle);
    return point_add(box_centre(map->frame),
                     point_cell(point_scale(away, map->screen), SCREEN_TILES));
}

static Box map_box(const Map *map, const Room *room)
{
    Point corner = map_point(map, room->place);
    return box_at(corner, point_sub(map_point(map, point_add(room->place, room->size)), corner));
}

static void show_box(View *view, const Map *map, Box box, Rgb colour)
{
    Box seen = box_shared(box, map->frame);
    if (seen.w > 0)
        view_panel(view, seen, colour);
}

static void show_dot(View *view, const Map *map, Point map_cell, Rgb colour)
{
    int size = clamp(map->screen / 3, 2, 6);
    Box dot = box_around(map_point(map, map_cell), (Point){size, size});
    show_box(view, map, box_grown(dot, 1), INK);
    show_box(view, map, dot, colour);
}

static bool is_way_out(const World *world, Place place, Direction side)
{
    const TileKind *kind = room_kind_at(world, &world->rooms[place.room], place.cell);
    return fill_of(kind) < FILL_SOLID && world_step(world, place, side).room != NO_ROOM;
}

/* Goes round a room's edge, clockwise from its top left. */
static void show_ways_out(const World *world, View *view, const Map *map, int number)
{
    const Room *room = &world->rooms[number];
    Place place = {number};
    if (!box_overlaps(map_box(map, room), map->frame))
        return;
    for (Direction side = UP; side < DIRECTION_COUNT;) {
        if (is_way_out(world, place, side)) {
            Point on_map = point_add(room->place, place.cell);
            on_map = point_add(on_map, (Point){side == RIGHT, side == DOWN});
            show_box(view, map, box_around(map_point(map, on_map), (Point){2, 2}), SKY);
        }
        Point next = point_step(place.cell, turn_right(side));
        if (room_contains(room, next))
            place.cell = next;
        else
            side++;
    }
}

static void show_room(const Game *game, View *view, const Map *map, int number)
{
    const Room *room = &game->world->rooms[number];
    Box box = map_box(map, room);
    Rgb tint = game->world->schema->tints[room->colour];
    Rgb inside = (tint >> 1 & 0x7F7F7F) - (tint >> 3 & 0x1F1F1F); /* three eighths as bright */
    show_box(view, map, box, number == game->state->room ? WHITE : tint);
    show_box(view, map, box_inset(box, 1), inside);
    if (collection_left_in(&game->bosses, number) > 0)
        show_dot(view, map, box_centre(box_at(room->place, room->size)), BLOOD);
}

static Point hero_on_map(const Game *game)
{
    return point_add(game->room->place, point_cell(snet_hero_centre(game), TILE));
}

static void show_map(const Game *game, View *view, const Map *map)
{
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            show_room(game, view, map, i);
    }
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            show_ways_out(game->world, view, map, i);
    }
    Place savepoint = snet_place_of(game->world, game->state->savepoint);
    show_dot(view, map, point_add(game->world->rooms[savepoint.room].place, savepoint.cell), MINT);
    show_dot(view, map, hero_on_map(game), GOLD);
}

/* All the rooms that have been visited, as large as will fit. */
static Map whole_map(const Game *game, Box frame)
{
    Box all = box_at(game->room->place, game->room->size);
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            all = box_union(all, box_at(game->world->rooms[i].place, game->world->rooms[i].size));
    }
    int screen = min_int(frame.w * SCREEN_TILES / all.w, frame.h * SCREEN_TILES / all.h);
    return (Map){frame, box_centre(all), clamp(screen, 1, TILE)};
}

int snet_rooms_visited(const Game *game)
{
    int visited = 0;
    for (int i = 0; i < game->world->room_count; i++)
        visited += bitset_has(game->visited, i);
    return visited;
}

void snet_show_map(const Game *game, View *view, Box frame)
{
    Map map = whole_map(game, frame);
    view_panel(view, box_grown(frame, MAP_RIM), DIM);
    view_panel(view, box_grown(frame, MAP_RIM - 2), INK);
    show_map(game, view, &map);
}

void snet_show_minimap(const Game *game, View *view)
{
    Point size = point_scale((Point){7, 5}, MINIMAP_SCREEN);
    Map map = {box_at((Point){VIEW_SIZE - MARGIN - size.x, MARGIN}, size), hero_on_map(game),
               MINIMAP_SCREEN};
    snet_shade(view, box_grown(map.frame, 2));
    show_map(game, view, &map);
}
