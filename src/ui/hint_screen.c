#include "ui/hint_screen.h"

#include "app/overlay.h"
#include "solver/hint.h"
#include "ui/aids.h"
#include "ui/stage.h"
#include "ui/widgets.h"

/* In ticks. The ghost goes a little past its target. */
enum {
    LEAST_SHOWN = 4 * TICKS_PER_SECOND,
    MOST_SHOWN = 20 * TICKS_PER_SECOND,
    PAST_THE_TARGET = 10,
    REST_TICKS = 15
};

enum { DOT_PACE = 2, DOT_SIZE = 3, PULSE_PACE = 6 };

typedef enum HintStep { STEP_THINKING, STEP_MARK, STEP_GHOST, STEP_NO_WAY } HintStep;

typedef struct Dot {
    int room;
    Point at;
} Dot;

typedef struct HintScreen {
    Screen screen;
    History *history;
    Hint *hint;
    const Advice *advice; /* NULL while the solver thinks */
    HintStep step;
    int ticks; /* of this step, or since the ghost last set off */

    Play *ghost;
    Motion motion;
    Dot trail[MOST_SHOWN];
    int length; /* of what the ghost shows */
    View *present;
} HintScreen;

static const Script *way_of(const HintScreen *hinting)
{
    const Solution *solution = &hinting->advice->solution;
    return solution->verdict == VERDICT_SOLVED ? &solution->input : &solution->closest;
}

static void begin(HintScreen *hinting, HintStep step, const char *title)
{
    const Play *play = hinting->history->play;
    play_restore(hinting->ghost, play->run->state, play->tally);
    hinting->step = step;
    hinting->screen.title = title;
    hinting->ticks = 0;
}

static void ask(HintScreen *hinting)
{
    Script past = history_script(hinting->history);
    hinting->hint = hint_ask(hinting->history->play, &past);
    hinting->advice = NULL;
    play_view(hinting->history->play, hinting->present);
    begin(hinting, STEP_THINKING, "Thinking");
}

static void send_ghost(HintScreen *hinting)
{
    const Script *way = way_of(hinting);
    int wanted = clamp(hinting->advice->target.tick + PAST_THE_TARGET, LEAST_SHOWN, MOST_SHOWN);
    hinting->length = min_int(way->count, wanted);
    for (int tick = 0; tick < hinting->length; tick++) {
        play_tick(hinting->ghost, way->ticks[tick]);
        Status status = play_status(hinting->ghost);
        hinting->trail[tick] = (Dot){status.room, box_centre(status.hero)};
    }
    begin(hinting, STEP_GHOST, "Hint");
}

static void listen_for_answer(HintScreen *hinting)
{
    const Advice *advice = hinting->advice = hint_answer(hinting->hint);
    if (advice && advice->solution.verdict == VERDICT_SOLVED)
        begin(hinting, STEP_MARK, "Hint");
    else if (advice)
        begin(hinting, STEP_NO_WAY, advice->solution.seems_lost ? "No way on" : "No hint");
}

static void tick(Screen *screen)
{
    HintScreen *hinting = (HintScreen *)screen;
    int now = hinting->ticks++;
    stage_before_tick(screen, &hinting->motion, hinting->ghost);
    if (hinting->step == STEP_THINKING)
        listen_for_answer(hinting);
    else if (hinting->step == STEP_GHOST && now < hinting->length)
        play_tick(hinting->ghost, way_of(hinting)->ticks[now]);
    else if (hinting->step == STEP_GHOST && now == hinting->length + REST_TICKS)
        begin(hinting, STEP_GHOST, "Hint");
}

static bool can_rewind(const HintScreen *hinting)
{
    return hinting->step == STEP_NO_WAY && hinting->advice->last_chance >= 0;
}

/* A search that met its limit may still have got somewhere. */
static bool has_a_guess(const HintScreen *hinting)
{
    return hinting->step == STEP_NO_WAY && !hinting->advice->solution.seems_lost &&
           way_of(hinting)->count > 0;
}

/* The game goes on standing still, with a hint for the moment that it has gone back to. */
static void take_next_step(HintScreen *hinting)
{
    if (can_rewind(hinting)) {
        history_seek(hinting->history, hinting->advice->last_chance);
        hint_free(hinting->hint);
        ask(hinting);
    } else if (hinting->step == STEP_MARK || has_a_guess(hinting)) {
        send_ghost(hinting);
    } else {
        screen_close(&hinting->screen);
    }
}

