/* What the mouse and the cursor keys do in the room. */
#include "editor/model/scenery.h"
#include "editor/screen/editor_screen.h"

enum { WHEEL_PAN = 32 };

static int tile_size(const Editor *editor)
{
    return editor_world(editor)->schema->tile_size;
}

static Point cell_of(const Editor *editor, Point pixel)
{
    return point_cell(pixel, tile_size(editor));
}

Box tools_dragged_cells(const Editor *editor)
{
    return box_shared(box_between(cell_of(editor, editor->drag.from), editor_cell(editor)),
                      room_cells(draft_room(editor->draft)));
}

static int thing_at_cursor(const Editor *editor)
{
    return room_thing_at(editor_world(editor), draft_room(editor->draft), editor->cursor);
}

static void choose_cell(Editor *editor)
{
    const Room *room = draft_room(editor->draft);
    if (room_contains(room, editor_cell(editor)))
        editor->subject = (Subject){SUBJECT_CELL, room_index(room, editor_cell(editor))};
}

static void grab_thing(Editor *editor, int index, bool by_its_end)
{
    const Thing *thing = &draft_room(editor->draft)->things[index];
    editor->subject = (Subject){SUBJECT_THING, index};
    editor->tab = TAB_TILES;
    editor->drag.kind = by_its_end ? DRAG_LINK_END : DRAG_THING;
    editor->drag.thing = *thing;
}

static void grab_thing_at_cursor(Editor *editor, int index)
{
    const Thing *thing = &draft_room(editor->draft)->things[index];
    grab_thing(editor, index,
               thing_kind(editor_world(editor), thing)->is_link &&
                   point_equal(thing->to, editor_cell(editor)));
}

/* A new link's other end follows the drag. */
static void place_thing(Editor *editor)
{
    int index = thing_at_cursor(editor);
    const Thing *brush = &editor->brush.thing;
    if (index != NO_THING && draft_room(editor->draft)->things[index].kind == brush->kind) {
        grab_thing_at_cursor(editor, index);
        return;
    }
    index = edit_add_thing(editor->draft, brush_thing(editor));
    if (index != NO_THING)
        grab_thing(editor, index, thing_kind(editor_world(editor), brush)->is_link);
}

static void pick(Editor *editor)
{
    int index = thing_at_cursor(editor);
    choose_cell(editor);
    if (index != NO_THING)
        editor->subject = (Subject){SUBJECT_THING, index};
    brush_copy_subject(editor);
    editor->tab = TAB_TILES;
    if (editor->tool == TOOL_PICK || editor->brush.is_thing)
        editor->tool = TOOL_PAINT;
}

static void select_at_cursor(Editor *editor)
{
    int index = thing_at_cursor(editor);
    if (index != NO_THING) {
        grab_thing_at_cursor(editor, index);
        return;
    }
    choose_cell(editor);
    editor->drag.kind = DRAG_SELECT;
    editor->selection = tools_dragged_cells(editor);
}

/* A thing is erased before the tile under it, unless the room cannot do without it. */
static bool erase_thing(Editor *editor)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    int index = thing_at_cursor(editor);
    if (index == NO_THING || (thing_is_needed(world, room, room->things[index].kind) &&
                              room_kind_at(world, room, editor_cell(editor)) != world->palette))
        return false;
    edit_remove_thing(editor->draft, index);
    return true;
}

static Tile dragged_tile(const Editor *editor)
{
    return editor->drag.erases ? (Tile){0} : editor->brush.tile;
}

static void apply_tiles(Editor *editor)
{
    if (editor->tool == TOOL_FILL) {
        edit_fill(editor->draft, editor_cell(editor), dragged_tile(editor));
    } else if (editor->tool == TOOL_RECTANGLE) {
        editor->drag.kind = DRAG_RECTANGLE;
    } else if (editor_world(editor)->palette[dragged_tile(editor).id].role == ROLE_WIRE) {
        editor->drag.kind = DRAG_WIRE;
        editor->drag.wire = wire_drag_start(editor->draft, editor_cell(editor), editor->brush.tile);
    } else if (!editor->drag.erases || !erase_thing(editor)) {
        editor->drag.kind = DRAG_PAINT;
        if (!editor->drag.erases)
            editor->brush.tile =
                tile_to_place(editor->draft, editor_cell(editor), editor->brush.tile);
        edit_paint(editor->draft, editor_cell(editor), dragged_tile(editor));
        choose_cell(editor);
    }
}

