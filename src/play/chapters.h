/* A run has a chapter for each room, which begins where it first enters that room. */
#pragma once

#include "play/play.h"

typedef struct Chapter {
    int room, tick;
} Chapter;

/* In the order of their ticks. They live in the arena that they were found in. */
typedef struct Chapters {
    Chapter *items;
    int count;
} Chapters;

/* Of the run that begins as `play` did. */
Chapters chapters_of(Arena *arena, const Play *play, const Script *input);
/* The last that has begun by that tick. */
int chapter_at(const Chapters *chapters, int tick);
