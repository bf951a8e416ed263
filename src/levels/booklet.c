/* Reading a booklet. */
#include "levels/booklet_lines.h"

#include "base/names.h"
#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum { VERSION = 1, SECONDS_A_MINUTE = 60 };
enum { OF_PACK = 1 << 0, OF_LEVEL = 1 << 1, OF_ROOM = 1 << 2 };

const char *const booklet_spellings[] = {BOOKLET_FILE, "Pack.txt", "PACK.TXT", "pack.TXT",
                                         "Pack.TXT",   "PACK.txt", NULL};

static const struct Key {
    const char *name;
    unsigned owners;
    size_t member; /* of Words */
    bool is_one_line;
} keys[] = {
    {"title", OF_PACK | OF_LEVEL | OF_ROOM, offsetof(Words, title), true},
    {"author", OF_PACK | OF_LEVEL, offsetof(Words, author), true},
    {"about", OF_PACK, offsetof(Words, about)},
    {"opening", OF_PACK | OF_LEVEL, offsetof(Words, opening)},
    {"tip", OF_LEVEL | OF_ROOM, offsetof(Words, tip)},
    {"ending", OF_PACK | OF_LEVEL, offsetof(Words, ending)},
    {"credits", OF_PACK, offsetof(Words, credits)},
};

static const struct Key par_key = {"par", OF_LEVEL};

static const char **text_in(Words *words, const struct Key *key)
{
    return (const char **)((char *)words + key->member);
}

Words words_copy(Arena *arena, const Words *words)
{
    Words copy = *words;
    for (int i = 0; i < COUNT(keys); i++) {
        const char **text = text_in(&copy, &keys[i]);
        *text = *text ? arena_copy_string(arena, *text) : NULL;
    }
    return copy;
}

int par_ticks(const char *text)
{
    enum { MOST_PARTS = 3, HUNDRED = 100 };
    Reader reader = reader_of_line(text);
    long long seconds = 0;
    int parts = 0;
    do {
        int number = 0;
        if (reader_at_end(&reader) || !isdigit((unsigned char)*reader.at) ||
            !reader_take_int(&reader, &number) || (parts > 0 && number >= SECONDS_A_MINUTE))
            return 0;
        seconds = seconds * SECONDS_A_MINUTE + number;
    } while (++parts < MOST_PARTS && reader_take(&reader, ':'));

    long long hundredths = seconds * HUNDRED;
    if (reader_take(&reader, '.') || reader_take(&reader, ',')) {
        for (int worth = HUNDRED; reader.at < reader.end && isdigit((unsigned char)*reader.at);)
            hundredths += (*reader.at++ - '0') * (worth /= 10);
    }
    reader_take_words(&reader, "s");
    long long ticks = (hundredths * TICKS_PER_SECOND + HUNDRED - 1) / HUNDRED;
    return reader_at_end(&reader) && ticks <= MAX_REPLAY_TICKS ? (int)ticks : 0;
}

static bool take_heading(Reader *reader)
{
    int version = 0;
    if (!reader_next_statement(reader, '#') || !reader_take_words(reader, "wuplay pack"))
        return false;
    Reader ahead = *reader;
    return reader_at_end(&ahead) || reader_take_int(&ahead, &version);
}

bool is_booklet(Bytes head)
{
    Reader reader = reader_of_bytes(head);
    return take_heading(&reader);
}

typedef struct Parser {
    Arena *arena;
    Booklet *booklet;
    Reader reader;
    Page *level, *room; /* the last of each, or NULL */
    Page *ignored;      /* takes the lines of a page that cannot be used */
} Parser;

/* A colon or a no-break space after the key is taken as it is meant. */
static bool take_key(Reader *reader, const char *key)
{
    Reader ahead = *reader;
    if (!reader_take_words(&ahead, key))
        return false;
    bool is_whole = ahead.at == ahead.end || isblank((unsigned char)*ahead.at);
    if (!is_whole && !reader_take(&ahead, ':') && !reader_take_words(&ahead, "\u00A0"))
        return false;
    *reader = ahead;
    return true;
}

