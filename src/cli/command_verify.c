#include "cli/cli.h"

#include "base/path.h"
#include "base/text.h"
#include "core/finder.h"
#include "core/os.h"

typedef struct Paths {
    Arena *arena;
    const char **items;
    int count;
} Paths;

static void add_replays(Paths *paths, Pack *pack, const char *folder, int depth)
{
    Listing listing = pack_list(pack, folder);
    for (int i = 0; i < listing.count; i++) {
        const Entry *entry = &listing.entries[i];
        const char *path = path_join(pack->arena, folder, entry->name);
        if (entry->is_folder && depth > 0)
            add_replays(paths, pack, path, depth - 1);
        else if (is_replay_path(entry->name) && entry->name[0] != '.')
            *ARENA_PUSH(paths->arena, paths->items, paths->count) =
                arena_copy_string(paths->arena, pack_shown_path(pack, path));
    }
}

static void add_path(Paths *paths, const char *path, Diagnostics *diagnostics)
{
    if (os_path_kind(path) != PATH_FOLDER) {
        *ARENA_PUSH(paths->arena, paths->items, paths->count) = path;
        return;
    }
    Mount *mount = mount_path(path, NULL, diagnostics);
    if (mount) {
        add_replays(paths, &mount->pack, "", DEEPEST_LEVEL);
        mount_close(mount);
    }
}

static bool verify_one(const char *path)
{
    Arena *arena = arena_new();
    Diagnostics diagnostics = {arena};
    const Replay *replay = replay_read(arena, path, &diagnostics);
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
    Paths paths = {request->arena};
    Diagnostics diagnostics = {request->arena};
    for (int i = 0; i < request->operand_count; i++)
        add_path(&paths, request->operands[i], &diagnostics);
    if (paths.count == 0)
        report_error(&diagnostics, spot_of_file(request->operands[0]),
                     "there are no replays here; expected files that end in .replay");
    bool found_all = print_diagnostics(&diagnostics);

    int passed = 0;
    for (int i = 0; i < paths.count; i++)
        passed += verify_one(paths.items[i]);
    printf("%d passed, %d failed\n", passed, paths.count - passed);
    return found_all && passed == paths.count ? EXIT_DONE : EXIT_NOT_DONE;
}
