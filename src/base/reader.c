#include "base/reader.h"

#include "base/text.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum { CTRL_Z = 0x1A };

static bool is_space(char character)
{
    return character == ' ' || character == '\t';
}

/* Before the DOS end-of-file mark, to which an editor may have added a line end. */
static const char *end_of_text(const char *start, const char *stop)
{
    const char *end = stop;
    for (const char *at = stop; at > start; at--) {
        if (at[-1] == CTRL_Z)
            end = at - 1;
        else if (!is_line_end(at[-1]) && !is_space(at[-1]))
            break;
    }
    return end;
}

Reader reader_open(const Source *source, Diagnostics *diagnostics)
{
    static const char mark[] = "\xEF\xBB\xBF";
    const char *start = source->bytes.data ? source->bytes.data : "";
    const char *stop = start + source->bytes.size;
    if (source->bytes.size >= strlen(mark) && memcmp(start, mark, strlen(mark)) == 0)
        start += strlen(mark);
    return (Reader){
        .source = source,
        .diagnostics = diagnostics,
        .line = start,
        .at = start,
        .end = start,
        .next = start,
        .stop = end_of_text(start, stop),
    };
}

Reader reader_of_bytes(Bytes bytes)
{
    static const Source nowhere = {0};
    Reader reader = reader_open(&(Source){.bytes = bytes}, NULL);
    reader.source = &nowhere;
    return reader;
}

Reader reader_of_line(const char *text)
{
    Reader reader = reader_of_bytes(bytes_of(text ? text : ""));
    reader_next_line(&reader);
    return reader;
}

bool reader_next_line(Reader *reader)
{
    bool gives_up = reader->diagnostics && reader->diagnostics->errors > MAX_ERRORS;
    const char *at = gives_up ? reader->stop : reader->next;
    bool was_at_stop = reader->number > 0 && reader->line == reader->stop;
    reader->number += !was_at_stop;
    reader->line = reader->at = at;

    while (at < reader->stop && !is_line_end(*at))
        at++;
    for (reader->end = at; reader->end > reader->line && is_space(reader->end[-1]);)
        reader->end--;
    at += at < reader->stop && *at == '\r';
    at += at < reader->stop && *at == '\n';
    reader->next = at;
    return reader->line < reader->stop;
}

bool reader_next_filled_line(Reader *reader)
{
    while (reader_next_line(reader)) {
        if (reader->end > reader->line)
            return true;
    }
    return false;
}

bool reader_next_statement(Reader *reader, char comment_mark)
{
    while (reader_next_filled_line(reader)) {
        if (!reader_take(reader, comment_mark))
            return true;
    }
    return false;
}

bool reader_at_end(Reader *reader)
{
    while (reader->at < reader->end && is_space(*reader->at))
        reader->at++;
    return reader->at >= reader->end;
}

bool reader_take(Reader *reader, char character)
{
    bool found = !reader_at_end(reader) && *reader->at == character;
    reader->at += found;
    return found;
}

bool reader_take_words(Reader *reader, const char *words)
{
    reader_at_end(reader);
    Reader ahead = *reader;
    for (; *words; words++) {
        if (*words == ' ')
            reader_at_end(&ahead);
        else if (ahead.at >= ahead.end ||
                 tolower((unsigned char)*ahead.at++) != tolower((unsigned char)*words))
            return false;
    }
    *reader = ahead;
    return true;
}

bool reader_take_whole_words(Reader *reader, const char *words)
{
    Reader ahead = *reader;
    if (!reader_take_words(&ahead, words) ||
        (ahead.at < ahead.end && isalnum((unsigned char)*ahead.at)))
        return false;
    *reader = ahead;
    return true;
}

bool reader_take_int(Reader *reader, int *value)
{
    if (reader_at_end(reader))
        return false;
    bool negative = *reader->at == '-';
    const char *digits = reader->at + (negative || *reader->at == '+');
    const char *at = digits;
    long long number = 0;
    for (; at < reader->end && *at >= '0' && *at <= '9'; at++) {
        number = number * 10 + (*at - '0');
        number = number < INT_MAX ? number : INT_MAX;
    }
    if (at == digits)
        return false;
    reader->at = at;
    *value = (int)(negative ? -number : number);
    return true;
}

bool reader_take_ints(Reader *reader, int *values, int count)
{
    Reader ahead = *reader;
    for (int i = 0; i < count; i++) {
        if ((i > 0 && !reader_take(&ahead, ',')) || !reader_take_int(&ahead, &values[i]))
            return false;
    }
    *reader = ahead;
    return true;
}

bool reader_take_place(Reader *reader, const World *world, Place *place)
{
    int numbers[3];
    if (!reader_take_ints(reader, numbers, COUNT(numbers)))
        return false;
    int number = numbers[0];
    place->cell = (Point){numbers[1], numbers[2]};
    bool exists = number >= 1 && number <= world->room_count &&
                  room_contains(&world->rooms[number - 1], place->cell);
    place->room = exists ? number - 1 : NO_ROOM;
    return true;
}

Bytes reader_take_token(Reader *reader)
{
    reader_at_end(reader);
    const char *start = reader->at;
    while (reader->at < reader->end && !is_space(*reader->at))
        reader->at++;
    return (Bytes){start, (size_t)(reader->at - start)};
}

Bytes reader_take_rest(Reader *reader)
{
    if (reader_at_end(reader))
        return (Bytes){reader->end, 0};
    Bytes rest = {reader->at, (size_t)(reader->end - reader->at)};
    reader->at = reader->end;
    return rest;
}

Spot reader_spot(const Reader *reader)
{
    return (Spot){
        .path = reader->source->shown,
        .line = max_int(reader->number, 1),
        .column = text_length((Bytes){reader->line, (size_t)(reader->at - reader->line)}) + 1,
        .text = {reader->line, (size_t)(reader->end - reader->line)},
    };
}

size_t reader_offset(const Reader *reader)
{
    return reader->source->bytes.data ? (size_t)(reader->at - reader->source->bytes.data) : 0;
}

Span reader_line_span(const Reader *reader)
{
    size_t start = reader_offset(reader) - (size_t)(reader->at - reader->line);
    return (Span){start, start + (size_t)(reader->end - reader->line)};
}
