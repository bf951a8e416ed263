#include "medley/format.h"

#include "base/own_tiles.h"
#include "medley/check.h"
#include "medley/palette.h"
#include "medley/text_form.h"
#include "shared/legend.h"

#include <string.h>

static Claim claim(const char *file_name, Bytes head)
{
    (void)file_name;
    return (Claim){text_form_matches(&medley_text_form, head) ? MINE_BY_CONTENT : NOT_MINE};
}

static void read_world(World *world, Diagnostics *diagnostics)
{
    Spot *spots = ARENA_NEW(world->arena, Spot, MEDLEY_MAX_ROOMS);
    text_form_read(&medley_text_form, world, spots, diagnostics);
    for (int i = 0; i < world->room_count; i++)
        world->rooms[i].backdrop = "far-wall";
    medley_check_rooms(world, spots, diagnostics);
}

static World *load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    World *world = medley_world_new(arena);
    if (!pack_read(pack, path, MAX_FILE_SIZE, arena, diagnostics, &world->source))
        return NULL;
    read_world(world, diagnostics);
    return world->room_count > 0 ? world : NULL;
}

/* A level's own tiles are numbered in the order of their lines, which saving may change. */
static Tile tile_in(const World *other, const World *world, Tile tile)
{
    if (tile.id >= MEDLEY_OWN_TILES)
        tile.id = (uint16_t)find_own_tile(other, &world->palette[tile.id]);
    return tile;
}

static bool loads_back(const World *again, const World *world, int index)
{
    const Room *room = &world->rooms[index];
    if (index >= again->room_count || strcmp(again->rooms[index].name, room->name) != 0 ||
        !point_equal(again->rooms[index].size, room->size))
        return false;
    for (int i = 0; i < room_area(room); i++) {
        if (!tile_equal(again->rooms[index].tiles[i], tile_in(again, world, room->tiles[i])))
            return false;
    }
    return true;
}

static void save(const World *world, const char *name, Files *files, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    World *again = medley_world_new(arena);
    again->source.bytes = text_form_write(&medley_text_form, world, files->arena);
    read_world(again, &(Diagnostics){.arena = arena});
    int room = 0;
    while (room < world->room_count && loads_back(again, world, room))
        room++;
    if (room == world->room_count)
        files_add(files, name, again->source.bytes);
    else
        report_error(diagnostics, spot_of_file(name),
                     "room '%s' would not load back the same; expected a name without '/', ';' or "
                     "a leading '=', and no row that spells a keyword",
                     world->rooms[room].name);
    arena_free(arena);
}

const Format medley_format = {
    .signature = "'" MEDLEY_SIGNATURE "'",
    .claim = claim,
    .load = load,
    .save = save,
    .check = medley_check_design,
    .locate = medley_locate,
};
