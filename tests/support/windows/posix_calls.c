#include "support/windows/posix_calls.h"

#include "support/support.h"
#include "system/windows/win32.h"

#include <stdlib.h>

int setenv(const char *name, const char *value, int overwrite)
{
    assert_true(overwrite);
    return _wputenv_s(wide_text(test_arena(), name), wide_text(test_arena(), value));
}

int unsetenv(const char *name)
{
    return setenv(name, "", true);
}

void *memmem(const void *bytes, size_t size, const void *part, size_t part_size)
{
    for (size_t at = 0; at + part_size <= size; at++) {
        if (memcmp((const char *)bytes + at, part, part_size) == 0)
            return (char *)bytes + at;
    }
    return NULL;
}

int symlink(const char *target, const char *path)
{
    (void)target, (void)path;
    skip();
    return -1;
}
