#include "scene/level.h"

#include "base/names.h"
#include "base/path.h"
#include "base/reader.h"
#include "base/utf16.h"
#include "scene/next.h"
#include "scene/objs.h"
#include "scene/pictures.h"

#include <ctype.h>
#include <string.h>

/* Its folders are paths in the pack. */
typedef struct Loader {
    World *world;
    Pack *pack;
    Diagnostics *diagnostics;
    Pictures *pictures;
    const char *level;
    const char *above;    /* where n lines start */
    const char **folders; /* of each room */
    int folder_count;
    Names *rooms; /* by folder */
    int things;
    bool has_unread_file; /* which saving would replace with a blank one */
} Loader;

/* Like "3|4|0" or "s1|11". */
static bool is_row_of_numbers(Reader line, const char *separators)
{
    enum { ENOUGH = 3 };
    int number = 0;
    (void)(reader_take_words(&line, "s") || reader_take_words(&line, "e"));
    for (int numbers = 1; reader_take_int(&line, &number); numbers++) {
        if (reader_at_end(&line) || numbers == ENOUGH)
            return numbers > 1;
        if (!isdigit((unsigned char)*line.at) && !strchr(separators, *line.at++))
            return false;
    }
    return false;
}

Certainty scene_file_certainty(Bytes head)
{
    int lines = 0;
    int rows = 0;
    int mistyped = 0;
    for (Reader reader = reader_of_bytes(head); reader_next_filled_line(&reader); lines++) {
        rows += memchr(reader.at, '|', (size_t)(reader.end - reader.at)) &&
                is_row_of_numbers(reader, "|");
        mistyped += is_row_of_numbers(reader, "|,;");
    }
    if (rows > 0 && 2 * rows >= lines)
        return MINE_BY_CONTENT;
    return 2 * mistyped >= lines ? MINE_BY_NAME : NOT_MINE;
}

static bool reads_as_a_scene_file(const Loader *loader, const char *path)
{
    Arena *arena = arena_new();
    Bytes head;
    pack_peek(loader->pack, path, FORMAT_HEAD_SIZE, arena, &head);
    bool reads = scene_file_certainty(ascii_of(arena, head)) != NOT_MINE;
    arena_free(arena);
    return reads;
}

/* The folder as the pack spells it, if it holds either of a scene's files; otherwise NULL. A folder
 * that is named for a number is meant as a scene, however broken they are. */
static const char *find_scene(const Loader *loader, const char *parent, const char *path)
{
    Arena *arena = loader->world->arena;
    const char *folder = path_join(arena, parent, path);
    const char *name = path_name(folder);
    bool is_numbered = !name[strspn(name, "0123456789")];
    for (int file = 0; file < ROOM_SOURCES; file++) {
        const char *found =
            pack_find(loader->pack, path_join(arena, folder, scene_file_names[file]));
        if (found && (is_numbered || reads_as_a_scene_file(loader, found)))
            return path_folder(arena, found);
    }
    return NULL;
}

static bool read_source(Loader *loader, Room *room, const char *folder, int file)
{
    Arena *arena = loader->world->arena;
    const char *path = path_join(arena, folder, scene_file_names[file]);
    Source *source = &room->sources[file];
    bool is_read =
        pack_read(loader->pack, path, MAX_FILE_SIZE, arena, loader->diagnostics, source) &&
        expect_plain_text(source, loader->diagnostics);
    loader->has_unread_file |= !is_read && pack_find(loader->pack, path);
    return is_read;
}

/* Returns the new room, or NO_ROOM if the level is full. */
static int add_scene(Loader *loader, const char *folder)
{
    World *world = loader->world;
    if (loader->things > MAX_LEVEL_THINGS)
        return NO_ROOM;
    if (world->room_count == MAX_ROOMS) {
        report_error(loader->diagnostics, spot_of_file(pack_shown_path(loader->pack, folder)),
                     "a level has at most %d scenes", MAX_ROOMS);
        return NO_ROOM;
    }
    const char *level = path_folder(world->arena, folder);
    const char *lender = strcmp(level, loader->level) == 0 ? "" : path_within(level, loader->above);
    Room *room = world_add_room(world, path_join(world->arena, lender, path_name(folder)),
                                scene_schema.min_size);
    *ARENA_PUSH(world->arena, loader->folders, loader->folder_count) = folder;
    names_add(loader->rooms, folder, world->room_count - 1);

    Layout layout = {0};
    if (read_source(loader, room, folder, LAYOUT_FILE))
        layout = scene_read_layout(&room->sources[LAYOUT_FILE], loader->diagnostics);
    scene_pictures_use(loader->pictures, level, lender);
    scene_pictures_fill_room(loader->pictures, room, &layout);
    if (read_source(loader, room, folder, OBJS_FILE))
        scene_read_objs(world, room, loader->diagnostics);
    loader->things += room->thing_count;
    expect_things_to_fit(loader->things, &room->sources[OBJS_FILE], loader->diagnostics);
    return world->room_count - 1;
}

