#include "pictures.h"

#include "george/engine.h"
#include "george/format.h"
#include "support/picture.h"

enum { LEAST_WIDTH = 10, LEAST_HEIGHT = 8, CELL = 32 };

static const char legend[] = "46 empty\n58 earth\n111 boulder\n42 diamond\n35 wall\n40 wall-left\n"
                             "41 wall-right\n94 wall-both\n67 cage\n69 exit\n43 life\n";

static char drawn_at(const char *picture, Point size, Point cell)
{
    bool is_corner = cell.x == size.x - 1 && cell.y == size.y - 1;
    return picture_at(picture, cell, is_corner && !strchr(picture, 'E') ? 'E' : '#');
}

static void add_map(Buffer *file, const char *picture)
{
    static const char headings[] = "urdlb";
    Point size = {max_int(picture_size(picture).x, LEAST_WIDTH),
                  max_int(picture_size(picture).y, LEAST_HEIGHT)};
    Buffer rows = {.arena = test_arena()};
    Buffer feelers = {.arena = test_arena()};
    Point start = {0, 0};
    int diamonds = 0;
    int feeler_count = 0;
    for (int i = 0; i < size.x * size.y; i++) {
        Point from_one = {i % size.x + 1, i / size.x + 1};
        char drawn = drawn_at(picture, size, point_sub(from_one, (Point){1, 1}));
        const char *heading = strchr(headings, drawn);
        if (heading)
            buffer_printf(&feelers, "%d\n%d\n%td\n", from_one.x, from_one.y, heading - headings);
        if (drawn == 'G')
            start = from_one;
        feeler_count += heading != NULL;
        diamonds += drawn == '*' || drawn == 'C';
        buffer_printf(&rows, "%c%s", heading || drawn == 'G' ? '.' : drawn,
                      from_one.x == size.x ? "\n" : "");
    }
    buffer_printf(file, "%d\n%d\n%d\n%d\n%d\n%s%d\n%s", size.x, size.y, start.x, start.y, diamonds,
                  rows.data, feeler_count, buffer_bytes(&feelers).data);
}

World *world_of_pictures(const char *const *pictures)
{
    Buffer maps = {.arena = test_arena()};
    int count = 0;
    for (; pictures[count]; count++)
        add_map(&maps, pictures[count]);
    const char *file = arena_printf(test_arena(), "GEORGE\n%d\n%s", count, maps.data);
    return load_world(&george_format, FILES("test.dat", file, "george-tiles.txt", legend));
}

Trial *play(const char *picture, const char *script)
{
    Trial *trial = trial_start(&george_engine, MAPS(picture), "");
    trial_play(trial, script);
    return trial;
}

static char shown_at(Trial *trial, Point cell)
{
    static const char *const names[] = {".",     ":earth", "oboulder", "*diamond",
                                        "#wall", "Ccage",  "Eexit",    "+life"};
    const View *view = trial_view(trial);
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->name && point_equal(point_cell(box_centre(mark->box), CELL), cell))
            return 'f';
    }
    if (point_equal(trial_status(trial).at, cell))
        return 'G';
    for (int i = 0; i < COUNT(names); i++) {
        if (strcmp(names[i] + 1, trial_cell(trial, cell)) == 0)
            return names[i][0];
    }
    return '?';
}

void expect_picture(Trial *trial, const char *picture)
{
    expect_drawing(trial, picture, shown_at);
}
