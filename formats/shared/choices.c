#include "shared/choices.h"

#include <ctype.h>

bool same_word(Bytes a, Bytes b)
{
    for (size_t i = 0; a.size == b.size && i < a.size; i++) {
        if (tolower((unsigned char)a.data[i]) != tolower((unsigned char)b.data[i]))
            return false;
    }
    return a.size == b.size;
}

bool expect_one_of(Reader *reader, const char *what, const char *const *choices, int count)
{
    Arena *arena = arena_new();
    Buffer list = {.arena = arena};
    for (int i = 0; i < count; i++)
        buffer_printf(&list, "%s%s", i == 0 ? "" : i < count - 1 ? ", " : " or ", choices[i]);
    reader_expected(reader, what ? arena_printf(arena, "%s (%s)", what, list.data) : list.data);
    arena_free(arena);
    return false;
}

bool take_choice(Reader *reader, const char *const *choices, int count, int *chosen)
{
    for (int i = 0; i < count; i++) {
        if (reader_take_whole_words(reader, choices[i])) {
            *chosen = i;
            return true;
        }
    }
    return false;
}

bool expect_choice(Reader *reader, const char *what, const char *const *choices, int count,
                   int *chosen)
{
    return take_choice(reader, choices, count, chosen) ||
           expect_one_of(reader, what, choices, count);
}
