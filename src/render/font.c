#include "render/font.h"

#include "base/text.h"
#include "render/xpm.h"
#include "system/thread.h"
#include "wuplay/assets.h"

#include <uchar.h>

/* The sheet holds the codes from 32 to 255, with our symbols where Latin-1 has controls. */
enum { FIRST_GLYPH = ' ', GLYPH_END = 256, COLUMNS = 16, MISSING = 127, FIRST_SYMBOL = 128 };
static const char32_t symbols[] = U"←↑→↓✓★♥▶◀…•–‘’“”";

/* A bit for each pixel, the lowest on the left. */
static uint8_t glyphs[GLYPH_END][GLYPH_HEIGHT];

static void load_glyphs(void)
{
    const File *file = built_in_find("font/glyphs.xpm");
    SDL_Surface *sheet = file ? xpm_borrow(file->bytes) : NULL;
    Uint32 clear = 0;
    SDL_GetColorKey(sheet, &clear);
    for (int y = 0; sheet && y < sheet->h; y++) {
        const uint8_t *row = (const uint8_t *)sheet->pixels + (ptrdiff_t)y * sheet->pitch;
        for (int x = 0; x < sheet->w; x++) {
            int code = FIRST_GLYPH + y / GLYPH_HEIGHT * COLUMNS + x / GLYPH_WIDTH;
            if (code < GLYPH_END && row[x] != clear)
                glyphs[code][y % GLYPH_HEIGHT] |= (uint8_t)(1U << x % GLYPH_WIDTH);
        }
    }
    SDL_FreeSurface(sheet);
}

static int glyph_of(uint32_t character)
{
    enum { FIRST_LATIN_1 = 0xA0 };
    if (character == '\t')
        return ' ';
    if ((character >= FIRST_GLYPH && character < MISSING) ||
        (character >= FIRST_LATIN_1 && character < GLYPH_END))
        return (int)character;
    for (int i = 0; symbols[i]; i++) {
        if (symbols[i] == character)
            return FIRST_SYMBOL + i;
    }
    return MISSING;
}

static void draw_glyph(SDL_Surface *canvas, Point at, int scale, Rgb colour, int code)
{
    SDL_Rect whole = {at.x, at.y, GLYPH_WIDTH * scale, GLYPH_HEIGHT * scale};
    SDL_Rect seen;
    if (!SDL_IntersectRect(&whole, &canvas->clip_rect, &seen))
        return;
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        unsigned bits = glyphs[code][(y - at.y) / scale];
        for (int x = seen.x; bits && x < seen.x + seen.w; x++) {
            if (bits >> (x - at.x) / scale & 1)
                surface_row(canvas, y)[x] = colour;
        }
    }
}

void font_draw(SDL_Surface *canvas, Point at, int scale, Rgb colour, const char *text)
{
    static Once once = ONCE_INIT;
    run_once(&once, load_glyphs);
    for (const char *end = text + strlen(text); text < end; at.x += GLYPH_WIDTH * scale)
        draw_glyph(canvas, at, scale, colour, glyph_of(text_decode(&text, end)));
}
