/* Each layer is painted once into a sheet of 16-bit inks. A frame then lays the sheets together a
 * row at a time, from the front, and stops as soon as the row has no gap left. */
#include "render/layers.h"

#include "base/hash.h"

#include <string.h>

/* A drifting layer with more figures than this in view counts as changed all over. */
enum { MOST_NOTED = 256 };

enum { CHANNEL_BITS = 3, CHANNEL_MAX = 7, PARALLAX_UNIT = 7, CHUNK = 1024, RING_RIM = 5 };

/* 0 is clear, and the others are 1 more than a colour of 9 bits. */
typedef uint16_t Ink;
enum { CLEAR = 0, INK_COUNT = 1 + (1 << 3 * CHANNEL_BITS) };

typedef struct Sheet {
    Arena *arena;
    Point size;      /* in pixels */
    Figure *figures; /* a copy of what it shows */
    int figure_count;
    Ink *inks;
    bool *row_has_ink;
    Point scroll; /* in this frame */
} Sheet;

struct Layers {
    Arena *arena;
    Sheet *sheets;
    int sheet_count;
    Rgb colours[INK_COUNT];
};

Layers *layers_new(void)
{
    Arena *arena = arena_new();
    Layers *layers = ARENA_NEW(arena, Layers, 1);
    layers->arena = arena;
    for (unsigned colour = 0; colour + 1 < INK_COUNT; colour++) {
        for (int channel = 0; channel < 3; channel++) {
            unsigned level = colour >> channel * CHANNEL_BITS & CHANNEL_MAX;
            layers->colours[colour + 1] |= level * 0xFF / CHANNEL_MAX << channel * 8;
        }
    }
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

/* The pixels of a row from `start` up to `end`, counted from a figure's left edge. */
typedef struct Stretch {
    int start, end;
} Stretch;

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

static void fill(Ink *inks, int count, Ink ink)
{
    for (int i = 0; i < count; i++)
        inks[i] = ink;
}

/* What passes an edge of the sheet comes in at the other. */
static void paint_stretch(Sheet *sheet, const Figure *figure, int row, Stretch stretch)
{
    int length = min_int(stretch.end - stretch.start, sheet->size.x);
    if (length <= 0)
        return;
    int colour = (figure->red << CHANNEL_BITS | figure->green) << CHANNEL_BITS | figure->blue;
    Ink ink = (Ink)(1 + colour % (INK_COUNT - 1));
    Point at = {(figure->x + stretch.start) % sheet->size.x, (figure->y + row) % sheet->size.y};
    Ink *inks = &sheet->inks[at.y * sheet->size.x];
    int before_edge = min_int(length, sheet->size.x - at.x);
    fill(inks + at.x, before_edge, ink);
    fill(inks, length - before_edge, ink);
    sheet->row_has_ink[at.y] = true;
}

static void paint_figure(Sheet *sheet, const Figure *figure)
{
    for (int row = 0; row < figure->h; row++) {
        Stretch outline = outline_row(figure, row);
        Stretch hole = figure->type == FIGURE_RING ? hole_row(figure, row) : (Stretch){0};
        if (hole.start < hole.end) {
            paint_stretch(sheet, figure, row, (Stretch){outline.start, hole.start});
            outline.start = hole.end;
        }
        paint_stretch(sheet, figure, row, outline);
    }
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
                     ARENA_NEW(arena, Ink, size.x * size.y),
                     ARENA_NEW(arena, bool, size.y)};
    for (int i = 0; i < count; i++)
        paint_figure(sheet, &layer->figures[i]);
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
    for (const Figure *figure = layer->figures; figure < layer->figures + layer->figure_count;
         figure++) {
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

/* Fills the row's gaps, and tells whether any are left. It has no branches, so it vectorises. */
static bool lay_under(Ink *restrict row, const Ink *restrict inks, int count)
{
    Ink gaps = 0;
    for (int i = 0; i < count; i++) {
        row[i] |= inks[i] & (Ink) - (row[i] == CLEAR);
        gaps |= (Ink) - (row[i] == CLEAR);
    }
    return gaps != 0;
}

static bool lay_sheet_under(Ink *row, int count, const Sheet *sheet, Point from)
{
    int y = from.y % sheet->size.y;
    if (!sheet->row_has_ink[y])
        return true;
    bool has_gaps = false;
    for (int done = 0, x = from.x % sheet->size.x; done < count; x = 0) {
        int length = min_int(count - done, sheet->size.x - x);
        has_gaps |= lay_under(row + done, &sheet->inks[y * sheet->size.x + x], length);
        done += length;
    }
    return has_gaps;
}

static void draw_row(const Layers *layers, int layer_count, Point at, int count, Rgb *pixels)
{
    Ink row[CHUNK] = {CLEAR};
    for (int i = layer_count - 1; i >= 0; i--) {
        const Sheet *sheet = &layers->sheets[i];
        if (!lay_sheet_under(row, count, sheet, point_add(at, sheet->scroll)))
            break;
    }
    for (int x = 0; x < count; x++)
        pixels[x] = row[x] == CLEAR ? pixels[x] : layers->colours[row[x]];
}

void layers_draw(Layers *layers, const View *view, SDL_Surface *canvas)
{
    const Room *room = view->room;
    while (layers->sheet_count < room->layer_count)
        ARENA_PUSH(layers->arena, layers->sheets, layers->sheet_count)->arena = NULL;
    for (int i = 0; i < room->layer_count; i++) {
        const Layer *layer = &room->layers[i];
        Sheet *sheet = &layers->sheets[i];
        update_sheet(sheet, layer, size_of(view, layer));
        sheet->scroll = scroll_of(view, layer);
    }
    SDL_Rect clip = canvas->clip_rect;
    for (int y = clip.y; y < clip.y + clip.h; y++) {
        Rgb *pixels = (Rgb *)((char *)canvas->pixels + y * canvas->pitch);
        for (int x = clip.x; x < clip.x + clip.w; x += CHUNK)
            draw_row(layers, room->layer_count, (Point){x, y}, min_int(CHUNK, clip.x + clip.w - x),
                     pixels + x);
    }
}
