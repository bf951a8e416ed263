/* The panel beside the room: tools, tabs, and what goes with the palette. */
#include "editor/model/scenery.h"
#include "editor/screen/editor_screen.h"

enum { TOOL_HEIGHT = 22, MARGIN = 3, PIXEL_SIZE = 9 };

static void draw_tools(Editor *editor, Canvas *canvas, Box row)
{
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        Box box = box_inset(box_cut(&row, LEFT, row.w / (int)(TOOL_COUNT - tool)), 1);
        command_button(editor, canvas, box, DO_TOOL + tool, "", tool == editor->tool);
        box_cut(&box, DOWN, 2);
        Mark *icon = paint_art(canvas, "ui/tools", box);
        icon->frame = (int)tool;
        icon->colour = tool == editor->tool ? COLOUR_BACK : COLOUR_TEXT;
    }
}

static void draw_tabs(const Editor *editor, Canvas *canvas, Box row)
{
    static const char *const names[] = {"Tiles", "Room", "Layers"};
    paint_fill(canvas, (Box){row.x, row.y + row.h - 1, row.w, 1}, COLOUR_EDGE);
    for (int tab = 0, count = min_int(editor_tab_count(editor), COUNT(names)); tab < count; tab++) {
        Box box = box_cut(&row, LEFT, row.w / (count - tab));
        bool is_open = tab == (int)editor->tab;
        bool is_hovered = canvas_hotspot(canvas, box, (Target){EDITOR_TAB, tab});
        Box line = box_cut(&box, DOWN, 2);
        if (is_open)
            paint_fill(canvas, line, COLOUR_ACCENT);
        paint_text(canvas, box, ALIGN_CENTRE, is_open || is_hovered ? COLOUR_TEXT : COLOUR_FAINT,
                   "%s", names[tab]);
    }
}

void ink_choice_draw(Canvas *canvas, Box row, Target target, Rgb ink, const char *label,
                     bool is_chosen)
{
    canvas_hotspot(canvas, row, target);
    Box sample = box_inset(box_cut(&row, LEFT, row.h), 1);
    paint_fill(canvas, sample, is_chosen ? COLOUR_ACCENT : COLOUR_EDGE);
    paint_fill(canvas, box_inset(sample, 2), ink);
    paint_text(canvas, row, ALIGN_LEFT, is_chosen ? COLOUR_ACCENT : COLOUR_FAINT, " %s", label);
}

static void draw_graphic(Editor *editor, Canvas *canvas, Box box, const Graphic *graphic)
{
    const Schema *schema = editor_world(editor)->schema;
    Rgb inks[GRAPHIC_COLOURS];
    for (int i = 0; i < GRAPHIC_COLOURS; i++)
        inks[i] =
            room_colours(editor_world(editor),
                         draft_room(editor->draft))[graphic->colours[i] % schema->colour_count];
    Box grid = box_cut(&box, LEFT, box.h);
    paint_fill(canvas, (Box){grid.x, grid.y, grid.w + 1, grid.h + 1}, COLOUR_RAISED);
    for (int i = 0; i < GRAPHIC_SIZE * GRAPHIC_SIZE; i++) {
        Point pixel = {i % GRAPHIC_SIZE, i / GRAPHIC_SIZE};
        Box cell = box_moved(box_of_cell(pixel, PIXEL_SIZE), box_corner(grid));
        if (canvas_hotspot(canvas, cell, (Target){EDITOR_PIXEL, i}))
            editor->tooltip = "Draw this tile's graphic; the right button draws in ink 0";
        paint_fill(canvas, (Box){cell.x + 1, cell.y + 1, cell.w - 1, cell.h - 1},
                   inks[graphic->pixels[pixel.y][pixel.x] % GRAPHIC_COLOURS]);
    }
    box_cut(&box, LEFT, PADDING);
    for (int ink = 0; ink < GRAPHIC_COLOURS; ink++)
        ink_choice_draw(canvas, box_cut(&box, UP, grid.h / GRAPHIC_COLOURS),
                        (Target){EDITOR_INK, ink}, inks[ink],
                        arena_printf(canvas->arena, "ink %d", ink), ink == editor->ink);
}

/* Of what the rows below it belong to: the subject, or else the brush. */
static const char *heading_of(const Editor *editor)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    Subject subject = editor->subject;
    if (subject.kind == SUBJECT_THING)
        return thing_kind(world, &room->things[subject.index])->name;
    if (subject.kind == SUBJECT_CELL)
        return tile_label(&world->palette[room->tiles[subject.index].id]);
    return editor->brush.is_thing ? thing_kind(world, &editor->brush.thing)->name
                                  : tile_label(&world->palette[editor->brush.tile.id]);
}

