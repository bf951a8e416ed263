#include "ui/sky.h"

#include "app/scale.h"
#include "base/hash.h"

enum { SKY_BAND = 4, STAR_SPACING = 9 };

void sky_draw(Canvas *canvas, Box box, int starry_height)
{
    for (int y = 0; y < box.h; y += SKY_BAND)
        paint_fill(canvas, (Box){box.x, box.y + y, box.w, min_int(SKY_BAND, box.h - y)},
                   rgb_mix(SKY_TOP, SKY_BOTTOM, (unsigned)(y * MIX_WHOLE / box.h)));
    uint32_t seed = 0;
    for (int x = 0; x < box.w; x += STAR_SPACING) {
        Box star = {x + random_below(&seed, STAR_SPACING), random_below(&seed, starry_height), 1,
                    1};
        paint_fill(canvas, star,
                   rgb_mix(SKY_BOTTOM, WHITE, (unsigned)random_below(&seed, MIX_WHOLE)));
    }
}
