#include "system/lock.h"

#include "system/native.h"
#include "system/windows/disk.h"
#include "system/windows/win32.h"

#include <inttypes.h>
#include <stdio.h>

/* A folder cannot be locked, so the lock is an object that is named after it. The object exists for
 * as long as its maker keeps it open, and leaves nothing in the folder. */
Lock native_lock_folder(const char *folder)
{
    uint64_t identity = identity_of(folder);
    if (identity == 0)
        return (Lock){0};
    char name[MAX_PATH];
    snprintf(name, sizeof name, "Global\\wuplay-folder-%016" PRIx64, identity);
    HANDLE object = CreateMutexA(NULL, FALSE, name);
    if (!object) /* Another user's object cannot even be opened. */
        return (Lock){.is_busy = GetLastError() == ERROR_ACCESS_DENIED};
    if (GetLastError() != ERROR_ALREADY_EXISTS)
        return (Lock){.is_held = true, .handle = (intptr_t)object};
    CloseHandle(object);
    return (Lock){.is_busy = true};
}

Lock native_lock_file(const char *file)
{
    HANDLE handle = open_path(file, GENERIC_WRITE | DELETE, FILE_SHARE_READ, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE);
    if (handle == INVALID_HANDLE_VALUE)
        return (Lock){.is_busy = GetLastError() == ERROR_SHARING_VIOLATION};
    return (Lock){.is_held = true, .handle = (intptr_t)handle};
}

void os_unlock(Lock lock)
{
    if (lock.is_held)
        CloseHandle((HANDLE)lock.handle);
}
