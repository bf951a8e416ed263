#include "system/process.h"

#include "base/path.h"
#include "system/disk.h"
#include "system/native.h"
#include "system/thread.h"
#include "system/windows/streams.h"
#include "system/windows/win32.h"
#include "system/writing.h"

#include <stdatomic.h>

/* The C library's own parser of the command line, which MinGW's headers leave out. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands_wildcards,
                   int *start_info);

enum { LONGEST_PATH = 32768 };

const char os_list_separator = ';';

static atomic_bool catches_quit, holds_quit, quit_is_requested;

/* Windows's shells leave wildcards to the program. */
static void take_arguments(int *count, char ***arguments)
{
    static Arena *arena; /* lives as long as the program */
    arena = arena_new();
    wchar_t **wide = NULL, **environment = NULL;
    __wgetmainargs(count, &wide, &environment, true, &(int){0});
    *arguments = ARENA_NEW(arena, char *, *count + 1);
    for (int i = 0; i < *count; i++)
        (*arguments)[i] = narrow_path(arena, wide[i]);
}

/* It has a thread of its own. The program ends when it returns false, or when it returns at all
 * from the closing of a console. */
static BOOL WINAPI hear_console(DWORD event)
{
    if (catches_quit) {
        quit_is_requested = true;
        if (event == CTRL_CLOSE_EVENT)
            Sleep(INFINITE);
        return TRUE;
    }
    while (holds_quit)
        Sleep(1);
    return FALSE;
}

void os_start(int *count, char ***arguments)
{
    take_arguments(count, arguments);
    connect_streams();
    SetConsoleCtrlHandler(hear_console, TRUE);
    /* A drive without a disk is a problem to return, and not a box to click away. */
    SetErrorMode(SEM_FAILCRITICALERRORS);
}

void os_catch_quit_requests(void)
{
    catches_quit = true;
}

bool os_quit_is_requested(void)
{
    return quit_is_requested;
}

void os_hold_quit_requests(void)
{
    holds_quit = true;
}

void os_release_quit_requests(void)
{
    holds_quit = false;
}

const char *os_variable(Arena *arena, const char *name)
{
    const wchar_t *wide_name = wide_text(arena, name);
    DWORD size = GetEnvironmentVariableW(wide_name, NULL, 0);
    wchar_t *value = ARENA_NEW(arena, wchar_t, size + 1);
    GetEnvironmentVariableW(wide_name, value, size);
    return *value ? narrow_path(arena, value) : NULL;
}

const char *os_program_folder(Arena *arena)
{
    wchar_t path[LONGEST_PATH];
    bool is_known = GetModuleFileNameW(NULL, path, LONGEST_PATH) > 0;
    const char *program = is_known ? os_real_path(arena, narrow_path(arena, path)) : NULL;
    return program ? path_folder(arena, program) : NULL;
}

const char *os_home_folder(Arena *arena)
{
    return os_variable(arena, "USERPROFILE");
}

const char *os_data_folder(Arena *arena)
{
    const char *all = os_variable(arena, "XDG_DATA_HOME");
    all = all ? all : os_variable(arena, "APPDATA");
    const char *folder = all ? path_join(arena, all, "wuplay") : NULL;
    return folder && !os_make_folders(folder) && os_path_kind(folder) == PATH_FOLDER ? folder
                                                                                     : NULL;
}

int os_core_count(void)
{
    return max_int(pthread_num_processors_np(), 1);
}

int native_process_id(void)
{
    return (int)GetCurrentProcessId();
}
