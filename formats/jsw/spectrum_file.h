/* The files in which ZX Spectrum programs are kept. Each gives an image of its memory. */
#pragma once

#include "wuplay/arena.h"

#include <stdint.h>

enum { MEMORY_SIZE = 65536, MEMORY_PAGE = 256 };

typedef enum SpectrumFile { NO_SPECTRUM_FILE, FILE_TAP, FILE_TZX, FILE_SNA, FILE_Z80 } SpectrumFile;

typedef struct Memory {
    uint8_t bytes[MEMORY_SIZE];
    bool is_loaded[MEMORY_SIZE / MEMORY_PAGE]; /* any of that page */
    size_t loaded;                             /* bytes in all, also over others */

    /* What was wrong with the file. An offset of 0 means nothing. */
    size_t broken_at; /* where it ends too soon, or stops making sense */
    int lost_end; /* after the last address that is missing for that reason, where that is known */
    size_t bad_sum_at;
} Memory;

/* By its signature where it has one, or else by its ending. */
SpectrumFile spectrum_file_kind(const char *name, Bytes head);
/* It is in the arena, and holds what could be read. */
const Memory *spectrum_file_read(Arena *arena, SpectrumFile kind, Bytes file);

static inline int memory_word(const Memory *memory, int address)
{
    return memory->bytes[address] | memory->bytes[address + 1] << 8;
}
