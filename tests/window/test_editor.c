/* For each game, a level is made with the mouse and the search, saved and loaded. */
#include "base/path.h"
#include "editor/model/cells.h"
#include "editor/screen/swatches.h"
#include "editor/screen/viewport.h"
#include "window/desktop.h"

#include <signal.h>

/* Where things are on the interface, in a window that is twice its least size. */
enum { SCALE = 2, PALETTE_WIDTH = 163, SWATCH_GAP = 3 };
static const Box room_area_shown = {176, 40, 304, 244};
static const Point edit_menu = {70, 10}, clear_item = {100, 222}, save_button = {350, 10};
static const Point paint_tool = {15, 34}, rectangle_tool = {88, 34}, first_swatch = {8, 72};

typedef struct Stroke {
    const char *label; /* of the swatch; NULL ends the list */
    Point from, to;    /* the corners of a rectangle, or one cell where `to` is left out */
} Stroke;

typedef struct Sketch {
    const char *game;
    Stroke strokes[6];
} Sketch;

static const Sketch sketches[] = {
    {"joe",
     {{"brick", {2, 20}, {12, 21}},
      {"Joe", {3, 19}},
      {"key", {6, 19}},
      {"door", {8, 19}},
      {"exit", {11, 19}}}},
    {"jsw", {{"wall", {2, 12}, {20, 13}}, {"start", {4, 10}}, {"item", {12, 11}}}},
    {"george",
     {{"earth", {3, 2}, {6, 4}},
      {"start", {1, 3}},
      {"red diamond", {7, 3}},
      {"teleporter", {8, 5}}}},
    {"scene",
     {{"2: rock", {1, 10}, {15, 11}}, {"start", {2, 9}}, {"ball", {6, 9}}, {"end", {12, 9}}}},
    {"snet", {{"block", {1, 12}, {14, 13}}, {"savepoint", {3, 11}}, {"core boss", {11, 9}}}},
    {"medley",
     {{"block", {1, 5}, {14, 6}}, {"george", {2, 4}}, {"boulder", {6, 1}}, {"exit", {12, 4}}}},
};

static const char *number(int value)
{
    return arena_printf(test_arena(), "%d", value);
}

static void move_to(Point at)
{
    XDOTOOL("mousemove", "--window", window_id(), number(at.x * SCALE), number(at.y * SCALE));
}

static void click_at(Point at)
{
    move_to(at);
    XDOTOOL("click", "1");
}

/* A long palette is searched. */
static void choose_swatch(const Swatches *swatches, const char *label)
{
    if (swatches->count > FEW_SWATCHES) {
        click_at(first_swatch);
        XDOTOOL("type", "--delay", "1", label);
        XDOTOOL("key", "Return");
        return;
    }
    int index = 0;
    while (strcmp(swatches->items[index].label, label) != 0)
        assert_true(++index < swatches->count);
    int pitch = swatches->size + SWATCH_GAP;
    int columns = PALETTE_WIDTH / pitch;
    click_at(
        point_add(first_swatch, point_scale((Point){index % columns, index / columns}, pitch)));
}

static Point place_of(const Draft *draft, Point cell)
{
    Viewport viewport = {0};
    viewport_update(&viewport, room_area_shown, draft_room(draft)->size, 1);
    return box_centre(viewport_cells(&viewport, one_cell(cell)));
}

static Point end_of(const Stroke *stroke)
{
    return stroke->to.x > 0 ? stroke->to : stroke->from;
}

static void draw_strokes(const Draft *draft, const Stroke *stroke)
{
    Swatches swatches = {0};
    swatches_update(&swatches, draft);
    for (; stroke->label; stroke++) {
        choose_swatch(&swatches, stroke->label);
        click_at(stroke->to.x > 0 ? rectangle_tool : paint_tool);
        move_to(place_of(draft, stroke->from));
        XDOTOOL("mousedown", "1");
        move_to(place_of(draft, end_of(stroke)));
        XDOTOOL("mouseup", "1");
    }
    swatches_close(&swatches);
}

static const char *label_wanted(const Stroke *stroke, Point cell)
{
    for (; stroke->label; stroke++) {
        if (box_contains(box_between(stroke->from, end_of(stroke)), cell))
            return stroke->label;
    }
    return NULL;
}

static const char *label_found(const World *world, Point cell)
{
    const Room *room = &world->rooms[world->first_room];
    for (int i = 0; i < room->thing_count; i++) {
        if (point_equal(thing_cell(world, &room->things[i]), cell))
            return thing_kind(world, &room->things[i])->name;
    }
    return tile_label(room_kind_at(world, room, cell));
}

