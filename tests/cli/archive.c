#include "cli/archive.h"

#include "base/path.h"
#include "wuplay/assets.h"

Files starter_files(const char *game, const char *folder)
{
    Files files = built_in_folder(test_arena(), path_join(test_arena(), game, "starter/"));
    for (int i = 0; i < files.count; i++)
        files.items[i].path = path_join(test_arena(), folder, files.items[i].path);
    return files;
}

const char *write_folder(Files files)
{
    const char *folder = scratch_folder();
    for (int i = 0; i < files.count; i++)
        write_test_file(folder, files.items[i].path, files.items[i].bytes);
    return folder;
}

static void add_number(Buffer *out, int bytes, size_t number)
{
    for (int i = 0; i < bytes; i++, number >>= 8)
        buffer_add(out, &(uint8_t){(uint8_t)number}, 1);
}

static uint32_t checksum_of(Bytes bytes)
{
    static uint32_t table[256];
    for (uint32_t i = 0; !table[255] && i < 256; i++) {
        uint32_t entry = i;
        for (int bit = 0; bit < 8; bit++)
            entry = entry >> 1 ^ (entry & 1 ? 0xEDB88320U : 0);
        table[i] = entry;
    }
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < bytes.size; i++)
        sum = sum >> 8 ^ table[(sum ^ (uint8_t)bytes.data[i]) & 0xFF];
    return ~sum;
}

/* What both of a file's headers say. It is not compressed. */
static void add_description(Buffer *out, const File *file)
{
    add_number(out, 10, 0); /* version, flags, method and time */
    add_number(out, 4, checksum_of(file->bytes));
    add_number(out, 4, file->bytes.size);
    add_number(out, 4, file->bytes.size);
    add_number(out, 2, strlen(file->path));
    add_number(out, 2, 0); /* no extra field */
}

const char *write_zip(Files files)
{
    Buffer zip = {test_arena()}, list = {test_arena()};
    for (const File *file = files.items; file < files.items + files.count; file++) {
        buffer_add(&list, "PK\1\2\0\0", 6);
        add_description(&list, file);
        add_number(&list, 10, 0); /* comment, disk and attributes */
        add_number(&list, 4, zip.size);
        buffer_printf(&list, "%s", file->path);

        buffer_printf(&zip, "PK\3\4");
        add_description(&zip, file);
        buffer_printf(&zip, "%s", file->path);
        buffer_add(&zip, file->bytes.data, file->bytes.size);
    }
    size_t list_start = zip.size;
    buffer_add(&zip, list.data, list.size);
    buffer_add(&zip, "PK\5\6\0\0\0\0", 8);
    add_number(&zip, 2, (size_t)files.count); /* on this disk, and in all */
    add_number(&zip, 2, (size_t)files.count);
    add_number(&zip, 4, list.size);
    add_number(&zip, 4, list_start);
    add_number(&zip, 2, 0); /* no comment */
    return write_test_file(scratch_folder(), "pack.zip", buffer_bytes(&zip));
}
