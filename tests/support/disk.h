/* Real files and real programs, for tests. */
#pragma once

#include "support/support.h"

/* A path in the checkout: project_path("levels/joe"). */
const char *project_path(const char *relative);
/* A path under WUPLAY_SAMPLES. The test is skipped where the samples are missing. */
const char *sample_path(const char *relative);

/* A new, empty folder, which is removed when the test program ends. */
const char *scratch_folder(void);
Bytes read_test_file(const char *path);
/* Makes the folders on the way too, and returns the file's path. The test is skipped on a system
 * that allows no such name. */
const char *write_test_file(const char *folder, const char *name, Bytes bytes);
/* All that a folder holds, hidden or not, in order and a line each. */
const char *names_in(const char *folder);
/* Every file under a folder, in order, with paths that start with `prefix`. */
Files read_test_folder(const char *folder, const char *prefix);
/* Packs what a folder holds into a new zip, links as links. */
void zip_folder(const char *folder, const char *zip);
/* Stands in for a full disk, until it is called with 0. On Windows the test is skipped. */
void limit_file_size(size_t most);

typedef struct Output {
    int status; /* the exit status, or 128 + a signal */
    const char *out, *err;
} Output;

/* Runs a program with no shell between: RUN(WUPLAY_PROGRAM, "run", path). On Windows, a test that
 * runs one of Unix's tools is skipped. */
#define RUN(...) run_program((const char *const[]){__VA_ARGS__, NULL})
Output run_program(const char *const *arguments);
/* Starts one in the background, with its output in that folder's "out" and "err". */
int start_program(const char *const *arguments, const char *folder);
Output finish_program(int process, const char *folder);
/* Gives it no chance to clean up. */
void kill_program(int process);
