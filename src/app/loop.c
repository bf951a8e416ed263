/* The main loop: events, the ticks that are due, a frame, and sleep. */
#include "app/clock.h"
#include "app/stack.h"
#include "system/clock.h"

enum { FULL_SPEED = 100, MILLISECONDS = 1000 };

/* A pause in which a busy desktop can show the first frame, before our threads take the cores. */
enum { FIRST_PAUSE_MILLISECONDS = 10 };

/* After this long without a key, a game that runs has been left alone. */
enum { LONGEST_IDLE = 5 * 60 * TICKS_PER_SECOND };

/* Xlib ends the process when the window or the display is taken away. The player's files still get
 * written then. */
static _Thread_local App *running;

static void write_files_at_exit(void)
{
    if (running)
        app_write_files(running);
}

void app_tick(App *app)
{
    Input repeat;
    stack_settle(app);
    if (pads_repeat(&app->pads, &repeat))
        app_send(app, repeat);
    stack_tick(app);
    audio_tick(app->audio);
    notice_tick(&app->notice);
    app->wary_ticks -= app->wary_ticks > 0;
    app->idle_ticks += app->idle_ticks < LONGEST_IDLE;
}

/* What is slow to start waits until the player has something to look at. */
static void start_devices(App *app)
{
    window_set_icon(app->window);
    app->audio = audio_open();
    app_set_volumes(app);
    pads_start();
    app->entered = NULL; /* The screen on top chooses its sounds again, now that they exist. */
}

/* An input method would swallow the letters that steer a hero, so it is on only for typing. */
static void switch_typing(const Screen *top)
{
    bool is_wanted = top->takes_text || top->has_sign_shortcuts;
    if (is_wanted && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!is_wanted && SDL_IsTextInputActive())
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
    atexit(write_files_at_exit);
    app_draw(app);
    SDL_Delay(FIRST_PAUSE_MILLISECONDS);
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
        window_set_busy(app->window, app->top->speed > 0 && app->idle_ticks < LONGEST_IDLE);
        app_draw(app);
        sleep_until_needed(app, now, clock.next);
    }
    running = NULL;
    return app_close(app);
}
