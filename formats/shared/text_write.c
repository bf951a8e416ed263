/* Each room's text is read again, and the lines that it should have now are patched over it. A
 * room that has no text is the same job, starting from none. */
#include "base/own_tiles.h"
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
    if (same_end == old.count && same_end > 0 && now.count > old.count)
        same_end--;

    for (int i = now.count - same_end; i < old.count - same_end; i++)
        remove_statement(rewrite, spans[i]);
    for (int i = 0; i < now.count && i < now.count - same_end; i++) {
        if (i >= old.count - same_end) {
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
        text_encode(&row, is_same ? symbol : legend_symbol(legend, room, cell));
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
        .patch = {.arena = arena, .source = text, .is_part = true},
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

/* Reads a room's text again, which adds the room as it was to the reading's world. */
static Rewrite reread_room(Arena *arena, const Reading *reading, const Room *room,
                           const char *line_end)
{
    Rewrite rewrite = rewrite_of(arena, text_of_room(arena, reading->form, room, line_end));
    Diagnostics ignored = {.arena = arena};
    Reader reader = reader_open(&rewrite.source, &ignored);
    read_room(reading, &reader, &rewrite.outline);
    return rewrite;
}

/* A reading with its own copy of the start of a world's palette. */
static Reading reading_like(Arena *arena, const TextForm *form, const World *world, int tile_count)
{
    const TileKind *palette = arena_copy_list(arena, world->palette, tile_count, sizeof *palette);
    return reading_new(arena, form, world_new(arena, world->schema, palette, tile_count));
}

/* The whole file while it is written. */
typedef struct Writing {
    const World *world;
    Reading reading; /* tiles that the text defines and the world has lost extend its palette */
    const char *line_end;
    bool *lacks_line; /* by id: a tile of the level's own that no line of the text defines */
    int *heirs;       /* by the id of a lost tile: the one that takes over its lines, or 0 */
} Writing;

/* A tile that was renamed or given other traits keeps its line and its character. */
static int heir_of(Writing *writing, const TileKind *lost)
{
    const World *world = writing->world;
    int heir = 0;
    for (int id = world->schema->own_tiles->first; id < world->palette_size; id++) {
        const TileKind *kind = &world->palette[id];
        if (writing->lacks_line[id] &&
            (strcmp(kind->name, lost->name) == 0 || (!heir && kind->traits == lost->traits)))
            heir = id;
    }
    writing->lacks_line[heir] = false;
    return heir;
}

/* Compares the tiles that the text defines with those that the world has now. */
static void compare_own_tiles(Writing *writing, Reader head)
{
    const World *world = writing->world;
    World *reread = writing->reading.world;
    int first = world->schema->own_tiles->first;
    Reading text = reading_like(reread->arena, writing->reading.form, world, first);
    read_head(&text, &head, NULL);
    for (int i = 0; i < world->room_count; i++)
        reread_room(reread->arena, &text, &world->rooms[i], writing->line_end);

    for (int id = first; id < world->palette_size; id++)
        writing->lacks_line[id] = find_own_tile(text.world, &world->palette[id]) < 0;
    for (int id = first; id < text.world->palette_size; id++) {
        const TileKind *kind = &text.world->palette[id];
        if (find_own_tile(world, kind) < 0)
            writing->heirs[add_own_tile(reread, kind)] = heir_of(writing, kind);
    }
}

/* Mends or drops the lines of lost tiles. New lines will go below the last one that stays. */
static void patch_legend(Rewrite *rewrite, const Writing *writing)
{
    Legend *legend = writing->reading.legend;
    const char *text = rewrite->source.bytes.data;
    for (int i = 0; i < rewrite->outline.counts[SECTION_LEGEND]; i++) {
        Span span = rewrite->outline.spans[SECTION_LEGEND][i];
        const char *at = text + span.start;
        Symbol symbol = text_decode(&at, text + span.end);
        int id = legend_tile(legend, symbol)->id;
        Tile heir = {(uint16_t)writing->heirs[id]};
        if (id >= writing->world->palette_size && heir.id == 0) {
            remove_statement(rewrite, span);
            continue;
        }
        if (heir.id > 0)
            patch_replace(&rewrite->patch, span, "%s",
                          legend_assign(legend, symbol, heir, rewrite->arena));
        rewrite->anchor = span.start;
    }
}

static void write_head(const Writing *writing, Reader *reader, Buffer *out)
{
    const Reading *reading = &writing->reading;
    Arena *arena = reading->world->arena;
    Rewrite head = {.arena = arena, .source = *reader->source, .outline = {.arena = arena}};
    read_head(reading, reader, &head.outline);
    const char *text = head.source.bytes.data;
    head.patch =
        (Patch){.arena = arena, .source = {text, (size_t)(reader->next - text)}, .is_part = true};
    if (head.outline.counts[SECTION_ROOM] > 0)
        head.anchor = head.outline.spans[SECTION_ROOM][0].start;

    patch_legend(&head, writing);
    for (int id = 0; id < writing->world->palette_size; id++) {
        if (writing->lacks_line[id])
            patch_add_line(&head.patch, head.anchor, "%s",
                           legend_invent(reading->legend, (Tile){(uint16_t)id}, arena));
    }
    finish(&head, out, writing->line_end);
}

static void write_room(const Writing *writing, const Room *room, Buffer *out)
{
    const Reading *reading = &writing->reading;
    Arena *arena = arena_new();
    Rewrite rewrite = reread_room(arena, reading, room, writing->line_end);
    const Room *old = &reading->world->rooms[reading->world->room_count - 1];

    if (rewrite.outline.counts[SECTION_ROOM] == 0)
        rewrite.anchor = rewrite.outline.spans[SECTION_FAULTY][0].start;
    patch_statements(&rewrite, reading->form, false, old, room);
    patch_legend(&rewrite, writing);
    extend_legend(&rewrite, reading->legend, room);
    patch_grid(&rewrite, reading->legend, room);
    patch_statements(&rewrite, reading->form, true, old, room);
    finish(&rewrite, out, writing->line_end);
    arena_free(arena);
}

Bytes text_form_write(const TextForm *form, const World *world, Arena *arena)
{
    Arena *scratch = arena_new();
    Source source = {.bytes = text_form_matches(form, world->source.bytes)
                                  ? world->source.bytes
                                  : bytes_of(arena_printf(scratch, "%s\n", form->signature))};
    Diagnostics ignored = {.arena = scratch};
    Reader reader = reader_open(&source, &ignored);
    const OwnTiles *own = world->schema->own_tiles;
    Writing writing = {
        .world = world,
        .reading = reading_like(scratch, form, world, world->palette_size),
        .line_end = line_end_of(source.bytes),
        .lacks_line = ARENA_NEW(scratch, bool, world->palette_size),
        .heirs = ARENA_NEW(scratch, int, world->palette_size + (own ? own->most : 0)),
    };
    if (own)
        compare_own_tiles(&writing, reader);

    Buffer out = {.arena = arena};
    write_head(&writing, &reader, &out);
    for (int i = 0; i < world->room_count; i++)
        write_room(&writing, &world->rooms[i], &out);
    /* A final Ctrl-Z belongs to no room. */
    buffer_add(&out, reader.stop, (size_t)(source.bytes.data + source.bytes.size - reader.stop));
    arena_free(scratch);
    return buffer_bytes(&out);
}
