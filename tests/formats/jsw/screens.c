#include "screens.h"

const char *plain_screen(void)
{
    Buffer text = {.arena = test_arena()};
    buffer_printf(&text, "[JSW Levels]\n03,14\n$  Hall\n" LEGEND "\n");
    for (int row = 1; row < 16; row++)
        buffer_printf(&text, AIR "\n");
    buffer_printf(&text, "none\nnone\nnone\n0001\n1\n");
    for (int graphic = 1; graphic <= 9; graphic++) {
        buffer_printf(&text, "%d\n00,%02d,14,15\n", graphic == 7, graphic);
        for (int row = 0; row < GRAPHIC_SIZE; row++)
            buffer_printf(&text, "%s\n", row == 0 ? "01230123" : "00000000");
    }
    buffer_printf(&text, "author=Ann\ninfo=One/Two\n");
    return text.data;
}

const char *with_line(int number, const char *lines)
{
    const char *text = plain_screen();
    const char *line = text;
    for (int i = 1; i < number; i++)
        line = strchr(line, '\n') + 1;
    return arena_printf(test_arena(), "%.*s%s%s%s", (int)(line - text), text, lines,
                        *lines ? "\n" : "", strchr(line, '\n') + 1);
}

const char *cut_before(const char *text, const char *part)
{
    return arena_string(test_arena(), text, (size_t)(strstr(text, part) - text));
}

Loaded load_screen(const char *text)
{
    return load_files(&jsw_format, FILES("lev0001.txt", text));
}

static void expect_same_text(const char *a, const char *b)
{
    assert_string_equal(a ? a : "", b ? b : "");
}

static void expect_same_things(const Room *a, const Room *b)
{
    assert_int_equal(a->thing_count, b->thing_count);
    for (int i = 0; i < a->thing_count; i++)
        assert_true(thing_equal(&a->things[i], &b->things[i]));
    assert_int_equal(a->sprite_count, b->sprite_count);
    for (int i = 0; i < a->sprite_count; i++)
        assert_memory_equal(&a->sprites[i], &b->sprites[i], sizeof(Sprite));
    assert_ptr_equal(a->colours, b->colours);
    if (a->spectrum)
        assert_memory_equal(a->spectrum, b->spectrum, sizeof(SpectrumRules));
}

void expect_same_room(const Room *a, const Room *b)
{
    assert_memory_equal(a->tiles, b->tiles, sizeof(Tile) * (size_t)room_area(a));
    assert_memory_equal(a->graphics, b->graphics, sizeof(Graphic) * (size_t)a->graphic_count);
    assert_int_equal(a->colour, b->colour);
    assert_int_equal(a->music, b->music);
    expect_same_text(a->title, b->title);
    expect_same_text(a->author, b->author);
    expect_same_text(a->info, b->info);
    for (Direction side = UP; side < DIRECTION_COUNT; side++)
        expect_same_text(a->exits[side].name, b->exits[side].name);
    expect_same_things(a, b);
}