static void expect_only_the_strokes(const World *world, const Stroke *strokes)
{
    const Room *room = &world->rooms[world->first_room];
    for (int i = 0; i < room_area(room); i++) {
        const char *wanted = label_wanted(strokes, room_cell(room, i));
        assert_string_equal(label_found(world, room_cell(room, i)),
                            wanted ? wanted : tile_label(world->palette));
    }
}

static const char *edit_new_level(const char *game)
{
    const char *path = path_join(test_arena(), scratch_folder(), "mine");
    assert_int_equal(RUN(WUPLAY_PROGRAM, "new", game, path).status, 0);
    OPEN_WINDOW("edit", path);
    wait_for_title("Editing");
    return path;
}

static void a_level_is_made_with_the_mouse(void **state)
{
    const Sketch *sketch = *state;
    const char *path = edit_new_level(sketch->game);
    Draft *draft = draft_new(level_open(path));
    click_at(edit_menu);
    click_at(clear_item);
    wait_for_title("*Editing");
    draw_strokes(draft, sketch->strokes);
    draft_free(draft);
    click_at(save_button);
    wait_for_title("Editing");
    assert_int_equal(finish_window(SIGTERM).status, 0);

    Level *level = kept(level_open(path));
    assert_true(level_is_playable(level));
    expect_only_the_strokes(level->world, sketch->strokes);
}

static void work_survives_a_crash(void **unused)
{
    const char *path = edit_new_level("joe");
    click_at(edit_menu);
    click_at(clear_item);
    double since = 0;
    while (!*RUN("find", player_path("unsaved"), "-type", "f", "!", "-name", "*.*").out)
        keep_waiting(&since, "the recovery file");
    finish_window(SIGKILL);

    OPEN_WINDOW("edit", path);
    wait_for_title("Recovered");
    XDOTOOL("key", "Return", "ctrl+s");
    wait_for_title("Editing");
    finish_window(SIGTERM);
    const World *world = kept(level_open(path))->world;
    assert_int_equal(room_count_tiles(world, world->rooms, ROLE_KEY), 0);
    assert_string_equal(RUN("ls", player_path("unsaved")).out, "");
}

static void work_survives_a_closed_terminal(void **unused)
{
    const char *path = edit_new_level("joe");
    XDOTOOL("key", "ctrl+f");
    wait_for_title("*Editing");
    assert_int_equal(finish_window(SIGHUP).status, 0);
    OPEN_WINDOW("edit", path);
    wait_for_title("Recovered");
}

static void work_survives_a_limit_on_the_size_of_files(void **unused)
{
    const char *path = path_join(test_arena(), scratch_folder(), "mine");
    assert_int_equal(RUN(WUPLAY_PROGRAM, "new", "jsw", path).status, 0);
    uint64_t before = kept(level_open(path))->contents;
    open_window(
        (const char *const[]){"prlimit", "--fsize=256", WUPLAY_PROGRAM, "edit", path, NULL});
    wait_for_title("Editing");
    XDOTOOL("key", "ctrl+f", "ctrl+s");
    wait_for_title("Not saved");
    XDOTOOL("key", "Return");
    wait_for_title("*Editing");
    expect_contains(finish_window(SIGTERM).err, "could not be kept");
    assert_true(kept(level_open(path))->contents == before);
}

static void a_bundled_level_is_saved_as_a_copy(void **unused)
{
    const char *bundled = project_path("levels/jsw/Gatehouse");
    const char *const copies[] = {"levels/Gatehouse", "levels/Gatehouse 2"};
    uint64_t before = kept(level_open(bundled))->contents;
    for (int i = 0; i < COUNT(copies); i++) {
        OPEN_WINDOW("edit", bundled);
        wait_for_title("Editing");
        XDOTOOL("key", "ctrl+n");
        wait_for_title("*Editing");
        XDOTOOL("key", "ctrl+s");
        wait_for_title("Editing");
        finish_window(SIGTERM);
        assert_int_equal(kept(level_open(player_path(copies[i])))->world->room_count, 4);
    }
    assert_true(kept(level_open(bundled))->contents == before);
}

int main(void)
{
    enum { OTHERS = 4 };
    struct CMUnitTest tests[OTHERS + COUNT(sketches)] = {
        AS_NEW_PLAYER(work_survives_a_crash),
        AS_NEW_PLAYER(work_survives_a_closed_terminal),
        AS_NEW_PLAYER(work_survives_a_limit_on_the_size_of_files),
        AS_NEW_PLAYER(a_bundled_level_is_saved_as_a_copy),
    };
    for (int i = 0; i < COUNT(sketches); i++)
        tests[OTHERS + i] =
            (struct CMUnitTest){sketches[i].game, a_level_is_made_with_the_mouse, player_setup,
                                player_teardown, (void *)&sketches[i]};
    return cmocka_run_group_tests(tests, desktop_setup, desktop_teardown);
}
