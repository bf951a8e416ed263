#include "app/motion.h"

#include "app/canvas.h"

static const Trace *find_trace(const Motion *motion, int identity)
{
    for (int i = 0; i < motion->count; i++) {
        if (motion->traces[i].identity == identity)
            return &motion->traces[i];
    }
    return NULL;
}

/* Of the marks that share an identity, such as a hero and his weapon, the first leads. */
void motion_remember(Motion *motion, const View *view)
{
    motion->room = view->room;
    motion->camera = (Point){view->camera.x, view->camera.y};
    motion->count = 0;
    for (int i = 0; i < view->mark_count && motion->count < MAX_TRACES; i++) {
        const Mark *mark = &view->marks[i];
        if (mark->identity != IDENTITY_NONE && !find_trace(motion, mark->identity))
            motion->traces[motion->count++] = (Trace){mark->identity, box_centre(mark->box)};
    }
}

static Point way_back(const View *view, Point before, Point now, int phase)
{
    enum { LONGEST_MOVE_IN_HALF_TILES = 3 };
    Point back = point_sub(before, now);
    int longest = view->world->schema->tile_size * LONGEST_MOVE_IN_HALF_TILES / 2;
    if (abs(back.x) > longest || abs(back.y) > longest)
        return (Point){0, 0};
    int left = PHASE_WHOLE - phase;
    return (Point){back.x * left / PHASE_WHOLE, back.y * left / PHASE_WHOLE};
}

void motion_blend(const Motion *motion, View *view, int phase)
{
    if (!view->room || view->room != motion->room)
        return;
    Motion now;
    motion_remember(&now, view);
    view->camera = box_moved(view->camera, way_back(view, motion->camera, now.camera, phase));
    for (int i = 0; i < view->mark_count; i++) {
        Mark *mark = &view->marks[i];
        const Trace *from = find_trace(motion, mark->identity);
        const Trace *to = find_trace(&now, mark->identity);
        if (from && to)
            mark->box = box_moved(mark->box, way_back(view, from->at, to->at, phase));
    }
}
