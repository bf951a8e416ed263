/* `convert` and `new` both save a copy of a level. */
#include "cli/cli.h"

#include "levels/level_save.h"

/* At the second operand, as --force allows. It closes the level. */
static ExitStatus save_copy(const Request *request, Level *level)
{
    Diagnostics diagnostics = {request->arena};
    level_copy(level, request->operands[1], request->options[OPTION_FORCE] ? SAVE_OVER : SAVE_NEW,
               &diagnostics);
    level_close(level);
    return print_diagnostics(&diagnostics) ? EXIT_DONE : EXIT_NOT_DONE;
}

ExitStatus command_convert(const Request *request)
{
    Level *level = keep_if_playable(level_open(request->operands[0]));
    return level ? save_copy(request, level) : EXIT_NOT_DONE;
}

ExitStatus command_new(const Request *request)
{
    const Game *game = game_find(request->operands[0]);
    return game ? save_copy(request, level_starter(game)) : unknown_game(request);
}
