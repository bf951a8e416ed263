#include "base/text.h"
#include "shared/outline.h"

#include <stdio.h>
#include <string.h>

const char *const room_words[] = {"room", NULL};
const char *const colour_words[] = {"colour", "color", NULL};
const char *const music_words[] = {"music", NULL};

/* A room while it is read. Its rows wait for the end, as a legend line may follow them. */
typedef struct Draft {
    Room room;
    Reader rows[MAX_ROWS];
    int row_count;
    bool seen[MAX_STATEMENTS];
} Draft;

bool statement_ends(Reader *reader)
{
    return reader_at_end(reader) || *reader->at == COMMENT_MARK;
}

bool text_form_matches(const TextForm *form, Bytes head)
{
    Reader reader = reader_of_bytes(head);
    return reader_next_statement(&reader, COMMENT_MARK) &&
           reader_take_whole_words(&reader, form->signature);
}

Bytes take_word(Reader *reader)
{
    Bytes word = reader_take_token(reader);
    const char *comment = memchr(word.data, COMMENT_MARK, word.size);
    reader->at = comment ? comment : reader->at;
    return (Bytes){word.data, (size_t)(reader->at - word.data)};
}

bool line_is_row(const TextForm *form, Reader reader)
{
    return !form->is_legend_line(reader) && form->is_row(reader);
}

/* Which of its words the line starts with, or -1. */
static int take_keyword(Reader *reader, const Statement *statement)
{
    for (int word = 0; statement->words[word]; word++) {
        if (reader_take_whole_words(reader, statement->words[word]))
            return word;
    }
    return -1;
}

static bool starts_room(const TextForm *form, Reader reader)
{
    Reader ahead = reader;
    return take_keyword(&ahead, &form->statements[SECTION_ROOM]) >= 0 && !line_is_row(form, reader);
}

/* Goes to the next statement. Before a new room it stops, above the comments that lead into it. */
static bool next_in_part(const TextForm *form, Reader *reader)
{
    Reader before_comments = *reader;
    while (reader_next_line(reader)) {
        if (reader_at_end(reader)) {
            before_comments = *reader;
        } else if (starts_room(form, *reader)) {
            *reader = before_comments;
            return false;
        } else if (!statement_ends(reader)) {
            return true;
        }
    }
    return false;
}

bool expect_statement_end(Reader *reader)
{
    return statement_ends(reader) ||
           reader_expected(reader, "the end of the line, or ';' before a comment");
}

bool expect_below_limit(const Reader *reader, int count, int most, const char *what)
{
    if (count == most)
        report_error(reader->diagnostics, reader_spot(reader),
                     "this is one too many; the limit is %d %s", most, what);
    return count < most;
}

bool read_music(Reader *reader, const Target *target)
{
    int music = 0;
    if (!reader_expect_int(reader, "the music", 0, target->world->schema->max_music, &music) ||
        !expect_statement_end(reader))
        return false;
    target->room->music = music;
    return true;
}

static bool read_row(Reader *reader, Draft *draft)
{
    if (!expect_below_limit(reader, draft->row_count, MAX_ROWS, "rows a room"))
        return false;
    draft->rows[draft->row_count++] = *reader;
    take_word(reader);
    if (!statement_ends(reader))
        reader_expected(reader, "a row without spaces, with '.' for an empty cell");
    return true;
}

static Section if_sound(bool is_sound, Section section)
{
    return is_sound ? section : SECTION_FAULTY;
}

