/* A pack's words and order, edited on its screen. */
#include "base/path.h"
#include "editor/screen/editor.h"
#include "editor/screen/hands.h"
#include "levels/library.h"
#include "system/disk.h"

static const char *folder;

static const char *in_folder(const char *name)
{
    return path_join(test_arena(), folder, name);
}

static void make_pack(const char *booklet)
{
    folder = scratch_folder();
    write_test_file(folder, "a.txt", easy_joe());
    write_test_file(folder, "b.txt", easy_joe());
    Level *starter = kept(level_starter(game_find("jsw")));
    assert_true(level_save(starter->game, starter->world, in_folder("house"), SAVE_NEW,
                           &(Diagnostics){test_arena()}));
    if (booklet)
        write_test_file(folder, BOOKLET_FILE, bytes_of(booklet));
}

static void open_pack(const char *booklet)
{
    make_pack(booklet);
    editor_edit_pack(app, folder);
    run_ticks(1);
}

static const char *booklet_text(void)
{
    return read_test_file(in_folder(BOOKLET_FILE)).data;
}

static void choose_text(const char *text)
{
    click_on(text);
    run_ticks(1);
}

static void set(const char *line, const char *text)
{
    choose_text(line);
    enter_text(text);
}

static void expect_order(const char *expected)
{
    Library *library = library_of(folder);
    Buffer names = {.arena = test_arena()};
    for (int i = 0; i < library->count; i++)
        buffer_printf(&names, "%s ", library->levels[i].name_in_pack);
    library_free(library);
    assert_string_equal(names.data, expected);
}

static void words_reach_the_player_and_leave_the_order_alone(void **unused)
{
    open_pack("wuplay pack 1\n# mine\n");
    set("title", "Clockwork");
    choose_text("3 house");
    set("par", "soon");
    expect_contains(shown_text(), "Expected a time");
    press(SDLK_ESCAPE);
    set("par", "0:42");
    choose_text("0002");
    set("tip", "Mind the gap.");
    set("+ paragraph", "And the rope.");

    const Level *level = kept(level_open(in_folder("house")));
    assert_string_equal(level->pack->words.title, "Clockwork");
    assert_int_equal(level->words.par, 42 * TICKS_PER_SECOND);
    assert_string_equal(level_room_words(level, 1)->tip, "Mind the gap.\nAnd the rope.");
    expect_contains(booklet_text(), "# mine");
    expect_order("a.txt b.txt house ");
}

static void a_paragraph_is_changed_or_removed_by_itself(void **unused)
{
    open_pack("wuplay pack 1\nabout One.\nabout Two.\nabout Three.\n");
    set("Two.", "Second.");
    assert_string_equal(booklet_text(), "wuplay pack 1\nabout One.\nabout Second.\nabout Three.\n");
    choose_text("Three.");
    press(SDLK_BACKSPACE);
    press(SDLK_RETURN);
    assert_string_equal(booklet_text(), "wuplay pack 1\nabout One.\nabout Second.\n");
}

static void a_level_moves_and_that_is_undone(void **unused)
{
    open_pack("wuplay pack 1\nlevel b.txt\n");
    const char *before = booklet_text();
    press(SDLK_END);
    press_with(KMOD_CTRL, SDLK_UP);
    expect_order("b.txt house a.txt ");
    choose_text("Earlier");
    choose_text("Earlier");
    expect_contains(shown_text(), "first level already");
    expect_order("house b.txt a.txt ");
    press_with(KMOD_CTRL, SDLK_z);
    press_with(KMOD_CTRL, SDLK_z);
    assert_string_equal(booklet_text(), before);
    expect_contains(shown_text(), "3 house");
}

static void what_another_program_wrote_meanwhile_stays(void **unused)
{
    open_pack("wuplay pack 1\n");
    set("title", "Mine");
    write_test_file(folder, BOOKLET_FILE, bytes_of("wuplay pack 1\nauthor Ann\n"));
    press_with(KMOD_CTRL, SDLK_z);
    expect_contains(shown_text(), "Another program");
    choose_text("about");
    write_test_file(folder, BOOKLET_FILE, bytes_of("wuplay pack 1\nauthor Ann\nabout Hers.\n"));
    enter_text("Mine.");
    assert_string_equal(booklet_text(), "wuplay pack 1\nauthor Ann\nabout Hers.\nabout Mine.\n");
}

static void a_file_that_is_not_ours_to_change_is_refused(void **unused)
{
    const char *const files[] = {"wuplay pack 2\n", "socks\ntoothbrush\n"};
    for (int i = 0; i < COUNT(files); i++) {
        open_pack(files[i]);
        expect_contains(window_title(), "Cannot edit this pack");
        assert_string_equal(booklet_text(), files[i]);
    }
    editor_edit_pack(app, write_test_file(folder, "pack.zip", bytes_of("PK")));
    run_ticks(1);
    expect_contains(shown_text(), "A zipped pack");
}

static void a_rooms_words_follow_it_in_every_game(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        const char *path = edit_new(games[i].id);
        if (!command_applies(editor, DO_ADD_ROOM))
            continue;
        folder = path_folder(test_arena(), path);
        command_do(editor, DO_ADD_ROOM);
        editor->draft->room = 1;
        command_do(editor, DO_SAVE);
        write_test_file(
            folder, BOOKLET_FILE,
            bytes_of(arena_printf(test_arena(), "wuplay pack 1\nlevel mine\nroom %s\ntip Second.\n",
                                  editor_world(editor)->rooms[1].name)));
        command_do(editor, DO_MOVE_EARLIER);
        command_do(editor, DO_SAVE);
        const Level *level = kept(level_open(path));
        assert_string_equal(level_room_words(level, editor->draft->room)->tip, "Second.");
        assert_null(level_room_words(level, 1)->tip);
        command_do(editor, DO_UNDO);
        command_do(editor, DO_SAVE);
        assert_string_equal(level_room_words(kept(level_open(path)), 1)->tip, "Second.");
    }
}

static void a_levels_folder_becomes_a_pack_only_when_asked(void **unused)
{
    make_pack(NULL);
    open_editor(in_folder("b.txt"));
    paint_something();
    press_with(KMOD_CTRL, SDLK_p);
    press(SDLK_RETURN);
    assert_true(screen_is_on_top(&editor->screen));
    press_with(KMOD_CTRL, SDLK_p);
    choose_text("Make it a pack");
    assert_int_equal(os_path_kind(in_folder(BOOKLET_FILE)), PATH_MISSING);
    set("title", "Three");
    expect_order("a.txt b.txt house ");
    press(SDLK_ESCAPE);
    press_with(KMOD_CTRL, SDLK_s);
    assert_string_equal(saved_label(in_folder("b.txt"), (Point){5, 3}), "brick");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(words_reach_the_player_and_leave_the_order_alone),
        WITH_APP(a_paragraph_is_changed_or_removed_by_itself),
        WITH_APP(a_level_moves_and_that_is_undone),
        WITH_APP(what_another_program_wrote_meanwhile_stays),
        WITH_APP(a_file_that_is_not_ours_to_change_is_refused),
        WITH_APP(a_rooms_words_follow_it_in_every_game),
        WITH_APP(a_levels_folder_becomes_a_pack_only_when_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
