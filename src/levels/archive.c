#include "levels/archive.h"

#include "base/path.h"
#include "base/text.h"
#include "system/disk.h"
#include "system/late.h"
#include "wuplay/limits.h"

#include <string.h>
#include <zip.h>

/* clang-format off */
#define ZIP_FUNCTIONS(F) \
    F(zip_compression_method_supported) F(zip_discard) F(zip_error_fini) F(zip_error_init) \
    F(zip_error_set) F(zip_error_strerror) F(zip_error_to_data) F(zip_fclose) \
    F(zip_file_get_external_attributes) F(zip_fopen_index) F(zip_fread) F(zip_get_name) \
    F(zip_get_num_entries) F(zip_open_from_source) F(zip_source_free) \
    F(zip_source_function_create) F(zip_source_seek_compute_offset) F(zip_stat_index)
static struct { ZIP_FUNCTIONS(LATE_POINTER) } libzip = LATE_TABLE(ZIP_FUNCTIONS);
/* clang-format on */
static LateLibrary zip_library = LATE_LIBRARY(ZIP_FILE, ZIP_FUNCTIONS, &libzip);

struct Archive {
    OpenFile file;
    uint64_t offset;
    zip_error_t error;

    zip_t *zip;
    Tree tree;
    size_t *unpacked; /* the most that has been of each entry */
    size_t all_unpacked;
};

static zip_int64_t read_on(Archive *archive, void *data, uint64_t size)
{
    uint64_t left = archive->file.size - archive->offset;
    size = size < left ? size : left;
    if (os_read_at(archive->file, archive->offset, data, (size_t)size)) {
        libzip.zip_error_set(&archive->error, ZIP_ER_EOF, 0);
        return -1;
    }
    archive->offset += size;
    return (zip_int64_t)size;
}

/* libzip reads through the system's layer, which takes any path and locks nobody out. */
static zip_int64_t serve(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command)
{
    Archive *archive = context;
    zip_int64_t offset = 0;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_STAT:
        *(zip_stat_t *)data = (zip_stat_t){.valid = ZIP_STAT_SIZE, .size = archive->file.size};
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_READ:
        return read_on(archive, data, size);
    case ZIP_SOURCE_SEEK:
        offset = libzip.zip_source_seek_compute_offset(archive->offset, archive->file.size, data,
                                                       size, &archive->error);
        archive->offset = offset < 0 ? archive->offset : (uint64_t)offset;
        return offset < 0 ? -1 : 0;
    case ZIP_SOURCE_TELL:
        return (zip_int64_t)archive->offset;
    case ZIP_SOURCE_ERROR:
        return libzip.zip_error_to_data(&archive->error, data, size);
    default:
        return 0;
    }
}

