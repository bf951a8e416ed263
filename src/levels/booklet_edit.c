/* Changing a booklet's text, and keeping it on disk. */
#include "levels/booklet_lines.h"

#include "base/patch.h"
#include "base/path.h"
#include "base/reader.h"
#include "base/sorted.h"
#include "base/utf16.h"
#include "system/disk.h"
#include "system/writing.h"

#include <string.h>

static const Booklet *with_text(Arena *arena, const Booklet *booklet, Bytes text)
{
    Source source = booklet->source;
    source.bytes = text;
    return booklet_parse(arena, &source, &(Diagnostics){arena});
}

static const Page *page_of(const Booklet *booklet, const char *level, const char *room)
{
    const Page *page = level ? booklet_level(booklet, level) : &booklet->heading;
    return room ? page_room(page, room) : page;
}

const char *booklet_get(Arena *arena, const Booklet *booklet, const char *level, const char *room,
                        const char *key)
{
    const Page *page = page_of(booklet, level, room);
    Buffer text = {.arena = arena};
    for (int i = 0; page && i < page->line_count; i++) {
        if (strcmp(page->lines[i].key, key) == 0 && *page->lines[i].text)
            buffer_printf(&text, "%s%s", text.size > 0 ? "\n" : "", page->lines[i].text);
    }
    return buffer_bytes(&text).data;
}

/* An offset in the last line after which a new one would be the page's, whatever its key. */
static size_t last_line_of(const Page *page)
{
    size_t last = page->written.end;
    for (int i = 0; i < page->line_count; i++)
        last = page->lines[i].is_direct ? page->lines[i].written.end : last;
    return last;
}

/* In quotes where the reader would trim it. NULL if no line can hold it. */
static const char *spell_path(Arena *arena, const char *path)
{
    if (!*path)
        return ".";
    const char *ends = arena_printf(arena, "%c%c", path[0], path[strlen(path) - 1]);
    const char *written = strpbrk(ends, " \t\"\x1A") ? arena_printf(arena, "\"%s\"", path) : path;
    const char *read = booklet_path(arena, written);
    return read && strcmp(read, path) == 0 && !strpbrk(path, "\r\n") ? written : NULL;
}

static void add_level_line(Patch *patch, const char *level)
{
    const char *written = spell_path(patch->arena, level);
    if (!written)
        return;
    size_t end = (size_t)(reader_of_bytes(patch->source).stop - patch->source.data);
    patch_add_line(patch, end, "%s", "");
    patch_add_line(patch, end, "level %s", written);
}

static const Booklet *with_page(Arena *arena, const Booklet *booklet, const char *level,
                                const char *room)
{
    if (level && !booklet_level(booklet, level)) {
        Patch patch = {.arena = arena, .source = booklet->source.bytes};
        add_level_line(&patch, level);
        booklet = with_text(arena, booklet, patch_apply(&patch));
    }
    const Page *page = page_of(booklet, level, NULL);
    if (!page || !room || page_room(page, room) || strpbrk(room, "\r\n"))
        return booklet;
    Patch patch = {.arena = arena, .source = booklet->source.bytes};
    size_t after = last_line_of(page);
    for (int i = 0; i < page->page_count; i++)
        after = last_line_of(&page->pages[i]) > after ? last_line_of(&page->pages[i]) : after;
    patch_add_line(&patch, after, "room %s", room);
    return with_text(arena, booklet, patch_apply(&patch));
}

const Booklet *booklet_set(Arena *arena, const Booklet *booklet, const char *level,
                           const char *room, const char *key, const char *text)
{
    Reader paragraphs = reader_of_bytes(bytes_of(text ? text : ""));
    bool has_more = reader_next_filled_line(&paragraphs);
    booklet = has_more ? with_page(arena, booklet, level, room) : booklet;
    const Page *page = page_of(booklet, level, room);
    if (!page)
        return booklet;

    size_t after = last_line_of(page);
    Patch patch = {.arena = arena, .source = booklet->source.bytes};
    for (int i = 0; i < page->line_count; i++) {
        const PageLine *line = &page->lines[i];
        if (strcmp(line->key, key) != 0)
            continue;
        Bytes paragraph = reader_take_rest(&paragraphs);
        if (!has_more)
            patch_remove_lines(&patch, line->written);
        else if (!bytes_equal(paragraph, bytes_of(line->text)))
            patch_replace(&patch, line->written, "%s %.*s", key, (int)paragraph.size,
                          paragraph.data);
        after = line->written.end;
        has_more = reader_next_filled_line(&paragraphs);
    }
    for (; has_more; has_more = reader_next_filled_line(&paragraphs)) {
        Bytes paragraph = reader_take_rest(&paragraphs);
        patch_add_line(&patch, after, "%s %.*s", key, (int)paragraph.size, paragraph.data);
    }
    return with_text(arena, booklet, patch_apply(&patch));
}

