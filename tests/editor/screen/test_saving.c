#include "base/path.h"
#include "editor/screen/hands.h"
#include "support/tapes.h"
#include "system/disk.h"
#include "system/writing.h"

#include <sys/stat.h>

static void saving_keeps_the_comments(void **unused)
{
    const char *path = edit_new("joe");
    const char *before = read_test_file(path).data;
    drag((Point){1, 1}, (Point){3, 1});
    expect_contains(shown_text(), "3,1 brick");
    press_with(KMOD_CTRL, SDLK_s);
    assert_string_equal(read_test_file(path).data, replaced(before, "\n#   ", "\n####"));
}

static void quitting_asks_about_unsaved_work(void **unused)
{
    const char *path = edit_new("joe");
    paint_something();
    send_window_event(SDL_WINDOWEVENT_CLOSE);
    run_ticks(1);
    expect_contains(window_title(), "Save the changes?");
    press(SDLK_ESCAPE);
    assert_true(screen_is_on_top(&editor->screen));
    app_quit(app);
    run_ticks(1);
    click_on("Throw them away");
    app_take_events(app);
    assert_null(app->top);

    open_editor(path);
    assert_true(draft_is_saved(editor->draft));
    assert_string_equal(label_at(editor->draft, (Point){5, 3}), "empty");
}

static void unsaved_work_comes_back_in_every_game(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        const char *path = edit_new(games[i].id);
        const char *saved = world_text(test_arena(), editor_world(editor));
        paint_something();
        const char *unsaved = world_text(test_arena(), editor_world(editor));
        restart_app();
        open_editor(path);
        expect_same_text(world_text(test_arena(), editor_world(editor)), unsaved);
        click_on("Go back");
        run_ticks(1);
        expect_same_text(world_text(test_arena(), editor_world(editor)), saved);
    }
}

static void recovered_work_asks_before_it_replaces_a_newer_file(void **unused)
{
    const char *path = edit_new("joe");
    paint_something();
    restart_app();
    write_test_file("", path, easy_joe());
    open_editor(path);
    expect_contains(shown_text(), "have changed since");
    press(SDLK_RETURN);
    press_with(KMOD_CTRL, SDLK_s);
    expect_contains(window_title(), "Changed on disk");
    press(SDLK_RETURN);
    expect_same_bytes(read_test_file(path), easy_joe());
    assert_string_equal(label_at(editor->draft, (Point){5, 3}), "brick");
}

static void a_damaged_recovery_file_is_set_aside(void **unused)
{
    const char *path = edit_new("joe");
    const char *recovery = arena_copy_string(test_arena(), editor->document.recovery.path);
    paint_something();
    restart_app();
    Bytes whole = read_test_file(recovery);
    write_test_file("", recovery, (Bytes){whole.data, whole.size / 2});
    open_editor(path);
    assert_true(draft_is_saved(editor->draft));
    assert_int_equal(os_path_kind(arena_printf(test_arena(), "%s.damaged", recovery)), PATH_FILE);
}

static void a_warning_that_has_gone_away_can_still_be_chosen(void **unused)
{
    const char *obstacle = write_test_file(app->folder, "unsaved", bytes_of("not a folder"));
    edit_new("joe");
    paint_something();
    press(SDLK_F7);
    expect_contains(shown_text(), "would not survive");
    assert_null(os_remove(obstacle));
    wait_for_text("No problems");
    press(SDLK_RETURN);
    assert_true(screen_is_on_top(&editor->screen));
}

static void a_read_only_level_is_reported_and_saved_elsewhere(void **unused)
{
    const char *path = edit_new("joe");
    chmod(path, S_IRUSR);
    paint_something();
    press_with(KMOD_CTRL, SDLK_w);
    press(SDLK_RETURN);
    expect_contains(shown_text(), "read-only");
    press(SDLK_RETURN);
    press_with(KMOD_CTRL | KMOD_SHIFT, SDLK_s);
    enter_text("other.txt");
    assert_true(draft_is_saved(editor->draft));
    assert_string_equal(saved_label(path, (Point){5, 3}), "empty");
    assert_string_equal(saved_label(replaced(path, "mine", "other.txt"), (Point){5, 3}), "brick");
}

static void a_zipped_level_is_checked_and_saved_as_a_copy(void **unused)
{
    const char *zip = path_join(test_arena(), scratch_folder(), "pack.zip");
    zip_folder(edit_new("jsw"), zip);
    Bytes before = read_test_file(zip);
    open_editor(zip);
    wait_for_text("No problems");
    paint_something();
    press_with(KMOD_CTRL, SDLK_s);
    const char *copy = path_join(test_arena(), app_levels_folder(test_arena()), "pack");
    assert_string_equal(saved_label(copy, (Point){5, 3}), "wall");
    assert_false(editor->document.saves_a_copy);
    expect_same_bytes(read_test_file(zip), before);
}

static void a_tape_is_saved_as_a_folder_and_never_written(void **unused)
{
    Bytes before = as_tap(small_game());
    const char *tape = write_test_file(scratch_folder(), "game.tap", before);
    open_editor(tape);
    paint_something();
    restart_app();
    open_editor(tape);
    click_on("Keep the changes");
    command_do(editor, DO_SAVE_AS);
    enter_text("game.tap");
    expect_contains(shown_text(), "saved as a folder");
    press(SDLK_ESCAPE);
    press_with(KMOD_CTRL, SDLK_s);
    drag((Point){5, 6}, (Point){5, 6});
    press_with(KMOD_CTRL, SDLK_s);

    const char *copy = path_join(test_arena(), app_levels_folder(test_arena()), "game");
    assert_string_equal(saved_label(copy, (Point){5, 3}), "wall");
    assert_string_equal(saved_label(copy, (Point){5, 6}), "wall");
    expect_same_bytes(read_test_file(tape), before);
}

