/* The map of the rooms that have been visited: a small one in a corner, and all of it in a pause.
 */
#include "snet/hero.h"
#include "snet/hud.h"

enum { MINIMAP_SCREEN = 14 }; /* in pixels */
enum { SCREEN_TILES = VIEW_SIZE / TILE };

/* A window onto the world's map. */
typedef struct Chart {
    Box frame;
    Point middle; /* the map's cell that is in the middle of the frame */
    int screen;   /* pixels for one screen */
} Chart;

static Point chart_point(const Chart *chart, Point map_cell)
{
    Point away = point_sub(map_cell, chart->middle);
    return point_add(box_centre(chart->frame),
                     point_cell(point_scale(away, chart->screen), SCREEN_TILES));
}

static Box chart_box(const Chart *chart, const Room *room)
{
    Point corner = chart_point(chart, room->place);
    return box_at(corner,
                  point_sub(chart_point(chart, point_add(room->place, room->size)), corner));
}

static void chart_fill(View *view, const Chart *chart, Box box, Rgb colour)
{
    if (box.w <= 0 || box.h <= 0 || !box_overlaps(box, chart->frame))
        return;
    Point first = box_nearest(chart->frame, box_corner(box));
    Point last = box_nearest(chart->frame, (Point){box.x + box.w - 1, box.y + box.h - 1});
    view_panel(view, (Box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, colour);
}

static void chart_dot(View *view, const Chart *chart, Point map_cell, Rgb colour)
{
    int size = clamp(chart->screen / 3, 2, 6);
    Box dot = box_around(chart_point(chart, map_cell), (Point){size, size});
    chart_fill(view, chart, box_grown(dot, 1), INK);
    chart_fill(view, chart, dot, colour);
}

static bool has_living_boss(const Game *game, int room)
{
    for (int boss = game->bosses.first[room]; boss < game->bosses.first[room + 1]; boss++) {
        if (!collection_has(&game->bosses, boss))
            return true;
    }
    return false;
}

static bool is_way_out(const World *world, Place place, Direction side)
{
    const TileKind *kind = room_kind_at(world, &world->rooms[place.room], place.cell);
    return fill_of(kind) < FILL_SOLID && world_step(world, place, side).room != NO_ROOM;
}

/* Goes round a room's edge, clockwise from its top left. */
static void chart_ways_out(const World *world, View *view, const Chart *chart, int number)
{
    const Room *room = &world->rooms[number];
    Place place = {number};
    if (!box_overlaps(chart_box(chart, room), chart->frame))
        return;
    for (Direction side = UP; side < DIRECTION_COUNT;) {
        if (is_way_out(world, place, side)) {
            Point on_map = point_add(room->place, place.cell);
            on_map = point_add(on_map, (Point){side == RIGHT, side == DOWN});
            chart_fill(view, chart, box_around(chart_point(chart, on_map), (Point){2, 2}), SKY);
        }
        Point next = point_step(place.cell, turn_right(side));
        if (room_contains(room, next))
            place.cell = next;
        else
            side++;
    }
}

static void chart_room(const Game *game, View *view, const Chart *chart, int number)
{
    const Room *room = &game->world->rooms[number];
    Box box = chart_box(chart, room);
    Rgb tint = game->world->schema->tints[room->colour];
    Rgb inside = (tint >> 1 & 0x7F7F7F) - (tint >> 3 & 0x1F1F1F);
    chart_fill(view, chart, box, number == game->state->room ? WHITE : tint);
    chart_fill(view, chart, box_grown(box, -1), inside);
    if (has_living_boss(game, number))
        chart_dot(view, chart, point_add(room->place, (Point){room->size.x / 2, room->size.y / 2}),
                  BLOOD);
}

static Point hero_on_map(const Game *game)
{
    return point_add(game->room->place, point_cell(snet_hero_centre(game), TILE));
}

static void show_chart(const Game *game, View *view, const Chart *chart)
{
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            chart_room(game, view, chart, i);
    }
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            chart_ways_out(game->world, view, chart, i);
    }
    Place home = snet_place_of(game->world, game->state->home);
    chart_dot(view, chart, point_add(game->world->rooms[home.room].place, home.cell), MINT);
    chart_dot(view, chart, hero_on_map(game), GOLD);
}

/* All the rooms that have been visited, as large as will fit. */
static Chart whole_chart(const Game *game, Box frame)
{
    Box all = box_at(game->room->place, game->room->size);
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            all = box_union(all, box_at(game->world->rooms[i].place, game->world->rooms[i].size));
    }
    int screen = min_int(frame.w * SCREEN_TILES / all.w, frame.h * SCREEN_TILES / all.h);
    return (Chart){frame, box_centre(all), clamp(screen, 1, TILE)};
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
    Chart chart = whole_chart(game, frame);
    view_panel(view, box_grown(frame, MAP_RIM), DIM);
    view_panel(view, box_grown(frame, MAP_RIM - 2), INK);
    show_chart(game, view, &chart);
}

void snet_show_minimap(const Game *game, View *view)
{
    Point size = point_scale((Point){7, 5}, MINIMAP_SCREEN);
    Chart chart = {box_at((Point){VIEW_SIZE - MARGIN - size.x, MARGIN}, size), hero_on_map(game),
                   MINIMAP_SCREEN};
    snet_shade(view, box_grown(chart.frame, 2));
    show_chart(game, view, &chart);
}
