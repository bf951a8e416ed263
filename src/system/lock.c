#include "system/lock.h"

#include "base/path.h"
#include "system/clock.h"
#include "system/native.h"
#include "system/writing.h"

Lock os_lock(const char *folder)
{
    const double patience = 5, pause = 0.001;
    double deadline = os_seconds() + patience;
    Lock lock = native_lock_folder(folder);
    while (lock.is_busy && os_seconds() < deadline) {
        os_sleep(pause);
        lock = native_lock_folder(folder);
    }
    return lock;
}

Lock os_claim(const char *file)
{
    Arena *arena = arena_new();
    os_make_folders(path_folder(arena, file));
    arena_free(arena);
    return native_lock_file(file);
}
