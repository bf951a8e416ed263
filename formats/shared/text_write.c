/* Each room's text is read again, and the lines that it should have now are patched over it. A
 * room that has no text is the same job, starting from none. */
#include "base/patch.h"
#include "base/text.h"
#include "shared/outline.h"

#include <string.h>

/* A part of the file while it is rewritten. Its source is only that part. */
typedef struct Rewrite {
    Arena *arena;
    Source source;
    Outline outline;
    Patch patch;
    size_t anchor; /* new lines go after the line that holds this */
} Rewrite;

void lines_add(Lines *lines, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *ARENA_PUSH(lines->arena, lines->items, lines->count) =
        arena_vprintf(lines->arena, format, arguments);
    va_end(arguments);
}

void spell_music(const Room *room, Lines *lines)
{
    lines_add(lines, "music %d", room->music);
}

static const char *text_of(const Rewrite *rewrite, Span span)
{
    return arena_string(rewrite->arena, rewrite->source.bytes.data + span.start,
                        span.end - span.start);
}

/* A comment on the line stays. */
static void remove_statement(Rewrite *rewrite, Span span)
{
    const char *after = rewrite->source.bytes.data + span.end;
    if (after[strspn(after, " \t")] == COMMENT_MARK)
        patch_replace(&rewrite->patch, span, "%s", "");
    else
        patch_remove_lines(&rewrite->patch, span);
}

/* Lines that are the same at the start and at the end are left alone, so that comments stay beside
 * what they are about. Those between are replaced in turn. */
static void patch_section(Rewrite *rewrite, Section section, Lines old, Lines now)
{
    const Span *spans = rewrite->outline.spans[section];
    int shared = min_int(old.count, now.count);
    int same_end = 0;
    while (same_end < shared &&
           strcmp(old.items[old.count - 1 - same_end], now.items[now.count - 1 - same_end]) == 0)
        same_end++;
    int same_start = 0;
    while (same_start < shared && strcmp(old.items[same_start], now.items[same_start]) == 0)
        same_start++;
    same_end = min_int(same_end, shared - same_start);
    /* New lines go after an old one of their own section where there is one. */
    same_end -= same_end == old.count && same_end > 0 && now.count > old.count;

    for (int i = 0; i < max_int(old.count, now.count) - same_end; i++) {
        if (i >= now.count - same_end) {
            remove_statement(rewrite, spans[i]);
        } else if (i >= old.count - same_end) {
            patch_add_line(&rewrite->patch, rewrite->anchor, "%s", now.items[i]);
        } else {
            if (strcmp(old.items[i], now.items[i]) != 0)
                patch_replace(&rewrite->patch, spans[i], "%s",
                              now.items[i] + strspn(now.items[i], " "));
            rewrite->anchor = spans[i].start;
        }
    }
    if (same_end > 0)
        rewrite->anchor = spans[old.count - 1].start;
}

static Lines lines_of(Arena *arena, const Statement *statement, const Room *room)
{
    Lines lines = {.arena = arena};
    statement->spell(room, &lines);
    return lines;
}

/* Those that go above the rows, or those that go below. One that only says what would hold anyway
 * is not added. */
static void patch_statements(Rewrite *rewrite, const TextForm *form, bool repeating,
                             const Room *old, const Room *room)
{
    for (Section section = SECTION_ROOM; (int)section < form->statement_count; section++) {
        const Statement *statement = &form->statements[section];
        if (statement->repeats != repeating)
            continue;
        Lines before = lines_of(rewrite->arena, statement, old);
        Lines now = lines_of(rewrite->arena, statement, room);
        bool is_written = rewrite->outline.counts[section] > 0;
        bool is_implied =
            section != SECTION_ROOM && !repeating && strcmp(before.items[0], now.items[0]) == 0;
        if (is_written || !is_implied)
            patch_section(rewrite, section, is_written ? before : (Lines){0}, now);
    }
}

static void extend_legend(Rewrite *rewrite, Legend *legend, const Room *room)
{
    const Outline *outline = &rewrite->outline;
    if (outline->counts[SECTION_LEGEND] > 0)
        rewrite->anchor = outline->spans[SECTION_LEGEND][outline->counts[SECTION_LEGEND] - 1].start;
    for (int i = 0; i < room_area(room); i++) {
        if (legend_symbol(legend, room, room_cell(room, i)) == NO_SYMBOL)
            patch_add_line(&rewrite->patch, rewrite->anchor, "%s",
                           legend_invent(legend, room->tiles[i], rewrite->arena));
    }
}

