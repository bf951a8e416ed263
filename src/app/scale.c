#include "app/scale.h"

enum { CLOSE_FIT_PERCENT = 90, BYTES = sizeof(Rgb) };

/* What one column or row of the target is made of: `count` of the picture's from `first` on. */
typedef struct Tap {
    int first, count;
    unsigned share; /* of MIX_WHOLE, that lies beyond the first */
} Tap;

static int rounded_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

Box scale_fit(Point size, Box area)
{
    Point fitted = {area.w, max_int(1, area.w * size.y / size.x)};
    if (fitted.y > area.h)
        fitted = (Point){max_int(1, area.h * size.x / size.y), area.h};
    Point whole = point_scale(size, min_int(area.w / size.x, area.h / size.y));
    return box_around(box_centre(area),
                      whole.x * 100 >= fitted.x * CLOSE_FIT_PERCENT ? whole : fitted);
}

Box scale_part(Point size, Box place, Box part)
{
    Point from = {part.x * place.w / size.x, part.y * place.h / size.y};
    Point to = {rounded_up((part.x + part.w) * place.w, size.x),
                rounded_up((part.y + part.h) * place.h, size.y)};
    return box_moved(box_at(from, point_sub(to, from)), box_corner(place));
}

static Tap tap_at(int at, int picture_length, int place_length)
{
    int first = at * picture_length / place_length;
    int end = (at + 1) * picture_length;
    int beyond = max_int(0, end - (first + 1) * place_length);
    return (Tap){first, rounded_up(end, place_length) - first,
                 (unsigned)(beyond * MIX_WHOLE / picture_length)};
}

/* What rgb_mix gives for one channel. Rows are mixed a byte at a time, which vectorises best. */
static uint8_t mix_bytes(uint8_t a, uint8_t b, uint16_t share)
{
    return (uint16_t)(a * MIX_WHOLE + (b - a) * share) / MIX_WHOLE;
}

static void mix_rows(const Rgb *upper, const Rgb *lower, unsigned share, int width, Rgb *to)
{
    const uint8_t *restrict first = (const uint8_t *)upper;
    const uint8_t *restrict second = (const uint8_t *)lower;
    uint8_t *restrict mixed = (uint8_t *)to;
    for (int i = 0; i < width * BYTES; i++)
        mixed[i] = mix_bytes(first[i], second[i], (uint16_t)share);
}

/* It keeps the last two rows that were stretched, so that none is stretched twice. */
typedef struct Stretcher {
    const SDL_Surface *picture;
    Tap *columns;
    int width;
    bool keeps_width;
    /* For each column, the picture's two that it is made of; for each of its bytes, their mix. */
    int *lefts, *rights;
    uint16_t *shares; /* NULL if none is a blend */
    Rgb *right_pixels;
    Rgb *rows[2];
    int holds[2];
} Stretcher;

static Stretcher stretcher_new(Arena *arena, const SDL_Surface *picture, Box place, Box box)
{
    Stretcher stretcher = {picture,
                           ARENA_NEW(arena, Tap, box.w),
                           box.w,
                           picture->w == place.w,
                           ARENA_NEW(arena, int, box.w),
                           ARENA_NEW(arena, int, box.w),
                           place.w % picture->w ? ARENA_NEW(arena, uint16_t, box.w * BYTES) : NULL,
                           ARENA_NEW(arena, Rgb, box.w),
                           {ARENA_NEW(arena, Rgb, box.w), ARENA_NEW(arena, Rgb, box.w)},
                           {-1, -1}};
    for (int x = 0; x < box.w; x++) {
        Tap column = stretcher.columns[x] = tap_at(box.x + x - place.x, picture->w, place.w);
        stretcher.lefts[x] = column.first;
        stretcher.rights[x] = column.first + (column.share > 0);
        for (int i = 0; stretcher.shares && i < BYTES; i++)
            stretcher.shares[x * BYTES + i] = (uint16_t)column.share;
    }
    return stretcher;
}

static void pick(const Rgb *restrict from, const int *columns, int width, Rgb *restrict to)
{
    for (int x = 0; x < width; x++)
        to[x] = from[columns[x]];
}

static void stretch_row(Stretcher stretcher, const Rgb *from, Rgb *to)
{
    pick(from, stretcher.lefts, stretcher.width, to);
    if (!stretcher.shares)
        return;
    pick(from, stretcher.rights, stretcher.width, stretcher.right_pixels);
    uint8_t *restrict left = (uint8_t *)to;
    const uint8_t *restrict right = (const uint8_t *)stretcher.right_pixels;
    for (int i = 0; i < stretcher.width * BYTES; i++)
        left[i] = mix_bytes(left[i], right[i], stretcher.shares[i]);
}

static const Rgb *stretched(Stretcher *stretcher, int y)
{
    const Rgb *from = surface_row(stretcher->picture, y);
    if (stretcher->keeps_width)
        return from + stretcher->columns[0].first;
    if (stretcher->holds[y % 2] != y)
        stretch_row(*stretcher, from, stretcher->rows[y % 2]);
    stretcher->holds[y % 2] = y;
    return stretcher->rows[y % 2];
}

static void draw_crisp_row(Stretcher *stretcher, Tap row, Rgb *to)
{
    const Rgb *upper = stretched(stretcher, row.first);
    if (row.share)
        mix_rows(upper, stretched(stretcher, row.first + 1), row.share, stretcher->width, to);
    else
        memcpy(to, upper, (size_t)stretcher->width * sizeof *to);
}

static Rgb average(const SDL_Surface *picture, Tap column, Tap row)
{
    Rgb mean = 0;
    unsigned count = 0;
    for (int y = row.first; y < row.first + row.count; y++) {
        Rgb line = 0;
        for (int x = 0; x < column.count; x++)
            line = rgb_mix(line, surface_row(picture, y)[column.first + x], MIX_WHOLE / (x + 1));
        mean = rgb_mix(mean, line, MIX_WHOLE / ++count);
    }
    return mean;
}

static void draw_shrunk_row(const Stretcher *stretcher, Tap row, Rgb *to)
{
    for (int x = 0; x < stretcher->width; x++)
        to[x] = average(stretcher->picture, stretcher->columns[x], row);
}

void scale_draw(const SDL_Surface *picture, SDL_Surface *target, Box place, Box clip)
{
    Box box = box_shared(box_shared(place, clip), surface_box(target));
    if (box.w == 0)
        return;
    Arena *arena = arena_new();
    Stretcher stretcher = stretcher_new(arena, picture, place, box);

    /* Below half size, a blend of two pixels would leave others out. */
    bool is_shrunk = place.w * 2 < picture->w;
    for (int y = box.y; y < box.y + box.h; y++) {
        Tap row = tap_at(y - place.y, picture->h, place.h);
        if (is_shrunk)
            draw_shrunk_row(&stretcher, row, surface_row(target, y) + box.x);
        else
            draw_crisp_row(&stretcher, row, surface_row(target, y) + box.x);
    }
    arena_free(arena);
}
