#include "snet/format.h"

#include "base/path.h"
#include "base/text.h"
#include "snet/check.h"
#include "snet/dat.h"
#include "snet/palette.h"
#include "snet/text_form.h"

#include <string.h>

#define DAT_NAME "WORLD.DAT"

/* Adds the rooms of world->source. False if it is a WORLD.DAT that ends before they do. */
static bool read_world(World *world, bool is_text, Diagnostics *diagnostics)
{
    Spot spots[SNET_MAX_ROOMS];
    bool is_whole = true;
    if (is_text) {
        text_form_read(&snet_text_form, world, spots, diagnostics);
    } else {
        is_whole = snet_read_dat(world, diagnostics);
        for (int i = 0; i < world->room_count; i++)
            spots[i] = spot_of_byte(&world->source, world->rooms[i].written.start);
    }
    snet_check_rooms(world, spots, diagnostics);
    return is_whole;
}

static bool is_binary(Bytes head)
{
    for (size_t i = 0; i < head.size; i++) {
        if ((unsigned char)head.data[i] < '\t')
            return true;
    }
    return false;
}

/* WORLD.DAT has no signature, and the start of almost any file reads as rooms. So only a whole
 * file can prove itself by content, and a longer or a broken one needs a likely name too. */
static Certainty fit_of(const char *file_name, Bytes head)
{
    Arena *arena = arena_new();
    Diagnostics diagnostics = {.arena = arena};
    World *world = snet_world_new(arena);
    world->source.bytes = head;
    bool is_whole = read_world(world, false, &diagnostics);
    arena_free(arena);

    if (is_whole && diagnostics.errors == 0)
        return MINE_BY_CONTENT;
    bool fits_so_far = !is_whole && diagnostics.errors == 1 && head.size == FORMAT_HEAD_SIZE;
    bool is_plain = !strchr(file_name, '.') || text_ends_with(file_name, ".bin");
    return text_ends_with(file_name, ".dat") || (fits_so_far && is_plain) ? MINE_BY_NAME : NOT_MINE;
}

static Claim claim(const char *file_name, Bytes head)
{
    if (text_compare(file_name, DAT_NAME) == 0)
        return (Claim){MINE_BY_NAME, 1};
    if (text_form_matches(&snet_text_form, head))
        return (Claim){MINE_BY_CONTENT, 0};
    return (Claim){is_binary(head) ? fit_of(file_name, head) : NOT_MINE, 0};
}

static World *load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    World *world = snet_world_new(arena);
    size_t limit = text_ends_with(path, ".dat") ? MAX_FILE_SIZE : MAX_TEXT_FORM_SIZE;
    if (!pack_read(pack, path, limit, arena, diagnostics, &world->source))
        return NULL;
    read_world(world, text_form_matches(&snet_text_form, world->source.bytes), diagnostics);
    return world->room_count > 0 ? world : NULL;
}

/* WORLD.DAT holds all that a world says, so two worlds are the same if their bytes are. */
static bool loads_back_as(Bytes text, Bytes dat)
{
    Arena *arena = arena_new();
    Diagnostics ignored = {.arena = arena};
    World *world = snet_world_new(arena);
    world->source.bytes = text;
    read_world(world, true, &ignored);
    Buffer again = {.arena = arena};
    bool is_same = text.size <= MAX_TEXT_FORM_SIZE && snet_write_dat(world, "", &again, &ignored) &&
                   bytes_equal(buffer_bytes(&again), dat);
    arena_free(arena);
    return is_same;
}

/* A file that is saved under its own name keeps its form, whatever that name is. */
static bool is_own_name(const World *world, const char *name)
{
    return world->source.path && text_compare(path_name(world->source.path), name) == 0;
}

static bool wants_text(const World *world, const char *name)
{
    return is_own_name(world, name) ? text_form_matches(&snet_text_form, world->source.bytes)
                                    : text_ends_with(name, ".txt");
}

static void save(const World *world, const char *name, Files *files, Diagnostics *diagnostics)
{
    Buffer dat = {.arena = files->arena};
    if (!snet_write_dat(world, name, &dat, diagnostics))
        return;
    bool is_folder = !strchr(path_name(name), '.') && !is_own_name(world, name);
    name = is_folder ? DAT_NAME : name;
    if (!wants_text(world, name)) {
        files_add(files, name, buffer_bytes(&dat));
        return;
    }
    Bytes text = text_form_write(&snet_text_form, world, files->arena);
    if (loads_back_as(text, buffer_bytes(&dat)))
        files_add(files, name, text);
    else
        report_error(diagnostics, spot_of_file(name),
                     "this world would not load back the same from text; save it as " DAT_NAME);
}

const Format snet_format = {
    .signature = "'" SNET_SIGNATURE "' or a " DAT_NAME,
    .claim = claim,
    .load = load,
    .save = save,
    .check = snet_check_design,
    .locate = snet_locate,
};
