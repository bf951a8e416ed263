#include "render/render.h"

#include "base/hash.h"
#include "render/damage.h"
#include "render/layers.h"
#include "render/paint.h"
#include "system/memory.h"

#include <string.h>

/* How far a tile's picture may reach out of its cell. */
enum { TILE_OVERHANG = 3 };

/* The side of the squares that a frame redraws or leaves. */
enum { FRAME_BLOCK = 16 };

/* The picture last used for a frame of a palette entry, since most cells look like another. */
typedef struct TileMemo {
    ViewTile tile;
    SDL_Surface *picture;
    uint64_t style; /* it holds while the renderer's stays the same */
} TileMemo;

enum { TILE_MEMOS = 1021, MEMOS_A_KIND = 16 };

struct Renderer {
    Arena *arena; /* holds what is sized to the canvas */
    SDL_Surface *canvas;
    bool *has_row;
    Damage damage;
    PlacedMark *placed;
    int placed_capacity;

    const World *world;
    Gallery *gallery;
    unsigned galleries; /* so far */
    Layers *layers;
    TileMemo memos[TILE_MEMOS];
    uint64_t style;     /* from style_look */
    uint64_t last_look; /* of the whole view */
};

Renderer *renderer_new(void)
{
    Renderer *renderer = SDL_calloc(1, sizeof *renderer);
    SDL_assert_release(renderer);
    renderer->layers = layers_new();
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    gallery_free(renderer->gallery);
    layers_free(renderer->layers);
    SDL_FreeSurface(renderer->canvas);
    arena_free(renderer->arena);
    SDL_free(renderer);
}

void renderer_forget(Renderer *renderer)
{
    gallery_free(renderer->gallery);
    renderer->gallery = NULL;
}

static void resize(Renderer *renderer, Point size, int block)
{
    SDL_FreeSurface(renderer->canvas);
    arena_free(renderer->arena);
    Arena *arena = renderer->arena = arena_new();
    renderer->canvas = surface_over(ARENA_NEW(arena, Rgb, size.x * size.y), size);
    SDL_assert_release(renderer->canvas);
    renderer->damage = damage_new(arena, size, block);
    renderer->has_row = ARENA_NEW(arena, bool, size.y);
    renderer->placed_capacity = 0;
}

static void place_marks(Renderer *renderer, const View *view)
{
    if (renderer->placed_capacity < view->mark_count) {
        renderer->placed_capacity = 2 * view->mark_count;
        renderer->placed = ARENA_NEW(renderer->arena, PlacedMark, renderer->placed_capacity);
    }
    for (int i = 0; i < view->mark_count; i++)
        renderer->placed[i] = place_mark(renderer->gallery, view, &view->marks[i]);
}

static SDL_Surface *picture_of(Renderer *renderer, const View *view, ViewTile tile)
{
    TileMemo *memo = &renderer->memos[(tile.id * MEMOS_A_KIND + tile.frame) % TILE_MEMOS];
    if (memo->style != renderer->style || memo->tile.id != tile.id ||
        memo->tile.frame != tile.frame || memo->tile.is_deep != tile.is_deep)
        *memo = (TileMemo){tile, tile_picture(renderer->gallery, view, tile), renderer->style};
    return memo->picture;
}

static SDL_Rect room_on_canvas(const View *view)
{
    return (SDL_Rect){0, 0, view->camera.w, view->camera.h};
}

typedef void TileAction(Renderer *renderer, const View *view, ViewTile tile, SDL_Surface *picture,
                        SDL_Rect bounds);

/* For each tile that draws something and may touch `area`. */
static void for_tiles(Renderer *renderer, const View *view, SDL_Rect area, TileAction *act)
{
    const Room *room = view->room;
    int size = view->world->schema->tile_size;
    Point corner = {view->camera.x + area.x, view->camera.y + area.y};
    Point first = point_cell(corner, size);
    Point last = point_cell(point_add(corner, (Point){area.w - 1, area.h - 1}), size);
    first = (Point){max_int(first.x - TILE_OVERHANG, 0), max_int(first.y, 0)};
    last = (Point){min_int(last.x + TILE_OVERHANG, room->size.x - 1),
                   min_int(last.y + TILE_OVERHANG, room->size.y - 1)};

    for (Point cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            ViewTile tile = tile_to_draw(view, cell);
            SDL_Surface *picture =
                tile.graphic || tile.hidden ? NULL : picture_of(renderer, view, tile);
            if (picture || (tile.graphic && !tile.hidden))
                act(renderer, view, tile, picture, tile_bounds(view, cell, picture));
        }
    }
}

