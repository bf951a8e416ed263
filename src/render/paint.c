#include "render/paint.h"

#include "base/hash.h"
#include "render/font.h"
#include "render/picture.h"

#include <stdlib.h>

static SDL_Rect sprite_bounds(const Mark *mark, Box box, const SDL_Surface *picture)
{
    Point size =
        picture ? point_scale((Point){picture->w, picture->h}, mark->scale) : (Point){0, 0};
    Box bounds = box_around(box_centre(box), size);
    if (mark->style & STYLE_STANDING)
        bounds.y = box.y + box.h - size.y;
    return rect_of(bounds);
}

PlacedMark place_mark(Gallery *gallery, const View *view, const Mark *mark)
{
    Box box = mark->box;
    if (!mark->on_screen)
        box = box_moved(box, (Point){-view->camera.x, -view->camera.y});
    PlacedMark placed = {mark, .origin = {box.x, box.y}, .bounds = rect_of(box)};
    int scale = mark->scale;

    if (mark->kind == MARK_SPRITE) {
        placed.picture = gallery_frame(gallery, mark->art, mark->frame, mark->style, mark->colour);
        placed.bounds = sprite_bounds(mark, box, placed.picture);
    } else if (mark->kind == MARK_STENCIL) {
        placed.bounds = rect_of(box_moved(mark->stencil.box, placed.origin));
    } else if (mark->kind == MARK_TEXT) {
        placed.bounds.w = mark_text_width(mark);
        placed.bounds.h = GLYPH_HEIGHT * scale;
    } else if (mark->kind == MARK_LINE) {
        placed.bounds =
            (SDL_Rect){box.x + min_int(box.w, 0) - scale / 2, box.y + min_int(box.h, 0) - scale / 2,
                       abs(box.w) + scale, abs(box.h) + scale};
    }
    return placed;
}

static Rgb mix(Rgb a, Rgb b)
{
    enum { HIGH_BITS = 0xFEFEFE };
    return ((a & HIGH_BITS) + (b & HIGH_BITS)) / 2;
}

static void paint_fill(SDL_Surface *canvas, SDL_Rect rect, const Mark *mark)
{
    SDL_Rect seen;
    if (!SDL_IntersectRect(&rect, &canvas->clip_rect, &seen))
        return;
    if (!(mark->style & STYLE_GHOST)) {
        surface_fill(canvas, seen, mark->colour);
        return;
    }
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        uint32_t *row = surface_row(canvas, y);
        for (int x = seen.x; x < seen.x + seen.w; x++)
            row[x] = mix(row[x], mark->colour);
    }
}

static void paint_line(SDL_Surface *canvas, const PlacedMark *placed)
{
    const Mark *mark = placed->mark;
    if (mark->box.w == 0 || mark->box.h == 0) {
        paint_fill(canvas, placed->bounds, mark);
        return;
    }
    int steps = max_int(abs(mark->box.w), abs(mark->box.h));
    /* A line across an atlas is painted once for each band, so only the steps near it are taken. */
    int64_t above = canvas->clip_rect.y - mark->scale - placed->origin.y;
    int64_t below = above + canvas->clip_rect.h + 2 * (int64_t)mark->scale;
    int64_t first = (mark->box.h > 0 ? above : below) * steps / mark->box.h;
    int64_t last = (mark->box.h > 0 ? below : above) * steps / mark->box.h;
    for (int64_t i = SDL_max(first, 0); i <= SDL_min(last, steps); i++) {
        Point along = {(int)(mark->box.w * i / steps), (int)(mark->box.h * i / steps)};
        Box dot = box_around(point_add(placed->origin, along), (Point){mark->scale, mark->scale});
        paint_fill(canvas, rect_of(dot), mark);
    }
}

/* SDL's scaled blit shifts with the clip rectangle, which would show as seams. */
static void paint_enlarged(SDL_Surface *canvas, const PlacedMark *placed)
{
    SDL_Rect bounds = placed->bounds;
    SDL_Surface *large =
        picture_restyle(placed->picture, (Box){0, 0, placed->picture->w, placed->picture->h},
                        (Point){bounds.w, bounds.h}, 0, WHITE);
    picture_blit(large, canvas, (Point){bounds.x, bounds.y});
    SDL_FreeSurface(large);
}

static void paint_picture(SDL_Surface *canvas, const PlacedMark *placed)
{
    SDL_Rect bounds = placed->bounds;
    SDL_Surface *picture = surface_over(placed->mark->pixels, (Point){bounds.w, bounds.h});
    SDL_BlitSurface(picture, NULL, canvas, &bounds);
    SDL_FreeSurface(picture);
}

static Rgb shaded(Rgb colour, Shade shade)
{
    Rgb half = mix(colour, 0);
    return shade == SHADE_FULL ? colour : shade == SHADE_MIDDLE ? mix(colour, half) : half;
}

static void paint_stencil(SDL_Surface *canvas, const PlacedMark *placed)
{
    const Mark *mark = placed->mark;
    SDL_Rect bounds = placed->bounds;
    SDL_Rect seen;
    if (!SDL_IntersectRect(&bounds, &canvas->clip_rect, &seen))
        return;
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        const uint8_t *shades = &mark->stencil.shades[(ptrdiff_t)(y - bounds.y) * bounds.w];
        uint32_t *row = surface_row(canvas, y);
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            int column = x - bounds.x;
            Shade shade = shades[mark->style & STYLE_FLIP_X ? bounds.w - 1 - column : column];
            Rgb colour = shaded(mark->colour, shade);
            if (shade != SHADE_CLEAR)
                row[x] = mark->style & STYLE_GHOST ? mix(row[x], colour) : colour;
        }
    }
}

