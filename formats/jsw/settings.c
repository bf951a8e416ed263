#include "jsw/settings.h"

bool jsw_take_key(Reader *reader, const char *key)
{
    Reader ahead = *reader;
    if (!reader_take_words(&ahead, key) || !reader_take(&ahead, '='))
        return false;
    *reader = ahead;
    return true;
}

static bool take_choice(Reader *reader, const Property *property, int *value)
{
    for (int i = 0; i <= property->max; i++) {
        if (reader_take_whole_words(reader, property->choices[i])) {
            *value = i;
            return true;
        }
    }
    return false;
}

bool jsw_is_choice(Reader reader, const Property *property)
{
    return take_choice(&reader, property, &(int){0});
}

bool jsw_only_a_comment_is_left(Reader reader)
{
    return reader_at_end(&reader) || reader_take(&reader, '%');
}

/* Frees the list, since a file may have a million such mistakes. */
static bool expected_one_of(Reader *reader, const Buffer *list)
{
    reader_expected(reader, list->data);
    arena_free(list->arena);
    return false;
}

bool jsw_read_value(Reader *reader, const Property *property, int *value)
{
    if (!property->choices)
        return reader_expect_int(reader, property->name, property->min, property->max, value);
    if (take_choice(reader, property, value))
        return true;
    Buffer choices = {.arena = arena_new()};
    for (int i = 0; i < property->max; i++)
        buffer_printf(&choices, "%s%s", i > 0 ? ", " : "", property->choices[i]);
    buffer_printf(&choices, " or %s", property->choices[property->max]);
    return expected_one_of(reader, &choices);
}

bool jsw_read_setting(Reader *reader, const Property *properties, int count, int *values,
                      const char *last_keys)
{
    for (int i = 0; i < count; i++) {
        if (jsw_take_key(reader, properties[i].name))
            return jsw_read_value(reader, &properties[i], &values[i]);
    }
    Buffer keys = {.arena = arena_new()};
    for (int i = 0; i < count; i++)
        buffer_printf(&keys, "%s=, ", properties[i].name);
    buffer_printf(&keys, "%s", last_keys);
    return expected_one_of(reader, &keys);
}

void jsw_write_setting(Buffer *line, const Property *property, int value)
{
    if (property->choices && value >= 0 && value <= property->max)
        buffer_printf(line, " %s=%s", property->name, property->choices[value]);
    else
        buffer_printf(line, " %s=%d", property->name, value);
}
