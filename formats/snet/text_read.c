#include "snet/text_form.h"

#include "base/text.h"
#include "snet/palette.h"

#include <string.h>

enum { LARGEST = SNET_ROOM_SCREENS * SNET_SCREEN, CHANNELS = 3 };

const char *const snet_figure_names[] = {
    "rectangle", "ellipse", "triangle up", "triangle down", "triangle left", "triangle right",
    "diamond",   "ring",    NULL,
};

/* A room while it is read. Its rows wait for the end, as a legend line may follow them. */
typedef struct Draft {
    Arena *arena;
    Legend *legend;
    Room room;
    Reader rows[LARGEST];
    int row_count;
    bool seen[SECTION_COUNT];
} Draft;

static bool next_statement(Reader *reader)
{
    while (reader_next_line(reader)) {
        if (!snet_statement_ends(reader))
            return true;
    }
    return false;
}

bool snet_is_text(Bytes head)
{
    Reader reader = reader_of_bytes(head);
    return next_statement(&reader) && reader_take_whole_words(&reader, SNET_SIGNATURE);
}

/* Up to the next space or comment. */
static Bytes take_row(Reader *reader)
{
    Bytes row = reader_take_token(reader);
    const char *comment = memchr(row.data, SNET_COMMENT, row.size);
    reader->at = comment ? comment : reader->at;
    return (Bytes){row.data, (size_t)(reader->at - row.data)};
}

/* No other statement begins with so long a word. */
bool snet_is_row(Reader reader)
{
    enum { LONGEST_KEYWORD = 9 };
    Reader ahead = reader;
    return text_length(take_row(&ahead)) > LONGEST_KEYWORD && !legend_is_line(reader);
}

static bool starts_room(Reader reader)
{
    return !snet_is_row(reader) && reader_take_whole_words(&reader, "room");
}

/* Goes to the next statement. Before a new room it stops, above the comments that lead into it. */
static bool next_in_part(Reader *reader)
{
    Reader before_comments = *reader;
    while (reader_next_line(reader)) {
        if (reader_at_end(reader)) {
            before_comments = *reader;
        } else if (starts_room(*reader)) {
            *reader = before_comments;
            return false;
        } else if (!snet_statement_ends(reader)) {
            return true;
        }
    }
    return false;
}

static bool expect_end(Reader *reader)
{
    return snet_statement_ends(reader) ||
           reader_expected(reader, "the end of the line, or ';' before a comment");
}

/* "3,4" or "3x4". */
static bool read_pair(Reader *reader, const char *what, const char *between, int min, int max,
                      Point *pair)
{
    return reader_expect_int(reader, what, min, max, &pair->x) &&
           (reader_take_words(reader, between) ||
            reader_expected(reader,
                            *between == ',' ? "',' and a second number" : "'x' and a height")) &&
           reader_expect_int(reader, what, min, max, &pair->y);
}

/* A digit each for red, green and blue. */
static bool read_colour(Reader *reader, int most, const char *what, uint8_t channels[CHANNELS])
{
    Reader ahead = *reader;
    Bytes digits = take_row(&ahead);
    for (size_t i = 0; i < CHANNELS; i++) {
        if (digits.size != CHANNELS || digits.data[i] < '0' || digits.data[i] > '0' + most)
            return reader_expected(reader, what);
        channels[i] = (uint8_t)(digits.data[i] - '0');
    }
    *reader = ahead;
    return true;
}

static bool read_place(Reader *reader, Draft *draft)
{
    Point screens = {0};
    reader_take_whole_words(reader, "at");
    if (!read_pair(reader, "the room's place", ",", 0, SNET_MAP_SCREENS - 1, &screens) ||
        !expect_end(reader))
        return false;
    draft->room.place = point_scale(screens, SNET_SCREEN);
    return true;
}

static bool read_room_colour(Reader *reader, Draft *draft)
{
    uint8_t rgb[CHANNELS] = {0};
    if (!read_colour(reader, 3, "three digits from 0 to 3 for red, green and blue", rgb) ||
        !expect_end(reader))
        return false;
    draft->room.colour = rgb[0] << 4 | rgb[1] << 2 | rgb[2];
    return true;
}

static bool read_music(Reader *reader, Draft *draft)
{
    int music = 0;
    if (!reader_expect_int(reader, "the music", 0, SNET_MAX_MUSIC, &music) || !expect_end(reader))
        return false;
    draft->room.music = music;
    return true;
}

static bool read_drift(Reader *reader, Point *drift)
{
    Reader start = *reader;
    return read_pair(reader, "the drift", ",", MIN_DRIFT, MAX_DRIFT, drift) &&
           ((drift->x % DRIFT_STEP == 0 && drift->y % DRIFT_STEP == 0) ||
            reader_expected(&start, "a drift of even numbers"));
}

