#include "levels/mount.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "levels/archive.h"
#include "levels/journal.h"
#include "system/disk.h"

#include <ctype.h>
#include <string.h>

#define ZIP_SIGNATURE "PK\3\4"

/* The pack is the mount's first member. */
static Mount *mount_of(Pack *pack)
{
    return (Mount *)pack;
}

static void watch_path(const Mounts *mounts, const char *path)
{
    if (mounts->watch)
        watch_add(mounts->watch, path);
}

static const char *note_read(Pack *pack, const char *path, const char *problem, const Bytes *bytes)
{
    Mount *mount = mount_of(pack);
    mount->contents = hash_text(mount->contents, path);
    mount->contents = problem ? mount->contents : hash_bytes(mount->contents, *bytes);
    return problem;
}

static bool disk_has(Pack *pack, const char *path)
{
    (void)pack;
    PathKind kind = os_path_kind(path);
    return (kind == PATH_FILE || kind == PATH_FOLDER) && !os_is_link(path);
}

/* On a disk that ignores letter case, only a listing tells how a name is spelt. */
static bool disk_spells_it_so(Pack *pack, const char *path)
{
    if (!disk_has(pack, path))
        return false;
    char *other = arena_copy_string(pack->arena, path);
    for (char *at = other + (path_name(path) - path); *at; at++) {
        int byte = (unsigned char)*at;
        *at = (char)(isupper(byte) ? tolower(byte) : toupper(byte));
    }
    if (strcmp(other, path) == 0 || !os_is_same_file(other, path))
        return true;
    Listing listing = pack_listing(pack, path_folder(pack->arena, path));
    const Entry *entry = listing_find(listing, path_name(path));
    return listing.problem || (entry && strcmp(entry->name, path_name(path)) == 0);
}

/* The disk's context is a pack of the unsaved files, or NULL. */
static Pack *unsaved_of(const Pack *pack)
{
    return (Pack *)pack->context;
}

static void list_unsaved(Pack *pack, Listing *listing)
{
    Listing more = pack_listing(unsaved_of(pack), listing->folder);
    for (int i = 0; i < more.count; i++) {
        if (!disk_has(pack, path_join(pack->arena, listing->folder, more.entries[i].name)))
            *ARENA_PUSH(pack->arena, listing->entries, listing->count) = more.entries[i];
    }
}

static void list_disk(Pack *pack, Listing *listing)
{
    journal_finish(listing->folder);
    watch_path(mount_of(pack)->mounts, listing->folder);
    FolderEntries found;
    listing->problem = os_list(pack->arena, listing->folder, &found);
    for (int i = 0; i < found.count; i++) {
        const FolderEntry *item = &found.items[i];
        Entry entry = {item->name, item->kind == PATH_FOLDER};
        if (item->is_link)
            *ARENA_PUSH(pack->arena, listing->links, listing->link_count) = entry;
        else if (item->kind == PATH_FILE || item->kind == PATH_FOLDER)
            *ARENA_PUSH(pack->arena, listing->entries, listing->count) = entry;
    }
    if (unsaved_of(pack))
        list_unsaved(pack, listing);
}

static const char *read_disk(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *bytes,
                             size_t *size)
{
    Pack *unsaved = unsaved_of(pack);
    if (unsaved && !unsaved->driver->read(unsaved, path, most, arena, bytes, size))
        return NULL;
    watch_path(mount_of(pack)->mounts, path);
    return note_read(pack, path, os_read_head(arena, path, most, bytes, size), bytes);
}

static void list_zip(Pack *pack, Listing *listing)
{
    tree_list(archive_tree(mount_of(pack)->archive), pack->arena, listing);
}

static const char *read_zip(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *bytes,
                            size_t *size)
{
    const char *problem = archive_read(mount_of(pack)->archive, path, most, arena, bytes, size);
    return note_read(pack, path, problem, bytes);
}

static bool zip_has(Pack *pack, const char *path)
{
    const Leaf *leaf = tree_find(archive_tree(mount_of(pack)->archive), path);
    return leaf && leaf->kind != LEAF_LINK;
}

static Mount *mount_new(Mounts *mounts, const PackDriver *driver, const char *container)
{
    Arena *arena = arena_new();
    Mount *mount = ARENA_NEW(arena, Mount, 1);
    *mount = (Mount){
        .pack = {driver, .arena = arena, .given = "", .anchor = "", .root = ""},
        .mounts = mounts,
        .container = arena_copy_string(arena, container),
    };
    return mount;
}

static void mount_free(Mount *mount)
{
    if (mount && mount->archive)
        archive_close(mount->archive);
    arena_free(mount ? mount->pack.arena : NULL);
}

static Mount *anchored(Mount *mount, const char *given, const char *anchor)
{
    mount->pack.given = arena_copy_string(mount->pack.arena, given);
    mount->pack.anchor = arena_copy_string(mount->pack.arena, anchor);
    return mount;
}

