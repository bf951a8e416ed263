#include "ui/play_screen.h"

#include "ui/opening.h"
#include "ui/widgets.h"

enum {
    CARD_TICKS = 12 * TICKS_PER_SECOND, /* from the first tick, so the first frame need not wait */
    CARD_TICKS_ONCE_MOVING = 4 * TICKS_PER_SECOND,
    RESULT_DELAY = 15,
    RELOAD_PACE = 5, /* ticks between looks at the level's files, at full speed */
    /* Rewinding starts at the pace of play, and gets faster for as long as the key is held. */
    REWIND_DOUBLING_TICKS = 30,
    REWIND_MOST_DOUBLINGS = 7,
};

static void put_card_away(PlayScreen *playing)
{
    playing->card_ticks = 0;
    settings_set_text(playing->screen.app->settings, playing->card_setting, "1");
}

static void retitle(PlayScreen *playing, const char *state)
{
    const Level *level = playing->attempt->level;
    playing->screen.title = arena_printf(playing->screen.arena, "%s%s%s", state,
                                         *state ? " - " : "", level ? level->title : "Play-test");
}

static void let_go(PlayScreen *playing)
{
    playing->latch = (Latch){0};
    playing->rewind_key = NO_KEY;
    stage_hold(&playing->screen, &playing->motion);
    retitle(playing, "");
}

static void set_paused(PlayScreen *playing, bool is_paused)
{
    let_go(playing);
    playing->is_paused = is_paused;
    audio_pause(playing->screen.app->audio, is_paused);
    if (is_paused)
        retitle(playing, "Paused");
}

/* The attempt may have been given another Play. */
static void refresh(PlayScreen *playing)
{
    App *app = playing->screen.app;
    playing->motion.room = NULL;
    playing->ticks_over = 0;
    stage_enter(app, playing->attempt->play);
    audio_pause(app->audio, playing->is_paused);
}

static void enter(Screen *screen)
{
    PlayScreen *playing = (PlayScreen *)screen;
    set_paused(playing, playing->stays_paused);
    playing->stays_paused = false;
    refresh(playing);
}

static void end_play_test(PlayScreen *playing)
{
    Tally tally = playing->attempt->play->tally;
    if (tally.outcome != PLAYING)
        app_notify(playing->screen.app, "%s after %s", tally.outcome == WON ? "Won" : "Lost",
                   time_text(playing->screen.arena, tally.ticks));
    screen_close(&playing->screen);
}

static void open_menu(PlayScreen *playing)
{
    if (!playing->attempt->level) {
        end_play_test(playing);
    } else if (playing->attempt->play->tally.outcome != PLAYING) {
        let_go(playing);
        app_beware_of_played_keys(playing->screen.app);
        result_menu_push(playing);
    } else {
        set_paused(playing, true);
        retitle(playing, "");
        pause_menu_push(playing);
    }
}

static void hold_buttons(PlayScreen *playing, const Input *input)
{
    Buttons buttons =
        bindings_buttons(&playing->screen.app->bindings, playing->attempt->game->engine, input);
    if (!buttons)
        return;
    latch_press(&playing->latch, input->key, buttons);
    playing->card_ticks = min_int(playing->card_ticks, CARD_TICKS_ONCE_MOVING);
}

static void press(PlayScreen *playing, const Input *input)
{
    App *app = playing->screen.app;
    Action action = bindings_action(&app->bindings, input->key);
    /* Escape is a way out, however the keys have been rebound. */
    if (action == ACTION_PAUSE || (action == NO_ACTION && input->key == SDL_SCANCODE_ESCAPE)) {
        if (!input->repeat)
            open_menu(playing);
        return;
    }
    if (playing->is_paused && (action != NO_ACTION || input->nav == NAV_CHOOSE))
        set_paused(playing, false);
    if (action == ACTION_REWIND && !playing->rewind_key) {
        playing->rewind_key = input->key;
        playing->rewound_ticks = 0;
        playing->rewind_is_over = false;
        retitle(playing, "Rewinding");
    } else if (action == ACTION_HINT && !input->repeat) {
        let_go(playing);
        hint_push(app, playing->attempt->play);
    } else if (!playing->is_paused) {
        hold_buttons(playing, input);
    }
}

