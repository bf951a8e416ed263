#include "cli/cli.h"

#include "base/path.h"
#include "base/text.h"
#include "levels/finder.h"
#include "system/os.h"

/* They are all read first, because no level can be opened while their folder is mounted. */
typedef struct Replays {
    Arena *arena;
    Diagnostics diagnostics;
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

static void add_folder(Replays *replays, Pack *pack, const char *folder, int depth)
{
    Listing listing = pack_list(pack, folder);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        const char *path = path_join(pack->arena, folder, entry->name);
        if (entry->is_folder && depth > 0) {
            add_folder(replays, pack, path, depth - 1);
        } else if (is_replay_path(entry->name) && entry->name[0] != '.') {
            Source source;
            bool was_read = pack_read(pack, path, MAX_FILE_SIZE, replays->arena,
                                      &replays->diagnostics, &source);
            add_source(replays, was_read, source);
        }
    }
}

static void add_path(Replays *replays, const char *path)
{
    if (os_path_kind(path) != PATH_FOLDER && !text_ends_with(path, ".zip")) {
        Source source;
        bool was_read =
            os_read(replays->arena, path, MAX_FILE_SIZE, &replays->diagnostics, &source);
        add_source(replays, was_read, source);
        return;
    }
    Mount *mount = mount_path(path, NULL, &replays->diagnostics);
    if (mount) {
        add_folder(replays, &mount->pack, "", DEEPEST_LEVEL);
        mount_close(mount);
    }
}

static bool verify_one(const Source *source)
{
    Arena *arena = arena_new();
    Diagnostics diagnostics = {arena};
    const char *path = source->shown;
    const Replay *replay = replay_parse(arena, source, &diagnostics);
    Level *level = replay ? level_open(replay->level) : NULL;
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
    Replays replays = {request->arena, {request->arena}};
    for (int i = 0; i < request->operand_count; i++)
        add_path(&replays, request->operands[i]);
    if (replays.count == 0 && replays.diagnostics.errors == 0)
        report_error(&replays.diagnostics, spot_of_file(request->operands[0]),
                     "there are no replays here; expected files that end in .replay");
    bool found_all = print_diagnostics(&replays.diagnostics);

    int passed = 0;
    for (int i = 0; i < replays.count; i++)
        passed += verify_one(&replays.sources[i]);
    printf("%d passed, %d failed\n", passed, replays.count - passed + replays.unreadable);
    return found_all && passed == replays.count ? EXIT_DONE : EXIT_NOT_DONE;
}
