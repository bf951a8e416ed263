#include "levels/journal.h"

#include "base/hash.h"
#include "base/names.h"
#include "base/path.h"
#include "base/text.h"
#include "system/disk.h"
#include "system/lock.h"
#include "system/process.h"
#include "system/writing.h"
#include "wuplay/limits.h"

#include <inttypes.h>
#include <string.h>

/* It holds the three texts of each Step in turn, with a NUL after each. */
#define JOURNAL_FILE ".wuplay-journal"

typedef struct Step {
    const char *path;      /* from the folder */
    const char *temporary; /* the name of the new file, which lies beside it; "" to remove it */
    const char *before;    /* the hash of the file that it replaces or removes */
} Step;

typedef struct Change {
    Arena *arena;
    const char *folder;
    Step *steps;
    int count;
    Diagnostics *diagnostics;
} Change;

static const char *path_in(const Change *change, const char *path)
{
    return path_join(change->arena, change->folder, path);
}

static const char *temporary_of(const Change *change, const Step *step)
{
    const char *folder = path_folder(change->arena, path_in(change, step->path));
    return path_join(change->arena, folder, step->temporary);
}

bool file_has_bytes(const char *path, Bytes bytes)
{
    Arena *arena = arena_new();
    Bytes old;
    bool is_same =
        !os_read_head(arena, path, bytes.size + 1, &old, NULL) && bytes_equal(old, bytes);
    arena_free(arena);
    return is_same;
}

const char *existing_part(Arena *arena, const char *path)
{
    while (*path && strcmp(path, "/") != 0 && os_path_kind(path) == PATH_MISSING)
        path = path_folder(arena, path);
    return path;
}

static const char *hash_of_file(const Change *change, const char *path)
{
    Arena *arena = arena_new();
    Bytes bytes;
    const char *state = os_read_head(arena, path, MAX_TEXT_FORM_SIZE, &bytes, NULL)
                            ? "none"
                            : arena_printf(change->arena, "%" PRIx64, hash_bytes(0, bytes));
    arena_free(arena);
    return state;
}

/* Loading ignores the links in a level, so saving must not follow one either. */
static bool passes_a_link(const Change *change, const char *path)
{
    for (; *path; path = path_folder(change->arena, path)) {
        if (os_is_link(path_in(change, path)))
            return true;
    }
    return false;
}

static bool went_well(const Change *change, const char *problem, const char *path)
{
    if (problem)
        report_error(change->diagnostics, spot_of_file(path_in(change, path)),
                     "cannot write it: %s", problem);
    return !problem;
}

/* What could not be replaced may not be removed either, so a removal is staged too. */
static bool stage(Change *change, const File *file, bool removes)
{
    const char *path = path_in(change, file->path);
    if (os_path_kind(path) == PATH_OTHER)
        return went_well(change, "it is not a plain file", file->path);
    if (passes_a_link(change, file->path))
        return went_well(change, "a link leads it out of the level's folder", file->path);
    Staged staged;
    if (!went_well(change, os_stage(change->arena, path, file->bytes, &staged), file->path))
        return false;
    if (removes)
        os_remove(staged.temporary);
    *ARENA_PUSH(change->arena, change->steps, change->count) =
        (Step){file->path, removes ? "" : path_name(staged.temporary), hash_of_file(change, path)};
    return true;
}

static bool stage_all(Change *change, const Files *written, const Files *removed)
{
    bool is_fine = true;
    Names *kept = names_new(change->arena);
    for (int i = 0; is_fine && i < written->count; i++) {
        const File *file = &written->items[i];
        names_add(kept, file->path, i);
        is_fine =
            file_has_bytes(path_in(change, file->path), file->bytes) || stage(change, file, false);
    }
    for (int i = 0; is_fine && i < removed->count; i++) {
        /* On a disk that ignores letter case, it may be a written file in another spelling. */
        int alike = names_find(kept, removed->items[i].path);
        if (alike == NO_NAME || !os_is_same_file(path_in(change, written->items[alike].path),
                                                 path_in(change, removed->items[i].path)))
            is_fine = stage(change, &removed->items[i], true);
    }
    return is_fine;
}

static bool write_journal(const Change *change)
{
    Buffer text = {.arena = change->arena};
    for (int i = 0; i < change->count; i++) {
        const Step *step = &change->steps[i];
        buffer_printf(&text, "%s%c%s%c%s%c", step->path, 0, step->temporary, 0, step->before, 0);
    }
    return os_write(path_in(change, JOURNAL_FILE), buffer_bytes(&text), change->diagnostics);
}

static void discard(const Change *change, const Step *step)
{
    if (*step->temporary)
        os_remove(temporary_of(change, step));
}

