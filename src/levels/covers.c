#include "levels/covers.h"

#include "base/hash.h"
#include "base/names.h"
#include "base/path.h"
#include "wuplay/format.h"

#include <string.h>

typedef struct Covers {
    Names *folders;
    struct Known {
        const Cover *cover; /* NULL for a folder without a booklet */
    } * items;
    int count;
} Covers;

static const Cover *read_cover(Pack *pack, const char *name)
{
    Bytes head;
    if (!pack->driver->has(pack, path_join(pack->arena, pack->root, name)) ||
        !pack_peek(pack, name, FORMAT_HEAD_SIZE, pack->arena, &head) || !is_booklet(head))
        return NULL;
    Cover *cover = ARENA_NEW(pack->arena, Cover, 1);
    *cover = (Cover){pack->root, .warnings = {pack->arena}};
    Source source;
    Diagnostics reading = {pack->arena};
    pack->bytes_read = 0;
    if (!pack_read(pack, name, MAX_FILE_SIZE, pack->arena, &reading, &source))
        report_warning(&cover->warnings, reading.items[0].spot, "%s", reading.items[0].message);
    cover->booklet = booklet_parse(pack->arena, &source, &cover->warnings);
    cover->contents = hash_bytes(0, source.bytes);
    return cover;
}

const Cover *cover_at(Mount *mount, const char *folder)
{
    Pack *pack = &mount->pack;
    if (!mount->covers) {
        mount->covers = ARENA_NEW(pack->arena, Covers, 1);
        mount->covers->folders = names_new_exact(pack->arena);
    }
    Covers *covers = mount->covers;
    int number = names_find(covers->folders, folder);
    if (number != NO_NAME)
        return covers->items[number].cover;

    const char *root = pack->root;
    pack->root = arena_copy_string(pack->arena, folder);
    const Cover *cover = NULL;
    for (const char *const *name = booklet_spellings; *name && !cover; name++)
        cover = read_cover(pack, *name);
    names_add(covers->folders, pack->root, covers->count);
    pack->root = root;
    ARENA_PUSH(pack->arena, covers->items, covers->count)->cover = cover;
    return cover;
}

const Cover *cover_around(Mount *mount, const char *folder)
{
    const Cover *cover = cover_at(mount, folder);
    for (int climbed = 0; !cover && climbed < DEEPEST_LEVEL; climbed++) {
        const char *above = path_folder(mount->pack.arena, folder);
        if (strcmp(above, folder) == 0 || (!*above && !mount->archive))
            break;
        folder = above;
        cover = cover_at(mount, folder);
    }
    return cover;
}
