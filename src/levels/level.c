#include "levels/level.h"

#include "base/names.h"
#include "base/path.h"
#include "base/text.h"
#include "levels/journal.h"
#include "levels/loading.h"
#include "system/disk.h"

Level *level_new(const char *given)
{
    Arena *arena = arena_new();
    Level *level = ARENA_NEW(arena, Level, 1);
    given = arena_copy_string(arena, given);
    *level = (Level){
        .arena = arena,
        .given = given,
        .path = given,
        .shown = given,
        .title = text_label(arena, path_name(given), LONGEST_TITLE),
        .diagnostics = {.arena = arena},
        .watch = {.arena = arena},
        .named_room = NO_ROOM,
    };
    return level;
}

static Level *open_level(Level *level, Mounts *mounts)
{
    Mount *mount = mount_path(mounts, level->given, &level->diagnostics);
    Found found = mount ? choose_level(level, mount) : (Found){FOUND_NOTHING};
    if (found.game)
        load_found(level, mount, found);
    else if (mount)
        level->contents = mount->contents;
    level->is_zipped = mount && mount->archive;
    return level;
}

Level *level_open_in(Mounts *mounts, const char *path)
{
    return open_level(level_new(path), mounts);
}

static Level *open_alone(const char *path, bool skips_unused_art)
{
    Level *level = level_new(path);
    level->skips_unused_art = skips_unused_art;
    Mounts mounts = {&level->watch, .skips_unused_art = skips_unused_art};
    open_level(level, &mounts);
    mounts_close(&mounts);
    return level;
}

Level *level_open(const char *path)
{
    return open_alone(path, false);
}

Level *level_open_to_play(const char *path)
{
    return open_alone(path, true);
}

Level *level_of_files(const Files *files)
{
    Level *level = level_new(files->items[0].path);
    Mount mount = {*pack_of_files(&(Files){level->arena, files->items, files->count}), &(Mounts){0},
                   .container = ""};
    Found found = identify_file(&mount.pack, level->given);
    if (found.game) {
        load_found(level, &mount, found);
    } else {
        mount.pack.given = mount.pack.anchor = level->given;
        report_no_level(level, &mount, found);
    }
    return level;
}

void level_close(Level *level)
{
    if (level)
        arena_free(level->arena);
}

/* A new folder must be watched even while it is empty. What is gone stays watched, to notice its
 * return. */
static void follow_watch(Watch *watch, const Watch *fresh)
{
    Arena *arena = arena_new();
    Names *known = names_new_exact(arena);
    for (int i = 0; i < watch->count; i++)
        names_include(known, watch->items[i].path);
    for (int i = 0; i < fresh->count; i++) {
        const Watched *at = &fresh->items[i];
        if (!names_has(known, at->path))
            *ARENA_PUSH(watch->arena, watch->items, watch->count) =
                (Watched){arena_copy_string(watch->arena, at->path), at->stamp};
    }
    arena_free(arena);
}

Level *level_reopen_if_changed(Level *level)
{
    if (!watch_changed(&level->watch))
        return NULL;
    /* Where a folder was given, it may have gained another first level. */
    Level *fresh =
        open_alone(level->is_folder ? level->given : level->shown, level->skips_unused_art);
    follow_watch(&level->watch, &fresh->watch);
    if (fresh->contents == level->contents) {
        level_close(fresh);
        return NULL;
    }
    level->contents = fresh->contents;
    return fresh;
}

const Words *level_room_words(const Level *level, int room)
{
    static const Words none = {0};
    bool has_words = level->room_words && room >= 0 && room < level->world->room_count;
    return has_words ? &level->room_words[room] : &none;
}

const char *level_next(const Level *level, Arena *arena)
{
    Mounts mounts = {0};
    Level *again = level_new(level->path);
    Mount *mount = mount_path(&mounts, level->path, &again->diagnostics);
    Found next = mount ? choose_level(again, mount) : (Found){FOUND_NOTHING};
    next = next.game ? find_next_level(mount, next) : next;
    const char *path =
        next.game ? path_join(arena, mount->container, found_level(arena, next)) : NULL;
    mounts_close(&mounts);
    level_close(again);
    return path;
}

static void add_file(Files *files, const Source *source)
{
    const char *last = files->count > 0 ? files->items[files->count - 1].path : NULL;
    if (source->shown && source->shown != last)
        files_add(files, source->shown, source->bytes);
}

Files world_files(Arena *arena, const World *world)
{
    Files files = {.arena = arena};
    add_file(&files, &world->source);
    for (int i = 0; i < world->room_count * ROOM_SOURCES; i++)
        add_file(&files, &world->rooms[i / ROOM_SOURCES].sources[i % ROOM_SOURCES]);
    for (int i = 0; i < world->asset_count; i++)
        add_file(&files, &world->assets[i].source);
    return files;
}

Names *level_inputs(Arena *arena, const Level *level)
{
    Names *inputs = names_new_exact(arena);
    bool is_on_disk = level->world && !level->is_zipped && os_is_absolute(level->path);
    Files files = is_on_disk ? world_files(arena, level->world) : (Files){.arena = arena};
    if (os_is_absolute(level->path))
        files_add(&files, existing_part(arena, level->path), bytes_of(""));
    for (int i = 0; i < files.count; i++) {
        const char *real = os_real_path(arena, files.items[i].path);
        if (real)
            names_include(inputs, real);
    }
    return inputs;
}
