/* What a room's walls are made of. WORLD.DAT has only a colour for a room, so its hue decides. */
#pragma once

#include "wuplay/schema.h"

/* NULL for all but blocks, slopes, halves and one-way floors. */
const Material *snet_material_of(const TileKind *kind, int colour);
