#include "snet/dat.h"

#include "base/bits.h"
#include "base/text.h"
#include "snet/palette.h"

enum { DRIFT_BIAS = -MIN_DRIFT / DRIFT_STEP };

/* Reading and writing give a record's values in the order of its fields here. */
static const BitRecord world_record = {1, {{"number of rooms", 8}}};
static const BitRecord place_record = {
    2, {{"x on the map", 6}, {"width", 2}, {"y on the map", 6}, {"height", 2}}};
static const BitRecord tile_record = {1, {{"tile", 8}}};
static const BitRecord mover_record = {1, {{"mover byte", 8}}};
static const BitRecord look_record = {2, {{"colour", 6}, {"music", 5}, {"number of layers", 5}}};
static const BitRecord layer_record = {4,
                                       {{"x drift", 5},
                                        {"x parallax", 3},
                                        {"y drift", 5},
                                        {"y parallax", 3},
                                        {"width", 4},
                                        {"height", 4},
                                        {"number of figures", 8}}};
static const BitRecord figure_record = {6,
                                        {{"type", 3},
                                         {"red", 3},
                                         {"green", 3},
                                         {"blue", 3},
                                         {"x", 10},
                                         {"y", 10},
                                         {"width", 8},
                                         {"height", 8}}};

/* How far reading or writing has come, for messages. Each counts from 1, or is 0 outside one. */
typedef struct Position {
    int room, layer, figure;
    bool in_tiles;
    Point cell;
} Position;

/* "the width of figure 5 of layer 1 of room 2" */
static const char *describe(Arena *arena, Position at, const BitField *field)
{
    Buffer text = {.arena = arena};
    buffer_printf(&text, "the %s", field->name);
    if (at.in_tiles)
        buffer_printf(&text, " at %d,%d", at.cell.x, at.cell.y);
    if (at.figure)
        buffer_printf(&text, " of figure %d", at.figure);
    if (at.layer)
        buffer_printf(&text, " of layer %d", at.layer);
    if (at.room)
        buffer_printf(&text, " of room %d", at.room);
    return text.data;
}

typedef struct Input {
    World *world;
    Diagnostics *diagnostics;
    Bytes rest;
    Position at;
} Input;

static size_t offset_of(const Input *input)
{
    return input->world->source.bytes.size - input->rest.size;
}

static bool report_cut(const Input *input, const BitRecord *record)
{
    const Source *source = &input->world->source;
    const BitField *field = bits_cut_field(record, input->rest.size);
    report_error(input->diagnostics, spot_of_byte(source, source->bytes.size),
                 "the file ends here; expected %s",
                 describe(input->world->arena, input->at, field));
    return false;
}

/* Inlined so that each record unpacks by constant shifts: a world may have two million figures. */
__attribute__((always_inline)) static inline bool take(Input *input, const BitRecord *record,
                                                       int values[MAX_BIT_FIELDS])
{
    if (input->rest.size < (size_t)record->size)
        return report_cut(input, record);
    bits_unpack(record, input->rest.data, values);
    input->rest.data += record->size;
    input->rest.size -= (size_t)record->size;
    return true;
}

static bool read_tile(Input *input, Tile *tile)
{
    int id[MAX_BIT_FIELDS] = {0};
    int param[MAX_BIT_FIELDS] = {0};
    if (!take(input, &tile_record, id) ||
        (snet_is_mover(id[0]) && !take(input, &mover_record, param)))
        return false;
    *tile = (Tile){(uint16_t)id[0], (uint16_t)param[0]};
    return true;
}

static bool read_tiles(Input *input, Room *room)
{
    Tile *tile = room->tiles;
    Point *cell = &input->at.cell;
    input->at.in_tiles = true;
    for (cell->y = 0; cell->y < room->size.y; cell->y++) {
        for (cell->x = 0; cell->x < room->size.x; cell->x++) {
            if (!read_tile(input, tile++))
                return false;
        }
    }
    input->at.in_tiles = false;
    return true;
}

static bool read_figures(Input *input, Layer *layer, int count)
{
    layer->figures = arena_reserve_list(input->world->arena, count, sizeof(Figure));
    while (layer->figure_count < count) {
        int v[MAX_BIT_FIELDS] = {0};
        input->at.figure = layer->figure_count + 1;
        if (!take(input, &figure_record, v))
            return false;
        layer->figures[layer->figure_count++] = (Figure){
            .type = v[0],
            .red = v[1],
            .green = v[2],
            .blue = v[3],
            .x = v[4],
            .y = v[5],
            .w = v[6] + 1,
            .h = v[7] + 1,
        };
    }
    input->at.figure = 0;
    return true;
}

static bool read_layer(Input *input, Room *room)
{
    int v[MAX_BIT_FIELDS] = {0};
    input->at.layer = room->layer_count + 1;
    if (!take(input, &layer_record, v))
        return false;
    Layer *layer = ARENA_PUSH(input->world->arena, room->layers, room->layer_count);
    layer->drift = point_scale((Point){v[0] - DRIFT_BIAS, v[2] - DRIFT_BIAS}, DRIFT_STEP);
    layer->parallax = (Point){v[1], v[3]};
    layer->size = (Point){v[4] + 1, v[5] + 1};
    return read_figures(input, layer, v[6]);
}

