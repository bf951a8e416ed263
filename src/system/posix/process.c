#include "system/process.h"

#include "base/path.h"
#include "system/disk.h"
#include "system/native.h"
#include "system/thread.h"
#include "system/writing.h"

#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

const char os_list_separator = ':';

static const int quit_signals[] = {SIGHUP, SIGINT, SIGTERM};
static atomic_bool quit_is_requested;

void os_start(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    signal(SIGXFSZ, SIG_IGN);
}

void os_show_unseen_errors(void)
{
}

static void request_quit(int signal_number)
{
    (void)signal_number;
    quit_is_requested = true;
}

void os_catch_quit_requests(void)
{
    const struct sigaction catching = {.sa_handler = request_quit, .sa_flags = SA_RESTART};
    for (int i = 0; i < COUNT(quit_signals); i++) {
        struct sigaction before;
        /* What nohup or a shell has told the program to ignore stays ignored. */
        if (sigaction(quit_signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(quit_signals[i], &catching, NULL);
    }
}

bool os_quit_is_requested(void)
{
    return quit_is_requested;
}

static void mask_quit_signals(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT(quit_signals); i++)
        sigaddset(&set, quit_signals[i]);
    pthread_sigmask(how, &set, NULL);
}

void os_hold_quit_requests(void)
{
    mask_quit_signals(SIG_BLOCK);
}

void os_release_quit_requests(void)
{
    mask_quit_signals(SIG_UNBLOCK);
}

const char *os_variable(Arena *arena, const char *name)
{
    const char *value = getenv(name);
    return value && *value ? arena_copy_string(arena, value) : NULL;
}

const char *os_program_folder(Arena *arena)
{
    const char *program = os_real_path(arena, "/proc/self/exe");
    /* Without /proc there is still the path that it was started by. */
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    program = program ? program : os_real_path(arena, (const char *)getauxval(AT_EXECFN));
    return program ? path_folder(arena, program) : NULL;
}

const char *os_home_folder(Arena *arena)
{
    return os_variable(arena, "HOME");
}

const char *os_data_folder(Arena *arena)
{
    const char *all = os_variable(arena, "XDG_DATA_HOME");
    const char *home = os_home_folder(arena);
    if (!all && !home)
        return NULL;
    all = all ? all : path_join(arena, home, ".local/share");
    const char *folder = path_join(arena, all, "wuplay");
    os_make_folders(all);
    mkdir(folder, S_IRWXU);
    return os_path_kind(folder) == PATH_FOLDER ? folder : NULL;
}

bool os_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

int os_core_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

int native_process_id(void)
{
    return (int)getpid();
}
