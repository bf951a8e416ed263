#include "jsw/schema.h"

#include "jsw/roaming.h"
#include "jsw/still.h"

static const Rgb ega_colours[SCREEN_COLOURS] = {
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
};

/* In the same order. */
static const Rgb spectrum_colours[SCREEN_COLOURS] = {
    0x000000, 0x0000D7, 0x00D700, 0x00D7D7, 0xD70000, 0xD700D7, 0xD7D700, 0xD7D7D7,
    0x000000, 0x0000FF, 0x00FF00, 0x00FFFF, 0xFF0000, 0xFF00FF, 0xFFFF00, 0xFFFFFF,
};

static const TileKind palette[] = {
    {NULL, "background", '0'},
    {"wall", NULL, '1', TRAIT_SOLID, .graphic = 1},
    {"floor", NULL, '2', TRAIT_FLOOR, .graphic = 2},
    {"stairs", "stairs up to the right", '3', TRAIT_FLOOR | TRAIT_CLIMBABLE, .direction = RIGHT,
     .graphic = 3, .mirror_code = '4'},
    {"stairs", "stairs up to the left", '4', TRAIT_FLOOR | TRAIT_CLIMBABLE, .direction = LEFT,
     .graphic = 4, .mirror_code = '3'},
    {"conveyor", "conveyor to the right", '5', TRAIT_FLOOR | TRAIT_CONVEYS, .direction = RIGHT,
     .graphic = 5, .mirror_code = '6'},
    {"conveyor", "conveyor to the left", '6', TRAIT_FLOOR | TRAIT_CONVEYS, .direction = LEFT,
     .graphic = 6, .mirror_code = '5'},
    {"item", NULL, '7', TRAIT_COLLECTIBLE, ROLE_ITEM, .graphic = 7},
    {"scenery", NULL, '8', .graphic = 8},
    {"killer", NULL, '9', TRAIT_DEADLY, .graphic = 9},
};

static const char *const sideways[] = {"left", "right"};
static const char *const upright[] = {"up", "down"};
static const char *const sprites[] = {"robot", "saw",  "ghost",   "bat",   "teapot", "spider",
                                      "clock", "fish", "penguin", "flame", "barrel", "saucer"};

enum { GUARDIAN_CELLS = 2, FASTEST = 6, YELLOW = 14, BRIGHT_WHITE = 15 };

static const Property horizontal_properties[] = {
    [GUARDIAN_DIRECTION] = {"direction", 0, 1, 1, sideways},
    [GUARDIAN_COLOUR] = {"colour", 0, SCREEN_COLOURS - 1, YELLOW, .is_colour = true},
    [GUARDIAN_SPRITE] = {"sprite", 0, COUNT(sprites) - 1, 0, sprites},
    [GUARDIAN_FROM] = {"from", 1, SCREEN_WIDTH, 1},
    [GUARDIAN_TO] = {"to", 1, SCREEN_WIDTH, SCREEN_WIDTH - 1},
};

static const Property vertical_properties[] = {
    [GUARDIAN_DIRECTION] = {"direction", 0, 1, 1, upright},
    [GUARDIAN_COLOUR] = {"colour", 0, SCREEN_COLOURS - 1, YELLOW, .is_colour = true},
    [GUARDIAN_SPRITE] = {"sprite", 0, COUNT(sprites) - 1, 1, sprites},
    [GUARDIAN_FROM] = {"from", 1, SCREEN_HEIGHT, 1},
    [GUARDIAN_TO] = {"to", 1, SCREEN_HEIGHT, SCREEN_HEIGHT - 2},
    [GUARDIAN_SPEED] = {"speed", 0, FASTEST, 2},
};

static const Property arrow_properties[] = {
    [GUARDIAN_DIRECTION] = {"direction", 0, 1, 1, sideways},
    [GUARDIAN_COLOUR] = {"colour", 0, SCREEN_COLOURS - 1, BRIGHT_WHITE, .is_colour = true},
};

static const Property rope_properties[] = {[ROPE_LENGTH] = {"length", 4, 40, 32}};

enum { LAST_FRAME = SPRITE_FRAMES - 1, SCREEN_PIXELS = SCREEN_HEIGHT * CELL };

static const Property horizontal_1984_properties[] = {
    [GUARDIAN_DIRECTION] = {"direction", 0, 1, 1, sideways},
    [GUARDIAN_COLOUR] = {"colour", 0, SCREEN_COLOURS - 1, YELLOW, .is_colour = true},
    [GUARDIAN_SPRITE] = {"sprite", 0, COUNT(sprites) - 1, 0, sprites},
    [GUARDIAN_FROM] = {"from", 1, NEVER_TURNS, 1},
    [GUARDIAN_TO] = {"to", 1, NEVER_TURNS, SCREEN_WIDTH - 2},
    [GUARDIAN_GLIDES] = {"glides", 0, 1, 1, no_or_yes},
    [GUARDIAN_LOWER] = {"lower", 0, CELL - 1, 0},
    [GUARDIAN_PHASE] = {"phase", 0, 3, 0},
    [GUARDIAN_MASK] = {"mask", 0, LAST_FRAME, LAST_FRAME},
    [GUARDIAN_BASE] = {"base", 0, LAST_FRAME, 0},
};

