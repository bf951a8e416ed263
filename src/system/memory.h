/* Advice to the system about memory. */
#pragma once

#include <stddef.h>

/* All of this fresh memory is about to be written, so that the system can supply it at
 * once and not a page at a time. */
void os_expect_writes(void *memory, size_t size);
