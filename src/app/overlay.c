#include "app/overlay.h"

#include "app/scale.h"
#include "base/text.h"

#include <limits.h>

enum { EDGE = 4, STEP = 8, HERO_MARGIN = 14, MOST_OBSTACLES = 48 };

/* A new place leaves the hero this much more space, so that it is not given up at his next step. */
enum { HEAD_START = 24 };

typedef struct Obstacles {
    Box boxes[MOST_OBSTACLES];
    int count;
} Obstacles;

Box overlay_from_picture(const Canvas *canvas, Box box)
{
    Box place = canvas_picture_place(canvas);
    return box_cells(scale_part(canvas->picture->size, place, box), canvas->scale);
}

Box overlay_from_room(const Canvas *canvas, Box box)
{
    Point shift = point_scale(box_corner(canvas->picture->camera), -1);
    return overlay_from_picture(canvas, box_moved(box, shift));
}

/* A box inside an earlier one adds nothing. When the list is full, the nearest box grows. */
static void add_obstacle(Obstacles *obstacles, Box box)
{
    Box *nearest = NULL;
    int least = INT_MAX;
    for (Box *other = obstacles->boxes; other < obstacles->boxes + obstacles->count; other++) {
        Box both = box_union(*other, box);
        int growth = both.w * both.h - other->w * other->h;
        nearest = growth < least ? other : nearest;
        least = min_int(least, growth);
    }
    if (nearest && (least == 0 || obstacles->count == MOST_OBSTACLES))
        *nearest = box_union(*nearest, box);
    else
        obstacles->boxes[obstacles->count++] = box;
}

static Box on_screen_box(const Canvas *canvas, const Mark *mark)
{
    Box box = mark->box;
    if (mark->kind == MARK_TEXT)
        box = (Box){box.x, box.y, text_length(bytes_of(mark->text)) * GLYPH_WIDTH * mark->scale,
                    GLYPH_HEIGHT * mark->scale};
    return overlay_from_picture(canvas, box);
}

/* What must not be hidden: the overlays so far, the hero, and the game's words and icons. */
static Obstacles list_obstacles(const Canvas *canvas, int hero_margin)
{
    Obstacles obstacles = {0};
    for (int i = 0; i < canvas->overlays.count; i++)
        add_obstacle(&obstacles, box_grown(canvas->overlays.boxes[i], 2));
    const View *view = canvas->picture;
    if (canvas->hero.w > 0)
        add_obstacle(&obstacles, box_grown(overlay_from_room(canvas, canvas->hero), hero_margin));
    for (int i = 0; view->size.x > 0 && i < view->mark_count; i++) {
        const Mark *mark = &view->marks[i];
        if (mark->on_screen && mark->kind != MARK_FILL)
            add_obstacle(&obstacles, on_screen_box(canvas, mark));
        else if (!mark->on_screen && mark->identity == IDENTITY_HERO)
            add_obstacle(&obstacles, box_grown(overlay_from_room(canvas, mark->box), hero_margin));
    }
    return obstacles;
}

static bool is_landmark(const TileKind *kind)
{
    return kind->traits & TRAIT_COLLECTIBLE || kind->role == ROLE_EXIT ||
           kind->role == ROLE_SWITCH || kind->role == ROLE_INPUT || kind->role == ROLE_TELEPORT;
}

static void add_landmarks(Obstacles *sights, const Canvas *canvas)
{
    const View *view = canvas->picture;
    if (!view->room)
        return;
    int size = view->world->schema->tile_size;
    Box cells = box_shared(box_cells(view->camera, size), box_at((Point){0, 0}, view->room->size));
    for (int i = 0; i < cells.w * cells.h && sights->count < MOST_OBSTACLES; i++) {
        Point cell = {cells.x + i % cells.w, cells.y + i / cells.w};
        if (is_landmark(&view->world->palette[view->tiles[room_index(view->room, cell)].id]))
            add_obstacle(sights,
                         overlay_from_room(canvas, box_grown(box_of_cell(cell, size), size / 2)));
    }
}

/* A larger fill is a panel's ground, or a flash. */
static bool is_gauge(const View *view, const Mark *mark)
{
    return mark->on_screen && mark->kind == MARK_FILL &&
           (mark->box.w < view->size.x / 4 || mark->box.h < view->size.y / 4);
}

/* What is better left in sight: all that is level with the hero, and enemies, items, levers, exits,
 * gauges and the like. */
