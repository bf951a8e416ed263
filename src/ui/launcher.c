#include "ui/launcher.h"

enum { RESCAN_PACE = 12 };

static void take_library(Launcher *launcher)
{
    Library *old = launcher->library;
    launcher->library = launcher->scanned;
    launcher->scanned = NULL;
    launcher_stock(launcher);
    previews_clear(launcher->previews);
    if (!old && launcher->library->count > 0 && !shelves_selected(&launcher->shelves))
        shelves_select(&launcher->shelves, launcher->library->levels[0].path);
    if (!old)
        shelves_select(&launcher->shelves, launcher->last);
    library_free(old);
}

static void scan_if_changed(void *context)
{
    Launcher *launcher = context;
    if (!launcher->library || watch_changed(&launcher->library->watch))
        launcher->scanned = library_scan(launcher->user_folder);
}

static void watch(Screen *screen)
{
    Launcher *launcher = (Launcher *)screen;
    if (task_collect(&launcher->scan) && launcher->scanned)
        take_library(launcher);
    if (!launcher->scan.is_busy && launcher->ticks++ % RESCAN_PACE == 0)
        task_start(&launcher->scan, scan_if_changed, launcher);
    if (previews_tick(launcher->previews))
        window_forget_art(screen->app->window);
    if (launcher->plays_when_ready && screen_is_on_top(screen))
        launcher_play(launcher);
}

static int part_of(const Input *input)
{
    static const LauncherPart of_key[KEY_COUNT] = {
        [SDL_SCANCODE_TAB] = LAUNCHER_MORE,
        [KEY_PAD + SDL_CONTROLLER_BUTTON_X] = LAUNCHER_MORE,
        [SDL_SCANCODE_F1] = LAUNCHER_HELP,
        [KEY_PAD + SDL_CONTROLLER_BUTTON_Y] = LAUNCHER_HELP,
    };
    if (input->kind != INPUT_PRESS)
        return clicked(input);
    if (input->repeat || input->alt)
        return 0;
    if (input->nav == NAV_CHOOSE)
        return LAUNCHER_PLAY;
    return input->nav == NAV_BACK ? LAUNCHER_MENU : (int)of_key[input->key];
}

static bool change_shelf(Shelves *shelves, const Input *input)
{
    int before = shelves->open;
    int step = input_sideways(input);
    shelves->open =
        wrap(clicked(input) == LAUNCHER_TAB ? input->target.index : before + step, shelves->count);
    return shelves->open != before;
}

static void input(Screen *screen, const Input *input)
{
    Launcher *launcher = (Launcher *)screen;
    ListEvent event = list_input(&launcher->shelves.items[launcher->shelves.open].list, input);
    if (input->kind == INPUT_DROP)
        route_follow(screen->app, (Route){TO_DROPPED, input->text});
    else if (event == LIST_MOVED || change_shelf(&launcher->shelves, input))
        audio_play_ui(screen->app->audio, "move");
    else
        launcher_act(launcher, event == LIST_CHOSEN ? LAUNCHER_PLAY : part_of(input));
}

/* After a game, the level that was played last is selected: a win may have gone on to another. */
static void enter(Screen *screen)
{
    Launcher *launcher = (Launcher *)screen;
    App *app = screen->app;
    audio_set_world(app->audio, NULL);
    audio_play_music(app->audio, 0);
    if (!launcher->library)
        return;
    Diagnostics diagnostics = {.arena = screen->arena};
    saves_sync(app->saves, &diagnostics);
    app_report(app, &diagnostics);

    const char *before = launcher->last;
    previews_restart(launcher->previews);
    launcher_stock(launcher);
    if (launcher->last && (!before || strcmp(before, launcher->last) != 0))
        shelves_select(&launcher->shelves, launcher->last);
}

static void close_screen(Screen *screen)
{
    Launcher *launcher = (Launcher *)screen;
    task_finish(&launcher->scan);
    library_free(launcher->scanned);
    library_free(launcher->library);
    previews_free(launcher->previews);
    shelves_free(&launcher->shelves);
}

void launcher_push(App *app)
{
    static const ScreenKind kind = {sizeof(Launcher),      .input = input, .watch = watch,
                                    .draw = launcher_draw, .enter = enter, .close = close_screen};
    Launcher *launcher = app_push(app, &kind);
    Arena *arena = launcher->screen.arena;
    launcher->user_folder = app_levels_folder(arena);
    launcher->previews = previews_new(app->saves);
    launcher->shelves.list_id = LAUNCHER_LEVELS;
    shelves_stock(&launcher->shelves, NULL, app->saves);
}
