#include "system/memory.h"

/* Windows takes no such advice. */
void os_expect_writes(void *memory, size_t size)
{
    (void)memory, (void)size;
}
