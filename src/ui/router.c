#include "ui/router.h"

#include "base/path.h"
#include "player/room_titles.h"
#include "ui/menu.h"
#include "ui/opening.h"
#include "ui/screens.h"

static void make_way(const Route *route)
{
    if (route->instead_of)
        screen_close(route->instead_of);
}

static int room_of(const Route *route, const Level *level, int otherwise)
{
    return route->room ? world_find_room(level->world, route->room) : otherwise;
}

/* NULL unless the route leads to one, and there is one. */
static const Bookmark *saved_game_of(const App *app, const Route *route, const Level *level)
{
    const Bookmark *saved = &saves_find(app->saves, level->path)->bookmark;
    return route->to == TO_SAVED_GAME && saved->fields.count > 0 ? saved : NULL;
}

/* `choice` is for the game's option, or NULL. */
static void begin(App *app, const Route *route, Level *level, const char *choice)
{
    Fields start = {.arena = level->arena};
    int room = room_of(route, level, level->named_room);
    if (choice)
        fields_set(&start, level->game->engine->option->name, "%s", choice);
    if (room != NO_ROOM && room != level->world->first_room)
        fields_set(&start, "room", "%s", level->world->rooms[room].name);
    Attempt *attempt = attempt_new(level, app->saves, &start);
    const Bookmark *saved = saved_game_of(app, route, level);
    if (saved)
        attempt_continue(attempt, saved);
    make_way(route);
    if (route->to == TO_RACE)
        race_push(app, attempt);
    else
        play_push(app, attempt);
}

typedef struct Question {
    Route route;
    const Option *option;
} Question;

static void begin_with_choice(Menu *menu, int index)
{
    const Question *question = menu->context;
    App *app = menu->screen.app;
    Level *level = open_or_explain(app, question->route.path);
    if (!level)
        return;
    bool is_same_game = level->game->engine->option == question->option;
    begin(app, &question->route, level, is_same_game ? question->option->choices[index] : NULL);
}

static void ask_for_option(App *app, Route route, const Level *level)
{
    const Option *option = level->game->engine->option;
    Menu *menu = menu_push(app, arena_printf(level->arena, "Choose your %s", option->name), NULL);
    Arena *arena = menu->screen.arena;
    Question *question = menu->context = ARENA_NEW(arena, Question, 1);
    route.path = arena_copy_string(arena, route.path);
    route.room = route.room ? arena_copy_string(arena, route.room) : NULL;
    *question = (Question){route, option};
    for (int i = 0; option->choices[i]; i++) {
        MenuItem *item =
            menu_add(menu, capitalised(arena, option->choices[i]), begin_with_choice, i);
        item->help = option->descriptions ? option->descriptions[i] : NULL;
        if (option->art)
            item->art = arena_printf(arena, "%s/%s", level->game->id, path_name(option->art[i]));
    }
}

static void open_level(App *app, const Route *route)
{
    Level *level = open_or_explain(app, route->path);
    if (!level)
        return;
    if (route->to == TO_ROOMS) {
        rooms_push(app, level, route->instead_of);
    } else if (level->game->engine->option && !saved_game_of(app, route, level)) {
        ask_for_option(app, *route, level);
        level_close(level);
    } else {
        begin(app, route, level, NULL);
    }
}

static void open_replay(App *app, const Route *route)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    const Replay *replay = replay_read(diagnostics.arena, route->replay, &diagnostics);
    Level *level = replay ? open_or_explain(app, route->path ? route->path : replay->level) : NULL;
    if (level && replay_suits(replay, level, &diagnostics)) {
        Attempt *attempt = attempt_new(level, app->saves, &replay->start);
        attempt_load(attempt, &replay->input);
        make_way(route);
        viewer_push(app, attempt, room_of(route, level, NO_ROOM));
    } else {
        level_close(level);
    }

    if (diagnostics.errors > 0)
        explain_errors(app, "This replay does not load", &diagnostics);
    else
        app_report(app, &diagnostics);
    arena_free(diagnostics.arena);
}

void router_open(App *app, const Route *route)
{
    switch (route->to) {
    case TO_LAUNCHER:
        make_way(route);
        if (!route->instead_of || !route->instead_of->below)
            launcher_push(app);
        break;
    case TO_ENDING:
        make_way(route);
        ending_push(app, route->path);
        break;
    case TO_TAKING_OVER:
        make_way(route);
        play_push(app, route->attempt);
        break;
    case TO_REVIEW:
        make_way(route);
        viewer_push(app, route->attempt, NO_ROOM);
        break;
    case TO_REPLAY:
        open_replay(app, route);
        break;
    case TO_DROPPED:
        if (is_replay_path(route->path))
            open_replay(app, &(Route){TO_REPLAY, NULL, route->instead_of, .replay = route->path});
        else
            open_level(app, route);
        break;
    default:
        open_level(app, route);
        break;
    }
}
