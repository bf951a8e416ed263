#include "base/sorted.h"

#include <stdlib.h>

void sort_list(void *items, int count, size_t size, Comparison *compare)
{
    if (count > 1)
        qsort(items, (size_t)count, size, compare);
}

int place_in_list(const void *key, const void *items, int count, size_t size, Comparison *compare)
{
    int low = 0;
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        if (compare(key, (const char *)items + (size_t)middle * size) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
