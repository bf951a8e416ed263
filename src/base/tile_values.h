/* The properties that a tile packs into its `param`. */
#pragma once

#include "wuplay/tile.h"

/* As many bits as its largest value needs. */
static inline unsigned property_mask(const Property *property)
{
    unsigned mask = 0;
    while (mask < (unsigned)property->max)
        mask = mask << 1 | 1;
    return mask;
}

static inline int tile_value(Tile tile, const Property *property)
{
    return (int)(tile.param >> property->shift & property_mask(property));
}

static inline Tile tile_with_value(Tile tile, const Property *property, int value)
{
    tile.param &= ~(property_mask(property) << property->shift);
    tile.param |= (unsigned)value << property->shift;
    return tile;
}
