#include "levels/finder.h"

#include "base/path.h"
#include "base/text.h"
#include "system/disk.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const Cover *finding_cover(Mount *mount, Finding finding)
{
    return cover_around(mount, finding_home(mount->pack.arena, finding));
}

/* A level that is a folder may also be named by its first file, as "world/WORLD.DAT". */
const Page *finding_page(Mount *mount, Finding finding)
{
    const Cover *cover = finding_cover(mount, finding);
    if (!cover)
        return NULL;
    const char *level = finding_level(mount->pack.arena, finding);
    const Page *page = booklet_level(cover->booklet, path_within(level, cover->folder));
    return page ? page : booklet_level(cover->booklet, path_within(finding.path, cover->folder));
}

typedef struct Walk {
    Mount *mount;
    Visitor *visit;
    void *context;
} Walk;

/* A folder on the way, with a bit for each game that has it as a level. */
typedef struct Stop {
    const char *folder;
    int depth; /* still to go */
    struct Stop *above;
    unsigned games;
} Stop;

/* A folder that is a level is visited once, not for each of its files. */
static bool is_news(Finding finding, Stop *stop)
{
    if (!finding.game || finding.format != finding.game->format)
        return finding.kind != FOUND_NOTHING;
    unsigned game = 1U << (finding.game - games);
    Stop *owner = finding.claim.depth == 2 ? stop->above : stop;
    bool is_new = !(owner->games & game);
    owner->games |= finding.claim.depth > 0 ? game : 0;
    return is_new;
}

static Finding identify_entry(Mount *mount, Listing listing, const Entry *entry)
{
    Pack *pack = &mount->pack;
    if (entry->is_folder || is_clutter(pack->arena, listing, entry->name))
        return (Finding){FOUND_NOTHING};
    Finding finding = identify_file(pack, path_join(pack->arena, listing.folder, entry->name));
    if (finding.kind != FOUND_BOOKLET)
        return finding;
    const Cover *cover = cover_at(mount, listing.folder);
    if (cover && strcmp(cover->booklet->source.path, entry->name) == 0)
        return (Finding){FOUND_NOTHING};
    return (Finding){FOUND_UNUSED, finding.path,
                     "this file is not used; a pack's words are read from its " BOOKLET_FILE};
}

static bool visit_links(const Walk *walk, Listing listing, const Stop *stop)
{
    Arena *arena = walk->mount->pack.arena;
    if (walk->mount->archive || stop->games || stop->above->games)
        return true;
    for (int i = 0; i < listing.link_count; i++) {
        const Entry *link = &listing.links[i];
        Finding finding = {FOUND_LINK, path_join(arena, listing.folder, link->name)};
        if (!is_clutter(arena, listing, link->name) && !walk->visit(walk->context, finding))
            return false;
    }
    return true;
}

static bool walk_pack(const Walk *walk, Stop *stop, const Cover *cover);

static bool walk_folder(const Walk *walk, Stop *stop)
{
    Pack *pack = &walk->mount->pack;
    Listing listing = pack_listing(pack, stop->folder);
    if (listing.problem)
        return walk->visit(walk->context,
                           (Finding){FOUND_UNREADABLE, stop->folder, listing.problem});
    for (int i = 0; i < listing.count; i++) {
        Finding finding = identify_entry(walk->mount, listing, &listing.entries[i]);
        if (is_news(finding, stop) && !walk->visit(walk->context, finding))
            return false;
    }
    for (int i = 0; i < listing.count && stop->depth > 0; i++) {
        const Entry *entry = &listing.entries[i];
        if (!entry->is_folder || is_clutter(pack->arena, listing, entry->name))
            continue;
        Stop below = {path_join(pack->arena, stop->folder, entry->name), stop->depth - 1, stop};
        const Cover *cover = cover_at(walk->mount, below.folder);
        if (!(cover ? walk_pack(walk, &below, cover) : walk_folder(walk, &below)))
            return false;
    }
    return visit_links(walk, listing, stop);
}

typedef struct Ranked {
    Finding finding;
    int rank, number;
    const char *level; /* of one that the booklet does not name */
} Ranked;

typedef struct Ranking {
    Mount *mount;
    const Cover *cover;
    bool *has_level;
    Ranked *items;
    int count;
} Ranking;

