#include "levels/mount.h"

#include "base/hash.h"
#include "base/path.h"
#include "system/os.h"
#include "wuplay/limits.h"

#include <limits.h>
#include <physfs.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>

static mtx_t physfs_lock;

/* Mounting a zip lists its entries, one allocation each, in time that is quadratic in their number
 * and in their depth. PhysicsFS sets no limit to that, so it gets only so much memory meanwhile. */
static struct Ration {
    bool applies, ran_out;
    size_t blocks, bytes;
} ration;

static void *allocate(PHYSFS_uint64 size)
{
    enum { OWN_BLOCKS = 16 };
    if (ration.applies) {
        ration.bytes += size;
        ration.ran_out |= ++ration.blocks > MAX_ZIP_ENTRIES + OWN_BLOCKS ||
                          ration.bytes > MAX_ZIP_LIST_SIZE || size > PATH_MAX;
    }
    return ration.applies && ration.ran_out ? NULL : malloc(size);
}

static void *reallocate(void *memory, PHYSFS_uint64 size)
{
    return realloc(memory, size);
}

/* PhysicsFS knows a dozen kinds of archive. A level from a stranger gets to meet only one. */
static void start_physfs(void)
{
    mtx_init(&physfs_lock, mtx_plain);
    PHYSFS_setAllocator(&(PHYSFS_Allocator){NULL, NULL, allocate, reallocate, free});
    if (!PHYSFS_init(NULL))
        return;
    for (const PHYSFS_ArchiveInfo **type = PHYSFS_supportedArchiveTypes(); *type;) {
        if (PHYSFS_utf8stricmp((*type)->extension, "zip") == 0 ||
            !PHYSFS_deregisterArchiver((*type)->extension))
            type++;
    }
}

static const char *last_problem(void)
{
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    return code == PHYSFS_ERR_OK ? "it is cut short" : PHYSFS_getErrorByCode(code);
}

/* The pack is the mount's first member. */
static Mount *mount_of(Pack *pack)
{
    return (Mount *)pack;
}

static void watch_path(Mount *mount, const char *path)
{
    if (mount->watch && !mount->is_zip)
        watch_add(mount->watch, path_join(mount->pack.arena, mount->container, path));
}

typedef struct Lister {
    Arena *arena;
    Listing *listing;
} Lister;

static PHYSFS_EnumerateCallbackResult add_entry(void *context, const char *folder, const char *name)
{
    Lister *lister = context;
    PHYSFS_Stat about;
    if (PHYSFS_stat(path_join(lister->arena, folder, name), &about) &&
        (about.filetype == PHYSFS_FILETYPE_REGULAR || about.filetype == PHYSFS_FILETYPE_DIRECTORY))
        *ARENA_PUSH(lister->arena, lister->listing->entries, lister->listing->count) = (Entry){
            arena_copy_string(lister->arena, name), about.filetype == PHYSFS_FILETYPE_DIRECTORY};
    return PHYSFS_ENUM_OK;
}

static void list_folder(Pack *pack, Listing *listing)
{
    watch_path(mount_of(pack), listing->folder);
    /* add_entry leaves links out. PhysicsFS's own filter would end the listing at a broken one. */
    PHYSFS_permitSymbolicLinks(true);
    PHYSFS_enumerate(listing->folder, add_entry, &(Lister){pack->arena, listing});
    PHYSFS_permitSymbolicLinks(false);
}

static const char *read_start(const char *path, char *data, size_t size)
{
    PHYSFS_File *file = PHYSFS_openRead(path);
    bool whole = file && PHYSFS_readBytes(file, data, size) == (PHYSFS_sint64)size;
    const char *problem = whole ? NULL : last_problem();
    if (file)
        PHYSFS_close(file);
    return problem;
}

static const char *read_file(Pack *pack, const char *path, size_t most, Arena *arena, Bytes *bytes,
                             size_t *size)
{
    Mount *mount = mount_of(pack);
    watch_path(mount, path);
    PHYSFS_Stat about;
    if (!PHYSFS_stat(path, &about))
        return last_problem();
    if (about.filetype != PHYSFS_FILETYPE_REGULAR)
        return "it is not a file";

    *size = (size_t)about.filesize;
    size_t taken = *size < most ? *size : most;
    char *data = arena_alloc(arena, taken + 1, 1);
    *bytes = (Bytes){data, taken};
    const char *problem = taken > 0 ? read_start(path, data, taken) : NULL;
    mount->contents = hash_bytes(hash_text(mount->contents, path), *bytes);
    return problem;
}

/* False after reporting why not. */
static bool attach(const char *container, const char *given, Diagnostics *diagnostics)
{
    bool is_zip = os_path_kind(container) == PATH_FILE;
    ration = (struct Ration){.applies = is_zip};
    bool is_mounted = PHYSFS_isInit() && PHYSFS_mount(container, NULL, 1);
    ration.applies = false;
    if (is_mounted)
        return true;
    if (ration.ran_out)
        report_error(diagnostics, spot_of_file(given),
                     "cannot open it: a zip's limits are %d files and folders, %d MiB for their "
                     "list and %d bytes a path",
                     MAX_ZIP_ENTRIES, MAX_ZIP_LIST_SIZE / MEBIBYTE, PATH_MAX);
    else
        report_error(diagnostics, spot_of_file(given),
                     is_zip ? "cannot open it: it is not a whole zip file (%s)"
                            : "cannot open it: %s",
                     last_problem());
    return false;
}

Mount *mount_open(const char *container, const char *given, const char *anchor, Watch *watch,
                  Diagnostics *diagnostics)
{
    static const PackDriver driver = {list_folder, read_file};
    static once_flag once = ONCE_FLAG_INIT;
    call_once(&once, start_physfs);

    if (watch)
        watch_add(watch, container);
    mtx_lock(&physfs_lock);
    if (!attach(container, given, diagnostics)) {
        mtx_unlock(&physfs_lock);
        return NULL;
    }
    Arena *arena = arena_new();
    Mount *mount = ARENA_NEW(arena, Mount, 1);
    *mount = (Mount){
        .pack = {&driver, NULL, arena, arena_copy_string(arena, given),
                 arena_copy_string(arena, anchor), .root = ""},
        .container = arena_copy_string(arena, container),
        .is_zip = os_path_kind(container) == PATH_FILE,
        .watch = watch,
    };
    return mount;
}

void mount_close(Mount *mount)
{
    PHYSFS_unmount(mount->container);
    mtx_unlock(&physfs_lock);
    arena_free(mount->pack.arena);
}
