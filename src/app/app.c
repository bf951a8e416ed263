#include "app/app.h"

#include "app/clock.h"
#include "app/stack.h"
#include "app/theme.h"
#include "base/path.h"
#include "base/text.h"
#include "system/os.h"

#include <stdio.h>

enum { NOTICE_TICKS = 2 * TICKS_PER_SECOND, FULL_SPEED = 100, MILLISECONDS = 1000 };

/* On a busy machine the desktop needs a core to show the first frame, before our threads start. */
enum { BREATH_MILLISECONDS = 10 };

/* Xlib ends the process when the window or the display is taken away. The screens still get to
 * write their files then. */
static _Thread_local App *running;

static void close_screens_at_exit(void)
{
    if (running)
        stack_close_all(running);
}

static const char *player_folder(Arena *arena)
{
    char *path = SDL_GetPrefPath("", "wuplay");
    const char *folder = path ? arena_string(arena, path, strlen(path) - 1) : NULL;
    SDL_free(path);
    return folder;
}

const char *app_levels_folder(Arena *arena)
{
    const char *folder = player_folder(arena);
    return folder ? path_join(arena, folder, "levels") : NULL;
}

static void free_app(App *app)
{
    settings_close(app->settings);
    saves_close(app->saves);
    arena_free(app->canvas.arena);
    arena_free(app->arena);
    SDL_Quit();
}

App *app_open(Point picture_size)
{
    Arena *arena = arena_new();
    Diagnostics diagnostics = {.arena = arena};
    App *app = ARENA_NEW(arena, App, 1);
    app->arena = arena;
    app->mouse = (Point){-1, -1};
    app->canvas.ui = view_new(arena);
    app->canvas.picture = view_new(arena);
    app->folder = player_folder(arena);
    app->settings = settings_open(app->folder, &diagnostics);
    app->saves = saves_open(app->folder, &diagnostics);
    app->bindings = bindings_read(app->settings);
    app_report(app, &diagnostics);
    if (!app->folder)
        app_notify(app, "Progress will not be kept: %s", SDL_GetError());

    app->window = window_open(picture_size, settings_get(app->settings, SETTING_FULL_SCREEN));
    if (app->window)
        return app;
    fprintf(stderr, "wuplay: cannot open a window: %s\n'wuplay run LEVEL' plays without one.\n",
            SDL_GetError());
    free_app(app);
    return NULL;
}

bool app_close(App *app)
{
    stack_close_all(app);
    Diagnostics diagnostics = {.arena = app->arena};
    settings_sync(app->settings, &diagnostics);
    saves_sync(app->saves, &diagnostics);
    app_report(app, &diagnostics);

    bool went_well = !app->has_failed;
    audio_close(app->audio);
    window_close(app->window);
    free_app(app);
    return went_well;
}

void app_notify(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    /* A longer text takes longer to read. */
    app->notice_ticks = NOTICE_TICKS + (int)strlen(app->notice);
}

void app_report(App *app, const Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->count; i++) {
        const char *text = diagnostic_text(diagnostics->arena, &diagnostics->items[i]);
        fprintf(stderr, "%s\n", text);
        if (i == 0)
            app_notify(app, "%s", text);
    }
}

static void set_volumes(App *app)
{
    audio_set_volumes(app->audio, settings_get(app->settings, SETTING_MUSIC),
                      settings_get(app->settings, SETTING_EFFECTS));
}

void app_apply_settings(App *app)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    settings_sync(app->settings, &diagnostics);
    app_report(app, &diagnostics);
    arena_free(diagnostics.arena);

    app->bindings = bindings_read(app->settings);
    set_volumes(app);
    window_set_full_screen(app->window, settings_get(app->settings, SETTING_FULL_SCREEN));
}

void app_tick(App *app)
{
    Input repeat;
    stack_settle(app);
    if (pads_repeat(&app->pads, &repeat))
        app_send(app, repeat);
    stack_tick(app);
    app->notice_ticks -= app->notice_ticks > 0;
}

void app_draw(App *app)
{
    stack_settle(app);
    stack_draw(app);
    if (app->notice_ticks > 0)
        paint_banner(&app->canvas, UP, COLOUR_TEXT, app->notice);
    window_present(app->window, &app->canvas);
    window_set_title(app->window, stack_title(app, app->canvas.arena));
}

/* What is slow to start waits until the player has something to look at. */
static void start_devices(App *app)
{
    window_furnish(app->window);
    app->audio = audio_open();
    set_volumes(app);
    pads_start();
    app->entered = NULL; /* The screen on top chooses its sounds again, now that they exist. */
}

/* An input method would swallow the letters that steer a hero, so it is on only for typing. */
static void switch_typing(const Screen *top)
{
    if (top->takes_text && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!top->takes_text && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static void sleep_until_needed(const App *app, double frame_began, double next_tick)
{
    double wake = next_tick;
    if (app->top->is_smooth)
        wake = frame_began + 1.0 / window_refresh_rate(app->window);
    double seconds = wake - os_seconds();
    if (seconds <= 0)
        return;
    int milliseconds = (int)(seconds * MILLISECONDS) + !app->top->is_smooth;
    if (app->top->speed > 0)
        SDL_Delay((Uint32)milliseconds);
    else
        SDL_WaitEventTimeout(NULL, milliseconds);
}

static double tick_period(const Screen *top)
{
    return (double)FULL_SPEED / (top->speed > 0 ? top->speed : FULL_SPEED) / TICKS_PER_SECOND;
}

bool app_run(App *app)
{
    running = app;
    atexit(close_screens_at_exit);
    app_draw(app);
    SDL_Delay(BREATH_MILLISECONDS);
    start_devices(app);

    Clock clock = {.next = os_seconds()};
    for (app_take_events(app); app->top; app_take_events(app)) {
        double now = os_seconds();
        clock.period = tick_period(app->top);
        for (int ticks = clock_take_ticks(&clock, now); ticks > 0; ticks--)
            app_tick(app);
        if (!app->top)
            break;
        app->canvas.phase = (int)(clock_phase(&clock, now) * PHASE_WHOLE);
        switch_typing(app->top);
        SDL_ShowCursor(app->top->speed == 0 || !settings_get(app->settings, SETTING_FULL_SCREEN));
        app_draw(app);
        sleep_until_needed(app, now, clock.next);
    }
    running = NULL;
    return app_close(app);
}
