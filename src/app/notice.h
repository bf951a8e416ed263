/* A line or two of text that shows for as long as it takes to read. */
#pragma once

#include "wuplay/arena.h"

enum { NOTICE_SIZE = 512 };

/* Start from `{0}`. */
typedef struct Notice {
    char text[NOTICE_SIZE];
    int ticks; /* for which it still shows */
} Notice;

void notice_set(Notice *notice, const char *format, va_list arguments);

static inline void notice_tick(Notice *notice)
{
    notice->ticks -= notice->ticks > 0;
}
