/* Numbers by name, in any letter case, for where searching a list for each of its own names would
 * be quadratic. The table lives in an arena, and keeps the names' pointers, not copies. */
#pragma once

#include "wuplay/arena.h"

enum { NO_NAME = -1 };

typedef struct Names Names;

/* With room for `most` names. */
Names *names_new(Arena *arena, int most);
/* Gives the name's number: this one, unless it had one already. */
int names_add(Names *names, const char *name, int number);
/* NO_NAME if it was never added. */
int names_find(const Names *names, const char *name);
