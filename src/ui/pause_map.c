#include "ui/pause_map.h"

#include "base/text.h"
#include "player/room_titles.h"
#include "render/atlas.h"
#include "ui/specimen.h"

/* A scale is how many of the world's pixels make SCALE_ONE of the map's. */
enum { SCALE_ONE = 64, LARGEST_ROOM = 256, SMALLEST_ROOM = 14 };
enum { HERO_DOT = 4, MANY_ROOMS = 9 };

typedef struct Miniature {
    Point size;
    Rgb *pixels;
} Miniature;

struct PauseMap {
    Arena *arena;
    const Attempt *attempt;
    Headway headway;
    Status hero;
    Box *layout;
    Box extent; /* of the visited rooms */
    const char **titles;
    Miniature *miniatures;
    Gallery *gallery;
    View *view;
    int selected, visited;
    int serial; /* tells its pictures from those of earlier maps at the same addresses */

    /* Of the frame that is being drawn. */
    int scale;
    Point origin;
    bool scrolls; /* to keep the selected room in the middle */
};

static bool is_shown(const PauseMap *map, int room)
{
    return map->attempt->visited[room] || map->headway.rooms[room].was_visited ||
           room == map->hero.room;
}

/* Rooms that have no places of their own stand in rows, all alike in size. */
static void lay_out_in_rows(PauseMap *map)
{
    static const Point slot = {320, 200};
    static const Point pitch = {340, 220};
    int columns = 1;
    while (columns * columns < map->visited)
        columns++;
    for (int room = 0, count = 0; room < map->attempt->world->room_count; room++) {
        map->layout[room] =
            box_at((Point){count % columns * pitch.x, count / columns * pitch.y}, slot);
        count += is_shown(map, room);
    }
}

PauseMap *pause_map_new(const Attempt *attempt)
{
    static int made;
    Arena *arena = arena_new();
    const World *world = attempt->world;
    PauseMap *map = ARENA_NEW(arena, PauseMap, 1);
    *map = (PauseMap){arena,
                      attempt,
                      headway_of(arena, attempt->play),
                      play_status(attempt->play),
                      atlas_layout(arena, world),
                      .titles = ARENA_NEW(arena, const char *, world->room_count),
                      .miniatures = ARENA_NEW(arena, Miniature, world->room_count),
                      .gallery = gallery_new(world),
                      .view = view_new(arena)};
    map->serial = ++made;
    map->selected = map->hero.room;
    for (int room = 0; room < world->room_count; room++)
        map->visited += is_shown(map, room);
    if (!(world->schema->parts & (PART_PLACE | PART_SIDE_EXITS)))
        lay_out_in_rows(map);
    map->extent = map->layout[map->selected];
    for (int room = 0; room < world->room_count; room++) {
        if (!is_shown(map, room))
            continue;
        map->extent = box_union(map->extent, map->layout[room]);
        map->titles[room] = room_title(arena, attempt->level, world, room);
    }
    return map;
}

void pause_map_free(PauseMap *map)
{
    if (!map)
        return;
    gallery_free(map->gallery);
    arena_free(map->arena);
}

Point pause_map_size(const PauseMap *map)
{
    return map->visited > MANY_ROOMS ? (Point){720, 480} : (Point){420, 290};
}

static Rgb tile_colour(PauseMap *map, int id)
{
    Rgb mean = 0;
    specimen_of_tile(map->gallery, map->view, id, 1, &mean);
    return map_colour(&map->attempt->world->palette[id], mean);
}

/* Items are left out, since they may be gone. */
static const Rgb *miniature_of(PauseMap *map, int number, Point size)
{
    Miniature *miniature = &map->miniatures[number];
    if (point_equal(miniature->size, size))
        return miniature->pixels;
    const World *world = map->attempt->world;
    const Room *room = &world->rooms[number];
    Arena *scratch = arena_new();
    Rgb *colours = ARENA_NEW(scratch, Rgb, world->palette_size);
    bool *is_known = ARENA_NEW(scratch, bool, world->palette_size);
    view_room(map->view, world, number);
    for (int i = 0; i < room_area(room); i++) {
        int id = room->tiles[i].id;
        if (!is_known[id])
            colours[id] = tile_colour(map, world->palette[id].traits & TRAIT_COLLECTIBLE ? 0 : id);
        is_known[id] = true;
    }
    *miniature = (Miniature){size, specimen_of_room(map->arena, room, colours, size)};
    arena_free(scratch);
    return miniature->pixels;
}

