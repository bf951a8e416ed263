/* A pack's words and order while they are being edited. Each change is made to pack.txt as it is on
 * disk at that moment and saved at once, so there is no work to lose and none to overwrite. */
#pragma once

#include "levels/library.h"

typedef struct PackLevel {
    const char *name; /* in pack.txt */
    const Listed *listed;
} PackLevel;

typedef struct PackChange {
    const Booklet *before, *after;
} PackChange;

/* Owns its library. All the rest is in the arena that it was opened with. */
typedef struct PackDocument {
    Arena *arena;
    const char *folder;
    const Booklet *booklet;
    Library *library;
    PackLevel *levels; /* in the pack's order */
    int level_count;
    PackChange *changes;
    int change_count, done;
} PackDocument;

/* What words are about: the pack (`level` is NULL), a level (`room` is NULL) or a room. */
typedef struct Topic {
    const char *level, *room;
} Topic;

/* Each of these gives why it could not be done, or NULL. A folder without a pack.txt gets one with
 * the first change. */
const char *pack_document_open(PackDocument *pack, Arena *arena, const char *folder);
/* '\n' parts paragraphs, and "" removes the key. */
const char *pack_set_words(PackDocument *pack, Topic topic, const char *key, const char *text);
/* The level at that place changes places with the one before (-1) or after (1). */
const char *pack_move_level(PackDocument *pack, int place, int by);
/* Undoes (-1) or redoes (1) a change, unless another program has changed the file since. */
const char *pack_undo_or_redo(PackDocument *pack, int way);

/* As the file has them; "" if there are none. */
const char *pack_words(Arena *arena, const PackDocument *pack, Topic topic, const char *key);
/* Reads pack.txt again. */
const char *pack_refresh(PackDocument *pack);
void pack_document_close(PackDocument *pack);

/* pack.txt knows a room by its name. For a level of a pack that has just been saved, this moves the
 * words of each room that had another name before. Tells whether it changed the file. */
bool pack_follow_rooms(const Level *level, const World *before, const World *now,
                       Diagnostics *diagnostics);
