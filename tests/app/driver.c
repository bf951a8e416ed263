#include "app/driver.h"

#include "app/stack.h"
#include "app/theme.h"
#include "system/clock.h"
#include "ui/router.h"

#include <stdlib.h>

enum { PATIENCE_SECONDS = 120 };

App *app;

static void open_app(void)
{
    app = app_open((Point){640, 400});
    assert_non_null(app);
    app->router = router_open;
}

int driver_setup(void **unused)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    setenv("XDG_DATA_HOME", scratch_folder(), true);
    setenv("WUPLAY_LEVELS", project_path("levels"), true);
    open_app();
    return 0;
}

int driver_teardown(void **unused)
{
    return app_close(app) ? 0 : 1;
}

void restart_app(void)
{
    assert_true(app_close(app));
    open_app();
}

void send_event(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
    app_take_events(app);
}

static void send_key(Uint32 type, SDL_Scancode key)
{
    send_event((SDL_Event){
        .key = {type, .state = type == SDL_KEYDOWN, .keysym = {key, SDL_GetKeyFromScancode(key)}}});
}

void key_down(SDL_Scancode key)
{
    send_key(SDL_KEYDOWN, key);
}

void key_up(SDL_Scancode key)
{
    send_key(SDL_KEYUP, key);
}

void tap(SDL_Scancode key)
{
    key_down(key);
    key_up(key);
}

void type_text(const char *text)
{
    app_send(app, (Input){INPUT_TEXT, .text = text});
}

void drop(const char *path)
{
    /* SDL's queue takes the name over, and the app frees it. */
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    app_take_events(app);
}

void send_window_event(SDL_WindowEventID kind)
{
    send_event((SDL_Event){.window = {SDL_WINDOWEVENT, .event = kind}});
}

void click_on(const char *text)
{
    expect_contains(shown_text(), text);
    const View *ui = app->canvas.ui;
    const Mark *mark = &ui->marks[ui->mark_count - 1];
    while (mark > ui->marks && !strstr(mark->text, text))
        mark--;
    Point at = {mark->box.x + text_width(mark->text) / 2, mark->box.y + GLYPH_HEIGHT / 2};
    at = point_scale(at, window_shot(app->window, false)->w / ui->size.x);
    send_event((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                      .state = SDL_PRESSED, .x = at.x, .y = at.y}});
}

void run_ticks(int count)
{
    app_take_events(app);
    for (; count > 0; count--)
        app_tick(app);
    app_draw(app);
}

const char *shown_text(void)
{
    run_ticks(0);
    Buffer text = {test_arena()};
    const View *ui = app->canvas.ui;
    for (const Mark *mark = ui->marks + 1; mark < ui->marks + ui->mark_count; mark++) {
        bool goes_on = mark[-1].box.y == mark->box.y &&
                       mark[-1].box.x + text_width(mark[-1].text) == mark->box.x;
        if (mark->kind == MARK_TEXT)
            buffer_printf(&text, "%s%s", goes_on ? "" : " ", mark->text);
    }
    return buffer_bytes(&text).data;
}

const char *window_title(void)
{
    run_ticks(0);
    return stack_title(app, test_arena());
}

void wait_for_text(const char *text)
{
    double deadline = os_seconds() + PATIENCE_SECONDS;
    while (!strstr(shown_text(), text) && os_seconds() < deadline) {
        SDL_Delay(2);
        run_ticks(1);
    }
    expect_contains(shown_text(), text);
}
