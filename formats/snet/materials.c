#include "snet/materials.h"

#define MATERIAL(name)                                                                             \
    {                                                                                              \
        name "-block", name "-inner", name "-shapes", name "-oneway", name "-on-floor",            \
            name "-on-roof"                                                                        \
    }

const Material *snet_material_of(const TileKind *kind, int colour)
{
    static const Material hull = MATERIAL("hull"), turf = MATERIAL("turf"),
                          brick = MATERIAL("brick"), board = MATERIAL("board"),
                          crystal = MATERIAL("crystal"), marble = MATERIAL("marble");
    if (!(kind->style & STYLE_TINTED) || kind->role != ROLE_NONE ||
        kind->traits & TRAIT_DESTROYABLE)
        return NULL;
    int red = colour >> 4;
    int green = colour >> 2 & 3;
    int blue = colour & 3;
    if (red == green && green == blue)
        return &hull;
    if (green > red && green > blue)
        return &turf;
    if (red >= green && red >= blue)
        return blue > green ? &board : &brick;
    return green > red ? &marble : &crystal;
}
