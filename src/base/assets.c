#include "wuplay/assets.h"

#include "base/sorted.h"
#include "base/text.h"

#include <string.h>

static int compare_with_file(const void *path, const void *file)
{
    return strcmp(path, ((const File *)file)->path);
}

const File *built_in_find(const char *prefix)
{
    int at =
        place_in_list(prefix, built_in_files, built_in_file_count, sizeof(File), compare_with_file);
    bool found = at < built_in_file_count && text_starts_with(built_in_files[at].path, prefix);
    return found ? &built_in_files[at] : NULL;
}

Files built_in_folder(Arena *arena, const char *folder)
{
    Files files = {.arena = arena};
    const File *end = built_in_files + built_in_file_count;
    for (const File *file = built_in_find(folder);
         file && file < end && text_starts_with(file->path, folder); file++)
        files_add(&files, file->path + strlen(folder), file->bytes);
    return files;
}
