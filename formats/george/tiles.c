/* The tile table, and the file that overrides its entries with lines like "170 cage". */
#include "george/schema.h"

#include "base/reader.h"
#include "base/text.h"

#include <string.h>

enum { LAST_CODE = 255 };

#define DIAMOND(colour, code)                                                                      \
    "diamond", colour " diamond", code, TRAIT_FALLS | TRAIT_COLLECTIBLE | TRAITS_ROUND, ROLE_ITEM, \
        .art = "diamond-" colour, .pace = 2, .most = GEORGE_MAX_DIAMONDS

static const TileKind usual[] = {
    {NULL, "empty", ' '},
    {"earth", NULL, 160, TRAIT_SOLID | TRAIT_DIGGABLE, .art = "earth"},
    {"boulder", NULL, 161, TRAIT_SOLID | TRAITS_LOOSE | TRAITS_ROUND, .art = "boulder"},
    {DIAMOND("blue", 162), .variant = 0},
    {DIAMOND("red", 163), .variant = 1},
    {DIAMOND("green", 164), .variant = 2},
    {DIAMOND("yellow", 165), .variant = 3},
    {"wall", "left curve", 166, TRAIT_SOLID | TRAIT_ROUND_LEFT, .art = "wall-left",
     .mirror_code = 167},
    {"wall", "right curve", 167, TRAIT_SOLID | TRAIT_ROUND_RIGHT, .art = "wall-right",
     .mirror_code = 166},
    {"wall", "round wall", 168, TRAIT_SOLID | TRAITS_ROUND, .art = "wall-both"},
    {"wall", "brick wall", 169, TRAIT_SOLID, .art = "wall-brick"},
    {"wall", "mossy wall", 170, TRAIT_SOLID, .art = "wall-moss"},
    {"wall", "cracked wall", 171, TRAIT_SOLID, .art = "wall-cracked"},
    {"wall", "left undercut", 172, TRAIT_SOLID, .art = "wall-under-left", .mirror_code = 173},
    {"wall", "right undercut", 173, TRAIT_SOLID, .art = "wall-under-right", .mirror_code = 172},
    {"wall", "double undercut", 174, TRAIT_SOLID, .art = "wall-under-both"},
    {"wall", "wall with a torch", 175, TRAIT_SOLID, .art = "wall-torch", .pace = 3},
    {"wall", "wall with a grate", 176, TRAIT_SOLID, .art = "wall-grate"},
    {"wall", "stone block", 177, TRAIT_SOLID, .art = "wall-block"},
    {"wall", "cobbles", 178, TRAIT_SOLID, .art = "wall-cobbles"},
    {"wall", "gold ore", 179, TRAIT_SOLID, .art = "wall-ore"},
    {"wall", "fossil", 180, TRAIT_SOLID, .art = "wall-fossil"},
    {"wall", "sandstone", 181, TRAIT_SOLID, .art = "wall-sandstone"},
    {"wall", "carved sandstone", 182, TRAIT_SOLID, .art = "wall-carved"},
    {"wall", "pillar", 183, TRAIT_SOLID, .art = "wall-pillar"},
    {"wall", "steel plate", 184, TRAIT_SOLID, .art = "wall-steel"},
    {"wall", "girder", 185, TRAIT_SOLID, .art = "wall-girder"},
    {"wall", "crate", 186, TRAIT_SOLID, .art = "wall-crate"},
    {"wall", "ice", 187, TRAIT_SOLID, .art = "wall-ice"},
    {"wall", "sign pointing left", 188, TRAIT_SOLID, .art = "wall-sign-left", .mirror_code = 189},
    {"wall", "sign pointing right", 189, TRAIT_SOLID, .art = "wall-sign-right", .mirror_code = 188},
    {"cage", NULL, 190, TRAIT_SOLID, ROLE_CAGE, .art = "cage", .most = GEORGE_MAX_FEELERS},
    {"exit", "teleporter", 191, TRAIT_SOLID, ROLE_EXIT, .art = "exit", .pace = 2},
    {"life", "extra life", 192, TRAIT_SOLID | TRAIT_COLLECTIBLE, ROLE_LIFE, .art = "life",
     .pace = 4},
    {NULL, "empty (GeorgeEd's George)", 193},
    {NULL, "empty (GeorgeEd's feeler)", 194},
};

/* What an override may name, and the usual code for it. */
static const struct {
    const char *word;
    int code;
} meanings[] = {
    {"empty", ' '},        {"earth", 160},       {"boulder", 161},       {"diamond", 162},
    {"diamond-blue", 162}, {"diamond-red", 163}, {"diamond-green", 164}, {"diamond-yellow", 165},
    {"wall-left", 166},    {"wall-right", 167},  {"wall-both", 168},     {"wall", 169},
    {"cage", 190},         {"exit", 191},        {"teleporter", 191},    {"life", 192},
    {"1up", 192},
};

static const TileKind *usual_kind(int code)
{
    const World table = {.palette = usual, .palette_size = COUNT(usual)};
    return &usual[world_find_tile(&table, code)];
}

static bool at_line_end(Reader *reader)
{
    return reader_at_end(reader) || reader_take(reader, '#') || reader_take(reader, ';');
}

static const TileKind *read_meaning(Reader *reader, Arena *arena)
{
    Reader ahead = *reader;
    Bytes token = reader_take_token(&ahead);
    const char *word = arena_string(arena, token.data, token.size);
    for (int i = 0; i < COUNT(meanings); i++) {
        if (text_compare(word, meanings[i].word) != 0)
            continue;
        if (at_line_end(&ahead))
            return usual_kind(meanings[i].code);
        reader_expected(&ahead, "the end of the line");
        return NULL;
    }
    reader_expected(reader, "empty, earth, boulder, diamond, wall, wall-left, wall-right, "
                            "wall-both, cage, exit or life");
    return NULL;
}

static void read_override(Reader *reader, World *world, TileKind *palette)
{
    int code = 0;
    if (!reader_expect_int(reader, "a tile's code", ' ' + 1, LAST_CODE, &code))
        return;
    const TileKind *meaning = read_meaning(reader, world->arena);
    if (!meaning)
        return;
    int id = world_find_tile(world, code);
    if (id < 0)
        id = world->palette_size++;
    palette[id] = *meaning;
    palette[id].code = code;
}

/* The code that now has the picture of a usual one; 0 if none has. */
static int code_in_place_of(const World *world, int usual_code)
{
    const char *art = usual_kind(usual_code)->art;
    for (int id = 0; id < world->palette_size; id++) {
        if (world->palette[id].art && strcmp(world->palette[id].art, art) == 0)
            return world->palette[id].code;
    }
    return 0;
}

void george_set_palette(World *world, const Source *overrides, Diagnostics *diagnostics)
{
    TileKind *palette = ARENA_NEW(world->arena, TileKind, LAST_CODE);
    memcpy(palette, usual, sizeof usual);
    world->palette = palette;
    world->palette_size = COUNT(usual);

    for (Reader reader = reader_open(overrides, diagnostics); reader_next_line(&reader);) {
        if (!at_line_end(&reader))
            read_override(&reader, world, palette);
    }
    for (int id = 0; id < world->palette_size; id++) {
        if (palette[id].mirror_code)
            palette[id].mirror_code = code_in_place_of(world, palette[id].mirror_code);
    }
}
