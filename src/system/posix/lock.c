#include "system/lock.h"

#include "system/native.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static Lock try_to_lock(int handle)
{
    if (handle < 0)
        return (Lock){0};
    if (flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(handle);
        return (Lock){.is_busy = true};
    }
    return (Lock){.is_held = true, .handle = handle};
}

Lock native_lock_folder(const char *folder)
{
    return try_to_lock(open(folder, O_RDONLY | O_CLOEXEC));
}

Lock native_lock_file(const char *file)
{
    for (;;) {
        Lock lock = try_to_lock(open(file, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE));
        if (!lock.is_held)
            return lock;
        struct stat about;
        if (fstat((int)lock.handle, &about) != 0 || about.st_nlink > 0) {
            lock.file = strdup(file);
            return lock;
        }
        /* Its last owner has just removed it, so nobody else would see this lock. */
        os_unlock(lock);
    }
}

void os_unlock(Lock lock)
{
    if (lock.file)
        unlink(lock.file);
    free(lock.file);
    if (lock.is_held)
        close((int)lock.handle);
}
