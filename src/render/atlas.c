#include "render/atlas.h"

#include "base/text.h"
#include "render/atlas_poster.h"
#include "render/render.h"

#include <stdlib.h>

enum { MARGIN = 20, LINK_END = 6, DEATH_MARK = 5 };
enum {
    PAPER = 0x101018,
    NAME_COLOUR = 0xE0E0F0,
    LINK_COLOUR = 0x40D8FF,
    PATH_COLOUR = 0xFFF040,
    DEATH_COLOUR = 0xFF3040,
};

static Point centre_on_picture(const Atlas *atlas, Place place)
{
    return atlas_point(atlas, place.room,
                       box_centre(box_of_cell(place.cell, atlas->world->schema->tile_size)));
}

static void put_line(const Atlas *atlas, Point from, Point to, Rgb colour)
{
    Mark *line = view_line(atlas->pen, from, to, colour);
    line->scale = 2;
    atlas_put(atlas, line);
}

/* A link has a dot at the end to which it leads. */
static void put_link(const Atlas *atlas, Point from, Point to, Rgb colour)
{
    put_line(atlas, from, to, colour);
    atlas_put(atlas, view_fill(atlas->pen, box_around(to, (Point){LINK_END, LINK_END}), colour));
}

/* Where rooms lead to each other by their sides, only the first one's start is ever used. */
static void show_things(View *view, bool with_start)
{
    for (const Thing *thing = view->room->things;
         thing < view->room->things + view->room->thing_count; thing++) {
        if (with_start || thing_kind(view->world, thing)->role != ROLE_START)
            view_thing(view, thing);
    }
}

static void shade_cells(View *view, const bool *shaded)
{
    enum { SHADE = 0x30C860 };
    int tile_size = view->world->schema->tile_size;
    for (int i = 0; i < room_area(view->room); i++) {
        if (shaded[i])
            view_fill(view, box_of_cell(room_cell(view->room, i), tile_size), SHADE)->style =
                STYLE_GHOST;
    }
}

static void draw_rooms(const Atlas *atlas, View *view, bool *const *shaded)
{
    Renderer *renderer = renderer_new();
    for (int room = 0; room < atlas->world->room_count; room++) {
        view_room(view, atlas->world, room);
        if (shaded)
            shade_cells(view, shaded[room]);
        show_things(view, room == atlas->world->first_room ||
                              !(atlas->world->schema->parts & PART_SIDE_EXITS));
        view->size = (Point){view->camera.w, view->camera.h};
        SDL_Rect place = rect_of(atlas_box(atlas, room));
        SDL_Surface *canvas = renderer_draw(renderer, view).canvas;
        if (atlas->shrunk == atlas->whole)
            SDL_BlitSurface(canvas, NULL, atlas->picture, &place);
        else
            SDL_SoftStretchLinear(canvas, NULL, atlas->picture, &place);
    }
    renderer_free(renderer);
}

/* From the end of a row of rooms, the link runs back through the gap under that row. */
static void draw_next_link(const Atlas *atlas, int room, int next)
{
    Box from = atlas_box(atlas, room);
    Box to = atlas_box(atlas, next);
    if (to.y <= from.y) {
        put_link(atlas, atlas_middle_of_side(atlas, room, RIGHT),
                 atlas_middle_of_side(atlas, next, LEFT), LINK_COLOUR);
        return;
    }
    Point start = atlas_middle_of_side(atlas, room, DOWN);
    Point end = atlas_middle_of_side(atlas, next, UP);
    int gap = start.y + LINK_END;
    put_line(atlas, start, (Point){start.x, gap}, LINK_COLOUR);
    put_line(atlas, (Point){start.x, gap}, (Point){end.x, gap}, LINK_COLOUR);
    put_link(atlas, (Point){end.x, gap}, end, LINK_COLOUR);
}

static void draw_links(const Atlas *atlas, int number)
{
    const World *world = atlas->world;
    const Room *room = &world->rooms[number];
    if (room->exits[EXIT_NEXT].room != NO_ROOM)
        draw_next_link(atlas, number, room->exits[EXIT_NEXT].room);
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        if (thing_kind(world, thing)->is_link)
            put_link(atlas, centre_on_picture(atlas, (Place){number, thing->at}),
                     centre_on_picture(atlas, (Place){number, thing->to}), LINK_COLOUR);
    }
}

