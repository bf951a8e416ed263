#include "george/schema.h"

static const char *const headings[] = {"up", "right", "down", "left", "boxed in"};

static const Property feeler_properties[] = {
    [FEELER_HEADING] = {"direction", UP, FEELER_BOXED_IN, UP, headings},
};

/* The wall beside a climbing feeler changes sides. One above or below it stays where it is. */
static void mirror_feeler(Thing *feeler, const Room *room)
{
    (void)room;
    int *heading = &feeler->values[FEELER_HEADING];
    if (*heading == UP || *heading == DOWN)
        *heading = turn_back((Direction)*heading);
}

/* Its picture shows which way it will set off. */
static const char *feeler_art(const Thing *feeler)
{
    static const char *const art[] = {"feeler-up", "feeler-right", "feeler-down", "feeler-left",
                                      "feeler-boxed"};
    return art[clamp(feeler->values[FEELER_HEADING], UP, FEELER_BOXED_IN)];
}

static const ThingKind thing_kinds[] = {
    [GEORGE_START] = {"start", ROLE_START, .art = "hero", .most = 1},
    [GEORGE_FEELER] = {"feeler", ROLE_FEELER, .art = "feeler-up", .art_of = feeler_art,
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
    .guide = &george_guide,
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

int george_count_diamonds(const World *world, const Room *room)
{
    return room_count_tiles(world, room, ROLE_ITEM) + room_count_tiles(world, room, ROLE_CAGE);
}