static bool read_room(Input *input)
{
    World *world = input->world;
    size_t start = offset_of(input);
    int v[MAX_BIT_FIELDS] = {0};
    input->at = (Position){.room = world->room_count + 1};
    if (!take(input, &place_record, v))
        return false;
    Room *room = world_add_room(world, NULL, point_scale((Point){v[1] + 1, v[3] + 1}, SNET_SCREEN));
    room->place = point_scale((Point){v[0], v[2]}, SNET_SCREEN);
    room->sources[0] = world->source;
    room->written = (Span){start, start};
    if (!read_tiles(input, room) || !take(input, &look_record, v))
        return false;
    room->colour = v[0];
    room->music = v[1];
    while (room->layer_count < v[2]) {
        if (!read_layer(input, room))
            return false;
    }
    room->written.end = offset_of(input);
    return true;
}

bool snet_read_dat(World *world, Diagnostics *diagnostics)
{
    Input input = {.world = world, .diagnostics = diagnostics, .rest = world->source.bytes};
    int count[MAX_BIT_FIELDS] = {0};
    if (!take(&input, &world_record, count))
        return false;
    while (world->room_count < count[0]) {
        if (!read_room(&input))
            return false;
    }
    if (count[0] == 0)
        report_error(diagnostics, spot_of_byte(&world->source, 0),
                     "the number of rooms is 0; expected 1 to %d", SNET_MAX_ROOMS);
    else if (input.rest.size > 0)
        report_error(diagnostics, spot_of_byte(&world->source, offset_of(&input)),
                     "the file goes on for %zu more byte%s; expected it to end after the layers of "
                     "room %d, as the number of rooms says",
                     input.rest.size, plural((int)input.rest.size), count[0]);
    return true;
}

size_t snet_dat_offset(const Room *room, Point cell)
{
    size_t offset = room->written.start + (size_t)place_record.size;
    for (int i = 0; i < room_index(room, cell); i++)
        offset += 1U + snet_is_mover(room->tiles[i].id);
    return offset;
}

typedef struct Output {
    Buffer *bytes;
    const BitField *misfit; /* the first, after which nothing more is written */
    Position at, misfit_at;
} Output;

static void put(Output *output, const BitRecord *record, const int values[MAX_BIT_FIELDS])
{
    if (output->misfit)
        return;
    output->misfit = bits_pack(record, values, output->bytes);
    output->misfit_at = output->at;
}
#define PUT(output, record, ...) put(output, record, (const int[MAX_BIT_FIELDS]){__VA_ARGS__})

/* How many steps make the value; if it falls between two, a number that fits no field. */
static int steps(int value, int step, int bias)
{
    return value % step == 0 ? value / step + bias : -1;
}

static void write_layer(Output *output, const Layer *layer)
{
    PUT(output, &layer_record, steps(layer->drift.x, DRIFT_STEP, DRIFT_BIAS), layer->parallax.x,
        steps(layer->drift.y, DRIFT_STEP, DRIFT_BIAS), layer->parallax.y, layer->size.x - 1,
        layer->size.y - 1, layer->figure_count);
    for (int i = 0; i < layer->figure_count; i++) {
        Figure f = layer->figures[i];
        output->at.figure = i + 1;
        PUT(output, &figure_record, f.type, f.red, f.green, f.blue, f.x, f.y, f.w - 1, f.h - 1);
    }
    output->at.figure = 0;
}

static void write_room(Output *output, const Room *room)
{
    PUT(output, &place_record, steps(room->place.x, SNET_SCREEN, 0),
        steps(room->size.x, SNET_SCREEN, -1), steps(room->place.y, SNET_SCREEN, 0),
        steps(room->size.y, SNET_SCREEN, -1));
    output->at.in_tiles = true;
    for (int i = 0; i < room_area(room); i++) {
        Tile tile = room->tiles[i];
        output->at.cell = room_cell(room, i);
        PUT(output, &tile_record, tile.id);
        if (snet_is_mover(tile.id) || tile.param != 0)
            PUT(output, &mover_record, snet_is_mover(tile.id) ? tile.param : -1);
    }
    output->at.in_tiles = false;
    PUT(output, &look_record, room->colour, room->music, room->layer_count);
    for (int i = 0; i < room->layer_count; i++) {
        output->at.layer = i + 1;
        write_layer(output, &room->layers[i]);
    }
}

bool snet_write_dat(const World *world, const char *name, Buffer *out, Diagnostics *diagnostics)
{
    Output output = {.bytes = out};
    PUT(&output, &world_record, world->room_count > 0 ? world->room_count : -1);
    for (int i = 0; i < world->room_count; i++) {
        output.at = (Position){.room = i + 1};
        write_room(&output, &world->rooms[i]);
    }
    if (output.misfit)
        report_error(diagnostics, spot_of_file(name), "%s has a value that WORLD.DAT cannot hold",
                     describe(out->arena, output.misfit_at, output.misfit));
    return !output.misfit;
}
