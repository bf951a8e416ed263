#include "jsw/screen.h"

#include "base/text.h"
#include "jsw/rule_lines.h"
#include "jsw/settings.h"
#include "jsw/things.h"
#include "wuplay/assets.h"

#include <ctype.h>
#include <string.h>

const char *const jsw_note_prefixes[NOTE_COUNT] = {"$", "author=", "info=", "%!song "};

typedef struct Parser {
    Reader reader;
    World *world;
    Room *room;
    Layout *layout;
    int next; /* the data line that is due */
    bool has_rules_and_sprites;
} Parser;

static bool is_comment(Reader *reader)
{
    return !reader_at_end(reader) && *reader->at == '%';
}

/* "%!!! Mind the gap" is still a comment. */
static bool is_addition(const Reader *reader)
{
    Reader ahead = *reader;
    return reader_take_words(&ahead, "%!") && ahead.at < ahead.end &&
           isalpha((unsigned char)*ahead.at);
}

bool jsw_has_header(Bytes head)
{
    Reader reader = reader_of_bytes(head);
    reader_next_statement(&reader, '%');
    return reader_take_words(&reader, SCREEN_HEADER);
}

/* What was read from `start` on. Nobody knows where a broken value ends, but a comment does. */
static Written written_since(const Reader *start, const Reader *reader, bool sound)
{
    const char *end = reader->at;
    if (!sound) {
        const char *comment = memchr(start->at + 1, '%', (size_t)(start->end - start->at - 1));
        for (end = comment ? comment : start->end; end[-1] == ' ';)
            end--;
    }
    size_t offset = reader_offset(start);
    return (Written){sound ? SOUND : BROKEN, {offset, offset + (size_t)(end - start->at)}};
}

static void add_stray(Parser *parser, const Reader *reader)
{
    Layout *layout = parser->layout;
    *ARENA_PUSH(parser->world->arena, layout->strays, layout->stray_count) =
        reader_line_span(reader);
}

/* The rest of the line is the note's text. A title keeps its leading spaces, which centre it. */
static const char *take_note(Parser *parser, Note note, const char *words)
{
    Reader start = parser->reader;
    Reader *reader = &parser->reader;
    if (!reader_take_words(reader, words))
        return NULL;
    char *text = arena_string(parser->world->arena, reader->at, (size_t)(reader->end - reader->at));
    reader->at = reader->end;
    parser->layout->notes[note] = written_since(&start, reader, true);
    return text;
}

static bool read_note(Parser *parser)
{
    Room *room = parser->room;
    const char *text = take_note(parser, NOTE_TITLE, "$");
    if (text) {
        room->title = *text ? text : NULL;
        if (text_length(bytes_of(text)) > TITLE_LENGTH)
            report_warning(parser->reader.diagnostics, reader_spot(&parser->reader),
                           "the title has %d characters; only %d are shown",
                           text_length(bytes_of(text)), TITLE_LENGTH);
        return true;
    }
    text = take_note(parser, NOTE_AUTHOR, "author =");
    if (text) {
        room->author = *text ? text : NULL;
        return true;
    }
    text = take_note(parser, NOTE_INFO, "info =");
    if (!text)
        return false;
    room->info = *text ? text_replaced(parser->world->arena, text, '/', '\n') : NULL;
    return true;
}

static bool is_sprite_line(Reader *reader)
{
    return reader_take_whole_words(reader, "%!sprite");
}

static void read_sprite(Parser *parser, Reader *reader, size_t start)
{
    SpriteLines lines;
    int count = parser->room->sprite_count;
    if (jsw_read_sprite(reader, start, parser->world->arena, parser->room, &lines))
        *ARENA_PUSH(parser->world->arena, parser->layout->sprites, count) = lines;
    else
        add_stray(parser, reader);
}

/* Rule lines are no more than comments until one of them switches the rules on. */
static void settle_rules(Parser *parser, const SpectrumRules *rules, bool is_switched_on)
{
    Layout *layout = parser->layout;
    if (is_switched_on) {
        *jsw_make_spectrum(parser->world->arena, parser->room) = *rules;
    } else if (layout->rule_line_count > 0) {
        report_warning(parser->reader.diagnostics,
                       spot_in_text(parser->reader.source, layout->rule_lines[0].start), "%s",
                       NEEDS_RULES);
        layout->rule_line_count = 0;
    }
}

