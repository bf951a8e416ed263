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
    const bool *has_row; /* of an overlay: the canvas's other rows are not drawn */
} Frame;

Renderer *renderer_new(void);
void renderer_free(Renderer *renderer);
/* Drops the art of the last view's World. Call it when that World is freed. */
void renderer_forget(Renderer *renderer);

Frame renderer_draw(Renderer *renderer, const View *view);
/* For a renderer of what is laid over a picture. The view's first mark is a fill that stands for
 * nothing, so rows with no other are left out, and take no memory. */
Frame renderer_draw_overlay(Renderer *renderer, const View *view);

/* These two are for a renderer that only draws whole rooms, and those piecemeal. The first gives a
 * hash for each cell, by rows: cells of one World that have the same one look the same. */
const uint64_t *renderer_cell_looks(Renderer *renderer, const View *view);
/* Draws a part of the view whose looks were last given, and gives the canvas. */
SDL_Surface *renderer_draw_part(Renderer *renderer, const View *view, SDL_Rect part);
