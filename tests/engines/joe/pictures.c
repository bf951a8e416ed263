#include "pictures.h"

#include "joe/engine.h"
#include "joe/format.h"
#include "joe/state.h"
#include "support/picture.h"

Trial *joe_trial(const char *picture, const char *definitions)
{
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "Joe level\nFormat 1\n%s", picture);
    for (int y = picture_size(picture).y; y < HEIGHT; y++)
        buffer_printf(&text, "\n");
    buffer_printf(&text, "%s%s\n", strstr(definitions, "LevelExit") ? "" : "LevelExit: 39 24\n",
                  definitions);
    return trial_start(&joe_engine, load_world(&joe_format, FILES("a.txt", text.data)), "");
}

static char shown_at(Trial *trial, Point cell)
{
    const Joe *joe = joe_of(trial->run);
    for (int who = JOE; who < ACTORS; who++) {
        const Actor *actor = &joe->state->actors[who];
        if (actor->present && point_equal(cell_of(actor), cell))
            return (actor->jumper.facing < 0 ? "OQ{" : "OQ}")[who];
    }
    const View *view = trial_view(trial);
    int code = view->world->palette[view->tiles[room_index(view->room, cell)].id].code;
    if (code == NO_CODE)
        return '!';
    return (char)(code == ' ' ? '.' : code);
}

void expect_picture(Trial *trial, const char *picture)
{
    expect_drawing(trial, picture, shown_at);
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
