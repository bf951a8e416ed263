#include "jsw/spectrum_view.h"

#include "rules/conveyor.h"

enum { PAPER = 0, INK = GRAPHIC_COLOURS - 1 }; /* among a graphic's colours */
enum { GREEN = 2, CYAN = 3, MAGENTA = 5, YELLOW = 6, BRIGHT = 8 };

static Rgb colour_of(const View *view, int graphic, int colour)
{
    const uint8_t *colours = view->room->graphics[graphic - 1].colours;
    return room_colours(view->world, view->room)[colours[colour % GRAPHIC_COLOURS]];
}

/* A row of 8 pixels, with the leftmost in bit 0. Runs of them are one mark. */
static void show_byte(View *view, Point at, unsigned bits, Rgb colour)
{
    for (int x = 0; x < CELL; x++) {
        int run = 0;
        while (bits >> (x + run) & 1)
            run++;
        if (run > 0)
            view_fill(view, (Box){at.x + x, at.y, run, 1}, colour);
        x += run;
    }
}

static void show_turned_row(View *view, Point cell, ViewTile tile, int row, int pixels)
{
    const uint8_t *own = view->room->graphics[tile.graphic - 1].pixels[row];
    unsigned bits = 0;
    for (int x = 0; x < CELL; x++)
        bits |= (unsigned)(own[x] != 0) << wrap(x + pixels, CELL);
    Point at = {cell.x * CELL, cell.y * CELL + row};
    if (bits == 0 || bits == UINT8_MAX)
        return;
    view_fill(view, (Box){at.x, at.y, CELL, 1}, colour_of(view, tile.graphic, tile.frame));
    show_byte(view, at, bits, colour_of(view, tile.graphic, INK + tile.frame));
}

void spectrum_show_belts(View *view)
{
    for (int i = 0; i < room_area(view->room); i++) {
        const TileKind *kind = room_kind(view->world, view->room, i);
        int pixels = view->tick / TICKS_PER_STEP % STEPS_PER_CELL * STRIDE * conveyor_pull(kind);
        if (pixels != 0) {
            show_turned_row(view, room_cell(view->room, i), view->tiles[i], 0, pixels);
            show_turned_row(view, room_cell(view->room, i), view->tiles[i], BELT_LOWER_ROW,
                            -pixels);
        }
    }
}

/* Its ink goes round four colours, on the paper of the cell that it lies in. */
void spectrum_show_item(View *view, Point cell, int number)
{
    static const uint8_t inks[] = {MAGENTA, GREEN, CYAN, YELLOW};
    const TileKind *kind = room_kind_at(view->world, view->room, cell);
    int turn = view->calm ? COUNT(inks) - 1 : view->tick / (2 * TICKS_PER_STEP) + number;
    Box box = box_of_cell(cell, CELL);
    view_fill(view, box, colour_of(view, kind_is_bare(kind) ? AIR_GRAPHIC : kind->graphic, PAPER));
    Mark *mark =
        view_stencil(view, *view->room->graphics[ITEM_GRAPHIC - 1].pixels, box,
                     room_colours(view->world, view->room)[BRIGHT + inks[turn % COUNT(inks)]]);
    mark->name = kind->role == ROLE_ITEM ? NULL : "item";
    mark->is_fixture = true;
}

/* The mark's box goes with the wearer, even where the frames move within theirs. */
Mark *spectrum_show_costume(View *view, const Costume *costume, int slot, Point corner, int shift)
{
    Look look = costume_look(costume, slot);
    shift = costume->outline->own ? shift : look.shift;
    Box box = {corner.x + shift, corner.y, costume->outline->width, MASK_SIDE};
    Mark *mark = outline_show(view, costume->outline, look.frame, box);
    mark->stencil.box.x = look.shift - shift;
    mark->style = look.is_mirrored ? STYLE_FLIP_X : 0;
    return mark;
}

