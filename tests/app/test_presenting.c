#include "app/driver.h"
#include "app/motion.h"
#include "app/scale.h"
#include "app/theme.h"
#include "base/hash.h"

static void expect_box(Box actual, Box expected)
{
    assert_memory_equal(&actual, &expected, sizeof(Box));
}

static void a_picture_takes_a_whole_multiple_only_if_that_fits_closely(void **unused)
{
    expect_box(scale_fit((Point){640, 400}, (Box){0, 0, 1300, 850}), (Box){10, 25, 1280, 800});
    expect_box(scale_fit((Point){640, 400}, (Box){0, 0, 1920, 1080}), (Box){96, 0, 1728, 1080});
    expect_box(scale_fit((Point){640, 640}, (Box){0, 0, 480, 300}), (Box){90, 0, 300, 300});
}

static void expect_scaled(Rgb *row, int length, const Rgb *expected, int width)
{
    SDL_Surface *from =
        SDL_CreateRGBSurfaceWithFormatFrom(row, length, 1, 0, length * 4, SDL_PIXELFORMAT_RGB888);
    SDL_Surface *to = SDL_CreateRGBSurfaceWithFormat(0, width, 1, 0, SDL_PIXELFORMAT_RGB888);
    scale_draw(from, to, surface_box(to), surface_box(to));
    assert_memory_equal(to->pixels, expected, width * sizeof(Rgb));
    SDL_FreeSurface(from);
    SDL_FreeSurface(to);
}

static void only_a_pixel_that_two_blocks_share_is_a_blend(void **unused)
{
    expect_scaled((Rgb[]){0x80, 0x4000}, 2, (Rgb[]){0x80, 0x80, 0x4000, 0x4000}, 4);
    expect_scaled((Rgb[]){0x80, 0x4000}, 2, (Rgb[]){0x80, 0x80, 0x2040, 0x4000, 0x4000}, 5);
    expect_scaled((Rgb[]){0, 0, 0, 0x80}, 4, (Rgb[]){0x20}, 1);
}

typedef struct Show {
    Screen screen;
    Play *play;
    uint32_t seed;
} Show;

static void draw_show(Screen *screen, Canvas *canvas)
{
    Show *show = (Show *)screen;
    uint32_t seed = show->seed;
    play_view(show->play, canvas_picture(canvas, show->play->engine->picture_size));
    if (random_below(&seed, 3) > 0)
        paint_panel(canvas, (Box){random_below(&seed, 500), random_below(&seed, 300), 70, 40});
}

static uint64_t window_look(void)
{
    const SDL_Surface *shot = window_shot(app->window, false);
    return hash_bytes(0, (Bytes){shot->pixels, (size_t)shot->pitch * shot->h});
}

static void presenting_what_changed_gives_the_same_window_as_presenting_it_all(void **unused)
{
    static const ScreenKind kind = {sizeof(Show), .draw = draw_show};
    for (int i = 0; i < game_count; i++) {
        const Level *level = kept(first_level_of(&games[i]));
        const Script *input = &replay_of(level)->input;
        Show *show = app_push(app, &kind);
        show->play = play_of(level);
        for (int round = 0; round < 12; round++) {
            show->seed += 1 + i;
            play_until(show->play, input, 3 * round);
            app_draw(app);
            uint64_t patched = window_look();
            window_note_change(app->window);
            app_draw(app);
            assert_int_equal(patched, window_look());
        }
        screen_close(&show->screen);
    }
}

/* Where a mark is drawn half-way through a tick in which it has moved from x = 0. */
static int half_way(int identity, int to, bool changes_room)
{
    static const Schema schema = {.tile_size = 16};
    static Room rooms[2];
    static const World world = {.schema = &schema, .rooms = rooms};
    View *view = view_new(test_arena());
    Motion motion;
    view_room(view, &world, 0);
    view_sprite(view, "a", (Box){0})->identity = identity;
    motion_remember(&motion, view);

    view_room(view, &world, changes_room);
    view_sprite(view, "a", (Box){to})->identity = identity;
    view->camera.x = to;
    motion_blend(&motion, view, PHASE_WHOLE / 2);
    if (identity != IDENTITY_NONE)
        assert_int_equal(view->camera.x, view->marks[0].box.x);
    return view->marks[0].box.x;
}

static void things_slide_between_ticks_but_not_across_rooms_or_leaps(void **unused)
{
    assert_int_equal(half_way(IDENTITY_HERO, 8, false), 4);
    assert_int_equal(half_way(IDENTITY_HERO, 8, true), 8);
    assert_int_equal(half_way(IDENTITY_HERO, 64, false), 64);
}

static void a_sprite_with_no_identity_slides_only_from_close_by(void **unused)
{
    assert_int_equal(half_way(IDENTITY_NONE, 4, false), 2);
    assert_int_equal(half_way(IDENTITY_NONE, 12, false), 12);
}

static int closings;

static void draw_nothing(Screen *screen, Canvas *canvas)
{
}

static bool refuse(Screen *screen)
{
    return false;
}

static void count_closing(Screen *screen)
{
    closings++;
}

static void a_screen_can_veto_closing_the_window_but_not_sigterm(void **unused)
{
    static const ScreenKind stubborn = {sizeof(Screen), .draw = draw_nothing, .may_quit = refuse,
                                        .close = count_closing};
    static const ScreenKind meek = {sizeof(Screen), .draw = draw_nothing, .close = count_closing};
    Screen *below = app_push(app, &stubborn);
    app_push(app, &meek);
    send_window_event(SDL_WINDOWEVENT_CLOSE);
    assert_ptr_equal(app->top, below);
    assert_int_equal(closings, 1);
    send_event((SDL_Event){SDL_QUIT});
    assert_null(app->top);
    assert_int_equal(closings, 2);
}

static void the_screensaver_waits_only_for_a_running_game(void **unused)
{
    assert_true(SDL_IsScreenSaverEnabled());
    window_set_busy(app->window, true);
    assert_false(SDL_IsScreenSaverEnabled());
    window_set_busy(app->window, false);
    assert_true(SDL_IsScreenSaverEnabled());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(the_screensaver_waits_only_for_a_running_game),
        cmocka_unit_test(a_picture_takes_a_whole_multiple_only_if_that_fits_closely),
        cmocka_unit_test(only_a_pixel_that_two_blocks_share_is_a_blend),
        WITH_APP(presenting_what_changed_gives_the_same_window_as_presenting_it_all),
        cmocka_unit_test(things_slide_between_ticks_but_not_across_rooms_or_leaps),
        cmocka_unit_test(a_sprite_with_no_identity_slides_only_from_close_by),
        WITH_APP(a_screen_can_veto_closing_the_window_but_not_sigterm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
