/* The window. It puts a Canvas's two layers together on the CPU and presents only what changed,
 * which starts sooner and needs far less memory than OpenGL would. */
#pragma once

#include "app/canvas.h"

/* Owns SDL's window and the renderers of both layers. */
typedef struct Window Window;

/* Starts SDL's video, with a window in which a picture of this size looks good. Gives NULL if it
 * cannot, and SDL_GetError then says why. */
Window *window_open(Point picture_size, bool full_screen);
/* Gives it its icon and its least size, which can wait until after the first frame. */
void window_furnish(Window *window);
void window_close(Window *window);

/* The interface's size for the window as it is now. */
Point window_ui_size(Window *window);
/* From the window's pixels to the interface's, and to the picture's of the canvas. */
Point window_to_ui(const Window *window, Point at);
Point window_to_picture(const Window *window, const Canvas *canvas, Point at);

void window_present(Window *window, const Canvas *canvas);
/* Makes the next frame a whole one. */
void window_expose(Window *window);
/* Drops the art that was loaded for the picture's World. */
void window_forget(Window *window);
/* The last frame: the game's own pixels if `picture_only` and there are any. */
SDL_Surface *window_shot(Window *window, bool picture_only);

void window_set_title(Window *window, const char *title);
void window_set_full_screen(Window *window, bool full_screen);
/* The display's frames a second. */
int window_refresh_rate(const Window *window);
