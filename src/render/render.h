/* Draws a View onto a surface: the same code for the window, screenshots, maps and the editor. It
 * redraws only what differs from the view before, and says where that was. */
#pragma once

#include "render/picture.h"
#include "wuplay/view.h"

/* Owns its canvas and its art. */
typedef struct Renderer Renderer;

/* Good until the renderer draws again. */
typedef struct Frame {
    SDL_Surface *canvas; /* SDL_PIXELFORMAT_RGB888, of the view's size */
    const SDL_Rect *changed;
    int changed_count;
} Frame;

Renderer *renderer_new(void);
void renderer_free(Renderer *renderer);
/* Drops the art of the last view's World. Call it when that World is freed. */
void renderer_forget(Renderer *renderer);

Frame renderer_draw(Renderer *renderer, const View *view);
