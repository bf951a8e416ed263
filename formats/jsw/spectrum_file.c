#include "jsw/spectrum_file.h"

#include "base/text.h"

#include <string.h>

#define TZX_SIGNATURE "ZXTape!\x1A"

enum { RAM = 16384, BANK = 16384, RAM_SIZE = MEMORY_SIZE - RAM, NO_ADDRESS = -1 };

typedef struct Loader {
    Memory *memory;
    const uint8_t *data;
    size_t size;
    int address; /* that the last header on a tape gave */
} Loader;

/* Little-endian. Bytes beyond the file's end count as 0. */
static size_t number_at(const Loader *loader, size_t at, int bytes)
{
    size_t number = 0;
    for (size_t i = (size_t)bytes; i-- > 0;)
        number = number << 8 | (at + i < loader->size ? loader->data[at + i] : 0);
    return number;
}

static size_t left_from(const Loader *loader, size_t at)
{
    return at < loader->size ? loader->size - at : 0;
}

static void note_loaded(Memory *memory, size_t address, size_t count)
{
    for (size_t page = address / MEMORY_PAGE; count > 0 && page * MEMORY_PAGE < address + count;
         page++)
        memory->is_loaded[page] = true;
    memory->loaded += count;
}

static void note_loss(Memory *memory, size_t offset, size_t end)
{
    memory->broken_at = offset > 0 ? offset : 1;
    memory->lost_end = end > (size_t)memory->lost_end ? (int)end : memory->lost_end;
}

/* As much as both the file and the memory have. */
static void load(Loader *loader, size_t at, size_t address, size_t count)
{
    count = count < MEMORY_SIZE - address ? count : MEMORY_SIZE - address;
    size_t there = count < left_from(loader, at) ? count : left_from(loader, at);
    if (there > 0)
        memcpy(&loader->memory->bytes[address], &loader->data[at], there);
    note_loaded(loader->memory, address, there);
    if (there < count)
        note_loss(loader->memory, loader->size, address + count);
}

/* A flag, the bytes, and a sum. A header of code says where the next block goes. */
static void read_block(Loader *loader, size_t at, size_t length)
{
    enum { HEADER_LENGTH = 19, CODE = 3, ADDRESS_AT = 14 };
    if (length == HEADER_LENGTH && number_at(loader, at, 1) == 0) {
        bool is_code = number_at(loader, at + 1, 1) == CODE;
        loader->address = is_code ? (int)number_at(loader, at + ADDRESS_AT, 2) : NO_ADDRESS;
        return;
    }
    if (loader->address == NO_ADDRESS || length < 2)
        return;
    load(loader, at + 1, (size_t)loader->address, length - 2);
    loader->address = NO_ADDRESS;
    if (length > left_from(loader, at))
        return;
    uint8_t sum = 0;
    for (size_t i = 0; i < length; i++)
        sum ^= loader->data[at + i];
    if (sum != 0)
        loader->memory->bad_sum_at = at + length - 1;
}

/* A tape that ends after a header has lost the block that this announced. */
static void end_tape(Loader *loader, size_t at)
{
    if (loader->address != NO_ADDRESS)
        note_loss(loader->memory, loader->size, MEMORY_SIZE);
    else if (at != loader->size)
        note_loss(loader->memory, loader->size, 0);
}

static void read_tap(Loader *loader)
{
    size_t at = 0;
    while (at < loader->size) {
        size_t length = number_at(loader, at, 2);
        read_block(loader, at + 2, length);
        at += 2 + length;
    }
    end_tape(loader, at);
}

/* After its type, a block has so many fixed bytes, then a count, and then that many units. */
typedef struct TzxShape {
    uint8_t type, fixed, count_bytes, unit;
} TzxShape;

enum { TZX_STANDARD = 0x10, TZX_TURBO = 0x11 };

static TzxShape tzx_shape(uint8_t type)
{
    static const TzxShape shapes[] = {
        {TZX_STANDARD, 2, 2, 1},
        {TZX_TURBO, 15, 3, 1},
        {0x12, 4},
        {0x13, 0, 1, 2},
        {0x14, 7, 3, 1},
        {0x15, 5, 3, 1},
        {0x20, 2},
        {0x21, 0, 1, 1},
        {0x22},
        {0x23, 2},
        {0x24, 2},
        {0x25},
        {0x26, 0, 2, 2},
        {0x27},
        {0x28, 0, 2, 1},
        {0x30, 0, 1, 1},
        {0x31, 1, 1, 1},
        {0x32, 0, 2, 1},
        {0x33, 0, 1, 3},
        {0x34, 8},
        {0x35, 16, 4, 1},
        {0x40, 1, 3, 1},
        {0x5A, 9},
    };
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        if (shapes[i].type == type)
            return shapes[i];
    }
    return (TzxShape){type, 0, 4, 1};
}