PRINTF_LIKE(2) static void expected(Reader *reader, const char *format, ...)
{
    char what[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    reader_expected(reader, what);
}

static Section read_line(const Reading *reading, Reader *reader, Draft *draft)
{
    const TextForm *form = reading->form;
    if (form->is_legend_line(*reader))
        return if_sound(legend_read_line(reading->legend, reader), SECTION_LEGEND);
    if (form->is_row(*reader))
        return if_sound(read_row(reader, draft), SECTION_GRID);
    for (Section section = SECTION_ROOM; (int)section < form->statement_count; section++) {
        const Statement *statement = &form->statements[section];
        Reader start = *reader;
        int word = take_keyword(reader, statement);
        if (word < 0)
            continue;
        if (!statement->repeats && draft->seen[section])
            return if_sound(reader_expected(&start, "only one such line in a room"), section);
        draft->seen[section] =
            statement->read(reader, &(Target){reading->world, &draft->room, word});
        return if_sound(draft->seen[section], section);
    }
    expected(reader, "a row without spaces, 'k = TILE', %s", form->keywords);
    return SECTION_FAULTY;
}

/* `start` is a reader at the statement's first character. */
static void note(Outline *outline, Section section, Reader start)
{
    if (!outline)
        return;
    const char *end = memchr(start.at, COMMENT_MARK, (size_t)(start.end - start.at));
    for (end = end ? end : start.end; end[-1] == ' ' || end[-1] == '\t';)
        end--;
    size_t offset = reader_offset(&start);
    *ARENA_PUSH(outline->arena, outline->spans[section], outline->counts[section]) =
        (Span){offset, offset + (size_t)(end - start.at)};
}

Reading reading_new(Arena *arena, const TextForm *form, World *world)
{
    return (Reading){form, world, legend_new(arena, form, world)};
}

void read_head(const Reading *reading, Reader *reader, Outline *outline)
{
    const TextForm *form = reading->form;
    bool is_signed = false;
    while (next_in_part(form, reader)) {
        Reader start = *reader;
        bool is_sound = false;
        if (!is_signed && reader_take_whole_words(reader, form->signature))
            is_sound = is_signed = true;
        else if (!is_signed)
            expected(reader, "'%s'", form->signature);
        else if (form->is_legend_line(*reader))
            is_sound = legend_read_line(reading->legend, reader);
        else
            expected(reader, "'%s' or 'k = TILE'", form->room_pattern);
        if (!is_sound)
            note(outline, SECTION_FAULTY, start);
        else if (!expect_statement_end(reader))
            note(outline, SECTION_FAULTY, *reader);
        else
            note(outline, form->is_legend_line(start) ? SECTION_LEGEND : SECTION_ROOM, start);
    }
}

/* The nearest size that a room may have. */
static Point nearest_size(const Schema *schema, Point size)
{
    Point step = schema->size_step;
    return (Point){
        clamp((size.x + step.x / 2) / step.x * step.x, schema->min_size.x, schema->max_size.x),
        clamp((size.y + step.y / 2) / step.y * step.y, schema->min_size.y, schema->max_size.y),
    };
}

/* The length that most rows have, so that the odd one out is blamed. */
static int usual_width(const Draft *draft)
{
    int lengths[MAX_ROWS];
    int usual = 0;
    for (int y = 0, most = 0; y < draft->row_count; y++) {
        Reader row = draft->rows[y];
        lengths[y] = text_length(take_word(&row));
        int alike = 0;
        for (int above = 0; above <= y; above++)
            alike += lengths[above] == lengths[y];
        usual = alike > most ? lengths[y] : usual;
        most = max_int(most, alike);
    }
    return usual;
}

static void fill_row(const Reading *reading, Reader reader, Tile *tiles, int width)
{
    Reader after = reader;
    int length = text_length(take_word(&after));
    const Schema *schema = reading->world->schema;
    bool is_at_limit = schema->size_step.x == 1 && width == schema->max_size.x && length > width;
    if (length != width)
        report_error(reader.diagnostics, reader_spot(&after),
                     "this row has %d cell%s; expected %d%s", length, plural(length), width,
                     is_at_limit ? ", which is the limit" : "");
    for (int x = 0; x < min_int(length, width); x++) {
        const char *next = reader.at;
        Symbol symbol = text_decode(&next, after.at);
        const Tile *tile = legend_tile(reading->legend, symbol);
        int size = (int)(next - reader.at);
        if (tile)
            tiles[x] = *tile;
        else if (!legend_had_faulty_line(reading->legend, symbol))
            report_error(reader.diagnostics, reader_spot(&reader),
                         "'%.*s' stands for no tile; expected a line such as '%.*s = %s'", size,
                         reader.at, size, reader.at, reading->form->sample_tile);
        reader.at = next;
    }
}

static void finish_room(const Reading *reading, const Draft *draft, Spot spot,
                        Diagnostics *diagnostics)
{
    Point size =
        nearest_size(reading->world->schema, (Point){usual_width(draft), draft->row_count});
    Room *room = world_add_room(reading->world, draft->room.name, size);
    room->place = draft->room.place;
    room->colour = draft->room.colour;
    room->music = draft->room.music;
    room->layers = draft->room.layers;
    room->layer_count = draft->room.layer_count;
    if (draft->row_count != size.y)
        report_error(diagnostics, spot, "room %s has %d rows; expected %s", room->name,
                     draft->row_count, reading->form->heights);
    for (int y = 0; y < min_int(draft->row_count, size.y); y++)
        fill_row(reading, draft->rows[y], &room->tiles[y * size.x], size.x);
}

Spot read_room(const Reading *reading, Reader *reader, Outline *outline)
{
    Draft draft = {0};
    legend_begin_room(reading->legend);
    bool goes_on = reader_next_statement(reader, COMMENT_MARK);
    Spot spot = reader_spot(reader);
    for (; goes_on; goes_on = next_in_part(reading->form, reader)) {
        Reader start = *reader;
        note(outline, read_line(reading, reader, &draft), start);
    }
    finish_room(reading, &draft, spot, reader->diagnostics);
    return spot;
}

void text_form_read(const TextForm *form, World *world, Spot *spots, Diagnostics *diagnostics)
{
    Arena *scratch = arena_new();
    Reading reading = reading_new(scratch, form, world);
    Reader reader = reader_open(&world->source, diagnostics);
    const char *text = world->source.bytes.data;
    read_head(&reading, &reader, NULL);
    for (Reader ahead = reader; reader_next_statement(&ahead, COMMENT_MARK); ahead = reader) {
        int index = world->room_count;
        if (!expect_below_limit(&ahead, index, world->schema->max_rooms, "rooms"))
            break;
        size_t start = (size_t)(reader.next - text);
        spots[index] = read_room(&reading, &reader, NULL);
        world->rooms[index].sources[0] = world->source;
        world->rooms[index].written = (Span){start, (size_t)(reader.next - text)};
    }
    if (world->room_count == 0)
        expected(&reader, "'%s'", form->room_pattern);
    arena_free(scratch);
}
