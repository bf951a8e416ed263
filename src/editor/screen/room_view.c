/* Draws the room as the canvas's picture, with its grid and what surrounds it. The picture is
 * always the whole room, so that neither panning nor zooming has to render it again. */
#include "editor/screen/editor_screen.h"
#include "rules/parts.h"

enum { GRID_COLOUR = 0x6A7090, REACH_COLOUR = 0x20A050, EDGE_BUTTON = 14 };

static void preview_paste(const Editor *editor, View *view)
{
    const Clip *clip = &editor->clip;
    Point by = point_sub(editor_cell(editor), box_corner(clip->cells));
    for (int i = 0; i < room_area(&clip->room); i++) {
        Point cell = room_cell(&clip->room, i);
        Tile tile = clip->room.tiles[i];
        if (box_contains(clip->cells, cell) && room_contains(view->room, point_add(cell, by)) &&
            tile_translate(view->world, clip->palette, &tile))
            view_set_tile(view, point_add(cell, by), tile.id);
    }
}

static void preview_rectangle(const Editor *editor, View *view)
{
    Box cells = tools_dragged_cells(editor);
    for (int i = 0; i < cells.w * cells.h; i++)
        view_set_tile(view, (Point){cells.x + i % cells.w, cells.y + i / cells.w},
                      editor->drag.erases ? 0 : editor->brush.tile.id);
}

static void preview_brush(const Editor *editor, View *view)
{
    const World *world = view->world;
    const TileKind *kind = &world->palette[editor->brush.tile.id];
    Box cell = box_of_cell(editor_cell(editor), world->schema->tile_size);
    if (editor->brush.is_thing) {
        Thing thing = brush_thing(editor);
        int first = view->mark_count;
        view_thing(view, &thing);
        for (int i = first; i < view->mark_count; i++)
            view->marks[i].style |= STYLE_GHOST;
    } else if (kind->art && !kind->graphic) {
        view_sprite(view, kind->art, cell)->style = kind->style | STYLE_GHOST | STYLE_STANDING;
    } else if (kind->graphic) {
        view_fill(view, cell, editor->swatches.colours[editor->brush.tile.id])->style = STYLE_GHOST;
    }
}

static bool holds_brush(const Editor *editor)
{
    Tool tool = editor->tool;
    return editor->tab != TAB_LAYERS && editor->drag.kind == DRAG_NONE &&
           (tool == TOOL_PAINT || tool == TOOL_FILL || tool == TOOL_RECTANGLE);
}

static void shade_reach(const Editor *editor, View *view)
{
    const bool *is_reached = solver_report_reach(&editor->report, view->room);
    for (int i = 0; is_reached && i < room_area(view->room); i++) {
        if (is_reached[i])
            view_fill(view, box_of_cell(room_cell(view->room, i), view->world->schema->tile_size),
                      editor_report_is_fresh(editor) ? REACH_COLOUR : COLOUR_EDGE)
                ->style = STYLE_GHOST;
    }
}

static void draw_picture(const Editor *editor, Canvas *canvas)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    View *view = canvas_picture(canvas, point_scale(room->size, world->schema->tile_size));
    view->tick = 0;
    view_room(view, world, editor->draft->room);
    for (int i = 0; i < room_area(room); i++) {
        if (kind_is(room_kind(world, room, i), ROLE_WIRE, WIRE_STRAIGHT))
            view->tiles[i].frame = (uint8_t)straight_wire_frame(editor->draft, room_cell(room, i));
    }
    shade_reach(editor, view);
    view_things(view);
    if (editor->drag.kind == DRAG_RECTANGLE)
        preview_rectangle(editor, view);
    else if (editor->has_cursor && editor->is_pasting)
        preview_paste(editor, view);
    else if (editor->has_cursor && holds_brush(editor))
        preview_brush(editor, view);
    canvas->area = viewport_cells(&editor->viewport, room_cells(room));
    canvas->stretched = true;
}

static void draw_surround(Canvas *canvas, Box area)
{
    Box room = box_shared(canvas->area, area);
    const int gaps[DIRECTION_COUNT] = {room.y - area.y, area.x + area.w - room.x - room.w,
                                       area.y + area.h - room.y - room.h, room.x - area.x};
    for (Direction side = UP; side < DIRECTION_COUNT; side++)
        paint_fill(canvas, box_cut(&area, side, gaps[side]), COLOUR_BACK);
    paint_outline(canvas, box_grown(canvas->area, 1), COLOUR_EDGE);
}

/* Small cells get a dot at every second or fourth corner. */
static void draw_grid(const Viewport *viewport, Canvas *canvas)
{
    int stride = 1;
    while (stride * viewport->cell < FINEST_GRID)
        stride *= 2;
    for (Point cell = {0, stride}; cell.y < viewport->cells.y; cell.y += stride) {
        for (cell.x = stride; cell.x < viewport->cells.x; cell.x += stride) {
            Point corner = point_add(viewport->corner, point_scale(cell, viewport->cell));
            if (box_contains(viewport->area, corner))
                paint_fill(canvas, one_cell(corner), GRID_COLOUR);
        }
    }
}

/* Just outside each side: an arrow to the room beyond, or a plus that adds one. */
static void draw_edge_button(Editor *editor, Canvas *canvas, Direction side)
{
    const Draft *draft = editor->draft;
    Box room = canvas->area;
    Point way = step_of(side);
    Point reach = {way.x * (room.w + EDGE_BUTTON + 4) / 2, way.y * (room.h + EDGE_BUTTON + 4) / 2};
    Box box = box_around(point_add(box_centre(room), reach), (Point){EDGE_BUTTON, EDGE_BUTTON});
    int next =
        room_beyond(&draft->world, draft->room, side, box_centre(room_cells(draft_room(draft))));
    if (box_contains(editor->viewport.area, box_centre(box)))
        command_button(editor, canvas, box, DO_GO + side,
                       next == NO_ROOM || next == draft->room ? "+" : direction_arrows[side],
                       false);
}

/* At the top, since floors and routes are mostly at the bottom. */
static void draw_notice(const Editor *editor, Canvas *canvas, Box area)
{
    area = box_inset(area, PADDING + WIDGET_GAP);

    Point size = paragraph_size(editor->notice.text, area.w);
    Box box = box_around(box_centre(box_cut(&area, UP, size.y)), size);
    paint_panel(canvas, box_grown(box, BANNER_MARGIN));
    paint_paragraph(canvas, box, editor->notice_colour, editor->notice.text);
}

void room_view_draw(Editor *editor, Canvas *canvas, Box area)
{
    viewport_update(&editor->viewport, area, draft_room(editor->draft)->size,
                    editor_world(editor)->schema->tile_size);
    canvas_hotspot(canvas, area, (Target){EDITOR_ROOM});
    draw_picture(editor, canvas);
    draw_surround(canvas, area);
    if (!editor->hides_grid)
        draw_grid(&editor->viewport, canvas);
    room_marks_draw(editor, canvas);
    for (Direction side = UP; side < DIRECTION_COUNT && command_applies(editor, DO_GO); side++)
        draw_edge_button(editor, canvas, side);
    if (editor->notice.ticks > 0)
        draw_notice(editor, canvas, area);
}
