#include "editor/model/recovery.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "system/disk.h"
#include "system/writing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "wuplay recovery "
enum { VERSION = 2 };

static const char *name_for(Arena *arena, const char *level)
{
    return arena_printf(arena, "%016" PRIx64, hash_text(0, level));
}

/* A level inside the player's folder keeps its name when that folder is moved. */
static const char *lasting_name(Arena *arena, const char *folder, const char *level)
{
    const char *real = os_real_path(arena, folder);
    const char *inside = real ? path_within(level, real) : NULL;
    return name_for(arena, inside ? inside : level);
}

static Lock claim_on(Arena *arena, const char *path)
{
    return os_claim(arena_printf(arena, "%s.owner", path));
}

Recovery recovery_open(Arena *arena, const char *folder, const char *level)
{
    const char *name = lasting_name(arena, folder, level);
    Recovery recovery = {0};
    for (int number = 1;; number++) {
        recovery.path =
            path_join(arena, folder, arena_printf(arena, "unsaved/%s-%d", name, number));
        recovery.claim = claim_on(arena, recovery.path);
        if (!recovery.claim.is_busy && os_path_kind(recovery.path) != PATH_FILE)
            return recovery;
        recovery.has_rival |= recovery.claim.is_busy;
        os_unlock(recovery.claim);
    }
}

bool recovery_write(Recovery *recovery, const Files *files, uint64_t base, Diagnostics *diagnostics)
{
    Buffer out = {.arena = arena_new()};
    buffer_printf(&out, HEADING "%d\n%" PRIx64 "\n", VERSION, base);
    for (const File *file = files->items; file < files->items + files->count; file++) {
        buffer_printf(&out, "%zu %zu\n%s", strlen(file->path), file->bytes.size, file->path);
        buffer_add(&out, file->bytes.data, file->bytes.size);
    }
    bool is_written = os_write(recovery->path, buffer_bytes(&out), diagnostics);
    recovery->is_kept |= is_written;
    arena_free(out.arena);
    return is_written;
}

static bool unpack(const char *at, const char *end, Files *files)
{
    while (at < end) {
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

static void set_aside(const char *path, Diagnostics *diagnostics)
{
    const char *aside = path;
    while (os_path_kind(aside) != PATH_MISSING)
        aside = arena_printf(diagnostics->arena, "%s.damaged", aside);
    os_rename(path, aside);
    report_error(diagnostics, spot_of_file(aside), "this unsaved work cannot be recovered");
}

/* Version 1 has no base. */
static Level *level_in(const Source *source, uint64_t *base, Diagnostics *diagnostics)
{
    Bytes bytes = source->bytes;
    char *at = NULL;
    long version =
        text_starts_with(bytes.data, HEADING) ? strtol(bytes.data + strlen(HEADING), &at, 10) : 0;
    if (version > VERSION) {
        report_warning(diagnostics, spot_of_file(source->shown),
                       "a newer version of wuplay left this unsaved work, and can recover it");
        return NULL;
    }
    *base = version == VERSION ? strtoull(at, &at, 16) : UNKNOWN_BASE;
    Files files = {.arena = arena_new()};
    bool is_whole = version > 0 && *at == '\n' && unpack(at + 1, bytes.data + bytes.size, &files);
    Level *level = is_whole ? level_of_files(&files) : NULL;
    arena_free(files.arena);
    if (level && level->world)
        return level;
    level_close(level);
    set_aside(source->shown, diagnostics);
    return NULL;
}

static Level *adopt_file(Recovery *recovery, const char *path, const Game *game, uint64_t *base,
                         Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    Lock claim = claim_on(arena, path);
    Source source;
    bool is_read = !claim.is_busy && os_read(arena, path, MAX_LEVEL_SIZE, diagnostics, &source);
    Level *level = is_read ? level_in(&source, base, diagnostics) : NULL;
    arena_free(arena);
    if (level && level->game == game) {
        os_unlock(recovery->claim);
        *recovery = (Recovery){path, claim, true, recovery->has_rival};
        return level;
    }
    level_close(level);
    os_unlock(claim);
    return NULL;
}

Level *recovery_adopt(Recovery *recovery, const char *folder, const char *level, const Game *game,
                      uint64_t *base, Diagnostics *diagnostics)
{
    Arena *arena = diagnostics->arena;
    const char *unsaved = path_join(arena, folder, "unsaved");
    const char *lasting = lasting_name(arena, folder, level);
    const char *of_version_1 = name_for(arena, level);
    FolderEntries entries = {0};
    os_list(arena, unsaved, &entries);
    Level *found = NULL;
    for (int i = 0; !found && i < entries.count; i++) {
        const char *name = entries.items[i].name;
        if (!strchr(name, '.') &&
            (text_starts_with(name, lasting) || strcmp(name, of_version_1) == 0))
            found = adopt_file(recovery, path_join(arena, unsaved, name), game, base, diagnostics);
    }
    return found;
}

void recovery_drop(Recovery *recovery)
{
    if (recovery->is_kept)
        os_remove(recovery->path);
    recovery->is_kept = false;
}

void recovery_close(Recovery *recovery)
{
    os_unlock(recovery->claim);
    *recovery = (Recovery){0};
}