static bool has_space(const Reader *reader, int count, int most, const char *what)
{
    if (count == most)
        report_error(reader->diagnostics, reader_spot(reader),
                     "this is one too many; the limit is %d %s", most, what);
    return count < most;
}

static bool read_layer(Reader *reader, Draft *draft)
{
    Layer layer = {0};
    bool is_sound = has_space(reader, draft->room.layer_count, MAX_LAYERS, "layers a room") &&
                    read_pair(reader, "the layer's size", "x", 1, MAX_LAYER_SIDE, &layer.size);
    while (is_sound && !snet_statement_ends(reader)) {
        if (reader_take_whole_words(reader, "drift"))
            is_sound = read_drift(reader, &layer.drift);
        else if (reader_take_whole_words(reader, "parallax"))
            is_sound = read_pair(reader, "the parallax", ",", 0, MAX_PARALLAX, &layer.parallax);
        else
            is_sound = reader_expected(reader, "'drift' or 'parallax'");
    }
    if (is_sound)
        *ARENA_PUSH(draft->arena, draft->room.layers, draft->room.layer_count) = layer;
    return is_sound;
}

static bool read_figure(Reader *reader, Draft *draft, int type)
{
    if (draft->room.layer_count == 0) {
        report_error(reader->diagnostics, reader_spot(reader),
                     "this figure is in no layer; expected a 'layer' line above it");
        return false;
    }
    Layer *layer = &draft->room.layers[draft->room.layer_count - 1];
    Point at = {0};
    Point size = {0};
    uint8_t rgb[CHANNELS] = {0};
    if (!has_space(reader, layer->figure_count, MAX_FIGURES, "figures a layer") ||
        !read_pair(reader, "the figure's place", ",", 0, MAX_FIGURE_PLACE, &at) ||
        !read_pair(reader, "the figure's size", "x", 1, MAX_FIGURE_SIDE, &size) ||
        !read_colour(reader, MAX_FIGURE_INK, "three digits from 0 to 7 for red, green and blue",
                     rgb) ||
        !expect_end(reader))
        return false;
    *ARENA_PUSH(draft->arena, layer->figures, layer->figure_count) = (Figure){
        .type = type,
        .red = rgb[0],
        .green = rgb[1],
        .blue = rgb[2],
        .x = at.x,
        .y = at.y,
        .w = size.x,
        .h = size.y,
    };
    return true;
}

static bool read_row(Reader *reader, Draft *draft)
{
    if (!has_space(reader, draft->row_count, LARGEST, "rows a room"))
        return false;
    draft->rows[draft->row_count++] = *reader;
    take_row(reader);
    if (!snet_statement_ends(reader))
        reader_expected(reader, "a row without spaces, with '.' for an empty cell");
    return true;
}

static Section if_sound(bool is_sound, Section section)
{
    return is_sound ? section : SECTION_FAULTY;
}

static Section read_statement(Reader *reader, Draft *draft)
{
    static const struct {
        const char *word;
        Section section;
        bool (*read)(Reader *reader, Draft *draft);
    } statements[] = {
        {"room", SECTION_PLACE, read_place},         {"colour", SECTION_COLOUR, read_room_colour},
        {"color", SECTION_COLOUR, read_room_colour}, {"music", SECTION_MUSIC, read_music},
        {"layer", SECTION_LAYERS, read_layer},
    };
    if (snet_is_row(*reader))
        return if_sound(read_row(reader, draft), SECTION_GRID);
    if (legend_is_line(*reader))
        return if_sound(legend_read_line(draft->legend, reader), SECTION_LEGEND);
    for (int type = 0; snet_figure_names[type]; type++) {
        if (reader_take_whole_words(reader, snet_figure_names[type]))
            return if_sound(read_figure(reader, draft, type), SECTION_LAYERS);
    }
    for (int i = 0; i < COUNT(statements); i++) {
        Reader start = *reader;
        Section section = statements[i].section;
        if (!reader_take_whole_words(reader, statements[i].word))
            continue;
        if (section != SECTION_LAYERS && draft->seen[section])
            return if_sound(reader_expected(&start, "only one such line in a room"), section);
        return if_sound(draft->seen[section] = statements[i].read(reader, draft), section);
    }
    reader_expected(reader, "a row without spaces, 'k = TILE', 'colour', 'music', "
                            "'layer', a figure or 'room'");
    return SECTION_FAULTY;
}

