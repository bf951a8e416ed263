#include "ui/aids.h"

#include "play/links.h"
#include "player/room_titles.h"

enum {
    NEAR_CELLS = 2,
    MOST_LEADS_SHOWN = 8,
    LEAD_COLOUR = 0x7FE8FF,
    GHOST_COLOUR = 0xE0F8FF,
    LONGEST_JUMP = 4 * TICKS_PER_SECOND
};

struct Aids {
    Arena *arena;
    const Attempt *attempt;
    Play *trial; /* tries the jump */
    View *ghost_view;
    Arena *room_arena;
    int room; /* whose leads these are */
    Links leads;
};

Aids *aids_new(const Attempt *attempt)
{
    Arena *arena = arena_new();
    Aids *aids = ARENA_NEW(arena, Aids, 1);
    *aids = (Aids){arena, attempt, .ghost_view = view_new(arena), .room = NO_ROOM};
    return aids;
}

void aids_free(Aids *aids)
{
    if (!aids)
        return;
    arena_free(aids->room_arena);
    arena_free(aids->arena);
}

/* The thickness of dots, in the picture's pixels. */
static int pen_of(const View *view)
{
    enum { PENS_A_TILE = 8 };
    return clamp(view->world->schema->tile_size / PENS_A_TILE, 2, 4);
}

static void draw_dot(View *view, Point at, Rgb colour)
{
    int pen = pen_of(view);
    Box dot = box_around(at, (Point){pen, pen});
    view_fill(view, box_moved(dot, (Point){1, 1}), 0);
    view_fill(view, dot, colour);
}

void bracket_bars(Box box, int thickness, Box bars[BRACKET_BARS])
{
    int arm = box.w / 3;
    for (int i = 0; i < BRACKET_BARS; i++) {
        bool is_upright = i % 2;
        bool is_right = i / 2 % 2;
        bool is_low = i / 4;
        Point size = is_upright ? (Point){thickness, arm} : (Point){arm, thickness};
        bars[i] = box_at(
            (Point){box.x + is_right * (box.w - size.x), box.y + is_low * (box.h - size.y)}, size);
    }
}

static void draw_brackets(View *view, Box box, Rgb colour)
{
    int pen = pen_of(view) / 2;
    Box bars[BRACKET_BARS];
    bracket_bars(box_grown(box, pen), pen, bars);
    for (int i = 0; i < BRACKET_BARS; i++)
        view_fill(view, bars[i], colour);
}

/* Dots that march from one cell to the other, but not across the hero. */
static void draw_way(View *view, Point from, Point to, Box hero, Rgb colour)
{
    int size = view->world->schema->tile_size;
    int gap = size * 3 / 4;
    Point start = cell_centre(from, size);
    Point way = point_sub(cell_centre(to, size), start);
    int length = max_int(abs(way.x), abs(way.y));
    for (int along = size / 2 + view->tick / 2 * (pen_of(view) / 2) % gap;
         along < length - size / 2; along += gap) {
        Point at = {start.x + way.x * along / length, start.y + way.y * along / length};
        if (box_contains(view->camera, at) && !box_contains(hero, at))
            draw_dot(view, at, colour);
    }
    draw_brackets(view, box_of_cell(to, size), colour);
}

static bool is_gone(const View *view, Point cell)
{
    if (!room_contains(view->room, cell))
        return true;
    int index = room_index(view->room, cell);
    return view->tiles[index].id == 0 && view->room->tiles[index].id != 0;
}

/* False if none is near. */
static bool find_nearest_source(const Links *leads, const View *view, Box hero, Point *source)
{
    Point here = point_cell(box_centre(hero), view->world->schema->tile_size);
    bool is_found = false;
    for (int i = 0; i < leads->count; i++) {
        Point cell = leads->items[i].from.cell;
        if (abs(cell.x - here.x) > NEAR_CELLS || abs(cell.y - here.y) > NEAR_CELLS ||
            is_gone(view, cell))
            continue;
        if (!is_found || point_distance(cell, here) < point_distance(*source, here))
            *source = cell;
        is_found = true;
    }
    return is_found;
}