/* It takes the last figure there, in whichever copy of the layer's picture the cursor is. */
static void grab_figure(Editor *editor)
{
    const Room *room = draft_room(editor->draft);
    if (!room_figure(room, editor->layer, editor->figure))
        return;
    const Layer *layer = &room->layers[editor->layer];
    Point size = point_scale(layer->size, tile_size(editor));
    for (int i = 0; i < layer->figure_count; i++) {
        const Figure *figure = &layer->figures[i];
        if (wrap(editor->cursor.x - figure->x, size.x) < figure->w &&
            wrap(editor->cursor.y - figure->y, size.y) < figure->h)
            editor->figure = i;
    }
    editor->drag.kind = DRAG_FIGURE;
    editor->drag.held = (Point){layer->figures[editor->figure].x, layer->figures[editor->figure].y};
}

/* What was pasted is selected, so that it can be flipped. */
static void paste(Editor *editor)
{
    Box cells = editor->clip.cells;
    edit_paste(editor->draft, &editor->clip, editor_cell(editor));
    editor->selection = box_shared(box_at(editor_cell(editor), (Point){cells.w, cells.h}),
                                   room_cells(draft_room(editor->draft)));
}

static void press(Editor *editor, bool erases, bool picks)
{
    bool was_pasting = editor->is_pasting;
    editor->is_pasting = false;
    editor->notice.ticks = 0;
    editor->drag = (Drag){DRAG_NONE, erases || editor->tool == TOOL_ERASE, editor->cursor};
    editor_deselect(editor);
    if (was_pasting) {
        if (!erases)
            paste(editor);
    } else if (!editor->has_cursor) {
        return;
    } else if (editor->tab == TAB_LAYERS) {
        grab_figure(editor);
    } else if (picks || (editor->tool == TOOL_PICK && !erases)) {
        pick(editor);
    } else if (editor->tool == TOOL_SELECT && !erases) {
        select_at_cursor(editor);
    } else if (editor->brush.is_thing && !editor->drag.erases) {
        place_thing(editor);
    } else {
        apply_tiles(editor);
    }
}

/* It moves by whole cells, unless it is placed by the pixel and `is_fine`. */
static void drag_thing(Editor *editor, bool is_fine)
{
    const World *world = editor_world(editor);
    const Drag *drag = &editor->drag;
    Thing thing = drag->thing;
    const ThingKind *kind = thing_kind(world, &thing);
    Point cells = point_sub(editor_cell(editor), cell_of(editor, drag->from));
    if (drag->kind == DRAG_LINK_END)
        thing.to = editor_cell(editor);
    else if (kind->in_pixels && is_fine)
        thing.at = point_add(thing.at, point_sub(editor->cursor, drag->from));
    else if (kind->is_link)
        thing.at = point_add(thing.at, cells);
    else
        thing = thing_moved(world, thing, cells);
    edit_change_thing(editor->draft, editor->subject.index, thing);
}

static void drag_figure(Editor *editor)
{
    const Layer *layer = &draft_room(editor->draft)->layers[editor->layer];
    Point size = point_scale(layer->size, tile_size(editor));
    Point at = point_add(editor->drag.held, point_sub(editor->cursor, editor->drag.from));
    Figure figure = layer->figures[editor->figure];
    figure.x = (uint16_t)min_int(wrap(at.x, size.x), MAX_FIGURE_PLACE);
    figure.y = (uint16_t)min_int(wrap(at.y, size.y), MAX_FIGURE_PLACE);
    edit_change_figure(editor->draft, editor->layer, editor->figure, figure);
}