const char *booklet_path(Arena *arena, const char *written)
{
    size_t length = strlen(written);
    if (length >= 2 && written[0] == '"' && written[length - 1] == '"')
        written = arena_string(arena, written + 1, length - 2);
    return path_from_file(arena, written);
}

/* A name that comes again goes on with its first page. */
static Page *open_page(Parser *parser, Page *parent, Names *names, const char *name, Spot spot)
{
    int number = names_add(names, name, parent->page_count);
    if (number < parent->page_count)
        report_warning(parser->reader.diagnostics, spot, "'%s' is named a second time",
                       text_shortened(parser->arena, name, LONGEST_TITLE));
    else
        *ARENA_PUSH(parser->arena, parent->pages, parent->page_count) =
            (Page){name, .written = reader_line_span(&parser->reader)};
    return &parent->pages[number];
}

static const char *take_value(Parser *parser, Spot *spot)
{
    reader_at_end(&parser->reader);
    *spot = reader_spot(&parser->reader);
    Bytes rest = reader_take_rest(&parser->reader);
    return arena_string(parser->arena, rest.data, rest.size);
}

static void parse_level(Parser *parser)
{
    Booklet *booklet = parser->booklet;
    *ARENA_PUSH(parser->arena, booklet->level_lines, booklet->level_line_count) =
        reader_line_span(&parser->reader);
    Spot spot;
    const char *written = take_value(parser, &spot);
    const char *path = *written ? booklet_path(parser->arena, written) : NULL;
    if (!path)
        report_warning(parser->reader.diagnostics, spot,
                       "expected a path that stays inside the pack, such as 'caves/first.txt'");
    parser->level =
        path ? open_page(parser, &booklet->heading, booklet->levels, path, spot) : parser->ignored;
    parser->room = NULL;
}

static void parse_room(Parser *parser)
{
    Spot spot;
    const char *name = take_value(parser, &spot);
    Page *level = parser->level;
    if (!level || !*name) {
        report_warning(parser->reader.diagnostics, spot, "%s",
                       level ? "expected a room's name" : "expected a 'level' line before a room");
        parser->room = parser->ignored;
        return;
    }
    if (level == parser->ignored) {
        parser->room = level;
        return;
    }
    level->rooms = level->rooms ? level->rooms : names_new(parser->arena);
    parser->room = open_page(parser, level, level->rooms, name, spot);
}

static Page *owner_of(const Parser *parser, const struct Key *key)
{
    if (parser->room && key->owners & OF_ROOM)
        return parser->room;
    if (parser->level && key->owners & OF_LEVEL)
        return parser->level;
    return key->owners & OF_PACK ? &parser->booklet->heading : NULL;
}

static void parse_words(Parser *parser, const struct Key *key)
{
    Diagnostics *diagnostics = parser->reader.diagnostics;
    Spot spot;
    const char *text = take_value(parser, &spot);
    Page *page = owner_of(parser, key);
    if (!page) {
        report_warning(diagnostics, spot, "expected a 'level' line before this %s", key->name);
        return;
    }
    const Page *last = parser->room ? parser->room : parser->level;
    *ARENA_PUSH(parser->arena, page->lines, page->line_count) =
        (PageLine){key->name, text, reader_line_span(&parser->reader), !last || last == page};
    if (key != &par_key)
        return;
    if (page->words.par > 0)
        report_warning(diagnostics, spot, "a second par; only the first counts");
    else if (par_ticks(text) == 0)
        report_warning(diagnostics, spot, "expected a time in minutes and seconds, such as 0:42");
    else
        page->words.par = par_ticks(text);
}

