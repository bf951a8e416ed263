#include "levels/ownership.h"

#include "base/hash.h"
#include "base/names.h"
#include "base/path.h"
#include "base/text.h"
#include "levels/journal.h"
#include "levels/loading.h"
#include "levels/overrides.h"
#include "system/disk.h"

#include <string.h>

typedef struct Review {
    Arena *arena;
    Plan *plan;
    SaveMode mode;
    Files *stale;
    Diagnostics *diagnostics;

    const char *folder; /* the plan's, as a real path */
    Mount *now, *after; /* the disk as it is, and as it will be */
    Level *old;         /* the same game's level that is in that place now, or NULL */
    /* Sets of paths that start from the folder. */
    Names *planned, *old_files;
    Names *shared; /* the assets that other levels use */
} Review;

static const char *real_path(const Review *review, const char *path)
{
    return path_join(review->arena, review->folder, path);
}

static const char *shown_path(const Review *review, const char *path)
{
    return path_join(review->arena, review->plan->folder, path);
}

static const char *spelled_as_on_disk(const Review *review, const char *path)
{
    Pack *pack = &review->now->pack;
    pack->root = review->folder;
    const char *found = pack_find(pack, path);
    const char *folder = found ? NULL : pack_find(pack, path_folder(review->arena, path));
    pack->root = "";
    if (found)
        return arena_copy_string(review->plan->arena, found);
    return folder ? path_join(review->plan->arena, folder, path_name(path)) : path;
}

static void spell_plan(Review *review)
{
    Plan *plan = review->plan;
    for (int i = 0; i < plan->files.count; i++) {
        File *file = &plan->files.items[i];
        if (plan_is_folder(plan) || i >= plan->own_count)
            file->path = spelled_as_on_disk(review, file->path);
        names_include(review->planned, file->path);
    }
}

typedef struct Owners {
    const Review *review;
    Found own, other;
} Owners;

static bool keep_owners(void *context, Found found)
{
    Owners *owners = context;
    const Review *review = owners->review;
    const char *below = found.claim.depth > 0
                            ? path_within(review->folder, found_level(review->arena, found))
                            : NULL;
    if (below && !*below && found.game == review->plan->game)
        owners->own = found;
    else if (below && !owners->other.game)
        owners->other = found;
    return !owners->own.game;
}

/* False after reporting that the folder is another game's level, or part of a level. One of the
 * two could never be opened by that name again. */
static bool find_old_level(Review *review)
{
    const Plan *plan = review->plan;
    Owners owners = {review};
    if (plan_is_folder(plan))
        find_levels(review->now, review->folder, 1, keep_owners, &owners);
    else
        owners.own =
            identify_file(&review->now->pack, real_path(review, plan->files.items[0].path));

    if (owners.own.game == plan->game) {
        review->old = level_of_found(review->now, owners.own);
    } else if (owners.other.game && review->mode != SAVE_IN_PLACE) {
        Level *other = level_of_found(review->now, owners.other);
        report_error(review->diagnostics, spot_of_file(plan->level),
                     "it belongs to '%s', a level of %s; choose another folder", other->title,
                     other->game->title);
        level_close(other);
        return false;
    }
    Files files = review->old && review->old->world ? world_files(review->arena, review->old->world)
                                                    : (Files){0};
    for (int i = 0; i < files.count; i++) {
        const char *path = path_within(files.items[i].path, review->folder);
        if (path)
            names_include(review->old_files, path);
    }
    return true;
}

static Bytes head_of(const Review *review, const char *path)
{
    Bytes head;
    return os_read_head(review->arena, real_path(review, path), FORMAT_HEAD_SIZE, &head, NULL)
               ? bytes_of("unreadable")
               : head;
}

/* A broken file that the world was read from is patched, so nothing in it is lost. */
static bool was_read_from(const Review *review, const char *path)
{
    Files files = world_files(review->arena, review->plan->world);
    for (int i = 0; i < files.count; i++) {
        if (text_compare(path_name(files.items[i].path), path_name(path)) == 0 &&
            file_has_bytes(real_path(review, path), files.items[i].bytes))
            return true;
    }
    return false;
}

static bool is_part_by_content(const Review *review, const char *path)
{
    Bytes head = head_of(review, path);
    Found found = identify_bytes(path, head);
    return head.size == 0 ||
           (found.game == review->plan->game && found.claim.certainty == MINE_BY_CONTENT) ||
           (names_has(review->old_files, path) && level_is_playable(review->old));
}

static bool refuse_stranger(const Review *review, const char *path)
{
    report_error(review->diagnostics, spot_of_file(shown_path(review, path)),
                 "it is in the way, and its content does not show that it belongs to this level; "
                 "move it, or choose another name");
    return false;
}

