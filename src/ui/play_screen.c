#include "ui/play_screen.h"

#include "app/overlay.h"
#include "ui/hint_screen.h"
#include "ui/opening.h"
#include "ui/stage.h"

enum {
    CARD_TICKS = 12 * TICKS_PER_SECOND,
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

/* `state` is "" while the game simply runs. */
static void retitle(PlayScreen *playing, const char *state)
{
    const Level *level = playing->attempt->level;
    state = !*state && playing->is_race ? "Race" : state;
    playing->screen.title = arena_printf(playing->screen.arena, "%s%s%s", state,
                                         *state ? " - " : "", level ? level->title : "Play-test");
}

static void release_keys(PlayScreen *playing)
{
    playing->latch = (Latch){0};
    playing->rewind_key = NO_KEY;
    stage_hold(&playing->screen, &playing->motion);
    retitle(playing, "");
}

static void set_paused(PlayScreen *playing, bool is_paused)
{
    release_keys(playing);
    playing->is_paused = is_paused;
    audio_pause(playing->screen.app->audio, is_paused);
    if (is_paused) {
        retitle(playing, "Paused");
        playing->credits = room_credits(playing->screen.arena, playing->attempt);
    }
}

/* Both point into the attempt's Play and World. */
static void drop_aids_and_map(PlayScreen *playing)
{
    aids_free(playing->aids);
    pause_map_free(playing->map);
    playing->aids = NULL;
    playing->map = NULL;
}

static void drop_ghost(PlayScreen *playing)
{
    ghost_free(playing->ghost);
    playing->ghost = NULL;
}

/* Each race is against the best run that there is as it starts. */
static void start_ghost(PlayScreen *playing)
{
    const Attempt *attempt = playing->attempt;
    if (!playing->is_race || (playing->ghost && attempt_ticks(attempt) > 0))
        return;
    drop_ghost(playing);
    playing->ghost = ghost_new(attempt);
    playing->is_race = playing->ghost != NULL;
    if (!playing->ghost)
        app_notify(playing->screen.app,
                   "There is no replay of a best run in this version of the level.");
}

/* The attempt may have been given another Play. */
static void follow_attempt(PlayScreen *playing)
{
    App *app = playing->screen.app;
    drop_aids_and_map(playing);
    start_ghost(playing);
    playing->aids = aids_new(playing->attempt);
    playing->credits =
        playing->is_paused ? room_credits(playing->screen.arena, playing->attempt) : "";
    motion_forget(&playing->motion);
    motion_forget(&playing->ghost_motion);
    playing->ticks_over = 0;
    stage_enter(app, playing->attempt->play);
    audio_pause(app->audio, playing->is_paused);
}

static void enter(Screen *screen)
{
    PlayScreen *playing = (PlayScreen *)screen;
    set_paused(playing, playing->stays_paused);
    playing->stays_paused = false;
    playing->card = (Card){0}; /* The keys may have been changed. */
    follow_attempt(playing);
}

static void end_play_test(PlayScreen *playing)
{
    Tally tally = playing->attempt->play->tally;
    if (tally.outcome != PLAYING)
        app_notify(playing->screen.app, "%s after %s", tally.outcome == WON ? "Won" : "Lost",
                   time_text(playing->screen.arena, tally.ticks));
    screen_close(&playing->screen);
}

static void show_result(PlayScreen *playing)
{
    App *app = playing->screen.app;
    Diagnostics diagnostics = {.arena = playing->screen.arena};
    attempt_conclude(playing->attempt, &diagnostics);
    app_report(app, &diagnostics);
    release_keys(playing);
    app_beware_of_played_keys(app);
    result_menu_push(playing);
}

static void open_menu(PlayScreen *playing)
{
    app_dismiss_notice(playing->screen.app);
    if (!playing->attempt->level) {
        end_play_test(playing);
    } else if (playing->attempt->play->tally.outcome != PLAYING) {
        show_result(playing);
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
        release_keys(playing);
        hint_screen_push(app, playing->attempt->history);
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
        route_follow(screen->app, (Route){TO_DROPPED, input->text, screen});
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
    tell_of_milestone(playing);
    app_report(app, &diagnostics);
    arena_free(diagnostics.arena);
    stage_sound(app, playing->attempt->play, &playing->motion);
    playing->result_ticks = 0;
}

static void tick(Screen *screen)
{
    PlayScreen *playing = (PlayScreen *)screen;
    Play *play = playing->attempt->play;
    if (playing->is_paused)
        return;
    int room = play_status(play).room;
    captions_tick(&playing->tips, room);
    captions_tick(&playing->story, room);
    if (playing->card_ticks > 0 && playing->card_is_seen && --playing->card_ticks == 0)
        put_card_away(playing);
    /* Even the shortest tap goes back one tick. */
    if (playing->rewind_key && playing->rewind_is_over && playing->rewound_ticks > 0) {
        playing->rewind_key = NO_KEY;
        retitle(playing, "");
    }

    if (playing->ghost)
        stage_before_tick(screen, &playing->ghost_motion, playing->ghost->play);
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
static void take_new_version(PlayScreen *playing, Level *level)
{
    App *app = playing->screen.app;
    Attempt *attempt = playing->attempt;
    forget_broken(playing);
    if (level_is_playable(level) && level->game != attempt->game)
        report_error(&level->diagnostics, spot_of_file(level->given), "it is now another game's");
    app_report(app, &level->diagnostics);
    if (!level_is_playable(level)) {
        app->notice.ticks = 0;
        playing->broken = level;
        return;
    }
    if (level->diagnostics.count == 0)
        app_notify(app, "Reloaded");
    drop_ghost(playing);
    attempt_reload(attempt, level);
    window_forget_art(app->window);
    retitle(playing, playing->is_paused && screen_is_on_top(&playing->screen) ? "Paused" : "");
    follow_attempt(playing);
}

static void reload_if_saved(Screen *screen)
{
    PlayScreen *playing = (PlayScreen *)screen;
    Level *level = reloader_collect(&playing->reloader);
    if (level)
        take_new_version(playing, level);
    int pace = screen->speed > 0 ? RELOAD_PACE * screen->speed / 100 : RELOAD_PACE;
    if (playing->attempt->level && playing->ticks_shown++ % pace == 0)
        reloader_look(&playing->reloader, playing->attempt->level);
}

static void draw_pause(const PlayScreen *playing, Canvas *canvas)
{
    const App *app = playing->screen.app;
    const char *credits = playing->credits;
    bool is_over = playing->attempt->play->tally.outcome != PLAYING;
    paint_banner(canvas, DOWN, COLOUR_TEXT,
                 arena_printf(canvas->arena, "%s%s%s %s for the menu.", credits,
                              *credits ? "\n" : "", is_over ? "Press" : "Paused. Move to go on, or",
                              app_key_label(app, ACTION_PAUSE)));
}

static void draw_race(PlayScreen *playing, Canvas *canvas)
{
    const Attempt *attempt = playing->attempt;
    const Ghost *ghost = playing->ghost;
    if (ghost_keep_up(playing->ghost, attempt))
        aids_draw_ghost(playing->aids, canvas, ghost, &playing->ghost_motion);
    int ticks = attempt_ticks(attempt);
    const char *text = arena_printf(canvas->arena, "%s  ghost %s", time_text(canvas->arena, ticks),
                                    time_text(canvas->arena, ghost->ticks));
    Box box;
    if (!screen_is_on_top(&playing->screen) ||
        !overlay_place(canvas, (Point){text_width(text) + PADDING, ROW_HEIGHT}, RIGHT, &box))
        return;
    paint_rounded(canvas, box, CLEAR / 8);
    paint_text(canvas, box, ALIGN_CENTRE, ticks <= ghost->ticks ? COLOUR_GOOD : COLOUR_BAD, "%s",
               text);
}

static void draw_card(PlayScreen *playing, Canvas *canvas)
{
    const App *app = playing->screen.app;
    if (playing->card.table.count == 0 || playing->card.is_for_pad != app->on_pad)
        playing->card = card_of(playing->screen.arena, playing->attempt->game, app);
    playing->card_is_seen = card_draw(&playing->card, canvas);
}

static void draw_teaching(PlayScreen *playing, Canvas *canvas)
{
    const App *app = playing->screen.app;
    /* Finding places for these would hold up the first frame. */
    if (playing->ticks_shown == 0 && playing->attempt->level)
        return;
    /* The card has only one shape, so it chooses its place first. */
    if (playing->card_ticks > 0 && app->notice.ticks == 0 && !playing->broken)
        draw_card(playing, canvas);
    captions_draw(&playing->tips, canvas);
    aids_draw_leads(playing->aids, canvas);
    if (settings_get(app->settings, SETTING_JUMP))
        aids_draw_jump(playing->aids, canvas);
    /* A third text at once would leave little of the game. */
    if (playing->card_ticks == 0)
        captions_draw(&playing->story, canvas);
}

static void draw(Screen *screen, Canvas *canvas)
{
    PlayScreen *playing = (PlayScreen *)screen;
    Attempt *attempt = playing->attempt;
    bool is_on_top = screen_is_on_top(screen);
    stage_draw(canvas, attempt->play, &playing->motion, playing->is_paused && is_on_top);
    playing->card_is_seen = playing->tips.is_seen = playing->story.is_seen = false;
    if (playing->broken)
        paint_banner(canvas, UP, COLOUR_BAD,
                     errors_text(canvas->arena, &playing->broken->diagnostics));
    if (playing->ghost && playing->aids)
        draw_race(playing, canvas);
    if (!is_on_top)
        return;
    if (playing->is_paused)
        draw_pause(playing, canvas);
    else if (playing->rewind_key)
        paint_banner(
            canvas, UP, COLOUR_ACCENT,
            arena_printf(canvas->arena, "◀◀ %s", time_text(canvas->arena, attempt_ticks(attempt))));
    else if (attempt->play->tally.outcome == PLAYING)
        draw_teaching(playing, canvas);
}

static void close_screen(Screen *screen)
{
    PlayScreen *playing = (PlayScreen *)screen;
    if (playing->card_ticks > 0 && playing->card_ticks <= CARD_TICKS_ONCE_MOVING)
        put_card_away(playing);
    reloader_stop(&playing->reloader);
    drop_aids_and_map(playing);
    drop_ghost(playing);
    forget_broken(playing);
    close_attempt(screen->app, playing->attempt);
    audio_pause(screen->app->audio, false);
}

static PlayScreen *push(App *app, Attempt *attempt)
{
    static const ScreenKind kind = {sizeof(PlayScreen),        .input = input,       .tick = tick,
                                    .watch = reload_if_saved,  .draw = draw,         .enter = enter,
                                    .may_quit = play_may_quit, .close = close_screen};
    PlayScreen *playing = app_push(app, &kind);
    playing->attempt = attempt;
    playing->tips = (Captions){playing->screen.arena, UP};
    playing->story = (Captions){playing->screen.arena, DOWN};
    playing->card_setting = arena_printf(playing->screen.arena, "seen-%s", attempt->game->id);
    if (attempt->level && !settings_text(app->settings, playing->card_setting))
        playing->card_ticks = CARD_TICKS;
    tell_of_beginning(playing);
    return playing;
}

void play_push(App *app, Attempt *attempt)
{
    push(app, attempt);
}

void race_push(App *app, Attempt *attempt)
{
    push(app, attempt)->is_race = true;
}

void play_test_push(App *app, const Game *game, const World *world, const Fields *start)
{
    window_forget_art(app->window);
    push(app, attempt_of_world(game, world, start));
}