static void input(Screen *screen, const Input *input)
{
    PlayScreen *playing = (PlayScreen *)screen;
    if (input->kind == INPUT_PRESS && !input->alt) {
        press(playing, input);
    } else if (input->kind == INPUT_RELEASE) {
        latch_release(&playing->latch, input->key);
        playing->rewind_is_over |= input->key == playing->rewind_key;
    } else if (input->kind == INPUT_AWAY) {
        set_paused(playing, true);
    } else if (input->kind == INPUT_DROP && playing->attempt->level) {
        open_dropped(screen->app, input->text, screen);
    } else if (input_is_click(input) && !playing->is_paused && playing->attempt->level) {
        open_menu(playing);
    }
}

static void run_backwards(PlayScreen *playing)
{
    Attempt *attempt = playing->attempt;
    int doublings =
        min_int(playing->rewound_ticks++ / REWIND_DOUBLING_TICKS, REWIND_MOST_DOUBLINGS);
    int before = attempt->play->tally.ticks;
    history_seek(attempt->history, before - (1 << doublings));
    if (attempt->play->tally.ticks == 0 && (before > 0 || playing->rewound_ticks == 1))
        retitle(playing, "At the start");
    latch_drop_taps(&playing->latch);
    playing->ticks_over = 0;
}

static bool time_waits(PlayScreen *playing)
{
    Play *play = playing->attempt->play;
    return play->engine->can_wait && settings_get(playing->screen.app->settings, SETTING_WAIT) &&
           latch_is_idle(&playing->latch) && play_status(play).at_rest;
}

static void run_forwards(PlayScreen *playing)
{
    App *app = playing->screen.app;
    Diagnostics diagnostics = {.arena = arena_new()};
    attempt_tick(playing->attempt, latch_take(&playing->latch), &diagnostics);
    app_report(app, &diagnostics);
    arena_free(diagnostics.arena);
    stage_sound(app, playing->attempt->play, &playing->motion);
}

static void tick(Screen *screen)
{
    PlayScreen *playing = (PlayScreen *)screen;
    Play *play = playing->attempt->play;
    if (playing->is_paused)
        return;
    if (playing->card_ticks > 0 && --playing->card_ticks == 0)
        put_card_away(playing);
    /* Even the shortest tap goes back one tick. */
    if (playing->rewind_key && playing->rewind_is_over && playing->rewound_ticks > 0) {
        playing->rewind_key = NO_KEY;
        retitle(playing, "");
    }

    stage_before_tick(screen, &playing->motion, play);
    if (playing->rewind_key)
        run_backwards(playing);
    else if (play->tally.outcome != PLAYING && ++playing->ticks_over >= RESULT_DELAY)
        open_menu(playing);
    else if (play->tally.outcome == PLAYING && !time_waits(playing))
        run_forwards(playing);
    stage_music(screen->app, play);
}

static void forget_broken(PlayScreen *playing)
{
    level_close(playing->broken);
    playing->broken = NULL;
}

/* A version with errors is only shown, and the last good one goes on. */
static void reload_if_saved(Screen *screen)
{
    PlayScreen *playing = (PlayScreen *)screen;
    Attempt *attempt = playing->attempt;
    int pace = screen->speed > 0 ? RELOAD_PACE * screen->speed / 100 : RELOAD_PACE;
    if (!attempt->level || playing->watched_ticks++ % pace != 0)
        return;
    Level *level = level_reopen_if_changed(attempt->level);
    if (!level)
        return;
    forget_broken(playing);
    if (level_passes_art_check(level) && level->game != attempt->game)
        report_error(&level->diagnostics, spot_of_file(level->given), "it is now another game's");
    app_report(screen->app, &level->diagnostics);
    if (!level_is_playable(level)) {
        screen->app->notice_ticks = 0;
        playing->broken = level;
        return;
    }
    if (level->diagnostics.count == 0)
        app_notify(screen->app, "Reloaded");
    attempt_reload(attempt, level);
    window_forget(screen->app->window);
    retitle(playing, playing->is_paused && screen_is_on_top(screen) ? "Paused" : "");
    refresh(playing);
}

