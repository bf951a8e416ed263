/* Reading one screen's file. It also notes where each value was written, for saving. */
#pragma once

#include "jsw/lines.h"
#include "jsw/sprites.h"

#define FIRST_LINE "%!first"

/* The lines that may stand anywhere, and start with a prefix. */
typedef enum Note { NOTE_TITLE, NOTE_AUTHOR, NOTE_INFO, NOTE_SONG, NOTE_COUNT } Note;

extern const char *const jsw_note_prefixes[NOTE_COUNT];

typedef enum Presence { ABSENT, BROKEN, SOUND } Presence;

typedef struct Written {
    Presence presence;
    Span span; /* without its comment */
} Written;

/* Its lists live in the arena of the world that was read into. */
typedef struct Layout {
    Written lines[DATA_LINES];
    Written notes[NOTE_COUNT]; /* the last of each, with its prefix */
    Span *strays; /* lines in error that stand for nothing; saving makes comments of them */
    int stray_count;
    Spot exits[DIRECTION_COUNT];
    Written first; /* the line that starts play on this screen */
    Span *rule_lines;
    int rule_line_count;
    SpriteLines *sprites; /* one for each of the room's */
} Layout;

/* Whether the first line that is neither blank nor a comment is the header. */
bool jsw_has_header(Bytes head);
/* Fills a room fresh from jsw_add_screen out of its first source. Exits get only their names. */
void jsw_read_screen(World *world, Room *room, Layout *layout, Diagnostics *diagnostics);

/* A screen that was read by itself, into a world of its own. */
typedef struct Reading {
    World *world;
    Room *room;
    Layout layout;
    Diagnostics diagnostics;
} Reading;

const Reading *jsw_read_text(Arena *arena, Source source);
/* An empty screen, with comments and our own graphics. */
Source jsw_blank_screen(void);
/* Gives a room our own graphics, from the one numbered `first` (from 0) on. */
void jsw_lend_graphics(Room *room, int first);
