#include "jsw/still.h"

#include "jsw/kinds.h"

enum {
    FACING_RIGHT = SPRITE_FRAMES / 2, /* the first such frame */
    DOT_SPACING = 3,
    ROPE_COLOUR = 0xF0D090,
    BRIGHT_CYAN = 11,
    INK = GRAPHIC_COLOURS - 1,
};

static Mark *show_frame(View *view, const Thing *thing, int frame, int lower)
{
    const Sprite *own = thing_sprite(view->world, view->room, thing);
    Box box = box_moved(thing_box(view->world, thing), (Point){0, lower});
    if (!own)
        return view_sprite(view, thing_art(view->world, view->room, thing), box);
    box.w = SPRITE_SIDE;
    return view_stencil(view, *own->shades[frame % max_int(own->frame_count, 1)], box, WHITE);
}

void jsw_show_start(View *view, const Thing *start)
{
    show_frame(view, start, view->room->spectrum ? FACING_RIGHT : 0, 0);
}

void jsw_show_guardian(View *view, const Thing *guardian)
{
    const int *values = guardian->values;
    const ThingKind *kind = thing_kind(view->world, guardian);
    bool walks = kind->variant == PATROL_HORIZONTAL;
    bool glides = walks && values[GUARDIAN_GLIDES];
    int count = walks ? values[GUARDIAN_DIRECTION] * FACING_RIGHT + values[GUARDIAN_PHASE]
                      : values[GUARDIAN_PHASE] / max_int(values[GUARDIAN_PACE], 1);
    int frame = glides ? 0 : (count & values[GUARDIAN_MASK]) | values[GUARDIAN_BASE];
    Mark *mark = show_frame(view, guardian, frame, values[GUARDIAN_LOWER]);
    mark->colour = kind->tint_of(guardian);
    mark->style = glides && !values[GUARDIAN_DIRECTION] ? STYLE_FLIP_X : 0;
}

void jsw_show_arrow(View *view, const Thing *arrow)
{
    bool goes_right = arrow->values[GUARDIAN_DIRECTION];
    Box box =
        box_moved(thing_box(view->world, arrow), (Point){0, arrow->values[ARROW_LOWER] - CELL / 2});
    view_sprite(view, "arrow", box)->style = goes_right ? 0 : STYLE_FLIP_X;
}

/* It hangs straight down. */
void jsw_show_rope(View *view, const Thing *rope)
{
    const SpectrumRules *rules = view->room->spectrum;
    Point top = point_scale(rope->at, CELL);
    int drop = 0;
    for (int dot = 0; dot < rope->values[ROPE_LENGTH]; dot++)
        drop += rules ? rules->curve.down[dot % CURVE_LENGTH] : DOT_SPACING;
    view_fill(view, (Box){top.x, top.y, 1, drop}, ROPE_COLOUR);
    view_fill(view, box_around((Point){top.x, top.y + drop}, (Point){3, 3}), ROPE_COLOUR);
}

void jsw_show_item(View *view, const Thing *item)
{
    const Rgb *colours = room_colours(view->world, view->room);
    const Graphic *graphic = &view->room->graphics[ITEM_GRAPHIC - 1];
    Box box = box_of_cell(item->at, CELL);
    view_fill(view, box, colours[graphic->colours[0]]);
    view_stencil(view, *graphic->pixels, box, colours[graphic->colours[INK]]);
}

void jsw_show_housekeeper(View *view, const Thing *housekeeper)
{
    if (show_frame(view, housekeeper, 0, 0)->kind != MARK_STENCIL)
        return;
    Mark *top = show_frame(view, housekeeper, 0, 0);
    top->stencil.box.h /= 2;
    top->colour = room_colours(view->world, view->room)[BRIGHT_CYAN];
}
