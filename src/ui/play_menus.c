/* The menus of a game that is paused, won or lost. */
#include "base/text.h"
#include "ui/menu.h"
#include "ui/opening.h"
#include "ui/play_screen.h"

enum { NEXT_LEVEL_SECONDS = 3 };

static void add_credit(Buffer *text, const char *prefix, const char *credit)
{
    while (credit && *credit) {
        credit += strspn(credit, " "); /* A title may be centred with spaces. */
        size_t length = strcspn(credit, "\n");
        buffer_printf(text, "%s%s%s", text->size ? "\n" : "", prefix,
                      text_printable(text->arena, (Bytes){credit, length}));
        credit += length + (credit[length] == '\n');
    }
}

const char *room_credits(Arena *arena, const Attempt *attempt)
{
    const Room *room = &attempt->world->rooms[play_status(attempt->play).room];
    Buffer text = {.arena = arena};
    add_credit(&text, "", room->title);
    add_credit(&text, "by ", room->author ? room->author : attempt->world->author);
    add_credit(&text, "", room->info);
    return buffer_bytes(&text).data;
}

static PlayScreen *playing_of(const Menu *menu)
{
    return menu->context;
}

static void look_around(Menu *menu, int id)
{
    (void)id;
    playing_of(menu)->stays_paused = true;
}

static void ask_for_hint(Menu *menu, int id)
{
    (void)id;
    audio_pause(menu->screen.app->audio, false);
    hint_push(menu->screen.app, playing_of(menu)->attempt->play);
}

static void start_again(Menu *menu, int id)
{
    (void)id;
    attempt_start_again(playing_of(menu)->attempt);
    play_screen_set_bookmark_aside(playing_of(menu));
}

static void continue_saved_game(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    attempt_continue(playing->attempt, &playing->set_aside);
}

static void show_controls(Menu *menu, int id)
{
    (void)id;
    help_push(menu->screen.app, playing_of(menu)->attempt->game);
}

static void edit(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    App *app = menu->screen.app;
    playing->stays_paused = true;
    app->open_editor(app, playing->attempt->level->path, play_status(playing->attempt->play).room);
}

static void go_to_launcher(Menu *menu, int id)
{
    (void)id;
    Screen *screen = &playing_of(menu)->screen;
    screen_close(screen);
    if (!screen->below)
        launcher_push(screen->app);
}

static void add_ways_out(Menu *menu)
{
    menu_add(menu, "All levels", go_to_launcher, 0);
    menu_add_quit(menu);
}

static bool resume_on_pause_key(Menu *menu, const Input *input)
{
    bool resumes = input->kind == INPUT_PRESS && !input->repeat && input->nav == NAV_NONE &&
                   bindings_action(&menu->screen.app->bindings, input->key) == ACTION_PAUSE;
    if (resumes)
        screen_close(&menu->screen);
    return resumes;
}

void pause_menu_push(PlayScreen *playing)
{
    App *app = playing->screen.app;
    Menu *menu = menu_push(app, "Paused", playing);
    menu->input = resume_on_pause_key;
    menu_set_text(menu, "%s", room_credits(menu->screen.arena, playing->attempt));
    menu_add(menu, "Resume", NULL, 0);
    menu_add(menu, "Look around", look_around, 0);
    menu_add(menu, "Hint", ask_for_hint, 0);
    menu_add(menu, "Start again", start_again, 0);
    if (playing->set_aside.fields.count > 0)
        menu_add(menu, "Continue the saved game", continue_saved_game, 0);
    menu_add(menu, "Controls", show_controls, 0)->stays = true;
    menu_add_settings(menu);
    if (app->open_editor)
        menu_add(menu, "Edit this level", edit, 0);
    add_ways_out(menu);
}

static void go_to_next_level(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    const char *next = level_next(playing->attempt->level, menu->screen.arena);
    /* The menu comes back if that level does not load, and must not try it again by itself. */
    playing->has_gone_on = true;
    screen_close(&menu->screen);
    if (next)
        open_to_play(menu->screen.app, next, FROM_THE_BOOKMARK, &playing->screen);
}

static void watch_this_run(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    Attempt *attempt = playing->attempt;
    attempt->is_timed = attempt->keeps_bookmark = false;
    history_seek(attempt->history, 0);
    playing->attempt = NULL;
    screen_close(&playing->screen);
    viewer_push(menu->screen.app, attempt);
}

static void count_down(Menu *menu)
{
    static const char *const numbers[NEXT_LEVEL_SECONDS] = {"1", "2", "3"};
    int left = --playing_of(menu)->ticks_to_next_level;
    menu->items[0].note = numbers[left / TICKS_PER_SECOND];
    if (left == 0)
        go_to_next_level(menu, 0);
}

static bool take_result_input(Menu *menu, const Input *input)
{
    bool is_press = input->kind == INPUT_PRESS && !input->repeat;
    if (menu->tick && (is_press || input->kind == INPUT_MOUSE_DOWN || input->kind == INPUT_AWAY)) {
        menu->tick = NULL;
        menu->items[0].note = NULL;
    }
    if (is_press && bindings_action(&menu->screen.app->bindings, input->key) == ACTION_REWIND)
        screen_pass_on(&menu->screen);
    else if (input->nav == NAV_BACK)
        go_to_launcher(menu, 0);
    /* A direction that is still held from the game must not move the selection. */
    return menu->screen.is_closed || input->repeat;
}

static const char *win_text(Arena *arena, const Attempt *attempt)
{
    const Record *record = saves_find(attempt->saves, attempt->level->path);
    const Win *best = record_best(record);
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s\nTime    %s", attempt->level->title,
                  time_text(arena, attempt_ticks(attempt)));
    if (best && best == &record->wins[record->win_count - 1])
        buffer_printf(&text, "  ★ your best");
    else if (best)
        buffer_printf(&text, "\nBest    %s", time_text(arena, best->ticks));
    buffer_printf(&text, "\nDeaths  %d", attempt->play->tally.deaths);
    return text.data;
}

static void offer_next_level(Menu *menu, PlayScreen *playing)
{
    menu_add(menu, "Next level", go_to_next_level, 0);
    playing->ticks_to_next_level = NEXT_LEVEL_SECONDS * TICKS_PER_SECOND;
    menu->tick = playing->has_gone_on ? NULL : count_down;
}

void result_menu_push(PlayScreen *playing)
{
    App *app = playing->screen.app;
    const Attempt *attempt = playing->attempt;
    bool is_won = attempt->play->tally.outcome == WON;
    Menu *menu = menu_push(app, is_won ? "You won!" : "Game over", playing);
    Arena *arena = menu->screen.arena;
    menu->input = take_result_input;
    if (is_won)
        menu_set_text(menu, "%s", win_text(arena, attempt));
    else
        menu_set_text(menu, "Hold %s to turn back time.",
                      bindings_label(&app->bindings, ACTION_REWIND, app->on_pad));
    if (is_won && level_next(attempt->level, arena))
        offer_next_level(menu, playing);
    menu_add(menu, is_won ? "Play again" : "Try again", start_again, 0);
    menu_add(menu, "Watch the replay", watch_this_run, 0);
    menu_add(menu, "Look around", look_around, 0);
    add_ways_out(menu);
}
