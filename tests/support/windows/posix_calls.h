/* The calls of POSIX that tests set their scenes with and that MinGW lacks. On Windows the build
 * includes this in every test. */
#pragma once

#include <stddef.h>

int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);
void *memmem(const void *bytes, size_t size, const void *part, size_t part_size);
/* Skips the test: Windows does not let every user make a link, and Wine nobody. */
int symlink(const char *target, const char *path);
