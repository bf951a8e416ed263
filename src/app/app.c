#include "app/app.h"

#include "app/stack.h"
#include "app/theme.h"
#include "base/path.h"
#include "base/reader.h"
#include "system/process.h"

#include <stdio.h>

static const char window_setting[] = "window";
static const char maximised[] = "maximised";

const char *app_levels_folder(Arena *arena)
{
    const char *folder = os_data_folder(arena);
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

static WindowShape stored_shape(const Settings *settings)
{
    WindowShape shape = {.is_full_screen = settings_get(settings, SETTING_FULL_SCREEN)};
    Reader reader = reader_of_line(settings_text(settings, window_setting));
    int size[2];
    if (reader_take_ints(&reader, size, COUNT(size)))
        shape.size = (Point){size[0], size[1]};
    shape.is_maximised = reader_take_words(&reader, maximised);
    return shape;
}

/* A window that was never resized goes on suiting whichever game is opened. */
static void store_shape(App *app)
{
    WindowShape shape;
    if (window_was_reshaped(app->window, &shape))
        settings_set_text(app->settings, window_setting,
                          arena_printf(app->arena, "%d,%d%s%s", shape.size.x, shape.size.y,
                                       shape.is_maximised ? " " : "",
                                       shape.is_maximised ? maximised : ""));
}

void app_write_files(App *app)
{
    stack_close_all(app);
    store_shape(app);
    Diagnostics diagnostics = {.arena = app->arena};
    settings_sync(app->settings, &diagnostics);
    saves_sync(app->saves, &diagnostics);
    app_report(app, &diagnostics);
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
    app->folder = os_data_folder(arena);
    app->settings = settings_open(app->folder, &diagnostics);
    app->saves = saves_open(app->folder, &diagnostics);
    app->bindings = bindings_read(app->settings);
    app_report(app, &diagnostics);
    if (!app->folder)
        app_notify(app, "Progress will not be kept, because there is no folder for it.");

    os_catch_quit_requests();
    app->window = window_open(picture_size, stored_shape(app->settings));
    if (app->window) {
        canvas_begin(&app->canvas, window_size(app->window));
        return app;
    }
    fprintf(stderr, "wuplay: cannot open a window: %s\n'wuplay run LEVEL' plays without one.\n",
            SDL_GetError());
    free_app(app);
    return NULL;
}

bool app_close(App *app)
{
    app_write_files(app);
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
    notice_set(&app->notice, format, arguments);
    va_end(arguments);
    app->notice_is_report = false;
}

void app_dismiss_notice(App *app)
{
    if (!app->notice_is_report)
        app->notice.ticks = 0;
}

void app_report(App *app, const Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->count; i++) {
        const char *text = diagnostic_text(diagnostics->arena, &diagnostics->items[i]);
        fprintf(stderr, "%s\n", text);
        if (i == 0)
            app_notify(app, "%s", text);
        app->notice_is_report = true;
    }
}

const char *app_key_label(const App *app, Action action)
{
    return bindings_label(&app->bindings, action, app->on_pad);
}

void app_set_volumes(App *app)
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
    app_set_volumes(app);
    window_set_full_screen(app->window, settings_get(app->settings, SETTING_FULL_SCREEN));
}

void app_draw(App *app)
{
    stack_settle(app);
    stack_draw(app);
    if (app->notice.ticks > 0)
        paint_banner(&app->canvas, UP, COLOUR_TEXT, app->notice.text);
    window_present(app->window, &app->canvas);
    window_set_title(app->window, stack_title(app, app->canvas.arena));
}