static const char *advice_for(const Editor *editor)
{
    static const char *const advice[TOOL_COUNT] = {
        [TOOL_PAINT] = "Drag to paint. The right button erases.",
        [TOOL_ERASE] = "Drag over tiles, or click a thing.",
        [TOOL_FILL] = "Click to fill all that is joined.",
        [TOOL_RECTANGLE] = "Drag from corner to corner.",
        [TOOL_PICK] = "Click what you want more of.",
        [TOOL_SELECT] = "Drag over cells to copy them, or drag a thing.",
        [TOOL_PAN] = "Drag the room. The wheel zooms.",
    };
    if (editor->is_pasting)
        return "Click to paste. Esc cancels.";
    if (editor->tool == TOOL_PAINT && !editor->brush.is_thing &&
        editor_world(editor)->palette[editor->brush.tile.id].role == ROLE_WIRE)
        return "Drag from part to part: it joins up.";
    if (!editor->brush.is_thing || editor->tool != TOOL_PAINT)
        return advice[editor->tool];
    return thing_kind(editor_world(editor), &editor->brush.thing)->is_link
               ? "Drag from one end to the other."
               : "Click to place it. Its properties show here.";
}

static void draw_tiles_tab(Editor *editor, Canvas *canvas, Box *box)
{
    int graphic = brush_graphic(editor);
    int below = rows_height(editor) > 0 ? min_int(rows_height(editor), box->h / 2)
                                        : paragraph_size(advice_for(editor), box->w).y;
    palette_draw(editor, canvas, box, box->h - ROW_HEIGHT - below);
    paint_text(canvas, box_cut(box, UP, ROW_HEIGHT), ALIGN_LEFT, COLOUR_ACCENT, "%s",
               printable(canvas->arena, heading_of(editor)));
    if (graphic >= 0) {
        draw_graphic(editor, canvas, box_cut(box, UP, GRAPHIC_SIZE * PIXEL_SIZE),
                     &draft_room(editor->draft)->graphics[graphic]);
        box_cut(box, UP, WIDGET_GAP);
    } else if (rows_height(editor) == 0) {
        paint_paragraph(canvas, *box, COLOUR_FAINT, advice_for(editor));
    }
}

void panel_draw(Editor *editor, Canvas *canvas, Box box)
{
    paint_fill(canvas, box, COLOUR_PANEL);
    canvas_hotspot(canvas, box, (Target){0});
    paint_fill(canvas, box_cut(&box, RIGHT, 1), COLOUR_EDGE);
    box = box_inset(box, MARGIN);
    draw_tools(editor, canvas, box_cut(&box, UP, TOOL_HEIGHT));
    draw_tabs(editor, canvas, box_cut(&box, UP, BUTTON_HEIGHT));
    box_cut(&box, UP, WIDGET_GAP);
    if (editor->tab == TAB_TILES)
        draw_tiles_tab(editor, canvas, &box);
    rows_draw(editor, canvas, box);
}

static bool take_pixel_stroke(Editor *editor, const Input *input)
{
    if (input->kind == INPUT_MOUSE_DOWN && input->target.id == EDITOR_PIXEL) {
        tools_release(editor);
        editor->drag = (Drag){DRAG_PIXELS, input->button == SDL_BUTTON_RIGHT};
    } else if (input->kind != INPUT_MOUSE_MOVE || editor->drag.kind != DRAG_PIXELS) {
        return false;
    }
    int index = input->target.index;
    if (input->target.id == EDITOR_PIXEL && brush_graphic(editor) >= 0)
        edit_pixel(editor->draft, brush_graphic(editor),
                   (Point){index % GRAPHIC_SIZE, index / GRAPHIC_SIZE},
                   editor->drag.erases ? 0 : editor->ink);
    return true;
}

bool panel_input(Editor *editor, const Input *input)
{
    if (take_pixel_stroke(editor, input))
        return true;
    if (editor->drag.kind != DRAG_NONE)
        return false;
    int index = input->target.index;
    if (palette_input(editor, input) || rows_input(editor, input))
        return true;
    if (clicked(input) == EDITOR_TAB)
        editor->tab = index;
    else if (clicked(input) == EDITOR_INK)
        editor->ink = index;
    else
        return false;
    return true;
}
