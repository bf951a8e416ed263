#include "render/mosaic.h"

#include "base/hash.h"
#include "render/render.h"

enum { BUCKETS = 1 << 18 };

/* The pixels of one look at one size, by rows. */
typedef struct Piece {
    struct Piece *next;
    uint64_t key;
    Rgb pixels[];
} Piece;

typedef struct LaidRoom {
    Point size; /* in cells */
    /* On the picture, where each column and each row of cells begins, and where the last ends. */
    int *lefts, *tops;
    Piece **pieces; /* by rows */
} LaidRoom;

struct Mosaic {
    Arena *arena;
    Renderer *renderer;
    LaidRoom *rooms;
    int room_count;
    Piece *buckets[BUCKETS];
};

Mosaic *mosaic_new(Arena *arena)
{
    Mosaic *mosaic = ARENA_NEW(arena, Mosaic, 1);
    mosaic->arena = arena;
    mosaic->renderer = renderer_new();
    return mosaic;
}

void mosaic_end(Mosaic *mosaic)
{
    renderer_free(mosaic->renderer);
}

static int *divide(Arena *arena, int start, int length, int parts)
{
    int *edges = ARENA_NEW(arena, int, parts + 1);
    for (int i = 0; i <= parts; i++)
        edges[i] = start + (int)((int64_t)length * i / max_int(parts, 1));
    return edges;
}

static Point piece_size(const LaidRoom *room, Point cell)
{
    return (Point){room->lefts[cell.x + 1] - room->lefts[cell.x],
                   room->tops[cell.y + 1] - room->tops[cell.y]};
}

/* Gives a cell its piece. True if that is a new one, which has yet to be cut. */
static bool choose_piece(Mosaic *mosaic, const LaidRoom *room, Point cell, const uint64_t *looks)
{
    int index = cell.y * room->size.x + cell.x;
    Point size = piece_size(room, cell);
    uint64_t key = hash_pair(looks[index], size.x, size.y);
    Piece **bucket = &mosaic->buckets[key % BUCKETS];
    Piece *piece = *bucket;
    while (piece && piece->key != key)
        piece = piece->next;
    bool is_new = !piece;
    if (is_new) {
        size_t area = (size_t)size.x * (size_t)size.y;
        piece = arena_alloc(mosaic->arena, 1, sizeof *piece + area * sizeof(Rgb));
        *piece = (Piece){*bucket, key};
        *bucket = piece;
    }
    room->pieces[index] = piece;
    return is_new && size.x > 0 && size.y > 0;
}

static void cut_piece(const LaidRoom *room, Point cell, SDL_Surface *canvas, int tile_size)
{
    SDL_Rect whole = rect_of(box_of_cell(cell, tile_size));
    Point size = piece_size(room, cell);
    SDL_Surface *piece = surface_over(room->pieces[cell.y * room->size.x + cell.x]->pixels, size);
    if (size.x == tile_size && size.y == tile_size)
        SDL_BlitSurface(canvas, &whole, piece, NULL);
    else
        SDL_SoftStretchLinear(canvas, &whole, piece, NULL);
    SDL_FreeSurface(piece);
}

/* New cells that lie side by side are painted together. */
static void lay_row(Mosaic *mosaic, const View *view, const LaidRoom *room, int y,
                    const uint64_t *looks)
{
    int tile_size = view->world->schema->tile_size;
    for (Point cell = {0, y}; cell.x < room->size.x; cell.x++) {
        int first = cell.x;
        while (cell.x < room->size.x && choose_piece(mosaic, room, cell, looks))
            cell.x++;
        if (cell.x == first)
            continue;
        SDL_Rect area = {first * tile_size, y * tile_size, (cell.x - first) * tile_size, tile_size};
        SDL_Surface *canvas = renderer_draw_part(mosaic->renderer, view, area);
        for (int x = first; x < cell.x; x++)
            cut_piece(room, (Point){x, y}, canvas, tile_size);
    }
}

void mosaic_add_room(Mosaic *mosaic, const View *view, Box place)
{
    Arena *arena = mosaic->arena;
    Point size = view->room->size;
    LaidRoom *room = ARENA_PUSH(arena, mosaic->rooms, mosaic->room_count);
    *room = (LaidRoom){size, divide(arena, place.x, place.w, size.x),
                       divide(arena, place.y, place.h, size.y),
                       ARENA_NEW(arena, Piece *, size.x * size.y)};
    const uint64_t *looks = renderer_cell_looks(mosaic->renderer, view);
    for (int y = 0; y < size.y; y++)
        lay_row(mosaic, view, room, y, looks);
}

/* Of a piece that the band's edge cuts, only the rows within it. */
static void draw_row_of_cells(const LaidRoom *room, int row, SDL_Surface *band, int top)
{
    int first = max_int(room->tops[row], top);
    int end = min_int(room->tops[row + 1], top + band->h);
    for (int y = first; y < end; y++) {
        Rgb *pixels = surface_row(band, y - top);
        Piece *const *pieces = &room->pieces[row * room->size.x];
        for (int x = 0; x < room->size.x; x++) {
            int width = room->lefts[x + 1] - room->lefts[x];
            memcpy(&pixels[room->lefts[x]], &pieces[x]->pixels[(y - room->tops[row]) * width],
                   (size_t)width * sizeof(Rgb));
        }
    }
}

void mosaic_draw(const Mosaic *mosaic, SDL_Surface *band, int top)
{
    for (int i = 0; i < mosaic->room_count; i++) {
        const LaidRoom *room = &mosaic->rooms[i];
        if (room->tops[room->size.y] <= top)
            continue;
        for (int row = 0; row < room->size.y && room->tops[row] < top + band->h; row++)
            draw_row_of_cells(room, row, band, top);
    }
}
