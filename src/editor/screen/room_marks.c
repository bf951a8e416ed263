/* What is drawn over the room, in the interface's sharper pixels: links, tracks, problems, the
 * solver's route, the selection and the cursor. */
#include "editor/model/scenery.h"
#include "editor/screen/editor_screen.h"
#include "rules/numbers.h"
#include "rules/track.h"

enum { LINK_COLOUR = 0x40D8FF, TRAVEL_COLOUR = 0x70F080, ROUTE_COLOUR = 0xFFF040 };
enum { DOT = 4, LONGEST_STRIDE = 3, ROUTE_PACE = 2 };

const char *const direction_arrows[DIRECTION_COUNT] = {"↑", "→", "↓", "←"};

static void draw_line(Canvas *canvas, Point from, Point to, Rgb colour)
{
    view_line(canvas->ui, from, to, colour)->on_screen = true;
}

static void draw_dot(Canvas *canvas, Point centre, Rgb colour)
{
    Box dot = box_around(centre, (Point){DOT, DOT});
    paint_rounded(canvas, box_grown(dot, 1), COLOUR_BACK);
    paint_rounded(canvas, dot, colour);
}

/* Just above a cell. */
static void draw_tag(const Editor *editor, Canvas *canvas, Point cell, const char *text, Rgb colour)
{
    Box under = viewport_cells(&editor->viewport, one_cell(cell));
    Point centre = {box_centre(under).x, under.y - GLYPH_HEIGHT / 2};
    Box box = box_around(centre, (Point){text_width(text) + 2, GLYPH_HEIGHT});
    paint_rounded(canvas, box, COLOUR_BACK);
    paint_text(canvas, box, ALIGN_CENTRE, colour, "%s", text);
}

static Point centre_of(const Editor *editor, Point cell)
{
    return box_centre(viewport_cells(&editor->viewport, one_cell(cell)));
}

static void outline_cell(const Editor *editor, Canvas *canvas, Point cell, Rgb colour)
{
    paint_outline(canvas, viewport_cells(&editor->viewport, one_cell(cell)), colour);
}

static void draw_link(const Editor *editor, Canvas *canvas, Link link)
{
    Point from = centre_of(editor, link.from.cell);
    if (link.from.room != editor->draft->room)
        return;
    if (link.to.room != link.from.room) {
        draw_tag(editor, canvas, link.from.cell, editor_world(editor)->rooms[link.to.room].name,
                 LINK_COLOUR);
        return;
    }
    draw_line(canvas, from, centre_of(editor, link.to.cell), LINK_COLOUR);
    outline_cell(editor, canvas, link.from.cell, LINK_COLOUR);
    draw_dot(canvas, centre_of(editor, link.to.cell), LINK_COLOUR);
}

static void draw_links(const Editor *editor, Canvas *canvas)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    int here = editor->draft->room;
    Links links = {canvas->arena};
    if (world->schema->list_links)
        world->schema->list_links(world, &links);
    for (int i = 0; i < links.count; i++)
        draw_link(editor, canvas, links.items[i]);
    for (int i = 0; i < room->thing_count; i++) {
        Thing thing = thing_kept_inside(world, room, room->things[i]);
        if (thing_kind(world, &thing)->is_link)
            draw_link(editor, canvas, (Link){{here, thing.at}, {here, thing.to}});
    }
}

/* What a tile's picture does not tell: its number, and the way that a direction points. */
static const char *tag_of(Arena *arena, const TileKind *kind, Tile tile)
{
    if (kind->role == ROLE_SWITCH || tile_has_number(kind))
        return arena_printf(arena, "%d", tile_has_number(kind) ? tile_number(tile) : kind->variant);
    if (kind->role == ROLE_FEELER)
        return direction_arrows[kind->direction];
    for (int i = 0; i < kind->property_count; i++) {
        if (kind->properties[i].is_direction)
            return direction_arrows[tile_value(tile, &kind->properties[i]) % DIRECTION_COUNT];
    }
    return NULL;
}

