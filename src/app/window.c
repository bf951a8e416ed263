#include "app/window.h"

#include "app/scale.h"
#include "render/art.h"
#include "render/render.h"
#include "system/memory.h"

enum { DESKTOP_PERCENT = 85, USUAL_REFRESH_RATE = 60, MAX_DIRTY = 64 };

struct Window {
    Arena *arena;
    SDL_Window *sdl;
    Renderer *picture_renderer, *ui_renderer;
    SDL_Surface *spare; /* drawn on instead of a window surface that is not 32-bit RGB */
    Point size;
    int ui_scale;
    WindowShape first_shape, shape;

    /* The last frame. */
    SDL_Surface *picture, *ui; /* either may be NULL */
    const bool *ui_has_row;
    Box place;
    bool is_all_dirty;
    SDL_Rect dirty[MAX_DIRTY];
    int dirty_count;
};

static bool shows_nothing(const char *driver)
{
    return !strcmp(driver, "offscreen") || !strcmp(driver, "dummy") || !strcmp(driver, "evdev");
}

/* SDL falls back on drivers that show nothing. They count only if the user asked for one. */
static bool start_video(void)
{
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if (!driver && asked && *asked) {
        SDL_SetError("there is no display for SDL_VIDEODRIVER=%s", asked);
        return false;
    }
    if (!driver || (shows_nothing(driver) && !(asked && *asked))) {
        SDL_SetError("there is no display");
        return false;
    }
    /* X11 can show a surface by itself. Wayland needs SDL's accelerated path. */
    if (shows_nothing(driver) || !strcmp(driver, "x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

/* The largest multiple of the picture that leaves some desktop free. One and a half counts too. */
static Point first_size(Point picture)
{
    /* A square view has room for a panel beside it in a window of the usual shape. */
    if (picture.x <= picture.y)
        picture.x = picture.y * LEAST_UI_WIDTH / LEAST_UI_HEIGHT;
    SDL_Rect desktop = {0, 0, picture.x, picture.y};
    SDL_GetDisplayUsableBounds(0, &desktop);
    Box free = {0, 0, desktop.w * DESKTOP_PERCENT / 100, desktop.h * DESKTOP_PERCENT / 100};
    int halves = min_int(free.w * 2 / picture.x, free.h * 2 / picture.y);
    if (halves > 3)
        halves -= halves % 2;
    Box box = {0, 0, picture.x * halves / 2, picture.y * halves / 2};
    if (halves < 2)
        box = scale_fit(picture, free);
    return (Point){max_int(box.w, LEAST_UI_WIDTH), max_int(box.h, LEAST_UI_HEIGHT)};
}

/* The desktop may be a smaller one than when the size was chosen. */
static Point fitting_size(Point wanted)
{
    SDL_Rect desktop = {0, 0, wanted.x, wanted.y};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return (Point){clamp(wanted.x, LEAST_UI_WIDTH, desktop.w),
                   clamp(wanted.y, LEAST_UI_HEIGHT, desktop.h)};
}

/* Setting the least size also sets the present one, and so would undo a resize of a window that
 * shows already. */
static SDL_Window *create(WindowShape shape)
{
    SDL_Window *sdl = SDL_CreateWindow(
        "wuplay", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, shape.size.x, shape.size.y,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | (shape.is_maximised ? SDL_WINDOW_MAXIMIZED : 0) |
            (shape.is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (sdl) {
        SDL_SetWindowMinimumSize(sdl, LEAST_UI_WIDTH, LEAST_UI_HEIGHT);
        SDL_ShowWindow(sdl);
    }
    return sdl;
}

Window *window_open(Point picture_size, WindowShape shape)
{
    if (!start_video())
        return NULL;
    shape.size = shape.size.x > 0 ? fitting_size(shape.size) : first_size(picture_size);
    SDL_Window *sdl = create(shape);
    const SDL_Surface *surface = sdl ? SDL_GetWindowSurface(sdl) : NULL;
    if (!surface)
        return NULL;
    os_expect_writes(surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
    Arena *arena = arena_new();
    Window *window = ARENA_NEW(arena, Window, 1);
    *window = (Window){arena,
                       sdl,
                       renderer_new(),
                       renderer_new(),
                       .first_shape = shape,
                       .shape = shape,
                       .is_all_dirty = true};
    window_size(window);
    return window;
}

void window_set_icon(Window *window)
{
    Gallery *gallery = gallery_new(NULL);
    SDL_Surface *icon = gallery_frame(gallery, "ui/icon", 0, 0, WHITE);
    if (icon)
        SDL_SetWindowIcon(window->sdl, icon);
    gallery_free(gallery);
}

void window_close(Window *window)
{
    renderer_free(window->picture_renderer);
    renderer_free(window->ui_renderer);
    SDL_FreeSurface(window->spare);
    SDL_DestroyWindow(window->sdl);
    arena_free(window->arena);
}

Point window_size(Window *window)
{
    Point size;
    SDL_GetWindowSize(window->sdl, &size.x, &size.y);
    window->is_all_dirty |= !point_equal(size, window->size);
    window->size = size;
    return size;
}

static Box from_ui(const Window *window, Box box)
{
    int scale = window->ui_scale;
    return (Box){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
}

static Box box_of_rect(SDL_Rect rect)
{
    return (Box){rect.x, rect.y, rect.w, rect.h};
}

static void mark_dirty(Window *window, Box box)
{
    box = box_shared(box, box_at((Point){0, 0}, window->size));
    SDL_Rect rect = rect_of(box);
    SDL_Rect *last = &window->dirty[MAX_DIRTY - 1];
    if (window->dirty_count == MAX_DIRTY)
        SDL_UnionRect(last, &rect, last);
    else if (box.w > 0)
        window->dirty[window->dirty_count++] = rect;
}

static void render_picture(Window *window, const Canvas *canvas)
{
    Box place = canvas_picture_place(canvas);
    SDL_Surface *before = window->picture;
    window->picture = NULL;
    if (place.w > 0) {
        Frame frame = renderer_draw(window->picture_renderer, canvas->picture);
        window->picture = frame.canvas;
        for (int i = 0; i < frame.changed_count; i++)
            mark_dirty(window,
                       scale_part(canvas->picture->size, place, box_of_rect(frame.changed[i])));
    }
    window->is_all_dirty |=
        window->picture != before || memcmp(&place, &window->place, sizeof place) != 0;
    window->place = place;
}

/* In play the interface is mostly empty, and then it is neither drawn nor laid over the picture. */
static void render_ui(Window *window, const View *ui)
{
    bool is_empty = ui->mark_count == 1;
    if (is_empty && !window->ui)
        return;
    Frame frame = renderer_draw_overlay(window->ui_renderer, ui);
    for (int i = 0; i < frame.changed_count; i++)
        mark_dirty(window, from_ui(window, box_of_rect(frame.changed[i])));
    window->ui = is_empty ? NULL : frame.canvas;
    window->ui_has_row = frame.has_row;
}

static bool is_clear(const Rgb *ui, int first, int last)
{
    Rgb difference = 0;
    for (int cell = first; cell <= last; cell++)
        difference |= ui[cell] ^ CLEAR;
    return !(difference & WHITE);
}

static void lay_ui_over_row(const Rgb *ui, int scale, int from, int to, Rgb *row)
{
    if (is_clear(ui, from / scale, (to - 1) / scale))
        return;
    for (int cell = from / scale; cell * scale < to; cell++) {
        Rgb colour = ui[cell] & WHITE;
        if (colour == CLEAR)
            continue;
        for (int x = max_int(from, cell * scale); x < min_int(to, (cell + 1) * scale); x++)
            row[x] = colour > CLEAR ? colour : rgb_mix(0, row[x], colour * MIX_WHOLE / CLEAR);
    }
}

static void compose(const Window *window, SDL_Surface *target, SDL_Rect rect)
{
    Box box = box_of_rect(rect);
    Box covered = box_shared(box, window->place);
    if (covered.w < box.w || covered.h < box.h)
        surface_fill(target, rect, 0);
    if (window->picture)
        scale_draw(window->picture, target, window->place, box);
    for (int y = box.y; window->ui && y < box.y + box.h; y++) {
        int row = y / window->ui_scale;
        if (window->ui_has_row[row])
            lay_ui_over_row(surface_row(window->ui, row), window->ui_scale, box.x, box.x + box.w,
                            surface_row(target, y));
    }
}

static SDL_Surface *target_for(Window *window, SDL_Surface *shown)
{
    if (shown->format->format == SDL_PIXELFORMAT_RGB888)
        return shown;
    if (!window->spare || window->spare->w != shown->w || window->spare->h != shown->h) {
        SDL_FreeSurface(window->spare);
        window->spare =
            SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 0, SDL_PIXELFORMAT_RGB888);
    }
    return window->spare;
}

void window_present(Window *window, const Canvas *canvas)
{
    SDL_Surface *shown = SDL_GetWindowSurface(window->sdl);
    SDL_Surface *target = shown ? target_for(window, shown) : NULL;
    if (!target || target->w != window->size.x || target->h != window->size.y)
        return;
    window->dirty_count = 0;
    window->ui_scale = canvas->scale;
    render_picture(window, canvas);
    render_ui(window, canvas->ui);
    if (window->is_all_dirty) {
        window->dirty_count = 0;
        mark_dirty(window, surface_box(target));
        window->is_all_dirty = false;
    }
    for (int i = 0; i < window->dirty_count; i++) {
        SDL_Rect rect = window->dirty[i];
        compose(window, target, rect);
        if (target != shown)
            SDL_BlitSurface(target, &window->dirty[i], shown, &rect);
    }
    if (window->dirty_count > 0)
        SDL_UpdateWindowSurfaceRects(window->sdl, window->dirty, window->dirty_count);
}

void window_note_change(Window *window)
{
    window->is_all_dirty = true;
    Uint32 flags = SDL_GetWindowFlags(window->sdl);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))
        return;
    window->shape.is_maximised = flags & SDL_WINDOW_MAXIMIZED;
    if (!window->shape.is_maximised)
        SDL_GetWindowSize(window->sdl, &window->shape.size.x, &window->shape.size.y);
}

bool window_was_reshaped(const Window *window, WindowShape *shape)
{
    *shape = window->shape;
    return !point_equal(shape->size, window->first_shape.size) ||
           shape->is_maximised != window->first_shape.is_maximised;
}

void window_forget_art(Window *window)
{
    renderer_forget(window->picture_renderer);
    window->picture = NULL;
}

SDL_Surface *window_shot(Window *window, bool picture_only)
{
    return picture_only && window->picture ? window->picture : SDL_GetWindowSurface(window->sdl);
}

void window_set_title(Window *window, const char *title)
{
    if (strcmp(title, SDL_GetWindowTitle(window->sdl)) != 0)
        SDL_SetWindowTitle(window->sdl, title);
}

void window_set_full_screen(Window *window, bool full_screen)
{
    SDL_SetWindowFullscreen(window->sdl, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_set_busy(Window *window, bool is_busy)
{
    if (is_busy)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
    SDL_ShowCursor(!is_busy || !(SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN));
}

void window_ask_for_focus(Window *window)
{
    SDL_RaiseWindow(window->sdl);
}

bool window_has_focus(const Window *window)
{
    return SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_INPUT_FOCUS ||
           shows_nothing(SDL_GetCurrentVideoDriver());
}

int window_refresh_rate(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}