static void draw_implied_links(const Atlas *atlas, Arena *arena)
{
    const World *world = atlas->world;
    Links links = {arena};
    if (world->schema->list_links)
        world->schema->list_links(world, &links);
    for (int i = 0; i < links.count; i++)
        put_link(atlas, centre_on_picture(atlas, links.items[i].from),
                 centre_on_picture(atlas, links.items[i].to), LINK_COLOUR);
}

/* Above the room; on a map, where rooms touch, in its corner. */
static void draw_name(const Atlas *atlas, Arena *arena, int number)
{
    const Room *room = &atlas->world->rooms[number];
    Box box = atlas_box(atlas, number);
    bool inside = atlas->world->schema->parts & PART_PLACE;
    Point at = {box.x + 2, inside ? box.y + 2 : box.y - GLYPH_HEIGHT - 2};
    const char *title = room->title ? room->title + strspn(room->title, " ") : "";
    const char *name = text_shortened(arena, arena_printf(arena, "%s %s", room->name, title),
                                      (box.w + MARGIN) / GLYPH_WIDTH);
    atlas_put(atlas, view_text(atlas->pen, point_add(at, (Point){1, 1}), 0, "%s", name));
    atlas_put(atlas, view_text(atlas->pen, at, NAME_COLOUR, "%s", name));
}

static void draw_path(const Atlas *atlas, const Footprint *path, int length)
{
    int longest_stride = 3 * atlas->world->schema->tile_size;
    for (int i = 0; i < length; i++) {
        Point at = atlas_point(atlas, path[i].room, path[i].at);
        Footprint before = path[max_int(i - 1, 0)];
        Point stride = point_sub(path[i].at, before.at);
        if (before.room == path[i].room && abs(stride.x) + abs(stride.y) <= longest_stride)
            put_line(atlas, atlas_point(atlas, before.room, before.at), at, PATH_COLOUR);
        for (int slant = -DEATH_MARK; path[i].death && slant <= DEATH_MARK; slant += 2 * DEATH_MARK)
            put_line(atlas, point_sub(at, (Point){DEATH_MARK, slant}),
                     point_add(at, (Point){DEATH_MARK, slant}), DEATH_COLOUR);
    }
}

SDL_Surface *atlas_draw(const World *world, const char *title, const Footprint *path,
                        int path_length, bool *const *shaded)
{
    Arena *arena = arena_new();
    bool is_poster = world->schema->parts & PART_SIDE_EXITS;
    Point corner = {MARGIN, MARGIN + (is_poster ? POSTER_HEADING : 0)};
    Point border = point_add(corner, (Point){MARGIN, is_poster ? 2 * MARGIN : MARGIN});
    Atlas atlas = {world, atlas_layout(arena, world), .corner = corner, .pen = view_new(arena)};
    Point size = {1, 1};
    for (const Box *box = atlas.boxes; box < atlas.boxes + world->room_count; box++)
        size = (Point){max_int(size.x, box->x + box->w), max_int(size.y, box->y + box->h)};
    atlas.whole = max_int(size.x, size.y);
    atlas.shrunk =
        min_int((int)atlas.whole, ATLAS_LONGEST_SIDE - (size.x > 2 * size.y ? border.x : border.y));
    atlas.picture = SDL_CreateRGBSurfaceWithFormat(
        0, (int)(size.x * atlas.shrunk / atlas.whole) + border.x,
        (int)(size.y * atlas.shrunk / atlas.whole) + border.y, 32, SDL_PIXELFORMAT_RGB888);

    if (atlas.picture) {
        SDL_FillRect(atlas.picture, NULL, is_poster ? POSTER_PAPER : PAPER);
        draw_rooms(&atlas, view_new(arena), shaded);
        for (int room = 0; room < world->room_count; room++)
            draw_links(&atlas, room);
        draw_implied_links(&atlas, arena);
        for (int room = 0; room < world->room_count && world->room_count > 1 && !is_poster; room++)
            draw_name(&atlas, arena, room);
        if (is_poster)
            poster_draw(&atlas, title);
        draw_path(&atlas, path, path_length);
    }
    arena_free(arena);
    return atlas.picture;
}
