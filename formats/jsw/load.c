/* Finding a folder's screens, and linking their exits. */
#include "base/path.h"
#include "base/text.h"
#include "jsw/level.h"
#include "jsw/screen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define FIRST_CODE "0001"

enum { PREFIX_LENGTH = sizeof "lev" - 1, NAME_LENGTH = sizeof "levXXXX.txt" - 1 };

bool jsw_is_screen_file(const char *file_name)
{
    return strlen(file_name) == NAME_LENGTH && strncasecmp(file_name, "lev", PREFIX_LENGTH) == 0 &&
           jsw_is_code((Bytes){file_name + PREFIX_LENGTH, CODE_LENGTH}) &&
           text_ends_with(file_name, ".txt");
}

/* In lower case, so that replays and saves still fit files that DOS has renamed. */
const char *jsw_code_of_file(Arena *arena, const char *file_name)
{
    char *code = arena_string(arena, file_name + PREFIX_LENGTH, CODE_LENGTH);
    for (char *letter = code; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return code;
}

/* Letter by letter, not in natural order: 0009 comes before 000a. */
static int compare_names(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    int order = strcasecmp(a, b);
    return order ? order : strcmp(a, b);
}

static int compare_code(const void *code, const void *room)
{
    return strcasecmp(code, ((const Room *)room)->name);
}

static int find_screen(const World *world, const char *code)
{
    const Room *room =
        bsearch(code, world->rooms, (size_t)world->room_count, sizeof *room, compare_code);
    return room ? (int)(room - world->rooms) : NO_ROOM;
}

static void add_screen(World *world, Pack *pack, const char *path, Diagnostics *diagnostics)
{
    const char *code = jsw_code_of_file(pack->arena, path_name(path));
    const Room *last = world->room_count > 0 ? &world->rooms[world->room_count - 1] : NULL;
    if (last && strcasecmp(last->name, code) == 0)
        report_error(diagnostics, spot_of_file(pack_shown_path(pack, path)),
                     "screen %s is also in %s; expected one file for each code", code,
                     path_name(last->sources[0].path));
    else
        jsw_add_screen(world, code)->sources[0].path = arena_copy_string(world->arena, path);
}

/* Adds a room for each of the folder's screens, in the order of their codes. */
static void list_screens(World *world, Pack *pack, const char *folder, Diagnostics *diagnostics)
{
    Listing listing = pack_list(pack, folder);
    const char **names = ARENA_NEW(pack->arena, const char *, listing.count);
    int count = 0;
    for (int i = 0; i < listing.count; i++) {
        if (!listing.entries[i].is_folder && jsw_is_screen_file(listing.entries[i].name))
            names[count++] = listing.entries[i].name;
    }
    if (count > MAX_ROOMS) {
        report_error(diagnostics, spot_of_file(pack_shown_path(pack, folder)),
                     "the level has %d screens, and the limit is %d", count, MAX_ROOMS);
        return;
    }
    if (count == 0)
        report_error(diagnostics, spot_of_file(pack_shown_path(pack, folder)),
                     "there are no screens here; expected a file such as lev" FIRST_CODE ".txt");
    qsort(names, (size_t)count, sizeof *names, compare_names);
    for (int i = 0; i < count; i++)
        add_screen(world, pack, path_join(pack->arena, folder, names[i]), diagnostics);
}

static void link_exit(const World *world, Room *room, Direction side, Spot spot,
                      Diagnostics *diagnostics)
{
    Exit *way_out = &room->exits[side];
    way_out->room = way_out->name ? find_screen(world, way_out->name) : NO_ROOM;
    if (!way_out->name || way_out->room != NO_ROOM)
        return;
    if (strcasecmp(way_out->name, NO_EXIT) == 0)
        way_out->name = NULL;
    else
        report_warning(diagnostics, spot,
                       "the %s exit leads to a missing screen, lev%s.txt; that edge %s",
                       direction_names[side], way_out->name, side == DOWN ? "kills" : "is closed");
}

static void load_screen(World *world, Room *room, Pack *pack, Diagnostics *diagnostics)
{
    Source *source = &room->sources[0];
    if (!pack_read(pack, source->path, MAX_FILE_SIZE, world->arena, diagnostics, source))
        return;
    Layout layout;
    jsw_read_screen(world, room, &layout, diagnostics);
    for (int line = LINE_EXITS; line < LINE_BACKGROUND; line++) {
        Direction side = jsw_exit_side(line);
        link_exit(world, room, side, layout.exits[side], diagnostics);
    }
}

World *jsw_load(Pack *pack, const char *path, Arena *arena, Diagnostics *diagnostics)
{
    World *world = jsw_world_new(arena);
    bool stands_alone = !jsw_is_screen_file(path_name(path));
    if (stands_alone)
        jsw_add_screen(world, FIRST_CODE)->sources[0].path = path;
    else
        list_screens(world, pack, path_folder(pack->arena, path), diagnostics);
    if (world->room_count == 0)
        return NULL;

    int things = 0;
    for (Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        load_screen(world, room, pack, diagnostics);
        things += room->thing_count;
        if (!expect_things_to_fit(things, &room->sources[0], diagnostics))
            return NULL;
    }
    world->first_room = max_int(find_screen(world, FIRST_CODE), 0);
    world->author = world->rooms[world->first_room].author;
    if (stands_alone)
        world->source = world->rooms[0].sources[0];
    return world;
}
