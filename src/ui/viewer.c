/* Watches a replay, with pause, fast-forward, steps, chapters and a time line. The player may take
 * over. */
#include "app/overlay.h"
#include "play/chapters.h"
#include "player/room_titles.h"
#include "ui/menu.h"
#include "ui/opening.h"
#include "ui/route.h"
#include "ui/screens.h"
#include "ui/stage.h"

typedef enum Command {
    NO_COMMAND,
    TOGGLE,
    STEP_BACK,
    STEP_ON,
    LEAP_BACK,
    LEAP_ON,
    SKIP_TO_START,
    SKIP_TO_END,
    SLOWER,
    FASTER,
    NEXT_PACE,
    LIST_CHAPTERS,
    TAKE_OVER,
    LEAVE,
    TIME_LINE,
} Command;

enum { FASTEST = 16, LEAP_TICKS = 10 * TICKS_PER_SECOND, LINE_BOX_HEIGHT = 10 };

typedef struct Viewer {
    Screen screen;
    Attempt *attempt; /* NULL once the player has taken over */
    Motion motion;
    int pace; /* ticks at a time */
    bool is_paused;
    Box time_line;
    Chapters chapters;
    const char **chapter_titles;
    const char *title, *end_title;
} Viewer;

static int now(const Viewer *viewer)
{
    return viewer->attempt->play->tally.ticks;
}

static bool is_at_end(const Viewer *viewer)
{
    return now(viewer) >= viewer->attempt->history->end;
}

static void seek(Viewer *viewer, int tick)
{
    history_seek(viewer->attempt->history, tick);
    motion_forget(&viewer->motion);
}

static void set_paused(Viewer *viewer, bool is_paused)
{
    viewer->is_paused = is_paused;
    stage_hold(&viewer->screen, &viewer->motion);
    audio_pause(viewer->screen.app->audio, is_paused);
}

static void take_over(Viewer *viewer)
{
    if (viewer->attempt->watched > 0 && now(viewer) > 0)
        app_notify(viewer->screen.app,
                   "This is practice: a replay that is taken over wins nothing.");
    route_follow(viewer->screen.app,
                 (Route){TO_TAKING_OVER, NULL, &viewer->screen, .attempt = viewer->attempt});
    viewer->attempt = NULL;
}

static void go_to_chapter(Menu *menu, int chapter)
{
    Viewer *viewer = menu->context;
    seek(viewer, viewer->chapters.items[chapter].tick);
}

static void list_chapters(Viewer *viewer)
{
    if (viewer->chapters.count < 2)
        return;
    Menu *menu = menu_push(viewer->screen.app, "Chapters", viewer);
    for (int i = 0; i < viewer->chapters.count; i++)
        menu_add(menu, viewer->chapter_titles[i], go_to_chapter, i)->note =
            time_text(menu->screen.arena, viewer->chapters.items[i].tick);
    menu->list.selected = chapter_at(&viewer->chapters, now(viewer));
}

static void obey(Viewer *viewer, Command command)
{
    switch (command) {
    case TOGGLE:
        set_paused(viewer, !viewer->is_paused && !is_at_end(viewer));
        seek(viewer, is_at_end(viewer) ? 0 : now(viewer));
        break;
    case STEP_BACK:
    case STEP_ON:
        set_paused(viewer, true);
        seek(viewer, now(viewer) + (command == STEP_ON ? 1 : -1));
        break;
    case LEAP_BACK:
    case LEAP_ON:
        seek(viewer, now(viewer) + (command == LEAP_ON ? LEAP_TICKS : -LEAP_TICKS));
        break;
    case SKIP_TO_START:
    case SKIP_TO_END:
        seek(viewer, command == SKIP_TO_END ? viewer->attempt->history->end : 0);
        break;
    case SLOWER:
    case FASTER:
        viewer->pace = clamp(command == FASTER ? viewer->pace * 2 : viewer->pace / 2, 1, FASTEST);
        break;
    case NEXT_PACE:
        viewer->pace = viewer->pace == FASTEST ? 1 : viewer->pace * 2;
        break;
    case LIST_CHAPTERS:
        list_chapters(viewer);
        break;
    case TAKE_OVER:
        take_over(viewer);
        break;
    case LEAVE:
        screen_close(&viewer->screen);
        break;
    default:
        break;
    }
}

