#include "levels/finder.h"

#include "base/path.h"
#include "base/sorted.h"
#include "base/text.h"
#include "system/disk.h"

#include <limits.h>
#include <string.h>

const PackFolder *found_pack_folder(Mount *mount, Found found)
{
    return pack_folder_around(mount, found_home(mount->pack.arena, found));
}

/* A level that is a folder may also be named by its first file, as "world/WORLD.DAT". */
const Page *found_page(Mount *mount, Found found)
{
    const PackFolder *pack_folder = found_pack_folder(mount, found);
    if (!pack_folder)
        return NULL;
    const char *level = found_level(mount->pack.arena, found);
    const Page *page = booklet_level(pack_folder->booklet, path_within(level, pack_folder->path));
    return page ? page
                : booklet_level(pack_folder->booklet, path_within(found.path, pack_folder->path));
}

typedef struct Walk {
    Mount *mount;
    Visitor *visit;
    void *context;
} Walk;

/* A folder on the way, with a bit for each game that has it as a level. */
typedef struct Folder {
    const char *path;
    int depth; /* still to go */
    struct Folder *above;
    unsigned games;
} Folder;

/* A folder that is a level is visited once, not for each of its files. */
static bool is_worth_a_visit(Found found, Folder *folder)
{
    if (!found.game || found.format != found.game->format)
        return found.kind != FOUND_NOTHING;
    unsigned game = 1U << (found.game - games);
    Folder *owner = found.claim.depth == 2 ? folder->above : folder;
    bool is_new = !(owner->games & game);
    owner->games |= found.claim.depth > 0 ? game : 0;
    return is_new;
}

static Found identify_entry(Mount *mount, Listing listing, const Entry *entry)
{
    Pack *pack = &mount->pack;
    if (entry->is_folder || is_clutter(pack->arena, listing, entry->name))
        return (Found){FOUND_NOTHING};
    Found found = identify_file(pack, path_join(pack->arena, listing.folder, entry->name));
    if (found.kind != FOUND_BOOKLET)
        return found;
    const PackFolder *pack_folder = pack_folder_at(mount, listing.folder);
    if (pack_folder && strcmp(pack_folder->booklet->source.path, entry->name) == 0)
        return (Found){FOUND_NOTHING};
    return (Found){FOUND_UNUSED, found.path,
                   "this file is not used; a pack's words are read from its " BOOKLET_FILE};
}

static bool visit_links(const Walk *walk, Listing listing, const Folder *folder)
{
    Arena *arena = walk->mount->pack.arena;
    if (walk->mount->archive || folder->games || folder->above->games)
        return true;
    for (int i = 0; i < listing.link_count; i++) {
        const Entry *link = &listing.links[i];
        Found found = {FOUND_LINK, path_join(arena, listing.folder, link->name)};
        if (!is_clutter(arena, listing, link->name) && !walk->visit(walk->context, found))
            return false;
    }
    return true;
}

static bool walk_pack(const Walk *walk, Folder *folder, const PackFolder *pack_folder);

static bool walk_folder(const Walk *walk, Folder *folder)
{
    Pack *pack = &walk->mount->pack;
    Listing listing = pack_listing(pack, folder->path);
    if (listing.problem)
        return walk->visit(walk->context, (Found){FOUND_UNREADABLE, folder->path, listing.problem});
    for (int i = 0; i < listing.count; i++) {
        Found found = identify_entry(walk->mount, listing, &listing.entries[i]);
        if (is_worth_a_visit(found, folder) && !walk->visit(walk->context, found))
            return false;
    }
    for (int i = 0; i < listing.count && folder->depth > 0; i++) {
        const Entry *entry = &listing.entries[i];
        if (!entry->is_folder || is_clutter(pack->arena, listing, entry->name))
            continue;
        Folder below = {path_join(pack->arena, folder->path, entry->name), folder->depth - 1,
                        folder};
        const PackFolder *pack_folder = pack_folder_at(walk->mount, below.path);
        if (!(pack_folder ? walk_pack(walk, &below, pack_folder) : walk_folder(walk, &below)))
            return false;
    }
    return visit_links(walk, listing, folder);
}

typedef struct Ranked {
    Found found;
    int rank, number;
    const char *level; /* of one that the booklet does not name */
} Ranked;

typedef struct Ranking {
    Mount *mount;
    const PackFolder *pack_folder;
    bool *has_level;
    Ranked *items;
    int count;
} Ranking;

static bool rank_found(void *context, Found found)
{
    enum { NOT_NAMED = INT_MAX - 1, NOT_THE_PACKS = INT_MAX };
    Ranking *ranking = context;
    Arena *arena = ranking->mount->pack.arena;
    Ranked ranked = {found, NOT_THE_PACKS, ranking->count, ""};
    if (found.game && found_pack_folder(ranking->mount, found) == ranking->pack_folder) {
        const Page *page = found_page(ranking->mount, found);
        ranked.rank = page ? (int)(page - ranking->pack_folder->booklet->heading.pages) : NOT_NAMED;
        ranked.level = found_level(arena, found);
        if (page)
            ranking->has_level[ranked.rank] = true;
    }
    *ARENA_PUSH(arena, ranking->items, ranking->count) = ranked;
    return true;
}

