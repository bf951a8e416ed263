#include "jsw/settings.h"

#include "shared/choices.h"

bool jsw_take_key(Reader *reader, const char *key)
{
    Reader ahead = *reader;
    if (!reader_take_words(&ahead, key) || !reader_take(&ahead, '='))
        return false;
    *reader = ahead;
    return true;
}

bool jsw_only_a_comment_is_left(Reader reader)
{
    return reader_at_end(&reader) || reader_take(&reader, '%');
}

bool jsw_read_value(Reader *reader, const Property *property, int *value)
{
    return property->choices
               ? expect_choice(reader, NULL, property->choices, property->max + 1, value)
               : reader_expect_int(reader, property->name, property->min, property->max, value);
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
    reader_expected(reader, keys.data);
    arena_free(keys.arena);
    return false;
}

void jsw_write_setting(Buffer *line, const Property *property, int value)
{
    if (property->choices && value >= 0 && value <= property->max)
        buffer_printf(line, " %s=%s", property->name, property->choices[value]);
    else
        buffer_printf(line, " %s=%d", property->name, value);
}
