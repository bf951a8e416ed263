/* A hint. The game stands still while the solver thinks. A ghost then plays the next few seconds of
 * its way, over and over, until the player moves. */
#include "solver/hint.h"
#include "ui/screens.h"
#include "ui/stage.h"
#include "ui/widgets.h"

enum { SHOWN_TICKS = 8 * TICKS_PER_SECOND, REST_TICKS = 15, DOT_PACE = 2, DOT_SIZE = 3 };

/* After this long, a way that makes progress is better than waiting for one that wins. */
enum { FIRST_LOOK_SECONDS = 2 };

typedef struct Dot {
    int room;
    Point at;
} Dot;

typedef struct HintScreen {
    Screen screen;
    Play *play;
    Hint *hint;
    const Solution *solution; /* NULL while the solver thinks */
    const Script *way;
    bool is_looking_again;
    Play *ghost;
    Motion motion;
    int ticks; /* of thinking, or since the ghost last set off */
    Dot trail[SHOWN_TICKS];
    int length; /* of what the ghost shows */
    View *present;
} HintScreen;

static void recall_ghost(HintScreen *hinting)
{
    play_restore(hinting->ghost, hinting->play->run->state, hinting->play->tally);
    hinting->ticks = 0;
}

static void lay_trail(HintScreen *hinting, const Script *way)
{
    hinting->way = way;
    hinting->length = min_int(way->count, SHOWN_TICKS);
    for (int tick = 0; tick < hinting->length; tick++) {
        play_tick(hinting->ghost, way->ticks[tick]);
        Status status = play_status(hinting->ghost);
        hinting->trail[tick] = (Dot){status.room, box_centre(status.hero)};
    }
    recall_ghost(hinting);
}

static void look_again(HintScreen *hinting)
{
    hint_free(hinting->hint);
    hinting->hint = hint_ask(hinting->play, HINT_SECONDS);
    hinting->is_looking_again = true;
}

/* The longer the search has been, the less will do. NULL if there is nothing worth showing. */
static const Script *way_to_show(const HintScreen *hinting, const Solution *solution)
{
    if (solution->verdict == VERDICT_SOLVED)
        return &solution->input;
    Gain least = hinting->is_looking_again ? GAIN_SOMETHING : GAIN_PROGRESS;
    return hint_gain(hinting->play, &solution->closest) >= least ? &solution->closest : NULL;
}

static void listen_for_answer(HintScreen *hinting)
{
    const Solution *solution = hint_answer(hinting->hint);
    if (!solution)
        return;
    const Script *way = way_to_show(hinting, solution);
    bool is_unknown = solution->verdict == VERDICT_UNKNOWN;
    if (!way && is_unknown && !hinting->is_looking_again) {
        look_again(hinting);
        return;
    }
    hinting->solution = solution;
    hinting->screen.title = is_unknown ? "No hint" : "No way on";
    if (way) {
        hinting->screen.title = "Hint";
        lay_trail(hinting, way);
    }
}

static void tick(Screen *screen)
{
    HintScreen *hinting = (HintScreen *)screen;
    int now = hinting->ticks++;
    stage_before_tick(screen, &hinting->motion, hinting->ghost);
    if (!hinting->solution)
        listen_for_answer(hinting);
    else if (now < hinting->length)
        play_tick(hinting->ghost, hinting->way->ticks[now]);
    else if (now == hinting->length + REST_TICKS)
        recall_ghost(hinting);
}

static void input(Screen *screen, const Input *input)
{
    bool is_press = input->kind == INPUT_PRESS && !input->repeat && !input->alt;
    Action action = is_press ? bindings_action(&screen->app->bindings, input->key) : NO_ACTION;
    if (action == ACTION_HINT || action == ACTION_PAUSE || input->nav == NAV_BACK ||
        input_is_click(input))
        screen_close(screen);
    else if (is_press || input->kind == INPUT_DROP || input->kind == INPUT_AWAY)
        screen_pass_on(screen);
}

