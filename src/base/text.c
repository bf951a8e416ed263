#include "base/text.h"

#include "base/hash.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LAST_CHARACTER = 0x10FFFF, LONGEST_CHARACTER = 4 };

/* Its size in bytes, or 0 if these are no character. */
static int character_at(const char *at, size_t size, int32_t *character)
{
    size = size < LONGEST_CHARACTER ? size : LONGEST_CHARACTER;
    utf8proc_ssize_t used =
        utf8proc_iterate((const uint8_t *)at, (utf8proc_ssize_t)size, character);
    return used > 0 ? (int)used : 0;
}

uint32_t text_decode(const char **at, const char *end)
{
    if ((unsigned char)**at < ASCII_END)
        return (unsigned char)*(*at)++;
    int32_t character = 0;
    int size = character_at(*at, (size_t)(end - *at), &character);
    *at += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)character : REPLACEMENT_CHARACTER;
}

void text_encode(Buffer *out, uint32_t character)
{
    uint8_t bytes[LONGEST_CHARACTER];
    buffer_add(out, bytes, (size_t)utf8proc_encode_char((int32_t)character, bytes));
}

bool text_is_utf8(Bytes text)
{
    int32_t character = 0;
    for (size_t used = 0, size; used < text.size; used += size) {
        bool is_ascii = (unsigned char)text.data[used] < ASCII_END;
        size = is_ascii ? 1 : (size_t)character_at(text.data + used, text.size - used, &character);
        if (size == 0)
            return false;
    }
    return true;
}

const char *text_skip(const char *at, const char *end, int characters)
{
    for (int i = 0; i < characters && at < end; i++)
        text_decode(&at, end);
    return at;
}

int text_length(Bytes text)
{
    int length = 0;
    for (size_t used = 0; used < text.size; length++) {
        const char *at = text.data + used;
        text_decode(&at, text.data + text.size);
        used = (size_t)(at - text.data);
    }
    return length;
}

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

const char *text_printable(Arena *arena, Bytes text)
{
    Buffer out = {.arena = arena};
    for (size_t used = 0; used < text.size;) {
        const char *start = text.data + used;
        const char *at = start;
        uint32_t character = text_decode(&at, text.data + text.size);
        if (character == '\t')
            buffer_add(&out, " ", 1);
        else if (is_control(character) || character == REPLACEMENT_CHARACTER)
            text_encode(&out, REPLACEMENT_CHARACTER);
        else
            buffer_add(&out, start, (size_t)(at - start));
        used += (size_t)(at - start);
    }
    return buffer_bytes(&out).data;
}

/* Without reading on to the end of a long text. */
static const char *skip_in_string(const char *text, int characters)
{
    for (int i = 0; i < characters && *text; i++)
        text_decode(&text, text + strnlen(text, LONGEST_CHARACTER));
    return text;
}

const char *text_shortened(Arena *arena, const char *text, int characters)
{
    if (!*skip_in_string(text, characters))
        return text;
    const char *end = skip_in_string(text, characters - 1);
    return arena_printf(arena, "%s…", arena_string(arena, text, (size_t)(end - text)));
}

const char *text_label(Arena *arena, const char *text, int characters)
{
    const char *label = text_printable(arena, bytes_of(text_shortened(arena, text, characters)));
    char *composed = (char *)utf8proc_NFC((const uint8_t *)label);
    label = composed ? arena_copy_string(arena, composed) : label;
    free(composed);
    return label;
}

char *text_replaced(Arena *arena, const char *text, char old, char replacement)
{
    char *copy = arena_copy_string(arena, text);
    for (char *at = copy; *at; at++)
        *at = *at == old ? replacement : *at;
    return copy;
}

