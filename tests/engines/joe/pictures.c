#include "engines/joe/pictures.h"

#include "joe/engine.h"
#include "joe/format.h"
#include "joe/grid.h"

static int count_rows(const char *picture)
{
    int rows = 0;
    for (; *picture; picture++)
        rows += *picture == '\n';
    return rows;
}

Trial *joe_trial(const char *picture, const char *definitions)
{
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "Joe level\nFormat 1\n%s", picture);
    for (int y = count_rows(picture); y < HEIGHT; y++)
        buffer_printf(&text, "\n");
    buffer_printf(&text, "%s%s\n", strstr(definitions, "LevelExit") ? "" : "LevelExit: 39 24\n",
                  definitions);
    return trial_start(&joe_engine, load_world(&joe_format, FILES("a.txt", text.data)), "");
}

static char character_at(Trial *trial, const View *view, Point cell)
{
    Joe joe = joe_of(trial->run);
    if (hero_at(&joe, cell) != NOBODY)
        return hero_at(&joe, cell) == JOE ? 'O' : 'Q';
    if (is_at(&joe, IGOR, cell))
        return joe.state->actors[IGOR].facing < 0 ? '{' : '}';
    int code = view->world->palette[view->tiles[room_index(view->room, cell)].id].code;
    if (code == NO_CODE)
        return '!';
    return (char)(code == ' ' ? '.' : code);
}

void expect_picture(Trial *trial, const char *picture)
{
    const View *view = trial_view(trial);
    Buffer actual = {.arena = test_arena()};
    for (Point cell = {0, 0}; cell.y < count_rows(picture); cell.y++) {
        for (cell.x = 0; cell.x < (int)strcspn(picture, "\n"); cell.x++)
            buffer_printf(&actual, "%c", character_at(trial, view, cell));
        buffer_printf(&actual, "\n");
    }
    if (strcmp(buffer_bytes(&actual).data, picture) != 0)
        fail_msg("after tick %d, expected\n%sbut there is\n%s", trial->ticks, picture, actual.data);
}

void expect_play(const char *before, const char *definitions, const char *script, const char *after)
{
    enum { LONGEST_SETTLING = 200 };
    Trial *trial = joe_trial(before, definitions);
    trial_play(trial, script);
    for (int i = 0; i < LONGEST_SETTLING && !trial_status(trial).at_rest; i++)
        trial_tick(trial, 0);
    assert_int_equal(trial->events[EVENT_DIE], 0);
    expect_picture(trial, after);
}
