#include "render/xpm.h"

#include "base/reader.h"
#include "base/text.h"

#include <stdlib.h>

enum { CHARACTERS = 256, NO_CHARACTER = -1, OPAQUE = 0xFF };

typedef struct Xpm {
    Point size;
    const char *rows;
    int pitch;
    int clear;                    /* the character of `None` */
    uint32_t colours[CHARACTERS]; /* as ARGB */
} Xpm;

/* Takes the next quoted string from the text. It is empty if there is none. */
static Bytes take_string(Bytes *text)
{
    const char *end = text->data + text->size;
    const char *open = memchr(text->data, '"', text->size);
    const char *close = open ? memchr(open + 1, '"', (size_t)(end - open - 1)) : NULL;
    if (!close)
        return bytes_of("");
    *text = (Bytes){close + 1, (size_t)(end - close - 1)};
    return (Bytes){open + 1, (size_t)(close - open - 1)};
}

static bool read_colour(Xpm *xpm, Bytes line)
{
    enum { VALUE_AT = sizeof "x c #" - 1, HEX = 16, DIGITS = 6 };
    if (line.size == 0)
        return false;
    int character = (unsigned char)*line.data;
    if (text_starts_with(line.data + 1, " c None")) {
        xpm->clear = character;
        return true;
    }
    if (line.size != VALUE_AT + DIGITS || !text_starts_with(line.data + 1, " c #"))
        return false;
    xpm->colours[character] = (uint32_t)OPAQUE << 24 | strtoul(line.data + VALUE_AT, NULL, HEX);
    return true;
}

/* They must lie evenly, so that the text can serve as pixels. */
static bool find_rows(Xpm *xpm, Bytes text)
{
    xpm->pitch = xpm->size.x;
    for (int y = 0; y < xpm->size.y; y++) {
        Bytes row = take_string(&text);
        if (y == 0)
            xpm->rows = row.data;
        if (row.size != (size_t)xpm->size.x)
            return false;
        if (y == 1)
            xpm->pitch = (int)(row.data - xpm->rows);
        if (row.data - xpm->rows != (ptrdiff_t)y * xpm->pitch)
            return false;
    }
    return true;
}

static bool read_xpm(Bytes text, Xpm *xpm)
{
    *xpm = (Xpm){.clear = NO_CHARACTER};
    Reader header = reader_of_bytes(take_string(&text));
    int colours = 0;
    bool good = reader_next_line(&header) && reader_take_int(&header, &xpm->size.x) &&
                reader_take_int(&header, &xpm->size.y) && reader_take_int(&header, &colours) &&
                reader_take_whole_words(&header, "1");
    for (int i = 0; good && i < colours; i++)
        good = read_colour(xpm, take_string(&text));
    good = good && find_rows(xpm, text);
    if (!good)
        SDL_SetError("expected an XPM with one character a pixel, colours that are #RRGGBB or "
                     "None, and a line for each row");
    return good;
}

SDL_Surface *xpm_borrow(Bytes bytes)
{
    Xpm xpm;
    SDL_Surface *picture =
        read_xpm(bytes, &xpm)
            ? SDL_CreateRGBSurfaceWithFormatFrom((char *)xpm.rows, xpm.size.x, xpm.size.y, 8,
                                                 xpm.pitch, SDL_PIXELFORMAT_INDEX8)
            : NULL;
    if (!picture)
        return NULL;
    for (int i = 0; i < CHARACTERS; i++) {
        uint32_t colour = xpm.colours[i];
        SDL_Color entry = {(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour, OPAQUE};
        SDL_SetPaletteColors(picture->format->palette, &entry, i, 1);
    }
    if (xpm.clear != NO_CHARACTER)
        SDL_SetColorKey(picture, SDL_TRUE, (Uint32)xpm.clear);
    return picture;
}

SDL_Surface *xpm_decode(Bytes bytes)
{
    Xpm xpm;
    SDL_Surface *picture = read_xpm(bytes, &xpm) ? picture_new(xpm.size) : NULL;
    for (int y = 0; picture && y < xpm.size.y; y++) {
        const unsigned char *characters = (const unsigned char *)&xpm.rows[y * xpm.pitch];
        uint32_t *pixels = surface_row(picture, y);
        for (int x = 0; x < xpm.size.x; x++)
            pixels[x] = xpm.colours[characters[x]];
    }
    return picture;
}

int xpm_frame_count(const char *path)
{
    const char *dot = strchr(path, '.');
    return dot ? max_int((int)strtol(dot + 1, NULL, 10), 1) : 1;
}
