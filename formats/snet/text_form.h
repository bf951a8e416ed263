/* The text form of a world: a head, and then each room's statements, grid and layers, a line each.
 * docs/s-net-format.md describes it. */
#pragma once

#include "snet/legend.h"

#define SNET_SIGNATURE "S-NET world"

extern const char *const snet_figure_names[];

/* The kinds of line that a room is written with, in their usual order. */
typedef enum Section {
    SECTION_PLACE,
    SECTION_COLOUR,
    SECTION_MUSIC,
    SECTION_LEGEND,
    SECTION_GRID,
    SECTION_LAYERS,
    SECTION_FAULTY, /* lines that could not be read */
    SECTION_COUNT,
} Section;

/* Where each statement of a room or of the head was written, without its indent and comment. */
typedef struct Outline {
    Arena *arena;
    Span *spans[SECTION_COUNT];
    int counts[SECTION_COUNT];
} Outline;

/* Whether the first line that is neither blank nor a comment is the signature. */
bool snet_is_text(Bytes head);

/* Adds the rooms of world->source, and notes where each begins in `spots`. */
void snet_read_text(World *world, Spot *spots, Diagnostics *diagnostics);

/* These read up to the next room, with the comments right above it, and leave the reader before
 * them. A room is added to `world`. `outline` may be NULL. */
void snet_read_head(Reader *reader, Legend *legend, Outline *outline);
Spot snet_read_room(Reader *reader, Legend *legend, World *world, Outline *outline);

/* Whether the reader's line is a row of a grid. */
bool snet_is_row(Reader reader);

/* The world must fit WORLD.DAT. Whatever was read from text and has not changed stays as it was. */
Bytes snet_write_text(const World *world, Arena *arena);
