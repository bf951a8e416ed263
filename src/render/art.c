#include "render/art.h"

#include "base/hash.h"
#include "base/own_tiles.h"
#include "base/text.h"
#include "render/font.h"
#include "render/xpm.h"
#include "wuplay/assets.h"
#include "wuplay/view.h"

#include <string.h>

enum { BUCKETS = 512, VARIANT_BUCKETS = 31 };

/* The styles that change a frame's pixels. */
static const unsigned restyles =
    STYLE_TRANSPOSE | STYLE_FLIP_X | STYLE_FLIP_Y | STYLE_GHOST | STYLE_WHITE;

typedef struct Variant {
    struct Variant *next;
    int frame;
    unsigned style;
    Rgb tint;
    SDL_Surface *surface;
} Variant;

/* Frames side by side. */
typedef struct Sheet {
    struct Sheet *next;
    const char *name;
    bool is_backdrop;
    SDL_Surface *pixels; /* NULL if there is no such art */
    int frames;
    Point size; /* of a frame as it is drawn */
    Variant *variants[VARIANT_BUCKETS];
} Sheet;

struct Gallery {
    Arena *arena;
    const World *world;
    bool uses_assets;
    Sheet *buckets[BUCKETS];
};

/* The picture with which the world's own pass MAX_LEVEL_PIXELS, or NULL. */
static const Asset *picture_past_limit(const World *world)
{
    int pixels = 0;
    for (int i = 0; i < world->asset_count; i++) {
        Point size = {0, 0};
        if (world->assets[i].kind == ASSET_ART && png_measure(world->assets[i].source.bytes, &size))
            pixels += size.x * size.y;
        if (pixels > MAX_LEVEL_PIXELS)
            return &world->assets[i];
    }
    return NULL;
}

Gallery *gallery_new(const World *world)
{
    Arena *arena = arena_new();
    Gallery *gallery = ARENA_NEW(arena, Gallery, 1);
    gallery->arena = arena;
    gallery->world = world;
    gallery->uses_assets = world && !picture_past_limit(world);
    return gallery;
}

void gallery_free(Gallery *gallery)
{
    if (!gallery)
        return;
    for (int i = 0; i < BUCKETS; i++) {
        for (Sheet *sheet = gallery->buckets[i]; sheet; sheet = sheet->next) {
            SDL_FreeSurface(sheet->pixels);
            for (int j = 0; j < VARIANT_BUCKETS; j++) {
                for (Variant *variant = sheet->variants[j]; variant; variant = variant->next)
                    SDL_FreeSurface(variant->surface);
            }
        }
    }
    arena_free(gallery->arena);
}

/* "walk" is the file "GAME/art/walk.xpm", or "GAME/art/walk.4.xpm" with four frames. */
static void load_built_in(Gallery *gallery, Sheet *sheet)
{
    const char *slash = strchr(sheet->name, '/');
    if (!slash && !gallery->world)
        return;
    const char *prefix = slash ? arena_printf(gallery->arena, "%.*s/art%s.",
                                              (int)(slash - sheet->name), sheet->name, slash)
                               : arena_printf(gallery->arena, "%s/art/%s.",
                                              gallery->world->schema->game, sheet->name);
    const File *file = built_in_find(prefix);
    if (!file)
        return;
    int zoom = slash ? 1 : max_int(gallery->world->schema->art_zoom, 1);
    sheet->frames = xpm_frame_count(file->path);
    bool stays_whole = sheet->is_backdrop && zoom == 1 && sheet->frames == 1;
    sheet->pixels = stays_whole ? xpm_borrow(file->bytes) : xpm_decode(file->bytes);
    if (sheet->pixels)
        sheet->size =
            point_scale((Point){sheet->pixels->w / sheet->frames, sheet->pixels->h}, zoom);
}

/* A tile that the level defines is a plain block with the start of its name, until it has a PNG. */
static void load_plain_block(Gallery *gallery, Sheet *sheet)
{
    enum { LETTERS = 2 };
    Sheet block = {.name = "own-tile"};
    load_built_in(gallery, &block);
    if (!block.pixels)
        return;
    sheet->pixels = picture_restyle(block.pixels, (Box){0, 0, block.pixels->w, block.pixels->h},
                                    block.size, 0, WHITE);
    sheet->size = block.size;
    sheet->frames = 1;
    SDL_FreeSurface(block.pixels);
    const char *name = sheet->name;
    Bytes mark = {name, (size_t)(text_skip(name, name + strlen(name), LETTERS) - name)};
    Point at = {(block.size.x - text_length(mark) * GLYPH_WIDTH) / 2,
                (block.size.y - GLYPH_HEIGHT) / 2};
    font_draw(sheet->pixels, at, 1, WHITE | sheet->pixels->format->Amask,
              arena_string(gallery->arena, mark.data, mark.size));
}

