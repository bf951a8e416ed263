#include "george/encoding.h"

#include "base/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF, LAST_ASCII = 0x7F };

bool george_is_utf8(Bytes file)
{
    const char *end = file.data + file.size;
    for (const char *at = file.data; at < end;) {
        const char *start = at;
        if (text_decode(&at, end) == REPLACEMENT_CHARACTER && at == start + 1)
            return false;
    }
    return true;
}

void george_add_character(Buffer *text, int code)
{
    if (code <= LAST_ASCII)
        buffer_add(text, &(char){(char)code}, 1);
    else
        buffer_add(text, (unsigned char[]){0xC0 | code >> 6, 0x80 | (code & 0x3F)}, 2);
}

/* A byte-order mark is the same three bytes in both forms. Returns what comes after it. */
static const char *copy_mark(Buffer *out, Bytes from)
{
    const char *at = from.data;
    if (from.size == 0 || text_decode(&at, from.data + from.size) != BYTE_ORDER_MARK)
        return from.data;
    buffer_add(out, from.data, (size_t)(at - from.data));
    return at;
}

Bytes george_decode(Arena *arena, Bytes file)
{
    if (george_is_utf8(file))
        return file;
    Buffer text = {.arena = arena};
    for (const char *at = copy_mark(&text, file); at < file.data + file.size; at++)
        george_add_character(&text, (unsigned char)*at);
    return buffer_bytes(&text);
}

Bytes george_encode(Arena *arena, Bytes text)
{
    Buffer file = {.arena = arena};
    const char *end = text.data + text.size;
    for (const char *at = copy_mark(&file, text); at < end;)
        buffer_add(&file, &(char){(char)text_decode(&at, end)}, 1);
    return buffer_bytes(&file);
}
