#include "system/os.h"

#include "base/hash.h"
#include "base/path.h"
#include "wuplay/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char *problem_if(bool failed)
{
    return failed ? strerror(errno) : NULL;
}

PathKind os_path_kind(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return PATH_MISSING;
    if (S_ISDIR(about.st_mode))
        return PATH_FOLDER;
    return S_ISREG(about.st_mode) ? PATH_FILE : PATH_OTHER;
}

const char *os_real_path(Arena *arena, const char *path)
{
    char *real = realpath(*path ? path : ".", NULL);
    const char *copy = real ? arena_copy_string(arena, real) : NULL;
    free(real);
    return copy;
}

uint64_t os_stamp(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return 0;
    uint64_t stamp = hash_add(hash_add(0, about.st_ino), (uint64_t)about.st_size);
    return hash_pair(stamp, (int)about.st_ctim.tv_sec, (int)about.st_ctim.tv_nsec);
}

const char *os_program_folder(Arena *arena)
{
    const char *program = os_real_path(arena, "/proc/self/exe");
    return program ? path_folder(arena, program) : NULL;
}

bool os_read(Arena *arena, const char *path, size_t limit, Diagnostics *diagnostics, Source *source)
{
    Buffer contents = {.arena = arena};
    FILE *file = fopen(path, "rb");
    const char *problem = problem_if(!file);
    while (!problem && !feof(file)) {
        char chunk[BUFSIZ];
        size_t size = fread(chunk, 1, sizeof chunk, file);
        problem = problem_if(ferror(file));
        if (contents.size + size > limit)
            problem = arena_printf(arena, "it is over the limit of %zu MiB", limit / MEBIBYTE);
        else
            buffer_add(&contents, chunk, size);
    }
    if (file)
        fclose(file);
    if (problem)
        report_error(diagnostics, spot_of_file(path), "cannot read it: %s", problem);
    path = arena_copy_string(arena, path);
    *source = (Source){path, path, buffer_bytes(&contents)};
    return !problem;
}

static const char *write_and_close(int file, Bytes bytes)
{
    const char *problem = NULL;
    for (size_t done = 0; !problem && done < bytes.size;) {
        ssize_t written = write(file, bytes.data + done, bytes.size - done);
        problem = problem_if(written < 0 && errno != EINTR);
        done += written > 0 ? (size_t)written : 0;
    }
    /* EINVAL: a pipe or a terminal has nothing to flush. */
    problem = problem ? problem : problem_if(fsync(file) != 0 && errno != EINVAL);
    bool closed = close(file) == 0;
    return problem ? problem : problem_if(!closed);
}

const char *os_stage(Arena *arena, const char *path, Bytes bytes, Staged *staged)
{
    static atomic_int serial;
    const char *real = os_real_path(arena, path); /* A link goes on pointing at the new file. */
    path = real ? real : path;
    const char *folder = path_folder(arena, path);
    const char *name = arena_printf(arena, ".wuplay-%d-%d.tmp", (int)getpid(), ++serial);
    *staged = (Staged){path, path_join(arena, folder, name)};

    struct stat old;
    bool replaces = stat(path, &old) == 0;
    if (replaces && S_ISDIR(old.st_mode))
        return strerror(EISDIR);
    if (replaces && (access(path, W_OK) != 0 || !(old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))))
        return "the file is read-only";
    const char *problem = os_make_folders(folder);
    if (problem)
        return problem;

    int file = open(staged->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (file < 0)
        return strerror(errno);
    if (replaces)
        fchmod(file, old.st_mode & ACCESSPERMS);
    problem = write_and_close(file, bytes);
    if (problem)
        os_discard(staged);
    return problem;
}

const char *os_commit(const Staged *staged)
{
    const char *problem = os_rename(staged->temporary, staged->path);
    if (problem)
        os_discard(staged);
    return problem;
}

void os_discard(const Staged *staged)
{
    os_remove(staged->temporary);
}

/* Renaming over /dev/null or a pipe would destroy it. */
static const char *write_to_device(const char *path, Bytes bytes)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    return file < 0 ? strerror(errno) : write_and_close(file, bytes);
}

static const char *replace_file(Arena *arena, const char *path, Bytes bytes)
{
    Staged staged;
    const char *problem = os_stage(arena, path, bytes, &staged);
    return problem ? problem : os_commit(&staged);
}

bool os_write(const char *path, Bytes bytes, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    const char *problem = os_path_kind(path) == PATH_OTHER ? write_to_device(path, bytes)
                                                           : replace_file(arena, path, bytes);
    if (problem)
        report_error(diagnostics, spot_of_file(path), "cannot write it: %s", problem);
    arena_free(arena);
    return !problem;
}

const char *os_make_folders(const char *path)
{
    if (!*path || os_path_kind(path) == PATH_FOLDER)
        return NULL;
    Arena *arena = arena_new();
    const char *problem = os_make_folders(path_folder(arena, path));
    arena_free(arena);
    return problem ? problem : problem_if(mkdir(path, ACCESSPERMS) != 0 && errno != EEXIST);
}

const char *os_rename(const char *from, const char *to)
{
    return problem_if(rename(from, to) != 0);
}

const char *os_remove(const char *path)
{
    return problem_if(remove(path) != 0);
}

/* On a file system without locks it goes ahead unlocked. */
Lock os_lock(const char *folder)
{
    enum { PATIENCE_SECONDS = 5, RETRY_MICROSECONDS = 1000 };
    Lock lock = {open(folder, O_RDONLY | O_CLOEXEC)};
    double deadline = os_seconds() + PATIENCE_SECONDS;
    while (!lock.is_busy && flock(lock.handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        usleep(RETRY_MICROSECONDS);
        lock.is_busy = os_seconds() > deadline;
    }
    return lock;
}

void os_unlock(Lock lock)
{
    if (lock.handle >= 0)
        close(lock.handle);
}

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double os_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double os_cpu_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

bool os_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}
