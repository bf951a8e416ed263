/* A fuzz target takes any bytes, and aborts if what it is testing breaks a promise. libFuzzer
 * drives the targets through driver/fuzz.c. test_cases.c runs them on their seeds and on
 * cases/TARGET/, which holds inputs that once found a fault or that have what no bundled level has.
 */
#pragma once

#include "support/disk.h"

typedef struct FuzzTarget FuzzTarget;

struct FuzzTarget {
    const char *name;
    void (*run)(const FuzzTarget *target, Arena *arena, Bytes input);
    /* Builds them from the starters, the bundled levels and the built-in scores. */
    void (*add_seeds)(const FuzzTarget *target, Files *seeds);
    const char *game;
    const char *file_name; /* if set, a seed is a level saved under this name */
};

extern const FuzzTarget targets[];
extern const int target_count;

void target_run(const FuzzTarget *target, Bytes input);
/* With its cases. They live in the tests' arena. */
Files target_seeds(const FuzzTarget *target);

void require(bool holds, const char *promise);
/* A parser that fails says why, one that succeeds reports no error, and all is safe to print. */
void require_fitting_diagnostics(const Diagnostics *diagnostics, bool succeeded);

/* Opens the first file, and saves, checks, plays and draws it. */
void fuzz_files(const Files *files, uint32_t seed);

void fuzz_level(const FuzzTarget *target, Arena *arena, Bytes input);
void add_level_seeds(const FuzzTarget *target, Files *seeds);
void fuzz_tape(const FuzzTarget *target, Arena *arena, Bytes input);
void add_tape_seeds(const FuzzTarget *target, Files *seeds);
void fuzz_records(const FuzzTarget *target, Arena *arena, Bytes input);
void add_record_seeds(const FuzzTarget *target, Files *seeds);
void fuzz_score(const FuzzTarget *target, Arena *arena, Bytes input);
void add_score_seeds(const FuzzTarget *target, Files *seeds);
void fuzz_booklet(const FuzzTarget *target, Arena *arena, Bytes input);
void add_booklet_seeds(const FuzzTarget *target, Files *seeds);