static Point on_map(const PauseMap *map, Point in_world)
{
    return point_add(map->origin, point_cell(point_scale(in_world, SCALE_ONE), map->scale));
}

static Box place_of(const PauseMap *map, int room)
{
    Box box = map->layout[room];
    Point corner = on_map(map, box_corner(box));
    return box_at(corner, point_sub(on_map(map, (Point){box.x + box.w, box.y + box.h}), corner));
}

/* Shows all the visited rooms unless that makes them too small to see, and then those round the
 * selected one. */
static void fit_into(PauseMap *map, Box box)
{
    Box all = map->extent;
    Box own = map->layout[map->hero.room];
    int fitting = max_int(all.w * SCALE_ONE / box.w, all.h * SCALE_ONE / box.h) + 1;
    int longest = max_int(own.w, own.h);
    bool is_mapped = map->attempt->world->schema->parts & PART_PLACE;
    int coarsest = is_mapped ? fitting : longest * SCALE_ONE / SMALLEST_ROOM;
    map->scale = max_int(min_int(fitting, coarsest), longest * SCALE_ONE / LARGEST_ROOM);
    map->scrolls = fitting > map->scale;
    Point middle = box_centre(map->scrolls ? map->layout[map->selected] : all);
    map->origin = (Point){0, 0};
    map->origin = point_sub(box_centre(box), on_map(map, middle));
}

static void draw_label(Canvas *canvas, Box box, const char *text)
{
    paint_fill(canvas, box, COLOUR_BACK)->style = STYLE_GHOST;
    paint_text(canvas, box_moved(box, (Point){1, 1}), ALIGN_CENTRE, COLOUR_BACK, "%s", text);
    paint_text(canvas, box, ALIGN_CENTRE, WHITE, "%s", text);
}

static bool wraps_into(const char *text, Box box)
{
    for (int height = GLYPH_HEIGHT; *text; height += GLYPH_HEIGHT) {
        Bytes line = take_wrapped_line(&text, box.w);
        if (height > box.h || (*text && line.data + line.size == text))
            return false;
    }
    return true;
}

/* A name may lose its region and its article, but shows only if the rest is whole. */
static void draw_name(Canvas *canvas, Box box, const char *title)
{
    const char *after_region = strstr(title, ": ");
    if (after_region && text_width(title) > box.w)
        title = after_region + strlen(": ");
    if (text_starts_with(title, "The ") && text_width(title) > box.w)
        title += strlen("The ");
    if (!wraps_into(title, box))
        return;
    while (*title) {
        Bytes line = take_wrapped_line(&title, box.w);
        draw_label(canvas, box_cut(&box, UP, GLYPH_HEIGHT),
                   arena_string(canvas->arena, line.data, line.size));
    }
}

static void draw_badge(Canvas *canvas, Box box, const RoomSurvey *survey)
{
    bool has_items = survey->items_left > 0;
    if (!has_items && !survey->is_cleared)
        return;
    const char *text = has_items ? arena_printf(canvas->arena, "%d", survey->items_left) : "✓";
    Point size = {text_width(text) + 2, GLYPH_HEIGHT - 1};
    int overhang = box.h < 3 * GLYPH_HEIGHT ? WIDGET_GAP : 0; /* which leaves room for the name */
    Box badge = {box.x + box.w - size.x + overhang, box.y + box.h - size.y + overhang, size.x,
                 size.y};
    if (size.x > box.w || size.y > box.h)
        badge = box_around(box_centre(box), (Point){HERO_DOT, HERO_DOT});
    paint_rounded(canvas, badge, has_items ? COLOUR_ACCENT : COLOUR_GOOD);
    if (badge.w == size.x)
        paint_text(canvas, badge, ALIGN_CENTRE, COLOUR_BACK, "%s", text);
}

