#include "joe/schema.h"

enum { SOLID = TRAIT_SOLID, LOOSE = TRAIT_SOLID | TRAIT_PUSHABLE, PACE = 4, FARTHEST = 9999 };

#define DIGIT(n)                                                                                   \
    {                                                                                              \
        "switch", "switch " #n, '0' + (n), .role = ROLE_SWITCH, .variant = (n), .art = "switch"    \
    }
#define SLOPE(label, code, rises, picture, turn, mirror)                                           \
    {                                                                                              \
        "slope", label, code, SOLID | TRAIT_CLIMBABLE, .direction = (rises), .art = (picture),     \
                                                       .style = (turn), .mirror_code = (mirror)    \
    }

static const TileKind palette[] = {
    {NULL, "empty", ' '},
    {NULL, "Joe", 'O', .role = ROLE_START, .art = "joe-idle", .most = 1},
    {NULL, "Jasper", 'Q', .role = ROLE_START, .variant = 1, .art = "jasper-idle", .most = 1},
    {"brick", "brick", '#', SOLID, .art = "brick"},
    {"brick", "long brick, left", '[', SOLID, .art = "brick-left", .mirror_code = ']'},
    {"brick", "long brick, right", ']', SOLID, .art = "brick-right", .mirror_code = '['},
    {"mine", "mine", '*', TRAIT_DEADLY, .art = "mine", .pace = PACE},
    {"key", "key", '/', TRAIT_COLLECTIBLE, ROLE_KEY, .art = "key", .pace = PACE},
    {"door", "door", 'D', SOLID, ROLE_DOOR, .art = "door"},
    {"blue-key", "blue key", '\\', TRAIT_COLLECTIBLE, ROLE_KEY, 1, .art = "blue-key", .pace = PACE},
    {"blue-door", "blue door", 'B', SOLID, ROLE_DOOR, 1, .art = "blue-door"},
    DIGIT(1),
    DIGIT(2),
    DIGIT(3),
    DIGIT(4),
    DIGIT(5),
    DIGIT(6),
    DIGIT(7),
    DIGIT(8),
    DIGIT(9),
    {"lift", "lift", '~', SOLID, .art = "lift"},
    {"log", "log", 'o', LOOSE | TRAIT_FALLS, .art = "log"},
    {"floating-log", "floating log", 'q', SOLID, ROLE_RAFT, .art = "floating-log",
     .pace = 2 * PACE},
    {"water", "water", 'w', TRAIT_DEADLY | TRAIT_LIQUID, .art = "water", .deep_art = "water-deep",
     .pace = 2 * PACE},
    {"cart", "half a cart", '=', LOOSE, ROLE_CART, .art = "cart", .style = STYLE_PAIRS,
     .most = 2 * JOE_MOST_CARTS},
    {"ball", "ball", '@', LOOSE | TRAIT_FALLS | TRAIT_COASTS, .art = "ball"},
    {"mushroom", "mushroom", 'T', TRAIT_COLLECTIBLE, ROLE_POISON, .art = "mushroom"},
    {"medicine", "medicine", 'M', TRAIT_COLLECTIBLE, ROLE_CURE, .art = "medicine"},
    {"igor", "Igor, facing left", '{', .role = ROLE_ENEMY, .direction = LEFT, .art = "igor",
     .style = STYLE_FLIP_X, .mirror_code = '}', .most = 1},
    {"igor", "Igor, facing right", '}', .role = ROLE_ENEMY, .direction = RIGHT, .art = "igor",
     .mirror_code = '{', .most = 1},
    {"ground", "grass", 'W', SOLID, .art = "grass"},
    {"ground", "ground", 'G', SOLID, .art = "ground"},
    {"ground", "ground with a roof", 'g', SOLID, .art = "ground-roof"},
    {"ground", "left beach", 'b', SOLID, .art = "beach-left", .mirror_code = 'd'},
    {"ground", "right beach", 'd', SOLID, .art = "beach-right", .mirror_code = 'b'},
    SLOPE("ground slope, low on the left", 'r', RIGHT, "ground-slope", 0, 'h'),
    SLOPE("ground slope, low on the right", 'h', LEFT, "ground-slope", STYLE_FLIP_X, 'r'),
    {"ground", "snow", 'S', SOLID, .art = "snow"},
    {"ground", "snow with a roof", 's', SOLID, .art = "snow-roof"},
    SLOPE("snow slope, low on the left", '(', RIGHT, "snow-slope", 0, ')'),
    SLOPE("snow slope, low on the right", ')', LEFT, "snow-slope", STYLE_FLIP_X, '('),
    {"ice", "ice", 'I', SOLID | TRAIT_SLIPPERY, .art = "ice"},
    {"ice", "ice on snow", 'i', SOLID | TRAIT_SLIPPERY, .art = "ice-on-snow"},
    {"pipe", "pipe, left half", '<', SOLID, .art = "pipe-left", .mirror_code = '>'},
    {"pipe", "pipe, right half", '>', SOLID, .art = "pipe-right", .mirror_code = '<'},
    {"pipe", "upright pipe", '|', SOLID, .art = "pipe-vertical"},
    {"pipe", "pipe, up to left", '\'', SOLID, .art = "pipe-up-left", .mirror_code = '`'},
    {"pipe", "pipe, up to right", '`', SOLID, .art = "pipe-up-right", .mirror_code = '\''},
    {"pipe", "pipe, down to right", ',', SOLID, .art = "pipe-down-right", .mirror_code = ';'},
    {"pipe", "pipe, down to left", ';', SOLID, .art = "pipe-down-left", .mirror_code = ','},
    {"plant", "plant", 'V', .art = "plant", .pace = 2 * PACE},
    {"flag", "flag, left half", 'E', .art = "flag-left", .pace = PACE, .mirror_code = 'X'},
    {"flag", "flag, right half", 'X', .art = "flag-right", .pace = PACE, .mirror_code = 'E'},
    {"teleport", "teleport device", '+', .art = "teleport", .pace = PACE},
    {"pad", "teleport pad", '^', SOLID, .art = "pad"},

    /* A digit shows as one of these where its line makes it a button. */
    {"button", "button", NO_CODE, SOLID, ROLE_SOLID_SWITCH, .direction = RIGHT, .art = "button"},
    {"button", "button", NO_CODE, SOLID, ROLE_SOLID_SWITCH, .direction = LEFT, .art = "button",
     .style = STYLE_FLIP_X},
};