static bool rank_finding(void *context, Finding finding)
{
    enum { NOT_NAMED = INT_MAX - 1, NOT_THE_PACKS = INT_MAX };
    Ranking *ranking = context;
    Arena *arena = ranking->mount->pack.arena;
    Ranked ranked = {finding, NOT_THE_PACKS, ranking->count, ""};
    if (finding.game && finding_cover(ranking->mount, finding) == ranking->cover) {
        const Page *page = finding_page(ranking->mount, finding);
        ranked.rank = page ? (int)(page - ranking->cover->booklet->heading.pages) : NOT_NAMED;
        ranked.level = finding_level(arena, finding);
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

static bool walk_pack(const Walk *walk, Stop *stop, const Cover *cover)
{
    Arena *arena = walk->mount->pack.arena;
    Ranking ranking = {walk->mount, cover,
                       ARENA_NEW(arena, bool, cover->booklet->heading.page_count)};
    walk_folder(&(Walk){walk->mount, rank_finding, &ranking}, stop);
    if (ranking.count > 0)
        qsort(ranking.items, (size_t)ranking.count, sizeof(Ranked), compare_ranks);
    for (int i = 0; i < ranking.count; i++) {
        if (!walk->visit(walk->context, ranking.items[i].finding))
            return false;
    }
    Finding booklet = {FOUND_BOOKLET, path_join(arena, cover->folder, cover->booklet->source.path),
                       .has_level = ranking.has_level};
    return strcmp(cover->folder, stop->folder) != 0 || walk->visit(walk->context, booklet);
}

void find_levels(Mount *mount, const char *folder, int depth, Visitor *visit, void *context)
{
    Walk walk = {mount, visit, context};
    Stop stop = {folder, depth, &(Stop){0}};
    const Cover *cover = cover_around(mount, folder);
    if (cover)
        walk_pack(&walk, &stop, cover);
    else
        walk_folder(&walk, &stop);
}

typedef struct First {
    Mount *mount;
    Finding finding;
} First;

static bool keep_first_level(void *context, Finding finding)
{
    First *first = context;
    if (finding.kind == FOUND_LINK) {
        const char *real = os_real_path(first->mount->pack.arena, finding.path);
        bool is_file = real && os_path_kind(real) == PATH_FILE;
        finding = is_file ? identify_file(&first->mount->pack, real) : (Finding){FOUND_NOTHING};
    }
    bool says_why = finding.kind == FOUND_UNREADABLE || finding.kind == FOUND_DISOWNED;
    if (finding.game || (says_why && first->finding.kind == FOUND_NOTHING))
        first->finding = finding;
    return !finding.game;
}

/* A file of this format's level, `depth` folders below the level's own. Only files whose names the
 * format knows are read, as the folder may hold anything. */
static Finding find_file_of(Mount *mount, const Format *format, const char *folder, int depth)
{
    Pack *pack = &mount->pack;
    Listing listing = pack_listing(pack, folder);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        Finding finding = {FOUND_NOTHING};
        if (entry->is_folder && depth > 0 && !is_clutter(pack->arena, listing, entry->name))
            finding =
                find_file_of(mount, format, path_join(pack->arena, folder, entry->name), depth - 1);
        else if (!entry->is_folder && depth == 0 && format->claim(entry->name, bytes_of("")).depth)
            finding = identify_entry(mount, listing, entry);
        if (finding.format && finding.format == format && finding.claim.depth > 0)
            return finding;
    }
    return (Finding){FOUND_NOTHING};
}

static bool owns_anchor(Mount *mount, Finding finding)
{
    return finding.claim.depth > 0 &&
           path_within(mount->pack.anchor, finding_level(mount->pack.arena, finding));
}

static bool keep_owner(void *context, Finding finding)
{
    First *owner = context;
    bool is_owner = owns_anchor(owner->mount, finding);
    if (is_owner)
        owner->finding = finding;
    return !is_owner;
}

Finding find_first_level(Mount *mount)
{
    First owner = {mount};
    find_levels(mount, mount->pack.anchor, DEEPEST_LEVEL, keep_first_level, &owner);
    if (owner.finding.game && !owns_anchor(mount, owner.finding))
        find_levels(mount, mount->pack.anchor, 1, keep_owner, &owner);
    return owner.finding;
}

typedef struct Successor {
    Mount *mount;
    const Cover *cover;
    Finding level, next;
    bool has_passed;
} Successor;

static bool keep_successor(void *context, Finding finding)
{
    Successor *successor = context;
    Arena *arena = successor->mount->pack.arena;
    if (!finding.game || finding_cover(successor->mount, finding) != successor->cover)
        return true;
    if (successor->has_passed) {
        successor->next = finding;
        return false;
    }
    successor->has_passed =
        finding.game == successor->level.game &&
        strcmp(finding_level(arena, finding), finding_level(arena, successor->level)) == 0;
    return true;
}

static Finding find_next_beside(Mount *mount, Finding level)
{
    Pack *pack = &mount->pack;
    const char *path = finding_level(pack->arena, level);
    Listing listing = pack_listing(pack, path_folder(pack->arena, path));
    const Entry *entry = listing_find(listing, path_name(path));
    while (entry && ++entry < listing.entries + listing.count) {
        Finding next = {FOUND_NOTHING};
        if (level.claim.depth == 0)
            next = identify_entry(mount, listing, entry);
        else if (entry->is_folder && !is_clutter(pack->arena, listing, entry->name))
            next = find_file_of(mount, level.format,
                                path_join(pack->arena, listing.folder, entry->name),
                                level.claim.depth - 1);
        if (next.game == level.game && next.claim.depth == level.claim.depth)
            return next;
    }
    return (Finding){FOUND_NOTHING};
}

Finding find_next_level(Mount *mount, Finding level)
{
    Successor successor = {mount, finding_cover(mount, level), level};
    if (!successor.cover)
        return find_next_beside(mount, level);
    find_levels(mount, successor.cover->folder, DEEPEST_LEVEL, keep_successor, &successor);
    return successor.next;
}