Mount *mount_disk(Mounts *mounts)
{
    static const PackDriver driver = {list_disk, read_disk, disk_spells_it_so};
    if (!mounts->disk) {
        mounts->disk = mount_new(mounts, &driver, "");
        const Files *unsaved = mounts->unsaved;
        if (unsaved)
            mounts->disk->pack.context =
                pack_of_files(&(Files){mounts->disk->pack.arena, unsaved->items, unsaved->count});
    }
    return anchored(mounts->disk, "", "");
}

/* Gives why not, or NULL. */
static const char *mount_zip(Mounts *mounts, const char *real, Arena *arena)
{
    static const PackDriver driver = {list_zip, read_zip, zip_has};
    if (mounts->zip && strcmp(mounts->zip->container, real) == 0)
        return NULL;
    watch_path(mounts, real);
    Mount *mount = mount_new(mounts, &driver, real);
    const char *problem = NULL;
    mount->archive = archive_open(mount->pack.arena, real, &problem);
    problem = problem ? arena_copy_string(arena, problem) : NULL;
    mount_free(problem ? mount : mounts->zip);
    mounts->zip = problem ? mounts->zip : mount;
    return problem;
}

void mounts_close(Mounts *mounts)
{
    mount_free(mounts->disk);
    mount_free(mounts->zip);
    mounts->disk = mounts->zip = NULL;
}

bool looks_like_zip(const char *name, Bytes head)
{
    return text_ends_with(name, ".zip") || text_starts_with(head.data, ZIP_SIGNATURE);
}

static bool is_zip(Arena *arena, const char *real)
{
    if (os_path_kind(real) != PATH_FILE)
        return false;
    Bytes head;
    os_read_head(arena, real, strlen(ZIP_SIGNATURE), &head, NULL);
    return looks_like_zip(real, head);
}

/* A folder that may not be entered hides whether the file is there. */
static const char *why_missing(Arena *arena, const char *path, const char *existing)
{
    bool is_shut = os_path_kind(existing) == PATH_FOLDER &&
                   os_path_kind(path_join(arena, existing, ".")) == PATH_MISSING;
    if (is_shut)
        return arena_printf(arena, "there is no permission to enter '%s'", existing);
    return os_is_link(path) ? "it is a link that leads nowhere" : "there is no such file or folder";
}

static Mount *find_mount(Mounts *mounts, const char *path, Arena *arena, const char **problem)
{
    const char *existing = existing_part(arena, path);
    const char *real = *existing ? os_real_path(arena, existing) : NULL;
    if (real && is_zip(arena, real)) {
        *problem = mount_zip(mounts, real, arena);
        if (*problem)
            return NULL;
        const char *anchor = pack_find(&mounts->zip->pack, path_within(path, existing));
        *problem = "there is no such file or folder";
        return anchor ? anchored(mounts->zip, path, anchor) : NULL;
    }
    if (!real || existing != path) {
        *problem = why_missing(arena, path, existing);
        return NULL;
    }
    *problem = "it is not a file or a folder";
    return os_path_kind(real) == PATH_OTHER ? NULL : anchored(mount_disk(mounts), path, real);
}

Mount *mount_path(Mounts *mounts, const char *path, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    watch_path(mounts, path);
    const char *problem = NULL;
    Mount *mount = find_mount(mounts, path, arena, &problem);
    if (!mount)
        report_error(diagnostics, spot_of_file(path), "cannot open it: %s", problem);
    arena_free(arena);
    return mount;
}

bool mount_read(Mount *mount, const char *path, size_t limit, Diagnostics *diagnostics,
                Source *source)
{
    Pack *pack = &mount->pack;
    const char *root = pack->root;
    pack->root = path_folder(pack->arena, path);
    pack->bytes_read = 0;
    bool is_read = pack_read(pack, path_name(path), limit, diagnostics->arena, diagnostics, source);
    pack->root = root;
    return is_read;
}

bool anchor_is_file(Mount *mount)
{
    const char *anchor = mount->pack.anchor;
    if (!mount->archive)
        return os_path_kind(anchor) == PATH_FILE;
    const Leaf *leaf = tree_find(archive_tree(mount->archive), anchor);
    return leaf && leaf->kind == LEAF_FILE;
}

bool read_anywhere(Arena *arena, const char *path, size_t limit, Diagnostics *diagnostics,
                   Source *source)
{
    if (os_path_kind(path) != PATH_MISSING || !is_zip(arena, existing_part(arena, path)))
        return os_read(arena, path, limit, diagnostics, source);
    Mounts mounts = {0};
    Mount *mount = mount_path(&mounts, path, diagnostics);
    bool is_read =
        mount && pack_read(&mount->pack, mount->pack.anchor, limit, arena, diagnostics, source);
    mounts_close(&mounts);
    if (is_read)
        source->path = source->shown;
    return is_read;
}