static void read_tzx(Loader *loader)
{
    enum { FIRST_BLOCK = 10 };
    size_t at = FIRST_BLOCK;
    while (at < loader->size) {
        TzxShape shape = tzx_shape(loader->data[at]);
        size_t count = number_at(loader, at + 1 + shape.fixed, shape.count_bytes);
        at += 1U + shape.fixed + shape.count_bytes;
        if (shape.type == TZX_STANDARD || shape.type == TZX_TURBO)
            read_block(loader, at, count);
        at += (count < loader->size ? count : loader->size) * shape.unit;
    }
    end_tape(loader, at);
}

/* Two bytes 0xED are followed by a count and the byte to repeat. */
static void unpack(Loader *loader, size_t at, size_t packed, size_t address, size_t count)
{
    enum { MARK = 0xED, RUN = 4 };
    const uint8_t *data = loader->data;
    size_t end = at + (packed < left_from(loader, at) ? packed : left_from(loader, at));
    uint8_t *out = &loader->memory->bytes[address];
    size_t done = 0;
    while (at < end && done < count) {
        if (data[at] != MARK || at + 1 == end || data[at + 1] != MARK) {
            out[done++] = data[at++];
        } else if (at + RUN <= end) {
            size_t times = data[at + 2] < count - done ? data[at + 2] : count - done;
            memset(&out[done], data[at + 3], times);
            done += times;
            at += RUN;
        } else {
            break;
        }
    }
    note_loaded(loader->memory, address, done);
    if (done < count)
        note_loss(loader->memory, at, address + count);
}

enum { Z80_HEADER = 30, Z80_UNPACKED = 0xFFFF };

/* Where a numbered part of a later snapshot lies, or 0. A 128K machine numbers its banks. */
static size_t z80_address(const Loader *loader, size_t part)
{
    enum { SECOND_VERSION = 23, MACHINE_AT = 34, PAGING_AT = 35, FIRST_BANK = 3, LAST_128K = 13 };
    size_t machine = number_at(loader, MACHINE_AT, 1);
    size_t first_128k = number_at(loader, Z80_HEADER, 2) == SECOND_VERSION ? 3 : 4;
    bool has_banks = machine >= first_128k && machine <= LAST_128K;
    const size_t parts[] = {8, has_banks ? 5 : 4,
                            has_banks ? FIRST_BANK + number_at(loader, PAGING_AT, 1) % 8 : 5};
    for (size_t i = 0; i < RAM_SIZE / BANK; i++) {
        if (parts[i] == part)
            return RAM + i * BANK;
    }
    return 0;
}

static void read_z80_parts(Loader *loader)
{
    size_t at = Z80_HEADER + 2 + number_at(loader, Z80_HEADER, 2);
    while (at < loader->size) {
        size_t length = number_at(loader, at, 2);
        size_t address = z80_address(loader, number_at(loader, at + 2, 1));
        at += 3;
        if (address && length == Z80_UNPACKED)
            load(loader, at, address, BANK);
        else if (address)
            unpack(loader, at, length, address, BANK);
        at += length == Z80_UNPACKED ? BANK : length;
    }
    for (size_t address = RAM; address < MEMORY_SIZE; address += BANK) {
        if (!loader->memory->is_loaded[address / MEMORY_PAGE])
            note_loss(loader->memory, loader->size, address + BANK);
    }
}

/* The later versions have 0 for the program counter. */
static void read_z80(Loader *loader)
{
    enum { COUNTER_AT = 6, FLAGS_AT = 12, IS_PACKED = 1 << 5 };
    size_t flags = number_at(loader, FLAGS_AT, 1);
    if (number_at(loader, COUNTER_AT, 2) == 0)
        read_z80_parts(loader);
    else if (flags & IS_PACKED && flags != UINT8_MAX)
        unpack(loader, Z80_HEADER, loader->size, RAM, RAM_SIZE);
    else
        load(loader, Z80_HEADER, RAM, RAM_SIZE);
}

static bool begins_with(Bytes bytes, const char *start, size_t size)
{
    return bytes.size >= size && memcmp(bytes.data, start, size) == 0;
}

SpectrumFile spectrum_file_kind(const char *name, Bytes head)
{
    static const char tap_header[] = {19, 0, 0};
    if (begins_with(head, TZX_SIGNATURE, sizeof TZX_SIGNATURE - 1))
        return FILE_TZX;
    if (text_ends_with(name, ".sna"))
        return FILE_SNA;
    if (text_ends_with(name, ".z80"))
        return FILE_Z80;
    bool is_tape = text_ends_with(name, ".tap") || text_ends_with(name, ".tzx");
    return is_tape || begins_with(head, tap_header, sizeof tap_header) ? FILE_TAP
                                                                       : NO_SPECTRUM_FILE;
}

const Memory *spectrum_file_read(Arena *arena, SpectrumFile kind, Bytes file)
{
    enum { SNA_REGISTERS = 27 };
    Loader loader = {ARENA_NEW(arena, Memory, 1), (const uint8_t *)file.data, file.size,
                     NO_ADDRESS};
    if (kind == FILE_TAP)
        read_tap(&loader);
    else if (kind == FILE_TZX)
        read_tzx(&loader);
    else if (kind == FILE_SNA)
        load(&loader, SNA_REGISTERS, RAM, RAM_SIZE);
    else if (kind == FILE_Z80)
        read_z80(&loader);
    return loader.memory;
}
