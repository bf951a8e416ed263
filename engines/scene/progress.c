/* The field "balls" lists those collected by scene and block, as in "01:7,6|02:10,3", so that it
 * outlasts changes to the level. */
#include "scene/state.h"

#include "base/reader.h"

#include <string.h>

static Point cell_of(const Ball *ball)
{
    return point_cell(box_centre(ball->box), BLOCK);
}

void scene_progress(Run *run, Fields *fields)
{
    const State *state = state_of(run);
    fields_set(fields, "room", "%s", run->world->rooms[state->room].name);
    fields_set(fields, "lives", "%d", state->lives);

    Buffer list = {.arena = fields->arena};
    for (int room = 0; room < run->world->room_count; room++) {
        const Stage *stage = &cache_of(run)->stages[room];
        for (int i = 0; i < stage->ball_count; i++) {
            Point cell = cell_of(&stage->balls[i]);
            if (has_ball(run, stage, i))
                buffer_printf(&list, "%s%s:%d,%d", list.size ? "|" : "",
                              run->world->rooms[room].name, cell.x, cell.y);
        }
    }
    if (list.size > 0)
        fields_set(fields, "balls", "%s", list.data);
}

static bool read_cell(const char *text, Point *cell)
{
    Reader reader = reader_of_line(text);
    return reader_take_int(&reader, &cell->x) && reader_take(&reader, ',') &&
           reader_take_int(&reader, &cell->y);
}

static void recall_ball(Run *run, char *item)
{
    char *colon = strrchr(item, ':');
    Point cell;
    if (!colon || !read_cell(colon + 1, &cell))
        return;
    *colon = '\0';
    int room = world_find_room(run->world, item);
    if (room == NO_ROOM)
        return;
    const Stage *stage = &cache_of(run)->stages[room];
    for (int i = 0; i < stage->ball_count; i++) {
        if (point_equal(cell_of(&stage->balls[i]), cell) && !has_ball(run, stage, i))
            take_ball(run, stage, i);
    }
}

void scene_recall_balls(Run *run, const Fields *fields)
{
    const char *field = fields_get(fields, "balls");
    char *list = arena_copy_string(run->arena, field ? field : "");
    while (list)
        recall_ball(run, strsep(&list, "|"));
}