static const Property vertical_1984_properties[] = {
    [GUARDIAN_DIRECTION] = {"direction", 0, 1, 1, upright},
    [GUARDIAN_COLOUR] = {"colour", 0, SCREEN_COLOURS - 1, YELLOW, .is_colour = true},
    [GUARDIAN_SPRITE] = {"sprite", 0, COUNT(sprites) - 1, 1, sprites},
    [GUARDIAN_FROM] = {"top", 0, SCREEN_PIXELS - 1, CELL},
    [GUARDIAN_TO] = {"bottom", 0, SCREEN_PIXELS, SCREEN_PIXELS - 4 * CELL},
    [GUARDIAN_SPEED] = {"speed", 0, SCREEN_PIXELS / 2, 2},
    [GUARDIAN_LOWER] = {"lower", 0, CELL - 1, 0},
    [GUARDIAN_PHASE] = {"phase", 0, 2 * SPRITE_FRAMES - 1, 0},
    [GUARDIAN_MASK] = {"mask", 0, LAST_FRAME, LAST_FRAME},
    [GUARDIAN_BASE] = {"base", 0, LAST_FRAME, 0},
    [GUARDIAN_PACE] = {"pace", 1, 2, 2},
};

static const Property arrow_1984_properties[] = {
    [GUARDIAN_DIRECTION] = {"direction", 0, 1, 1, sideways},
    [ARROW_LOWER] = {"lower", 0, CELL - 1, CELL / 2},
    [ARROW_DELAY] = {"delay", 0, ARROW_LOOP - 1, 0},
    [ARROW_FEATHERS] = {"feathers", 0, UINT8_MAX, 0},
};

static const Property rope_1984_properties[] = {
    [ROPE_LENGTH] = {"length", 0, UINT8_MAX, 32},
    [ROPE_DIRECTION] = {"direction", 0, 1, 0, sideways},
    [ROPE_SWING] = {"swing", 0, UINT8_MAX, 20},
    [ROPE_TURN] = {"turn", 0, CURVE_LENGTH, 50},
};

static const Property maria_properties[] = {[HOUSEKEEPER_BED] = {"bed", 0, SCREEN_WIDTH, 4}};

static const char *sprite_of(const Thing *guardian)
{
    return sprites[clamp(guardian->values[GUARDIAN_SPRITE], 0, COUNT(sprites) - 1)];
}

static Rgb tint_of(const Thing *thing)
{
    return ega_colours[clamp(thing->values[GUARDIAN_COLOUR], 0, SCREEN_COLOURS - 1)];
}

static Rgb spectrum_tint_of(const Thing *thing)
{
    return spectrum_colours[clamp(thing->values[GUARDIAN_COLOUR], 0, SCREEN_COLOURS - 1)];
}

static void turn_round(Thing *thing, const Room *room)
{
    (void)room;
    thing->values[GUARDIAN_DIRECTION] = !thing->values[GUARDIAN_DIRECTION];
}

static void mirror_patrol(Thing *guardian, const Room *room)
{
    int last = room->size.x - GUARDIAN_CELLS + 1;
    int from = guardian->values[GUARDIAN_FROM];
    guardian->values[GUARDIAN_FROM] = max_int(1, last + 1 - guardian->values[GUARDIAN_TO]);
    guardian->values[GUARDIAN_TO] = max_int(1, last + 1 - from);
    turn_round(guardian, room);
}

