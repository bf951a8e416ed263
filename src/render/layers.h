/* A room's background layers: pictures made of figures, which repeat, drift and follow the camera
 * at their own pace. */
#pragma once

#include "render/damage.h"
#include "wuplay/view.h"

#include <SDL.h>

/* Keeps what it has drawn of the last room's layers. */
typedef struct Layers Layers;

Layers *layers_new(void);
void layers_free(Layers *layers);
/* Draws the view's layers over the sky, within the clip rectangle of a 32-bit RGB canvas. */
void layers_draw(Layers *layers, const View *view, SDL_Surface *canvas);

bool layers_drift(const Room *room);
/* Notes where the figures of drifting layers are on this tick. */
void layers_note_drift(const View *view, Damage *damage);
