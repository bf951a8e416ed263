#include "base/tree.h"

#include "base/path.h"
#include "base/sorted.h"

#include <string.h>

static int rank_of(char character)
{
    return character == '/' ? 1 : (unsigned char)character + (character != '\0');
}

/* A slash comes before all else, so that a folder is followed at once by all that it holds. */
static int compare_paths(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return rank_of(*a) - rank_of(*b);
}

static int compare_leaves(const void *first, const void *second)
{
    const Leaf *a = first;
    const Leaf *b = second;
    int order = compare_paths(a->path, b->path);
    return order ? order : a->number - b->number;
}

void tree_sort(Tree *tree)
{
    sort_list(tree->leaves, tree->count, sizeof(Leaf), compare_leaves);
}

static int compare_with_leaf(const void *path, const void *leaf)
{
    return compare_paths(path, ((const Leaf *)leaf)->path);
}

static int first_from(const Tree *tree, const char *path)
{
    return place_in_list(path, tree->leaves, tree->count, sizeof(Leaf), compare_with_leaf);
}

const Leaf *tree_find(const Tree *tree, const char *path)
{
    int at = first_from(tree, path);
    return at < tree->count && strcmp(tree->leaves[at].path, path) == 0 ? &tree->leaves[at] : NULL;
}

void tree_list(const Tree *tree, Arena *arena, Listing *listing)
{
    const char *last = NULL;
    for (int i = first_from(tree, listing->folder); i < tree->count; i++) {
        const Leaf *leaf = &tree->leaves[i];
        const char *rest = path_within(leaf->path, listing->folder);
        if (!rest)
            break;
        if (!*rest || (last && path_within(rest, last)))
            continue;
        size_t length = strcspn(rest, "/");
        last = arena_string(arena, rest, length);
        Entry entry = {last, rest[length] == '/' || leaf->kind == LEAF_FOLDER};
        if (leaf->kind == LEAF_LINK && !entry.is_folder)
            *ARENA_PUSH(arena, listing->links, listing->link_count) = entry;
        else
            *ARENA_PUSH(arena, listing->entries, listing->count) = entry;
    }
}
