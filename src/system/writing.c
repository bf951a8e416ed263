#include "system/writing.h"

#include "base/path.h"
#include "system/disk.h"
#include "system/native.h"
#include "system/task.h"
#include "wuplay/geometry.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

/* A process that was killed may have left a file, and its number is used again. */
static const char *unused_path(Arena *arena, const char *folder)
{
    static atomic_int serial;
    for (;;) {
        const char *name = arena_printf(arena, ".wuplay-%d-%d.tmp", native_process_id(), ++serial);
        const char *path = path_join(arena, folder, name);
        if (os_path_kind(path) == PATH_MISSING)
            return path;
    }
}

const char *os_stage(Arena *arena, const char *path, Bytes bytes, Staged *staged)
{
    const char *real = os_real_path(arena, path); /* A link goes on pointing at the new file. */
    path = real ? real : path;
    const char *folder = path_folder(arena, path);
    *staged = (Staged){path, unused_path(arena, folder)};

    if (os_path_kind(path) == PATH_FOLDER)
        return strerror(EISDIR);
    if (native_is_read_only(path))
        return "the file is read-only";
    const char *problem = os_make_folders(folder);
    return problem ? problem : native_write_new(staged->temporary, path, bytes);
}

/* Files that wait for the disk together share that wait. */
enum { MOST_FLUSHERS = 8 };

typedef struct Flusher {
    Task task;
    const char *const *paths;
    int count;
    const char *problem;
} Flusher;

static void flush_share(void *context)
{
    Flusher *flusher = context;
    for (int i = 0; i < flusher->count && !flusher->problem; i++)
        flusher->problem = native_flush(flusher->paths[i]);
}

const char *os_flush(const char *const *temporaries, int count)
{
    Flusher flushers[MOST_FLUSHERS] = {0};
    int flusher_count = min_int(count, MOST_FLUSHERS);
    for (int i = 0; i < flusher_count; i++) {
        int first = count * i / flusher_count;
        flushers[i].paths = temporaries + first;
        flushers[i].count = count * (i + 1) / flusher_count - first;
        task_start(&flushers[i].task, flush_share, &flushers[i]);
    }
    const char *problem = NULL;
    for (int i = 0; i < flusher_count; i++) {
        task_finish(&flushers[i].task);
        problem = problem ? problem : flushers[i].problem;
    }
    return problem;
}

static const char *replace_file(Arena *arena, const char *path, Bytes bytes)
{
    Staged staged;
    const char *problem = os_stage(arena, path, bytes, &staged);
    if (problem)
        return problem;
    problem = native_flush(staged.temporary);
    problem = problem ? problem : os_rename(staged.temporary, staged.path);
    if (problem)
        os_remove(staged.temporary);
    return problem;
}

bool os_write(const char *path, Bytes bytes, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    /* Renaming over /dev/null or a pipe would destroy it. */
    const char *problem = os_path_kind(path) == PATH_OTHER ? native_write_to_device(path, bytes)
                                                           : replace_file(arena, path, bytes);
    if (problem)
        report_error(diagnostics, spot_of_file(path), "cannot write it: %s", problem);
    arena_free(arena);
    return !problem;
}

const char *os_make_folders(const char *path)
{
    if (!*path || os_path_kind(path) == PATH_FOLDER)
        return NULL;
    Arena *arena = arena_new();
    const char *above = path_folder(arena, path);
    const char *problem = strcmp(above, path) != 0 ? os_make_folders(above) : NULL;
    arena_free(arena);
    return problem ? problem : native_make_folder(path);
}
