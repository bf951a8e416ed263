#include "jsw/mask.h"

#include "base/sprite.h"

#include <string.h>

static Outline *trace(Arena *arena, const Sprite *sprite, int width)
{
    Outline *outline = ARENA_NEW(arena, Outline, 1);
    outline->width = width;
    outline->frame_count = sprite->frame_count;
    for (int frame = 0; frame < sprite->frame_count; frame++) {
        for (int y = 0; y < MASK_SIDE; y++) {
            unsigned drawn = 0;
            unsigned mirrored = 0;
            for (int x = 0; x < width; x++) {
                unsigned is_set = sprite->shades[frame][y][x] != SHADE_CLEAR;
                drawn |= is_set << x;
                mirrored = mirrored << 1 | is_set;
            }
            outline->masks[frame][0].rows[y] = (uint16_t)drawn;
            outline->masks[frame][1].rows[y] = (uint16_t)mirrored;
        }
    }
    return outline;
}

const Outline *outline_of(OutlineCache *outlines, const World *world, const Room *room,
                          const Thing *thing)
{
    const Sprite *own = thing_sprite(world, room, thing);
    if (own) {
        const Outline **known = &outlines->own[own - room->sprites];
        if (*known && (*known)->own == own)
            return *known;
        Outline *outline = trace(outlines->arena, own, MASK_SIDE);
        outline->own = own;
        return *known = outline;
    }
    const char *art = thing_art(world, room, thing);
    for (int i = 0; i < outlines->count; i++) {
        if (strcmp(outlines->of_art[i]->art, art) == 0)
            return outlines->of_art[i];
    }
    Sprite sprite;
    int width = sprite_of_art(&sprite, world->schema->game, art);
    Outline *outline = trace(outlines->arena, &sprite, width);
    outline->art = art;
    outlines->of_art = arena_grow_list(outlines->arena, outlines->of_art, outlines->count,
                                       sizeof(const Outline *));
    return outlines->of_art[outlines->count++] = outline;
}

Mark *outline_show(View *view, const Outline *outline, int frame, Box box)
{
    if (!outline->own) {
        Mark *mark = view_sprite(view, outline->art, box);
        mark->frame = frame;
        return mark;
    }
    Mark *mark = view_stencil(view, *outline->own->shades[frame],
                              (Box){box.x, box.y, SPRITE_SIDE, SPRITE_SIDE}, WHITE);
    mark->box = box;
    return mark;
}

bool masks_touch(const Mask *a, Point a_corner, const Mask *b, Point b_corner)
{
    Point apart = point_sub(b_corner, a_corner);
    if (abs(apart.x) >= MASK_SIDE)
        return false;
    for (int y = max_int(apart.y, 0); y < MASK_SIDE + min_int(apart.y, 0); y++) {
        uint64_t a_row = (uint64_t)a->rows[y] << MASK_SIDE;
        if (a_row & (uint64_t)b->rows[y - apart.y] << (MASK_SIDE + apart.x))
            return true;
    }
    return false;
}

bool mask_covers(const Mask *mask, Point corner, Point pixel)
{
    Point at = point_sub(pixel, corner);
    return box_contains((Box){0, 0, MASK_SIDE, MASK_SIDE}, at) && (mask->rows[at.y] >> at.x & 1);
}