static Command command_of(const App *app, const Input *input)
{
    static const Command of_nav[] = {
        [NAV_UP] = FASTER,           [NAV_DOWN] = SLOWER,       [NAV_LEFT] = STEP_BACK,
        [NAV_RIGHT] = STEP_ON,       [NAV_PAGE_UP] = LEAP_BACK, [NAV_PAGE_DOWN] = LEAP_ON,
        [NAV_FIRST] = SKIP_TO_START, [NAV_LAST] = SKIP_TO_END,  [NAV_CHOOSE] = TOGGLE,
        [NAV_BACK] = LEAVE,
    };
    if (input->kind != INPUT_PRESS)
        return clicked(input);
    bool is_enter =
        input->nav == NAV_CHOOSE && !key_is_pad(input->key) && input->key != SDL_SCANCODE_SPACE;
    if (is_enter || input->key == KEY_PAD + SDL_CONTROLLER_BUTTON_X)
        return TAKE_OVER;
    if (input->key == SDL_SCANCODE_TAB || input->key == KEY_PAD + SDL_CONTROLLER_BUTTON_Y)
        return LIST_CHAPTERS;
    return bindings_action(&app->bindings, input->key) == ACTION_REWIND ? LEAP_BACK
                                                                        : of_nav[input->nav];
}

static void input(Screen *screen, const Input *input)
{
    Viewer *viewer = (Viewer *)screen;
    Box line = viewer->time_line;
    if (input->kind == INPUT_DROP)
        route_follow(screen->app, (Route){TO_DROPPED, input->text, screen});
    else if (input->kind == INPUT_AWAY)
        set_paused(viewer, true);
    else if (input->target.id == TIME_LINE && input->button == SDL_BUTTON_LEFT)
        seek(viewer,
             (int)((int64_t)(input->at.x - line.x) * viewer->attempt->history->end / (line.w - 1)));
    else
        obey(viewer, command_of(screen->app, input));
}

static void tick(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    Play *play = viewer->attempt->play;
    if (viewer->is_paused || is_at_end(viewer)) {
        stage_hold(screen, &viewer->motion);
    } else {
        stage_before_tick(screen, &viewer->motion, play);
        history_seek(viewer->attempt->history, now(viewer) + viewer->pace);
        if (viewer->pace == 1)
            stage_sound(screen->app, play, &viewer->motion);
    }
    stage_music(screen->app, play);
}

static void draw_time_line(Viewer *viewer, Canvas *canvas, Box box)
{
    enum { THICKNESS = 3, KNOB_WIDTH = 4 };
    viewer->time_line = box;
    canvas_hotspot(canvas, box, (Target){TIME_LINE});
    Box line = box_around(box_centre(box), (Point){box.w, THICKNESS});
    paint_fill(canvas, line, COLOUR_EDGE);
    int end = max_int(1, viewer->attempt->history->end);
    line.w = (int)((int64_t)box.w * now(viewer) / end);
    paint_fill(canvas, line, COLOUR_ACCENT);
    for (int i = 1; i < viewer->chapters.count; i++) {
        int x = box.x + (int)((int64_t)box.w * viewer->chapters.items[i].tick / end);
        paint_fill(canvas, (Box){x, line.y - 1, 1, line.h + 2}, COLOUR_FAINT);
    }
    paint_rounded(canvas, (Box){line.x + line.w - KNOB_WIDTH / 2, box.y + 1, KNOB_WIDTH, box.h - 2},
                  COLOUR_TEXT);
}

