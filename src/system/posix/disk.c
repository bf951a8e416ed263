#include "system/disk.h"

#include "base/hash.h"
#include "system/native.h"
#include "system/posix/problem.h"

#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static PathKind kind_in(int folder, const char *path)
{
    struct stat about;
    if (fstatat(folder, path, &about, 0) != 0)
        return PATH_MISSING;
    if (S_ISDIR(about.st_mode))
        return PATH_FOLDER;
    return S_ISREG(about.st_mode) ? PATH_FILE : PATH_OTHER;
}

static bool is_link_in(int folder, const char *path)
{
    struct stat about;
    return fstatat(folder, path, &about, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(about.st_mode);
}

PathKind os_path_kind(const char *path)
{
    return kind_in(AT_FDCWD, path);
}

bool os_is_link(const char *path)
{
    return is_link_in(AT_FDCWD, path);
}

bool os_is_absolute(const char *path)
{
    return *path == '/';
}

const char *os_typed_path(Arena *arena, const char *text)
{
    return arena_copy_string(arena, text);
}

const char *os_desktop_address(Arena *arena, const char *path)
{
    Buffer url = {.arena = arena};
    buffer_printf(&url, "file://");
    for (; *path; path++) {
        unsigned char byte = (unsigned char)*path;
        buffer_printf(&url, isalnum(byte) || strchr("/-._", byte) ? "%c" : "%%%02X", byte);
    }
    return url.data;
}

const char *os_real_path(Arena *arena, const char *path)
{
    char *real = realpath(*path ? path : ".", NULL);
    const char *copy = real ? arena_copy_string(arena, real) : NULL;
    free(real);
    return copy;
}

bool os_is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

uint64_t os_stamp(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return 0;
    uint64_t stamp = hash_add(hash_add(0, about.st_ino), (uint64_t)about.st_size);
    return hash_pair(stamp, (int)about.st_ctim.tv_sec, (int)about.st_ctim.tv_nsec);
}

/* Most file systems tell the kind with the name, which saves a call for each entry. */
static FolderEntry described(Arena *arena, DIR *folder, const struct dirent *found)
{
    const char *name = arena_copy_string(arena, found->d_name);
    if (found->d_type == DT_REG || found->d_type == DT_DIR)
        return (FolderEntry){name, found->d_type == DT_DIR ? PATH_FOLDER : PATH_FILE};
    return (FolderEntry){name, kind_in(dirfd(folder), name), is_link_in(dirfd(folder), name)};
}

const char *os_list(Arena *arena, const char *folder, FolderEntries *entries)
{
    *entries = (FolderEntries){0};
    DIR *opened = opendir(*folder ? folder : ".");
    if (!opened)
        return strerror(errno);
    for (const struct dirent *found; errno = 0, (found = readdir(opened));) {
        if (strcmp(found->d_name, ".") != 0 && strcmp(found->d_name, "..") != 0)
            *ARENA_PUSH(arena, entries->items, entries->count) = described(arena, opened, found);
    }
    const char *problem = problem_if(errno != 0);
    closedir(opened);
    return problem;
}

const char *os_open(const char *path, OpenFile *file)
{
    int handle = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    *file = (OpenFile){handle};
    if (handle < 0)
        return strerror(errno);
    struct stat about;
    if (fstat(handle, &about) != 0 || !S_ISREG(about.st_mode)) {
        close(handle);
        return "it is not a file";
    }
    file->size = (uint64_t)about.st_size;
    return NULL;
}

const char *os_read_at(OpenFile file, uint64_t offset, void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t got =
            pread((int)file.handle, (char *)data + done, size - done, (off_t)(offset + done));
        if (got == 0)
            return "it is cut short";
        if (got < 0 && errno != EINTR)
            return strerror(errno);
        done += got > 0 ? (size_t)got : 0;
    }
    return NULL;
}

void os_close(OpenFile file)
{
    close((int)file.handle);
}

const char *native_read_all(const char *path, size_t limit, Buffer *contents)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return strerror(errno);
    const char *problem = NULL;
    while (!problem && !feof(file) && contents->size <= limit) {
        char chunk[BUFSIZ];
        size_t size = fread(chunk, 1, sizeof chunk, file);
        problem = problem_if(ferror(file));
        buffer_add(contents, chunk, size);
    }
    fclose(file);
    return problem;
}
