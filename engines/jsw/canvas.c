#include "jsw/canvas.h"

#include <string.h>

Stamp stamp_of(const Mask *mask, int shift)
{
    Stamp stamp = {.width = shift > 0 ? STAMP_COLUMNS : MASK_SIDE / CELL};
    for (int y = 0; y < MASK_SIDE; y++) {
        for (int column = 0; column < STAMP_COLUMNS; column++)
            stamp.columns[column][y] = (uint8_t)((uint32_t)mask->rows[y] << shift >> column * CELL);
    }
    return stamp;
}

/* A tile as the canvas takes it. */
typedef struct Pattern {
    uint8_t rows[CELL];
    bool is_white;
} Pattern;

static Pattern pattern_of(const Room *room, const TileKind *kind)
{
    bool is_bare = kind_is_bare(kind);
    int number = is_bare ? AIR_GRAPHIC : kind->graphic;
    Pattern pattern = {0};
    if (number > room->graphic_count)
        return pattern;
    const Graphic *graphic = &room->graphics[number - 1];
    pattern.is_white = colour_is_white(graphic->colours[GRAPHIC_COLOURS - 1]);
    for (int y = 0; y < CELL && !is_bare; y++) {
        for (int x = 0; x < CELL; x++)
            pattern.rows[y] |= (graphic->pixels[y][x] != 0) << x;
    }
    return pattern;
}

void canvas_lay(Canvas *canvas, const World *world, const Room *room)
{
    Pattern patterns[SPECTRUM_TILES];
    for (int id = 0; id < SPECTRUM_TILES; id++)
        patterns[id] = pattern_of(room, &world->palette[id]);
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        const Pattern *pattern = &patterns[room->tiles[i].id];
        int offset = canvas_offset((Point){i % SCREEN_WIDTH, i / SCREEN_WIDTH * CELL});
        memcpy(&canvas->empty.bytes[offset], pattern->rows, CELL);
        canvas->empty.is_white[i] = pattern->is_white;
    }
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        uint8_t *top = &canvas->empty.bytes[canvas_offset((Point){x, 0})];
        memcpy(top + CANVAS_HEIGHT, top, MASK_SIDE);
    }
    canvas->drawn = canvas->empty;
}

void canvas_wipe(Canvas *canvas)
{
    Picture *drawn = &canvas->drawn;
    const Picture *empty = &canvas->empty;
    int count = canvas->smudge_count;
    if (count == MOST_SMUDGES)
        memcpy(drawn->bytes, empty->bytes, sizeof drawn->bytes);
    for (int i = 0; i < count; i++)
        memcpy(&drawn->bytes[canvas->smudges[i]], &empty->bytes[canvas->smudges[i]], MASK_SIDE);
    canvas->smudge_count = 0;
    memcpy(drawn->is_white, empty->is_white, sizeof drawn->is_white);
}

static bool stamp_column(uint8_t *bytes, const uint8_t *column)
{
    uint64_t there[2];
    uint64_t own[2];
    memcpy(there, bytes, sizeof there);
    memcpy(own, column, sizeof own);
    uint64_t both[] = {there[0] | own[0], there[1] | own[1]};
    memcpy(bytes, both, sizeof both);
    return ((there[0] & own[0]) | (there[1] & own[1])) != 0;
}

static bool stamp_round_the_edge(Canvas *canvas, const uint8_t *own, int column, int y)
{
    bool meets = false;
    for (int row = 0; row < MASK_SIDE && y + row < CANVAS_HEIGHT; row++) {
        uint8_t *byte = canvas_smudge(canvas, canvas_fold(column, y + row));
        meets |= (*byte & own[row]) != 0;
        *byte |= own[row];
    }
    return meets;
}

bool canvas_stamp(Canvas *canvas, const Stamp *stamp, int column, int y)
{
    bool meets = false;
    for (int i = 0; i < stamp->width; i++) {
        const uint8_t *own = stamp->columns[i];
        meets |= column + i < SCREEN_WIDTH
                     ? stamp_column(canvas_smudge(canvas, (Point){column + i, y}), own)
                     : stamp_round_the_edge(canvas, own, column + i, y);
    }
    return meets;
}

static void turn_row(Canvas *canvas, Point byte, int pixels)
{
    int offset = canvas_offset(byte);
    unsigned turned = (unsigned)canvas->empty.bytes[offset] << wrap(pixels, CELL);
    canvas->drawn.bytes[offset] = canvas->empty.bytes[offset] = (uint8_t)(turned | turned >> CELL);
}

void canvas_turn_belt(Canvas *canvas, Point cell, int pixels)
{
    turn_row(canvas, (Point){cell.x, cell.y * CELL}, pixels);
    turn_row(canvas, (Point){cell.x, cell.y * CELL + BELT_LOWER_ROW}, -pixels);
}
