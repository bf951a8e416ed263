#include "render/atlas_scale.h"

#include <string.h>

Point atlas_point(const Atlas *atlas, int room, Point pixel)
{
    Box box = atlas->boxes[room];
    return point_add(atlas->corner,
                     (Point){(int)((box.x + pixel.x) * atlas->shrunk / atlas->whole),
                             (int)((box.y + pixel.y) * atlas->shrunk / atlas->whole)});
}

Box atlas_box(const Atlas *atlas, int room)
{
    Point corner = atlas_point(atlas, room, (Point){0, 0});
    Point end = atlas_point(atlas, room, (Point){atlas->boxes[room].w, atlas->boxes[room].h});
    return box_at(corner, point_sub(end, corner));
}

Point atlas_middle_of_side(const Atlas *atlas, int room, Direction side)
{
    Box box = atlas_box(atlas, room);
    Point way = step_of(side);
    return point_add(box_centre(box), (Point){way.x * box.w / 2, way.y * box.h / 2});
}

const char *atlas_title_of(const Room *room)
{
    return room->title ? room->title + strspn(room->title, " ") : "";
}
