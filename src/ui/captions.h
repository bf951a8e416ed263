/* Words that show over a running game, one after another, each for as long as it takes to read. */
#pragma once

#include "app/theme.h"

enum { MOST_CAPTIONS = 16 };

typedef struct Caption {
    const char *heading, *text; /* either may be NULL */
    int room;                   /* it is dropped when the hero is not there; or NO_ROOM */
    int ticks;                  /* that are left */
} Caption;

/* Start from the first two members. The texts are copied in. */
typedef struct Captions {
    Arena *arena;
    Direction side; /* of the window, where there is room */
    Caption waiting[MOST_CAPTIONS];
    int count;
    bool is_seen; /* the first found a place in the last frame */
} Captions;

/* A long text becomes several captions. */
void captions_add(Captions *captions, const char *heading, const char *text, int room);
/* With the hero's room. */
void captions_tick(Captions *captions, int room);
/* The canvas has the game's picture already. */
void captions_draw(Captions *captions, Canvas *canvas);
