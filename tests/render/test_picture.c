/* Every kind of PNG gives the colours that it holds. */
#include "support/support.h"

#include "base/hash.h"
#include "render/png_writer.h"
#include "render/xpm.h"

#include <png.h>

static void write_to_buffer(png_structp png, png_bytep data, size_t size)
{
    buffer_add(png_get_io_ptr(png), data, size);
}

/* A row of two pixels, of which the second has the transparent colour. */
static Bytes png_of(int type, int depth, const char *row)
{
    Buffer file = {.arena = test_arena()};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, write_to_buffer, NULL);
    png_set_IHDR(png, info, 2, 1, depth, type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    if (!(type & PNG_COLOR_MASK_ALPHA))
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){0});
    png_write_info(png, info);
    png_write_row(png, (png_const_bytep)row);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return buffer_bytes(&file);
}

static void grey_is_grey_and_the_transparent_colour_is_clear(void **unused)
{
    const Bytes files[] = {
        png_of(PNG_COLOR_TYPE_GRAY, 2, "\x80"),
        png_of(PNG_COLOR_TYPE_GRAY, 8, "\xAA\0"),
        png_of(PNG_COLOR_TYPE_GRAY, 16, "\xAA\xAA\0\0"),
        png_of(PNG_COLOR_TYPE_GRAY_ALPHA, 8, "\xAA\xFF\0\0"),
        png_of(PNG_COLOR_TYPE_RGB, 8, "\xAA\xAA\xAA\0\0\0"),
        png_of(PNG_COLOR_TYPE_RGB, 16, "\xAA\xAA\xAA\xAA\xAA\xAA\0\0\0\0\0\0"),
    };
    for (int i = 0; i < COUNT(files); i++) {
        SDL_Surface *picture = png_decode(files[i]);
        assert_int_equal(surface_row(picture, 0)[0], 0xFFAAAAAA);
        assert_int_equal(surface_row(picture, 0)[1] >> 24, 0);
        SDL_FreeSurface(picture);
    }
}

/* Noise, so that the file needs several chunks. */
static void a_written_picture_is_read_back_as_it_was(void **unused)
{
    const uint32_t formats[] = {SDL_PIXELFORMAT_ARGB8888, SDL_PIXELFORMAT_RGB888};
    uint32_t seed = 0;
    for (int i = 0; i < COUNT(formats); i++) {
        SDL_Surface *noise = SDL_CreateRGBSurfaceWithFormat(0, 401, 333, 32, formats[i]);
        uint32_t *pixels = noise->pixels;
        for (int at = 0; at < noise->w * noise->h; at++)
            pixels[at] = (uint32_t)hash_add(0, seed++);
        SDL_Surface *read = png_decode(png_encode(test_arena(), noise));
        assert_true(read->w == noise->w && read->h == noise->h);
        for (int at = 0; at < noise->w * noise->h; at++)
            assert_int_equal(surface_row(read, 0)[at],
                             pixels[at] | (noise->format->Amask ? 0 : 0xFF000000));
        SDL_FreeSurface(read);
        SDL_FreeSurface(noise);
    }
}

static void a_picture_is_blitted_as_sdl_would(void **unused)
{
    enum { SIDE = 9, UNDER = 0x405060 };
    const uint32_t alphas[][2] = {{0xFF, 0xFF}, {0xFF, 0}, {0xFF, 0x80}};
    for (int i = 0; i < COUNT(alphas); i++) {
        SDL_Surface *picture = picture_new((Point){SIDE, SIDE});
        Rgb pixels[2][SIDE * SIDE];
        for (uint32_t at = 0; at < SIDE * SIDE; at++) {
            surface_row(picture, 0)[at] = alphas[i][at % 2] << 24 | at * 0x30201;
            pixels[0][at] = pixels[1][at] = UNDER;
        }
        picture_note_cover(picture);
        assert_int_equal(picture_is_opaque(picture), i == 0);
        SDL_Surface *ours = surface_over(pixels[0], (Point){SIDE, SIDE});
        SDL_Surface *sdls = surface_over(pixels[1], (Point){SIDE, SIDE});
        picture_blit(picture, ours, (Point){-2, 3});
        SDL_BlitSurface(picture, NULL, sdls, &(SDL_Rect){-2, 3});
        for (int at = 0; at < SIDE * SIDE; at++)
            assert_int_equal(pixels[0][at] & 0xFFFFFF, pixels[1][at] & 0xFFFFFF);
        SDL_FreeSurface(ours);
        SDL_FreeSurface(sdls);
        SDL_FreeSurface(picture);
    }
}

static Bytes xpm_of(const char *header, const char *colour, const char *gap)
{
    return bytes_of(arena_printf(test_arena(),
                                 "/* XPM */\nstatic const char *x[] = {\n\"%s\",\n\"  c None\",\n"
                                 "\"# c %s\",\n\"# \",\n\" #\",%s\"##\"};\n",
                                 header, colour, gap));
}

static void an_xpm_is_the_same_decoded_or_borrowed(void **unused)
{
    enum { INK = 0x12ABEF, UNDER = 0x010203 };
    Bytes xpm = xpm_of("2 3 2 1", "#12abEF", "\n");
    SDL_Surface *pictures[] = {xpm_decode(xpm), xpm_borrow(xpm)};
    for (int i = 0; i < COUNT(pictures); i++) {
        Rgb pixels[] = {UNDER, UNDER, UNDER, UNDER, UNDER, UNDER};
        const Rgb expected[] = {INK, UNDER, UNDER, INK, INK, INK};
        SDL_Surface *canvas = surface_over(pixels, (Point){2, 3});
        SDL_BlitSurface(pictures[i], NULL, canvas, NULL);
        for (int at = 0; at < COUNT(pixels); at++)
            assert_int_equal(pixels[at] & 0xFFFFFF, expected[at]);
        SDL_FreeSurface(canvas);
        SDL_FreeSurface(pictures[i]);
    }
}

static void an_xpm_of_another_kind_is_refused(void **unused)
{
    assert_null(xpm_decode(xpm_of("1 3 2 2", "#12abef", "\n")));
    assert_null(xpm_decode(xpm_of("2 4 2 1", "#12abef", "\n")));
    assert_null(xpm_decode(xpm_of("2 3 2 1", "black", "\n")));
    assert_null(xpm_decode(xpm_of("2 3 2 1", "#12abef", "\n\n")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grey_is_grey_and_the_transparent_colour_is_clear),
        cmocka_unit_test(a_written_picture_is_read_back_as_it_was),
        cmocka_unit_test(a_picture_is_blitted_as_sdl_would),
        cmocka_unit_test(an_xpm_is_the_same_decoded_or_borrowed),
        cmocka_unit_test(an_xpm_of_another_kind_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
