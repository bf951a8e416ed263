#include "cli/cli.h"

#include "base/path.h"
#include "base/text.h"
#include "editor/screen/editor.h"

static ExitStatus edit_pack(const char *booklet_path)
{
    App *app = app_open((Point){EDITOR_WIDTH, EDITOR_HEIGHT});
    if (app)
        editor_edit_pack(app, path_above(app->arena, booklet_path));
    return app && app_run(app) ? EXIT_DONE : EXIT_NOT_DONE;
}

/* A level with errors opens too, so that they can be mended. */
ExitStatus command_edit(const Request *request)
{
    const char *path = request->operands[0];
    if (text_compare(path_name(path), BOOKLET_FILE) == 0)
        return edit_pack(path);
    Level *level = level_open(path);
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
