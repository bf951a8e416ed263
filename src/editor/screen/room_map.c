/* All of the level's rooms at once, a dot of colour to a cell. A click opens a room, and where
 * rooms have places on a map, a drag moves one. */
#include "editor/model/scenery.h"
#include "editor/model/whole_room.h"
#include "editor/screen/editor_screen.h"
#include "render/atlas.h"
#include "ui/specimen.h"

enum { ROOMS = 1, MAP_MARGIN = 2 /* steps of free map around the rooms */ };

typedef struct RoomMap {
    Screen screen;
    Editor *editor;

    /* All laid out for one size of window and one version of the draft. */
    Arena *layout;
    Box area;
    int version, serial;
    Box *boxes;       /* of the rooms, in the interface's pixels */
    int shown, whole; /* the scale from the world's pixels, as a fraction */
    Rgb **pictures;

    int dragged; /* a room, or NO_ROOM */
    Point from, to;
} RoomMap;

static bool has_places(const RoomMap *map)
{
    return editor_world(map->editor)->schema->parts & PART_PLACE;
}

static int scaled(const RoomMap *map, int pixels)
{
    return (int)((int64_t)pixels * map->shown / map->whole);
}

/* The swatches have the present room's colours, which will do unless rooms have graphics. */
static Rgb mean_colour(const Editor *editor, const Room *room, int id)
{
    const World *world = editor_world(editor);
    int graphic = world->palette[id].graphic;
    if (room->graphic_count == 0)
        return editor->swatches.colours[id];
    return opaque_colour(graphic ? room_graphic_colour(world, room, graphic)
                                 : room_sky_colour(world, room));
}

static Rgb *picture_of(RoomMap *map, const Room *room, Box box)
{
    const World *world = editor_world(map->editor);
    Rgb *colours = ARENA_NEW(map->layout, Rgb, world->palette_size);
    for (int id = 0; id < world->palette_size; id++)
        colours[id] = map_colour(&world->palette[id], mean_colour(map->editor, room, id));
    return specimen_of_room(map->layout, room, colours, (Point){box.w, box.h});
}

static void place_rooms(RoomMap *map, const World *world)
{
    Box *boxes = map->boxes = atlas_layout(map->layout, world);
    Box area = map->area;
    Point size = {1, 1};
    for (const Box *box = boxes; box < boxes + world->room_count; box++)
        size = (Point){max_int(size.x, box->x + box->w), max_int(size.y, box->y + box->h)};
    int margin = has_places(map) ? MAP_MARGIN * world->schema->tile_size : 0;
    Point span = point_add(size, point_scale(world->schema->size_step, margin));
    bool is_wide = (int64_t)span.x * area.h > (int64_t)span.y * area.w;
    map->shown = is_wide ? area.w : area.h;
    map->whole = is_wide ? span.x : span.y;

    Box all = box_around(box_centre(area), (Point){scaled(map, size.x), scaled(map, size.y)});
    for (Box *box = boxes; box < boxes + world->room_count; box++) {
        Point corner = {scaled(map, box->x), scaled(map, box->y)};
        Point end = {scaled(map, box->x + box->w), scaled(map, box->y + box->h)};
        *box = box_moved(box_at(corner, point_sub(end, corner)), box_corner(all));
    }
}

static void lay_out(RoomMap *map, Box area)
{
    const Draft *draft = map->editor->draft;
    if (map->layout && map->version == draft->version &&
        memcmp(&area, &map->area, sizeof area) == 0)
        return;
    arena_free(map->layout);
    map->layout = arena_new();
    map->area = area;
    map->version = draft->version;
    map->serial++;
    map->pictures = ARENA_NEW(map->layout, Rgb *, draft->world.room_count);
    place_rooms(map, &draft->world);
    for (int i = 0; i < draft->world.room_count; i++)
        map->pictures[i] = picture_of(map, &draft->world.rooms[i], map->boxes[i]);
}

static int room_at(const RoomMap *map, Point at)
{
    for (int i = 0; map->layout && i < editor_world(map->editor)->room_count; i++) {
        if (box_contains(map->boxes[i], at))
            return i;
    }
    return NO_ROOM;
}