static bool looks_like_sky(const World *world, const Room *room, const TileKind *kind)
{
    return kind->graphic > 0 && kind->graphic <= room->graphic_count &&
           room_graphic_colour(world, room, kind->graphic) == room_sky_colour(world, room);
}

/* A room's own graphics may make a tile invisible, and with it the things in its role. */
static void outline_the_invisible(const Editor *editor, Canvas *canvas)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    for (int id = 0; id < world->palette_size; id++) {
        const TileKind *kind = &world->palette[id];
        if (!looks_like_sky(world, room, kind))
            continue;
        for (int i = 0; i < room_area(room); i++) {
            if (room->tiles[i].id == id)
                outline_cell(editor, canvas, room_cell(room, i), COLOUR_FAINT);
        }
        for (int i = 0; i < room->thing_count; i++) {
            if (thing_kind(world, &room->things[i])->role == kind->role)
                outline_cell(editor, canvas, room->things[i].at, COLOUR_FAINT);
        }
    }
}

static void draw_tags(const Editor *editor, Canvas *canvas)
{
    const Room *room = draft_room(editor->draft);
    for (int i = 0; editor->viewport.cell >= FINEST_GRID && i < room_area(room); i++) {
        Tile tile = room->tiles[i];
        const char *tag = tag_of(canvas->arena, &editor_world(editor)->palette[tile.id], tile);
        if (tag)
            draw_tag(editor, canvas, room_cell(room, i), tag, LINK_COLOUR);
    }
}

/* A dot runs along it to show its direction. It fades once the draft has changed. */
static void draw_solution(const Editor *editor, Canvas *canvas)
{
    const SolverReport *report = &editor->report;
    const Viewport *viewport = &editor->viewport;
    int here = world_find_room(report->level->world, draft_room(editor->draft)->name);
    Rgb colour = editor_report_is_fresh(editor) ? ROUTE_COLOUR : COLOUR_FAINT;
    Point *shown = ARENA_NEW(canvas->arena, Point, report->way_length);
    int count = 0;
    for (int i = 1; i < report->way_length; i++) {
        const Footstep *step = &report->way[i];
        int distance = point_distance(step->at, step[-1].at);
        if (step->room != here || step[-1].room != here || distance == 0 ||
            distance > LONGEST_STRIDE * viewport->tile_size)
            continue;
        shown[count] = viewport_point(viewport, step->at);
        draw_line(canvas, viewport_point(viewport, step[-1].at), shown[count++], colour);
    }
    if (count > 0)
        draw_dot(canvas, shown[editor->ticks * ROUTE_PACE % count], colour);
    const Timing *tightest = &report->findings.tightest;
    if (tightest->is_tight && tightest->place.room == here)
        draw_tag(editor, canvas, tightest->place.cell,
                 arena_printf(canvas->arena, "slack %d", tightest->slack), colour);
}

/* With a dark line outside it, so that it shows on any art. */
static void draw_frame(Canvas *canvas, Box box, Rgb colour)
{
    paint_outline(canvas, box_grown(box, 2), COLOUR_BACK);
    paint_outline(canvas, box_grown(box, 1), colour);
}

/* A line with a stop at either end. */
static void draw_patrol(const Editor *editor, Canvas *canvas, const Thing *thing, bool is_upright)
{
    Box way = viewport_box(&editor->viewport, thing_patrol(editor_world(editor), thing));
    Box first = box_cut(&way, is_upright ? UP : LEFT, 1);
    Box last = box_cut(&way, is_upright ? DOWN : RIGHT, 1);
    paint_fill(canvas, first, LINK_COLOUR);
    paint_fill(canvas, last, LINK_COLOUR);
    draw_line(canvas, box_centre(first), box_centre(last), LINK_COLOUR);
}

/* A line from end to end, with an outline at each end that is not the cell itself. */
static void draw_track(const Editor *editor, Canvas *canvas, Point cell, Point back, Point ahead)
{
    const Point ends[] = {point_add(cell, back), point_add(cell, ahead)};
    draw_line(canvas, centre_of(editor, ends[0]), centre_of(editor, ends[1]), TRAVEL_COLOUR);
    for (int i = 0; i < COUNT(ends); i++) {
        if (!point_equal(ends[i], cell))
            outline_cell(editor, canvas, ends[i], TRAVEL_COLOUR);
    }
}

