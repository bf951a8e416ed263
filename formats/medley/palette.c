#include "medley/palette.h"

#include "base/text.h"
#include "rules/numbers.h"
#include "shared/choices.h"
#include "shared/movers.h"
#include "shared/tile_tables.h"

#include <ctype.h>

enum { ART_ZOOM = 2, QUICK = 2, PACE = 4, MOST_OWN_TILES = 128, LONGEST_NAME = 32 };
enum { LAST_NUMBER = 99, MOST_STEPS = MEDLEY_MAX_SIDE - 1, LAST_SONG = 31 };

_Static_assert(MEDLEY_OWN_TILES + MOST_OWN_TILES <= UINT8_MAX, "a cell in play is one byte");

enum {
    SOLID = TRAIT_SOLID,
    BELT = TRAIT_SOLID | TRAIT_CONVEYS | TRAIT_WIRED,
    BRITTLE = TRAIT_SOLID | TRAIT_DESTROYABLE,
};

#define NUMBER                                                                                     \
    {                                                                                              \
        "number", 0, LAST_NUMBER, 1, .shift = NUMBER_SHIFT                                         \
    }

/* Each kind has a list of its own, so that the editor does not take them for one family. */
static const Property teleport_properties[] = {NUMBER};
static const Property switch_properties[] = {NUMBER};
static const Property piece_properties[] = {
    NUMBER,
    {"direction", UP, LEFT, UP, direction_names, .shift = PIECE_DIRECTION_SHIFT,
     .is_direction = true},
    {"steps", 1, MOST_STEPS, 3, .shift = PIECE_STEPS_SHIFT},
};

#define HERO(name, kind)                                                                           \
    {                                                                                              \
        name, name, .role = ROLE_START, .variant = (kind), .art = (name), .pace = PACE             \
    }
#define FEELER(way, heading, mirrored)                                                             \
    {                                                                                              \
        "feeler", "feeler " way, .role = ROLE_FEELER, .direction = (heading),                      \
                                 .art = "feeler-" way, .pace = PACE,                               \
                                 .mirror_code = MEDLEY_FEELERS + (mirrored)                        \
    }
#define KEY(colour, index)                                                                         \
    {                                                                                              \
        "key", "key " colour, 0, TRAIT_COLLECTIBLE, ROLE_KEY, index, .art = "key-" colour,         \
                                                                     .pace = PACE                  \
    }
#define LOCK(colour, index)                                                                        \
    {                                                                                              \
        "door", "door " colour, 0, SOLID, ROLE_DOOR, index, .art = "door-" colour                  \
    }

/* In the order of the ids. */
static const TileKind tiles[MEDLEY_MOVER] = {
    {NULL, "empty"},
    {"block", "block", 0, SOLID, .art = "block", .style = STYLE_TINTED | STYLE_JOINS},
    {"oneway", "oneway", 0, TRAIT_FLOOR, .art = "oneway"},
    {"spikes", "spikes", 0, TRAIT_DEADLY, .art = "spikes", .pace = PACE},
    {"ice", "ice", 0, SOLID | TRAIT_SLIPPERY, .art = "ice", .pace = PACE},
    {"destroyable", "destroyable", 0, BRITTLE, .art = "destroyable", .style = STYLE_TINTED},
    {"earth", "earth", 0, BRITTLE | TRAIT_DIGGABLE, .art = "earth"},
    {"belt", "belt left", 0, BELT, .direction = LEFT, .art = "belt", .style = STYLE_FLIP_X,
     .pace = 1, .mirror_code = MEDLEY_BELT_RIGHT},
    {"belt", "belt right", 0, BELT, .direction = RIGHT, .art = "belt", .pace = 1,
     .mirror_code = MEDLEY_BELT_LEFT},
    HERO("joe", HERO_JOE),
    HERO("george", HERO_GEORGE),
    HERO("runner", HERO_RUNNER),
    {"exit", "exit", .role = ROLE_EXIT, .art = "exit", .pace = QUICK},
    {"boulder", "boulder", 0, BRITTLE | TRAITS_LOOSE | TRAITS_ROUND, .art = "boulder"},
    {"diamond", "diamond", 0, TRAIT_FALLS | TRAIT_COLLECTIBLE | TRAITS_ROUND, ROLE_ITEM,
     .art = "diamond", .pace = QUICK},
    {"cage", "cage", 0, SOLID, ROLE_CAGE, .art = "cage"},
    FEELER("up", UP, UP),
    FEELER("right", RIGHT, LEFT),
    FEELER("down", DOWN, DOWN),
    FEELER("left", LEFT, RIGHT),
    KEY("gold", 0),
    KEY("red", 1),
    KEY("green", 2),
    KEY("blue", 3),
    LOCK("gold", 0),
    LOCK("red", 1),
    LOCK("green", 2),
    LOCK("blue", 3),
    {"teleport", "teleport", 0, TRAIT_WIRED, ROLE_TELEPORT, .art = "teleport", .pace = QUICK,
     PROPERTIES(teleport_properties)},
    {"switch", "switch", .role = ROLE_SWITCH, .art = "switch", PROPERTIES(switch_properties)},
    {"piece", "piece", 0, TRAIT_WIRED, ROLE_PIECE, .art = "piece", PROPERTIES(piece_properties)},
};

