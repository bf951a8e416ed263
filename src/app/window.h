/* The window. It puts a Canvas's two layers together on the CPU and presents only what changed,
 * which starts sooner and needs far less memory than OpenGL would. */
#pragma once

#include "app/canvas.h"

/* Owns SDL's window and the renderers of both layers. */
typedef struct Window Window;

/* How the player has left it. */
typedef struct WindowShape {
    Point size; /* when neither maximised nor full screen; 0,0 if none was chosen */
    bool is_maximised, is_full_screen;
} WindowShape;

/* Starts SDL's video, with a window of that shape, or else one in which a picture of this size
 * looks good. Gives NULL if it cannot, and SDL_GetError then says why. */
Window *window_open(Point picture_size, WindowShape shape);
/* This can wait until after the first frame. */
void window_set_icon(Window *window);
void window_close(Window *window);

/* In its own pixels, as it is now. */
Point window_size(Window *window);

void window_present(Window *window, const Canvas *canvas);
/* The desktop has uncovered or resized it, so the next frame is a whole one. */
void window_note_change(Window *window);
/* Gives its shape, and tells whether that differs from the one that it opened with. */
bool window_was_reshaped(const Window *window, WindowShape *shape);
/* Drops the art that was loaded for the picture's World. */
void window_forget_art(Window *window);
/* The last frame: the game's own pixels if `picture_only` and there are any. */
SDL_Surface *window_shot(Window *window, bool picture_only);

void window_set_title(Window *window, const char *title);
void window_set_full_screen(Window *window, bool full_screen);
/* While a game is being played the screensaver waits, and a full screen hides the pointer. */
void window_set_busy(Window *window, bool is_busy);
void window_ask_for_focus(Window *window);
bool window_has_focus(const Window *window);
/* The display's frames a second. */
int window_refresh_rate(const Window *window);
