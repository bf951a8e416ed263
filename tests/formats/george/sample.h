/* A small file as GeorgeEd would write it, for the tests of loading and of saving. */
#pragma once

#include "george/format.h"
#include "support/support.h"

#define WALLS "\xA9\xA9\xA9\xA9\xA9\xA9\xA9\xA9\xA9\xA9\n"

/* Its rows are lines 8 to 15 of a file that it begins: earth, boulder, diamond; cage, exit, life;
 * the three curves; and three blank ones. Its feeler is at 4,5, heading left. */
#define MAP                                                                                        \
    "10\n8\n2\n3\n2\n" WALLS "\xA0\xA1\xA2\n"                                                      \
    "   \xBE\xBF\xC0\n"                                                                            \
    "\xA6\xA7\xA8\n"                                                                               \
    "\n\n\n" WALLS "1\n4\n5\n3\n"

#define ONE_MAP "GEORGE\n1\n" MAP
#define TWO_MAPS "GEORGE\n2\n" MAP MAP

static inline Loaded load_text(const char *text)
{
    return load_files(&george_format, FILES("a.dat", text));
}

/* The text as an editor would save it again: with these line ends, and perhaps as UTF-8. */
static inline const char *resaved(const char *text, const char *line_end, bool as_utf8)
{
    Buffer out = {.arena = test_arena()};
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '\n')
            buffer_printf(&out, "%s", line_end);
        else if (*at >= 0x80 && as_utf8)
            buffer_printf(&out, "%c%c", 0xC0 | *at >> 6, 0x80 | (*at & 0x3F));
        else
            buffer_add(&out, at, 1);
    }
    return out.data;
}

static inline void expect_same_maps(const World *actual, const World *expected)
{
    assert_int_equal(actual->room_count, expected->room_count);
    for (int i = 0; i < expected->room_count; i++) {
        const Room *a = &actual->rooms[i];
        const Room *b = &expected->rooms[i];
        assert_true(point_equal(a->size, b->size));
        assert_memory_equal(a->tiles, b->tiles, room_area(a) * sizeof(Tile));
        assert_int_equal(a->thing_count, b->thing_count);
        for (int j = 0; j < a->thing_count; j++)
            assert_true(thing_equal(&a->things[j], &b->things[j]));
    }
}
