#include "system/disk.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "system/native.h"
#include "system/windows/disk.h"
#include "system/windows/win32.h"

#include <errno.h>
#include <string.h>

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

/* Asking for no access, it is in nobody's way. */
static HANDLE open_to_ask(const char *path)
{
    return open_path(path, 0, SHARE_ALL, OPEN_EXISTING, 0);
}

static PathKind kind_of(HANDLE handle, BY_HANDLE_FILE_INFORMATION *about)
{
    *about = (BY_HANDLE_FILE_INFORMATION){0};
    if (handle == INVALID_HANDLE_VALUE)
        return PATH_MISSING;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, about))
        return PATH_OTHER;
    return about->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

static PathKind inspect(const char *path, BY_HANDLE_FILE_INFORMATION *about)
{
    HANDLE handle = open_to_ask(path);
    PathKind kind = kind_of(handle, about);
    if (kind != PATH_MISSING)
        CloseHandle(handle);
    return kind;
}

PathKind os_path_kind(const char *path)
{
    return inspect(path, &(BY_HANDLE_FILE_INFORMATION){0});
}

/* Symbolic links and junctions. A file that a cloud service keeps is a reparse point as well. */
static bool is_link(DWORD attributes, DWORD reparse_tag)
{
    return attributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(reparse_tag);
}

bool os_is_link(const char *path)
{
    HANDLE handle = open_path(path, 0, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    FILE_ATTRIBUTE_TAG_INFO about = {0};
    GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &about, sizeof about);
    CloseHandle(handle);
    return is_link(about.FileAttributes, about.ReparseTag);
}

bool os_is_absolute(const char *path)
{
    return path[0] == '/' || (path[0] && path[1] == ':' && (path[2] == '/' || !path[2]));
}

const char *os_typed_path(Arena *arena, const char *text)
{
    return narrow_path(arena, wide_text(arena, text));
}

/* The shell would read a URL's escapes in the old code page, but takes a path as it is. */
const char *os_desktop_address(Arena *arena, const char *path)
{
    return text_replaced(arena, path, '/', '\\');
}

const char *os_real_path(Arena *arena, const char *path)
{
    path = *path ? path : ".";
    HANDLE handle = open_to_ask(path);
    if (handle == INVALID_HANDLE_VALUE)
        return NULL;
    DWORD size = GetFinalPathNameByHandleW(handle, NULL, 0, 0);
    wchar_t *real = ARENA_NEW(arena, wchar_t, size + 1);
    /* Devices and some virtual drives have no final name. */
    bool is_known = size > 0 && GetFinalPathNameByHandleW(handle, real, size + 1, 0) > 0;
    CloseHandle(handle);
    return narrow_path(arena, is_known ? real : wide_path(arena, path));
}

uint64_t identity_of(const char *path)
{
    BY_HANDLE_FILE_INFORMATION about;
    PathKind kind = inspect(path, &about);
    if (kind != PATH_FILE && kind != PATH_FOLDER)
        return 0;
    uint64_t number = joined(about.nFileIndexHigh, about.nFileIndexLow);
    if (number == 0) { /* Some network drives do not number their files. */
        Arena *arena = arena_new();
        const char *real = os_real_path(arena, path);
        number = hash_text(0, real ? real : path);
        arena_free(arena);
    }
    return hash_add(hash_add(0, about.dwVolumeSerialNumber), number);
}

bool os_is_same_file(const char *a, const char *b)
{
    uint64_t identity = identity_of(a);
    return identity != 0 && identity == identity_of(b);
}

uint64_t os_stamp(const char *path)
{
    HANDLE handle = open_to_ask(path);
    BY_HANDLE_FILE_INFORMATION about;
    if (kind_of(handle, &about) == PATH_MISSING)
        return 0;
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
    CloseHandle(handle);
    uint64_t stamp = hash_add(0, joined(about.nFileIndexHigh, about.nFileIndexLow));
    stamp = hash_add(stamp, joined(about.nFileSizeHigh, about.nFileSizeLow));
    stamp = hash_add(stamp, (uint64_t)times.LastWriteTime.QuadPart);
    return hash_add(stamp, (uint64_t)times.ChangeTime.QuadPart);
}

static FolderEntry described(Arena *arena, const char *folder, const WIN32_FIND_DATAW *found)
{
    const char *name = narrow_path(arena, found->cFileName);
    if (is_link(found->dwFileAttributes, found->dwReserved0))
        return (FolderEntry){name, os_path_kind(path_join(arena, folder, name)), true};
    bool is_folder = found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (FolderEntry){name, is_folder ? PATH_FOLDER : PATH_FILE};
}

const char *os_list(Arena *arena, const char *folder, FolderEntries *entries)
{
    *entries = (FolderEntries){0};
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide_path(arena, path_join(arena, folder, "*")), &found);
    if (search == INVALID_HANDLE_VALUE) /* An empty drive does not even have ".". */
        return problem_if(GetLastError() != ERROR_FILE_NOT_FOUND);
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0)
            *ARENA_PUSH(arena, entries->items, entries->count) = described(arena, folder, &found);
    } while (FindNextFileW(search, &found));
    const char *problem = problem_if(GetLastError() != ERROR_NO_MORE_FILES);
    FindClose(search);
    return problem;
}

static HANDLE open_to_read(const char *path)
{
    for (int tries = 0;;) {
        HANDLE handle = open_path(path, GENERIC_READ, SHARE_ALL, OPEN_EXISTING, 0);
        if (handle != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION ||
            !wait_for_holder(&tries))
            return handle;
    }
}

const char *os_open(const char *path, OpenFile *file)
{
    HANDLE handle = open_to_read(path);
    *file = (OpenFile){(intptr_t)handle};
    if (handle == INVALID_HANDLE_VALUE)
        return problem_if(true);
    BY_HANDLE_FILE_INFORMATION about;
    if (kind_of(handle, &about) != PATH_FILE) {
        CloseHandle(handle);
        return "it is not a file";
    }
    file->size = joined(about.nFileSizeHigh, about.nFileSizeLow);
    return NULL;
}

const char *os_read_at(OpenFile file, uint64_t offset, void *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        uint64_t at = offset + done;
        OVERLAPPED place = {.Offset = (DWORD)at, .OffsetHigh = (DWORD)(at >> 32)};
        DWORD got = 0, wanted = (DWORD)min(size - done, MAXLONG);
        if (!ReadFile((HANDLE)file.handle, (char *)data + done, wanted, &got, &place) &&
            GetLastError() != ERROR_HANDLE_EOF)
            return problem_if(true);
        if (got == 0)
            return "it is cut short";
        done += got;
    }
    return NULL;
}

void os_close(OpenFile file)
{
    CloseHandle((HANDLE)file.handle);
}

const char *native_read_all(const char *path, size_t limit, Buffer *contents)
{
    if (os_path_kind(path) == PATH_FOLDER)
        return strerror(EISDIR);
    HANDLE handle = open_to_read(path);
    if (handle == INVALID_HANDLE_VALUE)
        return problem_if(true);
    const char *problem = NULL;
    for (DWORD got = 1; !problem && got > 0 && contents->size <= limit;) {
        char chunk[64 * 1024];
        bool is_read = ReadFile(handle, chunk, sizeof chunk, &got, NULL);
        problem = problem_if(!is_read && GetLastError() != ERROR_BROKEN_PIPE);
        buffer_add(contents, chunk, got);
    }
    CloseHandle(handle);
    return problem;
}