/* What the lines of things mean depends on the rules and the sprites, wherever those stand. */
static void read_rules_and_sprites(Parser *parser)
{
    Layout *layout = parser->layout;
    SpectrumRules rules = jsw_usual_rules();
    bool is_switched_on = false;
    Reader reader = parser->reader;
    do {
        if (!is_comment(&reader) || !is_addition(&reader))
            continue;
        size_t start = reader_offset(&reader);
        if (is_sprite_line(&reader))
            read_sprite(parser, &reader, start);
        else if (!jsw_is_rule_line(reader))
            continue;
        else if (jsw_read_rule_line(&reader, &rules, &is_switched_on))
            *ARENA_PUSH(parser->world->arena, layout->rule_lines, layout->rule_line_count) =
                (Span){start, reader_offset(&reader)};
        else
            add_stray(parser, &reader);
    } while (reader_next_filled_line(&reader));
    settle_rules(parser, &rules, is_switched_on);
    parser->has_rules_and_sprites = true;
}

/* Our own lines, which the original takes for comments. False if the line has an error. */
static bool read_addition(Parser *parser)
{
    Reader start = parser->reader;
    Reader *reader = &parser->reader;
    if (!parser->has_rules_and_sprites)
        read_rules_and_sprites(parser);
    if (is_sprite_line(reader) || jsw_is_rule_line(*reader))
        return true;
    if (reader_take_whole_words(reader, FIRST_LINE) && jsw_only_a_comment_is_left(*reader)) {
        bool is_repeated = parser->layout->first.presence != ABSENT;
        if (!is_repeated)
            parser->layout->first = written_since(&start, reader, true);
        return !is_repeated;
    }
    *reader = start;
    if (!reader_take_words(reader, jsw_note_prefixes[NOTE_SONG]))
        return jsw_read_thing(reader, parser->world, parser->room);
    if (!reader_expect_int(reader, "the song", 0, SONGS, &parser->room->music))
        return false;
    parser->layout->notes[NOTE_SONG] = written_since(&start, reader, true);
    return true;
}

/* Whether the reader's line would be faultless as the data line of that number. */
static bool would_fit(const Reader *reader, int line)
{
    if (line < 0 || line >= DATA_LINES)
        return false;
    Tile tiles[SCREEN_WIDTH * SCREEN_HEIGHT];
    Graphic graphics[SCREEN_GRAPHICS];
    Thing start;
    Room room = {.tiles = tiles, .graphics = graphics, .things = &start};
    Diagnostics faults = {.arena = arena_new()};
    Reader trial = *reader;
    trial.diagnostics = &faults;
    jsw_read_line(&trial, line, &(World){.arena = faults.arena}, &room);
    arena_free(faults.arena);
    /* With a comment touching it, nearly anything would pass for an exit. */
    bool is_exit = line >= LINE_EXITS && line < LINE_BACKGROUND;
    return faults.count == 0 && (!is_exit || trial.at == trial.end || strchr(" \t%", *trial.at));
}

/* One line too few or too many would make nonsense of all that follow. So a line that does not fit
 * is tried as the start of the next block, and as one more row of the last. */
static bool is_one_row_too_many(Parser *parser)
{
    Reader *reader = &parser->reader;
    if (parser->layout->stray_count > DATA_LINES)
        return false; /* Trying each line of a huge file that is no screen would be slow. */
    Block last = jsw_block_of(max_int(parser->next - 1, 0));
    if (last.count == 1 || last.first + last.count != parser->next ||
        !would_fit(reader, last.first))
        return false;
    Arena *arena = reader->diagnostics->arena;
    report_error(reader->diagnostics, reader_spot(reader),
                 "one row too many: %s is the last, and %s should follow",
                 jsw_line_name(arena, parser->next - 1), jsw_line_name(arena, parser->next));
    add_stray(parser, reader);
    return true;
}

static bool rows_go_on(Reader reader, Block block)
{
    reader_next_statement(&reader, '%');
    return block.count > 1 && would_fit(&reader, block.first);
}

static void skip_missing_lines(Parser *parser)
{
    Reader *reader = &parser->reader;
    Block block = jsw_block_of(parser->next);
    int after = block.first + block.count;
    /* A short code such as "2" would pass for the background colour. */
    if (after == LINE_BACKGROUND || !would_fit(reader, after) || rows_go_on(*reader, block))
        return;
    Arena *arena = reader->diagnostics->arena;
    report_error(reader->diagnostics, reader_spot(reader), "%s is missing: this line looks like %s",
                 jsw_line_name(arena, parser->next), jsw_line_name(arena, after));
    parser->next = after;
}

