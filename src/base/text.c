#include "base/text.h"

#include "base/hash.h"

#include <ctype.h>
#include <locale.h>
#include <string.h>
#include <strings.h>
#include <threads.h>
#include <wchar.h>
#include <wctype.h>

enum { FIRST_NON_ASCII = 0x80, LAST_CHARACTER = 0x10FFFF };

/* Our own locale, so that the user's does not change how a level reads. */
static locale_t utf8;

static void open_utf8(void)
{
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

static locale_t use_utf8(void)
{
    static once_flag once = ONCE_FLAG_INIT;
    call_once(&once, open_utf8);
    return uselocale(utf8);
}

uint32_t text_decode(const char **at, const char *end)
{
    if ((unsigned char)**at < FIRST_NON_ASCII)
        return (unsigned char)*(*at)++;

    wchar_t character = 0;
    size_t left = (size_t)(end - *at);
    locale_t before = use_utf8();
    size_t size = mbrtowc(&character, *at, left, &(mbstate_t){0});
    uselocale(before);

    bool valid = size <= left && character <= LAST_CHARACTER;
    *at += valid ? size : 1;
    return valid ? (uint32_t)character : REPLACEMENT_CHARACTER;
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
            buffer_add(&out, "\uFFFD", strlen("\uFFFD"));
        else
            buffer_add(&out, start, (size_t)(at - start));
        used += (size_t)(at - start);
    }
    return buffer_bytes(&out).data;
}

static long take_folded(const char **at)
{
    unsigned char first = (unsigned char)**at;
    if (first < FIRST_NON_ASCII)
        return tolower(*(*at)++);

    uint32_t character = text_decode(at, *at + strnlen(*at, 4));
    if (character == REPLACEMENT_CHARACTER)
        return LAST_CHARACTER + first; /* Different stray bytes make different names. */
    locale_t before = use_utf8();
    wint_t folded = towlower(character);
    uselocale(before);
    return folded;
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
    long order = 0;
    while (order == 0 && *a && *b) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b))
            order = compare_numbers(&a, &b);
        else
            order = take_folded(&a) - take_folded(&b);
    }
    return order ? (int)order : (*a != '\0') - (*b != '\0');
}

uint64_t text_hash(const char *name)
{
    uint64_t hash = 0;
    while (*name)
        hash = hash_add(hash, (uint64_t)take_folded(&name));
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
    return length >= strlen(suffix) && strcasecmp(text + length - strlen(suffix), suffix) == 0;
}

const char *text_shortened(Arena *arena, const char *text, int characters)
{
    if (text_length(bytes_of(text)) <= characters)
        return text;
    const char *end = text_skip(text, text + strlen(text), characters - 1);
    return arena_printf(arena, "%.*s…", (int)(end - text), text);
}
