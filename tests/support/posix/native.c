#include "support/native.h"

#include "base/path.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

const char *make_temporary_folder(Arena *arena)
{
    const char *folder = mkdtemp(arena_copy_string(arena, "/tmp/wuplay-test-XXXXXX"));
    assert_non_null(folder);
    return folder;
}

void skip_if_impossible(const char *path)
{
    (void)path;
}

FILE *open_to_write(const char *path)
{
    return fopen(path, "wb");
}

void zip_folder(const char *folder, const char *zip)
{
    assert_int_equal(RUN("env", "-C", folder, "zip", "-qry", zip, ".").status, 0);
}

void limit_file_size(size_t most)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = most ? most : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

int start_program(const char *const *arguments, const char *folder)
{
    int flags = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(
        &actions, STDOUT_FILENO, path_join(test_arena(), folder, "out"), flags, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_addopen(
        &actions, STDERR_FILENO, path_join(test_arena(), folder, "err"), flags, S_IRUSR | S_IWUSR);
    pid_t process = 0;
    int error = posix_spawnp(&process, arguments[0], &actions, NULL, (char **)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        fail_msg("cannot start %s: %s", arguments[0], strerror(error));
    return process;
}

int wait_for_program(int process)
{
    enum { SIGNAL_BASE = 128 };
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status);
}

void kill_program(int process)
{
    kill(process, SIGKILL);
}