static void move_cursor(Editor *editor, Point pixel, bool is_fine)
{
    Point before = editor_cell(editor);
    editor->cursor = pixel;
    bool is_new_cell = !point_equal(before, editor_cell(editor));
    DragKind kind = editor->drag.kind;
    if (kind == DRAG_PAINT && is_new_cell) {
        edit_line(editor->draft, before, editor_cell(editor), dragged_tile(editor));
        choose_cell(editor);
    } else if (kind == DRAG_WIRE) {
        wire_drag_to(editor->draft, &editor->drag.wire, editor_cell(editor));
    } else if (kind == DRAG_SELECT) {
        editor->selection = tools_dragged_cells(editor);
    } else if (kind == DRAG_THING || (kind == DRAG_LINK_END && is_new_cell)) {
        drag_thing(editor, is_fine);
    } else if (kind == DRAG_FIGURE) {
        drag_figure(editor);
    }
}

void tools_release(Editor *editor)
{
    if (editor->drag.kind == DRAG_RECTANGLE && editor->drag.erases)
        edit_clear(editor->draft, tools_dragged_cells(editor));
    else if (editor->drag.kind == DRAG_RECTANGLE)
        edit_rectangle(editor->draft, tools_dragged_cells(editor), editor->brush.tile);
    else if (editor->drag.kind == DRAG_WIRE)
        wire_drag_end(editor->draft, &editor->drag.wire);
    editor->drag.kind = DRAG_NONE;
    draft_end_step(editor->draft);
}

static void follow_mouse(Editor *editor, const Input *input)
{
    if (editor->drag.kind == DRAG_PAN) {
        viewport_pan(&editor->viewport, point_sub(input->at, editor->drag.from));
        editor->drag.from = input->at;
    }
    move_cursor(editor, viewport_pixel(&editor->viewport, input->at), input->shift);
    editor->has_cursor = box_contains(editor->viewport.area, input->at) &&
                         room_contains(draft_room(editor->draft), editor_cell(editor));
}

static void click(Editor *editor, const Input *input)
{
    tools_release(editor);
    follow_mouse(editor, input);
    if (input->button == SDL_BUTTON_MIDDLE || (editor->tool == TOOL_PAN && !editor->is_pasting))
        editor->drag = (Drag){DRAG_PAN, .from = input->at};
    else if (input->button <= SDL_BUTTON_RIGHT)
        press(editor, input->button == SDL_BUTTON_RIGHT, input->ctrl || input->alt);
}

static void turn_wheel(Editor *editor, const Input *input)
{
    Point wheel = input->wheel;
    if (input->shift || wheel.y == 0)
        viewport_pan(&editor->viewport, (Point){(wheel.y - wheel.x) * WHEEL_PAN, 0});
    else
        viewport_zoom(&editor->viewport, wheel.y, input->at);
}

void tools_point_at(Editor *editor, Point cell)
{
    move_cursor(editor, cell_centre(cell, tile_size(editor)), false);
    editor->has_cursor = true;
    viewport_reveal(&editor->viewport, cell);
}

static void step_cursor(Editor *editor, Direction way)
{
    Point cell =
        editor->has_cursor
            ? point_step(editor_cell(editor), way)
            : cell_of(editor, viewport_pixel(&editor->viewport, box_centre(editor->viewport.area)));
    tools_point_at(editor, box_nearest(room_cells(draft_room(editor->draft)), cell));
}

/* Space is the keyboard's mouse button. */
static void take_key(Editor *editor, const Input *input)
{
    static const SDL_Keycode arrows[DIRECTION_COUNT] = {SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        if (input->symbol == arrows[way])
            step_cursor(editor, way);
    }
    if (input->symbol == SDLK_SPACE && !input->repeat && editor->tool != TOOL_PAN) {
        tools_release(editor);
        press(editor, input->shift, input->ctrl);
    }
}

void tools_input(Editor *editor, const Input *input)
{
    bool is_in_room = input->target.id == EDITOR_ROOM;
    if (input->kind == INPUT_MOUSE_MOVE)
        follow_mouse(editor, input);
    else if (input->kind == INPUT_MOUSE_DOWN && is_in_room)
        click(editor, input);
    else if (input->kind == INPUT_WHEEL && is_in_room)
        turn_wheel(editor, input);
    else if (input->kind == INPUT_PRESS)
        take_key(editor, input);
    else if (input->kind == INPUT_MOUSE_UP || input->kind == INPUT_AWAY ||
             (input->kind == INPUT_RELEASE && input->symbol == SDLK_SPACE))
        tools_release(editor);
}
