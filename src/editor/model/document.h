/* A draft with its place on disk: where it is saved, whether another program has changed what is
 * there, and the copy that outlives a crash. It decides nothing that the modder should be asked. */
#pragma once

#include "editor/model/live_check.h"
#include "levels/level_save.h"

/* Start from its first four members, and do not move it. Owns the draft and the level on disk. */
typedef struct Document {
    Arena *arena;
    const char *player_folder, *levels_folder; /* NULL where there is none */
    LiveCheck check;
    Draft *draft;
    Recovery recovery;

    Level *on_disk;        /* as it was last read or written */
    uint64_t disk_version; /* of its files as they are now, to compare with the draft's base */
    const World *saved;    /* the draft's, when it was last the same as those files */
    const char *path;      /* of that level, absolute */
    const char *target;    /* for level_save: a folder ends in a slash, and is never a zip */
    bool saves_a_copy;     /* it is bundled, zipped, or in a format that is only read */
} Document;

/* Takes over a level that has a World. */
void document_open(Document *document, Level *level);
/* Brings back work that an editor left unsaved, as a step that can be undone. False if none. */
bool document_recover(Document *document, Diagnostics *diagnostics);
/* Removes the copy of the unsaved work, and keeps no more. */
void document_give_up(Document *document);
/* Unsaved work is left for the next time. */
void document_close(Document *document, Diagnostics *diagnostics);

typedef enum DiskChange { DISK_SAME, DISK_RELOADED, DISK_NEW_ASSETS, DISK_CONFLICT } DiskChange;

/* Takes in what another program has saved, unless that would lose work. */
DiskChange document_watch(Document *document);
/* Whether saving in place would replace changes that the draft has not seen. */
bool document_is_outdated(const Document *document);
/* Afterwards the document is the level at `path`. */
bool document_save(Document *document, const char *path, SaveMode mode, Diagnostics *diagnostics);

/* A free path in the levels folder for a copy; NULL where there is no such folder. */
const char *document_copy_path(const Document *document);
/* One that does not start at the root or with "~/" starts in the level's own folder. */
const char *document_typed_path(const Document *document, const char *text);
/* "FOLDER/name.txt", or else "FOLDER/name 2.txt" and so on. */
const char *free_path(Arena *arena, const char *folder, const char *name, bool is_folder);

/* Its problems, once they are those of the present draft. */
const Problems *document_problems(Document *document);
/* The level that saving and opening would give, if it can be played; otherwise NULL. */
Level *document_playable(const Document *document);