static void draw_tracks(const Editor *editor, Canvas *canvas)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(world, room, i);
        Tile tile = room->tiles[i];
        if (kind->role == ROLE_PIECE && tile_has_number(kind))
            draw_track(editor, canvas, room_cell(room, i), (Point){0, 0},
                       point_scale(step_of(piece_direction(tile)), piece_steps(tile)));
        if (kind->role != ROLE_MOVER)
            continue;
        Track track = track_of(kind->variant, tile.param);
        Point step = step_of(track.direction);
        draw_track(editor, canvas, room_cell(room, i), point_scale(step, -track.start),
                   point_scale(step, track.length - track.start));
    }
}

/* Where the things will go in play. */
static void draw_ways(const Editor *editor, Canvas *canvas)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    for (int i = 0; i < room->thing_count; i++) {
        Thing thing = thing_kept_inside(world, room, room->things[i]);
        const ThingKind *kind = thing_kind(world, &thing);
        if (kind->patrol)
            draw_patrol(editor, canvas, &thing, kind->patrol->is_upright);
        if (kind->travel_of && room_contains(room, point_add(thing.at, kind->travel_of(&thing))))
            draw_track(editor, canvas, thing.at, (Point){0, 0}, kind->travel_of(&thing));
    }
}

static void draw_problems(const Editor *editor, Canvas *canvas)
{
    for (int i = problem_count(editor) - 1; i >= 0; i--) {
        const Problem *problem = problem_at(editor, i);
        if (!problem_is_marked(editor, problem))
            continue;
        Rgb colour = problem->is_from_solver ? problem_colour(editor, problem) : COLOUR_BAD;
        Box box = viewport_cells(&editor->viewport, one_cell(problem->cell));
        draw_frame(canvas, box_grown(box, 1), colour);
        paint_outline(canvas, box_grown(box, 1), colour);
        draw_tag(editor, canvas, problem->cell, "!", colour);
    }
}

static void draw_selection(const Editor *editor, Canvas *canvas)
{
    const Viewport *viewport = &editor->viewport;
    const Room *room = draft_room(editor->draft);
    const Figure *figure = room_figure(room, editor->layer, editor->figure);
    Subject subject = editor->subject;
    Box box = {0};
    if (editor->tab == TAB_LAYERS && figure)
        box = viewport_box(viewport, (Box){figure->x, figure->y, figure->w, figure->h});
    else if (editor->selection.w > 0)
        box = viewport_cells(viewport, editor->selection);
    else if (subject.kind == SUBJECT_CELL)
        box = viewport_cells(viewport, one_cell(room_cell(room, subject.index)));
    else if (subject.kind == SUBJECT_THING) {
        Thing thing = thing_kept_inside(editor_world(editor), room, room->things[subject.index]);
        box = viewport_box(viewport, thing_box(editor_world(editor), &thing));
    }
    if (box.w > 0)
        draw_frame(canvas, box, COLOUR_ACCENT);
}

static void draw_cursor(const Editor *editor, Canvas *canvas)
{
    Box cells = one_cell(editor_cell(editor));
    if (editor->drag.kind == DRAG_RECTANGLE)
        cells = tools_dragged_cells(editor);
    else if (!editor->has_cursor || editor->tab == TAB_LAYERS)
        return;
    else if (editor->is_pasting)
        cells = (Box){cells.x, cells.y, editor->clip.cells.w, editor->clip.cells.h};
    draw_frame(canvas, viewport_cells(&editor->viewport, cells), WHITE);
}

void room_marks_draw(const Editor *editor, Canvas *canvas)
{
    outline_the_invisible(editor, canvas);
    draw_links(editor, canvas);
    draw_ways(editor, canvas);
    draw_tracks(editor, canvas);
    draw_problems(editor, canvas);
    draw_tags(editor, canvas);
    if (solver_report_is_done(&editor->report))
        draw_solution(editor, canvas);
    draw_selection(editor, canvas);
    draw_cursor(editor, canvas);
}