/* The files `depth` folders down that would become rooms of the new level. */
static bool find_stale_rooms(const Review *review, const char *folder, int depth)
{
    Pack *pack = &review->now->pack;
    Listing listing = pack_listing(pack, real_path(review, folder));
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        const char *path = path_join(review->plan->arena, folder, entry->name);
        if (entry->is_folder && depth > 0 && !find_stale_rooms(review, path, depth - 1))
            return false;
        if (entry->is_folder || depth > 0 || names_has(review->planned, path) ||
            review->plan->game->format->claim(entry->name, bytes_of("")).depth == 0)
            continue;
        bool is_loaded = names_has(review->old_files, path);
        if ((is_loaded || head_of(review, path).size > 0) && is_part_by_content(review, path))
            files_add(review->stale, path, bytes_of(""));
        else if (is_loaded)
            return refuse_stranger(review, path);
    }
    return true;
}

static uint64_t hash_of_looks(const World *world)
{
    uint64_t hash = 0;
    for (int i = 0; world && i < world->asset_count; i++) {
        const Asset *asset = &world->assets[i];
        if (asset_is_used(world, asset))
            hash += hash_bytes(hash_add(text_hash(asset->name), asset->kind), asset->source.bytes);
    }
    return hash;
}

static bool expect_to_spare_neighbour(void *context, Found found)
{
    const Review *review = context;
    const char *path = found.game ? found_level(review->arena, found) : NULL;
    if (!path ||
        (review->old && found.game == review->old->game && strcmp(path, review->old->path) == 0) ||
        names_has(review->planned, path_within(found.path, review->folder)))
        return true;
    Level *before = level_of_found(review->now, found);
    Level *after = level_of_found(review->after, found);
    bool is_spared = hash_of_looks(before->world) == hash_of_looks(after->world);
    if (!is_spared)
        report_error(review->diagnostics, spot_of_file(review->plan->level),
                     "the files that this level brings along would also change '%s', which lies "
                     "there; give it a folder of its own",
                     path_name(before->path));
    for (int i = 0; before->world && i < before->world->asset_count; i++) {
        const Asset *asset = &before->world->assets[i];
        const char *file = path_within(asset->source.shown, review->folder);
        if (file && asset_is_used(before->world, asset))
            names_include(review->shared, arena_copy_string(review->arena, file));
    }
    level_close(before);
    level_close(after);
    return is_spared;
}

static bool is_changed(const Review *review, const File *file)
{
    return !file_has_bytes(real_path(review, file->path), file->bytes);
}

/* The levels in a pack share its assets; elsewhere, only those right in the folder. */
static bool expect_to_spare_neighbours(Review *review)
{
    const Plan *plan = review->plan;
    const World *old = review->old ? review->old->world : NULL;
    bool touches_assets = review->mode == SAVE_OVER && old && old->asset_count > 0;
    for (int i = plan->own_count; !touches_assets && i < plan->files.count; i++)
        touches_assets = is_changed(review, &plan->files.items[i]);
    int errors = review->diagnostics->errors;
    if (touches_assets)
        find_levels(review->now, review->folder,
                    pack_folder_at(review->now, review->folder) ? DEEPEST_LEVEL : 2,
                    expect_to_spare_neighbour, review);
    return review->diagnostics->errors == errors;
}

/* A folder that takes another's place replaces it whole. A level that is one file has no place for
 * assets of its own, so only those go that would hide the new ones. */
static void find_stale_assets(const Review *review, bool replaces_whole)
{
    const World *old = review->old->world;
    for (int i = 0; i < old->asset_count; i++) {
        const Asset *asset = &old->assets[i];
        const char *path = path_within(asset->source.shown, review->folder);
        if (!path || names_has(review->planned, path) || !asset_is_used(old, asset))
            continue;
        bool goes =
            replaces_whole || world_find_asset(review->plan->world, asset->kind, asset->name);
        if (goes && !names_has(review->shared, path) && is_picture_or_sound(asset->source.bytes))
            files_add(review->stale, arena_copy_string(review->plan->arena, path), bytes_of(""));
        else if (!names_has(review->shared, path))
            report_warning(review->diagnostics, spot_of_file(shown_path(review, path)),
                           "this is left as it was, and the new level will use it too");
    }
}

static bool has_same_tiles(const World *a, const World *b)
{
    if (a->room_count != b->room_count)
        return false;
    for (int room = 0; room < a->room_count; room++) {
        if (!point_equal(a->rooms[room].size, b->rooms[room].size))
            return false;
        for (int i = 0; i < room_area(&a->rooms[room]); i++) {
            const TileKind *first = room_kind(a, &a->rooms[room], i);
            const TileKind *second = room_kind(b, &b->rooms[room], i);
            if (first->traits != second->traits || first->role != second->role)
                return false;
        }
    }
    return true;
}

