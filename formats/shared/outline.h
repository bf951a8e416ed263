/* What the text form's reader tells its writer: where each line of a room was written. */
#pragma once

#include "shared/legend.h"

/* The kinds of line. Those below MAX_STATEMENTS are the form's own statements. */
typedef enum Section {
    SECTION_ROOM, /* in the head, the signature */
    SECTION_LEGEND = MAX_STATEMENTS,
    SECTION_GRID,
    SECTION_FAULTY, /* lines that could not be read */
    SECTION_COUNT,
} Section;

/* Each line of a room or of the head, without its indent and comment. */
typedef struct Outline {
    Arena *arena;
    Span *spans[SECTION_COUNT];
    int counts[SECTION_COUNT];
} Outline;

/* One pass through a text. Rooms and new kinds of tile are added to its world. */
typedef struct Reading {
    const TextForm *form;
    World *world;
    Legend *legend;
} Reading;

/* The legend lives in `arena`. */
Reading reading_new(Arena *arena, const TextForm *form, World *world);

/* These read up to the next room, with the comments right above it, and leave the reader before
 * them. `outline` may be NULL. */
void read_head(const Reading *reading, Reader *reader, Outline *outline);
Spot read_room(const Reading *reading, Reader *reader, Outline *outline);

bool line_is_row(const TextForm *form, Reader reader);
