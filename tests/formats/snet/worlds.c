#include "worlds.h"

#include "base/hash.h"

typedef struct Packer {
    Buffer bytes;
    int bit_count;
    uint32_t seed;
} Packer;

static int put(Packer *packer, int bits, int value)
{
    while (bits-- > 0) {
        if (packer->bit_count++ % 8 == 0)
            buffer_add(&packer->bytes, "", 1);
        char *last = &packer->bytes.data[packer->bytes.size - 1];
        *last = (char)((unsigned char)*last << 1 | (value >> bits & 1));
    }
    return value;
}

static int put_below(Packer *packer, int bits, int bound)
{
    return put(packer, bits, random_below(&packer->seed, bound));
}

static void put_layer(Packer *packer)
{
    put_below(packer, 24, 1 << 24);
    int figures = put_below(packer, 8, random_below(&packer->seed, 8) ? 4 : 256);
    for (int i = 0; i < 2 * figures; i++)
        put_below(packer, 24, 1 << 24);
}

Bytes random_dat(uint32_t seed, int most_rooms)
{
    Packer packer = {{.arena = test_arena()}, .seed = seed};
    int rooms = put(&packer, 8, 1 + random_below(&packer.seed, most_rooms));
    for (int room = 0; room < rooms; room++) {
        put(&packer, 6, room % 16 * 4);
        int width = 16 * (1 + put_below(&packer, 2, 4));
        put(&packer, 6, 60 - room / 16 * 4);
        int height = 16 * (1 + put_below(&packer, 2, 4));
        for (int i = 0; i < width * height; i++) {
            int id = put_below(&packer, 8, 256);
            if (id >= 30 && id <= 165)
                put_below(&packer, 8, 256);
        }
        put_below(&packer, 11, 1 << 11);
        for (int layers = put_below(&packer, 5, 32); layers > 0; layers--)
            put_layer(&packer);
    }
    return buffer_bytes(&packer.bytes);
}

const char *grid_of(const char *rows, const char *filler)
{
    Buffer grid = {.arena = test_arena()};
    buffer_printf(&grid, "%s", rows);
    int count = 0;
    for (const char *at = rows; *at; at++)
        count += *at == '\n';
    for (; count < 16; count++)
        buffer_printf(&grid, "%s", filler);
    return grid.data;
}

Loaded load_bytes(const char *name, Bytes bytes)
{
    Files files = {.arena = test_arena()};
    files_add(&files, name, bytes);
    return load_files(&snet_format, files);
}

Loaded load_text(const char *text)
{
    return load_bytes("w.txt", bytes_of(text));
}

Bytes saved_as(const World *world, const char *name)
{
    Files files = save_world(&snet_format, world, name);
    assert_int_equal(files.count, 1);
    return files.items[0].bytes;
}