static void draw_trail(const HintScreen *hinting, View *view, int room)
{
    for (int tick = hinting->length - 1; tick >= hinting->ticks; tick -= DOT_PACE) {
        const Dot *dot = &hinting->trail[tick];
        Box box = box_around(dot->at, (Point){DOT_SIZE, DOT_SIZE});
        if (dot->room == room) {
            view_fill(view, box_moved(box, (Point){1, 1}), 0);
            view_fill(view, box, COLOUR_ACCENT);
        }
    }
}

/* The world is shown as the ghost finds it, with the real hero waiting where he is. */
static void draw_ghost(HintScreen *hinting, View *view)
{
    for (int i = 0; i < view->mark_count; i++) {
        if (view->marks[i].identity == IDENTITY_HERO)
            view->marks[i].style |= STYLE_GHOST;
    }
    draw_trail(hinting, view, play_status(hinting->ghost).room);
    const View *present = hinting->present;
    for (int i = 0; present->room == view->room && i < present->mark_count; i++) {
        if (present->marks[i].identity == IDENTITY_HERO)
            view_copy_mark(view, &present->marks[i]);
    }
}

static const char *held_keys(const HintScreen *hinting, Arena *arena)
{
    const App *app = hinting->screen.app;
    int last = hinting->ticks - 1;
    Buttons held = last >= 0 && last < hinting->length ? hinting->way->ticks[last] : 0;
    Buffer keys = {.arena = arena};
    for (Action action = 0; action < ACTION_REWIND; action++) {
        if (held & (1U << action))
            buffer_printf(&keys, "%s ", bindings_label(&app->bindings, action, app->on_pad));
    }
    return buffer_bytes(&keys).data;
}

static const char *message(const HintScreen *hinting, Arena *arena)
{
    const App *app = hinting->screen.app;
    const Solution *solution = hinting->solution;
    if (!solution)
        return arena_printf(arena, "Looking for a way on… %d s", hinting->ticks / TICKS_PER_SECOND);
    if (solution->verdict == VERDICT_SOLVED)
        return "Follow the ghost. Move to go on.";
    if (hinting->length > 0)
        return "The ghost gets further, but may not win.";
    if (solution->verdict == VERDICT_UNKNOWN)
        return arena_printf(arena, "No way was found, but there may be one.\nThe search met %s.",
                            solution->limit);
    return arena_printf(arena,
                        "From here it cannot be won without losing a life or\n"
                        "restarting. Hold %s to rewind.",
                        bindings_label(&app->bindings, ACTION_REWIND, app->on_pad));
}

static void draw(Screen *screen, Canvas *canvas)
{
    enum { KEYS_WIDTH = 120 };
    HintScreen *hinting = (HintScreen *)screen;
    View *view = stage_draw(canvas, hinting->ghost, &hinting->motion, false);
    if (hinting->length == 0) {
        paint_banner(canvas, UP, COLOUR_TEXT, message(hinting, canvas->arena));
        return;
    }
    draw_ghost(hinting, view);
    Box whole = canvas->whole;
    Box bar = box_cut(&whole, UP, ROW_HEIGHT);
    paint_fill(canvas, bar, CLEAR / 4);
    paint_text(canvas, box_cut(&bar, RIGHT, KEYS_WIDTH), ALIGN_RIGHT, COLOUR_ACCENT, "%s",
               held_keys(hinting, canvas->arena));
    paint_text(canvas, bar, ALIGN_LEFT, COLOUR_TEXT, " %s", message(hinting, canvas->arena));
}

static void close_screen(Screen *screen)
{
    hint_free(((HintScreen *)screen)->hint);
}

void hint_push(App *app, Play *play)
{
    /* It covers the play screen, which therefore cannot reload the World under the solver. */
    static const ScreenKind kind = {sizeof(HintScreen), .input = input, .tick = tick, .draw = draw,
                                    .close = close_screen};
    if (play->tally.outcome != PLAYING)
        return;
    HintScreen *hinting = app_push(app, &kind);
    Arena *arena = hinting->screen.arena;
    hinting->screen.title = "Thinking";
    hinting->play = play;
    hinting->ghost = play_copy(arena, play);
    hinting->present = view_new(arena);
    play_view(play, hinting->present);
    hinting->hint = hint_ask(play, FIRST_LOOK_SECONDS);
}
