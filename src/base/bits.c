#include "base/bits.h"

const BitField *bits_pack(const BitRecord *record, const int values[MAX_BIT_FIELDS], Buffer *out)
{
    uint64_t bits = 0;
    for (int i = 0; i < MAX_BIT_FIELDS; i++) {
        const BitField *field = &record->fields[i];
        if ((uint64_t)values[i] >> field->width != 0)
            return field;
        bits = bits << field->width | (uint64_t)values[i];
    }
    uint8_t bytes[sizeof bits];
    for (int i = record->size - 1; i >= 0; i--, bits >>= BITS_A_BYTE)
        bytes[i] = (uint8_t)bits;
    buffer_add(out, bytes, (size_t)record->size);
    return NULL;
}

const BitField *bits_cut_field(const BitRecord *record, size_t size)
{
    const BitField *field = record->fields;
    for (int left = (int)size * BITS_A_BYTE; left >= field->width; field++)
        left -= field->width;
    return field;
}