static void draw_pause(const PlayScreen *playing, Canvas *canvas)
{
    const App *app = playing->screen.app;
    const char *credits = room_credits(canvas->arena, playing->attempt);
    bool is_over = playing->attempt->play->tally.outcome != PLAYING;
    paint_banner(canvas, DOWN, COLOUR_TEXT,
                 arena_printf(canvas->arena, "%s%s%s %s for the menu.", credits,
                              *credits ? "\n" : "", is_over ? "Press" : "Paused. Move to go on, or",
                              bindings_label(&app->bindings, ACTION_PAUSE, app->on_pad)));
}

static void draw(Screen *screen, Canvas *canvas)
{
    PlayScreen *playing = (PlayScreen *)screen;
    Attempt *attempt = playing->attempt;
    stage_draw(canvas, attempt->play, &playing->motion, playing->is_paused);
    if (playing->broken)
        paint_banner(canvas, UP, COLOUR_BAD,
                     errors_text(canvas->arena, &playing->broken->diagnostics));
    if (!screen_is_on_top(screen))
        return;
    if (playing->is_paused)
        draw_pause(playing, canvas);
    else if (playing->rewind_key)
        paint_banner(
            canvas, UP, COLOUR_ACCENT,
            arena_printf(canvas->arena, "◀◀ %s", time_text(canvas->arena, attempt_ticks(attempt))));
    else if (playing->card_ticks > 0 && playing->card_ticks < CARD_TICKS && !playing->broken)
        card_draw(attempt->game, screen->app, canvas);
}

static void close_screen(Screen *screen)
{
    PlayScreen *playing = (PlayScreen *)screen;
    if (playing->card_ticks > 0 && playing->card_ticks <= CARD_TICKS_ONCE_MOVING)
        put_card_away(playing);
    forget_broken(playing);
    close_attempt(screen->app, playing->attempt);
    audio_pause(screen->app->audio, false);
}

void play_screen_set_bookmark_aside(PlayScreen *playing)
{
    App *app = playing->screen.app;
    const Attempt *attempt = playing->attempt;
    if (!attempt->level || !attempt->keeps_bookmark || attempt->has_bookmark)
        return;
    const Bookmark *bookmark = &saves_find(app->saves, attempt->level->path)->bookmark;
    playing->set_aside = (Bookmark){{.arena = playing->screen.arena}, bookmark->ticks};
    fields_set_all(&playing->set_aside.fields, &bookmark->fields);
    if (bookmark->fields.count > 0)
        app_notify(app, "This is a fresh start. Your saved game is in the pause menu.");
}

void play_push(App *app, Attempt *attempt)
{
    static const ScreenKind kind = {sizeof(PlayScreen),       .input = input, .tick = tick,
                                    .watch = reload_if_saved, .draw = draw,   .enter = enter,
                                    .close = close_screen};
    PlayScreen *playing = app_push(app, &kind);
    playing->attempt = attempt;
    playing->card_setting = arena_printf(playing->screen.arena, "seen-%s", attempt->game->id);
    if (attempt->level && !settings_text(app->settings, playing->card_setting))
        playing->card_ticks = CARD_TICKS;
    play_screen_set_bookmark_aside(playing);
}

void play_test_push(App *app, const Game *game, const World *world, const Fields *start)
{
    window_forget(app->window);
    play_push(app, attempt_of_world(game, world, start));
}