/* A `level` line with the comments just above it, and all below it up to the next such block. */
typedef struct Block {
    Span span;    /* without the blank lines at its end */
    Span spacing; /* those lines, which stay in their place */
    bool is_moved;
} Block;

/* Returns how many there are. The first block is the heading's. */
static int find_blocks(const Booklet *booklet, Block *blocks)
{
    const char *text = booklet->source.bytes.data;
    Reader reader = reader_open(&booklet->source, NULL);
    int count = 1;
    size_t filled = 0;   /* where the last filled line above this run of comments ends */
    size_t comments = 0; /* where that run starts, or this line if there is none */
    bool in_comments = false;
    for (size_t last = 0; reader_next_line(&reader);) {
        size_t start = reader_line_span(&reader).start;
        if (!in_comments) {
            comments = start;
            filled = last;
        }
        if (count <= booklet->level_line_count && start == booklet->level_lines[count - 1].start) {
            blocks[count - 1].span.end = filled;
            blocks[count - 1].spacing = (Span){filled, comments};
            blocks[count++].span.start = comments;
        }
        last = reader.end > reader.line ? (size_t)(reader.next - text) : last;
        in_comments = reader_take(&reader, '#');
        blocks[count - 1].span.end = last;
    }
    blocks[count - 1].spacing = (Span){blocks[count - 1].span.end, booklet->source.bytes.size};
    return count;
}

static int compare_spans(const void *first, const void *second)
{
    size_t a = ((const Span *)first)->start;
    size_t b = ((const Span *)second)->start;
    return (a > b) - (a < b);
}

static int block_of(const Booklet *booklet, const Page *page)
{
    return 1 + place_in_list(&page->written, booklet->level_lines, booklet->level_line_count,
                             sizeof(Span), compare_spans);
}

static void add_span(Buffer *out, Bytes text, Span span)
{
    buffer_add(out, text.data + span.start, span.end - span.start);
}

const Booklet *booklet_order(Arena *arena, const Booklet *booklet, const char *const *levels,
                             int count)
{
    Patch patch = {.arena = arena, .source = booklet->source.bytes};
    for (int i = 0; i < count; i++) {
        if (!booklet_level(booklet, levels[i]))
            add_level_line(&patch, levels[i]);
    }
    booklet = with_text(arena, booklet, patch_apply(&patch));

    Block *blocks = ARENA_NEW(arena, Block, booklet->level_line_count + 1);
    int total = find_blocks(booklet, blocks);
    int *order = ARENA_NEW(arena, int, total);
    int placed = 1;
    for (int i = 0; i < count; i++) {
        const Page *page = booklet_level(booklet, levels[i]);
        int block = page ? block_of(booklet, page) : 0;
        if (page && !blocks[block].is_moved)
            order[placed++] = block;
        blocks[block].is_moved = true;
    }
    for (int block = 1; block < total; block++) {
        if (!blocks[block].is_moved)
            order[placed++] = block;
    }

    Bytes text = booklet->source.bytes;
    Buffer out = {.arena = arena};
    for (int i = 0; i < total; i++) {
        add_span(&out, text, blocks[order[i]].span);
        if (i < total - 1 || order[i] != i)
            end_open_line(&out, line_end_of(text));
        add_span(&out, text, blocks[i].spacing);
    }
    return with_text(arena, booklet, buffer_bytes(&out));
}

const Booklet *booklet_open(Arena *arena, const char *folder, Diagnostics *diagnostics)
{
    const char *path = path_join(arena, folder, BOOKLET_FILE);
    Source source = {path, path};
    for (const char *const *name = booklet_spellings; *name && !source.bytes.data; name++) {
        path = path_join(arena, folder, *name);
        if (os_path_kind(path) != PATH_MISSING &&
            (!os_read(arena, path, MAX_FILE_SIZE, diagnostics, &source) ||
             !expect_plain_text(&source, diagnostics)))
            return NULL;
    }
    const Booklet *booklet = booklet_parse(arena, &source, &(Diagnostics){arena});
    const char *problem = NULL;
    if (!is_booklet(booklet->source.bytes))
        problem = "it does not start with 'wuplay pack 1'";
    else if (booklet->is_newer)
        problem = "a newer wuplay wrote it";
    else if (os_is_link(source.path))
        problem = "it is a link";
    if (problem)
        report_error(diagnostics, spot_of_file(source.shown), "%s, so it is left alone", problem);
    return problem ? NULL : booklet;
}

bool booklet_save(const Booklet *booklet, Diagnostics *diagnostics)
{
    return os_write(booklet->source.path, booklet->source.bytes, diagnostics);
}
