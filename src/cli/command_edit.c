#include "cli/cli.h"

#include "editor/screen/editor.h"

/* A level with errors opens too, so that they can be mended. */
ExitStatus command_edit(const Request *request)
{
    Level *level = level_open(request->operands[0]);
    print_diagnostics(&level->diagnostics);
    const char *name = request->options[OPTION_ROOM];
    int room = name && level->world ? find_room(level, name) : level->named_room;
    bool can_open = level->world && (!name || room != NO_ROOM);
    App *app = can_open ? app_open((Point){EDITOR_WIDTH, EDITOR_HEIGHT}) : NULL;
    if (!app) {
        level_close(level);
        return EXIT_NOT_DONE;
    }
    editor_push(app, level, room);
    return app_run(app) ? EXIT_DONE : EXIT_NOT_DONE;
}