static void note_tile(Renderer *renderer, const View *view, ViewTile tile, SDL_Surface *picture,
                      SDL_Rect bounds)
{
    uint64_t look = picture ? (uintptr_t)picture : hash_pair(tile.graphic, tile.frame, tile.shift);
    SDL_Rect room = room_on_canvas(view);
    SDL_Rect seen;
    if (picture && picture_is_opaque(picture) && SDL_IntersectRect(&bounds, &room, &seen))
        damage_cover(&renderer->damage, seen);
    damage_add(&renderer->damage, bounds, look);
}

static void paint_tile(Renderer *renderer, const View *view, ViewTile tile, SDL_Surface *picture,
                       SDL_Rect bounds)
{
    Point corner = {bounds.x, bounds.y};
    if (picture)
        picture_blit(picture, renderer->canvas, corner);
    else
        paint_graphic(renderer->canvas, view, corner, tile);
}

static uint64_t layer_look(uint64_t look, const Layer *layer)
{
    const Point motion[] = {layer->drift, layer->parallax, layer->size};
    look = hash_bytes(look, (Bytes){(const char *)motion, sizeof motion});
    return hash_bytes(look,
                      (Bytes){(const char *)layer->figures, layer->figure_count * sizeof(Figure)});
}

/* What bears on every block. Rooms are hashed by what they say, not by their address, because the
 * editor changes them. */
static uint64_t style_look(const Renderer *renderer, const View *view)
{
    const Room *room = view->room;
    uint64_t look = hash_add(0, renderer->galleries);
    if (!room)
        return look;
    look = hash_pair(look, view->size.x - view->camera.w, view->size.y - view->camera.h);
    return hash_bytes(hash_add(look, room->colour),
                      (Bytes){(const char *)room->graphics, room->graphic_count * sizeof(Graphic)});
}

static uint64_t scenery_look(const View *view)
{
    const Room *room = view->room;
    uint64_t look = hash_pair(0, view->camera.x, view->camera.y);
    for (int i = 0; i < room->layer_count; i++)
        look = layer_look(look, &room->layers[i]);
    return hash_text(look, room->backdrop);
}

static uint64_t mark_look(const PlacedMark *placed)
{
    const Mark *mark = placed->mark;
    if (mark->kind == MARK_SPRITE)
        return hash_add(mark->on_screen, (uintptr_t)placed->picture);
    uint64_t look = hash_pair(mark->kind, (int)mark->colour, (int)mark->style);
    look = hash_pair(hash_pair(look, mark->box.w, mark->box.h), mark->frame, mark->on_screen);
    return hash_text(hash_add(look, (uintptr_t)mark->pixels), mark->text);
}

static void paint_marks(Renderer *renderer, const View *view, bool on_screen)
{
    for (const PlacedMark *placed = renderer->placed, *end = placed + view->mark_count;
         placed < end; placed++) {
        if (placed->mark->on_screen == on_screen &&
            SDL_HasIntersection(&placed->bounds, &renderer->canvas->clip_rect))
            paint_mark(renderer->canvas, placed);
    }
}

static void paint_area(Renderer *renderer, const View *view, SDL_Rect area)
{
    SDL_Surface *canvas = renderer->canvas;
    SDL_Rect room = room_on_canvas(view);
    SDL_Rect in_room = {0};
    bool shows_room = view->room && SDL_IntersectRect(&area, &room, &in_room);
    SDL_SetClipRect(canvas, &area);
    if (!SDL_RectEquals(&area, &in_room))
        surface_fill(canvas, area, 0);
    if (shows_room) {
        SDL_SetClipRect(canvas, &in_room);
        paint_sky(canvas, renderer->gallery, view);
        if (view->room->layer_count > 0)
            layers_draw(renderer->layers, view, canvas);
        for_tiles(renderer, view, in_room, paint_tile);
    }
    if (view->mark_count == 0)
        return;
    if (shows_room || !view->room)
        paint_marks(renderer, view, false);
    SDL_SetClipRect(canvas, &area);
    paint_marks(renderer, view, true);
}

static uint64_t room_look(uint64_t look, const View *view)
{
    Point size = view->room->size;
    int tile_size = view->world->schema->tile_size;
    int first = clamp(view->camera.y / tile_size, 0, size.y);
    int end =
        clamp((view->camera.y + view->camera.h) / tile_size + TILE_OVERHANG + 1, first, size.y);
    look = hash_add(look, scenery_look(view));
    look = hash_add(look, layers_drift(view->room) ? view->tick : 0);
    return hash_bytes(hash_pair(look, size.x, size.y),
                      (Bytes){(const char *)&view->tiles[first * size.x],
                              (size_t)((end - first) * size.x) * sizeof(ViewTile)});
}

