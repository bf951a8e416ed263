/* A flat list of paths, as a zip has, seen as folders. It lives in an arena, and keeps the paths'
 * pointers, not copies. */
#pragma once

#include "wuplay/pack.h"

typedef enum LeafKind { LEAF_FILE, LEAF_FOLDER, LEAF_LINK } LeafKind;

typedef struct Leaf {
    const char *path; /* as path_simplify gives it */
    LeafKind kind;
    int number; /* by which the tree's maker knows it */
} Leaf;

typedef struct Tree {
    Leaf *leaves;
    int count;
} Tree;

/* Call it once, after the last leaf is added. Of leaves with one path, the lowest number stays. */
void tree_sort(Tree *tree);
/* NULL for what is missing, and also for a folder that only the paths below it imply. */
const Leaf *tree_find(const Tree *tree, const char *path);
/* Fills in the entries and links of `listing->folder`. */
void tree_list(const Tree *tree, Arena *arena, Listing *listing);
