#include "levels/pack_folder.h"

#include "base/hash.h"
#include "base/names.h"
#include "base/path.h"
#include "wuplay/format.h"

#include <string.h>

/* The folders that a mount has been asked about. */
typedef struct PackFolders {
    Names *numbers;
    struct Answer {
        const PackFolder *pack_folder; /* NULL for a folder without a booklet */
    } * items;
    int count;
} PackFolders;

static const PackFolder *read_booklet(Mount *mount, const char *folder, const char *name)
{
    Pack *pack = &mount->pack;
    const char *path = path_join(pack->arena, folder, name);
    Bytes head;
    size_t size = 0;
    if (!pack->driver->has(pack, path) ||
        pack->driver->read(pack, path, FORMAT_HEAD_SIZE, pack->arena, &head, &size) ||
        !is_booklet(head))
        return NULL;
    PackFolder *read = ARENA_NEW(pack->arena, PackFolder, 1);
    *read = (PackFolder){folder, .warnings = {pack->arena}};
    Source source;
    Diagnostics reading = {pack->arena};
    if (!mount_read(mount, path, MAX_FILE_SIZE, &reading, &source))
        report_warning(&read->warnings, reading.items[0].spot, "%s", reading.items[0].message);
    read->booklet = booklet_parse(pack->arena, &source, &read->warnings);
    read->contents = hash_bytes(0, source.bytes);
    return read;
}

const PackFolder *pack_folder_at(Mount *mount, const char *folder)
{
    Arena *arena = mount->pack.arena;
    if (!mount->pack_folders) {
        mount->pack_folders = ARENA_NEW(arena, PackFolders, 1);
        mount->pack_folders->numbers = names_new_exact(arena);
    }
    PackFolders *known = mount->pack_folders;
    int number = names_find(known->numbers, folder);
    if (number != NO_NAME)
        return known->items[number].pack_folder;

    folder = arena_copy_string(arena, folder);
    const PackFolder *pack_folder = NULL;
    for (const char *const *name = booklet_spellings; *name && !pack_folder; name++)
        pack_folder = read_booklet(mount, folder, *name);
    names_add(known->numbers, folder, known->count);
    ARENA_PUSH(arena, known->items, known->count)->pack_folder = pack_folder;
    return pack_folder;
}

const PackFolder *pack_folder_around(Mount *mount, const char *folder)
{
    const PackFolder *pack_folder = pack_folder_at(mount, folder);
    for (int climbed = 0; !pack_folder && climbed < DEEPEST_LEVEL; climbed++) {
        const char *above = path_folder(mount->pack.arena, folder);
        if (strcmp(above, folder) == 0 || (!*above && !mount->archive))
            break;
        folder = above;
        pack_folder = pack_folder_at(mount, folder);
    }
    return pack_folder;
}
