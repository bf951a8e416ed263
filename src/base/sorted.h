/* Sorting a list, and searching one that is sorted. An empty list may be NULL. */
#pragma once

#include <stddef.h>

/* Below 0 if `first` comes before `second`, as for qsort. */
typedef int Comparison(const void *first, const void *second);

void sort_list(void *items, int count, size_t size, Comparison *compare);
/* Where the key is or belongs: the index of the first item that is not before it. `compare` gets
 * the key and then an item, as for bsearch. */
int place_in_list(const void *key, const void *items, int count, size_t size, Comparison *compare);
