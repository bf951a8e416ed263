/* Holds the place of the real layers, which replace this whole file. */
#include "render/layers.h"

Layers *layers_new(void)
{
    return NULL;
}

void layers_free(Layers *layers)
{
    (void)layers;
}

void layers_draw(Layers *layers, const View *view, SDL_Surface *canvas)
{
    (void)layers, (void)view, (void)canvas;
}