/* The side from which a button is pressed, as a step in x. */
static const char *const button_sides[] = {"button, pressed from the left", "switch",
                                           "button, pressed from the right"};

static const Property switch_properties[] = {
    [PIECE_NUMBER] = {"number", 1, JOE_SWITCHES, 1},
    [PIECE_DX] = {"dirx", -FARTHEST, FARTHEST, 0},
    [PIECE_DY] = {"diry", -FARTHEST, FARTHEST, -1},
    [PIECE_STEPS] = {"steps", -FARTHEST, FARTHEST, 3},
    [PIECE_SWITCH_SIDE] = {"kind", -1, 1, 0, button_sides},
};

static const Property teleport_properties[] = {
    [TELEPORT_ONE_WAY] = {"one-way", 0, 1, 0, no_or_yes},
};

static void mirror_switch(Thing *thing, const Room *room)
{
    (void)room;
    thing->values[PIECE_DX] *= -1;
    thing->values[PIECE_SWITCH_SIDE] *= -1;
}

static Point travel_of(const Thing *piece)
{
    return point_scale((Point){piece->values[PIECE_DX], piece->values[PIECE_DY]},
                       max_int(piece->values[PIECE_STEPS], 0));
}

static const ThingKind thing_kinds[JOE_THING_KINDS] = {
    [JOE_EXIT] = {"exit", ROLE_EXIT, .art = "exit", .least = 1, .most = 1},
    [JOE_PIECE] = {"moving piece", ROLE_PIECE, .art = "marker", .most = JOE_SWITCHES,
                   PROPERTIES(switch_properties), .mirror = mirror_switch, .travel_of = travel_of},
    [JOE_TELEPORT] = {"teleport", ROLE_TELEPORT, .art = "gate", .is_link = true,
                      .most = JOE_MOST_GATES, PROPERTIES(teleport_properties)},
};

/* From each digit to its piece. */
static void list_links(const World *world, Links *links)
{
    const Room *room = &world->rooms[0];
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(world, room, i);
        for (int j = 0; kind->role == ROLE_SWITCH && j < room->thing_count; j++) {
            const Thing *piece = &room->things[j];
            if (piece->kind == JOE_PIECE && piece->values[PIECE_NUMBER] == kind->variant)
                *ARENA_PUSH(links->arena, links->items, links->count) =
                    (Link){{0, room_cell(room, i)}, {0, piece->at}};
        }
    }
}

static const Schema schema = {
    .game = "joe",
    .guide = &joe_guide,
    .tile_size = 16,
    .art_zoom = 1,
    .thing_kinds = thing_kinds,
    .thing_kind_count = COUNT(thing_kinds),
    .parts = PART_MUSIC,
    .min_size = {JOE_WIDTH, JOE_HEIGHT},
    .max_size = {JOE_WIDTH, JOE_HEIGHT},
    .size_step = {1, 1},
    .max_rooms = 1,
    .max_music = JOE_SONGS,
    .list_links = list_links,
};

World *joe_world_new(Arena *arena)
{
    World *world = world_new(arena, &schema, palette, COUNT(palette));
    world_add_room(world, NULL, schema.min_size);
    return world;
}
