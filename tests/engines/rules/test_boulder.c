#include "rules/boulder.h"

#include "base/hash.h"
#include "rules/carry.h"
#include "support/picture.h"

enum { ROUND = TRAITS_ROUND, MOST_CELLS = GRID_SIDE * GRID_SIDE };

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

static Grid *grid_of_cells(Point size, const uint8_t *cells)
{
    static const Schema schema = {.tile_size = 1};
    static const OccupantTable table = {0};
    World *world = world_new(test_arena(), &schema, palette, COUNT(palette));
    Room *room = world_add_room(world, NULL, size);
    for (int i = 0; i < room_area(room); i++)
        room->tiles[i].id = cells[i];
    Run *run = ARENA_NEW(test_arena(), Run, 1);
    *run = (Run){world, test_arena()};
    Grid *grid = grid_new(run, palette, KEEP_TILES, 1);
    grid->table = &table;
    grid->memory = arena_alloc(test_arena(), grid_memory_size(grid), 1);
    grid_enter(grid, 0);
    return grid;
}

static Grid *grid_of(const char *picture)
{
    const World table = {.palette = palette, .palette_size = COUNT(palette)};
    uint8_t cells[MOST_CELLS] = {0};
    int count = 0;
    for (const char *at = picture; *at; at++) {
        if (*at != '\n')
            cells[count++] = (uint8_t)world_find_tile(&table, *at);
    }
    return grid_of_cells(picture_size(picture), cells);
}

static const char *picture_of(const Grid *grid)
{
    Buffer picture = {.arena = test_arena()};
    for (Point cell = {0, 0}; cell.y < grid->size.y; cell.y++) {
        for (cell.x = 0; cell.x < grid->size.x; cell.x++)
            buffer_printf(&picture, "%c", grid_front(grid, cell)->code);
        buffer_printf(&picture, "\n");
    }
    return picture.data;
}

static Grid *expect_scan(const char *before, const char *after)
{
    Grid *grid = grid_of(before);
    boulder_scan(grid);
    assert_string_equal(picture_of(grid), after);
    return grid;
}

static void a_column_drops_one_cell_together(void **unused)
{
    Grid *grid = expect_scan("#*#\n"
                             "#o#\n"
                             "#.#\n"
                             "#.#\n",

                             "#.#\n"
                             "#*#\n"
                             "#o#\n"
                             "#.#\n");
    assert_false(run_saw(grid->run, EVENT_THUD));
}

