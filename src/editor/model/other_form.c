#include "editor/model/other_form.h"

#include "base/path.h"
#include "base/text.h"
#include "system/disk.h"

#include <ctype.h>
#include <string.h>

/* Of the only file in a level's folder; NULL where the game has no such form. */
static const char *packed_name(Arena *arena, const Level *level)
{
    Files files = {.arena = arena};
    if (level->world && level->world->source.path)
        level->game->format->save(level->world, "folder", &files, &(Diagnostics){arena});
    return files.count == 1 && strcmp(files.items[0].path, "folder") != 0 ? files.items[0].path
                                                                          : NULL;
}

static bool is_other_form(const Level *level, const char *path)
{
    Level *other = os_path_kind(path) == PATH_FILE ? level_open(path) : NULL;
    bool is_one = other && other->game == level->game && other->is_folder != level->is_folder;
    level_close(other);
    return is_one;
}

/* The text is in the folder and named for the packed file, or beside it and named for the folder.
 */
const char *other_form_of(Arena *arena, const Level *level)
{
    const char *packed = packed_name(arena, level);
    if (!packed)
        return NULL;
    char *stem = arena_copy_string(arena, path_stem(arena, packed));
    for (char *at = stem; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    const char *folder = path_folder(arena, level->path);
    const char *own_stem = path_stem(arena, level->path);
    const char *inside = arena_printf(arena, "%s/%s.txt", level->path, stem);
    const char *beside = arena_printf(arena, "%s.txt", level->path);
    if (!level->is_folder) {
        inside = text_compare(own_stem, stem) == 0 ? path_join(arena, folder, packed) : "";
        beside = path_join(arena, folder, path_join(arena, own_stem, packed));
    }
    if (is_other_form(level, inside))
        return path_name(inside);
    return is_other_form(level, beside) ? path_within(beside, folder) : NULL;
}
