#include "system/late.h"

#include <stddef.h>

/* The Windows program is linked with all of its libraries. */
const char *late_load(LateLibrary *library)
{
    (void)library;
    return NULL;
}
