#include "rules/boulder.h"

#include "base/hash.h"
#include "support/picture.h"

enum {
    ROUND = TRAIT_ROUND_LEFT | TRAIT_ROUND_RIGHT,
    MOST_CELLS = CAVE_MAX_WIDTH * CAVE_MAX_HEIGHT,
};

/* No game's tiles: the last two show that the rule goes by traits alone. */
static const TileKind palette[] = {
    {NULL, .code = '.'},
    {"boulder", .code = 'o', .traits = TRAIT_FALLS | TRAIT_PUSHABLE | ROUND},
    {"gem", .code = '*', .traits = TRAIT_FALLS | ROUND},
    {"wall", .code = '#', .traits = TRAIT_SOLID},
    {"left curve", .code = '(', .traits = TRAIT_SOLID | TRAIT_ROUND_LEFT},
    {"right curve", .code = ')', .traits = TRAIT_SOLID | TRAIT_ROUND_RIGHT},
    {"dome", .code = '^', .traits = TRAIT_SOLID | ROUND},
    {"crate", .code = 'c', .traits = TRAIT_FALLS},
    {"wedge", .code = 'w', .traits = TRAIT_FALLS | TRAIT_ROUND_RIGHT},
};

static Cave *cave_of(const char *picture)
{
    const World table = {.palette = palette, .palette_size = COUNT(palette)};
    uint8_t *cells = ARENA_NEW(test_arena(), uint8_t, MOST_CELLS);
    int count = 0;
    for (const char *at = picture; *at; at++) {
        if (*at != '\n')
            cells[count++] = (uint8_t)world_find_tile(&table, *at);
    }
    Cave *cave = ARENA_NEW(test_arena(), Cave, 1);
    cave_open(cave, palette, picture_size(picture), cells);
    return cave;
}

static const char *picture_of(const Cave *cave)
{
    Buffer picture = {.arena = test_arena()};
    for (Point cell = {0, 0}; cell.y < cave->size.y; cell.y++) {
        for (cell.x = 0; cell.x < cave->size.x; cell.x++)
            buffer_printf(&picture, "%c", cave_kind(cave, cell)->code);
        buffer_printf(&picture, "\n");
    }
    return picture.data;
}

static Falls expect_scan(const char *before, const char *after)
{
    Cave *cave = cave_of(before);
    Falls falls;
    boulder_scan(cave, &falls);
    assert_string_equal(picture_of(cave), after);
    return falls;
}

static void a_column_drops_one_cell_together(void **unused)
{
    Falls falls = expect_scan("#*#\n"
                              "#o#\n"
                              "#.#\n"
                              "#.#\n",

                              "#.#\n"
                              "#*#\n"
                              "#o#\n"
                              "#.#\n");
    assert_false(falls.has_landing);
}

static void a_boulder_with_a_choice_rolls_left(void **unused)
{
    Falls falls = expect_scan(".o.\n"
                              ".^.\n",

                              "...\n"
                              "o^.\n");
    assert_true(point_equal(boulder_step_into(&falls, (Point){0, 1}), (Point){-1, 1}));
    assert_true(falls.has_landing && point_equal(falls.landing, (Point){0, 1}));
}

static void walls_shed_only_the_way_that_they_curve(void **unused)
{
    expect_scan(".o..o..o..*.\n"
                ".(..)..#..c.\n",

                ".......o..*.\n"
                "o(..)o.#..c.\n");
}

static void a_roll_needs_both_cells_on_that_side(void **unused)
{
    expect_scan("#o..o#.o.\n"
                ".*##*.#o.\n",

                "#o..o#...\n"
                ".*##*.#oo\n");
}

/* The guide numbers the cells 987, 654, 321 in the order of the scan. Here 2 is the hole. */
static void cell_4_takes_the_hole_before_cell_6(void **unused)
{
    expect_scan("o.*\n"
                "^.^\n",

                "o..\n"
                "^*^\n");
}

static void a_boulder_over_the_hole_blocks_both_rolls(void **unused)
{
    expect_scan("oco\n"
                "^.^\n",

                "o.o\n"
                "^c^\n");
}

static void right_goes_first_then_left_and_cell_8_last(void **unused)
{
    expect_scan("#c#\n"
                "o.*\n"
                "^.^\n",

                "#.#\n"
                "oc.\n"
                "^*^\n");
    expect_scan("#c#\n"
                "o.#\n"
                "^.^\n",

                "#.#\n"
                ".c#\n"
                "^o^\n");
}

static void a_replaced_right_boulder_takes_the_hole_again(void **unused)
{
    Cave *cave = cave_of("##*\n"
                         "o.*\n"
                         "^.^\n"
                         "#.#\n");
    Falls falls;
    boulder_scan(cave, &falls);
    boulder_scan(cave, &falls);
    assert_string_equal(picture_of(cave), "##.\n"
                                          "o..\n"
                                          "^*^\n"
                                          "#*#\n");
}

static void nothing_leaves_the_unseen_perimeter(void **unused)
{
    expect_scan("o#o\n"
                "o#o\n",

                "o#o\n"
                "o#o\n");
}

static void only_boulders_are_pushed_and_only_sideways(void **unused)
{
    Cave *cave = cave_of(".*.oo\n"
                         ".....\n");
    assert_false(boulder_can_push(cave, (Point){1, 0}, LEFT));
    assert_false(boulder_can_push(cave, (Point){3, 0}, DOWN));
    assert_false(boulder_can_push(cave, (Point){3, 0}, RIGHT));
    assert_false(boulder_can_push(cave, (Point){4, 0}, RIGHT));
    assert_true(boulder_can_push(cave, (Point){3, 0}, LEFT));
}

