#include "shared/lines.h"

void lines_add(Lines *lines, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *ARENA_PUSH(lines->arena, lines->items, lines->count) =
        arena_vprintf(lines->arena, format, arguments);
    va_end(arguments);
}