void paint_mark(SDL_Surface *canvas, const PlacedMark *placed)
{
    const Mark *mark = placed->mark;
    SDL_Rect bounds = placed->bounds;
    switch (mark->kind) {
    case MARK_SPRITE:
        if (mark->scale == 1)
            picture_blit(placed->picture, canvas, (Point){bounds.x, bounds.y});
        else
            paint_enlarged(canvas, placed);
        break;
    case MARK_FILL:
        paint_fill(canvas, bounds, mark);
        break;
    case MARK_LINE:
        paint_line(canvas, placed);
        break;
    case MARK_TEXT:
        font_draw(canvas, placed->origin, mark->scale, mark->colour, mark->text);
        break;
    case MARK_PICTURE:
        paint_picture(canvas, placed);
        break;
    case MARK_STENCIL:
        paint_stencil(canvas, placed);
        break;
    }
}

static Rgb colour_in(const Schema *schema, const Rgb *table, int index, Rgb otherwise)
{
    return table && index >= 0 && index < schema->colour_count ? table[index] : otherwise;
}

void paint_sky(SDL_Surface *canvas, Gallery *gallery, const View *view)
{
    const Schema *schema = view->world->schema;
    SDL_Rect clip = canvas->clip_rect;
    surface_fill(canvas, clip,
                 colour_in(schema, room_colours(view->world, view->room), view->room->colour, 0));

    SDL_Surface *backdrop = gallery_backdrop(gallery, view->room->backdrop);
    if (!backdrop)
        return;
    int left = clip.x - wrap(clip.x + view->camera.x, backdrop->w);
    int top = clip.y - wrap(clip.y + view->camera.y, backdrop->h);
    for (int y = top; y < clip.y + clip.h; y += backdrop->h) {
        for (int x = left; x < clip.x + clip.w; x += backdrop->w)
            picture_blit(backdrop, canvas, (Point){x, y});
    }
}

ViewTile tile_to_draw(const View *view, Point cell)
{
    ViewTile tile = view->tiles[room_index(view->room, cell)];
    if (tile.frame == EVERY_SIDE && view_material(view, &view->world->palette[tile.id])) {
        tile.is_deep = true;
        tile.frame = (uint8_t)hash_pair(0, cell.x, cell.y);
    }
    return tile;
}

/* A material has a frame for each shape, because what is on top of it must not be flipped. */
static SDL_Surface *material_picture(Gallery *gallery, const Material *material,
                                     const TileKind *kind, ViewTile tile, Rgb tint)
{
    if (kind->shape != SHAPE_FULL)
        return gallery_frame(gallery, material->shapes, (int)kind->shape - SHAPE_SLOPE, 0, tint);
    const char *block = tile.is_deep ? material->inner : material->block;
    return gallery_frame(gallery, kind->traits & TRAIT_SOLID ? block : material->ledge, tile.frame,
                         0, tint);
}

SDL_Surface *tile_picture(Gallery *gallery, const View *view, ViewTile tile)
{
    const Schema *schema = view->world->schema;
    const TileKind *kind = &view->world->palette[tile.id];
    if (tile.graphic || tile.hidden || !kind->art)
        return NULL;
    Rgb tint = kind->style & STYLE_TINTED
                   ? colour_in(schema, schema->tints, view->room->colour, WHITE)
                   : WHITE;
    const Material *material = view_material(view, kind);
    if (material)
        return material_picture(gallery, material, kind, tile, tint);
    return gallery_frame(gallery, tile.is_deep ? kind->deep_art : kind->art, tile.frame,
                         kind->style, tint);
}

SDL_Rect tile_bounds(const View *view, Point cell, const SDL_Surface *picture)
{
    Box box = box_of_cell(cell, view->world->schema->tile_size);
    box = box_moved(box, (Point){-view->camera.x, -view->camera.y});
    if (!picture)
        return rect_of(box);
    return (SDL_Rect){box.x + (box.w - picture->w) / 2, box.y + box.h - picture->h, picture->w,
                      picture->h};
}

void paint_graphic(SDL_Surface *canvas, const View *view, Point corner, ViewTile tile)
{
    const Schema *schema = view->world->schema;
    SDL_Rect whole = {corner.x, corner.y, GRAPHIC_SIZE, GRAPHIC_SIZE};
    SDL_Rect seen;
    if (tile.graphic > view->room->graphic_count ||
        !SDL_IntersectRect(&whole, &canvas->clip_rect, &seen))
        return;
    const Graphic *graphic = &view->room->graphics[tile.graphic - 1];
    Rgb inks[GRAPHIC_COLOURS];
    for (int i = 0; i < GRAPHIC_COLOURS; i++)
        inks[i] = colour_in(schema, room_colours(view->world, view->room),
                            graphic->colours[(i + tile.frame) % GRAPHIC_COLOURS], 0);

    for (int y = seen.y; y < seen.y + seen.h; y++) {
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            int ink = graphic->pixels[y - corner.y][wrap(x - corner.x - tile.shift, GRAPHIC_SIZE)];
            surface_row(canvas, y)[x] = inks[ink % GRAPHIC_COLOURS];
        }
    }
}