static void draw_lead(const Aids *aids, Canvas *canvas, Link lead)
{
    const Attempt *attempt = aids->attempt;
    View *view = canvas->picture;
    if (lead.to.room != aids->room) {
        draw_brackets(view, box_of_cell(lead.from.cell, view->world->schema->tile_size),
                      LEAD_COLOUR);
        paint_banner(
            canvas, DOWN, LEAD_COLOUR,
            arena_printf(canvas->arena, "▶ %s",
                         room_title(canvas->arena, attempt->level, attempt->world, lead.to.room)));
        return;
    }
    draw_way(view, lead.from.cell, lead.to.cell, canvas->hero, LEAD_COLOUR);
    Point travel = piece_travel(view->world, view->room, lead.to.cell);
    Point end =
        box_nearest(box_at((Point){0, 0}, view->room->size), point_add(lead.to.cell, travel));
    if (!point_equal(end, lead.to.cell))
        draw_way(view, lead.to.cell, end, canvas->hero, COLOUR_ACCENT);
}

void aids_draw_leads(Aids *aids, Canvas *canvas)
{
    const View *view = canvas->picture;
    int room = (int)(view->room - view->world->rooms);
    if (room != aids->room) {
        arena_free(aids->room_arena);
        aids->room_arena = arena_new();
        aids->leads = links_of_room(aids->room_arena, view->world, room);
        aids->room = room;
    }
    Point source = {0, 0};
    if (!find_nearest_source(&aids->leads, view, canvas->hero, &source))
        return;
    for (int i = 0, shown = 0; i < aids->leads.count && shown < MOST_LEADS_SHOWN; i++) {
        if (point_equal(aids->leads.items[i].from.cell, source)) {
            draw_lead(aids, canvas, aids->leads.items[i]);
            shown++;
        }
    }
}

/* The rules themselves play it, so it is right whatever he will meet. */
void aids_draw_jump(Aids *aids, Canvas *canvas)
{
    Play *play = aids->attempt->play;
    if (!play->engine->has_fixed_jump || play->tally.outcome != PLAYING ||
        !play_status(play).at_rest)
        return;
    if (!aids->trial)
        aids->trial = play_copy(aids->arena, play);
    Play *trial = aids->trial;
    play_restore(trial, play->run->state, play->tally);
    play_tick(trial, 0);
    Box last = canvas->hero;
    bool has_jumped = false;
    for (int tick = 0; tick < LONGEST_JUMP && trial->tally.outcome == PLAYING; tick++) {
        play_tick(trial, tick == 0 ? BUTTON_A : 0);
        Status status = play_status(trial);
        has_jumped |= run_saw(trial->run, EVENT_JUMP);
        if (has_jumped && !point_equal(box_corner(status.hero), box_corner(last)))
            draw_dot(canvas->picture, box_centre(last = status.hero), WHITE);
        if (status.at_rest || trial->tally.deaths > play->tally.deaths)
            break;
    }
    if (has_jumped)
        draw_brackets(canvas->picture, last,
                      trial->tally.deaths > play->tally.deaths ? COLOUR_BAD : COLOUR_GOOD);
}

/* Where there are several heroes, the one who is steered need not be the first. */
static int identity_at(const View *view, Box hero)
{
    int identity = IDENTITY_HERO;
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->on_screen || mark->identity == IDENTITY_NONE || !box_overlaps(mark->box, hero))
            continue;
        if (mark->identity == IDENTITY_HERO)
            return IDENTITY_HERO;
        identity = mark->identity;
    }
    return identity;
}

void aids_draw_ghost(Aids *aids, Canvas *canvas, const Ghost *ghost, const Motion *motion)
{
    View *seen = aids->ghost_view;
    seen->calm = canvas->picture->calm;
    play_view(ghost->play, seen);
    if (seen->room != canvas->picture->room)
        return;
    motion_blend(motion, seen, canvas->phase);
    int identity = identity_at(seen, play_status(ghost->play).hero);
    for (int i = 0; i < seen->mark_count; i++) {
        Mark mark = seen->marks[i];
        if (mark.identity != identity || mark.on_screen)
            continue;
        mark.identity = IDENTITY_NONE;
        mark.style |= STYLE_GHOST;
        /* Its glow shows in a cave, and its own colours against a bright sky. */
        Mark glow = mark;
        glow.style |= STYLE_WHITE;
        glow.colour = GHOST_COLOUR;
        view_copy_mark(canvas->picture, &glow);
        view_copy_mark(canvas->picture, &mark);
    }
}
