#include "jsw/belts.h"

enum { TICKS_PER_FRAME = 2, CALM_PIXELS_PER_FRAME = 2 };

/* The graphic of the conveyor that runs this way, counted from 1, or 0 if the room has none. */
static int graphic_towards(const View *view, Direction direction)
{
    for (int id = 0; id < view->world->palette_size; id++) {
        const TileKind *kind = &view->world->palette[id];
        if (kind->traits & TRAIT_CONVEYS && kind->direction == direction &&
            kind->graphic <= view->room->graphic_count)
            return kind->graphic;
    }
    return 0;
}

static bool flashes(const View *view, int graphic)
{
    return view->room->graphics[graphic - 1].flashing;
}

/* The frames count backwards for a belt that runs to the left. */
static void show_frame(const View *view, ViewTile *tile, const int *graphics, int frame)
{
    /* Two frames may be as unlike as black and white, so a calm belt only slides. */
    if (view->calm) {
        tile->shift = (uint8_t)wrap(frame * CALM_PIXELS_PER_FRAME, GRAPHIC_SIZE);
        return;
    }
    tile->graphic = (uint8_t)graphics[wrap(frame, 2)];
    bool has_four_frames = flashes(view, graphics[0]) && flashes(view, graphics[1]);
    tile->shift = has_four_frames && wrap(frame, 4) >= 2 ? GRAPHIC_SIZE / 2 : 0;
    tile->frame = has_four_frames ? 0 : view_flash_frame(view, tile->graphic);
}

void belts_animate(View *view)
{
    const int graphics[] = {graphic_towards(view, RIGHT), graphic_towards(view, LEFT)};
    if (!graphics[0] || !graphics[1])
        return;
    int frame = view->tick / TICKS_PER_FRAME;
    for (ViewTile *tile = view->tiles; tile < view->tiles + room_area(view->room); tile++) {
        const TileKind *kind = &view->world->palette[tile->id];
        if (kind->traits & TRAIT_CONVEYS)
            show_frame(view, tile, graphics, kind->direction == LEFT ? -frame : frame);
    }
}
