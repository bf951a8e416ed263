#include "editor/model/scenery.h"

#include <string.h>

static void move_in_list(void *list, size_t size, int from, int to)
{
    for (int step = sign(to - from); from != to; from += step) {
        char *first = (char *)list + size * (size_t)min_int(from, from + step);
        for (char *at = first; at < first + size; at++) {
            char was = *at;
            *at = at[size];
            at[size] = was;
        }
    }
}

void edit_pixel(Draft *draft, int graphic, Point pixel, int ink)
{
    bool is_same = draft_room(draft)->graphics[graphic].pixels[pixel.y][pixel.x] == ink;
    Room *room = is_same ? NULL : draft_change_room(draft);
    if (room)
        room->graphics[graphic].pixels[pixel.y][pixel.x] = (uint8_t)ink;
}

const Figure *room_figure(const Room *room, int layer, int figure)
{
    bool exists = layer >= 0 && layer < room->layer_count && figure >= 0 &&
                  figure < room->layers[layer].figure_count;
    return exists ? &room->layers[layer].figures[figure] : NULL;
}

bool edit_add_layer(Draft *draft)
{
    static const Layer first = {.parallax = {3, 3}, .size = {8, 8}};
    if (draft_room(draft)->layer_count == MAX_LAYERS)
        return draft_refuse(draft, "A room has at most %d layers.", MAX_LAYERS);
    Room *room = draft_change_room(draft);
    if (room)
        *ARENA_PUSH(draft->arena, room->layers, room->layer_count) = first;
    return room;
}

void edit_remove_layer(Draft *draft, int layer)
{
    Room *room = draft_change_room(draft);
    if (room)
        memmove(&room->layers[layer], &room->layers[layer + 1],
                (size_t)(--room->layer_count - layer) * sizeof(Layer));
}

/* The layer with figures of its own, which earlier steps do not share; or NULL. */
static Layer *change_layer(Draft *draft, int index)
{
    Room *room = draft_change_room(draft);
    Layer *layer = room ? &room->layers[index] : NULL;
    if (layer)
        layer->figures =
            arena_copy_list(draft->arena, layer->figures, layer->figure_count, sizeof(Figure));
    return layer;
}

bool edit_add_figure(Draft *draft, int layer)
{
    enum { APART = 40 };
    static const Figure first = {FIGURE_ELLIPSE, 2, 3, 5, 0, 0, 80, 80};
    int count = draft_room(draft)->layers[layer].figure_count;
    if (count == MAX_FIGURES)
        return draft_refuse(draft, "A layer has at most %d figures.", MAX_FIGURES);
    Layer *changed = change_layer(draft, layer);
    if (!changed)
        return false;
    Figure figure = count > 0 ? changed->figures[count - 1] : first;
    figure.x = (figure.x + APART) % (MAX_FIGURE_PLACE + 1);
    figure.y = (figure.y + APART) % (MAX_FIGURE_PLACE + 1);
    *ARENA_PUSH(draft->arena, changed->figures, changed->figure_count) = figure;
    return true;
}

void edit_remove_figure(Draft *draft, int layer, int figure)
{
    Layer *changed = change_layer(draft, layer);
    if (changed)
        memmove(&changed->figures[figure], &changed->figures[figure + 1],
                (size_t)(--changed->figure_count - figure) * sizeof(Figure));
}

void edit_move_layer(Draft *draft, int from, int to)
{
    Room *room = from == to ? NULL : draft_change_room(draft);
    if (room)
        move_in_list(room->layers, sizeof(Layer), from, to);
}

void edit_move_figure(Draft *draft, int layer, int from, int to)
{
    Layer *changed = from == to ? NULL : change_layer(draft, layer);
    if (changed)
        move_in_list(changed->figures, sizeof(Figure), from, to);
}

void edit_change_figure(Draft *draft, int layer, int figure, Figure changed)
{
    bool is_same =
        memcmp(room_figure(draft_room(draft), layer, figure), &changed, sizeof changed) == 0;
    Layer *own = is_same ? NULL : change_layer(draft, layer);
    if (own)
        own->figures[figure] = changed;
}

Rgb room_graphic_colour(const World *world, const Room *room, int graphic)
{
    enum { AREA = GRAPHIC_SIZE * GRAPHIC_SIZE, CHANNEL_BITS = 8, CHANNEL = 0xFF };
    const Graphic *picture = &room->graphics[graphic - 1];
    Rgb average = 0;
    for (int shift = 0; shift < 3 * CHANNEL_BITS; shift += CHANNEL_BITS) {
        Rgb sum = 0;
        for (int i = 0; i < AREA; i++) {
            int colour = picture->colours[picture->pixels[i / GRAPHIC_SIZE][i % GRAPHIC_SIZE] %
                                          GRAPHIC_COLOURS];
            sum +=
                room_colours(world, room)[colour % world->schema->colour_count] >> shift & CHANNEL;
        }
        average |= sum / AREA << shift;
    }
    return average;
}

Rgb room_sky_colour(const World *world, const Room *room)
{
    return room_colours(world, room)[room->colour % world->schema->colour_count];
}
