#include "system/late.h"

#include "system/thread.h"

#include <dlfcn.h>
#include <string.h>

static bool fill_table(const LateLibrary *library)
{
    void *loaded = dlopen(library->file, RTLD_LAZY);
    char *slot = library->table;
    for (const char *name = library->names; loaded && *name; name += strlen(name) + 1) {
        void *function = dlsym(loaded, name);
        if (!function)
            return false;
        memcpy(slot, (const void *)&function, sizeof function);
        slot += sizeof function;
    }
    return loaded != NULL;
}

const char *late_load(LateLibrary *library)
{
    static Mutex mutex = MUTEX_INIT;
    mutex_lock(&mutex);
    bool is_loaded = library->is_loaded = library->is_loaded || fill_table(library);
    mutex_unlock(&mutex);
    return is_loaded ? NULL : dlerror();
}
