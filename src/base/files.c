/* Files in memory, and a Pack over them. */
#include "base/tree.h"

void files_add(Files *files, const char *path, Bytes bytes)
{
    *ARENA_PUSH(files->arena, files->items, files->count) = (File){path, bytes};
}

typedef struct FileTree {
    const File *files;
    Tree tree;
} FileTree;

static void list_files(Pack *pack, Listing *listing)
{
    const FileTree *memory = pack->context;
    tree_list(&memory->tree, pack->arena, listing);
}

static const char *read_file(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *bytes,
                             size_t *size)
{
    const FileTree *memory = pack->context;
    const Leaf *leaf = tree_find(&memory->tree, path);
    if (!leaf)
        return "it is a folder";
    Bytes whole = memory->files[leaf->number].bytes;
    *size = whole.size;
    size_t taken = *size < most ? *size : most;
    *bytes = (Bytes){arena_string(arena, whole.data, taken), taken};
    return NULL;
}

Pack *pack_of_files(const Files *files)
{
    static const PackDriver driver = {list_files, read_file};
    FileTree *memory = ARENA_NEW(files->arena, FileTree, 1);
    *memory = (FileTree){files->items, {ARENA_NEW(files->arena, Leaf, files->count), files->count}};
    for (int i = 0; i < files->count; i++)
        memory->tree.leaves[i] = (Leaf){files->items[i].path, LEAF_FILE, i};
    tree_sort(&memory->tree);
    Pack *pack = ARENA_NEW(files->arena, Pack, 1);
    *pack = (Pack){
        .driver = &driver,
        .context = memory,
        .arena = files->arena,
        .given = "",
        .anchor = "",
        .root = "",
    };
    return pack;
}