static void a_boulder_with_a_choice_rolls_left(void **unused)
{
    Grid *grid = expect_scan(".o.\n"
                             ".^.\n",

                             "...\n"
                             "o^.\n");
    assert_true(point_equal(boulder_step_into(grid, (Point){0, 1}), (Point){-1, 1}));
    assert_true(run_saw(grid->run, EVENT_THUD) &&
                point_equal(grid->run->events[0].at, (Point){0, 1}));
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
    Grid *grid = grid_of("##*\n"
                         "o.*\n"
                         "^.^\n"
                         "#.#\n");
    boulder_scan(grid);
    boulder_scan(grid);
    assert_string_equal(picture_of(grid), "##.\n"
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
    Grid *grid = grid_of(".*.oo\n"
                         ".....\n");
    assert_false(can_push(grid, (Point){1, 0}, LEFT));
    assert_false(can_push(grid, (Point){3, 0}, DOWN));
    assert_false(can_push(grid, (Point){3, 0}, RIGHT));
    assert_false(can_push(grid, (Point){4, 0}, RIGHT));
    assert_true(can_push(grid, (Point){3, 0}, LEFT));
}

/* The rule with no shortcut, which also notes the step that brought each tile to its cell. */
typedef struct Plain {
    Point size;
    uint8_t cells[MOST_CELLS];
    Point steps[MOST_CELLS];
    Point somebody;
} Plain;

static bool is_free(const Plain *plain, Point cell)
{
    return box_contains(box_at((Point){0, 0}, plain->size), cell) &&
           !plain->cells[cell.y * plain->size.x + cell.x] && !point_equal(cell, plain->somebody);
}

static bool try_step(Plain *plain, Point at, int sideways, unsigned needs)
{
    Point to = {at.x + sideways, at.y + 1};
    int width = plain->size.x;
    if (!is_free(plain, to) ||
        (sideways && !(is_free(plain, (Point){to.x, at.y}) &&
                       palette[plain->cells[to.y * width + at.x]].traits & needs)))
        return false;
    plain->cells[to.y * width + to.x] = plain->cells[at.y * width + at.x];
    plain->cells[at.y * width + at.x] = 0;
    plain->steps[to.y * width + to.x] = point_sub(to, at);
    return true;
}

static void plain_scan(Plain *plain)
{
    memset(plain->steps, 0, sizeof plain->steps);
    for (int i = plain->size.x * plain->size.y - 1; i >= 0; i--) {
        Point at = {i % plain->size.x, i / plain->size.x};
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
static void meddle(Grid *grid, Plain *plain, uint32_t *seed)
{
    Point cell = random_cell(seed, grid->size);
    bool moves = random_below(seed, 2) || point_equal(cell, plain->somebody);
    uint8_t id = (uint8_t)(moves ? 0 : random_below(seed, COUNT(palette)));
    if (&palette[id] != grid_front(grid, cell))
        grid_set(grid, cell, palette[id].traits & TRAITS_LOOSE ? (Content){0, id} : (Content){id});
    plain->cells[grid_index(grid, cell)] = id;
    plain->somebody = moves ? cell : plain->somebody;
    grid_place(grid, 0, OCCUPANT_HERO, plain->somebody);
}

/* Returns how many tiles moved. */
static int compare_scans(Grid *grid, Plain *plain)
{
    grid->now += BEAT_TICKS;
    boulder_scan(grid);
    plain_scan(plain);
    int moved = 0;
    for (int i = 0; i < room_area(grid->room); i++) {
        Point cell = room_cell(grid->room, i);
        Point step = boulder_step_into(grid, cell);
        if (grid_front(grid, cell) != &palette[plain->cells[i]] ||
            !point_equal(step, plain->steps[i]))
            fail_msg("cell %d,%d differs", cell.x, cell.y);
        moved += step.y;
    }
    return moved;
}

/* Now and then both go back to an earlier scan, which the grid's indexes must follow. */
static void the_shortcuts_equal_the_plain_scan(void **unused)
{
    enum { ROOMS = 80, SCANS = 60, SAVING = 11, RESTORING = 7 };
    static Plain plain;
    static Plain saved;
    int moved = 0;
    for (uint32_t number = 0; number < ROOMS; number++) {
        uint32_t seed = number;
        Point size = random_cell(&seed, (Point){GRID_SIDE, GRID_SIDE});
        plain =
            (Plain){number % 8 ? point_add(size, (Point){1, 1}) : (Point){GRID_SIDE, GRID_SIDE}};
        for (int i = 1, gaps = random_below(&seed, 16); i < plain.size.x * plain.size.y; i++)
            plain.cells[i] = (uint8_t)max_int(0, random_below(&seed, COUNT(palette) + gaps) - gaps);

        Grid *grid = grid_of_cells(plain.size, plain.cells);
        uint8_t memory[KEEP_TILES * MOST_CELLS];
        for (int scan = 0; scan < SCANS; scan++) {
            meddle(grid, &plain, &seed);
            if (scan % SAVING == 0) {
                saved = plain;
                memcpy(memory, grid->memory, grid_memory_size(grid));
            } else if (scan % RESTORING == 0) {
                plain = saved;
                memcpy(grid->memory, memory, grid_memory_size(grid));
                grid_catch_up(grid, 0);
                grid_place(grid, 0, OCCUPANT_HERO, plain.somebody);
            }
            moved += compare_scans(grid, &plain);
        }
    }
    assert_true(moved > ROOMS * SCANS);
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
