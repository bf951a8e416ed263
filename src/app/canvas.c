#include "app/canvas.h"

#include "app/scale.h"

/* The scale is 2 as soon as the interface fits so, and more only where it still has space to spare.
 */
static int ui_scale_for(Point size)
{
    enum { ROOMY_WIDTH = 600, ROOMY_HEIGHT = 360 };
    int fitting = min_int(size.x / LEAST_UI_WIDTH, size.y / LEAST_UI_HEIGHT);
    return max_int(clamp(fitting, 1, 2), min_int(size.x / ROOMY_WIDTH, size.y / ROOMY_HEIGHT));
}

void canvas_begin(Canvas *canvas, Point window)
{
    int scale = canvas->scale = ui_scale_for(window);
    Point size = {max_int(LEAST_UI_WIDTH, (window.x + scale - 1) / scale),
                  max_int(LEAST_UI_HEIGHT, (window.y + scale - 1) / scale)};
    canvas->last_overlays = point_equal(window, canvas->window) ? canvas->overlays : (Overlays){0};
    canvas->overlays.count = 0;
    canvas->window = window;
    arena_free(canvas->arena);
    canvas->arena = arena_new();
    canvas->whole = canvas->area = box_at((Point){0, 0}, size);
    canvas->stretched = false;
    canvas->hotspot_count = 0;
    canvas_picture(canvas, (Point){0, 0});

    view_blank(canvas->ui);
    canvas->ui->size = size;
    view_fill(canvas->ui, canvas->whole, CLEAR)->on_screen = true;
}

View *canvas_picture(Canvas *canvas, Point size)
{
    view_blank(canvas->picture);
    canvas->picture->size = size;
    canvas->picture->paused = false;
    canvas->picture->spare_width = 0;
    canvas->hero = (Box){0};
    return canvas->picture;
}

Box canvas_picture_place(const Canvas *canvas)
{
    Point size = canvas->picture->size;
    Box area = box_at(point_scale(box_corner(canvas->area), canvas->scale),
                      point_scale((Point){canvas->area.w, canvas->area.h}, canvas->scale));
    if (!canvas->stretched)
        area = box_shared(area, box_at((Point){0, 0}, canvas->window));
    if (size.x <= 0 || size.y <= 0 || area.w <= 0 || area.h <= 0)
        return (Box){0};
    return canvas->stretched ? area : scale_fit(size, area);
}

bool canvas_hotspot(Canvas *canvas, Box box, Target target)
{
    if (canvas->hotspot_count < MAX_HOTSPOTS)
        canvas->hotspots[canvas->hotspot_count++] = (Hotspot){box, target};
    return box_contains(box, canvas->mouse);
}

Target canvas_target_at(const Canvas *canvas, Point at)
{
    for (int i = canvas->hotspot_count - 1; i >= 0; i--) {
        if (box_contains(canvas->hotspots[i].box, at))
            return canvas->hotspots[i].target;
    }
    return (Target){0};
}
