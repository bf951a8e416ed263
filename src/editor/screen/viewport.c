#include "editor/screen/viewport.h"

enum { MARGIN = 16, LARGEST_FIT = 48 };

static const int cell_sizes[] = {2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80};

static void fit(Viewport *viewport)
{
    Box area = viewport->area;
    int cell = min_int((area.w - 2 * MARGIN) / viewport->cells.x,
                       (area.h - 2 * MARGIN) / viewport->cells.y);
    viewport->cell = clamp(cell, cell_sizes[0], LARGEST_FIT);
    Box room = box_around(box_centre(area), point_scale(viewport->cells, viewport->cell));
    viewport->corner = box_corner(room);
}

/* Some of the room always covers the middle of the area. */
static void keep_in_sight(Viewport *viewport)
{
    Point middle = box_centre(viewport->area);
    Point size = point_scale(viewport->cells, viewport->cell);
    viewport->corner = (Point){clamp(viewport->corner.x, middle.x - size.x, middle.x),
                               clamp(viewport->corner.y, middle.y - size.y, middle.y)};
}

void viewport_update(Viewport *viewport, Box area, Point cells, int tile_size)
{
    viewport->is_moved_by_hand &= point_equal(cells, viewport->cells);
    viewport->area = area;
    viewport->cells = cells;
    viewport->tile_size = tile_size;
    if (viewport->is_moved_by_hand)
        keep_in_sight(viewport);
    else
        fit(viewport);
}

static int next_size(int size, int way)
{
    for (int i = 0; i < COUNT(cell_sizes); i++) {
        int other = cell_sizes[way > 0 ? i : COUNT(cell_sizes) - 1 - i];
        if (sign(other - size) == way)
            return other;
    }
    return size;
}

void viewport_zoom(Viewport *viewport, int steps, Point about)
{
    int before = viewport->cell;
    for (; steps != 0; steps -= sign(steps))
        viewport->cell = next_size(viewport->cell, sign(steps));
    Point reach = point_scale(point_sub(about, viewport->corner), viewport->cell);
    viewport->corner = point_sub(about, point_cell(reach, before));
    viewport_pan(viewport, (Point){0, 0});
}

void viewport_pan(Viewport *viewport, Point by)
{
    viewport->is_moved_by_hand = true;
    viewport->corner = point_add(viewport->corner, by);
    keep_in_sight(viewport);
}

void viewport_reveal(Viewport *viewport, Point cell)
{
    Box box = viewport_cells(viewport, box_at(cell, (Point){1, 1}));
    Box area = viewport->area;
    Point by = {clamp(box.x, area.x, area.x + area.w - box.w) - box.x,
                clamp(box.y, area.y, area.y + area.h - box.h) - box.y};
    if (by.x != 0 || by.y != 0)
        viewport_pan(viewport, by);
}

Point viewport_point(const Viewport *viewport, Point pixel)
{
    return point_add(viewport->corner,
                     point_cell(point_scale(pixel, viewport->cell), viewport->tile_size));
}

Box viewport_box(const Viewport *viewport, Box pixels)
{
    Point corner = viewport_point(viewport, box_corner(pixels));
    Point end = viewport_point(viewport, (Point){pixels.x + pixels.w, pixels.y + pixels.h});
    return box_at(corner, point_sub(end, corner));
}

Box viewport_cells(const Viewport *viewport, Box cells)
{
    int cell = viewport->cell;
    return box_moved((Box){cells.x * cell, cells.y * cell, cells.w * cell, cells.h * cell},
                     viewport->corner);
}

Point viewport_pixel(const Viewport *viewport, Point at)
{
    return point_cell(point_scale(point_sub(at, viewport->corner), viewport->tile_size),
                      viewport->cell);
}
