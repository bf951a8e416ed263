#include "snet/palette.h"

#include "shared/circuit_tiles.h"
#include "shared/movers.h"
#include "shared/tile_tables.h"
#include "snet/materials.h"

_Static_assert(SNET_WIRES + CIRCUIT_TILE_COUNT == SNET_POWER_UPS, "WORLD.DAT fixes the ids");

enum { ART_ZOOM = 2, COLOUR_COUNT = 64, SHIMMER_PACE = 4 };

static const TileSketch platforms[] = {
    {"spikes", "spikes", "spikes", TRAIT_DEADLY, STYLE_JOINS},
    {"bouncy", "bouncy", "bouncy", TRAIT_SOLID | TRAIT_BOUNCY, 0, SHIMMER_PACE},
    {"destroyable", "destroyable", "destroyable", TRAIT_SOLID | TRAIT_DESTROYABLE, STYLE_TINTED},
    {"oneway", "oneway", "oneway", TRAIT_FLOOR, STYLE_TINTED},
};

static const TileSketch power_ups[] = {
    {"powerup", "jump powerup", "powerup-jump", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
    {"powerup", "speed powerup", "powerup-speed", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
    {"powerup", "health powerup", "powerup-health", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
    {"powerup", "weapon 1", "powerup-weapon-1", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
    {"powerup", "weapon 2", "powerup-weapon-2", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
    {"powerup", "weapon 3", "powerup-weapon-3", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
};

static const TileSketch pickups[] = {
    {"pickup", "ammo pickup", "pickup-ammo", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
    {"pickup", "health pickup", "pickup-health", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
    {"pickup", "invincibility pickup", "pickup-invincibility", TRAIT_COLLECTIBLE, 0, SHIMMER_PACE},
};

static const TileSketch savepoints[] = {
    {"savepoint", "savepoint", "savepoint", 0, 0, SHIMMER_PACE}};

static const TileSketch bosses[BOSS_VARIANTS] = {
    {"boss", "aircraft boss", "boss-aircraft"}, {"boss", "slime boss", "boss-slime"},
    {"boss", "vacuum boss", "boss-vacuum"},     {"boss", "sentry boss", "boss-sentry"},
    {"boss", "core boss", "boss-core"},
};

static const TileSketch enemies[ENEMY_VARIANTS] = {
    {"enemy", "shielded flying gunner", "enemy-1"},
    {"enemy", "flying gunner", "enemy-2"},
    {"enemy", "flyer", "enemy-3"},
    {"enemy", "shielded flyer", "enemy-4"},
    {"enemy", "picker-upper", "enemy-5"},
    {"enemy", "relay", "enemy-6"},
    {"enemy", "spawner", "enemy-7"},
    {"enemy", "glass cannon", "enemy-8"},
    {"enemy", "curly", "enemy-9"},
    {"enemy", "bland", "enemy-10"},
    {"enemy", "shield networker", "enemy-11"},
    {"enemy", "exploding networker", "enemy-12"},
    {"enemy", "speed networker", "enemy-13"},
    {"enemy", "shielded walker", "enemy-14"},
    {"enemy", "exploding walker", "enemy-15"},
    {"enemy", "speedy walker", "enemy-16"},
    {"enemy", "front shield", "enemy-17"},
    {"enemy", "dodger", "enemy-18"},
    {"enemy", "coward", "enemy-19"},
    {"enemy", "fire sword", "enemy-20"},
    {"enemy", "bull", "enemy-21"},
    {"enemy", "invincible bull", "enemy-22"},
};

static const Family families[] = {
    {SNET_SPIKES, ROLE_NONE, platforms, COUNT(platforms)},
    {SNET_POWER_UPS, ROLE_POWER_UP, power_ups, COUNT(power_ups)},
    {SNET_PICKUPS, ROLE_PICKUP, pickups, COUNT(pickups)},
    {SNET_SAVEPOINT, ROLE_SAVEPOINT, savepoints, COUNT(savepoints)},
    {SNET_BOSSES, ROLE_BOSS, bosses, COUNT(bosses)},
    {SNET_ENEMIES, ROLE_ENEMY, enemies, COUNT(enemies)},
};

/* These move a picture's bottom left corner to each corner, anticlockwise. */
static const unsigned corner_flips[] = {0, STYLE_FLIP_X, STYLE_FLIP_X | STYLE_FLIP_Y, STYLE_FLIP_Y};

static void add_slopes(Arena *arena, TileKind *palette)
{
    static const char *const corners[] = {"bottom left", "bottom right", "top right", "top left"};
    static const TileSketch slopes[] = {
        {"slope", "slope", "slope"},
        {"slope", "thin shallow slope", "slope-shallow-thin"},
        {"slope", "thick shallow slope", "slope-shallow-thick"},
        {"slope", "thin steep slope", "slope-steep-thin"},
        {"slope", "thick steep slope", "slope-steep-thick"},
    };
    for (int i = 0; i < COUNT(slopes) * COUNT(corners); i++) {
        int corner = i % COUNT(corners);
        TileKind *kind = &palette[SNET_SLOPES + i];
        *kind = kind_of_sketch(slopes[i / COUNT(corners)], ROLE_NONE, 0);
        kind->label = arena_printf(arena, "%s %s", kind->label, corners[corner]);
        kind->traits = TRAIT_SOLID;
        kind->shape = (Shape)(SHAPE_SLOPE + i);
        kind->style = STYLE_TINTED | corner_flips[corner];
        kind->mirror_code = SNET_SLOPES + (i ^ 1);
    }
}

static void add_halves(TileKind *palette)
{
    static const char *const labels[] = {"half bottom", "half right", "half top", "half left"};
    static const Direction faces[] = {UP, LEFT, DOWN, RIGHT};
    for (int i = 0; i < COUNT(labels); i++) {
        TileSketch sketch = {"half", labels[i], "half", TRAIT_SOLID,
                             STYLE_TINTED | turned_to[faces[i]]};
        TileKind *kind = &palette[SNET_HALVES + i];
        *kind = kind_of_sketch(sketch, ROLE_NONE, 0);
        kind->shape = (Shape)(SHAPE_HALF + i);
        kind->mirror_code = mirror_of_turn(SNET_HALVES, i);
    }
}

static const TileKind *make_palette(Arena *arena)
{
    static const TileSketch block = {"block", "block", "block", TRAIT_SOLID,
                                     STYLE_TINTED | STYLE_JOINS};

    TileKind *palette = ARENA_NEW(arena, TileKind, SNET_TILE_COUNT);
    palette[SNET_EMPTY].label = "empty";
    palette[SNET_BLOCK] = kind_of_sketch(block, ROLE_NONE, 0);
    add_slopes(arena, palette);
    add_halves(palette);
    for (int track = 0; track < TRACK_COUNT; track++)
        palette[SNET_MOVERS + track] = mover_of_track(arena, track);
    add_circuit_tiles(arena, palette, SNET_WIRES);
    add_families(palette, families, COUNT(families));
    number_tiles(palette, SNET_TILE_COUNT);
    return palette;
}

/* All 64 colours, from the four levels that each of red, green and blue may have. */
static const Rgb *make_colours(Arena *arena, const Rgb levels[4])
{
    Rgb *colours = ARENA_NEW(arena, Rgb, COLOUR_COUNT);
    for (int i = 0; i < COLOUR_COUNT; i++) {
        colours[i] = (levels[i >> 4] & 0xFF0000) | (levels[i >> 2 & 3] & 0x00FF00) |
                     (levels[i & 3] & 0x0000FF);
    }
    return colours;
}

static const char *group_of(const TileKind *kind)
{
    static const TileGroup groups[] = {
        {SNET_ENEMIES, "Enemies"},
        {SNET_BOSSES, "Bosses"},
        {SNET_POWER_UPS, "Items, savepoint"},
        {SNET_OUTPUTS, "Outputs"},
        {SNET_INPUTS, "Inputs"},
        {SNET_GATES, "Gates"},
        {SNET_DESTROYABLE_WIRES, "Destroyable wires"},
        {SNET_AIR_WIRES, "Wires in mid-air"},
        {SNET_WIRES, "Wires"},
        {SNET_SPIKES, "Ground"},
        {SNET_SLOPES, "Slopes and halves"},
        {SNET_EMPTY, "Ground"},
    };
    return heading_in(groups, kind);
}

World *snet_world_new(Arena *arena)
{
    /* Both lean towards blue, and tiles stay far lighter than the sky in every colour. */
    static const Rgb sky_levels[] = {0x080A12, 0x141620, 0x212330, 0x303142};
    static const Rgb tint_levels[] = {0x8890A0, 0xB0B4C0, 0xD8DAE0, 0xFFFFFF};
    enum { LARGEST = SNET_ROOM_SCREENS * SNET_SCREEN, MAP = SNET_MAP_SCREENS * SNET_SCREEN };

    Schema *schema = ARENA_NEW(arena, Schema, 1);
    *schema = (Schema){
        .game = "snet",
        .guide = &snet_guide,
        .tile_size = SNET_TILE_SIZE,
        .art_zoom = ART_ZOOM,
        .colours = make_colours(arena, sky_levels),
        .tints = make_colours(arena, tint_levels),
        .colour_count = COLOUR_COUNT,
        .material_of = snet_material_of,
        .parts = PART_PLACE | PART_COLOUR | PART_MUSIC | PART_LAYERS,
        .min_size = {SNET_SCREEN, SNET_SCREEN},
        .max_size = {LARGEST, LARGEST},
        .size_step = {SNET_SCREEN, SNET_SCREEN},
        .map_size = {MAP, MAP},
        .max_rooms = SNET_MAX_ROOMS,
        .quota = {1U << ROLE_ENEMY, MAX_ENEMIES, "enemies"},
        .max_music = SNET_MAX_MUSIC,
        .group_of = group_of,
    };
    return world_new(arena, schema, make_palette(arena), SNET_TILE_COUNT);
}
