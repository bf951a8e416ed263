/* The part of the reader that reports. Diagnostics use the rest of it to find their lines. */
#include "base/reader.h"
#include "base/text.h"

#include <ctype.h>

enum { LONGEST_QUOTE = 24 }; /* characters */

int quoted_length(Bytes text)
{
    return (int)(text_skip(text.data, text.data + text.size, LONGEST_QUOTE) - text.data);
}

/* Text that was copied from a web page may have them, and they look like any other space. Only one
 * that follows ASCII counts, as some games' rows are made of that character. */
static bool has_no_break_space(Bytes word)
{
    for (size_t i = 1; i + 1 < word.size; i++) {
        if (isgraph((unsigned char)word.data[i - 1]) && text_starts_with(&word.data[i], "\u00A0"))
            return true;
    }
    return false;
}

bool reader_expected(Reader *reader, const char *what)
{
    bool at_end = reader_at_end(reader);
    Reader ahead = *reader;
    Bytes found = reader_take_token(&ahead);
    if (at_end)
        report_error(reader->diagnostics, reader_spot(reader), "expected %s, but the %s ends here",
                     what, reader->line == reader->stop ? "file" : "line");
    else
        report_error(reader->diagnostics, reader_spot(reader), "expected %s, but found '%.*s'%s",
                     what, quoted_length(found), found.data,
                     has_no_break_space(found)
                         ? ", which has a no-break space in place of a plain one"
                         : "");
    return false;
}

bool reader_expect_int(Reader *reader, const char *what, int min, int max, int *value)
{
    reader_at_end(reader);
    Reader start = *reader;
    int number = 0;
    if (!reader_take_int(reader, &number))
        return reader_expected(reader, what);
    if (number < min || number > max) {
        report_error(reader->diagnostics, reader_spot(&start), "%s is %.*s; expected %d to %d",
                     what, quoted_length((Bytes){start.at, (size_t)(reader->at - start.at)}),
                     start.at, min, max);
        return false;
    }
    *value = number;
    return true;
}