/* Fills in the game's own tiles. */
static void add_tiles(Arena *arena, TileKind *palette)
{
    for (int id = 0; id < COUNT(tiles); id++)
        palette[id] = tiles[id];
    palette[MEDLEY_MOVER] = mover_of_any_track(arena);
    palette[MEDLEY_MOVER].traits = TRAIT_WIRED;
    add_circuit_tiles(arena, palette, MEDLEY_CIRCUIT);
    /* A live wire looks the same in rooms of every colour. */
    for (int id = MEDLEY_CIRCUIT; id < MEDLEY_OWN_TILES; id++)
        palette[id].style &= ~(unsigned)STYLE_TINTED;
    number_tiles(palette, MEDLEY_OWN_TILES);
}

bool medley_has_tile(Bytes name)
{
    for (int id = 0; id < COUNT(tiles); id++) {
        if (same_word(name, bytes_of(id == MEDLEY_EMPTY ? tiles[id].label : tiles[id].name)))
            return true;
    }
    return same_word(name, bytes_of("mover")) || is_circuit_tile_name(name);
}

static const struct TraitWord trait_words[] = {
    {"solid", TRAIT_SOLID},
    {"floor", TRAIT_FLOOR},
    {"deadly", TRAIT_DEADLY},
    {"slippery", TRAIT_SLIPPERY},
    {"round", TRAITS_ROUND},
    {"falls", TRAIT_FALLS},
    {"pushable", TRAIT_PUSHABLE},
    {"diggable", TRAIT_DIGGABLE},
    {"collectible", TRAIT_COLLECTIBLE},
    {"destroyable", TRAIT_DESTROYABLE},
    {0},
};

/* It must do as the name of a file, and as a word in --dump. */
static bool is_plain_name(Bytes name)
{
    for (const char *at = name.data, *end = at + name.size; at < end;) {
        enum { FIRST_LETTER = 0xC0 };
        uint32_t letter = text_decode(&at, end);
        if (letter < ASCII_END ? !isalnum((int)letter) && letter != '-' && letter != '_'
                               : letter < FIRST_LETTER || letter == REPLACEMENT_CHARACTER)
            return false;
    }
    return name.size > 0 && text_length(name) <= LONGEST_NAME;
}

static const char *define_tile(TileKind *kind, int id, const char *name, unsigned traits)
{
    if (!is_plain_name(bytes_of(name)))
        return "a name is one word of up to 32 letters, digits, '-' and '_'";
    if (medley_has_tile(bytes_of(name)))
        return "the game has a tile of that name, so choose another";
    for (int i = 0; trait_words[i].word; i++) {
        if (same_word(bytes_of(name), bytes_of(trait_words[i].word)))
            return "that is a trait, and the name comes first, as in 'new crate solid'";
    }
    enum { BULKY = TRAIT_DIGGABLE | TRAIT_SLIPPERY | TRAITS_ROUND };
    if (!(traits & TRAIT_COLLECTIBLE) &&
        (traits & TRAITS_LOOSE || (traits & BULKY && !(traits & TRAIT_FLOOR))))
        traits |= TRAIT_SOLID;
    *kind = (TileKind){name, name, id, traits, .art = name, .pace = PACE};
    return NULL;
}

static const OwnTiles own_tiles = {MEDLEY_OWN_TILES, MOST_OWN_TILES, trait_words, define_tile};

static const char *group_of(const TileKind *kind)
{
    static const TileGroup groups[] = {
        {MEDLEY_OWN_TILES, "This level's own"},
        {MEDLEY_CIRCUIT + CIRCUIT_DOOR, "Outputs"},
        {MEDLEY_CIRCUIT + CIRCUIT_INPUTS, "Inputs"},
        {MEDLEY_CIRCUIT + CIRCUIT_GATES, "Gates"},
        {MEDLEY_CIRCUIT + CIRCUIT_WIRES, "Wires"},
        {MEDLEY_TELEPORT, "Machines"},
        {MEDLEY_KEYS, "Keys and doors"},
        {MEDLEY_BOULDER, "Cave"},
        {MEDLEY_HEROES, "Heroes and exit"},
        {MEDLEY_EMPTY, "Ground"},
    };
    return heading_in(groups, kind);
}

