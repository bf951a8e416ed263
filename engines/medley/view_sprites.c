#include "medley/view_sprites.h"

#include "medley/kinds.h"

Rgb colour_of_number(int number)
{
    static const Rgb colours[] = {0xD0D8E8, 0x58D8FF, 0xFF80C8, 0x98F058,
                                  0xFFA040, 0xB098FF, 0x48F0C0, 0xFF6860};
    return colours[number % COUNT(colours)];
}

void show_number(View *view, int number, Box box, Point stride)
{
    enum { DIGIT_WIDTH = 8 };
    box.x += number > 9 ? DIGIT_WIDTH / 2 : 0;
    box = box_moved(box, (Point){-1, -1}); /* onto the art's own pixels */
    do {
        Mark *digit = view_sprite(view, "small-digit", box);
        digit->frame = number % 10;
        digit->stride = stride;
        box.x -= DIGIT_WIDTH;
        number /= 10;
    } while (number > 0);
}

Mark *show_tile_as_sprite(View *view, Point cell)
{
    ViewTile *tile = &view->tiles[room_index(view->room, cell)];
    const TileKind *kind = &view->world->palette[tile->id];
    Mark *sprite = view_sprite(view, kind->art, box_of_cell(cell, MEDLEY_CELL));
    sprite->frame = tile->frame;
    sprite->style = kind->style;
    if (kind->style & STYLE_TINTED)
        sprite->colour = view->world->schema->tints[view->room->colour];
    tile->hidden = true;
    return sprite;
}
