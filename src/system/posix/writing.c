#include "system/writing.h"

#include "system/native.h"
#include "system/posix/problem.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *write_and_close(int file, Bytes bytes)
{
    const char *problem = NULL;
    for (size_t done = 0; !problem && done < bytes.size;) {
        ssize_t written = write(file, bytes.data + done, bytes.size - done);
        problem = problem_if(written < 0 && errno != EINTR);
        done += written > 0 ? (size_t)written : 0;
    }
    bool closed = close(file) == 0;
    return problem ? problem : problem_if(!closed);
}

/* The mode is asked too, because root has access to everything. */
bool native_is_read_only(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 &&
           (access(path, W_OK) != 0 || !(about.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)));
}

const char *native_write_new(const char *path, const char *model, Bytes bytes)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (file < 0)
        return strerror(errno);
    struct stat old;
    if (stat(model, &old) == 0)
        fchmod(file, old.st_mode & ACCESSPERMS);
    const char *problem = write_and_close(file, bytes);
    if (problem)
        unlink(path);
    return problem;
}

const char *native_flush(const char *path)
{
    /* The permissions that it took from its model may allow only one of these. */
    int file = open(path, O_WRONLY | O_CLOEXEC);
    file = file < 0 ? open(path, O_RDONLY | O_CLOEXEC) : file;
    if (file < 0)
        return strerror(errno);
    /* EINVAL: some file systems have nothing to flush. */
    const char *problem = problem_if(fsync(file) != 0 && errno != EINVAL);
    close(file);
    return problem;
}

const char *native_write_to_device(const char *path, Bytes bytes)
{
    int file = open(path, O_WRONLY | O_CLOEXEC);
    return file < 0 ? strerror(errno) : write_and_close(file, bytes);
}

const char *native_make_folder(const char *path)
{
    return problem_if(mkdir(path, ACCESSPERMS) != 0 && errno != EEXIST);
}

const char *os_rename(const char *from, const char *to)
{
    return problem_if(rename(from, to) != 0);
}

const char *os_remove(const char *path)
{
    return problem_if(remove(path) != 0);
}
