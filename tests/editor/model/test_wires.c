/* Wires join as they are dragged. */
#include "base/hash.h"
#include "base/text.h"
#include "editor/model/cells.h"
#include "editor/model/drafts.h"
#include "editor/model/rooms.h"
#include "editor/model/wires.h"
#include "rules/wiring.h"

static Draft *draft;

static int setup(void **unused)
{
    draft = starter_draft("snet");
    edit_clear_level(draft);
    return 0;
}

static int teardown(void **unused)
{
    draft_free(draft);
    return 0;
}

#define WITH_DRAFT(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

static void put(const char *label, int x, int y)
{
    edit_paint(draft, (Point){x, y}, tile_called(draft, label));
}

/* The way is one letter a cell: U, R, D or L. */
static void drag_with(const char *label, Point cell, const char *way)
{
    WireDrag drag = wire_drag_start(draft, cell, tile_called(draft, label));
    for (; *way; way++) {
        cell = point_step(cell, (Direction)strcspn("URDL", (char[]){*way, '\0'}));
        wire_drag_to(draft, &drag, cell);
    }
    wire_drag_end(draft, &drag);
}

static void drag(int x, int y, const char *way)
{
    drag_with("wire straight", (Point){x, y}, way);
}

/* Other tiles show as the first letter of their label. */
static void expect_picture(const char *picture)
{
    static const char *const shapes[WIRE_COUNT] = {"-", "└", "┌", "┐", "┘",
                                                   "┬", "┤", "┴", "├", "+"};
    Buffer found = {.arena = test_arena()};
    const char *end = picture + strlen(picture);
    Point cell = {0, 0};
    for (const char *at = picture; at < end; cell.x++) {
        const TileKind *kind = room_kind_at(&draft->world, draft_room(draft), cell);
        if (text_decode(&at, end) == '\n') {
            buffer_printf(&found, "\n");
            cell = (Point){-1, cell.y + 1};
        } else if (kind->role == ROLE_WIRE) {
            buffer_printf(&found, "%s", shapes[kind->variant]);
        } else {
            buffer_printf(&found, "%c", kind->name ? *tile_label(kind) : '.');
        }
    }
    assert_string_equal(found.data, picture);
}

static void it_bends_where_the_drag_turns_and_spares_the_parts(void **unused)
{
    put("lever", 0, 0);
    put("door", 4, 0);
    drag(0, 0, "RDDRRRUU");
    expect_picture("l┐..d\n"
                   ".-..-\n"
                   ".└--┘\n");
}

static void its_ends_reach_for_parts_beside_them(void **unused)
{
    put("lever", 0, 0);
    put("button", 2, 0);
    put("door", 4, 0);
    drag(0, 1, "RRRR");
    expect_picture("l.b.d\n"
                   "└---┘\n");
}

static void it_crosses_a_straight_wire_and_joins_one_that_it_ends_on(void **unused)
{
    drag(0, 1, "RRRRRR");
    drag(1, 0, "DD");
    drag(3, 0, "D");
    drag(5, 1, "D");
    expect_picture(".-.-...\n"
                   "---┴-┬-\n"
                   ".-...-.\n");
    drag(3, 2, "U");
    expect_picture(".-.-...\n"
                   "---+-┬-\n"
                   ".-.-.-.\n");
}

static void a_line_goes_on_from_its_end(void **unused)
{
    drag(0, 0, "RR");
    drag(2, 0, "DR");
    drag(4, 0, "D");
    expect_picture("--┐.-\n"
                   "..└-┘\n");
}

static void wires_side_by_side_stay_apart(void **unused)
{
    drag(0, 0, "RRRR");
    drag(0, 1, "RRRR");
    drag(2, 1, "D");
    expect_picture("-----\n"
                   "--┬--\n"
                   "..-..\n");
}

static void a_click_paints_the_very_shape_and_a_joint_keeps_its_material(void **unused)
{
    drag_with("wire cross", (Point){0, 0}, "");
    drag_with("midair wire cross", (Point){0, 1}, "RRR");
    drag(2, 2, "U");
    assert_string_equal(label_at(draft, (Point){0, 0}), "wire cross");
    assert_string_equal(label_at(draft, (Point){2, 1}), "midair wire without up");
    assert_string_equal(label_at(draft, (Point){2, 2}), "wire straight");
}

static bool is_wired_up(Point from, Point to)
{
    const Room *room = draft_room(draft);
    Wiring *wiring = wiring_new(test_arena(), &draft->world);
    wiring_list_parts(wiring, room);
    wiring_join(wiring, NULL);
    for (int i = 0; i < DIRECTION_COUNT * DIRECTION_COUNT; i++) {
        if (wiring_net(wiring, from, i / DIRECTION_COUNT) ==
            wiring_net(wiring, to, i % DIRECTION_COUNT))
            return true;
    }
    return false;
}

/* It may cross itself, and go back over itself. */
static void any_drag_from_a_lever_to_a_door_joins_them(void **unused)
{
    enum { RUNS = 400, TURNS = 6, SPAN = 8 };
    const Point lever = {0, 1};
    const Point door = {SPAN + 2, 1};
    for (uint32_t run = 0; run < RUNS; run++) {
        uint32_t seed = run;
        edit_clear(draft, room_cells(draft_room(draft)));
        put("lever", lever.x, lever.y);
        put("door", door.x, door.y);
        WireDrag wire = wire_drag_start(draft, lever, tile_called(draft, "wire straight"));
        for (int turn = 0; turn < TURNS; turn++) {
            int x = 1 + random_below(&seed, SPAN);
            wire_drag_to(draft, &wire, (Point){x, 1 + random_below(&seed, SPAN)});
        }
        wire_drag_to(draft, &wire, door);
        if (!is_wired_up(lever, door))
            fail_msg("seed %u", run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_DRAFT(it_bends_where_the_drag_turns_and_spares_the_parts),
        WITH_DRAFT(its_ends_reach_for_parts_beside_them),
        WITH_DRAFT(it_crosses_a_straight_wire_and_joins_one_that_it_ends_on),
        WITH_DRAFT(a_line_goes_on_from_its_end),
        WITH_DRAFT(wires_side_by_side_stay_apart),
        WITH_DRAFT(a_click_paints_the_very_shape_and_a_joint_keeps_its_material),
        WITH_DRAFT(any_drag_from_a_lever_to_a_door_joins_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
