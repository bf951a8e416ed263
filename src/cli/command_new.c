#include "cli/cli.h"

#include "levels/level_save.h"

ExitStatus unknown_game(const Request *request)
{
    Buffer known = {.arena = request->arena};
    for (int i = 0; i < game_count; i++)
        buffer_printf(&known, " %s", games[i].id);
    return usage_error("'%s' is not a game; expected one of:%s", request->operands[0], known.data);
}

ExitStatus command_new(const Request *request)
{
    const Game *game = game_find(request->operands[0]);
    return game ? save_copy(request, level_starter(game)) : unknown_game(request);
}
