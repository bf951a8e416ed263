/* time_features LEVEL: times what only the window offers, on SDL's dummy display. Prints the
 * milliseconds of a step of rewind, of a reload, and of the slowest frame while painting. */
#include "editor/screen/editor.h"
#include "editor/screen/editor_screen.h"
#include "player/attempt.h"
#include "system/clock.h"

enum { MILLISECONDS = 1000 };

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

static double time_frame(App *app, InputKind kind, Point mouse)
{
    double began = os_seconds();
    app_send(app, (Input){kind, .at = mouse, .button = SDL_BUTTON_LEFT});
    app_tick(app);
    app_draw(app);
    return os_seconds() - began;
}

/* Strokes across the room, with rests between them in which the diagnostics catch up. */
static double time_painting(App *app, const char *path)
{
    enum { STROKES = 5, STROKE_FRAMES = 20, REST_FRAMES = 20, FRAME_MILLISECONDS = 5, STRIDE = 8 };
    editor_push(app, level_open(path), NO_ROOM);
    app_draw(app);
    double slowest = 0;
    for (int stroke = 0; stroke < STROKES; stroke++) {
        Point mouse = {EDITOR_WIDTH / 2, EDITOR_HEIGHT / 2 + 2 * STRIDE * (stroke - STROKES / 2)};
        for (int frame = 0; frame < STROKE_FRAMES + REST_FRAMES; frame++) {
            InputKind kind = frame == STROKE_FRAMES ? INPUT_MOUSE_UP : INPUT_MOUSE_MOVE;
            mouse.x += frame < STROKE_FRAMES ? STRIDE : 0;
            double seconds = time_frame(app, frame == 0 ? INPUT_MOUSE_DOWN : kind, mouse);
            slowest = SDL_max(slowest, seconds);
            SDL_Delay(FRAME_MILLISECONDS);
        }
    }
    /* A figure for strokes that missed the room would mean nothing. */
    app->has_failed |= ((Editor *)app->top)->draft->version == 0;
    return slowest;
}

int main(int count, char **arguments)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    Level *level = level_open(count == 2 ? arguments[1] : "");
    App *app = level_is_playable(level) ? app_open((Point){EDITOR_WIDTH, EDITOR_HEIGHT}) : NULL;
    if (!app) {
        fputs("Usage: time_features LEVEL, for a level that loads\n", stderr);
        return EXIT_FAILURE;
    }
    printf("%9.3f", time_rewind(level->given) * MILLISECONDS);
    printf("%9.1f", time_reload(app, level->given) * MILLISECONDS);
    printf("%9.1f\n", time_painting(app, level->given) * MILLISECONDS);
    level_close(level);
    return app_close(app) ? EXIT_SUCCESS : EXIT_FAILURE;
}
