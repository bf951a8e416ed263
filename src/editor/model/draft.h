/* A level while it is being edited, with unlimited undo and redo.
 *
 * The first change to a room in a step gives it new arrays, and keeps the old Room. So a step costs
 * one room's memory, and a Room or a World that was copied between steps never changes: that is all
 * a clipboard or another thread needs. */
#pragma once

#include "levels/level.h"

typedef struct Revision Revision;

typedef struct KeptLevel {
    Level *level;
} KeptLevel;

enum { REFUSAL_SIZE = 160 };

/* Owns its arena, and every level that it has taken rooms from. */
typedef struct Draft {
    Arena *arena;
    const Game *game;
    World world;
    int room;    /* the one that edits apply to */
    int version; /* rises with every change, undo and redo */
    /* The version of the level's files that the world descends from. Undoing past a reload gives an
     * older one. */
    uint64_t base;
    char refusal[REFUSAL_SIZE]; /* why the last edit was refused; for the caller to clear */

    KeptLevel *levels;
    int level_count;
    Revision *revisions;
    int revision_count, done, saved_at;
    bool step_is_open;
} Draft;

/* Takes over a level that has a World. */
Draft *draft_new(Level *level);
void draft_free(Draft *draft);
/* Takes over another level, so that its rooms may be used. */
void draft_keep(Draft *draft, Level *level);
/* Takes over another version of the level, and changes to it in a step of its own. */
void draft_replace(Draft *draft, Level *level, uint64_t base);
/* It cannot be undone: earlier steps that had the present assets get these too. */
void draft_set_assets(Draft *draft, Asset *assets, int count);

static inline const Room *draft_room(const Draft *draft)
{
    return &draft->world.rooms[draft->room];
}

static inline Box room_cells(const Room *room)
{
    return box_at((Point){0, 0}, room->size);
}

/* The room, whose tiles, things, graphics, sprites and list of layers may now be changed. NULL,
 * with a refusal, if it belongs to another level. */
Room *draft_change_room(Draft *draft);
/* The world, whose list of rooms may now be changed, but not what those rooms point to. */
World *draft_change_world(Draft *draft);
/* The same, and gives the world a palette of its own, which may be changed or grow. */
TileKind *draft_change_palette(Draft *draft);
/* The changes since the last call are undone and redone together. */
void draft_end_step(Draft *draft);
/* Notes the refusal, and gives false for the edit to return. */
PRINTF_LIKE(2) bool draft_refuse(Draft *draft, const char *format, ...);

/* Each goes to the room that it changed, and is false if there was nothing to do. */
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

bool draft_is_saved(const Draft *draft);
/* `base` is the version that was written. Undoing after that is no conflict with the files. */
void draft_mark_saved(Draft *draft, uint64_t base);
/* The world as it is now, between steps, for as long as both the arena and the draft live. */
const World *draft_freeze(const Draft *draft, Arena *arena);
