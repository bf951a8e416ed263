/* What the launcher's keys and buttons do: its own menu, and those of a level and a pack. */
#include "base/path.h"
#include "player/ghost.h"
#include "player/room_titles.h"
#include "system/disk.h"
#include "system/writing.h"
#include "ui/launcher.h"
#include "ui/menu.h"

void launcher_stock(Launcher *launcher)
{
    App *app = launcher->screen.app;
    shelves_stock(&launcher->shelves, launcher->library, app->saves);
    launcher->last = saves_last_level(app->saves, launcher->screen.arena);
}

void launcher_play(Launcher *launcher)
{
    App *app = launcher->screen.app;
    const Row *row = shelves_selected(&launcher->shelves);
    launcher->plays_when_ready = !launcher->library;
    if (!row)
        return;
    const Listed *level =
        row->pack_size > 0 ? totals_of(app->saves, row->level, row->pack_size).next : row->level;
    route_follow(app, (Route){TO_SAVED_GAME, level->path});
}

static void toggle_pack(Launcher *launcher)
{
    shelves_toggle(&launcher->shelves);
    launcher_stock(launcher);
}

static void show_levels_folder(Launcher *launcher)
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

static void launcher_menu_push(Launcher *launcher)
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
    Launcher *launcher;
    const char *level; /* or a pack */
    const char **replays;
    int replay_count;
} Paths;

static const char *level_of(const Menu *menu)
{
    return ((const Paths *)menu->context)->level;
}

static void go(Menu *menu, int destination)
{
    route_follow(menu->screen.app, (Route){destination, level_of(menu)});
}

static void edit(Menu *menu, int id)
{
    (void)id;
    menu->screen.app->open_editor(menu->screen.app, level_of(menu), NO_ROOM);
}

static void watch(Menu *menu, int index)
{
    const Paths *paths = menu->context;
    route_follow(menu->screen.app,
                 (Route){TO_REPLAY, paths->level, .replay = paths->replays[index]});
}

static void add_replay(Menu *menu, const char *label, const char *path, const char *note)
{
    Paths *paths = menu->context;
    menu_add(menu, label, watch, paths->replay_count)->note = note;
    *ARENA_PUSH(menu->screen.arena, paths->replays, paths->replay_count) =
        arena_copy_string(menu->screen.arena, path);
}

static void add_runs(Menu *menu, const char *word, const Win *runs, int count, const Win *best)
{
    Arena *arena = menu->screen.arena;
    const char *folder = saves_replay_folder(menu->screen.app->saves);
    for (int i = count - 1; folder && i >= 0; i--) {
        const char *path = path_join(arena, folder, runs[i].replay);
        if (os_path_kind(path) == PATH_FILE)
            add_replay(menu, arena_printf(arena, "Watch %s %d", word, i + 1), path,
                       arena_printf(arena, "%s%s", &runs[i] == best ? "★ " : "",
                                    time_text(arena, runs[i].ticks)));
    }
}

static void fill_for_level(Menu *menu, const Listed *listed)
{
    App *app = menu->screen.app;
    const Record *record = saves_find(app->saves, listed->path);
    if (record->bookmark.fields.count > 0)
        menu_add(menu, "Continue", go, TO_SAVED_GAME);
    menu_add(menu, "Play from the start", go, TO_START);
    Level *level = level_open(listed->path);
    if (level_is_playable(level) && level->world->room_count > 1)
        menu_add(menu, rooms_label(menu->screen.arena, level->world), go, TO_ROOMS);
    if (level_is_playable(level) && raceable_win(record, world_fingerprint(level->world)))
        menu_add(menu, "Race your best", go, TO_RACE);
    level_close(level);
    if (app->open_editor && listed->game)
        menu_add(menu, "Edit", edit, 0);
    if (listed->replay)
        add_replay(menu, "Watch a solution", listed->replay, NULL);
    add_runs(menu, "win", record->wins, record->win_count, record_best(record));
    add_runs(menu, "practice", record->practices, record->practice_count, NULL);
}

static void act_on_pack(Menu *menu, int part)
{
    launcher_act(((const Paths *)menu->context)->launcher, part);
}

static void edit_pack(Menu *menu, int id)
{
    (void)id;
    menu->screen.app->edit_pack(menu->screen.app, level_of(menu));
}

static void fill_for_pack(Menu *menu, const Row *row)
{
    App *app = menu->screen.app;
    Totals totals = totals_of(app->saves, row->level, row->pack_size);
    menu_add(menu, row->is_unfolded ? "Hide its levels" : "Show its levels", act_on_pack,
             LAUNCHER_UNFOLD);
    menu_add(menu, "Play", act_on_pack, LAUNCHER_PLAY);
    if (totals.won == totals.levels)
        menu_add(menu, "See the ending", go, TO_ENDING);
    if (app->edit_pack)
        menu_add(menu, "Edit its words and order", edit_pack, 0);
}

static void row_menu_push(Launcher *launcher, const Row *row)
{
    const PackCover *pack = row->pack_size > 0 ? row->level->pack : NULL;
    Menu *menu =
        menu_push(launcher->screen.app, pack ? pack->words.title : row->level->title, NULL);
    Arena *arena = menu->screen.arena;
    Paths *paths = menu->context = ARENA_NEW(arena, Paths, 1);
    *paths = (Paths){launcher, arena_copy_string(arena, pack ? pack->path : row->level->path)};
    menu_set_text(menu, "%s", printable(arena, paths->level));
    if (pack)
        fill_for_pack(menu, row);
    else
        fill_for_level(menu, row->level);
}

void launcher_act(Launcher *launcher, LauncherPart part)
{
    App *app = launcher->screen.app;
    const Row *row = shelves_selected(&launcher->shelves);
    if (part == LAUNCHER_PLAY)
        launcher_play(launcher);
    else if (part == LAUNCHER_MORE && row)
        row_menu_push(launcher, row);
    else if (part == LAUNCHER_UNFOLD && row && row->pack_size > 0)
        toggle_pack(launcher);
    else if (part == LAUNCHER_CONTINUE && launcher->last)
        route_follow(app, (Route){TO_SAVED_GAME, launcher->last});
    else if (part == LAUNCHER_NEW && app->new_level)
        app->new_level(app, launcher->shelves.items[launcher->shelves.open].game);
    else if (part == LAUNCHER_FOLDER)
        show_levels_folder(launcher);
    else if (part == LAUNCHER_SETTINGS)
        settings_push(app);
    else if (part == LAUNCHER_HELP)
        help_push(app, NULL, NULL);
    else if (part == LAUNCHER_MENU)
        launcher_menu_push(launcher);
    else
        return;
    audio_play_ui(app->audio, "choose");
}
