#include "base/path.h"
#include "support/disk.h"
#include "system/disk.h"
#include "system/lock.h"
#include "system/process.h"
#include "system/writing.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *in(const char *folder, const char *name)
{
    return path_join(test_arena(), folder, name);
}

static void a_link_is_listed_with_the_kind_that_it_leads_to(void **unused)
{
    const char *targets[] = {
        [PATH_MISSING] = "/nowhere",
        [PATH_FILE] = project_path("README.md"),
        [PATH_FOLDER] = project_path("levels"),
        [PATH_OTHER] = "/dev/null",
    };
    for (int kind = 0; kind < COUNT(targets); kind++) {
        const char *folder = scratch_folder();
        assert_int_equal(symlink(targets[kind], in(folder, "link")), 0);
        FolderEntries entries;
        assert_null(os_list(test_arena(), folder, &entries));
        assert_int_equal(entries.items[0].kind, kind);
        assert_true(entries.items[0].is_link);
        assert_true(os_is_link(in(folder, "link")));
        assert_int_equal(os_is_same_file(in(folder, "link"), targets[kind]), kind != PATH_MISSING);
    }
}

static void a_pipe_is_refused_without_waiting_for_a_writer(void **unused)
{
    const char *path = in(scratch_folder(), "pipe");
    assert_int_equal(mkfifo(path, S_IRWXU), 0);
    expect_contains(os_open(path, &(OpenFile){0}), "not a file");
}

/* Its exit status, or minus the signal that ended it. */
static int in_a_process(bool (*job)(const char *path), const char *path)
{
    int status = 0, process = fork();
    if (process == 0)
        _exit(!job(path));
    assert_int_equal(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static bool claim_and_die(const char *path)
{
    return os_claim(path).is_held && raise(SIGKILL);
}

static void a_claim_ends_with_its_owner(void **unused)
{
    const char *path = in(scratch_folder(), "claim");
    assert_int_equal(in_a_process(claim_and_die, path), -SIGKILL);
    Lock lock = os_claim(path);
    assert_true(lock.is_held);
    assert_int_equal(in_a_process(claim_and_die, path), 1);
    os_unlock(lock);
}

static int quit_signal;

static bool hear_a_request(const char *unused)
{
    signal(quit_signal, SIG_DFL);
    os_catch_quit_requests();
    return !os_quit_is_requested() && raise(quit_signal) == 0 && os_quit_is_requested();
}

static bool finish_a_job_first(const char *path)
{
    signal(quit_signal, SIG_DFL);
    os_hold_quit_requests();
    raise(quit_signal);
    os_make_folders(path);
    os_release_quit_requests();
    return true;
}

static void signals_are_requests_that_can_be_caught_or_held(void **unused)
{
    const int signals[] = {SIGHUP, SIGINT, SIGTERM};
    for (int i = 0; i < COUNT(signals); i++) {
        quit_signal = signals[i];
        assert_int_equal(in_a_process(hear_a_request, ""), 0);
        const char *path = in(scratch_folder(), "done");
        assert_int_equal(in_a_process(finish_a_job_first, path), -quit_signal);
        assert_int_equal(os_path_kind(path), PATH_FOLDER);
    }
}

static bool fail_to_write_too_much(const char *path)
{
    os_start(&(int){0}, &(char **){NULL});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
    return !os_write(path, bytes_of("too much"), &(Diagnostics){.arena = test_arena()});
}

static void a_write_over_the_size_limit_fails_and_leaves_the_old_file(void **unused)
{
    const char *folder = scratch_folder();
    const char *path = write_test_file(folder, "a", bytes_of("old"));
    assert_int_equal(in_a_process(fail_to_write_too_much, path), 0);
    assert_string_equal(read_test_file(path).data, "old");
    assert_string_equal(names_in(folder), "a\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_listed_with_the_kind_that_it_leads_to),
        cmocka_unit_test(a_pipe_is_refused_without_waiting_for_a_writer),
        cmocka_unit_test(a_claim_ends_with_its_owner),
        cmocka_unit_test(signals_are_requests_that_can_be_caught_or_held),
        cmocka_unit_test(a_write_over_the_size_limit_fails_and_leaves_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
