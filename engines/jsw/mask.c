#include "jsw/mask.h"

#include "base/reader.h"
#include "wuplay/assets.h"

#include <stdlib.h>

/* Each of an XPM's strings is on a line of its own. This stops inside the next one. */
static void next_string(Reader *reader)
{
    while (reader_next_line(reader) && !reader_take(reader, '"')) {}
}

/* Gives the character of the colour None. */
static char read_palette(Reader *reader, int colours)
{
    char clear = 0;
    for (int i = 0; i < colours; i++) {
        next_string(reader);
        char key = *reader->at++;
        if (reader_take_words(reader, "c None"))
            clear = key;
    }
    return clear;
}

void outline_load(Outline *sprite, const char *game, const char *art, Arena *arena)
{
    const File *file = built_in_find(arena_printf(arena, "%s/art/%s.", game, art));
    Reader reader = reader_of_bytes(file->bytes);
    Point size = {0, 0};
    int colours = 0;
    next_string(&reader);
    reader_take_int(&reader, &size.x);
    reader_take_int(&reader, &size.y);
    reader_take_int(&reader, &colours);
    char clear = read_palette(&reader, colours);

    *sprite = (Outline){art};
    int width = size.x / MASK_FRAMES;
    for (int y = 0; y < size.y; y++) {
        next_string(&reader);
        for (int x = 0; x < size.x; x++) {
            Mask *masks = sprite->masks[x / width];
            unsigned opaque = reader.at[x] != clear;
            masks[0].rows[y] |= opaque << (x % width);
            masks[1].rows[y] |= opaque << (width - 1 - x % width);
        }
    }
}

bool masks_touch(const Mask *a, Point a_corner, const Mask *b, Point b_corner)
{
    Point apart = point_sub(b_corner, a_corner);
    if (abs(apart.x) >= MASK_SIDE)
        return false;
    for (int y = max_int(apart.y, 0); y < MASK_SIDE + min_int(apart.y, 0); y++) {
        uint64_t a_row = (uint64_t)a->rows[y] << MASK_SIDE;
        if (a_row & (uint64_t)b->rows[y - apart.y] << (MASK_SIDE + apart.x))
            return true;
    }
    return false;
}

bool mask_covers(const Mask *mask, Point corner, Point pixel)
{
    Point at = point_sub(pixel, corner);
    return box_contains((Box){0, 0, MASK_SIDE, MASK_SIDE}, at) && (mask->rows[at.y] >> at.x & 1);
}
