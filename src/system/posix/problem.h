#pragma once

#include <errno.h>
#include <stdbool.h>
#include <string.h>

/* The reason why the last call failed, if it did. */
static inline const char *problem_if(bool failed)
{
    return failed ? strerror(errno) : NULL;
}
