#include "places.h"

#include "base/path.h"
#include "levels/library.h"
#include "levels/scan.h"

const char *in(const char *folder, const char *name)
{
    return path_join(test_arena(), folder, name);
}

const char *save(const Level *level, const char *path, SaveMode mode)
{
    Diagnostics diagnostics = {.arena = test_arena()};
    bool is_saved = level_save(level->game, level->world, path, mode, &diagnostics);
    assert_int_equal(is_saved, diagnostics.errors == 0);
    return messages_of(&diagnostics);
}

Level *starter_at(const char *game, const char *path)
{
    assert_string_equal(save(kept(level_starter(game_find(game))), path, SAVE_NEW), "");
    return kept(level_open(path));
}

static void add_messages(void *context, Level *level)
{
    buffer_printf(context, "%s", messages_of(&level->diagnostics));
    level_close(level);
}

const char *scan_messages(const char *path)
{
    Buffer messages = {.arena = test_arena()};
    Mounts mounts = {0};
    Scan *scan = scan_new(&mounts, add_messages, &messages);
    scan_path(scan, path);
    scan_free(scan);
    mounts_close(&mounts);
    return buffer_bytes(&messages).data;
}

const char *listed_names(const char *path)
{
    Buffer names = {.arena = test_arena()};
    Library *library = library_of(path);
    for (int i = 0; i < library->count; i++) {
        if (library->levels[i].game)
            buffer_printf(&names, "%s ", path_name(library->levels[i].path));
    }
    library_free(library);
    return buffer_bytes(&names).data;
}
