#include "pictures.h"

#include "jsw/engine.h"
#include "jsw/format.h"

enum { WIDTH = 32, HEIGHT = 16 };

const char *screen_of(Point corner, const char *picture, const char *exits, const char *lines)
{
    static const char legend[] = ".#=/`><*%^";
    int grid[HEIGHT * WIDTH] = {0};
    Point start = {0, 0};
    for (Point at = corner; *picture; picture++) {
        if (*picture == 'W')
            start = at;
        else if (*picture != '\n')
            grid[at.y * WIDTH + at.x] = (int)(strchr(legend, *picture) - legend);
        at = *picture == '\n' ? (Point){corner.x, at.y + 1} : point_step(at, RIGHT);
    }
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "[JSW Levels]\n%d,%d\n$Test\n", start.x + 1, start.y + 1);
    for (int i = 0; i < COUNT(grid); i++)
        buffer_printf(&text, "%d%s", grid[i], i % WIDTH == WIDTH - 1 ? "\n" : "");
    for (int side = 0; side < DIRECTION_COUNT; side++)
        buffer_printf(&text, "%.4s\n", exits + side * (int)sizeof "0001");
    buffer_printf(&text, "0\n%s\n", lines);
    return text.data;
}

World *level_of(const char *first, const char *second)
{
    return load_world(&jsw_format,
                      FILES("lev0001.txt", first, second ? "lev0002.txt" : NULL, second));
}

Trial *start_level(const char *first, const char *second)
{
    return trial_start(&jsw_engine, level_of(first, second), "");
}

Trial *start_picture(const char *picture)
{
    return start_level(screen_of(MIDDLE, picture, CLOSED, ""), NULL);
}

/* Returns how many steps followed the first death, or -1 if there was none. */
static int steps_after_death(Trial *trial, const char *script)
{
    Script steps = script_of(script);
    int after = -1;
    for (int i = 0; i < steps.count && trial->outcome == PLAYING; i++) {
        trial_tick(trial, steps.ticks[i]);
        trial_tick(trial, steps.ticks[i]);
        if (after < 0 && run_saw(trial->run, EVENT_DIE))
            after = steps.count - 1 - i;
    }
    return after;
}

void take_steps(Trial *trial, const char *script)
{
    steps_after_death(trial, script);
}

void expect_move(Trial *trial, const char *script, int right, int down)
{
    Point from = trial_status(trial).at;
    assert_int_equal(steps_after_death(trial, script), -1);
    expect_hero_at(trial, point_add(from, (Point){right, down}));
}

void expect_death(Trial *trial, const char *script)
{
    assert_int_equal(steps_after_death(trial, script), 0);
}

void expect_arrival(Trial *trial, const char *screen, Point at)
{
    assert_string_equal(trial->run->world->rooms[trial_status(trial).room].name, screen);
    expect_hero_at(trial, at);
}
