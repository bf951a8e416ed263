#include "ui/playing.h"

Attempt *attempt_on_top(void)
{
    run_ticks(0);
    assert_non_null(app->top);
    assert_int_equal(app->top->kind->size, sizeof(PlayScreen));
    return ((PlayScreen *)app->top)->attempt;
}

Tally tally_on_top(void)
{
    return attempt_on_top()->play->tally;
}

const char *play_joe(Bytes text)
{
    const char *path = write_test_file(scratch_folder(), "level1.txt", text);
    route_follow(app, (Route){TO_START, path});
    return path;
}
