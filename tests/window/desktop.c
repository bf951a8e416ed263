#include "window/desktop.h"

#include "base/path.h"
#include "base/text.h"
#include "system/clock.h"
#include "system/disk.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 90, REST_MICROSECONDS = 20000 };

typedef struct Process {
    int id; /* 0 unless it is running */
    const char *folder;
} Process;

static Process server, program;
static const char *home, *window;

static Process start(const char *const *arguments)
{
    const char *folder = scratch_folder();
    return (Process){start_program(arguments, folder), folder};
}

static Output finish(Process *process, int signal)
{
    Process ending = *process;
    process->id = 0;
    assert_true(ending.id > 0);
    kill(ending.id, signal);
    return finish_program(ending.id, ending.folder);
}

void keep_waiting(double *since, const char *for_what)
{
    if (*since == 0)
        *since = os_seconds();
    if (os_seconds() > *since + PATIENCE_SECONDS)
        fail_msg("waited in vain for %s", for_what);
    usleep(REST_MICROSECONDS);
}

void wait_for_file_to_hold(const char *path, const char *text)
{
    double since = 0;
    while (os_path_kind(path) != PATH_FILE || !strstr(read_test_file(path).data, text))
        keep_waiting(&since, text);
}

int desktop_setup(void **unused)
{
    server = start((const char *const[]){"Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24",
                                         "-nolisten", "tcp", "-noreset", NULL});
    const char *out = path_join(test_arena(), server.folder, "out");
    wait_for_file_to_hold(out, "\n");
    Bytes number = read_test_file(out);
    setenv("DISPLAY", arena_printf(test_arena(), ":%.*s", (int)number.size - 1, number.data), true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", true);
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("WUPLAY_LEVELS");
    return 0;
}

int desktop_teardown(void **unused)
{
    finish(&server, SIGTERM);
    return 0;
}

int player_setup(void **unused)
{
    home = scratch_folder();
    setenv("HOME", home, true);
    setenv("XDG_DATA_HOME", home, true);
    return 0;
}

int player_teardown(void **unused)
{
    if (program.id)
        print_error("%s", finish(&program, SIGKILL).err);
    return 0;
}

const char *player_path(const char *name)
{
    return arena_printf(test_arena(), "%s/wuplay/%s", home, name);
}

const char *xdotool(const char *const *arguments)
{
    Output output = run_program(arguments);
    if (output.status != 0)
        fail_msg("xdotool %s: %s", arguments[1], output.err);
    return output.out;
}

void open_window(const char *const *arguments)
{
    program = start(arguments);
    const char *process = arena_printf(test_arena(), "%d", program.id);
    Output found;
    double since = 0;
    while ((found = RUN("xdotool", "search", "--onlyvisible", "--pid", process)).status != 0)
        keep_waiting(&since, "a window");
    window = arena_string(test_arena(), found.out, strcspn(found.out, "\n"));
    XDOTOOL("windowfocus", "--sync", window);
}

const char *window_id(void)
{
    return window;
}

Output finish_window(int signal)
{
    return finish(&program, signal);
}

void wait_for_title(const char *start)
{
    double since = 0;
    for (const char *title; !text_starts_with(title = XDOTOOL("getwindowname", window), start);)
        keep_waiting(&since, arena_printf(test_arena(), "the title '%s', not %s", start, title));
}
