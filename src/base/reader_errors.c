/* The part of the reader that reports. Diagnostics use the rest of it to find their lines. */
#include "base/reader.h"

enum { LONGEST_QUOTE = 24 };

int quoted_length(size_t size)
{
    return size < LONGEST_QUOTE ? (int)size : LONGEST_QUOTE;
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
        report_error(reader->diagnostics, reader_spot(reader), "expected %s, but found '%.*s'",
                     what, quoted_length(found.size), found.data);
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
                     what, quoted_length((size_t)(reader->at - start.at)), start.at, min, max);
        return false;
    }
    *value = number;
    return true;
}
