#include "app/motion.h"

#include "app/canvas.h"

static const Trace *find_trace(const Motion *motion, int identity)
{
    for (int i = 0; identity != IDENTITY_NONE && i < motion->count; i++) {
        if (motion->traces[i].identity == identity)
            return &motion->traces[i];
    }
    return NULL;
}

static bool is_nameless_sprite(const Mark *mark)
{
    return mark->identity == IDENTITY_NONE && mark->art && !mark->on_screen;
}

/* NULL if none was within half a tile, or if two were as near. */
static const Trace *find_lookalike(const Motion *motion, const Mark *mark, int tile_size)
{
    const Trace *nearest = NULL;
    int least = tile_size / 2 + 1;
    for (const Trace *trace = motion->traces; trace < motion->traces + motion->count; trace++) {
        if (trace->identity != IDENTITY_NONE || trace->art != mark->art)
            continue;
        Point apart = point_sub(trace->at, box_centre(mark->box));
        int distance = max_int(abs(apart.x), abs(apart.y));
        if (distance <= least)
            nearest = distance < least ? trace : NULL;
        least = min_int(least, distance);
    }
    return nearest;
}

static void add_trace(Motion *motion, const Mark *mark)
{
    if (motion->count < MAX_TRACES)
        motion->traces[motion->count++] = (Trace){mark->identity, box_centre(mark->box), mark->art};
}

/* Of the marks that share an identity, such as a hero and his weapon, the first leads. */
void motion_remember(Motion *motion, const View *view)
{
    motion->room = view->room;
    motion->camera = box_corner(view->camera);
    motion->count = 0;
    for (int i = 0; i < view->mark_count; i++) {
        const Mark *mark = &view->marks[i];
        if (mark->identity != IDENTITY_NONE && !find_trace(motion, mark->identity))
            add_trace(motion, mark);
    }
    for (int i = 0; i < view->mark_count; i++) {
        const Mark *mark = &view->marks[i];
        if (is_nameless_sprite(mark))
            add_trace(motion, mark);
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
        const Trace *from = is_nameless_sprite(mark)
                                ? find_lookalike(motion, mark, view->world->schema->tile_size)
                                : find_trace(motion, mark->identity);
        const Trace *leader = find_trace(&now, mark->identity);
        Point to = leader ? leader->at : box_centre(mark->box);
        if (mark->stride.x || mark->stride.y)
            mark->box =
                box_moved(mark->box, way_back(view, point_sub(to, mark->stride), to, phase));
        else if (from)
            mark->box = box_moved(mark->box, way_back(view, from->at, to, phase));
    }
}
