/* Writes a .dat file. Each map is put into lines as GeorgeEd would, and so is the map that it was
 * loaded as. Where the two lines agree, the file keeps the one that it had. */
#include "george/dat.h"

#include "base/patch.h"
#include "base/reader.h"
#include "base/text.h"
#include "george/encoding.h"
#include "shared/lines.h"

#include <string.h>

/* A file, read again with the palette of the world that is being saved. */
typedef struct Reading {
    World *world;
    WrittenFile file;
} Reading;

static void add_place(Lines *lines, const Thing *thing)
{
    lines_add(lines, "%d", thing ? thing->at.x + 1 : 0);
    lines_add(lines, "%d", thing ? thing->at.y + 1 : 0);
}

static void add_row(Lines *lines, const World *world, const Room *room, int y)
{
    Buffer row = {.arena = lines->arena};
    for (int x = 0; x < room->size.x; x++)
        text_encode(&row, (uint32_t)room_kind_at(world, room, (Point){x, y})->code);
    lines_add(lines, "%s", buffer_bytes(&row).data);
}

static Lines lines_of(Arena *arena, const World *world, const Room *room)
{
    Lines lines = {.arena = arena};
    lines_add(&lines, "%d", room->size.x);
    lines_add(&lines, "%d", room->size.y);
    add_place(&lines, room_find_thing(world, room, ROLE_START));
    lines_add(&lines, "%d", george_count_diamonds(world, room));
    for (int y = 0; y < room->size.y; y++)
        add_row(&lines, world, room, y);

    lines_add(&lines, "%d", room_count_things(room, GEORGE_FEELER));
    for (int i = 0; i < room->thing_count; i++) {
        if (room->things[i].kind == GEORGE_FEELER) {
            add_place(&lines, &room->things[i]);
            lines_add(&lines, "%d", room->things[i].values[FEELER_HEADING]);
        }
    }
    return lines;
}

static bool same_line(const Lines *a, const Lines *b, int i)
{
    return i < a->count && i < b->count && strcmp(a->items[i], b->items[i]) == 0;
}

static bool same_lines(const Lines *a, const Lines *b)
{
    for (int i = 0; i < max_int(a->count, b->count); i++) {
        if (!same_line(a, b, i))
            return false;
    }
    return true;
}

static Reading read_again(const World *world, Bytes bytes, Diagnostics *diagnostics)
{
    World *copy = world_new(diagnostics->arena, world->schema, world->palette, world->palette_size);
    copy->source = (Source){world->source.path, world->source.shown, bytes};
    return (Reading){copy, george_read(copy, diagnostics)};
}

/* The map that a room was loaded as. A room from another file may match one too, which is harmless:
 * only lines that say the right thing are kept. */
static int origin_of(const Reading *old, const Room *room)
{
    for (int i = 0; i < old->world->room_count; i++) {
        if (old->world->rooms[i].written.end == room->written.end)
            return i;
    }
    return NO_ROOM;
}

/* A map with errors stays as it is until it is changed. Then it is written afresh, without them. */
static void write_map(Buffer *out, const World *world, const Room *room, const Reading *old)
{
    const char *line_end = line_end_of(old->file.text.bytes);
    Lines now = lines_of(out->arena, world, room);
    Lines before = {0};
    int origin = origin_of(old, room);
    if (origin != NO_ROOM) {
        before = lines_of(out->arena, old->world, &old->world->rooms[origin]);
        Span written = old->world->rooms[origin].written;
        if (same_lines(&now, &before)) {
            end_open_line(out, line_end);
            buffer_add(out, old->file.text.bytes.data + written.start, written.end - written.start);
            return;
        }
    }
    for (int i = 0; i < now.count; i++) {
        end_open_line(out, line_end);
        if (same_line(&now, &before, i) && !old->file.maps[origin].has_errors)
            buffer_add(out, old->file.maps[origin].lines[i].data,
                       old->file.maps[origin].lines[i].size);
        else
            buffer_printf(out, "%s%s", now.items[i], line_end);
    }
}

static bool is_blank(Bytes text)
{
    Reader reader = reader_of_bytes(text);
    return !reader_next_filled_line(&reader);
}

/* Maps that could not be read follow the others, untouched, and still count. */
static Bytes write_text(Arena *arena, const World *world, const Reading *old)
{
    const WrittenFile *file = &old->file;
    const char *text = file->text.bytes.data;
    Bytes rest = {text + file->body.end, file->text.bytes.size - file->body.end};
    int unread = is_blank(rest) ? 0 : file->declared_maps - old->world->room_count;
    bool same_count = world->room_count == old->world->room_count;

    Buffer out = {.arena = arena};
    buffer_add(&out, text, same_count ? file->count.end : file->count.start);
    if (!same_count)
        buffer_printf(&out, "%d", world->room_count + unread);
    buffer_add(&out, text + file->count.end, file->body.start - file->count.end);
    for (int i = 0; i < world->room_count; i++)
        write_map(&out, world, &world->rooms[i], old);
    buffer_add(&out, rest.data, rest.size);
    return buffer_bytes(&out);
}

/* A file keeps its form, unless one byte a tile would by chance read as UTF-8. */
static Bytes in_form_of(Arena *arena, Bytes original, Bytes text)
{
    bool has_wide_characters = (size_t)text_length(original) < original.size;
    if (has_wide_characters && text_is_utf8(original))
        return text;
    Bytes narrow = george_encode(arena, text);
    return text_is_utf8(narrow) ? text : narrow;
}

/* Reading the result back is the surest test of whether the format can hold a map. */
static bool reads_back(const World *world, Bytes bytes, const char *name, Diagnostics *diagnostics)
{
    Arena *arena = diagnostics->arena;
    Diagnostics problems = {.arena = arena};
    const World *saved = read_again(world, bytes, &problems).world;
    for (int i = 0; i < max_int(world->room_count, 1); i++) {
        if (i < saved->room_count && i < world->room_count) {
            Lines wanted = lines_of(arena, world, &world->rooms[i]);
            Lines found = lines_of(arena, saved, &saved->rooms[i]);
            if (same_lines(&wanted, &found) &&
                world->rooms[i].thing_count == saved->rooms[i].thing_count)
                continue;
        }
        report_error(diagnostics, spot_of_file(name),
                     "cannot save map %d: a file holds 1 to %d maps of 10x8 to 30x24 cells, each "
                     "with at most one start and %d feelers inside it",
                     i + 1, GEORGE_MAX_MAPS, GEORGE_MAX_FEELERS);
        return false;
    }
    return true;
}

void george_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics)
{
    Arena *arena = files->arena;
    Bytes original = world->source.bytes.size > 0 ? world->source.bytes : bytes_of("GEORGE\n1\n");
    Reading old = read_again(world, original, &(Diagnostics){.arena = arena});
    Bytes bytes = in_form_of(arena, original, write_text(arena, world, &old));
    if (reads_back(world, bytes, name, diagnostics))
        files_add(files, name, bytes);
}