static void input(Screen *screen, const Input *input)
{
    bool is_press = input_is_new_press(input) && !input->alt;
    Action action = is_press ? bindings_action(&screen->app->bindings, input->key) : NO_ACTION;
    if (action == ACTION_HINT)
        take_next_step((HintScreen *)screen);
    else if (action == ACTION_PAUSE || input->nav == NAV_BACK || input_is_click(input))
        screen_close(screen);
    else if (is_press || input->kind == INPUT_DROP || input->kind == INPUT_AWAY)
        screen_pass_on(screen);
}

/* With a dark edge, so that it shows on any ground. */
static void draw_bars(View *view, const Box *bars, int count)
{
    for (int i = 0; i < count; i++)
        view_fill(view, box_grown(bars[i], 1), 0);
    for (int i = 0; i < count; i++)
        view_fill(view, bars[i], COLOUR_ACCENT);
}

static void draw_arrow(View *view, Point tip, Direction way, int thickness)
{
    enum { ROWS = 5 };
    Box bars[ROWS];
    Point back = step_of(turn_back(way));
    for (int i = 0; i < ROWS; i++) {
        int across = (2 * i + 1) * thickness;
        bars[i] = box_around(point_add(tip, point_scale(back, i * thickness)),
                             back.x ? (Point){thickness, across} : (Point){across, thickness});
    }
    draw_bars(view, bars, ROWS);
}

/* Brackets round the target, or an arrow at the edge of the picture if it is out of sight. */
static void draw_mark(const HintScreen *hinting, View *view)
{
    enum { SMALLEST_PICTURE = 160 };
    Place place = hinting->advice->target.place;
    if (view->room != &view->world->rooms[place.room])
        return;
    int thickness = max_int(view->camera.w / SMALLEST_PICTURE, 2);
    int pulse = view->calm ? 0 : hinting->ticks / PULSE_PACE % 2 * thickness / 2;
    Box cell = box_of_cell(place.cell, view->world->schema->tile_size);
    if (box_overlaps(view->camera, cell)) {
        Box bars[BRACKET_BARS];
        bracket_bars(box_grown(cell, 2 * thickness + pulse), thickness, bars);
        draw_bars(view, bars, BRACKET_BARS);
        return;
    }
    Point tip = box_nearest(box_grown(view->camera, -(6 * thickness + pulse)), box_centre(cell));
    Point beyond = point_sub(box_centre(cell), tip);
    bool is_sideways = beyond.x * beyond.x > beyond.y * beyond.y;
    draw_arrow(view, tip, is_sideways ? (beyond.x < 0 ? LEFT : RIGHT) : (beyond.y < 0 ? UP : DOWN),
               thickness);
}

static void draw_trail(const HintScreen *hinting, View *view, int room)
{
    for (int tick = hinting->length - 1; tick >= hinting->ticks; tick -= DOT_PACE) {
        Box box = box_around(hinting->trail[tick].at, (Point){DOT_SIZE, DOT_SIZE});
        if (hinting->trail[tick].room == room)
            draw_bars(view, &box, 1);
    }
}

/* The world is shown as the ghost finds it. He glows, and the real hero waits, faintly. */
static void draw_ghost(HintScreen *hinting, View *view)
{
    int count = view->mark_count;
    int glow = view->world->schema->tile_size < 16 ? 1 : 2;
    const View *present = hinting->present;
    for (int i = 0; present->room == view->room && i < present->mark_count; i++) {
        if (present->marks[i].identity == IDENTITY_HERO) {
            Mark waiting = present->marks[i];
            waiting.style |= STYLE_GHOST;
            view_copy_mark(view, &waiting);
        }
    }
    draw_trail(hinting, view, play_status(hinting->ghost).room);
    for (int i = 0; i < count; i++) {
        Mark ghost = view->marks[i];
        if (ghost.identity != IDENTITY_HERO)
            continue;
        ghost.identity = IDENTITY_NONE;
        for (Direction side = UP; side < DIRECTION_COUNT; side++) {
            Mark halo = ghost;
            halo.box = box_moved(ghost.box, point_scale(step_of(side), glow));
            halo.style |= STYLE_WHITE;
            halo.colour = COLOUR_ACCENT;
            view_copy_mark(view, &halo);
        }
        view_copy_mark(view, &ghost);
    }
}