static void show_guardian(View *view, const Entity *guardian, Pose pose, int identity)
{
    Point corner = entity_corner(guardian, pose);
    int shift = guardian->kind == ENTITY_HORIZONTAL ? pose.place % STEPS_PER_CELL * STRIDE : 0;
    Mark *mark = spectrum_show_costume(view, guardian->costume, guardian_slot(guardian, pose),
                                       (Point){corner.x * CELL, corner.y}, shift);
    mark->name = "guardian";
    mark->identity = identity;
    mark->colour = guardian->tint;
}

/* She taps her foot, and raises her arm as he climbs towards her. */
static void show_housekeeper(View *view, const Entity *housekeeper, Box willy)
{
    enum { TAP_TICKS = 2 * TICKS_PER_STEP, HALF = SPRITE_SIDE / 2 };
    const Outline *outline = housekeeper->costume->outline;
    int below = willy.y - housekeeper->y;
    int frame = below >= 2 * CELL ? view->tick / TAP_TICKS % 2 : below >= CELL ? 2 : 3;
    Box box = {housekeeper->column * CELL, housekeeper->y, MASK_SIDE, MASK_SIDE};
    outline_show(view, outline, frame % outline->frame_count, box)->name = "maria";
    if (outline->own)
        view_stencil(view, *outline->own->shades[frame % outline->frame_count],
                     (Box){box.x, box.y, box.w, HALF},
                     room_colours(view->world, view->room)[BRIGHT + CYAN]);
}

static void show_ornament(View *view, const Entity *ornament)
{
    const Outline *outline = ornament->costume->outline;
    Box box = {ornament->column * CELL, ornament->y, MASK_SIDE, MASK_SIDE};
    outline_show(view, outline, view->tick / (2 * TICKS_PER_STEP) % outline->frame_count, box);
}

static void show_arrow(View *view, const Entity *arrow, Pose pose)
{
    if (pose.place >= SCREEN_WIDTH)
        return;
    Point at = {pose.place * CELL, arrow->y};
    view_fill(view, (Box){at.x, at.y, CELL, 1}, WHITE)->name = "arrow";
    for (int side = -1; side <= 1; side += 2)
        show_byte(view, (Point){at.x, at.y + side}, (unsigned)arrow->values[ARROW_FEATHERS], WHITE);
}

/* It has the air's ink, unless that cannot be seen. For --dump it is one thing, at its middle. */
static void show_rope(View *view, const Entity *rope, Pose pose, const Curve *curve)
{
    Rgb ink = colour_of(view, AIR_GRAPHIC, INK);
    ink = ink == colour_of(view, AIR_GRAPHIC, PAPER) ? ink ^ WHITE : ink;
    int length = rope->values[ROPE_LENGTH];
    Point pixel;
    for (Dot dot = spectrum_rope_top(rope);
         dot.number <= length && spectrum_rope_pixel(dot, &pixel);
         dot = spectrum_rope_next(dot, curve, pose))
        view_fill(view, (Box){pixel.x, pixel.y, 1, 1}, ink)->name =
            dot.number == length / 2 ? "rope" : NULL;
}

void spectrum_show_entities(View *view, const SpectrumScreen *screen, const Pose *poses, Box willy,
                            bool has_all_items)
{
    for (int i = 0; i < screen->entity_count; i++) {
        const Entity *entity = &screen->entities[i];
        if (entity->kind == ENTITY_HORIZONTAL || entity->kind == ENTITY_VERTICAL)
            show_guardian(view, entity, poses[i], IDENTITY_OTHERS + i);
        else if (entity->kind == ENTITY_ARROW)
            show_arrow(view, entity, poses[i]);
        else if (entity->kind == ENTITY_ROPE)
            show_rope(view, entity, poses[i], screen->curve);
        else if (entity->kind == ENTITY_ORNAMENT)
            show_ornament(view, entity);
        else if (!has_all_items)
            show_housekeeper(view, entity, willy);
    }
}
