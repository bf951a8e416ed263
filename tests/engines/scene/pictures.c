#include "pictures.h"

#include "base/path.h"
#include "scene/engine.h"
#include "scene/format.h"
#include "scene/schema.h"
#include "support/picture.h"

void add_pictured_scene(Files *files, const char *folder, const char *picture, const char *objs)
{
    Buffer layout = {.arena = test_arena()};
    Buffer lines = {.arena = test_arena()};
    for (int i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++) {
        Point cell = {i % SCENE_WIDTH, i / SCENE_WIDTH};
        char drawn = picture_at(picture, cell, '.');
        buffer_printf(&layout, "%d%c", drawn == '#', cell.x + 1 < SCENE_WIDTH ? '|' : '\n');
        if (drawn == 'S' || drawn == 'E')
            buffer_printf(&lines, "%c%d|%d\n", drawn, cell.x, cell.y);
        else if (drawn == 'o')
            buffer_printf(&lines, "0|%d|%d|0|0|0|0|0|0\n", cell.x, cell.y);
    }
    buffer_printf(&lines, "%s\n%s", objs, strchr(picture, 'E') ? "" : "e19|13");
    files_add(files, path_join(test_arena(), folder, "layout.txt"), buffer_bytes(&layout));
    files_add(files, path_join(test_arena(), folder, "objs.txt"), buffer_bytes(&lines));
}

Trial *start_level(Files files, const char *fields)
{
    return trial_start(&scene_engine, load_world(&scene_format, files), fields);
}

Trial *start_scene(const char *picture, const char *objs)
{
    Files files = {.arena = test_arena()};
    add_pictured_scene(&files, "L/01", picture, objs);
    return start_level(files, "");
}

int count_shown(Trial *trial, const char *name)
{
    const View *view = trial_view(trial);
    int count = 0;
    for (int i = 0; i < view->mark_count; i++)
        count += view->marks[i].name && strcmp(view->marks[i].name, name) == 0;
    return count;
}

void expect_shown_at(Trial *trial, const char *name, Point at)
{
    const Mark *mark = trial_mark(trial, name);
    Point centre = mark ? box_centre(mark->box) : (Point){-1, -1};
    if (!point_equal(centre, at))
        fail_msg("after tick %d the %s is at %d,%d; expected %d,%d", trial->ticks, name, centre.x,
                 centre.y, at.x, at.y);
}
