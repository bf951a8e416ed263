/* Files in memory, the built-in ones among them, and a Pack over them. */
#include "base/path.h"
#include "base/text.h"
#include "wuplay/assets.h"

#include <string.h>

void files_add(Files *files, const char *path, Bytes bytes)
{
    *ARENA_PUSH(files->arena, files->items, files->count) = (File){path, bytes};
}

static bool is_listed(const Listing *listing, const char *name)
{
    for (int i = listing->count - 1; i >= 0; i--) {
        if (strcmp(listing->entries[i].name, name) == 0)
            return true;
    }
    return false;
}

static void list_files(Pack *pack, Listing *listing)
{
    const Files *files = pack->context;
    for (int i = 0; i < files->count; i++) {
        const char *rest = path_within(files->items[i].path, listing->folder);
        if (!rest || !*rest)
            continue;
        size_t length = strcspn(rest, "/");
        Entry entry = {arena_string(pack->arena, rest, length), rest[length] == '/'};
        if (!entry.is_folder || !is_listed(listing, entry.name))
            *ARENA_PUSH(pack->arena, listing->entries, listing->count) = entry;
    }
}

static const char *read_file(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *bytes,
                             size_t *size)
{
    const Files *files = pack->context;
    for (const File *file = files->items; file < files->items + files->count; file++) {
        if (strcmp(file->path, path) == 0) {
            *size = file->bytes.size;
            size_t taken = *size < most ? *size : most;
            *bytes = (Bytes){arena_string(arena, file->bytes.data, taken), taken};
            return NULL;
        }
    }
    return "it is a folder";
}

Pack *pack_of_files(const Files *files)
{
    static const PackDriver driver = {list_files, read_file};
    Files *copy = arena_copy_list(files->arena, files, 1, sizeof *files);
    Pack *pack = ARENA_NEW(files->arena, Pack, 1);
    *pack = (Pack){
        .driver = &driver,
        .context = copy,
        .arena = files->arena,
        .given = "",
        .anchor = "",
        .root = "",
    };
    return pack;
}

const File *built_in_find(const char *prefix)
{
    int low = 0;
    for (int high = built_in_file_count; low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(built_in_files[middle].path, prefix) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < built_in_file_count && text_starts_with(built_in_files[low].path, prefix);
    return found ? &built_in_files[low] : NULL;
}

Files built_in_folder(Arena *arena, const char *folder)
{
    Files files = {.arena = arena};
    const File *end = built_in_files + built_in_file_count;
    for (const File *file = built_in_find(folder);
         file && file < end && text_starts_with(file->path, folder); file++)
        files_add(&files, file->path + strlen(folder), file->bytes);
    return files;
}
