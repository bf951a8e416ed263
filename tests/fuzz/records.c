/* What the program records for a player. Each input is read as a replay, as a script, as saves, as
 * medals and as settings. */
#include "fuzz/targets.h"

#include "app/bindings.h"
#include "base/path.h"
#include "base/reader.h"
#include "fixtures/levels.h"
#include "levels/journal.h"
#include "levels/level_save.h"
#include "player/saves.h"
#include "system/disk.h"
#include "system/writing.h"

#include <string.h>

enum { MOST_TICKS = 500 };

static void read_as_script(Arena *arena, const Source *source)
{
    Diagnostics diagnostics = {.arena = arena};
    Script script = {.arena = arena}, again = {.arena = arena};
    require_fitting_diagnostics(&diagnostics, script_parse(&script, source, 0, &diagnostics));

    Buffer text = {.arena = arena};
    script.count = min_int(script.count, MOST_TICKS);
    script_write(&script, &text);
    script_parse(&again, &(Source){.bytes = buffer_bytes(&text)}, 0, &diagnostics);
    require(bytes_equal((Bytes){(char *)script.ticks, (size_t)script.count},
                        (Bytes){(char *)again.ticks, (size_t)again.count}),
            "a script reads back as it was written");
}

/* It is played on its game's starter, whichever level it names. */
static void read_as_replay(Arena *arena, const Source *source)
{
    Diagnostics diagnostics = {.arena = arena};
    Replay *replay = replay_parse(arena, source, &diagnostics);
    require_fitting_diagnostics(&diagnostics, replay);
    if (!replay)
        return;
    const Game *game = game_find(replay->game);
    Level *level = level_starter(game ? game : &games[0]);
    replay->input.count = min_int(replay->input.count, MOST_TICKS);
    bool passes =
        replay_suits(replay, level, &diagnostics) &&
        replay_verify(replay, play_new(arena, level->game->engine, level->world, &replay->start),
                      &diagnostics);
    require_fitting_diagnostics(&diagnostics, passes);
    level_close(level);
}

static void use_saves(const char *folder, Diagnostics *diagnostics)
{
    Saves *saves = saves_open(folder, diagnostics);
    const char *level = saves_last_level(saves, diagnostics->arena);
    level = level ? level : "/a.txt";
    record_best(saves_find(saves, level));
    saves_add_win(saves, level, (Win){.replay = ""});
    saves_add_practice(saves, level, (Win){.ticks = 1, .replay = "a.replay"});
    saves_add_medals(saves, level, 1U << MEDAL_PAR);
    saves_add_room(saves, level, (RoomRecord){"1", .ticks = 1});
    saves_sync(saves, diagnostics);
    saves_close(saves);
}

static void use_settings(const char *folder, Diagnostics *diagnostics)
{
    Settings *settings = settings_open(folder, diagnostics);
    Bindings bindings = bindings_read(settings);
    for (Action action = 0; action < ACTION_COUNT; action++)
        bindings_label(&bindings, action, action % 2);
    settings_set(settings, SETTING_MUSIC, settings_get(settings, SETTING_SPEED));
    settings_sync(settings, diagnostics);
    settings_close(settings);
}

static void empty_folder(Arena *arena, const char *folder)
{
    FolderEntries entries;
    os_list(arena, folder, &entries);
    for (int i = 0; i < entries.count; i++)
        os_remove(path_join(arena, folder, entries.items[i].name));
}

/* Going to the disk is slow, so it is only for an input with the right heading. */
static void read_as_store(Arena *arena, Bytes input, const char *name,
                          void (*use)(const char *folder, Diagnostics *diagnostics))
{
    static const char *folder;
    Reader heading = reader_of_bytes(input);
    if (!reader_next_filled_line(&heading) ||
        !reader_take_words(&heading, arena_printf(arena, "wuplay %s", name)))
        return;
    folder = folder ? folder : scratch_folder();
    Diagnostics first = {.arena = arena}, second = {.arena = arena};
    const char *path = arena_printf(arena, "%s/%s.txt", folder, name);
    os_write(path, input, &first);
    use(folder, &first);
    require_fitting_diagnostics(&first, true);
    use(folder, &second);
    if (first.count > 0 && strstr(diagnostic_text(arena, &first.items[0]), "a newer wuplay"))
        require(file_has_bytes(path, input), "a newer version's file is left alone");
    else
        require(second.count == 0, "what the program has written reads back undamaged");
    empty_folder(arena, folder);
}

void fuzz_records(const FuzzTarget *target, Arena *arena, Bytes input)
{
    Source source = {"a.replay", "a.replay", input};
    read_as_script(arena, &source);
    read_as_replay(arena, &source);
    read_as_store(arena, input, "saves", use_saves);
    read_as_store(arena, input, "medals", use_saves);
    read_as_store(arena, input, "settings", use_settings);
}

static void add_file(Files *seeds, const char *folder, const char *name)
{
    files_add(seeds, name, read_test_file(path_join(test_arena(), folder, name)));
}

static void add_replay_seeds(Files *seeds, const Game *game, const char *folder)
{
    const Level *starter = kept(level_starter(game));
    Script input = replay_of(kept(first_level_of(game)))->input;
    input.count = min_int(input.count, MOST_TICKS);
    Fields start = play_progress(play_of(starter), test_arena(), true);
    replay_write(path_join(test_arena(), folder, "a.replay"), starter, &start, &input,
                 &(Diagnostics){test_arena()});
    add_file(seeds, folder, "a.replay");

    Buffer script = {.arena = test_arena()};
    script_write(&input, &script);
    files_add(seeds, "script", buffer_bytes(&script));
}

void add_record_seeds(const FuzzTarget *target, Files *seeds)
{
    const char *folder = scratch_folder();
    for (int i = 0; i < game_count; i++) {
        add_replay_seeds(seeds, &games[i], folder);
        save_a_bookmark(&games[i], folder);
    }
    Diagnostics diagnostics = {.arena = test_arena()};
    use_saves(folder, &diagnostics);
    add_file(seeds, folder, "saves.txt");
    add_file(seeds, folder, "medals.txt");

    Settings *settings = settings_open(folder, &diagnostics);
    Bindings bindings = bindings_default();
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        bindings_set(&bindings, ACTION_HINT, slot, bindings.keys[0][slot]);
    bindings_write(&bindings, settings);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings_set(settings, setting, setting_kinds[setting].max);
    settings_sync(settings, &diagnostics);
    settings_close(settings);
    add_file(seeds, folder, "settings.txt");
}
