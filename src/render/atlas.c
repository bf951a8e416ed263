#include "render/atlas.h"

#include "base/text.h"
#include "render/atlas_poster.h"
#include "render/mosaic.h"
#include "render/paint.h"
#include "render/png_writer.h"

enum { BAND_HEIGHT = 16, MARGIN = 20, LINK_END = 6, DEATH_MARK = 5 };
enum {
    PAPER = 0x101018,
    NAME_COLOUR = 0xE0E0F0,
    LINK_COLOUR = 0x40D8FF,
    PATH_COLOUR = 0xFFF040,
    DEATH_COLOUR = 0xFF3040,
};

static Point centre_on_picture(const Atlas *atlas, Place place)
{
    return atlas_point(atlas, place.room, cell_centre(place.cell, atlas->world->schema->tile_size));
}

static void draw_line(const Atlas *atlas, Point from, Point to, Rgb colour)
{
    view_line(atlas->overlay, from, to, colour)->scale = 2;
}

/* A link has a dot at the end to which it leads. */
static void draw_link(const Atlas *atlas, Point from, Point to, Rgb colour)
{
    draw_line(atlas, from, to, colour);
    view_fill(atlas->overlay, box_around(to, (Point){LINK_END, LINK_END}), colour);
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

static void lay_rooms(const Atlas *atlas, Mosaic *mosaic, View *view, bool *const *shaded)
{
    for (int room = 0; room < atlas->world->room_count; room++) {
        view_room(view, atlas->world, room);
        if (shaded)
            shade_cells(view, shaded[room]);
        show_things(view, room == atlas->world->first_room ||
                              !(atlas->world->schema->parts & PART_SIDE_EXITS));
        view->size = (Point){view->camera.w, view->camera.h};
        mosaic_add_room(mosaic, view, atlas_box(atlas, room));
    }
}

/* From the end of a row of rooms, the link runs back through the gap under that row. */
static void draw_next_link(const Atlas *atlas, int room, int next)
{
    Box from = atlas_box(atlas, room);
    Box to = atlas_box(atlas, next);
    if (to.y <= from.y) {
        draw_link(atlas, atlas_middle_of_side(atlas, room, RIGHT),
                  atlas_middle_of_side(atlas, next, LEFT), LINK_COLOUR);
        return;
    }
    Point start = atlas_middle_of_side(atlas, room, DOWN);
    Point end = atlas_middle_of_side(atlas, next, UP);
    int gap = start.y + LINK_END;
    draw_line(atlas, start, (Point){start.x, gap}, LINK_COLOUR);
    draw_line(atlas, (Point){start.x, gap}, (Point){end.x, gap}, LINK_COLOUR);
    draw_link(atlas, (Point){end.x, gap}, end, LINK_COLOUR);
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
            draw_link(atlas, centre_on_picture(atlas, (Place){number, thing->at}),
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
        draw_link(atlas, centre_on_picture(atlas, links.items[i].from),
                  centre_on_picture(atlas, links.items[i].to), LINK_COLOUR);
}

/* Above the room; on a map, where rooms touch, in its corner. */
static void draw_name(const Atlas *atlas, Arena *arena, int number)
{
    const Room *room = &atlas->world->rooms[number];
    Box box = atlas_box(atlas, number);
    bool inside = atlas->world->schema->parts & PART_PLACE;
    Point at = {box.x + 2, inside ? box.y + 2 : box.y - GLYPH_HEIGHT - 2};
    const char *name =
        text_shortened(arena, arena_printf(arena, "%s %s", room->name, atlas_title_of(room)),
                       (box.w + MARGIN) / GLYPH_WIDTH);
    view_text(atlas->overlay, point_add(at, (Point){1, 1}), 0, "%s", name);
    view_text(atlas->overlay, at, NAME_COLOUR, "%s", name);
}

static void draw_path(const Atlas *atlas, const Footprint *path, int length)
{
    int longest_stride = 3 * atlas->world->schema->tile_size;
    for (int i = 0; i < length; i++) {
        Point at = atlas_point(atlas, path[i].room, path[i].at);
        Footprint before = path[max_int(i - 1, 0)];
        if (before.room == path[i].room && point_distance(path[i].at, before.at) <= longest_stride)
            draw_line(atlas, atlas_point(atlas, before.room, before.at), at, PATH_COLOUR);
        for (int slant = -DEATH_MARK; path[i].death && slant <= DEATH_MARK; slant += 2 * DEATH_MARK)
            draw_line(atlas, point_sub(at, (Point){DEATH_MARK, slant}),
                      point_add(at, (Point){DEATH_MARK, slant}), DEATH_COLOUR);
    }
}

static Atlas fitted_atlas(Arena *arena, const World *world, bool is_poster)
{
    Point corner = {MARGIN, MARGIN + (is_poster ? POSTER_HEADING : 0)};
    Point border = point_add(corner, (Point){MARGIN, is_poster ? 2 * MARGIN : MARGIN});
    Atlas atlas = {world, atlas_layout(arena, world), .corner = corner, .overlay = view_new(arena)};
    Point size = {1, 1};
    for (const Box *box = atlas.boxes; box < atlas.boxes + world->room_count; box++)
        size = (Point){max_int(size.x, box->x + box->w), max_int(size.y, box->y + box->h)};
    atlas.whole = max_int(size.x, size.y);
    atlas.shrunk =
        min_int((int)atlas.whole, ATLAS_LONGEST_SIDE - (size.x > 2 * size.y ? border.x : border.y));
    atlas.overlay->size = point_add(border, (Point){(int)(size.x * atlas.shrunk / atlas.whole),
                                                    (int)(size.y * atlas.shrunk / atlas.whole)});
    return atlas;
}

static void paint_overlay(SDL_Surface *band, int top, const PlacedMark *marks, int count)
{
    for (int i = 0; i < count; i++) {
        if (marks[i].bounds.y >= top + band->h || marks[i].bounds.y + marks[i].bounds.h <= top)
            continue;
        PlacedMark placed = marks[i];
        placed.origin.y -= top;
        placed.bounds.y -= top;
        paint_mark(band, &placed);
    }
}

/* The whole picture would take up to 256 MiB, so it is made a band at a time. */
static Bytes encode(Arena *arena, const Mosaic *mosaic, const View *overlay, Rgb paper)
{
    PlacedMark *marks = ARENA_NEW(arena, PlacedMark, overlay->mark_count);
    for (int i = 0; i < overlay->mark_count; i++)
        marks[i] = place_mark(NULL, overlay, &overlay->marks[i]);
    Point size = overlay->size;
    SDL_Surface *band =
        surface_over(ARENA_NEW(arena, Rgb, size.x * BAND_HEIGHT), (Point){size.x, BAND_HEIGHT});
    SDL_assert_release(band);
    PngWriter *writer = png_begin(arena, size, false);
    for (int top = 0; top < size.y; top += BAND_HEIGHT) {
        surface_fill(band, band->clip_rect, paper);
        mosaic_draw(mosaic, band, top);
        paint_overlay(band, top, marks, overlay->mark_count);
        png_add_rows(writer, band, min_int(BAND_HEIGHT, size.y - top));
    }
    SDL_FreeSurface(band);
    return png_finish(writer);
}

Bytes atlas_png(Arena *arena, const World *world, const char *title, const Footprint *path,
                int path_length, bool *const *shaded)
{
    bool is_poster = world->schema->parts & PART_SIDE_EXITS;
    Atlas atlas = fitted_atlas(arena, world, is_poster);
    for (int room = 0; room < world->room_count; room++)
        draw_links(&atlas, room);
    draw_implied_links(&atlas, arena);
    for (int room = 0; room < world->room_count && world->room_count > 1 && !is_poster; room++)
        draw_name(&atlas, arena, room);
    if (is_poster)
        poster_draw(&atlas, title);
    draw_path(&atlas, path, path_length);

    Mosaic *mosaic = mosaic_new(arena);
    lay_rooms(&atlas, mosaic, view_new(arena), shaded);
    Bytes png = encode(arena, mosaic, atlas.overlay, is_poster ? POSTER_PAPER : PAPER);
    mosaic_end(mosaic);
    return png;
}
