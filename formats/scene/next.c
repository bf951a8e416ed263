#include "scene/next.h"

#include "base/path.h"
#include "base/text.h"
#include "scene/objs.h"

#include <string.h>

NextPath scene_parse_next(Arena *arena, const char *written)
{
    const char *whole = path_from_file(arena, written);
    if (!whole)
        return (NextPath){.level = "", .scene = ""};
    return (NextPath){
        .level = path_folder(arena, whole),
        .scene = path_name(whole),
        .whole = whole,
    };
}

static bool same_name(const char *a, const char *b)
{
    return text_compare(a, b) == 0;
}

/* A line stays as it was typed for as long as it leads to the right scene. Otherwise it names the
 * level being saved, so that a copy never leads back into its original. */
const char *scene_next_for(Arena *arena, const World *world, const Room *room, const char *level)
{
    const Exit *exit = &room->exits[EXIT_NEXT];
    const char *target = exit->room == NO_ROOM ? NULL : world->rooms[exit->room].name;
    if (!target && (!exit->name || !*exit->name))
        return NULL;

    const Source *source = &room->sources[OBJS_FILE];
    const char *home =
        source->path ? path_name(path_folder(arena, path_folder(arena, source->path))) : "";
    const char *written = scene_written_next(arena, source);
    bool as_written = written && exit->name && strcmp(written, exit->name) == 0;
    bool at_home = as_written && same_name(home, level);
    NextPath path = scene_parse_next(arena, exit->name ? exit->name : "");

    if (target && is_borrowed(target)) {
        bool leads_there = as_written && path.whole && same_name(path.whole, target);
        return leads_there ? written : text_replaced(arena, target, '/', '\\');
    }
    bool names_level = as_written && same_name(path.level, level);
    if ((at_home || names_level) && (!target || same_name(path.scene, target)))
        return written;
    bool is_own = target || (*path.scene && (!*path.level || same_name(path.level, home)));
    return is_own ? arena_printf(arena, "%s\\%s", level, target ? target : path.scene) : exit->name;
}
