/* All of the level's rooms at once, a dot of colour to a cell. A click opens a room, and where
 * rooms have places on a map, a drag moves one. */
#include "app/scale.h"
#include "editor/editor_screen.h"
#include "editor/shape.h"

enum { ROOMS = 1, MAP_MARGIN = 2 /* steps of free map around the rooms */ };

typedef struct Overview {
    Screen screen;
    Editor *editor;

    /* All laid out for one size of window and one version of the draft. */
    Arena *layout;
    Box area;
    int version, serial;
    Box *boxes;       /* of the rooms, in the interface's pixels */
    int shown, whole; /* the scale from the world's pixels, as a fraction */
    Rgb *pixels;

    int dragged; /* a room, or NO_ROOM */
    Point from, to;
} Overview;

static bool has_places(const Overview *overview)
{
    return editor_world(overview->editor)->schema->parts & PART_PLACE;
}

static int scaled(const Overview *overview, int pixels)
{
    return (int)((int64_t)pixels * overview->shown / overview->whole);
}

static void paint_room(Overview *overview, const Room *room, Box box)
{
    const Rgb *colours = overview->editor->swatches.colours;
    Box area = overview->area;
    Box seen = box_shared(box, area);
    for (Point at = {0, seen.y}; at.y < seen.y + seen.h; at.y++) {
        for (at.x = seen.x; at.x < seen.x + seen.w; at.x++) {
            Point cell = {(at.x - box.x) * room->size.x / box.w,
                          (at.y - box.y) * room->size.y / box.h};
            overview->pixels[(at.y - area.y) * area.w + at.x - area.x] =
                colours[room->tiles[room_index(room, cell)].id];
        }
    }
}

static void place_rooms(Overview *overview, const World *world)
{
    Box *boxes = overview->boxes = atlas_layout(overview->layout, world);
    Box area = overview->area;
    Point size = {1, 1};
    for (const Box *box = boxes; box < boxes + world->room_count; box++)
        size = (Point){max_int(size.x, box->x + box->w), max_int(size.y, box->y + box->h)};
    int margin = has_places(overview) ? MAP_MARGIN * world->schema->tile_size : 0;
    Point span = point_add(size, point_scale(world->schema->size_step, margin));
    bool is_wide = (int64_t)span.x * area.h > (int64_t)span.y * area.w;
    overview->shown = is_wide ? area.w : area.h;
    overview->whole = is_wide ? span.x : span.y;

    Box all =
        box_around(box_centre(area), (Point){scaled(overview, size.x), scaled(overview, size.y)});
    for (Box *box = boxes; box < boxes + world->room_count; box++) {
        Point corner = {scaled(overview, box->x), scaled(overview, box->y)};
        Point end = {scaled(overview, box->x + box->w), scaled(overview, box->y + box->h)};
        *box = box_moved(box_at(corner, point_sub(end, corner)), (Point){all.x, all.y});
    }
}

static void lay_out(Overview *overview, Box area)
{
    const Draft *draft = overview->editor->draft;
    if (overview->layout && overview->version == draft->version &&
        memcmp(&area, &overview->area, sizeof area) == 0)
        return;
    arena_free(overview->layout);
    overview->layout = arena_new();
    overview->area = area;
    overview->version = draft->version;
    overview->serial++;
    overview->pixels = ARENA_NEW(overview->layout, Rgb, area.w * area.h);
    for (int i = 0; i < area.w * area.h; i++)
        overview->pixels[i] = COLOUR_BACK;
    place_rooms(overview, &draft->world);
    for (int i = 0; i < draft->world.room_count; i++)
        paint_room(overview, &draft->world.rooms[i], overview->boxes[i]);
}

static int room_at(const Overview *overview, Point at)
{
    for (int i = 0; overview->layout && i < editor_world(overview->editor)->room_count; i++) {
        if (box_contains(overview->boxes[i], at))
            return i;
    }
    return NO_ROOM;
}

/* How far the drag has gone, in cells, to the nearest step of the map. */
static Point dragged_cells(const Overview *overview)
{
    const Schema *schema = editor_world(overview->editor)->schema;
    Point step = schema->size_step;
    Point way = point_cell(
        point_scale(point_sub(overview->to, overview->from), overview->whole / schema->tile_size),
        overview->shown);
    if (!has_places(overview))
        return (Point){0, 0};
    return (Point){floor_div(way.x + step.x / 2, step.x) * step.x,
                   floor_div(way.y + step.y / 2, step.y) * step.y};
}

