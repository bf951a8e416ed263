/* A layer is kept as a sheet: for each of its rows, the stretches of one colour that its figures
 * leave there. A row is worked out when it is first seen, and a frame only fills stretches. */
#include "render/layers.h"

#include "base/hash.h"
#include "render/picture.h"

#include <string.h>

/* A drifting layer with more figures than this in view counts as changed all over. */
enum { MOST_NOTED = 256 };

enum { CHANNEL_MAX = 7, PARALLAX_UNIT = 7, RING_RIM = 5, CLEAR = WHITE + 1 };

/* The pixels of a row from `start` up to `end`. */
typedef struct Stretch {
    int start, end;
} Stretch;

typedef struct Stripe {
    Stretch stretch;
    Rgb colour;
} Stripe;

typedef struct Row {
    Stripe *stripes; /* from left to right; NULL until it is worked out */
    int count;
} Row;

typedef struct Sheet {
    Arena *arena;
    Point size;      /* in pixels */
    Figure *figures; /* a copy of what it shows */
    int figure_count;
    Row *rows;
    /* Where a row is worked out. */
    Rgb *pixels;
    Stripe *stripes;
} Sheet;

struct Layers {
    Arena *arena;
    Sheet *sheets;
    int sheet_count;
};

Layers *layers_new(void)
{
    Arena *arena = arena_new();
    Layers *layers = ARENA_NEW(arena, Layers, 1);
    layers->arena = arena;
    return layers;
}

void layers_free(Layers *layers)
{
    if (!layers)
        return;
    for (int i = 0; i < layers->sheet_count; i++)
        arena_free(layers->sheets[i].arena);
    arena_free(layers->arena);
}

/* A part of the figure's width, in its middle. */
static Stretch centred(int width, double part)
{
    int margin = (int)(width * (1 - part) / 2 + 0.5);
    return (Stretch){margin, width - margin};
}

/* How far the middle of a row is from that of its figure: 0 there, and 1 at the top and bottom. */
static double off_centre(int row, int height)
{
    return SDL_fabs((2.0 * row + 1) / height - 1);
}

static Stretch ellipse_row(int width, int height, int row)
{
    if (width <= 0 || row < 0 || row >= height)
        return (Stretch){0};
    double off = off_centre(row, height);
    return centred(width, SDL_sqrt(1 - off * off));
}

static Stretch outline_row(const Figure *figure, int row)
{
    double down = (row + 0.5) / figure->h;
    double off = off_centre(row, figure->h);
    int cut = (int)(figure->w * off + 0.5);
    switch ((FigureType)figure->type) {
    case FIGURE_ELLIPSE:
    case FIGURE_RING:
        return ellipse_row(figure->w, figure->h, row);
    case FIGURE_TRIANGLE_UP:
        return centred(figure->w, down);
    case FIGURE_TRIANGLE_DOWN:
        return centred(figure->w, 1 - down);
    case FIGURE_TRIANGLE_LEFT:
        return (Stretch){cut, figure->w};
    case FIGURE_TRIANGLE_RIGHT:
        return (Stretch){0, figure->w - cut};
    case FIGURE_DIAMOND:
        return centred(figure->w, 1 - off);
    default:
        return (Stretch){0, figure->w};
    }
}

/* A ring's rim is as thick as a fifth of its shorter radius. */
static Stretch hole_row(const Figure *figure, int row)
{
    int rim = max_int(1, min_int(figure->w, figure->h) / 2 / RING_RIM);
    Stretch hole = ellipse_row(figure->w - 2 * rim, figure->h - 2 * rim, row - rim);
    return (Stretch){hole.start + rim, hole.end + rim};
}

static Rgb colour_of(const Figure *figure)
{
    const unsigned levels[] = {figure->red, figure->green, figure->blue};
    Rgb colour = 0;
    for (int i = 0; i < COUNT(levels); i++)
        colour = colour << 8 | (levels[i] & CHANNEL_MAX) * 0xFF / CHANNEL_MAX;
    return colour;
}

/* The stretch counts from the figure's left. What passes the sheet's edge comes in at the other. */
static void paint_stretch(const Sheet *sheet, const Figure *figure, Stretch stretch)
{
    int length = min_int(stretch.end - stretch.start, sheet->size.x);
    if (length <= 0)
        return;
    int x = (figure->x + stretch.start) % sheet->size.x;
    int before_edge = min_int(length, sheet->size.x - x);
    fill_pixels(sheet->pixels + x, before_edge, colour_of(figure));
    fill_pixels(sheet->pixels, length - before_edge, colour_of(figure));
}

static void paint_figure(const Sheet *sheet, const Figure *figure, int y)
{
    for (int row = wrap(y - figure->y, sheet->size.y); row < figure->h; row += sheet->size.y) {
        Stretch outline = outline_row(figure, row);
        Stretch hole = figure->type == FIGURE_RING ? hole_row(figure, row) : (Stretch){0};
        if (hole.start < hole.end) {
            paint_stretch(sheet, figure, (Stretch){outline.start, hole.start});
            outline.start = hole.end;
        }
        paint_stretch(sheet, figure, outline);
    }
}