const ThingKind jsw_thing_kinds[THING_KINDS] = {
    [THING_START] = {"start", ROLE_START, .art = "willy", .show = jsw_show_start, .size = {10, 16},
                     .least = 1, .most = 1},
    [THING_HORIZONTAL] = {"horizontal guardian", ROLE_ENEMY, .variant = PATROL_HORIZONTAL,
                          .art = "robot", .art_of = sprite_of, .tint_of = tint_of, .size = {16, 16},
                          .wears_sprites = true, .habitat = HABITAT_PLAIN,
                          PROPERTIES(horizontal_properties),
                          .patrol = &(const PatrolEnds){GUARDIAN_FROM, GUARDIAN_TO},
                          .mirror = mirror_patrol},
    [THING_VERTICAL] = {"vertical guardian", ROLE_ENEMY, .variant = PATROL_VERTICAL, .art = "saw",
                        .art_of = sprite_of, .tint_of = tint_of, .size = {16, 16},
                        .wears_sprites = true, .habitat = HABITAT_PLAIN,
                        PROPERTIES(vertical_properties),
                        .patrol =
                            &(const PatrolEnds){GUARDIAN_FROM, GUARDIAN_TO, .is_upright = true}},
    [THING_ARROW] = {"arrow", ROLE_ARROW, .art = "arrow", .tint_of = tint_of,
                     .habitat = HABITAT_PLAIN, PROPERTIES(arrow_properties), .mirror = turn_round},
    [THING_ROPE] = {"rope", ROLE_ROPE, .art = "rope", .size = {8, 32}, .show = jsw_show_rope,
                    .habitat = HABITAT_PLAIN, PROPERTIES(rope_properties)},

    [THING_1984_HORIZONTAL] = {"horizontal guardian", ROLE_ENEMY, .variant = PATROL_HORIZONTAL,
                               .art = "robot", .art_of = sprite_of, .tint_of = spectrum_tint_of,
                               .size = {16, 16}, .wears_sprites = true, .show = jsw_show_guardian,
                               .habitat = HABITAT_SPECTRUM, PROPERTIES(horizontal_1984_properties),
                               .patrol = &(const PatrolEnds){GUARDIAN_FROM, GUARDIAN_TO},
                               .mirror = mirror_patrol},
    [THING_1984_VERTICAL] = {"vertical guardian", ROLE_ENEMY, .variant = PATROL_VERTICAL,
                             .art = "saw", .art_of = sprite_of, .tint_of = spectrum_tint_of,
                             .size = {16, 16}, .wears_sprites = true, .show = jsw_show_guardian,
                             .habitat = HABITAT_SPECTRUM, PROPERTIES(vertical_1984_properties)},
    [THING_1984_ARROW] = {"arrow", ROLE_ARROW, .art = "arrow", .show = jsw_show_arrow,
                          .habitat = HABITAT_SPECTRUM, PROPERTIES(arrow_1984_properties),
                          .mirror = turn_round},
    [THING_1984_ROPE] = {"rope", ROLE_ROPE, .art = "rope", .size = {8, 32}, .show = jsw_show_rope,
                         .habitat = HABITAT_SPECTRUM, PROPERTIES(rope_1984_properties)},
    [THING_ITEM] = {"item", ROLE_ITEM, .art = "glint", .show = jsw_show_item,
                    .habitat = HABITAT_SPECTRUM},
    [THING_MARIA] = {"Maria", ROLE_HOUSEKEEPER, .art = "maria", .size = {16, 16},
                     .show = jsw_show_housekeeper, .habitat = HABITAT_SPECTRUM,
                     PROPERTIES(maria_properties)},
    [THING_TOILET] = {"toilet", ROLE_ORNAMENT, .art = "toilet", .size = {16, 16},
                      .habitat = HABITAT_SPECTRUM},
};

static const Schema schema = {
    .game = "jsw",
    .guide = &jsw_guide,
    .tile_size = GRAPHIC_SIZE,
    .art_zoom = 1,
    .thing_kinds = jsw_thing_kinds,
    .thing_kind_count = THING_KINDS,
    .colours = ega_colours,
    .colour_count = SCREEN_COLOURS,
    .parts = PART_NAME | PART_TITLE | PART_CREDITS | PART_SIDE_EXITS | PART_COLOUR | PART_MUSIC |
             PART_GRAPHICS | PART_SPRITES,
    .min_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
    .max_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
    .size_step = {1, 1},
    .max_rooms = MAX_ROOMS,
    .max_music = SONGS,
    .name_format = "%04d",
    .find_open_sides = jsw_find_open_sides,
};

World *jsw_world_new(Arena *arena)
{
    return world_new(arena, &schema, palette, COUNT(palette));
}

Room *jsw_add_screen(World *world, const char *code)
{
    Room *room = world_add_room(world, code, schema.max_size);
    room->graphics = ARENA_NEW(world->arena, Graphic, SCREEN_GRAPHICS);
    room->graphic_count = SCREEN_GRAPHICS;
    room_add_thing(world, room, THING_START, (Point){0, 0});
    return room;
}

/* Our curve leans by a further pixel a dot at even intervals, and flattens as it does. */
SpectrumRules jsw_usual_rules(void)
{
    enum { DOTS_A_LEAN = 28, STEEP = 3 };
    SpectrumRules rules = {.lives = SPARE_LIVES};
    for (int i = 0; i < CURVE_LENGTH; i++) {
        int lean = min_int(i / DOTS_A_LEAN, STEEP);
        rules.curve.across[i] = (uint8_t)lean;
        rules.curve.down[i] = (uint8_t)(STEEP - lean / 2);
    }
    return rules;
}

SpectrumRules *jsw_make_spectrum(Arena *arena, Room *room)
{
    SpectrumRules *rules = ARENA_NEW(arena, SpectrumRules, 1);
    *rules = jsw_usual_rules();
    room->spectrum = rules;
    room->colours = spectrum_colours;
    return rules;
}