/* `start` is a reader at the statement's first character. */
static void note(Outline *outline, Section section, Reader start)
{
    if (!outline)
        return;
    const char *end = memchr(start.at, SNET_COMMENT, (size_t)(start.end - start.at));
    for (end = end ? end : start.end; end[-1] == ' ' || end[-1] == '\t';)
        end--;
    size_t offset = reader_offset(&start);
    *ARENA_PUSH(outline->arena, outline->spans[section], outline->counts[section]) =
        (Span){offset, offset + (size_t)(end - start.at)};
}

void snet_read_head(Reader *reader, Legend *legend, Outline *outline)
{
    bool is_signed = false;
    while (next_in_part(reader)) {
        Reader start = *reader;
        bool is_sound = false;
        if (!is_signed && reader_take_whole_words(reader, SNET_SIGNATURE))
            is_sound = is_signed = true;
        else if (is_signed && legend_is_line(*reader))
            is_sound = legend_read_line(legend, reader);
        else
            reader_expected(reader,
                            is_signed ? "'room at X,Y' or 'k = TILE'" : "'" SNET_SIGNATURE "'");
        if (!is_sound)
            note(outline, SECTION_FAULTY, start);
        else if (!expect_end(reader))
            note(outline, SECTION_FAULTY, *reader);
    }
}

/* The nearest length that a room's side may have. */
static int nearest_side(int cells)
{
    return clamp((cells + SNET_SCREEN / 2) / SNET_SCREEN, 1, SNET_ROOM_SCREENS) * SNET_SCREEN;
}

static void fill_row(Reader reader, const Legend *legend, Tile *tiles, int width)
{
    Reader after = reader;
    int length = text_length(take_row(&after));
    if (length != width)
        report_error(reader.diagnostics, reader_spot(&after), "this row has %d cells; expected %d",
                     length, width);
    for (int x = 0; x < min_int(length, width); x++) {
        const char *next = reader.at;
        const Tile *tile = legend_tile(legend, text_decode(&next, after.at));
        if (tile)
            tiles[x] = *tile;
        else
            report_error(reader.diagnostics, reader_spot(&reader),
                         "'%.*s' stands for no tile; expected a line such as '%.*s = bull'",
                         (int)(next - reader.at), reader.at, (int)(next - reader.at), reader.at);
        reader.at = next;
    }
}

static void finish_room(const Draft *draft, World *world, Spot spot, Diagnostics *diagnostics)
{
    Reader first = draft->rows[0];
    int width = draft->row_count > 0 ? text_length(take_row(&first)) : 0;
    Room *room =
        world_add_room(world, NULL, (Point){nearest_side(width), nearest_side(draft->row_count)});
    room->place = draft->room.place;
    room->colour = draft->room.colour;
    room->music = draft->room.music;
    room->layers = draft->room.layers;
    room->layer_count = draft->room.layer_count;
    if (draft->row_count != room->size.y)
        report_error(diagnostics, spot, "room %s has %d rows; expected 16, 32, 48 or 64",
                     room->name, draft->row_count);
    for (int y = 0; y < min_int(draft->row_count, room->size.y); y++)
        fill_row(draft->rows[y], draft->legend, &room->tiles[y * room->size.x], room->size.x);
}

Spot snet_read_room(Reader *reader, Legend *legend, World *world, Outline *outline)
{
    Draft draft = {.arena = world->arena, .legend = legend};
    legend_begin_room(legend);
    bool goes_on = next_statement(reader);
    Spot spot = reader_spot(reader);
    for (; goes_on; goes_on = next_in_part(reader)) {
        Reader start = *reader;
        note(outline, read_statement(reader, &draft), start);
    }
    finish_room(&draft, world, spot, reader->diagnostics);
    return spot;
}

void snet_read_text(World *world, Spot *spots, Diagnostics *diagnostics)
{
    Arena *scratch = arena_new();
    Legend *legend = legend_new(scratch, world->palette);
    Reader reader = reader_open(&world->source, diagnostics);
    const char *text = world->source.bytes.data;
    snet_read_head(&reader, legend, NULL);
    for (Reader ahead = reader; next_statement(&ahead); ahead = reader) {
        int index = world->room_count;
        if (!has_space(&ahead, index, SNET_MAX_ROOMS, "rooms"))
            break;
        size_t start = (size_t)(reader.next - text);
        spots[index] = snet_read_room(&reader, legend, world, NULL);
        world->rooms[index].sources[0] = world->source;
        world->rooms[index].written = (Span){start, (size_t)(reader.next - text)};
    }
    if (world->room_count == 0)
        reader_expected(&reader, "'room at X,Y'");
    arena_free(scratch);
}