static Row work_out_row(const Sheet *sheet, int y)
{
    fill_pixels(sheet->pixels, sheet->size.x, CLEAR);
    for (int i = 0; i < sheet->figure_count; i++)
        paint_figure(sheet, &sheet->figures[i], y);
    int count = 0;
    for (int start = 0, end = 0; start < sheet->size.x; start = end) {
        Rgb colour = sheet->pixels[start];
        while (end < sheet->size.x && sheet->pixels[end] == colour)
            end++;
        if (colour != CLEAR)
            sheet->stripes[count++] = (Stripe){{start, end}, colour};
    }
    return (Row){arena_copy_list(sheet->arena, sheet->stripes, count, sizeof(Stripe)), count};
}

/* It compares contents, because an editor changes a layer in place and a reload moves it. */
static void update_sheet(Sheet *sheet, const Layer *layer, Point size)
{
    int count = layer->figure_count;
    if (point_equal(size, sheet->size) && count == sheet->figure_count &&
        (count == 0 || memcmp(sheet->figures, layer->figures, (size_t)count * sizeof(Figure)) == 0))
        return;

    arena_free(sheet->arena);
    Arena *arena = arena_new();
    *sheet = (Sheet){arena,
                     size,
                     arena_copy_list(arena, layer->figures, count, sizeof(Figure)),
                     count,
                     ARENA_NEW(arena, Row, size.y),
                     ARENA_NEW(arena, Rgb, size.x),
                     ARENA_NEW(arena, Stripe, size.x)};
}

static Point size_of(const View *view, const Layer *layer)
{
    int tile_size = view->world->schema->tile_size;
    return (Point){max_int(1, layer->size.x * tile_size), max_int(1, layer->size.y * tile_size)};
}

static int scrolled(int camera, int parallax, int drift, int tick, int size)
{
    return wrap(floor_div(camera * parallax, PARALLAX_UNIT) - drift * (tick % size), size);
}

/* The pixel of a sheet that lies under the canvas's first. */
static Point scroll_of(const View *view, const Layer *layer)
{
    Point size = size_of(view, layer);
    return (Point){scrolled(view->camera.x, layer->parallax.x, layer->drift.x, view->tick, size.x),
                   scrolled(view->camera.y, layer->parallax.y, layer->drift.y, view->tick, size.y)};
}

static void note_drift(const View *view, const Layer *layer, Damage *damage)
{
    Point size = size_of(view, layer);
    Point scroll = scroll_of(view, layer);
    SDL_Rect all = {0, 0, view->camera.w, view->camera.h};
    uint64_t look = hash_pair(0, scroll.x, scroll.y);
    if ((all.w / size.x + 1) * (all.h / size.y + 1) * layer->figure_count > MOST_NOTED) {
        damage_add(damage, all, look);
        return;
    }
    for (int i = 0; i < layer->figure_count; i++) {
        const Figure *figure = &layer->figures[i];
        Point first = {wrap(figure->x + figure->w - scroll.x, size.x) - figure->w,
                       wrap(figure->y + figure->h - scroll.y, size.y) - figure->h};
        for (int y = first.y; y < all.h; y += size.y) {
            for (int x = first.x; x < all.w; x += size.x)
                damage_add(damage, (SDL_Rect){x, y, figure->w, figure->h}, look);
        }
    }
}

static bool drifts(const Layer *layer)
{
    return layer->drift.x != 0 || layer->drift.y != 0;
}

bool layers_drift(const Room *room)
{
    for (int i = 0; i < room->layer_count; i++) {
        if (drifts(&room->layers[i]))
            return true;
    }
    return false;
}

void layers_note_drift(const View *view, Damage *damage)
{
    for (int i = 0; i < view->room->layer_count; i++) {
        if (drifts(&view->room->layers[i]))
            note_drift(view, &view->room->layers[i], damage);
    }
}

/* The row repeats every `period` pixels. `seen` is the part of that which `pixels` shows. */
static void draw_row(Row row, int period, Stretch seen, Rgb *pixels)
{
    for (int left = seen.start - seen.start % period; left < seen.end; left += period) {
        for (const Stripe *stripe = row.stripes; stripe < row.stripes + row.count; stripe++) {
            int start = max_int(left + stripe->stretch.start, seen.start);
            int end = min_int(left + stripe->stretch.end, seen.end);
            if (start < end)
                fill_pixels(pixels + start - seen.start, end - start, stripe->colour);
        }
    }
}

static void draw_sheet(const Sheet *sheet, Point scroll, SDL_Surface *canvas)
{
    SDL_Rect clip = canvas->clip_rect;
    Stretch seen = {clip.x + scroll.x, clip.x + clip.w + scroll.x};
    for (int y = clip.y; y < clip.y + clip.h; y++) {
        int number = (y + scroll.y) % sheet->size.y;
        if (!sheet->rows[number].stripes)
            sheet->rows[number] = work_out_row(sheet, number);
        draw_row(sheet->rows[number], sheet->size.x, seen, surface_row(canvas, y) + clip.x);
    }
}

void layers_draw(Layers *layers, const View *view, SDL_Surface *canvas)
{
    const Room *room = view->room;
    while (layers->sheet_count < room->layer_count)
        ARENA_PUSH(layers->arena, layers->sheets, layers->sheet_count)->arena = NULL;
    for (int i = 0; i < room->layer_count; i++) {
        const Layer *layer = &room->layers[i];
        update_sheet(&layers->sheets[i], layer, size_of(view, layer));
        draw_sheet(&layers->sheets[i], scroll_of(view, layer), canvas);
    }
}
