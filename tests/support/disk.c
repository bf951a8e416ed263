#include "support/disk.h"

#include "base/path.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch_root[] = "/tmp/wuplay-test-XXXXXX";

const char *project_path(const char *relative)
{
    return path_join(test_arena(), PROJECT_FOLDER, relative);
}

const char *sample_path(const char *relative)
{
    const char *folder = getenv("WUPLAY_SAMPLES");
    const char *path =
        path_join(test_arena(), folder ? folder : project_path("../shared/samples"), relative);
    if (access(path, F_OK) != 0)
        skip();
    return path;
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk)
{
    (void)about, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(scratch_root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    static int made;
    if (made == 0) {
        assert_non_null(mkdtemp(scratch_root));
        atexit(remove_scratch);
    }
    const char *folder = arena_printf(test_arena(), "%s/%d", scratch_root, ++made);
    assert_int_equal(mkdir(folder, S_IRWXU), 0);
    return folder;
}

Bytes read_test_file(const char *path)
{
    Buffer contents = {.arena = test_arena()};
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_msg("cannot read %s", path);
        return bytes_of("");
    }
    char chunk[BUFSIZ];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        buffer_add(&contents, chunk, size);
    fclose(file);
    return buffer_bytes(&contents);
}

const char *write_test_file(const char *folder, const char *name, Bytes bytes)
{
    const char *path = path_join(test_arena(), folder, name);
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(arena_string(test_arena(), path, (size_t)(slash - path)), S_IRWXU);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
    return path;
}

static void add_folder(Files *files, const char *folder, const char *prefix)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    assert_true(count >= 0);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *path = path_join(test_arena(), folder, name);
        struct stat about;
        if (name[0] != '.' && stat(path, &about) == 0) {
            if (S_ISDIR(about.st_mode))
                add_folder(files, path, path_join(test_arena(), prefix, name));
            else
                files_add(files, path_join(test_arena(), prefix, name), read_test_file(path));
        }
        free(entries[i]);
    }
    free(entries);
}

Files read_test_folder(const char *folder, const char *prefix)
{
    Files files = {.arena = test_arena()};
    add_folder(&files, folder, prefix);
    return files;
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

Output finish_program(int process, const char *folder)
{
    enum { SIGNAL_BASE = 128 };
    int status = 0;
    assert_int_equal(waitpid(process, &status, 0), process);
    Output output = {WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status),
                     read_test_file(path_join(test_arena(), folder, "out")).data,
                     read_test_file(path_join(test_arena(), folder, "err")).data};
    /* A sanitizer exits with 1, which many tests expect for another reason. */
    if (strstr(output.err, "Sanitizer:") || strstr(output.err, ": runtime error: "))
        fail_msg("%s", output.err);
    return output;
}

Output run_program(const char *const *arguments)
{
    const char *folder = scratch_folder();
    return finish_program(start_program(arguments, folder), folder);
}
