#include "core/levels.h"

Bytes joe_text(const char *picture, const char *definitions)
{
    enum { ROWS = 25 };
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "Joe level\nFormat 1\n%s", picture);
    int rows = 0;
    for (; *picture; picture++)
        rows += *picture == '\n';
    for (; rows < ROWS; rows++)
        buffer_printf(&text, "\n");
    buffer_printf(&text, "%s\n", definitions);
    return buffer_bytes(&text);
}

Bytes easy_joe(void)
{
    return joe_text("O\n#####\n", "LevelExit: 3 0");
}

Level *kept(Level *level)
{
    return *ARENA_NEW(test_arena(), Level *, 1) = level;
}

Play *play_of(const Level *level)
{
    if (!level_is_playable(level))
        fail_msg("the level does not load:\n%s", messages_of(&level->diagnostics));
    return play_new(test_arena(), level->game->engine, level->world, &(Fields){0});
}
