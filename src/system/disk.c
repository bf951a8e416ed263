#include "system/disk.h"

#include "system/native.h"
#include "wuplay/limits.h"

const char *os_read_head(Arena *arena, const char *path, size_t most, Bytes *head, size_t *size)
{
    *head = bytes_of("");
    OpenFile file;
    const char *problem = os_open(path, &file);
    if (problem)
        return problem;
    if (size)
        *size = (size_t)file.size;
    size_t taken = file.size < most ? (size_t)file.size : most;
    char *data = arena_alloc(arena, taken + 1, 1);
    problem = os_read_at(file, 0, data, taken);
    os_close(file);
    if (!problem)
        *head = (Bytes){data, taken};
    return problem;
}

bool os_read(Arena *arena, const char *path, size_t limit, Diagnostics *diagnostics, Source *source)
{
    Buffer contents = {.arena = arena};
    const char *problem = native_read_all(path, limit, &contents);
    if (!problem && contents.size > limit)
        problem = arena_printf(arena, "it is over the limit of %zu MiB", limit / MEBIBYTE);
    if (problem)
        report_error(diagnostics, spot_of_file(path), "cannot read it: %s", problem);
    path = arena_copy_string(arena, path);
    *source = (Source){path, path, buffer_bytes(&contents)};
    return !problem;
}
