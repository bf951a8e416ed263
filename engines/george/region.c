#include "george/region.h"

bool region_spread(Region *region, const Region *open, int height)
{
    RowBits grown = 0;
    RowBits above = 0;
    for (int y = 1; y <= height; y++) {
        RowBits here = region->rows[y] & open->rows[y];
        RowBits next = above | here << 1 | here >> 1 | (region->rows[y + 1] & open->rows[y + 1]);
        grown |= next & ~region->rows[y];
        region->rows[y] |= next;
        above = here;
    }
    return grown != 0;
}

/* Each round sweeps up the whole map and down again. */
void region_flood(Region *region, const Region *open, int height)
{
    RowBits *rows = region->rows;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 1 - height; i < height; i++) {
            int y = 1 + (i < 0 ? -i : i);
            RowBits row =
                rows[y] | (rows[y - 1] & open->rows[y - 1]) | (rows[y + 1] & open->rows[y + 1]);
            for (RowBits before = 0; row != before;) {
                before = row;
                row |= (row & open->rows[y]) << 1 | (row & open->rows[y]) >> 1;
            }
            has_grown |= (row ^ rows[y]) & open->rows[y];
            rows[y] = row;
        }
    }
}

bool regions_meet(const Region *a, const Region *b, int height)
{
    RowBits common = 0;
    for (int y = 1; y <= height; y++)
        common |= a->rows[y] & b->rows[y];
    return common != 0;
}