static bool is_link(zip_t *zip, zip_uint64_t index)
{
    enum { TYPE_SHIFT = 28, LINK_TYPE = 0xA };
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return libzip.zip_file_get_external_attributes(zip, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && attributes >> TYPE_SHIFT == LINK_TYPE;
}

static bool climbs(const char *path)
{
    for (const char *at = path; (at = strstr(at, "..")); at++) {
        if ((at == path || at[-1] == '/') && (!at[2] || at[2] == '/'))
            return true;
    }
    return false;
}

/* `zip a.zip ../levels/cave.txt` keeps the way up, which then means nothing. */
static void drop_common_climb(const char **names, int count)
{
    for (bool all_climb = count > 0; all_climb;) {
        for (int i = 0; i < count; i++)
            all_climb &= text_starts_with(names[i], "../");
        for (int i = 0; all_climb && i < count; i++)
            names[i] += strlen("../");
    }
}

/* Folders count whether or not the zip has entries for them. */
static int count_files_and_folders(const Tree *tree)
{
    int count = 0;
    const char *last = "";
    for (int i = 0; i < tree->count; last = tree->leaves[i++].path) {
        const char *at = tree->leaves[i].path;
        for (; *at && *at == *last; last++)
            at++;
        count += *at != '/' || *last;
        for (; *at; at++)
            count += *at == '/';
    }
    return count;
}

/* False if the list is past a limit. libzip gives UTF-8, also for the names of DOS's code page. */
static bool list_entries(Archive *archive, Arena *arena)
{
    zip_int64_t count = libzip.zip_get_num_entries(archive->zip, 0);
    if (count > MAX_ZIP_ENTRIES)
        return false;
    archive->unpacked = ARENA_NEW(arena, size_t, count);
    Tree *tree = &archive->tree;
    tree->leaves = ARENA_NEW(arena, Leaf, count);
    const char **names = ARENA_NEW(arena, const char *, count);
    size_t list_size = 0;
    for (int i = 0; i < count; i++) {
        const char *name = libzip.zip_get_name(archive->zip, (zip_uint64_t)i, ZIP_FL_ENC_GUESS);
        names[i] = text_replaced(arena, name ? name : "", '\\', '/');
        list_size += strlen(names[i]);
        if (strlen(names[i]) > MAX_ZIP_PATH || list_size > MAX_ZIP_LIST_SIZE)
            return false;
    }
    drop_common_climb(names, (int)count);
    for (int i = 0; i < count; i++) {
        const char *name = names[i];
        LeafKind kind = is_link(archive->zip, (zip_uint64_t)i) ? LEAF_LINK : LEAF_FILE;
        const char *path = climbs(name) ? "" : path_simplify(arena, name);
        /* A file that was added again replaces the first, as it does when the zip is unpacked. */
        if (*path)
            tree->leaves[tree->count++] =
                (Leaf){path, text_ends_with(name, "/") ? LEAF_FOLDER : kind, -i};
    }
    tree_sort(tree);
    return count_files_and_folders(tree) <= MAX_ZIP_ENTRIES;
}

static const char *open_zip(Archive *archive, Arena *arena)
{
    zip_error_t error;
    libzip.zip_error_init(&error);
    zip_source_t *source = libzip.zip_source_function_create(serve, archive, &error);
    archive->zip = source ? libzip.zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    const char *problem = NULL;
    if (!archive->zip) {
        libzip.zip_source_free(source);
        problem = arena_printf(arena, "it is not a whole zip file (%s)",
                               libzip.zip_error_strerror(&error));
    } else if (!list_entries(archive, arena)) {
        problem = arena_printf(arena,
                               "a zip's limits are %d files and folders, %d MiB for their list and "
                               "%d bytes a path",
                               MAX_ZIP_ENTRIES, MAX_ZIP_LIST_SIZE / MEBIBYTE, MAX_ZIP_PATH);
    }
    libzip.zip_error_fini(&error);
    return problem;
}

Archive *archive_open(Arena *arena, const char *path, const char **problem)
{
    const char *missing = late_load(&zip_library);
    if (missing) {
        *problem = arena_printf(arena, "zips need libzip, which is missing (%s)", missing);
        return NULL;
    }
    Archive *archive = ARENA_NEW(arena, Archive, 1);
    *problem = os_open(path, &archive->file);
    if (*problem)
        return NULL;
    libzip.zip_error_init(&archive->error);
    *problem = open_zip(archive, arena);
    if (*problem)
        archive_close(archive);
    return *problem ? NULL : archive;
}

void archive_close(Archive *archive)
{
    if (archive->zip)
        libzip.zip_discard(archive->zip);
    libzip.zip_error_fini(&archive->error);
    os_close(archive->file);
}

const Tree *archive_tree(const Archive *archive)
{
    return &archive->tree;
}

static const char *why_packed_beyond_us(Arena *arena, const zip_stat_t *about)
{
    static const struct {
        int method;
        const char *name;
    } methods[] = {{1, "Shrink"}, {6, "Implode"},    {9, "Deflate64"}, {12, "bzip2"},
                   {14, "LZMA"},  {93, "Zstandard"}, {95, "XZ"},       {98, "PPMd"}};
    if (about->encryption_method != ZIP_EM_NONE)
        return "it is locked with a password; expected a zip without one";
    if (about->comp_method == ZIP_CM_STORE ||
        libzip.zip_compression_method_supported(about->comp_method, 0))
        return NULL;
    const char *name = arena_printf(arena, "method %d", about->comp_method);
    for (int i = 0; i < COUNT(methods); i++)
        name = methods[i].method == about->comp_method ? methods[i].name : name;
    return arena_printf(arena,
                        "it is packed with %s, which wuplay cannot unpack; unzip it, or zip it "
                        "again with Deflate",
                        name);
}

/* A file counts once, however many levels share it. bzip2 unpacks a whole block for any part. */
static bool may_unpack(Archive *archive, const zip_stat_t *about, size_t size)
{
    size_t block = about->size < MEBIBYTE ? (size_t)about->size : MEBIBYTE;
    size = about->comp_method == ZIP_CM_BZIP2 && size < block ? block : size;
    size_t *before = &archive->unpacked[about->index];
    size_t more = size > *before ? size - *before : 0;
    if (archive->all_unpacked + more > MAX_ZIP_UNPACKED)
        return false;
    archive->all_unpacked += more;
    *before += more;
    return true;
}

/* libzip compares the checksum when it meets the end, so all of a file is read one byte past. */
static const char *unpack(Archive *archive, const zip_stat_t *about, char *data, size_t size)
{
    zip_file_t *file = libzip.zip_fopen_index(archive->zip, about->index, 0);
    bool is_whole = file && libzip.zip_fread(file, data, size) == (zip_int64_t)size &&
                    (size < about->size || libzip.zip_fread(file, &(char){0}, 1) == 0);
    if (file)
        libzip.zip_fclose(file);
    return is_whole ? NULL : "the zip is damaged there";
}

const char *archive_read(Archive *archive, const char *path, size_t most, Arena *arena,
                         Bytes *bytes, size_t *size)
{
    const Leaf *leaf = tree_find(&archive->tree, path);
    zip_stat_t about;
    if (!leaf || leaf->kind != LEAF_FILE ||
        libzip.zip_stat_index(archive->zip, (zip_uint64_t)-leaf->number, 0, &about) != 0)
        return "it is not a file";
    const char *problem = why_packed_beyond_us(arena, &about);
    if (problem)
        return problem;

    *size = (size_t)about.size;
    size_t taken = *size < most ? *size : most;
    if (taken > 0 && !may_unpack(archive, &about, taken))
        return arena_printf(arena, "the zip's files pass the limit of %d MiB unpacked",
                            MAX_ZIP_UNPACKED / MEBIBYTE);
    char *data = arena_alloc(arena, taken + 1, 1);
    *bytes = (Bytes){data, taken};
    return taken > 0 ? unpack(archive, &about, data, taken) : NULL;
}
