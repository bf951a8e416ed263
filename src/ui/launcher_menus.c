/* The launcher's own menu, and a level's. */
#include "base/path.h"
#include "base/text.h"
#include "system/disk.h"
#include "system/writing.h"
#include "ui/launcher.h"
#include "ui/menu.h"
#include "ui/opening.h"

void show_levels_folder(Launcher *launcher)
{
    App *app = launcher->screen.app;
    const char *folder = launcher->user_folder;
    const char *problem = folder ? os_make_folders(folder) : "there is no home folder";
    if (problem) {
        app_notify(app, "Cannot make your levels folder: %s", problem);
        return;
    }
    /* Where no file manager answers, the notice still says where it is. */
    SDL_OpenURL(os_desktop_address(launcher->screen.arena, folder));
    app_notify(app, "Put levels in %s", folder);
}

static void act(Menu *menu, int part)
{
    launcher_act(menu->context, part);
}

void launcher_menu_push(Launcher *launcher)
{
    Menu *menu = menu_push(launcher->screen.app, "Menu", launcher);
    if (launcher->last)
        menu_add(menu, "Continue", act, LAUNCHER_CONTINUE);
    if (launcher->screen.app->new_level)
        menu_add(menu, "New level", act, LAUNCHER_NEW);
    menu_add_settings(menu);
    menu_add(menu, "Help", act, LAUNCHER_HELP);
    menu_add(menu, "Open my levels folder", act, LAUNCHER_FOLDER);
    menu_add_quit(menu);
}

/* The library may be scanned again while the menu is open, so it has its own copies. */
typedef struct Paths {
    const char *level;
    const char **replays;
    int replay_count;
} Paths;

static const char *level_of(const Menu *menu)
{
    return ((const Paths *)menu->context)->level;
}

static void play(Menu *menu, int opening)
{
    open_to_play(menu->screen.app, level_of(menu), opening, NULL);
}

static void edit(Menu *menu, int id)
{
    (void)id;
    menu->screen.app->open_editor(menu->screen.app, level_of(menu), NO_ROOM);
}

static void watch(Menu *menu, int index)
{
    const Paths *paths = menu->context;
    open_to_watch(menu->screen.app, paths->replays[index], paths->level, NULL);
}

static void add_replay(Menu *menu, const char *label, const char *path, const char *note)
{
    Paths *paths = menu->context;
    if (os_path_kind(path) != PATH_FILE)
        return;
    menu_add(menu, label, watch, paths->replay_count)->note = note;
    *ARENA_PUSH(menu->screen.arena, paths->replays, paths->replay_count) = path;
}

static void add_wins(Menu *menu, const Record *record)
{
    Arena *arena = menu->screen.arena;
    const char *folder = saves_replay_folder(menu->screen.app->saves);
    const Win *best = record_best(record);
    for (int i = record->win_count - 1; folder && i >= 0; i--) {
        const Win *win = &record->wins[i];
        add_replay(
            menu, arena_printf(arena, "Watch win %d", i + 1), path_join(arena, folder, win->replay),
            arena_printf(arena, "%s%s", win == best ? "★ " : "", time_text(arena, win->ticks)));
    }
}

void level_menu_push(Launcher *launcher, const Listed *level)
{
    App *app = launcher->screen.app;
    Menu *menu = menu_push(app, level->title, NULL);
    Arena *arena = menu->screen.arena;
    Paths *paths = menu->context = ARENA_NEW(arena, Paths, 1);
    paths->level = arena_copy_string(arena, level->path);
    menu_set_text(menu, "%s", text_printable(arena, bytes_of(level->path)));

    const Record *record = saves_find(app->saves, level->path);
    if (record->bookmark.fields.count > 0)
        menu_add(menu, "Continue", play, FROM_THE_BOOKMARK);
    menu_add(menu, "Play from the start", play, FROM_THE_START);
    if (app->open_editor && level->game)
        menu_add(menu, "Edit", edit, 0);
    Level place = {.path = level->path, .is_folder = os_path_kind(level->path) == PATH_FOLDER};
    add_replay(menu, "Watch a solution", replay_path_beside(arena, &place), NULL);
    add_wins(menu, record);
}
