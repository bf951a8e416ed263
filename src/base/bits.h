/* Records of unsigned fields that are packed from the top bit down. A record is a table of its
 * fields, which serves for reading, for writing and for naming a field in a message. It ends on a
 * byte, and has at most 64 bits. */
#pragma once

#include "wuplay/arena.h"

#include <stdint.h>

enum { BITS_A_BYTE = 8, MAX_BIT_FIELDS = 8 };

typedef struct BitField {
    const char *name;
    int width;
} BitField;

typedef struct BitRecord {
    int size;                        /* in bytes */
    BitField fields[MAX_BIT_FIELDS]; /* the unused ones have no width */
} BitRecord;

/* `data` holds the whole record. Inline, so that a constant table turns into plain shifts. */
static inline void bits_unpack(const BitRecord *record, const char *data,
                               int values[MAX_BIT_FIELDS])
{
    uint64_t bits = 0;
    for (int i = 0; i < record->size; i++)
        bits = bits << BITS_A_BYTE | (uint8_t)data[i];
    for (int i = MAX_BIT_FIELDS - 1; i >= 0; i--) {
        values[i] = (int)(bits & (((uint64_t)1 << record->fields[i].width) - 1));
        bits >>= record->fields[i].width;
    }
}

/* Adds the record, unless a value does not fit: then it gives that value's field. */
const BitField *bits_pack(const BitRecord *record, const int values[MAX_BIT_FIELDS], Buffer *out);
/* The first field that is not whole in a record that was cut short to `size` bytes. */
const BitField *bits_cut_field(const BitRecord *record, size_t size);
