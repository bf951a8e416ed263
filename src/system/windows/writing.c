#include "system/writing.h"

#include "system/native.h"
#include "system/windows/win32.h"

static const char *write_and_close(HANDLE file, Bytes bytes)
{
    const char *problem = NULL;
    DWORD written = 0;
    for (size_t done = 0; !problem && done < bytes.size; done += written) {
        DWORD size = (DWORD)min(bytes.size - done, MAXLONG);
        problem = problem_if(!WriteFile(file, bytes.data + done, size, &written, NULL));
    }
    if (!problem && GetFileType(file) == FILE_TYPE_DISK)
        problem = problem_if(!FlushFileBuffers(file));
    bool closed = CloseHandle(file);
    return problem ? problem : problem_if(!closed);
}

static bool has_attribute(const wchar_t *path, DWORD attribute)
{
    DWORD attributes = GetFileAttributesW(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & attribute;
}

bool native_is_read_only(const char *path)
{
    Arena *arena = arena_new();
    bool is_read_only = has_attribute(wide_path(arena, path), FILE_ATTRIBUTE_READONLY);
    arena_free(arena);
    return is_read_only;
}

/* A file here takes its permissions from its folder. */
const char *native_write_new(const char *path, const char *model, Bytes bytes)
{
    (void)model;
    HANDLE file = open_path(path, GENERIC_WRITE, SHARE_ALL, CREATE_NEW, 0);
    if (file == INVALID_HANDLE_VALUE)
        return problem_if(true);
    const char *problem = write_and_close(file, bytes);
    if (problem)
        os_remove(path);
    return problem;
}

/* It was flushed as it was written, since a virus scanner may hold a file once it is closed. */
const char *native_flush(const char *path)
{
    (void)path;
    return NULL;
}

const char *native_write_to_device(const char *path, Bytes bytes)
{
    HANDLE file = open_path(path, GENERIC_WRITE, SHARE_ALL, OPEN_EXISTING, 0);
    return file == INVALID_HANDLE_VALUE ? problem_if(true) : write_and_close(file, bytes);
}

const char *native_make_folder(const char *path)
{
    Arena *arena = arena_new();
    bool is_made = CreateDirectoryW(wide_path(arena, path), NULL);
    const char *problem = problem_if(!is_made && GetLastError() != ERROR_ALREADY_EXISTS);
    arena_free(arena);
    return problem;
}

/* A file that is open cannot be replaced, and Windows calls that a lack of permission. */
static bool may_be_in_use(void)
{
    return GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
}

const char *os_rename(const char *from, const char *to)
{
    Arena *arena = arena_new();
    const wchar_t *old = wide_path(arena, from), *new = wide_path(arena, to);
    const char *problem = NULL;
    int tries = 0;
    do {
        DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
        problem = problem_if(!MoveFileExW(old, new, how));
    } while (problem && may_be_in_use() && wait_for_holder(&tries));
    arena_free(arena);
    return problem;
}

const char *os_remove(const char *path)
{
    Arena *arena = arena_new();
    const wchar_t *wide = wide_path(arena, path);
    bool is_folder = has_attribute(wide, FILE_ATTRIBUTE_DIRECTORY);
    const char *problem = NULL;
    int tries = 0;
    do
        problem = problem_if(!(is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide)));
    while (problem && GetLastError() == ERROR_SHARING_VIOLATION && wait_for_holder(&tries));
    arena_free(arena);
    return problem;
}
