/* time_features LEVEL COPY: times what only the window offers, on SDL's dummy display. It plays the
 * level, edits its copy, and prints the milliseconds that scripts/bench has headings for. */
#include "editor/screen/editor.h"
#include "editor/screen/editor_screen.h"
#include "system/clock.h"
#include "ui/screens.h"

enum { MILLISECONDS = 1000, FRAME_MILLISECONDS = 2 };

static void print_time(double seconds)
{
    printf("%9.2f", seconds * MILLISECONDS);
}

/* Back by single ticks, after up to half an hour of standing still. */
static double time_rewind(const char *path)
{
    enum { HALF_AN_HOUR = 30 * 60 * TICKS_PER_SECOND, STEPS = 200 };
    Level *level = level_open(path);
    Play *play = play_new(level->arena, level->game->engine, level->world, &(Fields){0});
    History *history = history_new(level->arena, play);
    while (play->tally.ticks < HALF_AN_HOUR && play->tally.outcome == PLAYING)
        history_tick(history, 0);
    double began = os_seconds();
    for (int i = 0; i < STEPS; i++)
        history_seek(history, play->tally.ticks - 1);
    double seconds = os_seconds() - began;
    level_close(level);
    return seconds / STEPS;
}

/* Looking at the files, loading them, and going on in the new version. */
static double time_reload(App *app, const char *path)
{
    Attempt *attempt = attempt_new(level_open(path), app->saves, &(Fields){0});
    double began = os_seconds();
    watch_changed(&attempt->level->watch);
    attempt_reload(attempt, level_open(path));
    double seconds = os_seconds() - began;
    attempt_close(attempt, &(Diagnostics){app->arena});
    return seconds;
}

static double time_frame(App *app, Input input)
{
    double began = os_seconds();
    app_send(app, input);
    app_tick(app);
    app_draw(app);
    return os_seconds() - began;
}

static double time_key(App *app, SDL_Scancode key, bool ctrl)
{
    Input press = input_of_key(key, true);
    press.symbol = SDL_GetKeyFromScancode(key);
    press.ctrl = ctrl;
    double seconds = time_frame(app, press);
    app_send(app, input_of_key(key, false));
    return seconds;
}

/* A figure for something that did not happen would mean nothing. */
static void expect(App *app, bool is_so, const char *what)
{
    if (!is_so)
        fprintf(stderr, "time_features: expected %s\n", what);
    app->has_failed |= !is_so;
}

/* Opens a screen with a key, and leaves it again. */
static double time_visit(App *app, SDL_Scancode key)
{
    const Screen *before = app->top;
    double seconds = time_key(app, key, false);
    expect(app, app->top != before, "a key to open a screen");
    time_key(app, SDL_SCANCODE_ESCAPE, false);
    expect(app, app->top == before, "Esc to close it");
    return seconds;
}

static void time_playing(App *app, const char *path)
{
    enum { FRAMES = 50 };
    double began = os_seconds();
    play_push(app, attempt_new(level_open(path), app->saves, &(Fields){0}));
    app_draw(app);
    print_time(os_seconds() - began);
    Screen *play = app->top;
    print_time(time_visit(app, SDL_SCANCODE_ESCAPE));

    double slowest = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        double seconds = time_frame(app, input_of_key(SDL_SCANCODE_RIGHT, true));
        slowest = SDL_max(slowest, seconds);
    }
    print_time(slowest);
    screen_close(play);
}

/* Strokes across the room, with rests between them in which the diagnostics catch up. */
static double time_painting(App *app)
{
    enum { STROKES = 5, STROKE_FRAMES = 20, REST_FRAMES = 20, STRIDE = 8 };
    double slowest = 0;
    for (int stroke = 0; stroke < STROKES; stroke++) {
        Point mouse = {EDITOR_WIDTH / 2, EDITOR_HEIGHT / 2 + 2 * STRIDE * (stroke - STROKES / 2)};
        for (int frame = 0; frame < STROKE_FRAMES + REST_FRAMES; frame++) {
            InputKind kind = frame == 0               ? INPUT_MOUSE_DOWN
                             : frame == STROKE_FRAMES ? INPUT_MOUSE_UP
                                                      : INPUT_MOUSE_MOVE;
            mouse.x += frame < STROKE_FRAMES ? STRIDE : 0;
            double seconds = time_frame(app, (Input){kind, .at = mouse, .button = SDL_BUTTON_LEFT});
            slowest = SDL_max(slowest, seconds);
            SDL_Delay(FRAME_MILLISECONDS);
        }
    }
    return slowest;
}

static void time_editing(App *app, const char *path)
{
    double began = os_seconds();
    editor_push(app, level_open(path), NO_ROOM);
    app_draw(app);
    print_time(os_seconds() - began);
    const Draft *draft = ((Editor *)app->top)->draft;
    print_time(time_visit(app, SDL_SCANCODE_F5));
    print_time(time_key(app, SDL_SCANCODE_M, false));
    if (draft->world.schema->max_rooms > 1)
        time_key(app, SDL_SCANCODE_ESCAPE, false);

    print_time(time_painting(app));
    expect(app, !draft_is_saved(draft), "the strokes to change the room");
    print_time(time_key(app, SDL_SCANCODE_S, true));
    expect(app, draft_is_saved(draft), "Ctrl+S to save");
    print_time(time_key(app, SDL_SCANCODE_Z, true));
    expect(app, !draft_is_saved(draft), "Ctrl+Z to undo");
}

int main(int count, char **arguments)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    Level *level = level_open(count == 3 ? arguments[1] : "");
    App *app = level_is_playable(level) ? app_open((Point){EDITOR_WIDTH, EDITOR_HEIGHT}) : NULL;
    if (!app) {
        fputs("Usage: time_features LEVEL COPY, for a level that loads\n", stderr);
        return EXIT_FAILURE;
    }
    time_playing(app, level->given);
    print_time(time_rewind(level->given));
    print_time(time_reload(app, level->given));
    time_editing(app, arguments[2]);
    putchar('\n');
    level_close(level);
    return app_close(app) ? EXIT_SUCCESS : EXIT_FAILURE;
}
