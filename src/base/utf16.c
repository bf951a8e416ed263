#include "base/utf16.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

bool is_utf16(Bytes head)
{
    enum { SAMPLE_SIZE = 16 };
    if (head.size >= 2 &&
        (memcmp(head.data, "\xFF\xFE", 2) == 0 || memcmp(head.data, "\xFE\xFF", 2) == 0))
        return true;
    int letters = 0;
    for (int i = 0; head.size >= SAMPLE_SIZE && i < SAMPLE_SIZE; i += 2) {
        int zero = i + (head.data[0] != '\0');
        unsigned char other = (unsigned char)head.data[zero ^ 1];
        letters += head.data[zero] == '\0' && (isprint(other) || is_line_end((char)other));
    }
    return letters == SAMPLE_SIZE / 2;
}

Bytes ascii_of(Arena *arena, Bytes head)
{
    if (!is_utf16(head))
        return head;
    char *ascii = arena_alloc(arena, head.size + 1, 1);
    size_t size = 0;
    for (size_t i = 0; i < head.size; i++) {
        unsigned char byte = (unsigned char)head.data[i];
        if (isprint(byte) || isspace(byte))
            ascii[size++] = head.data[i];
    }
    return (Bytes){ascii, size};
}

bool expect_plain_text(const Source *source, Diagnostics *diagnostics)
{
    if (!is_utf16(source->bytes))
        return true;
    report_error(diagnostics, spot_of_file(source->shown), SAVED_AS_UTF16);
    return false;
}
