/* What a pack.txt does for the levels round it. */
#include "places.h"

#include "base/path.h"
#include "levels/library.h"

static const char booklet[] = "wuplay pack 1\ntitle Clockwork\nauthor A. Modder\n"
                              "level z/vault.dat\ntitle The Vault\nroom 1\ntitle Dig\ntip Mind.\n"
                              "level Screens\npar 1:00\n"
                              "level joe/spring.txt\ntitle Winding\n";

static const char *clockwork(const char *words)
{
    const char *folder = in(scratch_folder(), "clock");
    starter_at("george", in(folder, "z/vault.dat"));
    starter_at("jsw", in(folder, "Screens"));
    const char *const joes[] = {"joe/spring.txt", "extra10.txt", "extra9.txt", "a/first.txt"};
    for (int i = 0; i < COUNT(joes); i++)
        write_test_file(folder, joes[i], easy_joe());
    write_test_file(folder, "PACK.TXT", bytes_of(words));
    return folder;
}

static const char *names_in_play(const char *path)
{
    Buffer names = {.arena = test_arena()};
    for (const Level *level = NULL; path; path = level_next(level, test_arena())) {
        level = kept(level_open(path));
        buffer_printf(&names, "%s ", path_name(level->path));
    }
    return names.data;
}

static void levels_are_listed_and_played_in_the_packs_order(void **unused)
{
    const char *folder = clockwork(booklet);
    const char *zip = in(scratch_folder(), "a.zip");
    const char *wrapped = in(scratch_folder(), "b.zip");
    zip_folder(folder, zip);
    zip_folder(path_folder(test_arena(), folder), wrapped);
    const char *const ways[] = {folder, in(folder, "PACK.TXT"), zip, wrapped};
    for (int i = 0; i < COUNT(ways); i++) {
        const char *order = "vault.dat Screens spring.txt first.txt extra9.txt extra10.txt ";
        assert_string_equal(listed_names(ways[i]), order);
        assert_string_equal(names_in_play(ways[i]), order);
        assert_string_equal(scan_messages(ways[i]), "");
    }
}

static void a_level_that_is_opened_alone_has_its_packs_words(void **unused)
{
    const char *folder = clockwork(booklet);
    const Level *vault = kept(level_open(in(folder, "z/vault.dat")));
    assert_string_equal(vault->title, "The Vault");
    assert_string_equal(vault->pack->words.author, "A. Modder");
    assert_string_equal(vault->name_in_pack, "z/vault.dat");
    assert_string_equal(level_room_words(vault, 0)->tip, "Mind.");
    assert_int_equal(kept(level_open(in(folder, "Screens/lev0002.txt")))->words.par,
                     60 * TICKS_PER_SECOND);
    assert_string_equal(kept(level_open(in(folder, "extra9.txt")))->title, "extra9");
    assert_string_equal(kept(level_open(in(folder, "joe/spring.txt")))->world->rooms[0].title,
                        "Winding");
}

static void a_packs_words_are_not_saved_into_its_levels(void **unused)
{
    const char *folder = clockwork(replaced(booklet, "par 1:00", "room 0001\ntitle Other"));
    const char *const files[] = {"z/vault.dat", "Screens/lev0001.txt", "joe/spring.txt"};
    for (int i = 0; i < COUNT(files); i++) {
        Bytes before = read_test_file(in(folder, files[i]));
        const Level *level = kept(level_open(in(folder, files[i])));
        assert_string_equal(save(level, level->path, SAVE_IN_PLACE), "");
        expect_same_bytes(read_test_file(in(folder, files[i])), before);
    }
}

static void a_packs_art_and_music_serve_levels_that_have_none(void **unused)
{
    const char *folder = clockwork(booklet);
    const char *const files[][2] = {{"art/brick.png", "pack's"}, {"art/key.png", "pack's"},
                                    {"music.ogg", "pack's"},     {"music/1.ogg", "pack's"},
                                    {"joe/art/key.png", "own"},  {"joe/spring.ogg", "own"}};
    for (int i = 0; i < COUNT(files); i++)
        write_test_file(folder, files[i][0], bytes_of(files[i][1]));
    const World *spring = kept(level_open(in(folder, "joe/spring.txt")))->world;
    assert_string_equal(world_find_asset(spring, ASSET_ART, "brick")->source.bytes.data, "pack's");
    assert_string_equal(world_find_asset(spring, ASSET_ART, "key")->source.bytes.data, "own");
    assert_string_equal(world_find_asset(spring, ASSET_MUSIC, "music")->source.bytes.data, "own");
    assert_null(world_find_asset(spring, ASSET_MUSIC, "1"));
    const World *screens = kept(level_open(in(folder, "Screens")))->world;
    assert_string_equal(world_find_asset(screens, ASSET_MUSIC, "music")->source.bytes.data,
                        "pack's");
    assert_string_equal(scan_messages(folder), "");
}

