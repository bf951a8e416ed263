#include "joe/save.h"

#include "base/patch.h"
#include "base/text.h"
#include "joe/parse.h"

/* Changes single cells, so that comment characters among them stay. */
static void save_row(Patch *patch, const World *world, const JoeText *old, int y)
{
    Reader row = old->rows[y];
    int padding = 0;
    for (Point cell = {0, y}; cell.x < JOE_WIDTH; cell.x++) {
        int code = room_kind_at(world, &world->rooms[0], cell)->code;
        Span span = {reader_offset(&row), 0};
        if (row.at < row.end)
            joe_take_cell(old, &row);
        else if (row.at < row.stop && (*row.at == ' ' || *row.at == '\t'))
            row.at++;
        span.end = reader_offset(&row);

        if (code != room_kind_at(old->world, &old->world->rooms[0], cell)->code) {
            patch_replace(patch, span, "%*c", padding + 1, code);
            padding = 0;
        } else {
            padding += span.start == span.end;
        }
    }
}

static bool has_bottom_row(const World *world)
{
    for (Point cell = {0, JOE_HEIGHT - 1}; cell.x < JOE_WIDTH; cell.x++) {
        if (room_kind_at(world, &world->rooms[0], cell)->code != ' ')
            return true;
    }
    return false;
}

static void save_rows(Patch *patch, const World *world, const JoeText *old)
{
    /* With the bottom row blank, spare lines at the top would be read as rows. */
    if (old->spare.end > old->spare.start && has_bottom_row(old->world) && !has_bottom_row(world))
        patch_replace(patch, old->spare, "%s", "");
    for (int y = 0; y < old->row_count; y++)
        save_row(patch, world, old, y);
    for (Point cell = {0, old->row_count}; cell.y < JOE_HEIGHT; cell.y++) {
        char row[JOE_WIDTH + 1] = {0};
        for (cell.x = 0; cell.x < JOE_WIDTH; cell.x++)
            row[cell.x] = (char)room_kind_at(world, &world->rooms[0], cell)->code;
        patch_add_line(patch, old->rows_end, "%s", row);
    }
}

static const char *spell_thing(Arena *arena, const Thing *thing)
{
    static const char *const sides[] = {" <", "", " >"};
    const int *values = thing->values;
    Point at = thing->at;
    if (thing->kind == JOE_EXIT)
        return arena_printf(arena, "LevelExit: %d %d", at.x, at.y);
    if (thing->kind == JOE_TELEPORT)
        return arena_printf(arena, "Teleport: %d %d %d %d%s", at.x, at.y, thing->to.x, thing->to.y,
                            values[TELEPORT_ONE_WAY] ? " *" : "");
    return arena_printf(arena, "Switch %d: %d %d %d %d %d%s", values[PIECE_NUMBER], at.x, at.y,
                        values[PIECE_DX], values[PIECE_DY], values[PIECE_STEPS],
                        sides[sign(values[PIECE_SWITCH_SIDE]) + 1]);
}

/* An edit has removed the last byte that was no UTF-8, so that two of the cells would now be read
 * as one. Dots are as empty as they were. */
static Bytes with_rows_in_ascii(Arena *arena, Bytes text)
{

    char *copy = arena_string(arena, text.data, text.size);
    Source source = {.bytes = {copy, text.size}};
    JoeText saved = joe_parse(arena, &source, &(Diagnostics){.arena = arena});
    for (const Reader *row = saved.rows; row < saved.rows + saved.row_count; row++) {
        for (const char *at = row->at; at < row->end && at < row->at + JOE_WIDTH; at++) {
            if ((unsigned char)*at >= ASCII_END)
                copy[at - copy] = '.';
        }
    }
    return source.bytes;
}

void joe_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics)
{
    (void)diagnostics; /* The format holds whatever the schema allows. */
    Arena *arena = files->arena;
    const Room *room = &world->rooms[0];
    Source source = world->source;
    if (!source.bytes.data)
        source.bytes = bytes_of("Joe level\nFormat 1\n");
    JoeText old = joe_parse(arena, &source, &(Diagnostics){.arena = arena});
    const Room *old_room = &old.world->rooms[0];

    Patch patch = {.arena = arena, .source = source.bytes};
    if (room->music != old_room->music)
        patch_replace(&patch, old.song, "%s",
                      room->music ? arena_printf(arena, " Song %d", room->music) : "");
    save_rows(&patch, world, &old);
    size_t after = old.rows_end;
    for (int kind = 0; kind < JOE_THING_KINDS; kind++)
        after = patch_things(&patch, old_room, room, kind, after, spell_thing);
    Bytes text = patch_apply(&patch);
    files_add(files, name,
              old.is_utf8 || !text_is_utf8(text) ? text : with_rows_in_ascii(arena, text));
}