/* The rule with no shortcut, which also notes the step that brought each tile to its cell. */
typedef struct PlainCave {
    Cave grid; /* only its cells are used */
    uint8_t cells[MOST_CELLS];
    Point steps[MOST_CELLS];
    Point somebody;
} PlainCave;

static bool is_free(const PlainCave *plain, Point cell)
{
    return !cave_kind(&plain->grid, cell)->name && !point_equal(cell, plain->somebody);
}

static bool try_step(PlainCave *plain, Point at, int sideways, unsigned needs)
{
    Point to = {at.x + sideways, at.y + 1};
    if (!is_free(plain, to) ||
        (sideways && !(is_free(plain, (Point){to.x, at.y}) &&
                       cave_kind(&plain->grid, point_step(at, DOWN))->traits & needs)))
        return false;
    int width = plain->grid.size.x;
    plain->cells[to.y * width + to.x] = plain->cells[at.y * width + at.x];
    plain->cells[at.y * width + at.x] = 0;
    plain->steps[to.y * width + to.x] = point_sub(to, at);
    return true;
}

static void plain_scan(PlainCave *plain)
{
    memset(plain->steps, 0, sizeof plain->steps);
    Point size = plain->grid.size;
    for (int i = size.x * size.y - 1; i >= 0; i--) {
        Point at = {i % size.x, i / size.x};
        if (palette[plain->cells[i]].traits & TRAIT_FALLS && !try_step(plain, at, 0, 0) &&
            !try_step(plain, at, -1, TRAIT_ROUND_LEFT))
            try_step(plain, at, 1, TRAIT_ROUND_RIGHT);
    }
}

static Point random_cell(uint32_t *seed, Point size)
{
    int x = random_below(seed, size.x);
    return (Point){x, random_below(seed, size.y)};
}

/* Somebody moves to a cell that he clears, or a tile appears or goes. */
static void meddle(Cave *cave, PlainCave *plain, uint32_t *seed)
{
    Point cell = random_cell(seed, cave->size);
    bool moves = random_below(seed, 2) || point_equal(cell, plain->somebody);
    int id = moves ? 0 : random_below(seed, COUNT(palette));
    if (moves)
        cave_vacate(cave, plain->somebody);
    if (id != cave_id(cave, cell))
        cave_set(cave, cell, id);
    plain->cells[cell.y * cave->size.x + cell.x] = (uint8_t)id;
    if (moves) {
        cave_occupy(cave, cell);
        plain->somebody = cell;
    }
}

/* Returns how many tiles moved. */
static int compare_scans(Cave *cave, PlainCave *plain)
{
    Falls falls;
    boulder_scan(cave, &falls);
    plain_scan(plain);
    int area = cave->size.x * cave->size.y;
    assert_memory_equal(cave->cells, plain->cells, area);
    int moved = 0;
    for (int i = 0; i < area; i++) {
        Point step = boulder_step_into(&falls, (Point){i % cave->size.x, i / cave->size.x});
        assert_true(point_equal(step, plain->steps[i]));
        moved += step.y;
    }
    return moved;
}

static void the_shortcuts_equal_the_plain_scan(void **unused)
{
    enum { CAVES = 300, SCANS = 60 };
    int moved = 0;
    for (uint32_t number = 0; number < CAVES; number++) {
        uint32_t seed = number;
        Point size = random_cell(&seed, (Point){CAVE_MAX_WIDTH, CAVE_MAX_HEIGHT});
        size =
            number % 4 ? point_add(size, (Point){1, 1}) : (Point){CAVE_MAX_WIDTH, CAVE_MAX_HEIGHT};
        PlainCave plain = {.grid = {palette, size, plain.cells}};
        for (int i = 1, gaps = random_below(&seed, 16); i < size.x * size.y; i++)
            plain.cells[i] = (uint8_t)max_int(0, random_below(&seed, COUNT(palette) + gaps) - gaps);

        uint8_t cells[MOST_CELLS];
        memcpy(cells, plain.cells, sizeof cells);
        Cave cave;
        cave_open(&cave, palette, size, cells);
        cave_occupy(&cave, plain.somebody);
        for (int scan = 0; scan < SCANS; scan++) {
            moved += compare_scans(&cave, &plain);
            meddle(&cave, &plain, &seed);
        }
    }
    assert_true(moved > CAVES * SCANS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_drops_one_cell_together),
        cmocka_unit_test(a_boulder_with_a_choice_rolls_left),
        cmocka_unit_test(walls_shed_only_the_way_that_they_curve),
        cmocka_unit_test(a_roll_needs_both_cells_on_that_side),
        cmocka_unit_test(cell_4_takes_the_hole_before_cell_6),
        cmocka_unit_test(a_boulder_over_the_hole_blocks_both_rolls),
        cmocka_unit_test(right_goes_first_then_left_and_cell_8_last),
        cmocka_unit_test(a_replaced_right_boulder_takes_the_hole_again),
        cmocka_unit_test(nothing_leaves_the_unseen_perimeter),
        cmocka_unit_test(only_boulders_are_pushed_and_only_sideways),
        cmocka_unit_test(the_shortcuts_equal_the_plain_scan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
