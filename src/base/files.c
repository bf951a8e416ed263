/* Files in memory, the built-in ones among them, and a Pack over them. */
#include "base/text.h"
#include "base/tree.h"
#include "wuplay/assets.h"

#include <string.h>

void files_add(Files *files, const char *path, Bytes bytes)
{
    *ARENA_PUSH(files->arena, files->items, files->count) = (File){path, bytes};
}

typedef struct Indexed {
    const File *files;
    Tree tree;
} Indexed;

static void list_files(Pack *pack, Listing *listing)
{
    const Indexed *indexed = pack->context;
    tree_list(&indexed->tree, pack->arena, listing);
}

static const char *read_file(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *bytes,
                             size_t *size)
{
    const Indexed *indexed = pack->context;
    const Leaf *leaf = tree_find(&indexed->tree, path);
    if (!leaf)
        return "it is a folder";
    Bytes whole = indexed->files[leaf->number].bytes;
    *size = whole.size;
    size_t taken = *size < most ? *size : most;
    *bytes = (Bytes){arena_string(arena, whole.data, taken), taken};
    return NULL;
}

Pack *pack_of_files(const Files *files)
{
    static const PackDriver driver = {list_files, read_file};
    Indexed *indexed = ARENA_NEW(files->arena, Indexed, 1);
    *indexed = (Indexed){files->items, {ARENA_NEW(files->arena, Leaf, files->count), files->count}};
    for (int i = 0; i < files->count; i++)
        indexed->tree.leaves[i] = (Leaf){files->items[i].path, LEAF_FILE, i};
    tree_sort(&indexed->tree);
    Pack *pack = ARENA_NEW(files->arena, Pack, 1);
    *pack = (Pack){
        .driver = &driver,
        .context = indexed,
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
