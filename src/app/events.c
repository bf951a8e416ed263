/* Hands SDL's events to the screen on top, after taking the keys that work on every screen. */
#include "app/stack.h"
#include "base/path.h"
#include "render/png_writer.h"
#include "system/disk.h"
#include "system/process.h"
#include "system/writing.h"

enum { WARY_TICKS = TICKS_PER_SECOND * 3 / 5 };

/* In play it is the game's own pixels, and elsewhere the whole window. */
static void take_screenshot(App *app)
{
    if (!app->folder) {
        app_notify(app, "There is no home folder to keep a screenshot in.");
        return;
    }
    app_draw(app);
    Arena *arena = arena_new();
    Diagnostics diagnostics = {.arena = arena};
    const char *path =
        store_dated_path(arena, path_join(arena, app->folder, "screenshots"), "wuplay", ".png");
    Bytes png = png_encode(arena, window_shot(app->window, app->top->speed > 0));
    if (png.size == 0)
        report_error(&diagnostics, spot_of_file(path), "%s", SDL_GetError());
    else if (os_write(path, png, &diagnostics))
        app_notify(app, "Saved %s", path);
    app_report(app, &diagnostics);
    audio_play_ui(app->audio, "shutter");
    arena_free(arena);
}

static void toggle_full_screen(App *app)
{
    settings_set(app->settings, SETTING_FULL_SCREEN,
                 !settings_get(app->settings, SETTING_FULL_SCREEN));
    app_apply_settings(app);
}

static bool take_global_key(App *app, const Input *press)
{
    bool is_full_screen = (press->symbol == SDLK_RETURN && press->alt) || press->symbol == SDLK_F11;
    bool is_screenshot = bindings_action(&app->bindings, press->key) == ACTION_SCREENSHOT &&
                         !app->top->takes_text && !app->top->takes_every_key;
    if (is_full_screen && !press->repeat)
        toggle_full_screen(app);
    else if (is_screenshot && !press->repeat)
        take_screenshot(app);
    return is_full_screen || is_screenshot;
}

static void locate_mouse(App *app, Input *input)
{
    if (input->kind >= INPUT_MOUSE_DOWN && input->kind <= INPUT_MOUSE_MOVE)
        app->mouse = input->at;
    /* Earlier input may have moved the targets since the last frame. */
    if (input->kind == INPUT_MOUSE_DOWN)
        stack_draw(app);
    input->at = point_cell(app->mouse, app->canvas.scale);
    input->target = canvas_target_at(&app->canvas, input->at);
}

void app_beware_of_played_keys(App *app)
{
    app->wary_ticks = WARY_TICKS;
}

/* A key that is still held, or still hammered, for the screen before means nothing in a menu. */
static void disarm_stale_key(App *app, Input *press)
{
    if (!press->repeat)
        app->fresh_key = press->key;
    bool is_played =
        app->wary_ticks > 0 && action_is_button(bindings_action(&app->bindings, press->key));
    if (is_played && press->nav == NAV_CHOOSE)
        app->wary_ticks = WARY_TICKS;
    if (is_played || press->key != app->fresh_key)
        press->nav = NAV_NONE;
}

void app_send(App *app, Input input)
{
    if (!app->top)
        return;
    if (input.kind == INPUT_PRESS) {
        app->on_pad = key_is_pad(input.key);
        app->idle_ticks = 0;
        if (take_global_key(app, &input))
            return;
        disarm_stale_key(app, &input);
    }
    locate_mouse(app, &input);
    do {
        app->passes_on = false;
        if (app->top->kind->input && (input.kind != INPUT_TEXT || app->top->takes_text))
            app->top->kind->input(app->top, &input);
        stack_settle(app);
    } while (app->passes_on && app->top);
}

static void take_window_event(App *app, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_EXPOSED || event->event == SDL_WINDOWEVENT_SIZE_CHANGED ||
        event->event == SDL_WINDOWEVENT_MAXIMIZED || event->event == SDL_WINDOWEVENT_RESTORED)
        window_note_change(app->window);
    if (event->event == SDL_WINDOWEVENT_CLOSE)
        app_quit(app);
    stack_settle(app);
}

/* Where the desktop refuses the window the focus, the game that was dropped starts paused. */
static void take_drop(App *app, const char *path)
{
    Arena *arena = arena_new();
    window_ask_for_focus(app->window);
    app_send(app, (Input){INPUT_DROP, .text = os_typed_path(arena, path)});
    if (!window_has_focus(app->window))
        app_send(app, (Input){INPUT_AWAY});
    arena_free(arena);
}

static void take_event(App *app, const SDL_Event *event)
{
    if (event->type == SDL_DROPFILE)
        take_drop(app, event->drop.file);
    Input inputs[MAX_PAD_INPUTS];
    int count = input_of_event(event, inputs) ? 1 : pads_translate(&app->pads, event, inputs);
    for (int i = 0; i < count; i++)
        app_send(app, inputs[i]);

    if (event->type == SDL_WINDOWEVENT)
        take_window_event(app, &event->window);
    else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
    else if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture)
        audio_lose_device(app->audio);
    else if (event->type == SDL_QUIT)
        stack_close_all(app);
}

void app_take_events(App *app)
{
    stack_settle(app);
    pads_poll(&app->pads);
    for (SDL_Event event; app->top && SDL_PollEvent(&event);)
        take_event(app, &event);
    if (os_quit_is_requested())
        stack_close_all(app);
}
