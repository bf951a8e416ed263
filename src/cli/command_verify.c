#include "cli/cli.h"

#include "base/path.h"
#include "base/text.h"
#include "levels/identify.h"
#include "system/disk.h"

/* They are all read first, so that the unreadable ones are reported before the results. */
typedef struct Replays {
    Arena *arena;
    Diagnostics diagnostics;
    Mounts mounts;
    Source *sources;
    int count;
    int unreadable;
} Replays;

static void add_source(Replays *replays, bool was_read, Source source)
{
    source.path = source.shown; /* Its level is named from there. */
    if (was_read)
        *ARENA_PUSH(replays->arena, replays->sources, replays->count) = source;
    replays->unreadable += !was_read;
}

static void add_file(Replays *replays, Mount *mount, const char *path)
{
    Source source;
    bool was_read = mount_read(mount, path, MAX_FILE_SIZE, &replays->diagnostics, &source);
    add_source(replays, was_read, source);
}

static void add_folder(Replays *replays, Mount *mount, const char *folder, int depth)
{
    Pack *pack = &mount->pack;
    Listing listing = pack_listing(pack, folder);
    if (listing.problem)
        report_error(&replays->diagnostics, spot_of_file(pack_shown_path(pack, folder)),
                     "cannot read it: %s", listing.problem);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        if (is_clutter(pack->arena, listing, entry->name))
            continue;
        const char *path = path_join(pack->arena, folder, entry->name);
        if (entry->is_folder && depth > 0)
            add_folder(replays, mount, path, depth - 1);
        else if (is_replay_path(entry->name))
            add_file(replays, mount, path);
    }
}

static void add_path(Replays *replays, const char *path)
{
    PathKind kind = os_path_kind(path);
    if ((kind == PATH_FILE || kind == PATH_OTHER) && !text_ends_with(path, ".zip")) {
        Source source;
        bool was_read =
            os_read(replays->arena, path, MAX_FILE_SIZE, &replays->diagnostics, &source);
        add_source(replays, was_read, source);
        return;
    }
    Mount *mount = mount_path(&replays->mounts, path, &replays->diagnostics);
    if (!mount)
        replays->unreadable += !text_ends_with(path, ".zip");
    else if (anchor_is_file(mount))
        add_file(replays, mount, mount->pack.anchor);
    else
        add_folder(replays, mount, mount->pack.anchor, DEEPEST_LEVEL);
}

static bool verify_one(Mounts *mounts, const Source *source)
{
    Arena *arena = arena_new();
    Diagnostics diagnostics = {arena};
    const char *path = source->shown;
    const Replay *replay = replay_parse(arena, source, &diagnostics);
    Level *level = replay ? level_open_in(mounts, replay->level) : NULL;
    Buffer end = {.arena = arena};
    if (level && !level_is_playable(level)) {
        report_error(&diagnostics, spot_of_file(path), "its level does not load: %s",
                     diagnostics_first_error(&level->diagnostics));
    } else if (level && replay_suits(replay, level, &diagnostics)) {
        Play *play = play_new(arena, level->game->engine, level->world, &replay->start);
        replay_verify(replay, play, &diagnostics);
        buffer_printf(&end, ": ");
        play_describe(play, &end);
    }
    bool passed = print_diagnostics(&diagnostics);
    printf("%s %s%s\n", passed ? "ok  " : "FAIL", text_printable(arena, bytes_of(path)),
           buffer_bytes(&end).data);
    level_close(level);
    arena_free(arena);
    return passed;
}

ExitStatus command_verify(const Request *request)
{
    Replays replays = {request->arena, {request->arena}, {.skips_overrides = true}};
    for (int i = 0; i < request->operand_count; i++)
        add_path(&replays, request->operands[i]);
    if (replays.count == 0 && replays.diagnostics.errors == 0)
        report_error(&replays.diagnostics, spot_of_file(request->operands[0]),
                     "there are no replays here; expected files that end in .replay");
    bool found_all = print_diagnostics(&replays.diagnostics);

    int passed = 0;
    for (int i = 0; i < replays.count; i++)
        passed += verify_one(&replays.mounts, &replays.sources[i]);
    mounts_close(&replays.mounts);
    printf("%d passed, %d failed\n", passed, replays.count - passed + replays.unreadable);
    return found_all && passed == replays.count ? EXIT_DONE : EXIT_NOT_DONE;
}
