/* Work is not lost: not to a crash, to another program, or to another editor. */
#include "base/hash.h"
#include "base/path.h"
#include "editor/model/cells.h"
#include "editor/model/document.h"
#include "editor/model/drafts.h"
#include "fixtures/levels.h"
#include "system/disk.h"
#include "system/writing.h"

#include <inttypes.h>

static const char *home, *path;
static Diagnostics diagnostics;

static int setup(void **unused)
{
    home = scratch_folder();
    path = os_real_path(test_arena(), write_test_file(home, "levels/a.txt", easy_joe()));
    diagnostics = (Diagnostics){.arena = test_arena()};
    return 0;
}

static void accept_art(const World *world, Diagnostics *found)
{
}

static Document *opened(void)
{
    Document *document = ARENA_NEW(test_arena(), Document, 1);
    *document = (Document){test_arena(), home, NULL, {accept_art}};
    document_open(document, level_open(path));
    document_recover(document, &diagnostics);
    return document;
}

static Document *painted(Document *document, int x)
{
    edit_paint(document->draft, (Point){x, 5}, tile_called(document->draft, "brick"));
    draft_end_step(document->draft);
    document_problems(document);
    return document;
}

static bool has_brick(const Document *document, int x)
{
    return strcmp(label_at(document->draft, (Point){x, 5}), "brick") == 0;
}

static void leave(Document *document)
{
    document_close(document, &diagnostics);
}

static void change_the_file(void)
{
    write_test_file("", path, joe_text("Q\n", "LevelExit: 9 0"));
}

static void work_knows_the_version_that_it_came_from(void **unused)
{
    leave(painted(opened(), 1));
    Document *document = opened();
    assert_true(has_brick(document, 1));
    assert_false(document_is_outdated(document));
    leave(document);

    change_the_file();
    leave(painted(opened(), 2));
    document = opened();
    assert_true(has_brick(document, 2));
    assert_true(document_is_outdated(document));
    draft_undo(document->draft);
    assert_false(document_is_outdated(document));
    leave(document);
}

static void a_conflict_outlives_a_crash(void **unused)
{
    Document *document = painted(opened(), 1);
    change_the_file();
    assert_int_equal(document_watch(document), DISK_CONFLICT);
    leave(painted(document, 2));
    document = opened();
    assert_true(document_is_outdated(document));
    assert_true(document_save(document, path, SAVE_IN_PLACE, &diagnostics));
    assert_false(document_is_outdated(document));
    leave(document);
}

static void undoing_past_a_reload_is_a_conflict_and_past_a_save_is_not(void **unused)
{
    Document *document = painted(opened(), 1);
    assert_true(document_save(document, path, SAVE_IN_PLACE, &diagnostics));
    draft_undo(document->draft);
    assert_false(document_is_outdated(document));
    draft_redo(document->draft);
    change_the_file();
    assert_int_equal(document_watch(document), DISK_RELOADED);
    assert_false(document_is_outdated(document));
    draft_undo(document->draft);
    assert_true(document_is_outdated(document));
    leave(document);
}

static void new_art_is_taken_in_beside_unsaved_work(void **unused)
{
    Document *document = painted(opened(), 1);
    assert_null(os_make_folders(path_join(test_arena(), home, "levels/art")));
    document_watch(document);
    write_test_file(home, "levels/art/key.png", bytes_of("a picture"));
    assert_int_equal(document_watch(document), DISK_NEW_ASSETS);
    assert_non_null(world_find_asset(&document->draft->world, ASSET_ART, "key"));
    assert_true(has_brick(document, 1));
    assert_false(document_is_outdated(document));
    leave(document);
}

static void a_second_editor_leaves_the_firsts_work_alone(void **unused)
{
    Document *first = painted(opened(), 1);
    Bytes before = read_test_file(first->recovery.path);
    Document *second = opened();
    assert_true(second->recovery.has_rival);
    assert_false(has_brick(second, 1));
    assert_true(document_save(painted(second, 2), path, SAVE_IN_PLACE, &diagnostics));
    document_give_up(painted(second, 3));
    leave(second);
    expect_same_bytes(read_test_file(first->recovery.path), before);
    leave(first);
}