static void changes_by_another_program_are_taken_in_or_asked_about(void **unused)
{
    const char *path = edit_new("joe");
    write_test_file("", path, easy_joe());
    wait_for_text("Reloaded");
    assert_string_equal(label_at(editor->draft, (Point){0, 0}), "Joe");
    paint_something();
    Bytes theirs = joe_text("Q\n", "LevelExit: 9 0");
    write_test_file("", path, theirs);
    press_with(KMOD_CTRL, SDLK_s);
    expect_same_bytes(read_test_file(path), theirs);
    click_on("Replace them");
    run_ticks(1);
    assert_string_equal(saved_label(path, (Point){5, 3}), "brick");
}

static void only_a_level_of_the_same_game_is_appended(void **unused)
{
    const char *other = edit_new("joe");
    edit_new("george");
    int rooms = editor_world(editor)->room_count;
    command_do(editor, DO_APPEND);
    press(SDLK_RETURN);
    enter_text(other);
    expect_contains(shown_text(), "That is a level of Joe");
    press(SDLK_ESCAPE);
    command_do(editor, DO_APPEND);
    press(SDLK_RETURN);
    enter_text("mine");
    assert_int_equal(editor_world(editor)->room_count, 2 * rooms);
}

static void a_new_level_and_a_dropped_one_take_the_editor_over(void **unused)
{
    const char *first = edit_new("joe");
    command_do(editor, DO_NEW);
    run_ticks(1);
    click_on("Scenes");
    run_ticks(1);
    assert_null(app->top->below);
    assert_string_equal(((Editor *)app->top)->document.path,
                        path_join(test_arena(), app_levels_folder(test_arena()), "My level"));
    drop(first);
    assert_null(app->top->below);
    assert_string_equal(((Editor *)app->top)->document.path, first);
}

static void the_modders_own_levels_head_the_list_to_open(void **unused)
{
    const char *own = write_test_file(app_levels_folder(test_arena()), "own.txt", easy_joe());
    edit_new("george");
    command_do(editor, DO_APPEND);
    run_ticks(1);
    assert_null(strstr(shown_text(), "own"));
    press(SDLK_ESCAPE);
    command_do(editor, DO_OPEN);
    press(SDLK_DOWN);
    press(SDLK_RETURN);
    assert_string_equal(((Editor *)app->top)->document.path, own);
}

static void a_new_name_keeps_the_ending_of_the_old(void **unused)
{
    const char *path = write_test_file(scratch_folder(), "a.txt", easy_joe());
    open_editor(path);
    command_do(editor, DO_SAVE_AS);
    enter_text("b");
    assert_string_equal(editor->document.path, replaced(path, "a.txt", "b.txt"));
}

static void the_form_that_saving_leaves_behind_is_named(void **unused)
{
    const char *folder = edit_new("snet");
    command_do(editor, DO_SAVE_AS);
    enter_text("mine/world.txt");
    expect_contains(editor->notice.text, "its other form, WORLD.DAT, was left");
    open_editor(folder);
    expect_contains(editor->notice.text, "will not change this level's other form, world.txt");
    command_do(editor, DO_SAVE_AS);
    enter_text("alone");
    assert_null(strstr(editor->notice.text, "other form"));
}

static void a_picture_that_cannot_be_used_is_a_problem(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "art/key.png", bytes_of("not a picture"));
    open_editor(write_test_file(folder, "a.txt", easy_joe()));
    wait_for_text("key.png: cannot use");
}

static void an_error_in_the_text_gives_its_line(void **unused)
{
    open_editor(write_test_file(scratch_folder(), "a.txt",
                                joe_text("O\n", "LevelExit: 2 0\nSwitch 1: zz")));
    press(SDLK_F7);
    expect_contains(shown_text(), "(a.txt, line 29)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(saving_keeps_the_comments),
        WITH_APP(quitting_asks_about_unsaved_work),
        WITH_APP(unsaved_work_comes_back_in_every_game),
        WITH_APP(recovered_work_asks_before_it_replaces_a_newer_file),
        WITH_APP(a_damaged_recovery_file_is_set_aside),
        WITH_APP(a_warning_that_has_gone_away_can_still_be_chosen),
        WITH_APP(a_read_only_level_is_reported_and_saved_elsewhere),
        WITH_APP(a_zipped_level_is_checked_and_saved_as_a_copy),
        WITH_APP(a_tape_is_saved_as_a_folder_and_never_written),
        WITH_APP(changes_by_another_program_are_taken_in_or_asked_about),
        WITH_APP(only_a_level_of_the_same_game_is_appended),
        WITH_APP(a_new_level_and_a_dropped_one_take_the_editor_over),
        WITH_APP(the_modders_own_levels_head_the_list_to_open),
        WITH_APP(a_new_name_keeps_the_ending_of_the_old),
        WITH_APP(the_form_that_saving_leaves_behind_is_named),
        WITH_APP(a_picture_that_cannot_be_used_is_a_problem),
        WITH_APP(an_error_in_the_text_gives_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
