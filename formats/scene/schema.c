#include "scene/schema.h"

enum { FASTEST = 100 * 1000, LONGEST_FIRE_TIME = 60 * 60 * 1000 }; /* thousandths, ms */

const char *const scene_file_names[ROOM_SOURCES] = {"layout.txt", "objs.txt"};

static const struct Texture {
    const char *art, *backdrop;
} textures[BUILT_IN_TEXTURES] = {
    {"grass", "meadow"}, {"rock", "cavern"},    {"brick", "ramparts"}, {"planks", "meadow"},
    {"sand", "dunes"},   {"snow", "peaks"},     {"ice", "peaks"},      {"steel", "ramparts"},
    {"cloud", "peaks"},  {"crystal", "cavern"}, {"leaves", "meadow"},  {"embers", "cavern"},
};

static const char *enemy_art(const Thing *enemy)
{
    static const char *const art[] = {"wasp", "hedgehog", "slime", "cannon",
                                      "bat",  "snapper",  "robot", "ghost"};
    return art[wrap(enemy->values[ENEMY_ID] - 1, COUNT(art))];
}

static unsigned enemy_style(const Thing *enemy)
{
    return facing_style(enemy->values[ENEMY_FACING]);
}

static void mirror_enemy(Thing *enemy, const Room *room)
{
    (void)room;
    enemy->values[ENEMY_FACING] = enemy->values[ENEMY_FACING] < 0 ? 1 : -1;
}

static const char *const facings[] = {"left", "unset", "right"};

static const Property enemy_properties[ENEMY_PROPERTIES] = {
    [ENEMY_ID] = {"id", 1, LAST_PICTURE_NUMBER, .initial = 2},
    [ENEMY_MOVES] = {"moves", 0, 1, .initial = 1, no_or_yes},
    [ENEMY_SPEED] = {"speed", 0, FASTEST, .initial = 1500, .decimals = 3},
    [ENEMY_FACING] = {"facing", -1, 1, .initial = 1, facings},
    [ENEMY_FIRE_TIME] = {"fire-time", 0, LONGEST_FIRE_TIME},
    [ENEMY_VX] = {"fire Vx", -FASTEST, FASTEST, .initial = 5000, .decimals = 3},
    [ENEMY_VY] = {"fire Vy", -FASTEST, FASTEST, .initial = -6000, .decimals = 3},
};

static const ThingKind thing_kinds[THING_KINDS] = {
    [THING_START] = {"start", ROLE_START, .art = "hero-stand", .least = 1, .most = 1},
    [THING_END] = {"end", ROLE_EXIT, .art = "end", .least = 1, .most = 1},
    [THING_ENEMY] = {"enemy", ROLE_ENEMY, .art = "hedgehog", .art_of = enemy_art, .in_pixels = true,
                     PROPERTIES(enemy_properties), .mirror = mirror_enemy, .style_of = enemy_style,
                     .asset_prefix = "enemy-"},
    [THING_BALL] = {"ball", ROLE_ITEM, .art = "ball", .asset_prefix = "enemy-"},
};

static const Rgb sky[] = {0x6CB4EE};

const Schema scene_schema = {
    .game = "scene",
    .guide = &scene_guide,
    .tile_size = BLOCK_SIZE,
    .art_zoom = 2,
    .thing_kinds = thing_kinds,
    .thing_kind_count = THING_KINDS,
    .colours = sky,
    .colour_count = COUNT(sky),
    .parts = PART_NAME | PART_NEXT_EXIT,
    .min_size = {SCENE_WIDTH, SCENE_HEIGHT},
    .max_size = {SCENE_WIDTH, SCENE_HEIGHT},
    .size_step = {1, 1},
    .max_rooms = MAX_ROOMS,
    .name_format = "%02d",
};

static int texture_index(int number)
{
    return wrap(number - 1, BUILT_IN_TEXTURES);
}

TileKind scene_built_in_texture(int number)
{
    if (number == 0)
        return (TileKind){.label = "empty"};
    const char *art = textures[texture_index(number)].art;
    return (TileKind){
        .name = "block",
        .label = art,
        .code = number,
        .traits = TRAIT_SOLID,
        .art = art,
        .style = STYLE_JOINS,
    };
}

const char *scene_backdrop(const World *world, const Room *room)
{
    int counts[BUILT_IN_TEXTURES] = {0};
    for (int i = 0; i < room_area(room); i++) {
        int number = room_kind(world, room, i)->code;
        counts[texture_index(number)] += number != 0;
    }
    int commonest = 0;
    for (int i = 1; i < BUILT_IN_TEXTURES; i++)
        commonest = counts[i] > counts[commonest] ? i : commonest;
    return textures[commonest].backdrop;
}