/* A first try with nobody listening keeps a good line, which is nearly every line, cheap. */
static bool reads_cleanly(Parser *parser)
{
    Diagnostics faults = {.arena = parser->world->arena};
    Reader trial = parser->reader;
    trial.diagnostics = &faults;
    if (!jsw_read_line(&trial, parser->next, parser->world, parser->room) || faults.count > 0)
        return false;
    parser->reader.at = trial.at;
    return true;
}

static void read_data(Parser *parser)
{
    Reader start = parser->reader;
    bool sound = reads_cleanly(parser);
    if (!sound) {
        if (is_one_row_too_many(parser))
            return;
        skip_missing_lines(parser);
        sound = jsw_read_line(&parser->reader, parser->next, parser->world, parser->room);
    }
    if (parser->next >= LINE_EXITS && parser->next < LINE_BACKGROUND)
        parser->layout->exits[jsw_exit_side(parser->next)] = reader_spot(&start);
    parser->layout->lines[parser->next++] = written_since(&start, &parser->reader, sound);
}

static void read_line(Parser *parser)
{
    Reader *reader = &parser->reader;
    if (is_comment(reader)) {
        if (is_addition(reader) && !read_addition(parser))
            add_stray(parser, reader);
    } else if (read_note(parser)) {
        return;
    } else if (parser->next < DATA_LINES) {
        read_data(parser);
    } else {
        report_warning(reader->diagnostics, reader_spot(reader),
                       "this line is ignored: only a title, author=, info= or a comment may follow "
                       "graphic %d",
                       SCREEN_GRAPHICS);
    }
}

/* A file may end after its exits, its background colour or any whole graphic. */
static void read_end(Parser *parser)
{
    Reader *reader = &parser->reader;
    int graphic_lines = max_int(parser->next - LINE_GRAPHICS, 0);
    int graphics = (graphic_lines + LINES_PER_GRAPHIC - 1) / LINES_PER_GRAPHIC;
    if (parser->next < LINE_BACKGROUND || graphic_lines % LINES_PER_GRAPHIC != 0)
        reader_expected(reader, jsw_line_name(reader->diagnostics->arena, parser->next));
    else if (graphics < SCREEN_GRAPHICS)
        report_warning(reader->diagnostics, reader_spot(reader),
                       "the screen has %d of its %d graphics; built-in ones stand in for the rest",
                       graphics, SCREEN_GRAPHICS);
    if (graphics < SCREEN_GRAPHICS)
        jsw_lend_graphics(parser->room, graphics);
}

void jsw_read_screen(World *world, Room *room, Layout *layout, Diagnostics *diagnostics)
{
    *layout = (Layout){0};
    Parser parser = {
        .reader = reader_open(&room->sources[0], diagnostics),
        .world = world,
        .room = room,
        .layout = layout,
    };
    while (reader_next_filled_line(&parser.reader))
        read_line(&parser);
    read_end(&parser);
    room->things[0].written = layout->lines[LINE_START].span;
    if (layout->notes[NOTE_TITLE].presence == ABSENT && parser.next > LINE_START)
        report_warning(diagnostics, spot_in_text(&room->sources[0], room->things[0].written.start),
                       "the screen has no title; expected a line that starts with '$'");
}

const Reading *jsw_read_text(Arena *arena, Source source)
{
    Reading *reading = ARENA_NEW(arena, Reading, 1);
    reading->diagnostics.arena = arena;
    reading->world = jsw_world_new(arena);
    reading->room = jsw_add_screen(reading->world, NULL);
    reading->room->sources[0] = source;
    jsw_read_screen(reading->world, reading->room, &reading->layout, &reading->diagnostics);
    return reading;
}

Source jsw_blank_screen(void)
{
    const File *file = built_in_find("jsw/blank.txt");
    return (Source){.shown = file->path, .bytes = file->bytes};
}

/* The first colour of each of ours is the background. */
void jsw_lend_graphics(Room *room, int first)
{
    static _Thread_local Graphic own_graphics[SCREEN_GRAPHICS];
    static _Thread_local bool are_read;
    if (!are_read && first < SCREEN_GRAPHICS) {
        Arena *arena = arena_new();
        memcpy(own_graphics, jsw_read_text(arena, jsw_blank_screen())->room->graphics,
               sizeof own_graphics);
        arena_free(arena);
        are_read = true;
    }
    for (int i = first; i < SCREEN_GRAPHICS; i++) {
        room->graphics[i] = own_graphics[i];
        room->graphics[i].colours[0] = (uint8_t)room->colour;
    }
}