static int lower_ascii(unsigned char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

char *text_in_lower_case(Arena *arena, const char *text)
{
    char *copy = arena_copy_string(arena, text);
    for (char *at = copy; *at; at++)
        *at = (char)lower_ascii((unsigned char)*at);
    return copy;
}

enum { MOST_ACCENTS = 8, MOST_FOLDED = 64 };

/* Reads a name with its letter case folded and its accents taken apart, which makes all of its
 * spellings alike. Nothing is allocated, as sorting a folder compares many names. */
typedef struct Folding {
    const char *at;
    int count, taken;
    int32_t folded[MOST_FOLDED]; /* of the letter before `at` */
} Folding;

static void start_folding(Folding *folding, const char *name)
{
    folding->at = name;
    folding->count = folding->taken = 0;
}

/* In bytes, with the accents that follow it; 0 at a stray byte. */
static int size_of_letter(const char *at)
{
    int size = 0;
    for (int i = 0; i <= MOST_ACCENTS; i++) {
        int32_t character = 0;
        int more = character_at(at + size, strnlen(at + size, LONGEST_CHARACTER), &character);
        if (more == 0 || (i > 0 && utf8proc_get_property(character)->combining_class == 0))
            break;
        size += more;
    }
    return size;
}

static int32_t fold_letter(Folding *folding)
{
    int size = size_of_letter(folding->at);
    utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)folding->at, size, folding->folded, MOST_FOLDED,
                           UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    if (count <= 0 || count > MOST_FOLDED) /* Different stray bytes make different names. */
        return LAST_CHARACTER + (unsigned char)*folding->at++;
    folding->at += size;
    folding->count = (int)count;
    folding->taken = 1;
    return folding->folded[0];
}

/* 0 at the end of the name. */
static int32_t take_folded(Folding *folding)
{
    if (folding->taken < folding->count)
        return folding->folded[folding->taken++];
    unsigned char first = (unsigned char)*folding->at;
    if (first >= ASCII_END)
        return fold_letter(folding);
    folding->at += first != '\0';
    return lower_ascii(first);
}

static bool is_at_number(const Folding *folding)
{
    return folding->taken == folding->count && isdigit((unsigned char)*folding->at);
}

/* By value, and then "01" before "1". */
static int compare_numbers(const char **a, const char **b)
{
    size_t a_zeros = strspn(*a, "0");
    size_t b_zeros = strspn(*b, "0");
    size_t a_digits = strspn(*a + a_zeros, "0123456789");
    size_t b_digits = strspn(*b + b_zeros, "0123456789");
    if (a_digits != b_digits)
        return a_digits < b_digits ? -1 : 1;
    int order = strncmp(*a + a_zeros, *b + b_zeros, a_digits);
    *a += a_zeros + a_digits;
    *b += b_zeros + b_digits;
    return order ? order : (a_zeros < b_zeros) - (a_zeros > b_zeros);
}

int text_compare(const char *a, const char *b)
{
    Folding first, second;
    start_folding(&first, a);
    start_folding(&second, b);
    int order = 0;
    for (int32_t character = 1; order == 0 && character != 0;) {
        if (is_at_number(&first) && is_at_number(&second)) {
            order = compare_numbers(&first.at, &second.at);
        } else {
            character = take_folded(&first);
            order = character - take_folded(&second);
        }
    }
    return order;
}

uint64_t text_hash(const char *name)
{
    Folding folding;
    start_folding(&folding, name);
    uint64_t hash = 0;
    for (int32_t character; (character = take_folded(&folding)) != 0;)
        hash = hash_add(hash, (uint64_t)character);
    return hash;
}

const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    return length >= strlen(suffix) && text_compare(text + length - strlen(suffix), suffix) == 0;
}

bool text_ends_with_any(const char *text, const char *suffixes)
{
    size_t size = strlen(text);
    for (size_t length; *suffixes; suffixes += length + (suffixes[length] == ' ')) {
        length = strcspn(suffixes, " ");
        size_t same = 0;
        while (same < length && length <= size &&
               lower_ascii((unsigned char)text[size - length + same]) == suffixes[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}
