/* Shared libraries that are loaded when they are first needed. Together with what they bring, they
 * would double the time that every run takes to start. Their functions are called through a table:
 *
 *     #define ZIP_FUNCTIONS(F) F(zip_fread) F(zip_fclose)
 *     static struct { ZIP_FUNCTIONS(LATE_POINTER) } libzip = LATE_TABLE(ZIP_FUNCTIONS);
 *     static LateLibrary zip_library = LATE_LIBRARY(ZIP_FILE, ZIP_FUNCTIONS, &libzip);
 *
 * cmake/libraries.cmake finds their files. A program that is linked with them loads nothing. */
#pragma once

#include <stdbool.h>

typedef struct LateLibrary {
    const char *file;
    const char *names; /* each ends in a NUL, and an empty one ends them all */
    void *table;
    bool is_loaded;
} LateLibrary;

#define LATE_POINTER(name) __typeof__(name) *(name);
#define LATE_ADDRESS(name) name,
#define LATE_NAME(name) #name "\0"

/* clang-format off */
#ifdef LINKS_ALL_LIBRARIES
#define LATE_TABLE(FUNCTIONS) {FUNCTIONS(LATE_ADDRESS)}
#define LATE_LIBRARY(file, FUNCTIONS, table) {.is_loaded = true}
#else
#define LATE_TABLE(FUNCTIONS) {0}
#define LATE_LIBRARY(file, FUNCTIONS, table) {file, FUNCTIONS(LATE_NAME), table}
#endif
/* clang-format on */

/* Fills the table, once. Gives NULL, or says why not in a text that lasts until the thread's next
 * call. Any thread may call it. */
const char *late_load(LateLibrary *library);
