#include "app/canvas.h"

void canvas_begin(Canvas *canvas, Point size)
{
    arena_free(canvas->arena);
    canvas->arena = arena_new();
    canvas->whole = canvas->area = box_at((Point){0, 0}, size);
    canvas->stretched = false;
    canvas->surface = NULL;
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
    return canvas->picture;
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