/* How far the drag has gone, in cells, to the nearest step of the map. */
static Point dragged_cells(const RoomMap *map)
{
    const Schema *schema = editor_world(map->editor)->schema;
    Point step = schema->size_step;
    Point way = point_cell(
        point_scale(point_sub(map->to, map->from), map->whole / schema->tile_size), map->shown);
    if (!has_places(map))
        return (Point){0, 0};
    return (Point){floor_div(way.x + step.x / 2, step.x) * step.x,
                   floor_div(way.y + step.y / 2, step.y) * step.y};
}

static void draw_dragged(const RoomMap *map, Canvas *canvas)
{
    const World *world = editor_world(map->editor);
    const Room *room = &world->rooms[map->dragged];
    Point cells = dragged_cells(map);
    Point by = point_scale(cells, world->schema->tile_size);
    bool is_free =
        map_is_free(world, box_at(point_add(room->place, cells), room->size), map->dragged);
    paint_outline(
        canvas, box_moved(map->boxes[map->dragged], (Point){scaled(map, by.x), scaled(map, by.y)}),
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
    RoomMap *map = (RoomMap *)screen;
    const Draft *draft = map->editor->draft;
    Box box = dialog_draw(canvas, "Map", (Point){canvas->whole.w, canvas->whole.h});
    Box foot = box_cut(&box, DOWN, ROW_HEIGHT);
    lay_out(map, box);
    canvas_hotspot(canvas, box, (Target){ROOMS});
    paint_fill(canvas, box, COLOUR_BACK);
    for (int i = 0; i < draft->world.room_count; i++) {
        view_picture(canvas->ui, map->pictures[i], map->boxes[i])->frame = map->serial;
        draw_label(canvas, map->boxes[i], &draft->world.rooms[i]);
    }

    int hovered = room_at(map, canvas->mouse);
    if (hovered != NO_ROOM)
        paint_outline(canvas, map->boxes[hovered], WHITE);
    paint_outline(canvas, map->boxes[draft->room], COLOUR_ACCENT);
    paint_outline(canvas, box_grown(map->boxes[draft->room], 1), COLOUR_ACCENT);
    if (map->dragged != NO_ROOM && has_places(map))
        draw_dragged(map, canvas);
    const char *help = has_places(map) ? "Click opens, drag moves" : "Click opens";
    foot.y += WIDGET_GAP;
    paint_text(canvas, box_cut(&foot, RIGHT, text_width(help) + PADDING), ALIGN_RIGHT, COLOUR_FAINT,
               "%s", help);
    paint_text(canvas, foot, ALIGN_LEFT, COLOUR_TEXT, "Room %s",
               room_caption(canvas->arena,
                            &draft->world.rooms[hovered == NO_ROOM ? draft->room : hovered]));
}

static void drop_room(RoomMap *map)
{
    Draft *draft = map->editor->draft;
    Point cells = dragged_cells(map);
    draft->room = map->dragged;
    map->dragged = NO_ROOM;
    if (cells.x == 0 && cells.y == 0)
        screen_close(&map->screen);
    else
        edit_place(draft, point_add(draft_room(draft)->place, cells));
}

static void take_key(RoomMap *map, const Input *input)
{
    Draft *draft = map->editor->draft;
    List rooms = {.count = draft->world.room_count, .selected = draft->room};
    Input along = *input;
    if (input_sideways(input))
        along.nav = input->nav == NAV_LEFT ? NAV_UP : NAV_DOWN;
    if (list_input(&rooms, &along) == LIST_CHOSEN || (input->symbol == SDLK_m && !input->repeat))
        screen_close(&map->screen);
    draft->room = rooms.selected;
}

static void input(Screen *screen, const Input *input)
{
    RoomMap *map = (RoomMap *)screen;
    if (dialog_input(screen, input))
        return;
    map->to = input->at;
    if (clicked(input) == ROOMS) {
        map->dragged = room_at(map, input->at);
        map->from = input->at;
    } else if (input->kind == INPUT_MOUSE_UP && map->dragged != NO_ROOM) {
        drop_room(map);
    } else if (input->kind == INPUT_PRESS) {
        take_key(map, input);
    }
    editor_settle(map->editor);
}

static void close_screen(Screen *screen)
{
    arena_free(((RoomMap *)screen)->layout);
}

void room_map_push(Editor *editor)
{
    static const ScreenKind kind = {sizeof(RoomMap), .is_overlay = true, .input = input,
                                    .draw = draw, .close = close_screen};
    RoomMap *map = app_push(editor->screen.app, &kind);
    map->screen.title = "Map";
    map->editor = editor;
    map->dragged = NO_ROOM;
}
