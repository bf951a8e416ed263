/* A booklet is a pack's pack.txt: the order of its levels, and the words for the player that the
 * levels' own formats have no room for. docs/packs.md gives the format. */
#pragma once

#include "wuplay/diagnostics.h"

#define BOOKLET_FILE "pack.txt"

/* The letter cases in which that name is looked for, ended by NULL. The folders above a level may
 * be large, so they are not listed for it. */
extern const char *const booklet_spellings[];

/* In characters. What is longer is cut short when it is shown, and stays whole in the file. */
enum { LONGEST_TITLE = 200, LONGEST_WORDS = 4000 };

/* What is said of a pack, a level or a room. Each text is printable, with '\n' between its
 * paragraphs, or else NULL. */
typedef struct Words {
    const char *title;
    const char *author, *opening, *ending; /* not of a room */
    const char *about, *credits;           /* only of a pack */
    const char *tip;                       /* not of a pack */
    int par;                               /* only of a level: in ticks, or 0 */
} Words;

Words words_copy(Arena *arena, const Words *words);

/* The heading, a `level` line or a `room` line, and the lines that belong to it. */
typedef struct Page {
    const char *name; /* a level's path from the pack's folder, or a room's name */
    Words words;
    Span written;       /* its own line */
    struct Page *pages; /* the heading's levels, or a level's rooms, in the file's order */
    int page_count;
    struct Names *rooms;
    struct PageLine *lines;
    int line_count;
} Page;

/* Lives in the arena that it was read into, and never changes. */
typedef struct Booklet {
    Source source;
    Page heading;
    bool is_newer; /* a later wuplay wrote it, so it is not to be changed */
    struct Names *levels;
    Span *level_lines; /* also those that are in error */
    int level_line_count;
} Booklet;

/* Whether a file starts with the heading `wuplay pack`. */
bool is_booklet(Bytes head);
/* Never NULL, and reports only warnings. The source must outlive it. One without bytes gives the
 * booklet of a new pack. */
const Booklet *booklet_parse(Arena *arena, const Source *source, Diagnostics *diagnostics);

/* A level's page by its path from the pack's folder, and a room's by its name, or NULL. */
const Page *booklet_level(const Booklet *booklet, const char *path);
const Page *page_room(const Page *level, const char *name);

/* Editing. Each gives a new booklet whose source differs only where it must, so comments stay. */

/* Sets `key`, such as "title" or "par", for the pack (`level` is NULL), a level (`room` is NULL) or
 * a room, and adds the pages that are missing. '\n' parts paragraphs; NULL or "" removes it. */
const Booklet *booklet_set(Arena *arena, const Booklet *booklet, const char *level,
                           const char *room, const char *key, const char *text);
/* The same text as the file has it, uncut, for a field to start from; "" if there is none. */
const char *booklet_get(Arena *arena, const Booklet *booklet, const char *level, const char *room,
                        const char *key);
/* Puts these levels first and in this order, each with its lines and the comments just above it. */
const Booklet *booklet_order(Arena *arena, const Booklet *booklet, const char *const *levels,
                             int count);

/* "1:05" or "42.5" as ticks, or 0 if it is no time. */
int par_ticks(const char *text);

/* The pack.txt of a folder, or that of a new pack if it has none. NULL after reporting that the
 * file cannot be read, is no booklet, or is a newer version's. */
const Booklet *booklet_open(Arena *arena, const char *folder, Diagnostics *diagnostics);
/* Writes it where it was opened. */
bool booklet_save(const Booklet *booklet, Diagnostics *diagnostics);
