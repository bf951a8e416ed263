#include "ui/opening.h"

#include "base/path.h"
#include "base/text.h"
#include "render/art.h"
#include "ui/menu.h"

#include <ctype.h>

bool level_passes_art_check(Level *level)
{
    if (level->world)
        art_check(level->world, &level->diagnostics);
    return level_is_playable(level);
}

const char *errors_text(Arena *arena, const Diagnostics *diagnostics)
{
    enum { MOST_SHOWN = 3 };
    Buffer text = {.arena = arena};
    int shown = 0;
    for (int i = 0; i < diagnostics->count && shown < MOST_SHOWN; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR)
            buffer_printf(&text, "%s%s", shown++ ? "\n" : "",
                          diagnostic_text(arena, &diagnostics->items[i]));
    }
    if (diagnostics->errors > shown)
        buffer_printf(&text, "\nand %d more", diagnostics->errors - shown);
    return buffer_bytes(&text).data;
}

void close_attempt(App *app, Attempt *attempt)
{
    if (!attempt)
        return;
    Diagnostics diagnostics = {.arena = arena_new()};
    app->has_failed |= !attempt_close(attempt, &diagnostics);
    app_report(app, &diagnostics);
    arena_free(diagnostics.arena);
}

static void explain(App *app, const char *heading, const Diagnostics *diagnostics)
{
    audio_play_ui(app->audio, "error");
    message_push(app, heading, errors_text(diagnostics->arena, diagnostics));
}

static Level *open_or_explain(App *app, const char *path)
{
    Level *level = level_open(path);
    if (level_passes_art_check(level))
        return level;
    explain(app, "This level does not load", &level->diagnostics);
    level_close(level);
    return NULL;
}

/* How a level is to be begun. */
typedef struct Plan {
    Opening opening;
    const char *room;   /* or NULL */
    const char *choice; /* for the game's option, or NULL */
    Screen *instead_of;
} Plan;

static void begin(App *app, Level *level, Plan plan)
{
    Fields start = {.arena = level->arena};
    int room = plan.room ? world_find_room(level->world, plan.room) : level->named_room;
    if (plan.choice)
        fields_set(&start, level->game->engine->option->name, "%s", plan.choice);
    if (room != NO_ROOM && room != level->world->first_room)
        fields_set(&start, "room", "%s", level->world->rooms[room].name);
    Attempt *attempt = attempt_new(level, app->saves, &start);
    const Bookmark *bookmark = &saves_find(app->saves, level->path)->bookmark;
    if (plan.opening == FROM_THE_BOOKMARK && bookmark->fields.count > 0)
        attempt_continue(attempt, bookmark);
    if (plan.instead_of)
        screen_close(plan.instead_of);
    if (plan.opening == AGAINST_THE_GHOST)
        race_push(app, attempt);
    else
        play_push(app, attempt);
}

typedef struct Question {
    const char *path;
    const Option *option;
    Plan plan;
} Question;

static void begin_with_choice(Menu *menu, int index)
{
    const Question *question = menu->context;
    App *app = menu->screen.app;
    Level *level = open_or_explain(app, question->path);
    Plan plan = question->plan;
    if (level && level->game->engine->option == question->option)
        plan.choice = question->option->choices[index];
    if (level)
        begin(app, level, plan);
}

static void ask_for_option(App *app, const Level *level, Plan plan)
{
    const Option *option = level->game->engine->option;
    Menu *menu = menu_push(app, arena_printf(level->arena, "Choose your %s", option->name), NULL);
    Arena *arena = menu->screen.arena;
    Question *question = menu->context = ARENA_NEW(arena, Question, 1);
    plan.room = plan.room ? arena_copy_string(arena, plan.room) : NULL;
    *question = (Question){arena_copy_string(arena, level->given), option, plan};
    for (int i = 0; option->choices[i]; i++) {
        const char *name = option->choices[i];
        const char *label = arena_printf(arena, "%c%s", toupper((unsigned char)*name), name + 1);
        MenuItem *item = menu_add(menu, label, begin_with_choice, i);
        item->help = option->descriptions ? option->descriptions[i] : NULL;
        if (option->art)
            item->art = arena_printf(arena, "%s/%s", level->game->id, path_name(option->art[i]));
    }
}

static void open_by_plan(App *app, const char *path, Plan plan)
{
    Level *level = open_or_explain(app, path);
    if (!level)
        return;
    bool continues = plan.opening == FROM_THE_BOOKMARK &&
                     saves_find(app->saves, level->path)->bookmark.fields.count > 0;
    if (level->game->engine->option && !continues) {
        ask_for_option(app, level, plan);
        level_close(level);
    } else {
        begin(app, level, plan);
    }
}

void open_to_play(App *app, const char *path, Opening opening, Screen *instead_of)
{
    open_by_plan(app, path, (Plan){opening, .instead_of = instead_of});
}

void open_room(App *app, const char *path, const char *room, Screen *instead_of)
{
    open_by_plan(app, path, (Plan){FROM_THE_START, room, .instead_of = instead_of});
}

void open_rooms(App *app, const char *path, Screen *instead_of)
{
    Level *level = open_or_explain(app, path);
    if (level)
        rooms_push(app, level, instead_of);
}

const char *rooms_label(Arena *arena, const World *world)
{
    const char *word = room_word(world);
    return arena_printf(arena, "%c%ss…", toupper((unsigned char)*word), word + 1);
}

void leave_for_launcher(Screen *screen)
{
    screen_close(screen);
    if (!screen->below)
        launcher_push(screen->app);
}

static void watch(App *app, const char *replay_path, const char *level_path, int room,
                  Screen *instead_of)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    const Replay *replay = replay_read(diagnostics.arena, replay_path, &diagnostics);
    Level *level = replay ? open_or_explain(app, level_path ? level_path : replay->level) : NULL;
    if (level && replay_suits(replay, level, &diagnostics)) {
        Attempt *attempt = attempt_new(level, app->saves, &replay->start);
        attempt_load(attempt, &replay->input);
        if (instead_of)
            screen_close(instead_of);
        viewer_push(app, attempt, room);
    } else {
        level_close(level);
    }

    if (diagnostics.errors > 0)
        explain(app, "This replay does not load", &diagnostics);
    else
        app_report(app, &diagnostics);
    arena_free(diagnostics.arena);
}

void open_to_watch(App *app, const char *replay_path, const char *level_path, Screen *instead_of)
{
    watch(app, replay_path, level_path, NO_ROOM, instead_of);
}

void open_chapter(App *app, const Level *level, int room, Screen *instead_of)
{
    watch(app, level->replay, level->path, room, instead_of);
}

void open_dropped(App *app, const char *path, Screen *instead_of)
{
    if (is_replay_path(path))
        open_to_watch(app, path, NULL, instead_of);
    else
        open_to_play(app, path, FROM_THE_START, instead_of);
}
