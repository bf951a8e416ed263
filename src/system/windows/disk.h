#pragma once

#include <stdint.h>

/* The same number by every path to one file or folder; 0 if there is none. */
uint64_t identity_of(const char *path);