static bool lies_within(Box box, Box frame)
{
    return box.w > 2 && box.h > 2 && box.x >= frame.x && box.y >= frame.y &&
           box.x + box.w <= frame.x + frame.w && box.y + box.h <= frame.y + frame.h;
}

static void draw_room(PauseMap *map, Canvas *canvas, int room, Box box)
{
    paint_outline(canvas, box, room == map->selected ? WHITE : COLOUR_EDGE);
    box = box_inset(box, 1);
    view_picture(canvas->ui, miniature_of(map, room, (Point){box.w, box.h}), box)->frame =
        map->serial;
    if (box.h >= 2 * GLYPH_HEIGHT)
        draw_name(canvas, (Box){box.x - 1, box.y, box.w + 2, box.h + 2}, map->titles[room]);
}

static void draw_hero(const PauseMap *map, Canvas *canvas)
{
    const World *world = map->attempt->world;
    Point size = point_scale(world->rooms[map->hero.room].size, world->schema->tile_size);
    Box place = place_of(map, map->hero.room);
    Point hero = box_centre(map->hero.hero);
    Point at = {place.x + hero.x * place.w / size.x, place.y + hero.y * place.h / size.y};
    Box dot = box_around(box_nearest(place, at), (Point){HERO_DOT, HERO_DOT});
    paint_rounded(canvas, box_grown(dot, 2), COLOUR_BACK);
    paint_rounded(canvas, box_grown(dot, 1), WHITE);
    paint_fill(canvas, dot, COLOUR_BAD);
}

static void draw_caption(const PauseMap *map, Canvas *canvas, Box *box)
{
    const World *world = map->attempt->world;
    const Headway *headway = &map->headway;
    Box row = box_cut(box, DOWN, LINE_HEIGHT);
    paint_text(canvas, row, ALIGN_LEFT, COLOUR_FAINT, "%d of %d %ss seen", map->visited,
               world->room_count, room_word(world));
    if (headway->items > 0)
        paint_text(canvas, row, ALIGN_RIGHT, COLOUR_FAINT, "%d to collect", headway->items_left);

    row = box_cut(box, DOWN, ROW_HEIGHT);
    int left = headway->rooms[map->selected].items_left;
    const char *here = left > 0 ? arena_printf(canvas->arena, " %d left", left) : "";
    paint_text(canvas, box_cut(&row, RIGHT, text_width(here)), ALIGN_RIGHT, COLOUR_ACCENT, "%s",
               here);
    paint_text(canvas, row, ALIGN_LEFT, WHITE, "%s%s", map->visited > 1 ? "←→ " : "",
               map->titles[map->selected]);
}

void pause_map_draw(PauseMap *map, Canvas *canvas, Box box, int id)
{
    draw_caption(map, canvas, &box);
    paint_rounded(canvas, box, COLOUR_BACK);
    fit_into(map, box_inset(box, WIDGET_GAP));
    for (int room = 0; room < map->attempt->world->room_count; room++) {
        Box place = place_of(map, room);
        if (!is_shown(map, room) || !lies_within(place, box))
            continue;
        canvas_hotspot(canvas, place, (Target){id, room});
        draw_room(map, canvas, room, place);
    }
    for (int room = 0; room < map->attempt->world->room_count; room++) {
        Box place = place_of(map, room);
        if (is_shown(map, room) && lies_within(place, box))
            draw_badge(canvas, box_inset(place, 1), &map->headway.rooms[room]);
    }
    if (lies_within(place_of(map, map->hero.room), box))
        draw_hero(map, canvas);
}

bool pause_map_input(PauseMap *map, const Input *input, int id)
{
    int step = input_sideways(input);
    do
        map->selected = wrap(map->selected + step, map->attempt->world->room_count);
    while (!is_shown(map, map->selected));
    if (input->target.id == id &&
        (input_is_click(input) || (input->kind == INPUT_MOUSE_MOVE && !map->scrolls)))
        map->selected = input->target.index;
    return step != 0;
}
