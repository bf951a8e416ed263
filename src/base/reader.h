/* The one reader of text files. It takes them as people save them: any line ends, a byte-order
 * mark, a final Ctrl-Z, no final newline, trailing spaces. It is a plain value that points into its
 * Source, so a copy is a bookmark. */
#pragma once

#include "wuplay/world.h"

typedef struct Reader {
    const Source *source;
    Diagnostics *diagnostics;
    int number;       /* of the current line, from 1 */
    const char *line; /* its first byte */
    const char *at;   /* the first byte not yet taken */
    const char *end;  /* after its last byte that is not a space or tab */
    const char *next; /* the line after it */
    const char *stop; /* the end of the text */
} Reader;

/* A reader before the first line. */
Reader reader_open(const Source *source, Diagnostics *diagnostics);
/* The same for bytes that are only looked at. It can neither report nor give offsets. */
Reader reader_of_bytes(Bytes bytes);
/* Likewise, but already on the text's one line. NULL reads like "". */
Reader reader_of_line(const char *text);
/* Both are false at the end of the file, where the reader then rests on an empty line. After
 * MAX_ERRORS the file counts as ended. */
bool reader_next_line(Reader *reader);
bool reader_next_filled_line(Reader *reader);
/* Likewise, but it also passes the lines that start with this mark, and then the line's indent. */
bool reader_next_statement(Reader *reader, char comment_mark);

/* These skip spaces first, and take nothing unless they match. */
bool reader_at_end(Reader *reader);
bool reader_take(Reader *reader, char character);
/* In any letter case; a space in `words` matches any number of them. */
bool reader_take_words(Reader *reader, const char *words);
/* The same, but no letter or digit may follow the last word. */
bool reader_take_whole_words(Reader *reader, const char *words);
/* A whole number with an optional sign. One that is too large comes out as INT_MAX or -INT_MAX. */
bool reader_take_int(Reader *reader, int *value);
/* So many of them, with commas between. */
bool reader_take_ints(Reader *reader, int *values, int count);
/* Up to the next space; empty at the end of the line. */
Bytes reader_take_token(Reader *reader);
Bytes reader_take_rest(Reader *reader);

/* "ROOM,X,Y", with rooms counted from 1. A cell that the world lacks has the room NO_ROOM. */
bool reader_take_place(Reader *reader, const World *world, Place *place);

/* Like reader_take_int, but reports a number that is missing or out of range. `what` names it:
 * "the exit's x". */
bool reader_expect_int(Reader *reader, const char *what, int min, int max, int *value);
/* Reports "expected WHAT, but found" whatever comes next. Returns false. */
bool reader_expected(Reader *reader, const char *what);

/* Where the reader stands. */
Spot reader_spot(const Reader *reader);
size_t reader_offset(const Reader *reader);
/* The current line, without its trailing spaces and its line end. */
Span reader_line_span(const Reader *reader);

/* How many bytes of a text a message quotes, for "%.*s". */
int quoted_length(Bytes text);
