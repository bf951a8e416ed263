#include "wuplay/pack.h"

#include "base/names.h"
#include "base/path.h"
#include "base/sorted.h"
#include "base/text.h"
#include "wuplay/limits.h"

#include <string.h>

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    int order = text_compare(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

static int number_of_listing(const Pack *pack, const char *driver_path)
{
    return pack->listed ? names_find(pack->listed, driver_path) : NO_NAME;
}

Listing pack_listing(Pack *pack, const char *driver_path)
{
    int number = number_of_listing(pack, driver_path);
    if (number != NO_NAME)
        return pack->listings[number];

    Listing listing = {arena_copy_string(pack->arena, driver_path)};
    pack->driver->list(pack, &listing);
    sort_list(listing.entries, listing.count, sizeof(Entry), compare_entries);
    sort_list(listing.links, listing.link_count, sizeof(Entry), compare_entries);
    pack->listed = pack->listed ? pack->listed : names_new_exact(pack->arena);
    names_add(pack->listed, listing.folder, pack->listing_count);
    *ARENA_PUSH(pack->arena, pack->listings, pack->listing_count) = listing;
    return listing;
}

static int compare_with_entry(const void *name, const void *entry)
{
    return text_compare(name, ((const Entry *)entry)->name);
}

const Entry *listing_find(Listing listing, const char *name)
{
    const Entry *found = NULL;
    int at = place_in_list(name, listing.entries, listing.count, sizeof(Entry), compare_with_entry);
    for (; at < listing.count && text_compare(listing.entries[at].name, name) == 0; at++) {
        if (!found || strcmp(listing.entries[at].name, name) == 0)
            found = &listing.entries[at];
    }
    return found;
}

static const char *locate_in(Pack *pack, const char *folder, const char *name)
{
    int number = number_of_listing(pack, folder);
    if (pack->driver->has && (number == NO_NAME || pack->listings[number].problem)) {
        const char *path = path_join(pack->arena, folder, name);
        if (pack->driver->has(pack, path))
            return path;
    }
    const Entry *entry = listing_find(pack_listing(pack, folder), name);
    return entry ? path_join(pack->arena, folder, entry->name) : NULL;
}

/* The driver's path, or NULL. */
static const char *locate(Pack *pack, const char *path)
{
    const char *rest = path_simplify(pack->arena, path);
    const char *found = rest ? pack->root : NULL;
    for (size_t length; found && *rest; rest += length + (rest[length] == '/')) {
        length = strcspn(rest, "/");
        found = locate_in(pack, found, arena_string(pack->arena, rest, length));
    }
    return found;
}

const char *pack_find(Pack *pack, const char *path)
{
    const char *found = locate(pack, path);
    return found ? path_within(found, pack->root) : NULL;
}

Listing pack_list(Pack *pack, const char *folder)
{
    const char *found = locate(pack, folder);
    Listing listing = found ? pack_listing(pack, found) : (Listing){0};
    listing.folder = found ? path_within(found, pack->root) : folder;
    return listing;
}

bool pack_peek(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *head)
{
    size_t size = 0;
    bool is_read =
        !pack->driver->read(pack, path_join(arena, pack->root, path), most, arena, head, &size);
    *head = is_read ? *head : bytes_of("");
    return is_read;
}

const char *pack_shown_path(Pack *pack, const char *path)
{
    const char *given = pack->given;
    const char *anchor = pack->anchor;
    path = path_join(pack->arena, pack->root, path);
    while (!path_within(path, anchor)) {
        given = path_above(pack->arena, given);
        anchor = path_folder(pack->arena, anchor);
    }
    return path_join(pack->arena, given, path_within(path, anchor));
}

/* The size is asked for first, so that nothing past a limit is ever unpacked. */
static const char *read_within_limits(Pack *pack, const char *path, size_t limit, Arena *arena,
                                      Bytes *bytes)
{
    size_t size = 0;
    path = path_join(pack->arena, pack->root, path);
    const char *problem = pack->driver->read(pack, path, 0, pack->arena, bytes, &size);
    if (problem)
        return problem;
    if (size > limit)
        return arena_printf(pack->arena, "it has %zu bytes, and the limit is %zu MiB a file", size,
                            limit / MEBIBYTE);
    if (pack->bytes_read + size > MAX_LEVEL_SIZE)
        return arena_printf(pack->arena, "the level's files pass the limit of %d MiB in all",
                            MAX_LEVEL_SIZE / MEBIBYTE);
    pack->bytes_read += size;
    return pack->driver->read(pack, path, size, arena, bytes, &size);
}

bool pack_read(Pack *pack, const char *path, size_t limit, Arena *arena, Diagnostics *diagnostics,
               Source *source)
{
    const char *found = pack_find(pack, path);
    *source = (Source){
        .path = arena_copy_string(arena, found ? found : path),
        .shown = arena_copy_string(arena, pack_shown_path(pack, found ? found : path)),
    };
    const char *problem = found ? read_within_limits(pack, found, limit, arena, &source->bytes)
                                : "there is no such file";
    if (problem) {
        source->bytes = bytes_of("");
        report_error(diagnostics, spot_of_file(source->shown), "cannot read it: %s", problem);
    }
    return !problem;
}
