#include "app/notice.h"

#include "wuplay/limits.h"

#include <stdio.h>
#include <string.h>

enum { GLANCE_TICKS = 2 * TICKS_PER_SECOND };

void notice_set(Notice *notice, const char *format, va_list arguments)
{
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    notice->ticks = GLANCE_TICKS + (int)strlen(notice->text);
}
