#include "ui/launcher.h"

#include "ui/opening.h"

enum { RESCAN_PACE = 12 };

const Listed *launcher_selected(const Launcher *launcher)
{
    const Shelf *shelf = &launcher->shelves[launcher->shelf];
    return shelf->list.count > 0 ? &shelf->levels[shelf->list.selected] : NULL;
}

int launcher_shelf_count(const Launcher *launcher)
{
    return game_count + (launcher->shelves[game_count].list.count > 0);
}

static int shelf_of(const Listed *level)
{
    return level->game ? (int)(level->game - games) : game_count;
}

/* Leaves the selection as it is if there is no such level. */
static void select_level(Launcher *launcher, const char *path)
{
    for (int i = 0; path && i <= game_count; i++) {
        Shelf *shelf = &launcher->shelves[i];
        for (int row = 0; row < shelf->list.count; row++) {
            if (strcmp(shelf->levels[row].path, path) == 0) {
                launcher->shelf = i;
                shelf->list.selected = row;
            }
        }
    }
}

/* Brings the shelves up to date with the library and the saves. */
static void stock_shelves(Launcher *launcher)
{
    App *app = launcher->screen.app;
    const Library *library = launcher->library;
    for (int i = 0, at = 0; i <= game_count; i++) {
        Shelf *shelf = &launcher->shelves[i];
        int first = at;
        shelf->levels = &library->levels[first];
        shelf->won = 0;
        for (; at < library->count && shelf_of(&library->levels[at]) == i; at++)
            shelf->won += saves_find(app->saves, library->levels[at].path)->win_count > 0;
        shelf->list.count = at - first;
        shelf->list.selected = clamp(shelf->list.selected, 0, shelf->list.count - 1);
    }
    launcher->shelf = min_int(launcher->shelf, launcher_shelf_count(launcher) - 1);
    launcher->last = saves_last_level(app->saves, launcher->screen.arena);
}

static void take_library(Launcher *launcher)
{
    Library *old = launcher->library;
    const Listed *selected = launcher_selected(launcher);
    launcher->library = launcher->scanned;
    launcher->scanned = NULL;
    stock_shelves(launcher);
    previews_clear(launcher->previews);
    if (!old && launcher->library->count > 0)
        select_level(launcher, launcher->library->levels[0].path);
    if (selected || !old)
        select_level(launcher, selected ? selected->path : launcher->last);
    library_free(old);
}

static void scan_if_changed(void *context)
{
    Launcher *launcher = context;
    if (!launcher->library || watch_changed(&launcher->library->watch))
        launcher->scanned = library_scan(launcher->user_folder);
}

static void play_selected(Launcher *launcher)
{
    const Listed *level = launcher_selected(launcher);
    launcher->plays_when_ready = !launcher->library;
    if (level)
        open_to_play(launcher->screen.app, level->path, FROM_THE_BOOKMARK, NULL);
}

static void watch(Screen *screen)
{
    Launcher *launcher = (Launcher *)screen;
    if (task_collect(&launcher->scan) && launcher->scanned)
        take_library(launcher);
    if (!launcher->scan.is_busy && launcher->ticks++ % RESCAN_PACE == 0)
        task_start(&launcher->scan, scan_if_changed, launcher);
    if (previews_tick(launcher->previews))
        window_forget(screen->app->window);
    if (launcher->plays_when_ready && screen_is_on_top(screen))
        play_selected(launcher);
}

void launcher_act(Launcher *launcher, LauncherPart part)
{
    App *app = launcher->screen.app;
    if (part == LAUNCHER_PLAY)
        play_selected(launcher);
    else if (part == LAUNCHER_MORE && launcher_selected(launcher))
        level_menu_push(launcher, launcher_selected(launcher));
    else if (part == LAUNCHER_CONTINUE && launcher->last)
        open_to_play(app, launcher->last, FROM_THE_BOOKMARK, NULL);
    else if (part == LAUNCHER_NEW && app->new_level)
        app->new_level(app, launcher->shelf < game_count ? &games[launcher->shelf] : NULL);
    else if (part == LAUNCHER_FOLDER)
        show_levels_folder(launcher);
    else if (part == LAUNCHER_SETTINGS)
        settings_push(app);
    else if (part == LAUNCHER_HELP)
        help_push(app, NULL);
    else if (part == LAUNCHER_MENU)
        launcher_menu_push(launcher);
    else
        return;
    audio_play_ui(app->audio, "choose");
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

static bool change_shelf(Launcher *launcher, const Input *input)
{
    int before = launcher->shelf;
    int step = (input->nav == NAV_RIGHT) - (input->nav == NAV_LEFT);
    launcher->shelf = clicked(input) == LAUNCHER_TAB
                          ? input->target.index
                          : wrap(before + step, launcher_shelf_count(launcher));
    return launcher->shelf != before;
}

static void input(Screen *screen, const Input *input)
{
    Launcher *launcher = (Launcher *)screen;
    ListEvent event = list_input(&launcher->shelves[launcher->shelf].list, input);
    if (input->kind == INPUT_DROP)
        open_dropped(screen->app, input->text, NULL);
    else if (event == LIST_MOVED || change_shelf(launcher, input))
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
    stock_shelves(launcher);
    if (launcher->last && (!before || strcmp(before, launcher->last) != 0))
        select_level(launcher, launcher->last);
}

static void close_screen(Screen *screen)
{
    Launcher *launcher = (Launcher *)screen;
    task_finish(&launcher->scan);
    library_free(launcher->scanned);
    library_free(launcher->library);
    previews_free(launcher->previews);
}

void launcher_push(App *app)
{
    static const ScreenKind kind = {sizeof(Launcher),      .input = input, .watch = watch,
                                    .draw = launcher_draw, .enter = enter, .close = close_screen};
    Launcher *launcher = app_push(app, &kind);
    Arena *arena = launcher->screen.arena;
    launcher->user_folder = app_levels_folder(arena);
    launcher->previews = previews_new(app->saves);
    launcher->shelves = ARENA_NEW(arena, Shelf, game_count + 1);
    for (int i = 0; i <= game_count; i++)
        launcher->shelves[i].list.id = LAUNCHER_LEVELS;
}