static void the_work_of_two_editors_comes_back_in_turn(void **unused)
{
    Document *first = painted(opened(), 1);
    leave(painted(opened(), 2));
    leave(first);
    first = opened();
    bool began_with_1 = has_brick(first, 1);
    assert_int_not_equal(began_with_1, has_brick(first, 2));
    document_give_up(first);
    leave(first);
    Document *second = opened();
    assert_true(has_brick(second, began_with_1 ? 2 : 1));
    leave(second);
}

static void saving_as_another_level_spares_what_was_left_for_that(void **unused)
{
    const char *other = path;
    leave(painted(opened(), 1));
    path = write_test_file(home, "levels/b.txt", easy_joe());
    Document *document = opened();
    assert_true(document_save(document, other, SAVE_OVER, &diagnostics));
    document_give_up(painted(document, 2));
    leave(document);
    path = other;
    document = opened();
    assert_true(has_brick(document, 1));
    leave(document);
}

static void work_moves_with_the_players_folder(void **unused)
{
    leave(painted(opened(), 1));
    const char *moved = path_join(test_arena(), scratch_folder(), "moved");
    assert_null(os_rename(home, moved));
    home = moved;
    path = path_join(test_arena(), home, "levels/a.txt");
    Document *document = opened();
    assert_true(has_brick(document, 1));
    leave(document);
}

static const char *write_recovery_file(int version)
{
    Bytes level = joe_text("Q\n\n\n\n\n #\n", "LevelExit: 9 0");
    return write_test_file(home,
                           arena_printf(test_arena(), "unsaved/%016" PRIx64, hash_text(0, path)),
                           bytes_of(arena_printf(test_arena(), "wuplay recovery %d\n5 %zu\na.txt%s",
                                                 version, level.size, level.data)));
}

static void version_1_is_recovered_and_may_be_outdated(void **unused)
{
    write_recovery_file(1);
    Document *document = opened();
    assert_true(has_brick(document, 1));
    assert_true(document_is_outdated(document));
    leave(document);
}

static void a_newer_version_is_left_alone(void **unused)
{
    const char *file = write_recovery_file(3);
    Bytes before = read_test_file(file);
    Document *document = opened();
    expect_contains(messages_of(&diagnostics), "a newer version");
    assert_false(has_brick(document, 1));
    document_give_up(painted(document, 2));
    leave(document);
    expect_same_bytes(read_test_file(file), before);
}

static void a_copy_that_could_not_be_written_is_tried_again(void **unused)
{
    const char *obstacle = write_test_file(home, "unsaved", bytes_of("not a folder"));
    Document *document = painted(opened(), 1);
    expect_contains(document_problems(document)->risk, "would not survive a crash");
    assert_null(os_remove(obstacle));
    leave(document);
    document = opened();
    assert_true(has_brick(document, 1));
    leave(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(work_knows_the_version_that_it_came_from, setup),
        cmocka_unit_test_setup(a_conflict_outlives_a_crash, setup),
        cmocka_unit_test_setup(undoing_past_a_reload_is_a_conflict_and_past_a_save_is_not, setup),
        cmocka_unit_test_setup(new_art_is_taken_in_beside_unsaved_work, setup),
        cmocka_unit_test_setup(a_second_editor_leaves_the_firsts_work_alone, setup),
        cmocka_unit_test_setup(the_work_of_two_editors_comes_back_in_turn, setup),
        cmocka_unit_test_setup(saving_as_another_level_spares_what_was_left_for_that, setup),
        cmocka_unit_test_setup(work_moves_with_the_players_folder, setup),
        cmocka_unit_test_setup(version_1_is_recovered_and_may_be_outdated, setup),
        cmocka_unit_test_setup(a_newer_version_is_left_alone, setup),
        cmocka_unit_test_setup(a_copy_that_could_not_be_written_is_tried_again, setup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