static const char *held_keys(const HintScreen *hinting, Arena *arena)
{
    const App *app = hinting->screen.app;
    /* A tap of one tick would be gone before it could be read. */
    enum { LINGERING = 6 };
    Buttons held = 0;
    for (int tick = hinting->ticks - 1; !held && tick >= max_int(hinting->ticks - LINGERING, 0);
         tick--)
        held = tick < hinting->length ? way_of(hinting)->ticks[tick] : 0;
    Buffer keys = {.arena = arena};
    for (Action action = 0; action < ACTION_REWIND; action++) {
        if (held & (1U << action))
            buffer_printf(&keys, "%s ", app_key_label(app, action));
    }
    return buffer_bytes(&keys).data;
}

static const char *target_text(const Waypoint *target, Arena *arena)
{
    if (target->name)
        return arena_printf(arena, "Go for the marked %s.", target->name);
    return target->beyond ? arena_printf(arena, "Go this way, towards the %s.", target->beyond)
                          : "Go this way.";
}

static const char *no_way_text(const HintScreen *hinting, const char *key, Arena *arena)
{
    const Advice *advice = hinting->advice;
    const char *verdict = "No way on was found, but there may be one.";
    if (advice->solution.verdict == VERDICT_UNSOLVABLE)
        verdict = "From here it cannot be won without losing a life or restarting.";
    else if (advice->solution.seems_lost)
        verdict = "There seems to be no way on from here.";
    if (has_a_guess(hinting) && !can_rewind(hinting))
        return arena_printf(arena, "%s\nPress %s to see how far the search got.", verdict, key);
    if (!can_rewind(hinting))
        return verdict;
    int ticks = hinting->history->play->tally.ticks - advice->last_chance;
    return arena_printf(arena, "%s\nPress %s to rewind %d s, to the last moment with a way on.",
                        verdict, key, (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

static const char *message(const HintScreen *hinting, Arena *arena)
{
    const App *app = hinting->screen.app;
    const char *key = app_key_label(app, ACTION_HINT);
    switch (hinting->step) {
    case STEP_THINKING:
        return arena_printf(arena, "%s… %d s",
                            hint_is_looking_back(hinting->hint)
                                ? "Looking for a moment to go back to"
                                : "Looking for a way on",
                            hinting->ticks / TICKS_PER_SECOND);
    case STEP_MARK:
        return arena_printf(arena, "%s\nPress %s to see how, or move to go on.",
                            target_text(&hinting->advice->target, arena), key);
    case STEP_GHOST:
        return arena_printf(arena, "%s\nKeys: %s",
                            hinting->advice->solution.verdict == VERDICT_SOLVED
                                ? "Follow the ghost. Move to go on."
                                : "The ghost gets further, but may not win.",
                            held_keys(hinting, arena));
    default:
        return no_way_text(hinting, key, arena);
    }
}

static void draw(Screen *screen, Canvas *canvas)
{
    HintScreen *hinting = (HintScreen *)screen;
    View *view = stage_draw(canvas, hinting->ghost, &hinting->motion, false);
    if (hinting->step == STEP_GHOST)
        draw_ghost(hinting, view);
    if (hinting->step != STEP_THINKING && hinting->advice->solution.verdict == VERDICT_SOLVED) {
        int first = view->mark_count;
        draw_mark(hinting, view);
        for (int i = first; i < view->mark_count; i++)
            overlay_reserve(canvas, overlay_from_room(canvas, view->marks[i].box));
    }
    paint_banner(canvas, UP, COLOUR_TEXT, message(hinting, canvas->arena));
}

static void close_screen(Screen *screen)
{
    hint_free(((HintScreen *)screen)->hint);
}

void hint_screen_push(App *app, History *history)
{
    /* It covers the play screen, which therefore cannot reload the World under the solver. */
    static const ScreenKind kind = {sizeof(HintScreen), .input = input, .tick = tick, .draw = draw,
                                    .close = close_screen};
    if (history->play->tally.outcome != PLAYING)
        return;
    HintScreen *hinting = app_push(app, &kind);
    hinting->history = history;
    hinting->ghost = play_copy(hinting->screen.arena, history->play);
    hinting->present = view_new(hinting->screen.arena);
    ask(hinting);
}
