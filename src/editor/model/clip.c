#include "editor/model/clip.h"

#include "editor/model/sprites.h"

Clip clip_of(Draft *draft, Box cells)
{
    draft_end_step(draft);
    return (Clip){draft->world.palette, *draft_room(draft), cells};
}

/* The cells are emptied first, so that what they held does not count against any limit. */
void edit_paste(Draft *draft, const Clip *clip, Point corner)
{
    const Room *from = &clip->room;
    Point by = point_sub(corner, box_corner(clip->cells));
    edit_clear(draft, box_moved(clip->cells, by));
    for (int i = 0; i < room_area(from); i++) {
        Tile tile = from->tiles[i];
        if (box_contains(clip->cells, room_cell(from, i)) &&
            tile_translate(&draft->world, clip->palette, &tile))
            edit_rectangle(draft, one_cell(point_add(room_cell(from, i), by)), tile);
    }
    for (int i = 0; i < from->thing_count; i++) {
        Thing thing = thing_moved(&draft->world, from->things[i], by);
        if (!thing_is_within(&draft->world, &from->things[i], clip->cells) ||
            !thing_is_within(&draft->world, &thing, room_cells(draft_room(draft))))
            continue;
        if (thing.sprite != NO_SPRITE &&
            room_admits(draft_room(draft), thing_kind(&draft->world, &thing)))
            thing.sprite = edit_add_sprite(draft, &from->sprites[thing.sprite - 1]);
        edit_add_extra_thing(draft, thing);
    }
}
