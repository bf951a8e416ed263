#include "wuplay/pack.h"

#include "base/path.h"
#include "base/text.h"
#include "wuplay/limits.h"

#include <stdlib.h>
#include <string.h>

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    int order = text_compare(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

/* An entry, and its path as the driver spells it. */
typedef struct Located {
    Entry *entry;
    const char *path;
} Located;

static Listing list_folder(Pack *pack, Located folder)
{
    if (!folder.entry || (!folder.entry->is_folder && folder.entry != &pack->top))
        return (Listing){0};
    if (!folder.entry->listing) {
        Listing *listing = folder.entry->listing = ARENA_NEW(pack->arena, Listing, 1);
        listing->folder = folder.path;
        pack->driver->list(pack, listing);
        if (listing->count > 0)
            qsort(listing->entries, (size_t)listing->count, sizeof(Entry), compare_entries);
    }
    return *folder.entry->listing;
}

/* The exact name wins where a folder has it in several letter cases. */
static Entry *find_entry(Listing listing, const char *name)
{
    int low = 0;
    for (int high = listing.count; low < high;) {
        int middle = (low + high) / 2;
        if (text_compare(listing.entries[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    Entry *found = NULL;
    for (; low < listing.count && text_compare(listing.entries[low].name, name) == 0; low++) {
        if (!found || strcmp(listing.entries[low].name, name) == 0)
            found = &listing.entries[low];
    }
    return found;
}

static Located locate(Pack *pack, const char *path)
{
    const char *rest = path_simplify(pack->arena, path);
    if (!rest)
        return (Located){0};
    rest = path_join(pack->arena, pack->root, rest);
    Located found = {&pack->top, ""};
    for (size_t length; found.entry && *rest; rest += length + (rest[length] == '/')) {
        length = strcspn(rest, "/");
        found.entry = find_entry(list_folder(pack, found), arena_string(pack->arena, rest, length));
        found.path = found.entry ? path_join(pack->arena, found.path, found.entry->name) : NULL;
    }
    return found;
}

const char *pack_find(Pack *pack, const char *path)
{
    Located found = locate(pack, path);
    return found.entry ? path_within(found.path, pack->root) : NULL;
}

Listing pack_list(Pack *pack, const char *folder)
{
    Listing listing = list_folder(pack, locate(pack, folder));
    listing.folder = listing.folder ? path_within(listing.folder, pack->root) : folder;
    return listing;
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
