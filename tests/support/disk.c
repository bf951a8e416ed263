#include "support/disk.h"

#include "base/path.h"
#include "support/native.h"
#include "system/disk.h"
#include "system/process.h"
#include "system/writing.h"

#include <stdlib.h>

static const char *scratch_root;

const char *project_path(const char *relative)
{
    return path_join(test_arena(), PROJECT_FOLDER, relative);
}

const char *sample_path(const char *relative)
{
    const char *folder = os_variable(test_arena(), "WUPLAY_SAMPLES");
    const char *path =
        path_join(test_arena(), folder ? folder : project_path("../shared/samples"), relative);
    if (os_path_kind(path) == PATH_MISSING)
        skip();
    return path;
}

static void remove_folder(const char *folder)
{
    FolderEntries entries;
    os_list(test_arena(), folder, &entries);
    for (const FolderEntry *entry = entries.items; entries.count-- > 0; entry++) {
        const char *path = path_join(test_arena(), folder, entry->name);
        if (entry->kind == PATH_FOLDER && !entry->is_link)
            remove_folder(path);
        else
            os_remove(path);
    }
    os_remove(folder);
}

static void remove_scratch(void)
{
    remove_folder(scratch_root);
}

const char *scratch_folder(void)
{
    static int made;
    if (made == 0) {
        scratch_root = make_temporary_folder(test_arena());
        atexit(remove_scratch);
    }
    const char *folder = arena_printf(test_arena(), "%s/%d", scratch_root, ++made);
    assert_null(os_make_folders(folder));
    return folder;
}

Bytes read_test_file(const char *path)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    Source source;
    if (!os_read(test_arena(), path, SIZE_MAX, &diagnostics, &source))
        fail_msg("%s", messages_of(&diagnostics));
    return source.bytes;
}

/* In place, as a text editor would, and without waiting for the disk. */
const char *write_test_file(const char *folder, const char *name, Bytes bytes)
{
    const char *path = path_join(test_arena(), folder, name);
    skip_if_impossible(path);
    assert_null(os_make_folders(path_folder(test_arena(), path)));
    FILE *file = open_to_write(path);
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
    return path;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

static FolderEntries sorted_entries(const char *folder)
{
    FolderEntries entries;
    assert_null(os_list(test_arena(), folder, &entries));
    if (entries.count > 0)
        qsort(entries.items, (size_t)entries.count, sizeof *entries.items, compare_names);
    return entries;
}

const char *names_in(const char *folder)
{
    Buffer names = {.arena = test_arena()};
    FolderEntries entries = sorted_entries(folder);
    for (int i = 0; i < entries.count; i++)
        buffer_printf(&names, "%s\n", entries.items[i].name);
    return buffer_bytes(&names).data;
}

static void add_folder(Files *files, const char *folder, const char *prefix)
{
    FolderEntries entries = sorted_entries(folder);
    for (int i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        const char *path = path_join(test_arena(), folder, name);
        PathKind kind = name[0] == '.' ? PATH_MISSING : entries.items[i].kind;
        if (kind == PATH_FOLDER)
            add_folder(files, path, path_join(test_arena(), prefix, name));
        else if (kind == PATH_FILE)
            files_add(files, path_join(test_arena(), prefix, name), read_test_file(path));
    }
}

Files read_test_folder(const char *folder, const char *prefix)
{
    Files files = {.arena = test_arena()};
    add_folder(&files, folder, prefix);
    return files;
}

Output finish_program(int process, const char *folder)
{
    Output output = {wait_for_program(process)};
    output.out = read_test_file(path_join(test_arena(), folder, "out")).data;
    output.err = read_test_file(path_join(test_arena(), folder, "err")).data;
    /* A sanitizer exits with 1, which many tests expect for another reason. */
    if (strstr(output.err, "Sanitizer:") || strstr(output.err, ": runtime error: "))
        fail_msg("%s", output.err);
    return output;
}

Output run_program(const char *const *arguments)
{
    const char *folder = scratch_folder();
    return finish_program(start_program(arguments, folder), folder);
}