static void parse_line(Parser *parser)
{
    Reader *reader = &parser->reader;
    for (int i = 0; i < COUNT(keys); i++) {
        if (take_key(reader, keys[i].name)) {
            parse_words(parser, &keys[i]);
            return;
        }
    }
    if (take_key(reader, par_key.name)) {
        parse_words(parser, &par_key);
    } else if (take_key(reader, "level")) {
        parse_level(parser);
    } else if (take_key(reader, "room")) {
        parse_room(parser);
    } else {
        Spot spot = reader_spot(reader);
        Bytes key = reader_take_token(reader);
        report_warning(reader->diagnostics, spot,
                       "there is no key '%.*s'; expected level, room, title, author, about, "
                       "opening, tip, ending, credits or par",
                       quoted_length(key), key.data);
    }
}

static const char *join_lines(Arena *arena, const Page *page, const struct Key *key)
{
    int left = key->is_one_line ? LONGEST_TITLE : LONGEST_WORDS;
    Buffer text = {.arena = arena};
    for (int i = 0; left > 0 && i < page->line_count; i++) {
        const PageLine *line = &page->lines[i];
        if (line->key != key->name || !*line->text)
            continue;
        const char *label = text_label(arena, line->text, left);
        const char *between = key->is_one_line ? ", " : "\n";
        buffer_printf(&text, "%s%s", text.size > 0 ? between : "", label);
        left -= text_length(bytes_of(label)) + (int)strlen(between);
    }
    return text.data;
}

static void gather_words(Arena *arena, Page *page)
{
    for (int i = 0; page->line_count > 0 && i < COUNT(keys); i++)
        *text_in(&page->words, &keys[i]) = join_lines(arena, page, &keys[i]);
    for (int i = 0; i < page->page_count; i++)
        gather_words(arena, &page->pages[i]);
}

static void parse_heading(Parser *parser)
{
    Reader *reader = &parser->reader;
    Reader start = *reader;
    int version = VERSION;
    if (!take_heading(reader)) {
        report_warning(reader->diagnostics,
                       spot_in_text(reader->source, reader_line_span(reader).start),
                       "expected the heading 'wuplay pack %d'", VERSION);
        *reader = start;
        return;
    }
    parser->booklet->heading.written = reader_line_span(reader);
    reader_at_end(reader);
    Spot spot = reader_spot(reader);
    parser->booklet->is_newer = reader_take_int(reader, &version) && version > VERSION;
    if (parser->booklet->is_newer)
        report_warning(
            reader->diagnostics, spot,
            "this pack has version %d, and this wuplay knows only the keys of version %d", version,
            VERSION);
}

const Booklet *booklet_parse(Arena *arena, const Source *source, Diagnostics *diagnostics)
{
    Booklet *booklet = ARENA_NEW(arena, Booklet, 1);
    *booklet = (Booklet){*source, .heading.name = "", .levels = names_new(arena)};
    if (source->bytes.size == 0)
        booklet->source.bytes = bytes_of("wuplay pack 1\n");
    Parser parser = {arena, booklet, reader_open(&booklet->source, diagnostics),
                     .ignored = ARENA_NEW(arena, Page, 1)};
    parse_heading(&parser);
    for (int lines = 0; reader_next_statement(&parser.reader, '#'); lines++) {
        if (lines == MAX_BOOKLET_LINES) {
            report_warning(diagnostics, reader_spot(&parser.reader),
                           "the limit is %d lines, and the rest are ignored", MAX_BOOKLET_LINES);
            break;
        }
        parse_line(&parser);
    }
    gather_words(arena, &booklet->heading);
    return booklet;
}

const Page *booklet_level(const Booklet *booklet, const char *path)
{
    int number = names_find(booklet->levels, path);
    return number == NO_NAME ? NULL : &booklet->heading.pages[number];
}

const Page *page_room(const Page *level, const char *name)
{
    int number = level && level->rooms ? names_find(level->rooms, name) : NO_NAME;
    return number == NO_NAME ? NULL : &level->pages[number];
}
