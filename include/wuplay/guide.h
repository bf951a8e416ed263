/* A game's words for its illustrated guide. The pictures come from the palette and the schema's
 * things, and a tile that no entry speaks of is described by its traits. */
#pragma once

typedef struct GuideEntry {
    /* The labels or names of the tiles and things that it is about, with '|' between them. An entry
     * that has a tile's label comes before one that has its name. */
    const char *subjects;
    const char *title, *sentence;
} GuideEntry;

typedef struct GuideText {
    const char *room_word; /* what the game calls a room: "map" */
    const char *goal;
    const char *advice;        /* what a new player would not find out by trying the keys */
    const GuideEntry *entries; /* ends with an empty one */
} GuideText;
