#include "cli/cli.h"

#include "editor/screen/editor.h"
#include "ui/router.h"
#include "ui/screens.h"

static App *open_app(Point picture_size)
{
    App *app = app_open(picture_size);
    if (app) {
        app->router = router_open;
        app->open_editor = editor_open;
        app->new_level = editor_new_level;
        app->edit_pack = editor_edit_pack;
    }
    return app;
}

static ExitStatus open_launcher(const Request *request)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (request->options[id])
            return usage_error("play needs a LEVEL for its options");
    }
    App *app = open_app((Point){LAUNCHER_WIDTH, LAUNCHER_HEIGHT});
    if (!app)
        return EXIT_NOT_DONE;
    launcher_push(app);
    return app_run(app) ? EXIT_DONE : EXIT_NOT_DONE;
}

static ExitStatus open_level(const Request *request, const char *path)
{
    Level *level = open_playable(path);
    if (!level)
        return EXIT_NOT_DONE;
    Replay start;
    ExitStatus status = choose_start(request, OPTION_REPLAY, level, &start);
    App *app = status == EXIT_DONE ? open_app(level->game->engine->picture_size) : NULL;
    if (!app) {
        level_close(level);
        return status == EXIT_DONE ? EXIT_NOT_DONE : status;
    }

    Attempt *attempt = attempt_new(level, app->saves, &start.start);
    attempt->record_path = request->options[OPTION_RECORD];
    if (request->options[OPTION_REPLAY]) {
        attempt_load(attempt, &start.input);
        viewer_push(app, attempt, NO_ROOM);
    } else {
        play_push(app, attempt);
    }
    return app_run(app) ? EXIT_DONE : EXIT_NOT_DONE;
}

/* A replay names its own level. */
static ExitStatus open_replay(Request request, const char *path)
{
    if (request.options[OPTION_REPLAY])
        return usage_error("--replay needs a LEVEL, and %s is a replay", path);
    Diagnostics diagnostics = {request.arena};
    const Replay *replay = replay_read(request.arena, path, &diagnostics);
    if (!replay) {
        print_diagnostics(&diagnostics);
        return EXIT_NOT_DONE;
    }
    request.options[OPTION_REPLAY] = path;
    return open_level(&request, replay->level);
}

ExitStatus command_play(const Request *request)
{
    if (request->operand_count == 0)
        return open_launcher(request);
    const char *path = request->operands[0];
    return is_replay_path(path) ? open_replay(*request, path) : open_level(request, path);
}