/* On most ticks nothing moves, and telling so is much cheaper than looking up every picture. */
static bool is_as_before(Renderer *renderer, const View *view)
{
    uint64_t look = hash_pair(renderer->style, view->size.x, view->size.y);
    look = view->room ? room_look(look, view) : look;
    for (int i = 0; i < view->mark_count; i++) {
        const Mark *mark = &view->marks[i];
        look = hash_bytes(look, (Bytes){(const char *)mark, offsetof(Mark, text)});
        look = hash_bytes(hash_text(look, mark->art), bytes_of(mark->text));
    }
    bool is_same = look == renderer->last_look;
    renderer->last_look = look;
    return is_same;
}

/* True if the canvas is a new one. */
static bool prepare(Renderer *renderer, const View *view, int block)
{
    if (!renderer->gallery || renderer->world != view->world) {
        renderer_forget(renderer);
        renderer->gallery = gallery_new(view->world);
        renderer->world = view->world;
        renderer->galleries++;
    }
    renderer->style = style_look(renderer, view);
    if (renderer->canvas && point_equal(renderer->damage.size, view->size))
        return false;
    resize(renderer, view->size, block);
    return true;
}

/* Tiles and marks alone tell the blocks of a plain sky apart. */
static void note_room(Renderer *renderer, const View *view)
{
    if (view->room->backdrop || view->room->layer_count > 0)
        damage_add(&renderer->damage, room_on_canvas(view), scenery_look(view));
    layers_note_drift(view, &renderer->damage);
    for_tiles(renderer, view, room_on_canvas(view), note_tile);
}

static void note_view(Renderer *renderer, const View *view)
{
    place_marks(renderer, view);
    damage_begin(&renderer->damage, renderer->style);
    if (view->room)
        note_room(renderer, view);
    for (int i = 0; i < view->mark_count; i++)
        damage_add(&renderer->damage, renderer->placed[i].bounds, mark_look(&renderer->placed[i]));
}

Frame renderer_draw(Renderer *renderer, const View *view)
{
    if (prepare(renderer, view, FRAME_BLOCK))
        os_expect_writes(renderer->canvas->pixels,
                         sizeof(Rgb) * (size_t)(view->size.x * view->size.y));
    if (is_as_before(renderer, view))
        return (Frame){renderer->canvas};
    note_view(renderer, view);
    Damage *damage = &renderer->damage;
    damage_end(damage);
    for (int i = 0; i < damage->rect_count; i++)
        paint_area(renderer, view, damage->rects[i]);
    SDL_SetClipRect(renderer->canvas, NULL);
    return (Frame){renderer->canvas, damage->rects, damage->rect_count};
}

/* A row of blocks that comes into use changes from end to end. */
static void note_rows_in_use(Renderer *renderer, const View *view)
{
    Point size = view->size;
    memset(renderer->has_row, false, (size_t)size.y);
    for (int i = 1; i < view->mark_count; i++) {
        SDL_Rect bounds = renderer->placed[i].bounds;
        for (int top = max_int(bounds.y, 0) / FRAME_BLOCK * FRAME_BLOCK;
             top < min_int(bounds.y + bounds.h, size.y); top += FRAME_BLOCK)
            renderer->has_row[top] = true;
    }
    for (int top = 0; top < size.y; top += FRAME_BLOCK) {
        if (!renderer->has_row[top])
            continue;
        memset(&renderer->has_row[top], true, (size_t)min_int(FRAME_BLOCK, size.y - top));
        damage_add(&renderer->damage, (SDL_Rect){0, top, size.x, FRAME_BLOCK}, 0);
    }
}

static void paint_rows_in_use(Renderer *renderer, const View *view, SDL_Rect area)
{
    for (int y = area.y; y < area.y + area.h; y++) {
        int first = y;
        while (y < area.y + area.h && renderer->has_row[y])
            y++;
        if (y > first)
            paint_area(renderer, view, (SDL_Rect){area.x, first, area.w, y - first});
    }
}

Frame renderer_draw_overlay(Renderer *renderer, const View *view)
{
    prepare(renderer, view, FRAME_BLOCK);
    if (is_as_before(renderer, view))
        return (Frame){renderer->canvas, .has_row = renderer->has_row};
    note_view(renderer, view);
    note_rows_in_use(renderer, view);
    Damage *damage = &renderer->damage;
    damage_end(damage);
    for (int i = 0; i < damage->rect_count; i++)
        paint_rows_in_use(renderer, view, damage->rects[i]);
    return (Frame){renderer->canvas, damage->rects, damage->rect_count, renderer->has_row};
}

const uint64_t *renderer_cell_looks(Renderer *renderer, const View *view)
{
    prepare(renderer, view, view->world->schema->tile_size);
    note_view(renderer, view);
    return renderer->damage.hashes;
}

SDL_Surface *renderer_draw_part(Renderer *renderer, const View *view, SDL_Rect part)
{
    paint_area(renderer, view, part);
    return renderer->canvas;
}
