/* A modder's first Medley level, through the real program. */
#include "cli/archive.h"

#include "base/path.h"
#include "fixtures/levels.h"

#define WUPLAY(...) RUN(WUPLAY_PROGRAM, __VA_ARGS__)

static const char cellar[] = "Medley level\n"
                             "# = block\n"
                             ". = empty\n"
                             "o = boulder\n"
                             "> = belt right\n"
                             "_ = button\n"
                             "+ = wire cross\n"
                             "D = door\n"
                             "J = joe\n"
                             "X = exit\n"
                             "c = new crate solid falls pushable   ; drawn from art/crate.png\n"
                             "\n"
                             "room cellar\n"
                             "############\n"
                             "#o##########\n"
                             "#...#J..D.X#\n"
                             "#>>_++++++##\n"
                             "############\n";

static const char *in(const char *folder, const char *name)
{
    return path_join(test_arena(), folder, name);
}

static void a_boulder_rides_a_belt_onto_a_button_and_opens_the_way(void **unused)
{
    const char *level = write_folder(FILES("a.txt", cellar));
    assert_string_equal(WUPLAY("check", level).err, "");
    const char *dump = WUPLAY("run", level, "--input", ".*50", "--dump").out;
    expect_contains(dump, "cell 3 3 boulder\n");
    expect_contains(dump, "cell 8 2 door live\n");
    expect_contains(WUPLAY("run", level, "--input", "R*60").out, "status=won");
}

static Bytes picture_of(const char *folder, const char *name)
{
    const char *path = in(scratch_folder(), "a.png");
    assert_int_equal(WUPLAY("run", in(folder, name), "--shot", path).status, 0);
    return read_test_file(path);
}

static void a_new_tile_is_a_marked_block_until_it_has_a_picture(void **unused)
{
    const char *with_crate = replaced(cellar, "#J.", "#Jc");
    Files files = FILES("a.txt", cellar, "b.txt", with_crate, "c.txt",
                        replaced(with_crate, "new crate", "new box"));
    const char *plain = write_folder(files);
    assert_false(bytes_equal(picture_of(plain, "b.txt"), picture_of(plain, "a.txt")));
    assert_false(bytes_equal(picture_of(plain, "b.txt"), picture_of(plain, "c.txt")));

    Bytes png = read_test_file(project_path("levels/medley/art/crate.png"));
    files_add(&files, "art/Crate.png", png);
    files_add(&files, "art/crat.png", png);
    const char *painted = write_folder(files);
    assert_false(bytes_equal(picture_of(painted, "b.txt"), picture_of(plain, "b.txt")));
    expect_same_bytes(picture_of(painted, "c.txt"), picture_of(plain, "c.txt"));

    const char *warnings = WUPLAY("check", in(painted, "c.txt")).err;
    expect_contains(warnings, "crat.png: warning: this is not used");
    assert_null(strstr(warnings, "Crate.png"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boulder_rides_a_belt_onto_a_button_and_opens_the_way),
        cmocka_unit_test(a_new_tile_is_a_marked_block_until_it_has_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
