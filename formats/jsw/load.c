/* Finding a folder's screens, and linking their exits. */
#include "base/path.h"
#include "base/text.h"
#include "base/utf16.h"
#include "jsw/level.h"
#include "jsw/screen.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CODE "0001"

enum { PREFIX_LENGTH = sizeof "lev" - 1, NAME_LENGTH = sizeof "levXXXX.txt" - 1 };

bool jsw_is_screen_file(const char *file_name)
{
    Reader name = reader_of_line(file_name);
    return strlen(file_name) == NAME_LENGTH && reader_take_words(&name, "lev") &&
           name.at == file_name + PREFIX_LENGTH &&
           jsw_is_code((Bytes){file_name + PREFIX_LENGTH, CODE_LENGTH}) &&
           text_ends_with(file_name, ".txt");
}

Certainty jsw_screen_certainty(Bytes head)
{
    enum { FEWEST_ROWS = 4 };
    Reader reader = reader_of_bytes(head);
    int lines = 0;
    int rows = 0;
    while (reader_next_filled_line(&reader)) {
        lines += !reader_take(&reader, '%');
        int digits = 0;
        for (reader.at = reader.line; !reader_at_end(&reader) && isdigit((unsigned char)*reader.at);
             reader.at++)
            digits++;
        rows += digits == SCREEN_WIDTH && (reader_at_end(&reader) || reader_take(&reader, '%'));
    }
    if (jsw_has_header(head) || rows >= FEWEST_ROWS)
        return MINE_BY_CONTENT;
    return lines == 0 ? MINE_BY_NAME : NOT_MINE;
}

/* Joe's level10.txt and a levels2.txt of notes have the name of a screen too. */
static bool is_screen(Pack *pack, const char *folder, const Entry *entry)
{
    if (entry->is_folder || !jsw_is_screen_file(entry->name))
        return false;
    Arena *arena = arena_new();
    Bytes head;
    pack_peek(pack, path_join(arena, folder, entry->name), FORMAT_HEAD_SIZE, arena, &head);
    bool is_one = jsw_screen_certainty(ascii_of(arena, head)) != NOT_MINE;
    arena_free(arena);
    return is_one;
}

/* In lower case, so that replays and saves still fit files that DOS has renamed. */
const char *jsw_code_of_file(Arena *arena, const char *file_name)
{
    return text_in_lower_case(arena, arena_string(arena, file_name + PREFIX_LENGTH, CODE_LENGTH));
}

/* Letter by letter in any case, not in natural order: 0009 comes before 000a. */
static int compare_letters(const char *a, const char *b)
{
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return tolower((unsigned char)*a) - tolower((unsigned char)*b);
}

static int compare_names(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    int order = compare_letters(a, b);
    return order ? order : strcmp(a, b);
}

static int compare_code(const void *code, const void *room)
{
    return compare_letters(code, ((const Room *)room)->name);
}

static int find_screen(const World *world, const char *code)
{
    const Room *room =
        bsearch(code, world->rooms, (size_t)world->room_count, sizeof *room, compare_code);
    return room ? (int)(room - world->rooms) : NO_ROOM;
}

int jsw_usual_first_screen(const World *world)
{
    int first = 0;
    for (int i = 0; i < world->room_count; i++) {
        if (strcmp(world->rooms[i].name, FIRST_CODE) == 0)
            return i;
        first = compare_code(world->rooms[i].name, &world->rooms[first]) < 0 ? i : first;
    }
    return first;
}

static void add_screen(World *world, Pack *pack, const char *path, Diagnostics *diagnostics)
{
    const char *code = jsw_code_of_file(pack->arena, path_name(path));
    const Room *last = world->room_count > 0 ? &world->rooms[world->room_count - 1] : NULL;
    if (last && compare_letters(last->name, code) == 0)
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
        if (is_screen(pack, listing.folder, &listing.entries[i]))
            names[count++] = listing.entries[i].name;
    }
    if (count > MAX_ROOMS) {
        report_error(diagnostics, spot_of_file(pack_shown_path(pack, folder)),
                     "the level has %d screens, and the limit is %d", count, MAX_ROOMS);
        return;
    }
    if (listing.problem)
        report_error(diagnostics, spot_of_file(pack_shown_path(pack, folder)),
                     "cannot look for the level's screens here: %s", listing.problem);
    else if (count == 0)
        report_error(diagnostics, spot_of_file(pack_shown_path(pack, folder)),
                     "there are no screens here; expected a file such as lev" FIRST_CODE
                     ".txt that starts with '" SCREEN_HEADER "'");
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
    if (compare_letters(way_out->name, NO_EXIT) == 0)
        way_out->name = NULL;
    else
        report_warning(diagnostics, spot,
                       "the %s exit leads to a missing screen, lev%s.txt; that edge %s",
                       direction_names[side], way_out->name, side == DOWN ? "kills" : "is closed");
}

/* False if the file is not read, as saving would then put a blank screen in its place. */
static bool load_screen(World *world, Room *room, Pack *pack, Diagnostics *diagnostics)
{
    Source *source = &room->sources[0];
    if (!pack_read(pack, source->path, MAX_FILE_SIZE, world->arena, diagnostics, source) ||
        !expect_plain_text(source, diagnostics))
        return false;
    Layout layout;
    jsw_read_screen(world, room, &layout, diagnostics);
    for (int line = LINE_EXITS; line < LINE_BACKGROUND; line++) {
        Direction side = jsw_exit_side(line);
        link_exit(world, room, side, layout.exits[side], diagnostics);
    }
    if (layout.first.presence != ABSENT && world->first_room == NO_ROOM)
        world->first_room = (int)(room - world->rooms);
    else if (layout.first.presence != ABSENT)
        report_warning(diagnostics, spot_in_text(source, layout.first.span.start),
                       "screen %s says '%s' too, and play starts there",
                       world->rooms[world->first_room].name, FIRST_LINE);
    return true;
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

    world->first_room = NO_ROOM;
    int things = 0;
    bool is_read = true;
    for (Room *room = world->rooms; room < world->rooms + world->room_count; room++) {
        is_read &= load_screen(world, room, pack, diagnostics);
        things += room->thing_count;
        if (!expect_things_to_fit(things, &room->sources[0], diagnostics))
            return NULL;
    }
    if (world->first_room == NO_ROOM)
        world->first_room = jsw_usual_first_screen(world);
    world->author = world->rooms[world->first_room].author;
    if (stands_alone)
        world->source = world->rooms[0].sources[0];
    return is_read ? world : NULL;
}