/* It has as many frames as fit its shape, and each is drawn at the size of what it replaces. */
static void load_override(Sheet *sheet, const Asset *asset)
{
    Point size = asset->size.x > 0 ? asset->size : sheet->size;
    SDL_Surface *pixels = size.x > 0 && size.y > 0 ? png_decode(asset->source.bytes) : NULL;
    if (!pixels)
        return;
    SDL_FreeSurface(sheet->pixels);
    sheet->pixels = pixels;
    sheet->size = size;
    sheet->frames = clamp(pixels->w * size.y / (pixels->h * size.x), 1, pixels->w);
}

static Sheet *find_sheet(Gallery *gallery, const char *name, bool is_backdrop)
{
    Sheet **bucket = &gallery->buckets[hash_text(0, name) % BUCKETS];
    for (Sheet *sheet = *bucket; sheet; sheet = sheet->next) {
        if (sheet->is_backdrop == is_backdrop && strcmp(sheet->name, name) == 0)
            return sheet;
    }
    Sheet *sheet = ARENA_NEW(gallery->arena, Sheet, 1);
    *sheet = (Sheet){*bucket, arena_copy_string(gallery->arena, name), is_backdrop};
    *bucket = sheet;
    if (is_art_of_own_tile(gallery->world, name))
        load_plain_block(gallery, sheet);
    else
        load_built_in(gallery, sheet);
    const Asset *asset =
        gallery->uses_assets ? world_find_asset(gallery->world, ASSET_ART, name) : NULL;
    if (asset)
        load_override(sheet, asset);
    return sheet;
}

/* A backdrop is as large as the picture, so art that is drawn as it is, is not copied. */
static SDL_Surface *make_frame(const Sheet *sheet, int frame, unsigned style, Rgb tint)
{
    SDL_Surface *pixels = sheet->pixels;
    int width = pixels->w / sheet->frames;
    if (sheet->frames > 1 || style || tint != WHITE ||
        !point_equal(sheet->size, (Point){pixels->w, pixels->h}))
        return picture_restyle(pixels, (Box){frame * width, 0, width, pixels->h}, sheet->size,
                               style, tint);
    if (!pixels->format->palette)
        picture_note_cover(pixels);
    pixels->refcount++;
    return pixels;
}

static SDL_Surface *frame_of(Gallery *gallery, Sheet *sheet, int frame, unsigned style, Rgb tint)
{
    if (!sheet->pixels || (style & STYLE_ONCE && frame >= sheet->frames))
        return NULL;
    frame = wrap(frame, sheet->frames);
    style &= restyles;
    Variant **bucket = &sheet->variants[((unsigned)frame + tint) % VARIANT_BUCKETS];
    for (Variant *variant = *bucket; variant; variant = variant->next) {
        if (variant->frame == frame && variant->style == style && variant->tint == tint)
            return variant->surface;
    }
    Variant *variant = ARENA_NEW(gallery->arena, Variant, 1);
    *variant = (Variant){*bucket, frame, style, tint, make_frame(sheet, frame, style, tint)};
    *bucket = variant;
    return variant->surface;
}

SDL_Surface *gallery_frame(Gallery *gallery, const char *name, int frame, unsigned style, Rgb tint)
{
    return name ? frame_of(gallery, find_sheet(gallery, name, false), frame, style, tint) : NULL;
}

SDL_Surface *gallery_backdrop(Gallery *gallery, const char *name)
{
    return name ? frame_of(gallery, find_sheet(gallery, name, true), 0, 0, WHITE) : NULL;
}

void art_check(const World *world, Diagnostics *diagnostics)
{
    const Asset *past_limit = picture_past_limit(world);
    if (past_limit) {
        report_error(diagnostics, spot_of_file(past_limit->source.shown),
                     "with this picture the level passes the limit of %d megapixels in all",
                     MAX_LEVEL_PIXELS / MEBIBYTE);
        return;
    }
    for (int i = 0; i < world->asset_count; i++) {
        const Asset *asset = &world->assets[i];
        if (asset->kind != ASSET_ART)
            continue;
        SDL_Surface *pixels = png_decode(asset->source.bytes);
        if (!pixels)
            report_error(diagnostics, spot_of_file(asset->source.shown),
                         "cannot use this picture: %s", SDL_GetError());
        SDL_FreeSurface(pixels);
    }
}
