#include "ui/specimen.h"

#include "app/scale.h"
#include "app/theme.h"
#include "render/paint.h"

enum { LARGEST_SIDE = 512 };

static SDL_Surface *square_of_sky(const View *view, Point least)
{
    const Schema *schema = view->world->schema;
    int side = clamp(max_int(least.x, least.y), schema->tile_size, LARGEST_SIDE);
    SDL_Surface *square = SDL_CreateRGBSurfaceWithFormat(0, side, side, 0, SDL_PIXELFORMAT_RGB888);
    SDL_assert_release(square);
    int colour = view->room->colour;
    SDL_FillRect(square, NULL,
                 colour < schema->colour_count ? room_colours(view->world, view->room)[colour] : 0);
    return square;
}

/* Frees the square. */
static void shrink(SDL_Surface *square, int size, Rgb *pixels)
{
    SDL_Surface *small = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, size, size, 0, size * (int)sizeof(Rgb), SDL_PIXELFORMAT_RGB888);
    SDL_assert_release(small);
    scale_draw(square, small, surface_box(small), surface_box(small));
    SDL_FreeSurface(small);
    SDL_FreeSurface(square);
    for (int i = 0; i < size * size; i++)
        pixels[i] = opaque_colour(pixels[i]);
}

void specimen_of_tile(Gallery *gallery, const View *view, int id, int size, Rgb *pixels)
{
    ViewTile tile = {(uint16_t)id, .graphic = (uint8_t)view->world->palette[id].graphic};
    SDL_Surface *picture = tile_picture(gallery, view, tile);
    SDL_Surface *square =
        square_of_sky(view, picture ? (Point){picture->w, picture->h} : (Point){0, 0});
    if (picture)
        SDL_BlitSurface(
            picture, NULL, square,
            &(SDL_Rect){(square->w - picture->w) / 2, (square->h - picture->h) / 2, 0, 0});
    if (tile.graphic)
        paint_graphic(square, view, (Point){0, 0}, tile);
    shrink(square, size, pixels);
}

/* A thing that is drawn only with fills, such as a rope, would shrink to a faint line. Its art
 * stands in for it. */
static void add_marks(View *view, const Thing *thing)
{
    int first = view->mark_count;
    view_thing(view, thing);
    for (int i = first; i < view->mark_count; i++) {
        if (view->marks[i].kind != MARK_FILL)
            return;
    }
    view->mark_count = first;
    view_sprite(view, thing_art(view->world, view->room, thing), thing_box(view->world, thing));
}

void specimen_of_thing(Gallery *gallery, View *view, const Thing *thing, int size, Rgb *pixels)
{
    View before = *view;
    add_marks(view, thing);
    SDL_Rect bounds = {0};
    for (int i = before.mark_count; i < view->mark_count; i++) {
        PlacedMark placed = place_mark(gallery, view, &view->marks[i]);
        SDL_UnionRect(&bounds, &placed.bounds, &bounds);
    }
    SDL_Surface *square = square_of_sky(view, (Point){bounds.w, bounds.h});
    view->camera = box_moved(view->camera, (Point){bounds.x - (square->w - bounds.w) / 2,
                                                   bounds.y - (square->h - bounds.h) / 2});
    for (int i = before.mark_count; i < view->mark_count; i++) {
        PlacedMark placed = place_mark(gallery, view, &view->marks[i]);
        paint_mark(square, &placed);
    }
    view->camera = before.camera;
    view->mark_count = before.mark_count;
    shrink(square, size, pixels);
}

Rgb map_colour(const TileKind *kind, Rgb mean)
{
    if (kind->traits & TRAIT_DIGGABLE)
        return mean;
    if (kind->traits & (TRAIT_SOLID | TRAIT_FLOOR))
        return rgb_mix(mean, WHITE, MIX_WHOLE / 5);
    return kind->traits ? mean : rgb_mix(mean, COLOUR_BACK, MIX_WHOLE * 2 / 3);
}

Rgb *specimen_of_room(Arena *arena, const Room *room, const Rgb *colours, Point size)
{
    Rgb *pixels = ARENA_NEW(arena, Rgb, size.x * size.y);
    for (int i = 0; i < size.x * size.y; i++) {
        Point cell = {(2 * (i % size.x) + 1) * room->size.x / (2 * size.x),
                      (2 * (i / size.x) + 1) * room->size.y / (2 * size.y)};
        pixels[i] = colours[room->tiles[room_index(room, cell)].id];
    }
    return pixels;
}