static void a_broken_booklet_hides_no_level(void **unused)
{
    const char *const broken[][2] = {
        {replaced(booklet, "level Screens", "level Screen"),
         "PACK.TXT:9:1: warning: there is no level 'Screen'"},
        {replaced(booklet, "room 1", "room 99"), "PACK.TXT:6:1: warning: there is no room '99'"},
        {replaced(booklet, "par", "\x01\xFF"), "PACK.TXT:10:1: warning: there is no key"},
        {replaced(booklet, "pack 1", "pack 2"), "this pack has version 2"},
        {replaced(booklet, "wuplay", "wupley"), "expected it to start with 'wuplay pack 1'"},
        {"", "expected it to start with"}};
    for (int i = 0; i < COUNT(broken); i++) {
        const char *folder = clockwork(broken[i][0]);
        expect_contains(scan_messages(folder), broken[i][1]);
        Library *library = library_of(folder);
        int playable = 0;
        for (int level = 0; level < library->count; level++)
            playable += !library->levels[level].error;
        library_free(library);
        assert_int_equal(playable, 6);
    }
}

static void a_pack_lies_together_among_loose_levels_and_other_packs(void **unused)
{
    const char *folder = clockwork(booklet);
    write_test_file(folder, "a/pack.txt", bytes_of("wuplay pack 1\n"));
    const char *above = path_folder(test_arena(), folder);
    write_test_file(above, "loose.txt", easy_joe());
    Library *library = library_of(above);
    assert_string_equal(listed_names(above),
                        "loose.txt first.txt vault.dat Screens spring.txt extra9.txt extra10.txt ");
    assert_null(library->levels[0].pack);
    assert_string_equal(library->levels[1].pack->words.title, "a");
    assert_ptr_equal(library->levels[2].pack, library->levels[6].pack);
    library_free(library);
}

static void a_change_to_the_booklet_reloads_its_levels(void **unused)
{
    const char *folder = clockwork(booklet);
    Level *level = kept(level_open(in(folder, "joe/spring.txt")));
    write_test_file(folder, "PACK.TXT", bytes_of(replaced(booklet, "Winding", "Wound")));
    assert_string_equal(kept(level_reopen_if_changed(level))->title, "Wound");
}

static void folder_levels_without_a_pack_lead_on_to_their_own_game(void **unused)
{
    const char *folder = scratch_folder();
    starter_at("scene", in(folder, "a"));
    starter_at("jsw", in(folder, "b"));
    starter_at("scene", in(folder, "c"));
    assert_string_equal(names_in_play(folder), "a c ");
}

static void every_bundled_level_is_named_in_a_pack_without_mistakes(void **unused)
{
    Library *library = library_of(project_path("levels"));
    for (const Listed *level = library->levels; level < library->levels + library->count; level++) {
        assert_null(level->error);
        assert_null(level->warning);
        assert_non_null(level->pack);
        assert_non_null(level->pack->words.ending);
        const Replay *solution =
            replay_read(test_arena(), level->replay, &(Diagnostics){test_arena()});
        assert_true(level->words.par == 0 || level->words.par >= solution->input.count);
    }
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_listed_and_played_in_the_packs_order),
        cmocka_unit_test(a_level_that_is_opened_alone_has_its_packs_words),
        cmocka_unit_test(a_packs_words_are_not_saved_into_its_levels),
        cmocka_unit_test(a_packs_art_and_music_serve_levels_that_have_none),
        cmocka_unit_test(a_broken_booklet_hides_no_level),
        cmocka_unit_test(a_pack_lies_together_among_loose_levels_and_other_packs),
        cmocka_unit_test(a_change_to_the_booklet_reloads_its_levels),
        cmocka_unit_test(folder_levels_without_a_pack_lead_on_to_their_own_game),
        cmocka_unit_test(every_bundled_level_is_named_in_a_pack_without_mistakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
