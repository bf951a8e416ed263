/* The editor's bars: menus, rooms, the solver's result and status. */
#include "base/text.h"
#include "editor/screen/editor_screen.h"

enum { CURSOR_WIDTH = 216 };

static void draw_bar(Canvas *canvas, Box *bar, Direction edge)
{
    paint_fill(canvas, *bar, COLOUR_PANEL);
    canvas_hotspot(canvas, *bar, (Target){0});
    paint_fill(canvas, box_cut(bar, edge, 1), COLOUR_EDGE);
    box_cut(bar, LEFT, WIDGET_GAP);
    box_cut(bar, RIGHT, WIDGET_GAP);
}

void command_button(Editor *editor, Canvas *canvas, Box box, CommandId id, const char *label,
                    bool is_lit)
{
    button_draw(canvas, box, EDITOR_COMMAND + (int)id, label, is_lit);
    if (box_contains(box, canvas->mouse))
        editor->tooltip = arena_printf(canvas->arena, "%s  (%s)", command_label(id),
                                       command_keys(canvas->arena, id));
}

static void add_button(Editor *editor, Canvas *canvas, Box *bar, Direction end, CommandId id,
                       const char *label, bool is_lit)
{
    if (!command_applies(editor, id))
        return;
    Box box = box_cut(bar, end, text_width(label) + 2 * WIDGET_GAP + 2);
    command_button(editor, canvas, box_inset(box, 1), id, label, is_lit);
}

void menu_bar_draw(Editor *editor, Canvas *canvas, Box bar)
{
    draw_bar(canvas, &bar, DOWN);
    for (MenuId menu = 0; menu < MENU_COUNT; menu++) {
        if (menu == MENU_ROOM && !command_applies(editor, DO_ADD_ROOM))
            continue;
        Box box = box_cut(&bar, LEFT, text_width(menu_names[menu]) + PADDING + WIDGET_GAP);
        editor->menu_titles[menu] = box;
        if (canvas_hotspot(canvas, box, (Target){EDITOR_MENU, menu}))
            paint_rounded(canvas, box_inset(box, 1), COLOUR_RAISED);
        paint_text(canvas, box, ALIGN_CENTRE, COLOUR_TEXT, "%s", menu_names[menu]);
    }
    add_button(editor, canvas, &bar, RIGHT, DO_HELP, "?", false);
    add_button(editor, canvas, &bar, RIGHT, DO_SOLVE, "Solve", editor->report.task.is_busy);
    add_button(editor, canvas, &bar, RIGHT, DO_PLAY, "Play", false);
    add_button(editor, canvas, &bar, RIGHT, DO_SAVE, "Save", !draft_is_saved(editor->draft));
    box_cut(&bar, RIGHT, WIDGET_GAP);
    add_button(editor, canvas, &bar, RIGHT, DO_REDO, "Redo", false);
    add_button(editor, canvas, &bar, RIGHT, DO_UNDO, "Undo", false);
}

void room_bar_draw(Editor *editor, Canvas *canvas, Box bar)
{
    const Draft *draft = editor->draft;
    draw_bar(canvas, &bar, DOWN);
    add_button(editor, canvas, &bar, RIGHT, DO_ZOOM_IN, "+", false);
    add_button(editor, canvas, &bar, RIGHT, DO_FIT, "Fit", false);
    add_button(editor, canvas, &bar, RIGHT, DO_ZOOM_OUT, "-", false);
    box_cut(&bar, RIGHT, WIDGET_GAP);
    add_button(editor, canvas, &bar, RIGHT, DO_ROOM_MAP, "Map", false);
    add_button(editor, canvas, &bar, LEFT, DO_PREVIOUS_ROOM, "◀", false);
    add_button(editor, canvas, &bar, LEFT, DO_NEXT_ROOM, "▶", false);
    box_cut(&bar, LEFT, WIDGET_GAP);
    const char *count =
        command_applies(editor, DO_NEXT_ROOM)
            ? arena_printf(canvas->arena, "%d/%d ", draft->room + 1, draft->world.room_count)
            : "";
    paint_text(canvas, box_cut(&bar, LEFT, text_width(count)), ALIGN_LEFT, COLOUR_FAINT, "%s",
               count);
    paint_text(canvas, bar, ALIGN_LEFT, COLOUR_TEXT, "%s",
               draft->world.schema->parts & PART_NAME
                   ? room_caption(canvas->arena, draft_room(draft))
                   : editor->document.on_disk->title);
}

static const char *cursor_text(const Editor *editor, Arena *arena)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    Point cell = editor_cell(editor);
    int thing = room_thing_at(world, room, editor->cursor);
    const char *what = thing == NO_THING ? tile_label(room_kind_at(world, room, cell))
                                         : thing_kind(world, &room->things[thing])->name;
    if (editor->drag.kind == DRAG_RECTANGLE || editor->drag.kind == DRAG_SELECT)
        what = arena_printf(arena, "%dx%d", tools_dragged_cells(editor).w,
                            tools_dragged_cells(editor).h);
    return arena_printf(arena, "%d,%d %s", cell.x, cell.y, printable(arena, what));
}

static void draw_problem_count(Editor *editor, Canvas *canvas, Box box)
{
    const Problems *problems = &editor->document.check.problems;
    if (canvas_hotspot(canvas, box, (Target){EDITOR_COMMAND + DO_PROBLEMS}))
        paint_fill(canvas, box, COLOUR_RAISED);
    int count = problems->errors + problems->warnings + problem_count(editor) - problems->count;
    if (count > 0)
        paint_text(canvas, box, ALIGN_RIGHT, problem_colour(editor, problem_to_show(editor)),
                   "%d problem%s: %s", count, plural(count),
                   problem_text(canvas->arena, editor, problem_to_show(editor)));
    else if (problems->arena)
        paint_text(canvas, box, ALIGN_RIGHT, COLOUR_GOOD, "✓ No problems");
}

void status_bar_draw(Editor *editor, Canvas *canvas, Box bar)
{
    draw_bar(canvas, &bar, UP);
    if (editor->tooltip) {
        paint_text(canvas, bar, ALIGN_LEFT, COLOUR_TEXT, "%s", editor->tooltip);
        return;
    }
    const char *cursor = editor->has_cursor ? cursor_text(editor, canvas->arena) : "F1 for help";
    paint_text(canvas, box_cut(&bar, LEFT, min_int(CURSOR_WIDTH, bar.w / 3)), ALIGN_LEFT,
               editor->has_cursor ? COLOUR_TEXT : COLOUR_FAINT, "%s", cursor);
    box_cut(&bar, LEFT, PADDING);
    draw_problem_count(editor, canvas, bar);
}

void solver_bar_draw(const Editor *editor, Canvas *canvas, Box bar)
{
    Rgb colour = COLOUR_TEXT;
    const char *summary = solving_summary(canvas->arena, &editor->report, &colour);
    bool is_fresh = editor_report_is_fresh(editor);
    draw_bar(canvas, &bar, UP);
    paint_text(canvas, bar, ALIGN_LEFT, is_fresh ? colour : COLOUR_FAINT, "%s%s",
               is_fresh ? "" : "Before: ", summary);
}
