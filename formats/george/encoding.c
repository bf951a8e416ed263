#include "george/encoding.h"

#include "base/text.h"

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
    if (text_is_utf8(file))
        return file;
    Buffer text = {.arena = arena};
    for (const char *at = copy_mark(&text, file); at < file.data + file.size; at++)
        text_encode(&text, (unsigned char)*at);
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
