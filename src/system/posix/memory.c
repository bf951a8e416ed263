#include "system/memory.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void os_expect_writes(void *memory, size_t size)
{
#ifdef MADV_POPULATE_WRITE
    size_t into_page = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)memory - into_page, into_page + size, MADV_POPULATE_WRITE);
#else
    (void)memory, (void)size;
#endif
}