static Obstacles list_sights(const Canvas *canvas)
{
    Obstacles sights = {0};
    const View *view = canvas->picture;
    Box way_ahead = {view->camera.x, canvas->hero.y, view->camera.w, canvas->hero.h};
    if (canvas->hero.w > 0)
        add_obstacle(&sights, overlay_from_room(canvas, way_ahead));
    for (int i = 0; view->size.x > 0 && i < view->mark_count && sights.count < MOST_OBSTACLES;
         i++) {
        const Mark *mark = &view->marks[i];
        if (is_gauge(view, mark))
            add_obstacle(&sights, on_screen_box(canvas, mark));
        else if (!mark->on_screen && (mark->art || mark->kind == MARK_STENCIL) &&
                 box_overlaps(mark->box, view->camera))
            add_obstacle(&sights, overlay_from_room(canvas, mark->box));
    }
    add_landmarks(&sights, canvas);
    return sights;
}

static int area_hidden(const Obstacles *obstacles, Box box)
{
    int area = 0;
    for (int i = 0; i < obstacles->count; i++) {
        Box shared = box_shared(obstacles->boxes[i], box);
        area += shared.w * shared.h;
    }
    return area;
}

/* The middle of the window is where the game goes on, so any edge is better. */
static int distance_from_ideal(Box space, Box box, Direction side)
{
    enum { EDGE_WEIGHT = 6, SIDE_WEIGHT = 2 };
    int gaps[DIRECTION_COUNT] = {[UP] = box.y - space.y,
                                 [RIGHT] = space.x + space.w - box.x - box.w,
                                 [DOWN] = space.y + space.h - box.y - box.h,
                                 [LEFT] = box.x - space.x};
    bool is_upright = side == LEFT || side == RIGHT;
    int askew = is_upright ? gaps[UP] : abs(gaps[LEFT] - gaps[RIGHT]) / 2;
    return EDGE_WEIGHT * min_int(gaps[side], gaps[turn_back(side)]) + gaps[side] / SIDE_WEIGHT +
           askew;
}

/* Moves `best` there, and gives the area that it then hides of what must not be hidden. */
static int find_best_place(const Canvas *canvas, int hero_margin, Direction side, Box *best)
{
    Obstacles obstacles = list_obstacles(canvas, hero_margin);
    Obstacles sights = list_sights(canvas);
    Box space = box_inset(canvas->whole, EDGE);
    Point spare = {max_int(0, space.w - best->w), max_int(0, space.h - best->h)};
    /* An even number of steps across, so that one place is in the middle. */
    Point steps = {spare.x / (4 * STEP) * 2 + 2, spare.y / STEP + 1};
    int least = INT_MAX;
    int lowest_cost = INT_MAX;
    for (int i = 0; i < (steps.x + 1) * (steps.y + 1); i++) {
        Box box = {space.x + spare.x * (i % (steps.x + 1)) / steps.x,
                   space.y + spare.y * (i / (steps.x + 1)) / steps.y, best->w, best->h};
        int hidden = area_hidden(&obstacles, box);
        if (hidden > least)
            continue;
        int cost = distance_from_ideal(space, box, side) + 2 * area_hidden(&sights, box);
        if (hidden < least || cost < lowest_cost) {
            least = hidden;
            lowest_cost = cost;
            *best = box;
        }
    }
    return least;
}

static bool keep_last_place(const Canvas *canvas, Box *box)
{
    Obstacles obstacles = list_obstacles(canvas, HERO_MARGIN);
    for (int i = 0; i < canvas->last_overlays.count; i++) {
        Box last = canvas->last_overlays.boxes[i];
        if (last.w == box->w && last.h == box->h && area_hidden(&obstacles, last) == 0) {
            *box = last;
            return true;
        }
    }
    return false;
}

bool overlay_place(Canvas *canvas, Point size, Direction side, Box *box)
{
    *box = box_at((Point){0, 0}, size);
    bool is_free = keep_last_place(canvas, box) ||
                   find_best_place(canvas, HERO_MARGIN + HEAD_START, side, box) == 0 ||
                   find_best_place(canvas, HERO_MARGIN, side, box) == 0;
    if (is_free)
        overlay_reserve(canvas, *box);
    return is_free;
}

void overlay_reserve(Canvas *canvas, Box box)
{
    if (canvas->overlays.count < MAX_OVERLAYS)
        canvas->overlays.boxes[canvas->overlays.count++] = box;
}
