#include "base/path.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    bool needs_slash = *folder && *name && !text_ends_with(folder, "/");
    return arena_printf(arena, "%s%s%s", folder, needs_slash ? "/" : "", name);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return arena_string(arena, path, length > 1 ? length - 1 : length);
}

const char *path_stem(Arena *arena, const char *path)
{
    const char *name = path_name(path);
    return arena_string(arena, name, (size_t)(path_ending(name) - name));
}

const char *path_ending(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

const char *path_within(const char *path, const char *folder)
{
    if (!text_starts_with(path, folder))
        return NULL;
    const char *rest = path + strlen(folder);
    if (!*folder || !*rest || text_ends_with(folder, "/"))
        return rest;
    return *rest == '/' ? rest + 1 : NULL;
}

const char *path_simplify(Arena *arena, const char *path)
{
    char *simple = arena_alloc(arena, strlen(path) + 1, 1);
    size_t used = 0;
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (length == 2 && text_starts_with(path, "..")) {
            if (used == 0)
                return NULL;
            while (used > 0 && simple[--used] != '/') {}
        } else if (length > 1 || (length == 1 && *path != '.')) {
            if (used > 0)
                simple[used++] = '/';
            memcpy(simple + used, path, length);
            used += length;
        }
    }
    simple[used] = '\0';
    return simple;
}

const char *path_above(Arena *arena, const char *path)
{
    while (strlen(path) > 1 && text_ends_with(path, "/"))
        path = path_folder(arena, path);
    const char *name = path_name(path);
    bool shows_folder = *path && strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
    return shows_folder ? path_folder(arena, path) : path_join(arena, path, "..");
}

const char *path_from_file(Arena *arena, const char *written)
{
    const char *path = text_replaced(arena, written, '\\', '/');
    bool has_drive = isalpha((unsigned char)path[0]) && text_starts_with(path + 1, ":/");
    return path[0] == '/' || has_drive ? NULL : path_simplify(arena, path);
}