static const Interaction interactions[] = {
    {"Belts carry",
     "Heroes who stand on them, and all that falls or can be pushed, until it is blocked"},
    {"Falling and rolling",
     "Boulders, diamonds and new tiles. They rest on doors, pieces and movers, "
     "fall when those go, and kill any hero from above"},
    {"Pushing", "By any hero"},
    {"Teleports take", "Heroes, feelers and all that falls, if the far end is free"},
    {"Buttons and tripwires feel", "Heroes, feelers and all that falls"},
    {"A live wire works",
     "Doors, lasers and bombs. It also reverses a belt, sends a piece out, and "
     "runs a mover or a teleport that is wired"},
    {"Feelers follow", "Whatever is solid now: shut doors, pieces, boulders"},
    {"Bombs clear", "Earth, boulders, feelers and whatever is destroyable"},
    {0},
};

/* From each teleport to the one before it of its number, from each switch to its first piece, and
 * from the first switch to the other pieces. */
static void list_room_links(const World *world, int index, Links *links)
{
    const Room *room = &world->rooms[index];
    int first_switch[NUMBER_COUNT] = {0}; /* All three hold a cell's index plus 1. */
    int last_teleport[NUMBER_COUNT] = {0};
    int first_piece[NUMBER_COUNT] = {0};
    for (int i = room_area(room) - 1; i >= 0; i--) {
        Tile tile = room->tiles[i];
        if (tile.id == MEDLEY_SWITCH || tile.id == MEDLEY_PIECE)
            (tile.id == MEDLEY_SWITCH ? first_switch : first_piece)[tile_number(tile)] = i + 1;
    }
    for (int i = 0; i < room_area(room); i++) {
        Tile tile = room->tiles[i];
        int number = tile_number(tile);
        int other = 0;
        if (tile.id == MEDLEY_TELEPORT) {
            other = last_teleport[number];
            last_teleport[number] = i + 1;
        } else if (tile.id == MEDLEY_SWITCH) {
            other = first_piece[number];
        } else if (tile.id == MEDLEY_PIECE && first_piece[number] != i + 1) {
            other = first_switch[number];
        }
        if (other == 0)
            continue;
        Link link = {{index, room_cell(room, i)}, {index, room_cell(room, other - 1)}};
        *ARENA_PUSH(links->arena, links->items, links->count) =
            tile.id == MEDLEY_PIECE ? (Link){link.to, link.from} : link;
    }
}

static void list_links(const World *world, Links *links)
{
    for (int i = 0; i < world->room_count; i++)
        list_room_links(world, i, links);
}

const char *const medley_colour_names[MEDLEY_COLOURS] = {"slate", "moss", "rust", "frost",
                                                         "dusk",  "sand", "rose", "sea"};
static const Rgb skies[MEDLEY_COLOURS] = {0x191C32, 0x142222, 0x261822, 0x142038,
                                          0x1F1734, 0x221C24, 0x26162C, 0x10222E};
static const Rgb tints[MEDLEY_COLOURS] = {0x98A4D0, 0x88B890, 0xD89078, 0xA0C8F0,
                                          0xA890E0, 0xE0C090, 0xD890B8, 0x70B8C0};

static const Schema schema = {
    .game = "medley",
    .tile_size = MEDLEY_CELL,
    .art_zoom = ART_ZOOM,
    .colours = skies,
    .tints = tints,
    .colour_count = MEDLEY_COLOURS,
    .parts = PART_NAME | PART_COLOUR | PART_MUSIC,
    .max_rooms = MEDLEY_MAX_ROOMS,
    .min_size = {1, 1},
    .max_size = {MEDLEY_MAX_SIDE, MEDLEY_MAX_SIDE},
    .size_step = {1, 1},
    .quota = {1U << ROLE_START, MEDLEY_MOST_HEROES, "heroes"},
    .name_format = "room%d",
    .max_music = LAST_SONG,
    .list_links = list_links,
    .guide = &medley_guide,
    .group_of = group_of,
    .interactions = interactions,
    .own_tiles = &own_tiles,
};

World *medley_world_new(Arena *arena)
{
    TileKind *palette = arena_reserve_list(arena, MEDLEY_OWN_TILES, sizeof *palette);
    add_tiles(arena, palette);
    return world_new(arena, &schema, palette, MEDLEY_OWN_TILES);
}