static void add_own_scenes(Loader *loader)
{
    Listing listing = pack_list(loader->pack, loader->level);
    if (listing.problem)
        report_error(loader->diagnostics,
                     spot_of_file(pack_shown_path(loader->pack, loader->level)),
                     "cannot look for the level's scenes here: %s", listing.problem);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        const char *folder =
            entry->is_folder ? find_scene(loader, loader->level, entry->name) : NULL;
        if (!folder)
            continue;
        if (names_has(loader->rooms, folder))
            report_error(loader->diagnostics, spot_of_file(pack_shown_path(loader->pack, folder)),
                         "another scene has this name in other letter case; expected one");
        else if (add_scene(loader, folder) == NO_ROOM)
            return;
    }
}

static int find_or_borrow(Loader *loader, const char *folder)
{
    int room = names_find(loader->rooms, folder);
    return room == NO_NAME ? add_scene(loader, folder) : room;
}

/* A path that matches nothing is tried in the scene's own level, which may have been renamed. */
static const char *find_next(const Loader *loader, int from, NextPath path)
{
    const char *level = path_folder(loader->world->arena, loader->folders[from]);
    bool may_leave = *path.level && *loader->level;
    const char *folder = may_leave ? find_scene(loader, loader->above, path.whole) : NULL;
    return folder || !*path.scene ? folder : find_scene(loader, level, path.scene);
}

static int follow_exit(Loader *loader, int from)
{
    const Room *room = &loader->world->rooms[from];
    const char *written = room->exits[EXIT_NEXT].name;
    if (!written)
        return NO_ROOM;
    NextPath path = scene_parse_next(loader->world->arena, written);
    if (!path.whole) {
        report_error(loader->diagnostics, spot_of_exit(loader->world, room, EXIT_NEXT),
                     "the path '%s' leaves the folder of levels; expected one like 'My Level\\02'",
                     written);
        return NO_ROOM;
    }
    const char *folder = find_next(loader, from, path);
    if (!folder)
        report_warning(loader->diagnostics, spot_of_exit(loader->world, room, EXIT_NEXT),
                       "there is no scene '%s', so the level ends here", written);
    return folder ? find_or_borrow(loader, folder) : NO_ROOM;
}

World *scene_load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    if (!strchr(path, '/')) {
        report_error(diagnostics, spot_of_file(pack_shown_path(pack, path)),
                     "expected this file in a scene's folder, such as '" FIRST_SCENE "'");
        return NULL;
    }
    World *world = world_new(arena, &scene_schema, NULL, 0);
    const char *level = path_folder(arena, path_folder(arena, path));
    Loader loader = {
        .world = world,
        .pack = pack,
        .diagnostics = diagnostics,
        .pictures = scene_pictures_new(world, pack, diagnostics),
        .level = level,
        .above = path_folder(arena, level),
        .rooms = names_new(arena),
    };
    add_own_scenes(&loader);

    /* Following an exit may add a room, whose own exit is followed in its turn. */
    for (int from = 0; from < loader.folder_count; from++) {
        int next = follow_exit(&loader, from);
        world->rooms[from].exits[EXIT_NEXT].room = next;
    }

    int first = world_find_room(world, FIRST_SCENE);
    if (first == NO_ROOM)
        report_error(diagnostics, spot_of_file(pack_shown_path(pack, *level ? level : path)),
                     "expected a scene in a folder named '" FIRST_SCENE "', where play starts");
    world->first_room = max_int(first, 0);
    return world->room_count > 0 && !loader.has_unread_file ? world : NULL;
}
