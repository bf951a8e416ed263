#include "scene/pictures.h"

#include "base/names.h"
#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { TEXTURE_PACE = 4 };

const char *const scene_picture_folders[] = {"textures", "enemy", NULL};

static const struct PictureKind {
    int folder; /* in scene_picture_folders */
    const char *asset_prefix;
} textures = {0, "texture-"}, enemies = {1, "enemy-"};

struct Pictures {
    World *world;
    Pack *pack;
    Diagnostics *diagnostics;
    Names *assets;
    TileKind *palette;
    const char **lenders; /* whose files have been read */
    int lender_count;

    const char *lender;                    /* the level in use */
    uint16_t ids[LAST_PICTURE_NUMBER + 1]; /* of its textures in the palette; 0 until asked for */
};

Pictures *scene_pictures_new(World *world, Pack *pack, Diagnostics *diagnostics)
{
    Pictures *pictures = ARENA_NEW(world->arena, Pictures, 1);
    *pictures = (Pictures){
        .world = world,
        .pack = pack,
        .diagnostics = diagnostics,
        .assets = names_new(world->arena),
    };
    *ARENA_PUSH(world->arena, pictures->palette, world->palette_size) = scene_built_in_texture(0);
    world->palette = pictures->palette;
    return pictures;
}

static const char *asset_name(const Pictures *pictures, const struct PictureKind *kind, int number)
{
    Arena *arena = pictures->world->arena;
    const char *name = arena_printf(arena, "%s%d", kind->asset_prefix, number);
    return path_join(arena, pictures->lender, name);
}

static const Asset *find_texture(const Pictures *pictures, int number)
{
    int asset = names_find(pictures->assets, asset_name(pictures, &textures, number));
    return asset == NO_NAME ? NULL : &pictures->world->assets[asset];
}

static TileKind describe_texture(const Pictures *pictures, int number)
{
    TileKind kind = scene_built_in_texture(number);
    const Asset *own = find_texture(pictures, number);
    if (own) {
        kind.art = own->name;
        kind.style = 0;
        kind.pace = TEXTURE_PACE;
    }
    kind.label =
        arena_printf(pictures->world->arena, "%d: %s", number, own ? own->source.path : kind.label);
    return kind;
}

/* Levels share an entry where a number looks the same in both. Only numbers and pictures make
 * entries, and their limits keep the palette within what a Tile can name. */
static int find_or_add(Pictures *pictures, TileKind kind)
{
    World *world = pictures->world;
    for (int id = 1; id < world->palette_size; id++) {
        if (world->palette[id].code == kind.code && world->palette[id].art == kind.art)
            return id;
    }
    *ARENA_PUSH(world->arena, pictures->palette, world->palette_size) = kind;
    world->palette = pictures->palette;
    return world->palette_size - 1;
}

static uint16_t texture_id(Pictures *pictures, int number)
{
    if (number != 0 && pictures->ids[number] == 0)
        pictures->ids[number] = (uint16_t)find_or_add(pictures, describe_texture(pictures, number));
    return pictures->ids[number];
}

/* The N of "N.png", or -1. */
static int picture_number(const Entry *entry)
{
    size_t digits = strspn(entry->name, "0123456789");
    if (entry->is_folder || digits == 0 || text_compare(entry->name + digits, ".png") != 0)
        return -1;
    long number = strtol(entry->name, NULL, 10);
    return number <= LAST_PICTURE_NUMBER ? (int)number : -1;
}

static void add_picture(Pictures *pictures, const char *name, const char *path)
{
    World *world = pictures->world;
    Arena *arena = world->arena;
    const char *folder = path_name(path_folder(arena, path));
    Asset asset = {
        .kind = ASSET_ART,
        .name = name,
        .saved_as = path_join(arena, folder, path_name(path)),
        .size = {BLOCK_SIZE, BLOCK_SIZE},
    };
    if (!pack_read(pictures->pack, path, MAX_FILE_SIZE, arena, pictures->diagnostics,
                   &asset.source))
        return;
    names_add(pictures->assets, name, world->asset_count);
    *ARENA_PUSH(arena, world->assets, world->asset_count) = asset;
}

/* A number that already has a picture keeps it. */
static void read_pictures(Pictures *pictures, const char *folder, const struct PictureKind *kind)
{
    World *world = pictures->world;
    Listing files = pack_list(pictures->pack,
                              path_join(world->arena, folder, scene_picture_folders[kind->folder]));
    for (int i = 0; i < files.count; i++) {
        int number = picture_number(&files.entries[i]);
        const char *name = asset_name(pictures, kind, number);
        if (number < 0 || names_has(pictures->assets, name))
            continue;
        const char *path = path_join(world->arena, files.folder, files.entries[i].name);
        if (world->asset_count == MAX_ASSETS) {
            report_error(pictures->diagnostics, spot_of_file(pack_shown_path(pictures->pack, path)),
                         "a level has at most %d pictures", MAX_ASSETS);
            return;
        }
        add_picture(pictures, name, path);
    }
}

/* An editor offers the whole palette, so it has the level's textures whether in use or not. */
static void offer_textures(Pictures *pictures)
{
    for (int number = 1; number <= BUILT_IN_TEXTURES; number++)
        texture_id(pictures, number);
    for (int i = 0; i < pictures->world->asset_count; i++) {
        const char *name = pictures->world->assets[i].name;
        if (text_starts_with(name, textures.asset_prefix))
            texture_id(pictures, (int)strtol(name + strlen(textures.asset_prefix), NULL, 10));
    }
}

void scene_pictures_use(Pictures *pictures, const char *folder, const char *lender)
{
    Arena *arena = pictures->world->arena;
    if (pictures->lender && strcmp(pictures->lender, lender) == 0)
        return;
    pictures->lender = lender;
    memset(pictures->ids, 0, sizeof pictures->ids);
    for (int i = 0; i < pictures->lender_count; i++) {
        if (strcmp(pictures->lenders[i], lender) == 0)
            return;
    }
    *ARENA_PUSH(arena, pictures->lenders, pictures->lender_count) = lender;

    const char *const homes[] = {folder, path_folder(arena, folder)};
    for (int i = 0; i < COUNT(homes); i++) {
        read_pictures(pictures, homes[i], &textures);
        read_pictures(pictures, homes[i], &enemies);
    }
    if (!*lender)
        offer_textures(pictures);
}

void scene_pictures_fill_room(Pictures *pictures, Room *room, const Layout *layout)
{
    for (int i = 0; i < room_area(room); i++) {
        Point cell = room_cell(room, i);
        room->tiles[i].id = texture_id(pictures, layout->numbers[cell.y][cell.x]);
    }
    const Asset *empty_block = find_texture(pictures, 0);
    room->backdrop = empty_block ? empty_block->name : scene_backdrop(pictures->world, room);
}