static void draw_dragged(const Overview *overview, Canvas *canvas)
{
    const World *world = editor_world(overview->editor);
    const Room *room = &world->rooms[overview->dragged];
    Point cells = dragged_cells(overview);
    Point by = point_scale(cells, world->schema->tile_size);
    bool is_free =
        map_is_free(world, box_at(point_add(room->place, cells), room->size), overview->dragged);
    paint_outline(canvas,
                  box_moved(overview->boxes[overview->dragged],
                            (Point){scaled(overview, by.x), scaled(overview, by.y)}),
                  is_free ? COLOUR_GOOD : COLOUR_BAD);
}

static void draw_label(Canvas *canvas, Box box, const Room *room)
{
    const char *name = room_caption(canvas->arena, &(Room){room->name});
    Box label = {box.x + 1, box.y + 1, text_width(name) + 2, GLYPH_HEIGHT};
    paint_outline(canvas, box, COLOUR_EDGE);
    if (label.w + WIDGET_GAP > box.w || 2 * label.h > box.h)
        return;
    paint_fill(canvas, label, COLOUR_PANEL);
    paint_text(canvas, label, ALIGN_CENTRE, COLOUR_TEXT, "%s", name);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Overview *overview = (Overview *)screen;
    const Draft *draft = overview->editor->draft;
    Box box = dialog_draw(canvas, "Map", (Point){canvas->whole.w, canvas->whole.h});
    Box foot = box_cut(&box, DOWN, ROW_HEIGHT);
    lay_out(overview, box);
    canvas_hotspot(canvas, box, (Target){ROOMS});
    view_picture(canvas->ui, overview->pixels, box)->frame = overview->serial;
    for (int i = 0; i < draft->world.room_count; i++)
        draw_label(canvas, overview->boxes[i], &draft->world.rooms[i]);

    int hovered = room_at(overview, canvas->mouse);
    if (hovered != NO_ROOM)
        paint_outline(canvas, overview->boxes[hovered], WHITE);
    paint_outline(canvas, overview->boxes[draft->room], COLOUR_ACCENT);
    paint_outline(canvas, box_inset(overview->boxes[draft->room], -1), COLOUR_ACCENT);
    if (overview->dragged != NO_ROOM && has_places(overview))
        draw_dragged(overview, canvas);
    const char *help = has_places(overview) ? "Click opens, drag moves" : "Click opens";
    foot.y += WIDGET_GAP;
    paint_text(canvas, box_cut(&foot, RIGHT, text_width(help)), ALIGN_RIGHT, COLOUR_FAINT, "%s",
               help);
    paint_text(canvas, foot, ALIGN_LEFT, COLOUR_TEXT, "Room %s",
               room_caption(canvas->arena,
                            &draft->world.rooms[hovered == NO_ROOM ? draft->room : hovered]));
}

static void let_go(Overview *overview)
{
    Draft *draft = overview->editor->draft;
    Point cells = dragged_cells(overview);
    draft->room = overview->dragged;
    overview->dragged = NO_ROOM;
    if (cells.x == 0 && cells.y == 0)
        screen_close(&overview->screen);
    else
        edit_place(draft, point_add(draft_room(draft)->place, cells));
}

static void take_key(Overview *overview, const Input *input)
{
    Draft *draft = overview->editor->draft;
    List rooms = {.count = draft->world.room_count, .selected = draft->room};
    Input along = *input;
    if (input->nav == NAV_LEFT || input->nav == NAV_RIGHT)
        along.nav = input->nav == NAV_LEFT ? NAV_UP : NAV_DOWN;
    if (list_input(&rooms, &along) == LIST_CHOSEN || (input->symbol == SDLK_m && !input->repeat))
        screen_close(&overview->screen);
    draft->room = rooms.selected;
}

static void input(Screen *screen, const Input *input)
{
    Overview *overview = (Overview *)screen;
    if (dialog_input(screen, input))
        return;
    overview->to = input->at;
    if (clicked(input) == ROOMS) {
        overview->dragged = room_at(overview, input->at);
        overview->from = input->at;
    } else if (input->kind == INPUT_MOUSE_UP && overview->dragged != NO_ROOM) {
        let_go(overview);
    } else if (input->kind == INPUT_PRESS) {
        take_key(overview, input);
    }
    editor_settle(overview->editor);
}

static void close_screen(Screen *screen)
{
    arena_free(((Overview *)screen)->layout);
}

void overview_push(Editor *editor)
{
    static const ScreenKind kind = {sizeof(Overview), .is_overlay = true, .input = input,
                                    .draw = draw, .close = close_screen};
    Overview *overview = app_push(editor->screen.app, &kind);
    overview->screen.title = "Map";
    overview->editor = editor;
    overview->dragged = NO_ROOM;
}
