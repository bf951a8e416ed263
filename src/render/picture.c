#include "render/picture.h"

#include <png.h>

enum { OPAQUE = 0xFF, ALPHA_SHIFT = 24, RGB_MASK = 0xFFFFFF };

SDL_Surface *picture_new(Point size)
{
    return SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888);
}

bool png_measure(Bytes bytes, Point *size)
{
    /* libpng would also take a header that comes later, behind a chunk with harmless numbers. */
    enum { SIGNATURE_SIZE = 8, TYPE_AT = 12, WIDTH_AT = 16, HEIGHT_AT = 20, LEAST_SIZE = 24 };
    png_const_bytep png = (png_const_bytep)bytes.data;
    if (bytes.size < LEAST_SIZE || png_sig_cmp(png, 0, SIGNATURE_SIZE) != 0 ||
        memcmp(png + TYPE_AT, "IHDR", WIDTH_AT - TYPE_AT) != 0) {
        SDL_SetError(bytes.size == 0 ? "the file is empty" : "it is not a PNG file");
        return false;
    }
    unsigned width = png_get_uint_32(png + WIDTH_AT);
    unsigned height = png_get_uint_32(png + HEIGHT_AT);
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE) {
        SDL_SetError("it has %ux%u pixels, and the limit is %d a side", width, height,
                     MAX_IMAGE_SIDE);
        return false;
    }
    *size = (Point){(int)width, (int)height};
    return true;
}

SDL_Surface *png_decode(Bytes bytes)
{
    Point size;
    if (!png_measure(bytes, &size))
        return NULL;
    png_image image = {.version = PNG_IMAGE_VERSION};
    SDL_Surface *picture =
        png_image_begin_read_from_memory(&image, bytes.data, bytes.size) ? picture_new(size) : NULL;
    image.format = SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (picture && png_image_finish_read(&image, NULL, picture->pixels, picture->pitch, NULL))
        return picture;
    png_image_free(&image);
    SDL_FreeSurface(picture);
    SDL_SetError("the PNG is damaged or cut short");
    return NULL;
}

SDL_Surface *surface_over(const Rgb *pixels, Point size)
{
    return SDL_CreateRGBSurfaceWithFormatFrom((Rgb *)pixels, size.x, size.y, 32,
                                              size.x * (int)sizeof(Rgb), SDL_PIXELFORMAT_RGB888);
}

/* SDL_FillRect writes past the processor's cache, which slows all that is then drawn on top. */
void surface_fill(SDL_Surface *surface, SDL_Rect rect, Rgb colour)
{
    SDL_Rect seen;
    if (!SDL_IntersectRect(&rect, &surface->clip_rect, &seen))
        return;
    for (int y = seen.y; y < seen.y + seen.h; y++)
        fill_pixels(surface_row(surface, y) + seen.x, seen.w, colour);
}

static uint32_t recolour(uint32_t pixel, unsigned style, Rgb tint)
{
    if (tint == RGB_MASK && !(style & (STYLE_GHOST | STYLE_WHITE)))
        return pixel;
    uint32_t alpha = pixel >> ALPHA_SHIFT;
    uint32_t result = (style & STYLE_GHOST ? alpha / 2 : alpha) << ALPHA_SHIFT;
    pixel |= style & STYLE_WHITE ? RGB_MASK : 0;
    for (int shift = 0; shift < ALPHA_SHIFT; shift += 8)
        result |= (pixel >> shift & OPAQUE) * (tint >> shift & OPAQUE) / OPAQUE << shift;
    return result;
}

/* Where a pixel of the frame goes. */
static Point turn(Point at, Point turned_size, unsigned style)
{
    at = style & STYLE_TRANSPOSE ? (Point){at.y, at.x} : at;
    return (Point){style & STYLE_FLIP_X ? turned_size.x - 1 - at.x : at.x,
                   style & STYLE_FLIP_Y ? turned_size.y - 1 - at.y : at.y};
}

/* A picture's `userdata` points to this if each of its pixels is either opaque or clear. */
typedef struct Cover {
    bool has_holes;
} Cover;

void picture_note_cover(SDL_Surface *picture)
{
    static Cover solid = {false};
    static Cover cut_out = {true};
    uint32_t common_bits = UINT32_MAX;
    bool has_shades = false;
    for (int y = 0; y < picture->h; y++) {
        const uint32_t *row = surface_row(picture, y);
        for (int x = 0; x < picture->w; x++) {
            uint32_t alpha = row[x] >> ALPHA_SHIFT;
            common_bits &= alpha;
            has_shades |= alpha != 0 && alpha != OPAQUE;
        }
    }
    picture->userdata = has_shades ? NULL : common_bits == OPAQUE ? &solid : &cut_out;
}

bool picture_is_opaque(const SDL_Surface *picture)
{
    const Cover *cover = picture->userdata;
    return cover && !cover->has_holes;
}

/* It has no branches, so it vectorises. */
static void copy_opaque_pixels(const uint32_t *restrict from, uint32_t *restrict to, int count)
{
    for (int x = 0; x < count; x++) {
        uint32_t mask = (0U - (from[x] >> 31)) & RGB_MASK;
        to[x] = (from[x] & mask) | (to[x] & ~mask);
    }
}

/* Pixel art seldom needs blending, and SDL would blend it one pixel at a time. */
void picture_blit(SDL_Surface *picture, SDL_Surface *canvas, Point at)
{
    if (!picture)
        return;
    SDL_Rect whole = {at.x, at.y, picture->w, picture->h};
    SDL_Rect seen;
    if (!SDL_IntersectRect(&whole, &canvas->clip_rect, &seen))
        return;
    if (!picture->userdata || canvas->format->Amask) {
        SDL_BlitSurface(picture, NULL, canvas, &whole);
        return;
    }
    for (int y = seen.y; y < seen.y + seen.h; y++)
        copy_opaque_pixels(surface_row(picture, y - at.y) + seen.x - at.x,
                           surface_row(canvas, y) + seen.x, seen.w);
}

SDL_Surface *picture_restyle(const SDL_Surface *picture, Box part, Point size, unsigned style,
                             Rgb tint)
{
    Point turned = style & STYLE_TRANSPOSE ? (Point){size.y, size.x} : size;
    SDL_Surface *result = picture_new(turned);
    if (!result)
        return NULL;
    for (Point at = {0, 0}; at.y < size.y; at.y++) {
        const uint32_t *row = surface_row(picture, part.y + at.y * part.h / size.y) + part.x;
        for (at.x = 0; at.x < size.x; at.x++) {
            Point to = turn(at, turned, style);
            uint32_t pixel = row[part.w == size.x ? at.x : at.x * part.w / size.x];
            surface_row(result, to.y)[to.x] = recolour(pixel, style, tint);
        }
    }
    picture_note_cover(result);
    return result;
}