static void draw_buttons(const Viewer *viewer, Canvas *canvas, Box row)
{
    Arena *arena = canvas->arena;
    bool on_pad = viewer->screen.app->on_pad;
    bool is_running = !viewer->is_paused && !is_at_end(viewer);
    button_in_row(canvas, &row, LEFT, TOGGLE, is_running ? "Pause" : "Play ", false);
    button_in_row(canvas, &row, LEFT, STEP_BACK, "←", false);
    button_in_row(canvas, &row, LEFT, STEP_ON, "→", false);
    button_in_row(canvas, &row, LEFT, NEXT_PACE, arena_printf(arena, "↑↓ %dx", viewer->pace),
                  false);
    button_in_row(canvas, &row, RIGHT, LEAVE, "Close", false);
    button_in_row(canvas, &row, RIGHT, TAKE_OVER, on_pad ? "(X) Take over" : "Enter: take over",
                  true);
    paint_text(canvas, row, ALIGN_CENTRE, COLOUR_TEXT, "%s", time_text(arena, now(viewer)));
}

static void draw_chapter(const Viewer *viewer, Canvas *canvas, Box row)
{
    const char *label = viewer->screen.app->on_pad ? "(Y) chapters" : "Tab: chapters";
    Box button = box_cut(&row, RIGHT, text_width(label));
    bool is_hovered = canvas_hotspot(canvas, button, (Target){LIST_CHAPTERS});
    paint_text(canvas, button, ALIGN_RIGHT, is_hovered ? WHITE : COLOUR_FAINT, "%s", label);
    int chapter = chapter_at(&viewer->chapters, now(viewer));
    paint_text(canvas, row, ALIGN_LEFT, COLOUR_TEXT, "%d/%d  %s", chapter + 1,
               viewer->chapters.count, viewer->chapter_titles[chapter]);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Viewer *viewer = (Viewer *)screen;
    int chapter_height = viewer->chapters.count > 1 ? LINE_HEIGHT + 2 : 0;
    Box bar =
        box_cut(&canvas->area, DOWN, chapter_height + LINE_BOX_HEIGHT + BUTTON_HEIGHT + WIDGET_GAP);
    stage_draw(canvas, viewer->attempt->play, &viewer->motion, false);
    overlay_reserve(canvas, bar);
    paint_fill(canvas, bar, COLOUR_PANEL);
    box_cut(&bar, LEFT, PADDING);
    box_cut(&bar, RIGHT, PADDING);
    if (chapter_height > 0)
        draw_chapter(viewer, canvas, box_cut(&bar, UP, chapter_height));
    draw_time_line(viewer, canvas, box_cut(&bar, UP, LINE_BOX_HEIGHT));
    draw_buttons(viewer, canvas, box_cut(&bar, UP, BUTTON_HEIGHT));
    screen->title = is_at_end(viewer) ? viewer->end_title : viewer->title;
}

static void enter(Screen *screen)
{
    stage_enter(screen->app, ((Viewer *)screen)->attempt->play);
}

static void close_screen(Screen *screen)
{
    close_attempt(screen->app, ((Viewer *)screen)->attempt);
    audio_pause(screen->app->audio, false);
}

static void find_chapters(Viewer *viewer, int first_room)
{
    Arena *arena = viewer->screen.arena;
    const Attempt *attempt = viewer->attempt;
    const History *history = attempt->history;
    viewer->chapters =
        chapters_of(arena, attempt->play, &(Script){NULL, history->log.ticks, history->end});
    viewer->chapter_titles = ARENA_NEW(arena, const char *, viewer->chapters.count);
    bool is_found = first_room == NO_ROOM;
    for (int i = 0; i < viewer->chapters.count; i++) {
        Chapter chapter = viewer->chapters.items[i];
        viewer->chapter_titles[i] = room_title(arena, attempt->level, attempt->world, chapter.room);
        if (chapter.room == first_room)
            seek(viewer, chapter.tick);
        is_found |= chapter.room == first_room;
    }
    if (!is_found)
        app_notify(viewer->screen.app, "This solution does not go there.");
}

void viewer_push(App *app, Attempt *attempt, int room)
{
    static const ScreenKind kind = {sizeof(Viewer), .input = input, .tick = tick,
                                    .draw = draw,   .enter = enter, .close = close_screen};
    Viewer *viewer = app_push(app, &kind);
    Arena *arena = viewer->screen.arena;
    viewer->attempt = attempt;
    viewer->pace = 1;
    viewer->title = arena_printf(arena, "Replay - %s", attempt->level->title);
    viewer->end_title = arena_printf(arena, "End of replay - %s", attempt->level->title);
    find_chapters(viewer, room);
}
