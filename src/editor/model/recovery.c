#include "editor/model/recovery.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "system/os.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "wuplay recovery 1\n"

const char *recovery_path(Arena *arena, const char *folder, const char *level)
{
    return path_join(arena, folder,
                     arena_printf(arena, "unsaved/%016" PRIx64, hash_text(0, level)));
}

bool recovery_write(const char *path, const Files *files, Diagnostics *diagnostics)
{
    Buffer out = {.arena = arena_new()};
    buffer_printf(&out, HEADING);
    for (const File *file = files->items; file < files->items + files->count; file++) {
        buffer_printf(&out, "%zu %zu\n%s", strlen(file->path), file->bytes.size, file->path);
        buffer_add(&out, file->bytes.data, file->bytes.size);
    }
    bool is_written = os_write(path, buffer_bytes(&out), diagnostics);
    arena_free(out.arena);
    return is_written;
}

static bool unpack(Bytes packed, Files *files)
{
    if (!text_starts_with(packed.data, HEADING))
        return false;
    const char *end = packed.data + packed.size;
    for (const char *at = packed.data + strlen(HEADING); at < end;) {
        char *rest = NULL;
        size_t length = strtoul(at, &rest, 10);
        size_t size = strtoul(rest, &rest, 10);
        if (*rest++ != '\n' || length > (size_t)(end - rest) ||
            size > (size_t)(end - rest) - length)
            return false;
        files_add(files, arena_string(files->arena, rest, length), (Bytes){rest + length, size});
        at = rest + length + size;
    }
    return files->count > 0;
}

Level *recovery_read(const char *path, const Game *game, Diagnostics *diagnostics)
{
    if (os_path_kind(path) != PATH_FILE)
        return NULL;
    Files files = {.arena = arena_new()};
    Source source;
    bool is_whole = os_read(files.arena, path, MAX_LEVEL_SIZE, diagnostics, &source) &&
                    unpack(source.bytes, &files);
    Level *level = is_whole ? level_of_files(&files) : NULL;
    arena_free(files.arena);
    if (level && level->world && level->game == game)
        return level;
    level_close(level);
    const char *aside = arena_printf(diagnostics->arena, "%s.damaged", path);
    os_rename(path, aside);
    report_error(diagnostics, spot_of_file(aside), "this unsaved work cannot be recovered");
    return NULL;
}
