/* Numbers by name, for where searching a list for each of its own names would be quadratic. The
 * table lives in an arena, and keeps the names' pointers, not copies. */
#pragma once

#include "wuplay/arena.h"

enum { NO_NAME = -1 };

typedef struct Names Names;

/* Names are the same where text_compare says so. */
Names *names_new(Arena *arena);
/* Names are the same only byte for byte. */
Names *names_new_exact(Arena *arena);
/* Gives the name's number: this one, unless it had one already. */
int names_add(Names *names, const char *name, int number);
/* NO_NAME if it was never added. */
int names_find(const Names *names, const char *name);

/* For a set of names, whose numbers mean nothing. */
bool names_has(const Names *names, const char *name);
/* Adds the name, and returns whether it is new. */
bool names_include(Names *names, const char *name);
