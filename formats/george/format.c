#include "george/format.h"

#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "george/dat.h"

static const char *const headings[] = {"up", "right", "down", "left", "boxed in"};

static const Property feeler_properties[] = {
    [GEORGE_HEADING] = {"direction", UP, GEORGE_BOXED_IN, UP, headings},
};

/* The wall beside a climbing feeler changes sides. One above or below it stays where it is. */
static void mirror_feeler(Thing *feeler, const Room *room)
{
    (void)room;
    int *heading = &feeler->values[GEORGE_HEADING];
    if (*heading == UP || *heading == DOWN)
        *heading = turn_back((Direction)*heading);
}

/* Its picture shows which way it will set off. */
static const char *feeler_art(const Thing *feeler)
{
    static const char *const art[] = {"feeler-up", "feeler-right", "feeler-down", "feeler-left",
                                      "feeler-boxed"};
    return art[clamp(feeler->values[GEORGE_HEADING], UP, GEORGE_BOXED_IN)];
}

static const ThingKind thing_kinds[] = {
    [GEORGE_START] = {"start", ROLE_START, .art = "hero", .most = 1},
    [GEORGE_FEELER] = {"feeler", ROLE_ENEMY, .art = "feeler-up", .art_of = feeler_art,
                       .most = GEORGE_MAX_FEELERS, PROPERTIES(feeler_properties),
                       .mirror = mirror_feeler},
};

static const Rgb cave_colour = 0x120E1C;

/* From each teleporter of a main level to the start of its map. */
static void list_links(const World *world, Links *links)
{
    const Room *main_level = &world->rooms[0];
    if (room_count_tiles(world, main_level, ROLE_EXIT) < 2)
        return;
    for (int i = 0, map = 1; i < room_area(main_level) && map < world->room_count; i++) {
        if (room_kind(world, main_level, i)->role != ROLE_EXIT)
            continue;
        const Thing *start = room_find_thing(world, &world->rooms[map], ROLE_START);
        *ARENA_PUSH(links->arena, links->items, links->count) =
            (Link){{0, room_cell(main_level, i)}, {map++, start ? start->at : (Point){0, 0}}};
    }
}

const Schema george_schema = {
    .game = "george",
    .tile_size = 32,
    .art_zoom = 1,
    .thing_kinds = thing_kinds,
    .thing_kind_count = COUNT(thing_kinds),
    .colours = &cave_colour,
    .colour_count = 1,
    .min_size = {10, 8},
    .max_size = {30, 24},
    .size_step = {1, 1},
    .max_rooms = GEORGE_MAX_MAPS,
    .quota = {1U << ROLE_ITEM | 1U << ROLE_CAGE, GEORGE_MAX_DIAMONDS, "diamonds and cages"},
    .list_links = list_links,
};

/* The word must stand alone: prose about the game may well begin with it. */
static Claim claim(const char *file_name, Bytes head)
{
    Reader reader = reader_of_bytes(head);
    if (!reader_next_filled_line(&reader) || !reader_take_words(&reader, "GEORGE"))
        return (Claim){NOT_MINE};
    if (reader_at_end(&reader))
        return (Claim){MINE_BY_CONTENT};
    return (Claim){text_ends_with(file_name, ".dat") ? MINE_BY_NAME : NOT_MINE};
}

/* The overrides are kept as an asset, so that a copy of the level takes them along. */
static void load_palette(World *world, Pack *pack, const char *path, Diagnostics *diagnostics)
{
    Arena *arena = world->arena;
    const char *beside = path_join(arena, path_folder(arena, path), GEORGE_TILES_FILE);
    Source overrides = {.bytes = bytes_of("")};
    if (pack_find(pack, beside) &&
        pack_read(pack, beside, MAX_FILE_SIZE, arena, diagnostics, &overrides)) {
        *ARENA_PUSH(arena, world->assets, world->asset_count) =
            (Asset){ASSET_OTHER, GEORGE_TILES_FILE, GEORGE_TILES_FILE, .source = overrides};
    }
    george_set_palette(world, &overrides, diagnostics);
}

static World *load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    World *world = world_new(arena, &george_schema, NULL, 0);
    if (!pack_read(pack, path, MAX_FILE_SIZE, arena, diagnostics, &world->source))
        return NULL;
    load_palette(world, pack, path, diagnostics);

    WrittenFile file = george_read(world, diagnostics);
    if (world->room_count == 0)
        return NULL;
    if (world->room_count == file.declared_maps)
        world->first_room = george_review(world, diagnostics);
    return world;
}

const Format george_format = {
    .signature = "'GEORGE'",
    .claim = claim,
    .load = load,
    .save = george_save,
    .check = george_check,
};
