#include "shared/tile_tables.h"

const unsigned turned_to[DIRECTION_COUNT] = {
    [RIGHT] = STYLE_TRANSPOSE | STYLE_FLIP_X,
    [DOWN] = STYLE_FLIP_Y,
    [LEFT] = STYLE_TRANSPOSE,
};

TileKind kind_of_sketch(TileSketch sketch, Role role, int variant)
{
    return (TileKind){
        .name = sketch.name,
        .label = sketch.label,
        .traits = sketch.traits,
        .role = role,
        .variant = variant,
        .art = sketch.art,
        .style = sketch.style,
        .pace = sketch.pace,
    };
}

int mirror_of_turn(int first_id, int turn)
{
    return first_id + (turn % 2 ? turn ^ 2 : turn);
}

void add_families(TileKind *palette, const Family *families, int count)
{
    for (const Family *family = families; family < families + count; family++) {
        for (int i = 0; i < family->count; i++)
            palette[family->first + i] = kind_of_sketch(family->sketches[i], family->role, i);
    }
}

void number_tiles(TileKind *palette, int count)
{
    for (int id = 0; id < count; id++) {
        palette[id].code = id;
        if (palette[id].mirror_code == id)
            palette[id].mirror_code = 0;
    }
}

const char *heading_in(const TileGroup *groups, const TileKind *kind)
{
    while (kind->code < groups->first && groups->first > 0)
        groups++;
    return groups->heading;
}