static bool flush_all(const Change *change)
{
    const char **temporaries = ARENA_NEW(change->arena, const char *, change->count);
    int count = 0;
    for (int i = 0; i < change->count; i++) {
        if (*change->steps[i].temporary)
            temporaries[count++] = temporary_of(change, &change->steps[i]);
    }
    return went_well(change, os_flush(temporaries, count), "");
}

static const char *take_step(const Change *change, const Step *step)
{
    const char *path = path_in(change, step->path);
    if (*step->temporary)
        return os_rename(temporary_of(change, step), path);
    const char *problem = os_remove(path);
    if (strchr(step->path, '/'))
        os_remove(path_folder(change->arena, path));
    return problem;
}

/* After a failure the journal stays, so that the rest is done once it can be. */
static bool take_steps(const Change *change)
{
    for (int i = 0; i < change->count; i++) {
        const Step *step = &change->steps[i];
        if (!went_well(change, take_step(change, step), step->path))
            return false;
    }
    os_remove(path_in(change, JOURNAL_FILE));
    return true;
}

/* A journal may have come with a stranger's level. */
static bool stays_inside(const Change *change, const Step *step)
{
    const char *simple = path_simplify(change->arena, os_typed_path(change->arena, step->path));
    return simple && *simple && strcmp(simple, step->path) == 0 && !passes_a_link(change, simple) &&
           (!*step->temporary ||
            (text_starts_with(step->temporary, ".wuplay-") && !strpbrk(step->temporary, "/\\")));
}

static bool is_still_due(const Change *change, const Step *step)
{
    const char *waiting =
        *step->temporary ? temporary_of(change, step) : path_in(change, step->path);
    return os_path_kind(waiting) == PATH_FILE &&
           strcmp(hash_of_file(change, path_in(change, step->path)), step->before) == 0;
}

static void finish_while_locked(Arena *arena, const char *folder)
{
    Change change = {arena, folder, .diagnostics = &(Diagnostics){arena}};
    Bytes text;
    if (os_read_head(arena, path_in(&change, JOURNAL_FILE), MAX_FILE_SIZE, &text, NULL))
        return;
    const char *texts[3];
    int count = 0;
    for (const char *at = text.data; at < text.data + text.size; at += strlen(at) + 1) {
        texts[count++] = at;
        if (count < COUNT(texts))
            continue;
        count = 0;
        Step step = {texts[0], texts[1], texts[2]};
        if (stays_inside(&change, &step) && is_still_due(&change, &step))
            *ARENA_PUSH(arena, change.steps, change.count) = step;
        else if (stays_inside(&change, &step))
            discard(&change, &step);
    }
    take_steps(&change);
}

void journal_finish(const char *folder)
{
    Arena *arena = arena_new();
    if (os_path_kind(path_join(arena, folder, JOURNAL_FILE)) == PATH_FILE) {
        Lock lock = os_lock(folder);
        if (!lock.is_busy)
            finish_while_locked(arena, folder);
        os_unlock(lock);
    }
    arena_free(arena);
}

/* Takes away the folders that staging made for a file, if they are empty. */
static void remove_new_folders(Arena *arena, const char *path, const char *existing)
{
    for (const char *folder = path_folder(arena, path); strlen(folder) > strlen(existing);
         folder = path_folder(arena, folder))
        os_remove(folder);
}

static bool change_while_locked(Change *change, const Files *written, const Files *removed)
{
    finish_while_locked(change->arena, change->folder);
    /* A single step cannot be left half done, so it needs no journal. */
    bool is_ready = stage_all(change, written, removed) && flush_all(change) &&
                    (change->count < 2 || write_journal(change));
    if (is_ready && take_steps(change))
        return true;
    bool has_journal = is_ready && change->count > 1;
    for (int i = 0; !has_journal && i < change->count; i++)
        discard(change, &change->steps[i]);
    return false;
}

bool journal_change(const char *folder, const Files *written, const Files *removed,
                    Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    Change change = {arena, folder, .diagnostics = diagnostics};
    const char **existing = ARENA_NEW(arena, const char *, written->count);
    for (int i = 0; i < written->count; i++)
        existing[i] = existing_part(arena, path_in(&change, written->items[i].path));

    os_hold_quit_requests();
    os_make_folders(folder);
    Lock lock = os_lock(*folder ? folder : ".");
    bool is_done = went_well(&change, lock.is_busy ? "another program is saving here" : NULL, "") &&
                   change_while_locked(&change, written, removed);
    os_unlock(lock);
    for (int i = 0; !is_done && i < written->count; i++)
        remove_new_folders(arena, path_in(&change, written->items[i].path), existing[i]);
    os_release_quit_requests();
    arena_free(arena);
    return is_done;
}
