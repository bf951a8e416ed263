/* What posix/ and windows/ each supply to disk.c, besides the functions of disk.h that it lacks. */
#pragma once

#include "support/disk.h"

#include <stdio.h>

/* A new folder among the system's temporary files. */
const char *make_temporary_folder(Arena *arena);
/* Skips the test if no file can have this path here. */
void skip_if_impossible(const char *path);
FILE *open_to_write(const char *path);
/* Its exit status, or 128 + a signal. */
int wait_for_program(int process);
