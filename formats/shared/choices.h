/* Words that are one of a list, with messages that name the whole list. */
#pragma once

#include "base/reader.h"

/* In any letter case. */
bool same_word(Bytes a, Bytes b);
/* Reports "expected WHAT (a, b or c), but found...". `what` may be NULL. Returns false. */
bool expect_one_of(Reader *reader, const char *what, const char *const *choices, int count);
/* Takes one of the words and gives its index, or else takes nothing. */
bool take_choice(Reader *reader, const char *const *choices, int count, int *chosen);
/* The same, but reports as above. */
bool expect_choice(Reader *reader, const char *what, const char *const *choices, int count,
                   int *chosen);
