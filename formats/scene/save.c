#include "scene/level.h"

#include "base/path.h"
#include "scene/layout.h"
#include "scene/next.h"
#include "scene/objs.h"

#include <string.h>

/* Whether a line gives this text back as it was written. */
static bool fits_on_a_line(const char *text)
{
    size_t length = strlen(text);
    return length > 0 && !strpbrk(text, "\r\n") && !strchr(" \t", text[0]) &&
           !strchr(" \t\x1A", text[length - 1]);
}

static bool is_folder_name(const char *name)
{
    return *name && strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

/* Why a room cannot be saved as a scene, or NULL if it can. */
static const char *misfit(Arena *arena, const Room *room)
{
    if (!is_folder_name(room->name))
        return "a folder cannot have that name";
    if (!point_equal(room->size, scene_schema.min_size))
        return arena_printf(arena, "it is not %d by %d blocks", SCENE_WIDTH, SCENE_HEIGHT);
    return scene_objs_misfit(arena, room);
}

/* Why an n line would not lead where the room's exit does, or NULL if it would. */
static const char *exit_misfit(Arena *arena, const World *world, const Room *room, const char *next)
{
    int target = room->exits[EXIT_NEXT].room;
    bool has_backslash = target != NO_ROOM && strchr(world->rooms[target].name, '\\');
    if (next && (has_backslash || !fits_on_a_line(next)))
        return arena_printf(arena, "an n line cannot name '%s'", next);
    return NULL;
}

static Layout layout_of(const World *world, const Room *room)
{
    Layout layout;
    for (Point cell = {0, 0}; cell.y < SCENE_HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < SCENE_WIDTH; cell.x++)
            layout.numbers[cell.y][cell.x] = room_kind_at(world, room, cell)->code;
    }
    return layout;
}

/* Adds the scene's files, or returns why it cannot. A file keeps the letter case of its name. */
static const char *save_scene(const World *world, const Room *room, const char *level, Files *files)
{
    Arena *arena = files->arena;
    bool borrowed = is_borrowed(room->name);
    const char *next =
        borrowed ? room->exits[EXIT_NEXT].name : scene_next_for(arena, world, room, level);
    const char *problem = misfit(arena, room);
    problem = problem ? problem : exit_misfit(arena, world, room, next);
    if (problem)
        return problem;

    Layout layout = layout_of(world, room);
    const Bytes texts[ROOM_SOURCES] = {
        [LAYOUT_FILE] = scene_write_layout(arena, &room->sources[LAYOUT_FILE], &layout),
        [OBJS_FILE] = scene_write_objs(arena, room, next),
    };
    for (int file = 0; file < ROOM_SOURCES; file++) {
        const Source *source = &room->sources[file];
        const char *name = source->path ? path_name(source->path) : scene_file_names[file];
        if (!borrowed)
            files_add(files, path_join(arena, room->name, name), texts[file]);
        else if (!bytes_equal(texts[file], source->bytes))
            return "it belongs to another level; open that level to change it";
    }
    return NULL;
}

void scene_save(const World *world, const char *name, Files *files, Diagnostics *diagnostics)
{
    const Room *repeated = world_repeated_room(world);
    for (const Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        const char *problem = room == repeated ? "another scene has the same name"
                                               : save_scene(world, room, path_name(name), files);
        if (problem)
            report_error(diagnostics, spot_of_file(name), "cannot save scene '%s': %s", room->name,
                         problem);
    }
    if (world_find_room(world, FIRST_SCENE) == NO_ROOM)
        report_error(diagnostics, spot_of_file(name),
                     "expected a scene named '" FIRST_SCENE "', where play starts");
}
