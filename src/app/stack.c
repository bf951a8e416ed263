#include "app/stack.h"

void *app_push(App *app, const ScreenKind *kind)
{
    Arena *arena = arena_new();
    Screen *screen = arena_alloc(arena, 1, kind->size);
    *screen = (Screen){kind, app, arena, app->top};
    app->top = screen;
    return screen;
}

void screen_close(Screen *screen)
{
    for (Screen *above = screen->app->top; above != screen->below; above = above->below)
        above->is_closed = true;
}

void screen_pass_on(Screen *screen)
{
    screen_close(screen);
    screen->app->passes_on = true;
}

static Screen *first_open(Screen *screen)
{
    while (screen && screen->is_closed)
        screen = screen->below;
    return screen;
}

bool screen_is_on_top(const Screen *screen)
{
    return first_open(screen->app->top) == screen;
}

void app_quit(App *app)
{
    for (Screen *screen; (screen = first_open(app->top));) {
        if (screen->kind->may_quit && !screen->kind->may_quit(screen))
            return;
        screen_close(screen);
    }
}

static void free_closed(App *app)
{
    for (Screen **link = &app->top, *screen; (screen = *link);) {
        if (!screen->is_closed) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->kind->close)
            screen->kind->close(screen);
        if (!screen->kind->is_overlay)
            window_forget_art(app->window);
        if (app->entered == screen)
            app->entered = NULL;
        arena_free(screen->arena);
    }
}

void stack_settle(App *app)
{
    for (free_closed(app); app->top && app->top != app->entered; free_closed(app)) {
        app->entered = app->top;
        app->canvas.hotspot_count = 0;
        app->fresh_key = NO_KEY;
        if (app->top->kind->enter)
            app->top->kind->enter(app->top);
    }
}

void stack_close_all(App *app)
{
    for (Screen *screen = app->top; screen; screen = screen->below)
        screen->is_closed = true;
    free_closed(app);
}

/* The next screen down that shows, or NULL. */
static Screen *showing_below(const Screen *screen)
{
    return screen->kind->is_overlay ? screen->below : NULL;
}

void stack_tick(App *app)
{
    for (Screen *screen = app->top; screen; screen = showing_below(screen)) {
        if (screen->kind->watch)
            screen->kind->watch(screen);
    }
    stack_settle(app);
    if (app->top && app->top->kind->tick)
        app->top->kind->tick(app->top);
    stack_settle(app);
}

static void draw_from_below(Screen *screen, Canvas *canvas, Point mouse)
{
    static const Point nowhere = {-1, -1};
    if (showing_below(screen))
        draw_from_below(screen->below, canvas, nowhere);
    canvas->hotspot_count = 0;
    canvas->mouse = mouse;
    screen->kind->draw(screen, canvas);
}

void stack_draw(App *app)
{
    canvas_begin(&app->canvas, window_size(app->window));
    app->canvas.picture->calm = settings_get(app->settings, SETTING_CALM);
    if (app->top)
        draw_from_below(app->top, &app->canvas, point_cell(app->mouse, app->canvas.scale));
}

const char *stack_title(const App *app, Arena *arena)
{
    Buffer title = {.arena = arena};
    for (const Screen *screen = app->top; screen; screen = showing_below(screen)) {
        if (screen->title)
            buffer_printf(&title, "%s - ", screen->title);
    }
    buffer_printf(&title, "wuplay");
    return title.data;
}
