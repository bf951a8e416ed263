/* Finds where a room or a cell is written, for the messages of checks. It is quickest when rooms
 * are asked for in order, as one reader then passes through the text once. */
#pragma once

#include "shared/text_form.h"

typedef struct Locator {
    const World *world;
    const TextForm *form; /* NULL if the world was not read from text */
    size_t (*offset_of)(const Room *room, Point cell);
    Reader reader;
} Locator;

/* `offset_of` finds a cell in the game's binary form. It is NULL if there is none. */
Locator locator_new(const World *world, const TextForm *form,
                    size_t (*offset_of)(const Room *room, Point cell));
Spot locate_room(Locator *locator, const Room *room);
Spot locate_cell(Locator *locator, const Room *room, Point cell);