static int compare_ranks(const void *first, const void *second)
{
    const Ranked *a = first;
    const Ranked *b = second;
    int order = a->rank != b->rank ? a->rank - b->rank : text_compare(a->level, b->level);
    return order ? order : a->number - b->number;
}

static bool walk_pack(const Walk *walk, Folder *folder, const PackFolder *pack_folder)
{
    Arena *arena = walk->mount->pack.arena;
    Ranking ranking = {walk->mount, pack_folder,
                       ARENA_NEW(arena, bool, pack_folder->booklet->heading.page_count)};
    walk_folder(&(Walk){walk->mount, rank_found, &ranking}, folder);
    sort_list(ranking.items, ranking.count, sizeof(Ranked), compare_ranks);
    for (int i = 0; i < ranking.count; i++) {
        if (!walk->visit(walk->context, ranking.items[i].found))
            return false;
    }
    Found booklet = {FOUND_BOOKLET,
                     path_join(arena, pack_folder->path, pack_folder->booklet->source.path),
                     .has_level = ranking.has_level};
    return strcmp(pack_folder->path, folder->path) != 0 || walk->visit(walk->context, booklet);
}

void find_levels(Mount *mount, const char *folder, int depth, Visitor *visit, void *context)
{
    Walk walk = {mount, visit, context};
    Folder top = {folder, depth, &(Folder){0}};
    const PackFolder *pack_folder = pack_folder_around(mount, folder);
    if (pack_folder)
        walk_pack(&walk, &top, pack_folder);
    else
        walk_folder(&walk, &top);
}

typedef struct First {
    Mount *mount;
    Found found;
} First;

static bool keep_first_level(void *context, Found found)
{
    First *first = context;
    if (found.kind == FOUND_LINK) {
        const char *real = os_real_path(first->mount->pack.arena, found.path);
        bool is_file = real && os_path_kind(real) == PATH_FILE;
        found = is_file ? identify_file(&first->mount->pack, real) : (Found){FOUND_NOTHING};
    }
    if (found.game || (found.why && first->found.kind == FOUND_NOTHING))
        first->found = found;
    return !found.game;
}

/* A file of this format's level, `depth` folders below the level's own. Only files whose names the
 * format knows are read, as the folder may hold anything. */
static Found find_file_of(Mount *mount, const Format *format, const char *folder, int depth)
{
    Pack *pack = &mount->pack;
    Listing listing = pack_listing(pack, folder);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        Found found = {FOUND_NOTHING};
        if (entry->is_folder && depth > 0 && !is_clutter(pack->arena, listing, entry->name))
            found =
                find_file_of(mount, format, path_join(pack->arena, folder, entry->name), depth - 1);
        else if (!entry->is_folder && depth == 0 && format->claim(entry->name, bytes_of("")).depth)
            found = identify_entry(mount, listing, entry);
        if (found.format && found.format == format && found.claim.depth > 0)
            return found;
    }
    return (Found){FOUND_NOTHING};
}

static bool owns_anchor(Mount *mount, Found found)
{
    return found.claim.depth > 0 &&
           path_within(mount->pack.anchor, found_level(mount->pack.arena, found));
}

static bool keep_owner(void *context, Found found)
{
    First *owner = context;
    bool is_owner = owns_anchor(owner->mount, found);
    if (is_owner)
        owner->found = found;
    return !is_owner;
}

Found find_first_level(Mount *mount)
{
    First owner = {mount};
    find_levels(mount, mount->pack.anchor, DEEPEST_LEVEL, keep_first_level, &owner);
    if (owner.found.game && !owns_anchor(mount, owner.found))
        find_levels(mount, mount->pack.anchor, 1, keep_owner, &owner);
    return owner.found;
}

typedef struct Successor {
    Mount *mount;
    const PackFolder *pack_folder;
    Found level, next;
    bool has_passed;
} Successor;

static bool keep_successor(void *context, Found found)
{
    Successor *successor = context;
    Arena *arena = successor->mount->pack.arena;
    if (!found.game || found_pack_folder(successor->mount, found) != successor->pack_folder)
        return true;
    if (successor->has_passed) {
        successor->next = found;
        return false;
    }
    successor->has_passed =
        found.game == successor->level.game &&
        strcmp(found_level(arena, found), found_level(arena, successor->level)) == 0;
    return true;
}

static Found find_next_beside(Mount *mount, Found level)
{
    Pack *pack = &mount->pack;
    const char *path = found_level(pack->arena, level);
    Listing listing = pack_listing(pack, path_folder(pack->arena, path));
    const Entry *entry = listing_find(listing, path_name(path));
    while (entry && ++entry < listing.entries + listing.count) {
        Found next = {FOUND_NOTHING};
        if (level.claim.depth == 0)
            next = identify_entry(mount, listing, entry);
        else if (entry->is_folder && !is_clutter(pack->arena, listing, entry->name))
            next = find_file_of(mount, level.format,
                                path_join(pack->arena, listing.folder, entry->name),
                                level.claim.depth - 1);
        if (next.game == level.game && next.claim.depth == level.claim.depth)
            return next;
    }
    return (Found){FOUND_NOTHING};
}

Found find_next_level(Mount *mount, Found level)
{
    Successor successor = {mount, found_pack_folder(mount, level), level};
    if (!successor.pack_folder)
        return find_next_beside(mount, level);
    find_levels(mount, successor.pack_folder->path, DEEPEST_LEVEL, keep_successor, &successor);
    return successor.next;
}
