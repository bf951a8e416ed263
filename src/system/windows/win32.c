#include "system/windows/win32.h"

#include "base/text.h"
#include "wuplay/geometry.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

wchar_t *wide_text(Arena *arena, const char *text)
{
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = ARENA_NEW(arena, wchar_t, size + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

static wchar_t *joined(Arena *arena, const wchar_t *start, const wchar_t *rest)
{
    wchar_t *whole = ARENA_NEW(arena, wchar_t, wcslen(start) + wcslen(rest) + 1);
    return wcscat(wcscpy(whole, start), rest);
}

wchar_t *wide_path(Arena *arena, const char *path)
{
    /* "C:" is what is left of "C:/a" without its name. Windows would take a current folder. */
    bool is_drive = strlen(path) == 2 && path[1] == ':';
    wchar_t *given = wide_text(arena, is_drive ? arena_printf(arena, "%s/", path) : path);
    /* A backslash here came from a level's files. It must not separate names, or it could lead out
     * of the level, so it becomes a character that no name has. */
    for (wchar_t *at = given; (at = wcschr(at, L'\\'));)
        *at = L'|';
    DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = ARENA_NEW(arena, wchar_t, size + 1);
    if (GetFullPathNameW(given, size, full, NULL) == 0)
        return given;
    if (wcsncmp(full, L"\\\\.\\", 4) == 0 || wcsncmp(full, L"\\\\?\\", 4) == 0)
        return full;
    return full[0] == L'\\' ? joined(arena, L"\\\\?\\UNC", full + 1)
                            : joined(arena, L"\\\\?\\", full);
}

char *narrow_path(Arena *arena, const wchar_t *path)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, path, -1, NULL, 0, NULL, NULL);
    char *narrow = ARENA_NEW(arena, char, size + 1);
    WideCharToMultiByte(CP_UTF8, 0, path, -1, narrow, size, NULL, NULL);
    for (char *at = narrow; (at = strchr(at, '\\'));)
        *at = '/';
    if (text_starts_with(narrow, "//?/UNC/"))
        return arena_printf(arena, "//%s", narrow + strlen("//?/UNC/"));
    return text_starts_with(narrow, "//?/") ? narrow + strlen("//?/") : narrow;
}

HANDLE open_path(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags)
{
    Arena *arena = arena_new();
    HANDLE handle = CreateFileW(wide_path(arena, path), access, sharing, NULL, creation,
                                flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
    DWORD error = GetLastError();
    arena_free(arena);
    SetLastError(error);
    return handle;
}

/* Windows's own messages are sentences in the user's language, which would not fit into ours. */
const char *problem_if(bool failed)
{
    static const struct {
        DWORD error;
        const char *problem;
    } known[] = {
        {ERROR_FILE_NOT_FOUND, "No such file or directory"},
        {ERROR_PATH_NOT_FOUND, "No such file or directory"},
        {ERROR_BAD_NETPATH, "No such file or directory"},
        {ERROR_DIRECTORY, "Not a directory"},
        {ERROR_DIR_NOT_EMPTY, "Directory not empty"},
        {ERROR_FILE_EXISTS, "File exists"},
        {ERROR_ALREADY_EXISTS, "File exists"},
        {ERROR_ACCESS_DENIED, "Permission denied"},
        {ERROR_WRITE_PROTECT, "Read-only file system"},
        {ERROR_DISK_FULL, "No space left on device"},
        {ERROR_HANDLE_DISK_FULL, "No space left on device"},
        {ERROR_FILENAME_EXCED_RANGE, "File name too long"},
        {ERROR_INVALID_NAME, "Windows does not allow that name"},
        {ERROR_NOT_READY, "the drive is not ready"},
        {ERROR_SHARING_VIOLATION, "another program is using it"},
        {ERROR_LOCK_VIOLATION, "another program is using it"},
    };
    static _Thread_local char unknown[sizeof "Windows error 4294967295"];
    if (!failed)
        return NULL;
    DWORD error = GetLastError();
    for (int i = 0; i < COUNT(known); i++) {
        if (known[i].error == error)
            return known[i].problem;
    }
    snprintf(unknown, sizeof unknown, "Windows error %lu", error);
    return unknown;
}

bool wait_for_holder(int *tries)
{
    enum { MOST_TRIES = 100, REST_MILLISECONDS = 10 };
    if (++*tries > MOST_TRIES)
        return false;
    Sleep(REST_MILLISECONDS);
    return true;
}