/* A cell keeps the character that it was written with, if that still stands for its tile. */
static const char *row_of(Arena *arena, const Legend *legend, const Room *room, int y,
                          const char *old)
{
    Buffer row = {.arena = arena};
    const char *end = old + strlen(old);
    for (Point cell = {0, y}; cell.x < room->size.x; cell.x++) {
        Symbol symbol = old < end ? text_decode(&old, end) : NO_SYMBOL;
        const Tile *meant = legend_tile(legend, symbol);
        Tile tile = room->tiles[room_index(room, cell)];
        bool is_same = meant && tile_equal(*meant, tile);
        symbol_write(is_same ? symbol : legend_symbol(legend, room, cell), &row);
    }
    return row.data;
}

static void patch_grid(Rewrite *rewrite, const Legend *legend, const Room *room)
{
    Arena *arena = rewrite->arena;
    Lines old = {.arena = arena};
    Lines now = {.arena = arena};
    for (int y = 0; y < rewrite->outline.counts[SECTION_GRID]; y++) {
        Span span = rewrite->outline.spans[SECTION_GRID][y];
        const char *row = text_of(rewrite, span);
        bool has_nul = strlen(row) < span.end - span.start;
        lines_add(&old, "%s", has_nul ? "" : row);
    }
    for (int y = 0; y < room->size.y; y++)
        lines_add(&now, "%s", row_of(arena, legend, room, y, y < old.count ? old.items[y] : ""));
    patch_section(rewrite, SECTION_GRID, old, now);
}

static Rewrite rewrite_of(Arena *arena, Bytes text)
{
    text.data = arena_string(arena, text.data, text.size);
    return (Rewrite){
        .arena = arena,
        .source = {.bytes = text},
        .outline = {.arena = arena},
        .patch = {.arena = arena, .source = text},
    };
}

/* What could not be read is kept as a comment. */
static void finish(Rewrite *rewrite, Buffer *out, const char *line_end)
{
    for (int i = 0; i < rewrite->outline.counts[SECTION_FAULTY]; i++) {
        size_t start = rewrite->outline.spans[SECTION_FAULTY][i].start;
        patch_replace(&rewrite->patch, (Span){start, start}, "%c ", COMMENT_MARK);
    }
    end_open_line(out, line_end);
    Bytes text = patch_apply(&rewrite->patch);
    buffer_add(out, text.data, text.size);
}

static Bytes text_of_room(Arena *arena, const TextForm *form, const Room *room,
                          const char *line_end)
{
    Bytes source = room->sources[0].bytes;
    Span span = room->written;
    if (span.start < span.end && span.end <= source.size && text_form_matches(form, source))
        return (Bytes){source.data + span.start, span.end - span.start};
    return bytes_of(arena_printf(arena, "%s%s%s", line_end, form->blank_room, line_end));
}

static void write_room(const Reading *reading, const Room *room, Buffer *out, const char *line_end)
{
    const TextForm *form = reading->form;
    Arena *arena = arena_new();
    Rewrite rewrite = rewrite_of(arena, text_of_room(arena, form, room, line_end));
    Diagnostics ignored = {.arena = arena};
    Reader reader = reader_open(&rewrite.source, &ignored);
    read_room(reading, &reader, &rewrite.outline);
    const Room *old = &reading->world->rooms[reading->world->room_count - 1];

    if (rewrite.outline.counts[SECTION_ROOM] == 0)
        rewrite.anchor = rewrite.outline.spans[SECTION_FAULTY][0].start;
    patch_statements(&rewrite, form, false, old, room);
    extend_legend(&rewrite, reading->legend, room);
    patch_grid(&rewrite, reading->legend, room);
    patch_statements(&rewrite, form, true, old, room);
    finish(&rewrite, out, line_end);
    arena_free(arena);
}

Bytes text_form_write(const TextForm *form, const World *world, Arena *arena)
{
    Arena *scratch = arena_new();
    Source source = {.bytes = text_form_matches(form, world->source.bytes)
                                  ? world->source.bytes
                                  : bytes_of(arena_printf(scratch, "%s\n", form->signature))};
    const char *line_end = line_end_of(source.bytes);
    const TileKind *palette =
        arena_copy_list(scratch, world->palette, world->palette_size, sizeof *palette);
    Reading reading =
        reading_new(scratch, form, world_new(scratch, world->schema, palette, world->palette_size));
    Diagnostics ignored = {.arena = scratch};
    Reader reader = reader_open(&source, &ignored);
    Rewrite head = {.arena = scratch, .source = source, .outline = {.arena = scratch}};
    read_head(&reading, &reader, &head.outline);
    Bytes head_text = {source.bytes.data, (size_t)(reader.next - source.bytes.data)};
    head.patch = (Patch){.arena = scratch, .source = head_text};

    Buffer out = {.arena = arena};
    finish(&head, &out, line_end);
    for (int i = 0; i < world->room_count; i++)
        write_room(&reading, &world->rooms[i], &out, line_end);
    /* A final Ctrl-Z belongs to no room. */
    buffer_add(&out, reader.stop, (size_t)(source.bytes.data + source.bytes.size - reader.stop));
    arena_free(scratch);
    return buffer_bytes(&out);
}
