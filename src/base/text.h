/* Free text is UTF-8. Other bytes are never an error: they show as a replacement character. */
#pragma once

#include "wuplay/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { ASCII_END = 0x80, BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD };

/* Takes one character from `*at`, which is before `end`. A stray byte is taken alone. */
uint32_t text_decode(const char **at, const char *end);
void text_encode(Buffer *out, uint32_t character);
/* Whether it has no stray byte. */
bool text_is_utf8(Bytes text);
/* Where the text goes on after so many characters; `end` if it has fewer. */
const char *text_skip(const char *at, const char *end, int characters);
/* Characters, not bytes. */
int text_length(Bytes text);
/* The text itself if it has no more characters than that, or else its start and an ellipsis. */
const char *text_shortened(Arena *arena, const char *text, int characters);
/* Valid UTF-8 that is safe on a terminal: tabs become spaces, and other controls and stray bytes
 * the replacement character. */
const char *text_printable(Arena *arena, Bytes text);
/* For a title: shortened, printable, and with its accents joined to their letters. */
const char *text_label(Arena *arena, const char *text, int characters);

/* Copies, with one byte for another and with the ASCII letters in lower case. */
char *text_replaced(Arena *arena, const char *text, char old, char replacement);
char *text_in_lower_case(Arena *arena, const char *text);

/* Natural order, blind to letter case and to whether an accent is joined to its letter: "Level2" is
 * before "level10". 0 means the same name. */
int text_compare(const char *a, const char *b);
/* Alike for all spellings of the same name. */
uint64_t text_hash(const char *name);
/* The "s" of a plural; "" if the count is 1. */
const char *plural(int count);

bool text_starts_with(const char *text, const char *prefix);
/* In any letter case. */
bool text_ends_with(const char *text, const char *suffix);
/* Likewise, for lower-case ASCII with spaces between: ".wav .ogg". */
bool text_ends_with_any(const char *text, const char *suffixes);

static inline bool is_line_end(char character)
{
    return character == '\n' || character == '\r';
}
