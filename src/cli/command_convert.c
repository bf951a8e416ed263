#include "cli/cli.h"

#include "levels/level_save.h"

ExitStatus save_copy(const Request *request, Level *level)
{
    Diagnostics diagnostics = {request->arena};
    level_copy(level, request->operands[1], request->options[OPTION_FORCE] ? SAVE_OVER : SAVE_NEW,
               &diagnostics);
    level_close(level);
    return print_diagnostics(&diagnostics) ? EXIT_DONE : EXIT_NOT_DONE;
}

ExitStatus command_convert(const Request *request)
{
    Level *level = open_playable(request->operands[0]);
    return level ? save_copy(request, level) : EXIT_NOT_DONE;
}
