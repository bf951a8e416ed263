/* The launcher's pictures: a thumbnail for each level in sight, and the selected level itself,
 * running. Levels are opened one at a time off the main thread, so a large one holds nothing up. */
#pragma once

#include "levels/level.h"
#include "play/play.h"
#include "player/saves.h"

enum { THUMBNAIL_WIDTH = 48, THUMBNAIL_HEIGHT = 30 };

typedef struct Thumbnail {
    char *path;
    int serial; /* tells it from earlier ones at this address */
    bool is_outdated;
    int cleared, goals; /* the rooms of its saved game; both 0 if it has none */
    const char *room_word;
    Rgb pixels[THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT];
} Thumbnail;

/* Owns its levels, its pictures and its thread. */
typedef struct Previews Previews;

Previews *previews_new(const Saves *saves);
void previews_free(Previews *previews);
/* Forgets everything, because levels have changed. */
void previews_clear(Previews *previews);
/* Starts the running level again and counts all cleared rooms anew, as bookmarks may have moved. */
void previews_restart(Previews *previews);

/* Both give NULL until it is ready, and ask for it meanwhile. The running level is asked for first.
 * It starts at its bookmark, and stays NULL if it does not load. */
const Thumbnail *previews_thumbnail(Previews *previews, const char *path);
Play *previews_running(Previews *previews, const char *path);
/* Returns true if the running level is another one now, and the last one's World is gone. */
bool previews_tick(Previews *previews);
