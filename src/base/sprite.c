#include "base/sprite.h"

#include "base/reader.h"
#include "wuplay/assets.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_PATH = 96, HEXADECIMAL = 16, DARK_BELOW = 0x80, MIDDLE_BELOW = 0xE0 };

/* Each of an XPM's strings is on a line of its own. This stops inside the next one. */
static void next_string(Reader *reader)
{
    while (reader_next_line(reader) && !reader_take(reader, '"')) {}
}

static Shade read_shade(Reader *reader)
{
    if (!reader_take_words(reader, "c #"))
        return SHADE_CLEAR;
    int colour = (int)strtol(reader->at, NULL, HEXADECIMAL);
    int light = max_int(colour >> 16, max_int(colour >> 8 & 0xFF, colour & 0xFF));
    return light < DARK_BELOW ? SHADE_DARK : light < MIDDLE_BELOW ? SHADE_MIDDLE : SHADE_FULL;
}

int sprite_of_art(Sprite *sprite, const char *game, const char *art)
{
    char prefix[LONGEST_PATH];
    int length = snprintf(prefix, sizeof prefix, "%s/art/%s.", game, art);
    const File *file = length < LONGEST_PATH ? built_in_find(prefix) : NULL;
    if (!file)
        return 0;
    int frames = 1;
    Reader name = reader_of_line(file->path + length);
    reader_take_int(&name, &frames);

    Reader reader = reader_of_bytes(file->bytes);
    Point size = {0, 0};
    int colours = 0;
    next_string(&reader);
    reader_take_int(&reader, &size.x);
    reader_take_int(&reader, &size.y);
    reader_take_int(&reader, &colours);
    int width = size.x / frames;
    if (frames > SPRITE_FRAMES || width > SPRITE_SIDE || size.y > SPRITE_SIDE)
        return 0;

    uint8_t shades[UCHAR_MAX + 1] = {0};
    for (int i = 0; i < colours; i++) {
        next_string(&reader);
        unsigned char key = (unsigned char)*reader.at++;
        shades[key] = (uint8_t)read_shade(&reader);
    }
    *sprite = (Sprite){.frame_count = frames};
    snprintf(sprite->name, sizeof sprite->name, "%s", art);
    for (int y = 0; y < size.y; y++) {
        next_string(&reader);
        for (int x = 0; x < size.x; x++)
            sprite->shades[x / width][y][x % width] = shades[(unsigned char)reader.at[x]];
    }
    return width;
}
