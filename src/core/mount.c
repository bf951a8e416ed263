#include "core/mount.h"

#include "base/hash.h"
#include "base/path.h"
#include "core/os.h"

#include <physfs.h>
#include <string.h>
#include <threads.h>

static mtx_t physfs_lock;

/* PhysicsFS knows a dozen kinds of archive. A level from a stranger gets to meet only one. */
static void start_physfs(void)
{
    mtx_init(&physfs_lock, mtx_plain);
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

Mount *mount_open(const char *container, const char *given, const char *anchor, Watch *watch,
                  const char **problem)
{
    static const PackDriver driver = {list_folder, read_file};
    static once_flag once = ONCE_FLAG_INIT;
    call_once(&once, start_physfs);

    if (watch)
        watch_add(watch, container);
    mtx_lock(&physfs_lock);
    if (!PHYSFS_isInit() || !PHYSFS_mount(container, NULL, 1)) {
        *problem = last_problem();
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