/* A file that lies there already may give the level's codes another meaning. */
static bool expect_to_read_alike(const Review *review)
{
    const Plan *plan = review->plan;
    Found found = identify_file(&review->after->pack, real_path(review, plan->files.items[0].path));
    Level *level = found.game == plan->game ? level_of_found(review->after, found) : NULL;
    const World *world = level ? level->world : NULL;
    const Asset *culprit = NULL;
    for (int i = 0; world && i < world->asset_count; i++) {
        const Asset *asset = &world->assets[i];
        if (asset->kind == ASSET_OTHER && !world_find_asset(plan->world, ASSET_OTHER, asset->name))
            culprit = asset;
    }
    bool is_alike = !culprit || has_same_tiles(world, plan->world);
    if (!is_alike)
        report_error(review->diagnostics, spot_of_file(shown_path(review, culprit->saved_as)),
                     "the level would be misread beside this file; give it a folder of its own");
    level_close(level);
    return is_alike;
}

static bool refuse_existing(const Review *review, const char *path)
{
    report_error(review->diagnostics, spot_of_file(shown_path(review, path)),
                 "it is there already; choose another name, or overwrite it with --force");
    return false;
}

/* Levels in one folder may share an asset, so one that is there already is in nobody's way. */
static bool may_write(const Review *review, int index)
{
    const Plan *plan = review->plan;
    const File *file = &plan->files.items[index];
    const char *real = real_path(review, file->path);
    bool is_asset = index >= plan->own_count;
    if (os_path_kind(real) == PATH_MISSING)
        return true;
    if (review->mode == SAVE_NEW)
        return (is_asset && !is_changed(review, file)) || refuse_existing(review, file->path);
    /* Writing refuses a link or a folder, and says why. */
    const char *target = os_real_path(review->arena, real);
    if (os_path_kind(real) != PATH_FILE || !target || strcmp(target, real) != 0 ||
        !is_changed(review, file))
        return true;
    bool belongs = is_asset ? names_has(review->old_files, file->path)
                            : !plan_is_folder(plan) || is_part_by_content(review, file->path) ||
                                  was_read_from(review, file->path);
    return belongs || refuse_stranger(review, file->path);
}

static bool expect_to_spare_original(const Review *review, const Level *original)
{
    const Names *inputs = level_inputs(review->arena, original);
    const Files *written = &review->plan->files;
    for (int i = 0; i < written->count + review->stale->count; i++) {
        bool is_written = i < written->count;
        const File *file =
            is_written ? &written->items[i] : &review->stale->items[i - written->count];
        if (names_has(inputs, real_path(review, file->path)) &&
            (!is_written || is_changed(review, file))) {
            report_error(
                review->diagnostics, spot_of_file(shown_path(review, file->path)),
                "the level that is being copied is read from this file; choose another name");
            return false;
        }
    }
    return true;
}

static bool review_folder(Review *review, const Level *original)
{
    const Plan *plan = review->plan;
    if (!find_old_level(review))
        return false;
    int depth = plan->game->format->claim(path_name(plan->files.items[0].path), bytes_of("")).depth;
    if (plan_is_folder(plan) && !find_stale_rooms(review, "", depth - 1))
        return false;
    for (int i = 0; i < plan->files.count; i++) {
        if (!may_write(review, i))
            return false;
    }
    if (review->mode == SAVE_NEW && review->stale->count > 0)
        return refuse_existing(review, review->stale->items[0].path);
    if (!expect_to_spare_neighbours(review) ||
        (review->mode != SAVE_IN_PLACE && plan->stem && !expect_to_read_alike(review)))
        return false;
    if (review->mode == SAVE_OVER && review->old && review->old->world)
        find_stale_assets(review, plan_is_folder(plan) && (!original || original->is_folder));
    return !original || expect_to_spare_original(review, original);
}

bool review_plan(Plan *plan, SaveMode mode, const Level *original, Files *stale,
                 Diagnostics *diagnostics)
{
    const char *folder = os_real_path(plan->arena, plan->folder);
    if (!folder || os_path_kind(folder) != PATH_FOLDER)
        return true;
    journal_finish(folder);
    Arena *arena = arena_new();
    Files unsaved = {.arena = arena};
    Mounts now = {0};
    Mounts after = {.unsaved = &unsaved};
    Review review = {arena,
                     plan,
                     mode,
                     stale,
                     diagnostics,
                     folder,
                     mount_disk(&now),
                     .planned = names_new_exact(arena),
                     .old_files = names_new_exact(arena),
                     .shared = names_new_exact(arena)};
    spell_plan(&review);
    for (int i = 0; i < plan->files.count; i++)
        files_add(&unsaved, real_path(&review, plan->files.items[i].path),
                  plan->files.items[i].bytes);
    review.after = mount_disk(&after);

    bool is_fine = review_folder(&review, original);
    level_close(review.old);
    mounts_close(&now);
    mounts_close(&after);
    arena_free(arena);
    return is_fine;
}
