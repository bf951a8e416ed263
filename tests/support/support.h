/* What all tests share: cmocka, memory that needs no freeing, levels made from text, and an engine
 * that is played by script. */
#pragma once

#include "wuplay/engine.h"
#include "wuplay/format.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* Lives until the test program ends. */
Arena *test_arena(void);

void expect_contains(const char *text, const char *part);
void expect_same_bytes(Bytes actual, Bytes expected);
/* The text with its first `old` replaced. The test fails if there is none. */
const char *replaced(const char *text, const char *old, const char *with);

/* FILES("a.txt", "text", "b/c.txt", "text") */
#define FILES(...) files_of((const char *const[]){__VA_ARGS__, NULL})
Files files_of(const char *const *paths_and_texts);

typedef struct Loaded {
    World *world;
    Diagnostics diagnostics;
    const char *messages; /* all the diagnostics, a line each */
} Loaded;

/* Loads the level that the first file belongs to. */
Loaded load_files(const Format *format, Files files);
/* The same, and the test fails on an error. */
World *load_world(const Format *format, Files files);
/* Saves a world, and the test fails on an error. */
Files save_world(const Format *format, const World *world, const char *name);
const char *messages_of(const Diagnostics *diagnostics);

/* The test fails unless it parses. */
Script script_of(const char *text);

typedef struct Trial {
    const Engine *engine;
    Run *run;
    Outcome outcome;
    int ticks;
    int events[EVENT_KIND_COUNT]; /* how many of each there have been */
} Trial;

/* `fields` is like "room=2 character=spy", or "". */
Trial *trial_start(const Engine *engine, const World *world, const char *fields);
/* Plays until the script ends or the game does. */
void trial_play(Trial *trial, const char *script);
void trial_tick(Trial *trial, Buttons buttons);
/* The fields that a saved game would keep, and a new trial that goes on from them in a world. */
Fields trial_progress(Trial *trial);
Trial *trial_resume(Trial *trial, const World *world);
Status trial_status(Trial *trial);
int trial_counter(Trial *trial, const char *name);
const View *trial_view(Trial *trial);
/* The first mark with this --dump name, or NULL. It lasts until the next view. */
const Mark *trial_mark(Trial *trial, const char *name);
/* Likewise for the first sprite with this art. */
const Mark *trial_sprite(Trial *trial, const char *art);
/* Whether any of a view's texts has these words in it. */
bool view_says(const View *view, const char *words);
/* The --dump name of a cell; "" if it is empty. */
const char *trial_cell(Trial *trial, Point cell);
void expect_hero_at(Trial *trial, Point at);
