/* time_launcher: opens the launcher on SDL's dummy display, with the levels in WUPLAY_LEVELS, and
 * holds Down for a while. Prints the milliseconds until the list appears, and of the slowest frame.
 */
#include "system/clock.h"
#include "ui/launcher.h"

enum { FRAMES_OF_BROWSING = 200, FRAME_MILLISECONDS = 5, MILLISECONDS = 1000 };

static double slowest;

static void run_frame(App *app)
{
    double began = os_seconds();
    app_send(app, input_of_key(SDL_SCANCODE_DOWN, true));
    app_tick(app);
    app_draw(app);
    slowest = SDL_max(slowest, os_seconds() - began);
    SDL_Delay(FRAME_MILLISECONDS);
}

static int fullest_shelf(const Launcher *launcher)
{
    int fullest = 0;
    for (int i = 0; i < launcher->shelves.count; i++) {
        if (launcher->shelves.items[i].list.count > launcher->shelves.items[fullest].list.count)
            fullest = i;
    }
    return fullest;
}

int main(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    double began = os_seconds();
    App *app = app_open((Point){LAUNCHER_WIDTH, LAUNCHER_HEIGHT});
    if (!app)
        return EXIT_FAILURE;
    launcher_push(app);
    Launcher *launcher = (Launcher *)app->top;
    while (!launcher->library)
        run_frame(app);
    double listed = os_seconds() - began;

    launcher->shelves.open = fullest_shelf(launcher);
    for (int frame = 0; frame < FRAMES_OF_BROWSING; frame++)
        run_frame(app);
    printf("%9.0f%9.1f\n", listed * MILLISECONDS, slowest * MILLISECONDS);
    return app_close(app) ? EXIT_SUCCESS : EXIT_FAILURE;
}
