#include "wuplay/fields.h"

#include "base/reader.h"

#include <stdlib.h>
#include <string.h>

static Field *find(const Fields *fields, const char *key)
{
    for (int i = 0; i < fields->count; i++) {
        if (strcmp(fields->items[i].key, key) == 0)
            return &fields->items[i];
    }
    return NULL;
}

void fields_set(Fields *fields, const char *key, const char *format, ...)
{
    Field *field = find(fields, key);
    if (!field) {
        field = ARENA_PUSH(fields->arena, fields->items, fields->count);
        field->key = arena_copy_string(fields->arena, key);
    }
    va_list arguments;
    va_start(arguments, format);
    field->value = arena_vprintf(fields->arena, format, arguments);
    va_end(arguments);
}

void fields_set_all(Fields *fields, const Fields *from)
{
    for (int i = 0; i < from->count; i++)
        fields_set(fields, from->items[i].key, "%s", from->items[i].value);
}

const char *fields_get(const Fields *fields, const char *key)
{
    const Field *field = find(fields, key);
    return field ? field->value : NULL;
}

/* Whether the field is exactly `count` numbers with commas between them. */
static bool read_numbers(const Fields *fields, const char *key, int *numbers, int count)
{
    Reader reader = reader_of_line(fields_get(fields, key));
    return reader_take_ints(&reader, numbers, count) && reader_at_end(&reader);
}

int fields_int(const Fields *fields, const char *key, int min, int max, int otherwise)
{
    int value = 0;
    return read_numbers(fields, key, &value, 1) && value >= min && value <= max ? value : otherwise;
}

bool fields_point(const Fields *fields, const char *key, Point *point)
{
    enum { FARTHEST = 1 << 14 }; /* Beyond any room, and safe to scale to fixed point. */
    int xy[2] = {0};
    if (!read_numbers(fields, key, xy, 2) || abs(xy[0]) > FARTHEST || abs(xy[1]) > FARTHEST)
        return false;
    *point = (Point){xy[0], xy[1]};
    return true;
}

bool fields_cell(const Fields *fields, const World *world, Point *cell)
{
    int size = world->schema->tile_size;
    Point corner;
    if (!fields_point(fields, "place", &corner))
        return false;
    *cell = point_cell(box_centre(box_at(corner, (Point){size, size})), size);
    return true;
}

int fields_room(const Fields *fields, const World *world)
{
    const char *name = fields_get(fields, "room");
    int room = name ? world_find_room(world, name) : NO_ROOM;
    return room == NO_ROOM ? world->first_room : room;
}
