#include "app/overlay.h"
#include "levels/level_save.h"
#include "play/links.h"
#include "ui/guide.h"
#include "ui/playing.h"

static void every_built_in_tile_and_thing_has_a_picture_and_a_sentence(void **unused)
{
    for (int i = 0; i < game_count; i++) {
        const World *world = kept(level_starter(&games[i]))->world;
        const OwnTiles *own = world->schema->own_tiles;
        IllustratedGuide guide = guide_of(test_arena(), world, world->first_room);
        assert_true(*guide.goal && guide.count > 3);
        int from_traits = 0;
        for (const GuideRow *row = guide.rows; row < guide.rows + guide.count; row++) {
            from_traits += row->is_from_traits;
            if (from_traits > (own ? world->palette_size - own->first : 0))
                fail_msg("%s has no sentence for '%s'", games[i].id, row->title);
            const Rgb *pixels = row->pictures[0];
            if (memcmp(pixels, pixels + 1,
                       (ILLUSTRATION_SIZE * ILLUSTRATION_SIZE - 1) * sizeof *pixels) == 0)
                fail_msg("%s has a blank picture for '%s'", games[i].id, row->title);
        }
    }
}

static void the_guides_rope_is_more_than_a_faint_line(void **unused)
{
    const World *world = kept(level_starter(game_find("jsw")))->world;
    const GuideRow *row = guide_of(test_arena(), world, world->first_room).rows;
    while (strcmp(row->title, "Rope") != 0)
        row++;
    const Rgb *pixels = row->pictures[0];
    int drawn = 0;
    for (int i = 0; i < ILLUSTRATION_SIZE * ILLUSTRATION_SIZE; i++)
        drawn += pixels[i] != pixels[0];
    assert_true(drawn > 2 * ILLUSTRATION_SIZE);
}

static void the_pause_menu_leads_to_the_guide_and_on_to_the_controls(void **unused)
{
    play_push(app, attempt_new(first_level_of(game_find("george")), app->saves, &(Fields){0}));
    tap(SDL_SCANCODE_ESCAPE);
    click_on("Guide");
    expect_contains(shown_text(), "mid-air");
    tap(SDL_SCANCODE_END);
    expect_contains(shown_text(), "Extra life");
    click_on("Controls");
    expect_contains(shown_text(), "move, dig and push");
}

static void expect_nothing_hidden(void)
{
    const Canvas *canvas = &app->canvas;
    const View *view = canvas->picture;

    for (int i = 0; i < canvas->overlays.count; i++) {
        Box box = canvas->overlays.boxes[i];
        assert_int_equal(box_shared(box, canvas->whole).h, box.h);
        assert_false(box_overlaps(box, overlay_from_room(canvas, canvas->hero)));
        for (int other = 0; other < i; other++)
            assert_false(box_overlaps(box, canvas->overlays.boxes[other]));
        for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
            Box seen =
                mark->kind == MARK_TEXT
                    ? box_at(box_corner(mark->box), (Point){text_width(mark->text), GLYPH_HEIGHT})
                    : mark->box;
            if (mark->on_screen && mark->kind != MARK_FILL)
                assert_false(box_overlaps(box, overlay_from_picture(canvas, seen)));
        }
    }
}

static void no_overlay_hides_the_hero_a_counter_or_another_overlay(void **unused)
{
    static const Point sizes[] = {{480, 300}, {640, 400}, {1920, 1080}};
    for (int i = 0; i < game_count * COUNT(sizes); i++) {
        Level *level = first_level_of(&games[i / COUNT(sizes)]);
        const Replay *replay = replay_of(level);
        Attempt *attempt = attempt_new(level, app->saves, &replay->start);
        play_push(app, attempt);
        PlayScreen *playing = (PlayScreen *)app->top;
        run_ticks(1);
        history_seek(attempt->history, 0);
        attempt_load(attempt, &replay->input);
        playing->card_ticks = 1;
        captions_add(&playing->tips, "A heading",
                     "A tip that is long enough to need a second line in any of the windows.",
                     NO_ROOM);
        int most = 0;
        int seen = 0;
        for (int step = 0; step < 40; step++) {
            history_seek(attempt->history, replay->input.count * step / 40);
            canvas_begin(&app->canvas, sizes[i % COUNT(sizes)]);
            app->top->kind->draw(app->top, &app->canvas);
            expect_nothing_hidden();
            seen += playing->tips.is_seen;
            most = max_int(most, app->canvas.overlays.count);
        }
        assert_true(most >= 2);
        assert_in_range(seen, 36, 40);
        screen_close(app->top);
    }
}

static void the_card_and_the_tip_leave_the_first_lever_in_sight(void **unused)
{
    static const Point sizes[] = {{960, 600}, {640, 400}, {1280, 800}, {1920, 1080}};
    Level *level = first_level_of(game_find("snet"));
    Point lever =
        links_of_room(test_arena(), level->world, level->world->first_room).items->from.cell;
    play_push(app, attempt_new(level, app->saves, &(Fields){0}));
    run_ticks(2);
    const PlayScreen *playing = (PlayScreen *)app->top;
    Canvas *canvas = &app->canvas;
    for (int i = 0; i < COUNT(sizes); i++) {
        canvas_begin(canvas, sizes[i]);
        app->top->kind->draw(app->top, canvas);
        assert_true(playing->card_is_seen && playing->tips.is_seen);
        Box seen = overlay_from_room(canvas, box_of_cell(lever, level->world->schema->tile_size));
        for (int overlay = 0; overlay < canvas->overlays.count; overlay++)
            assert_false(box_overlaps(canvas->overlays.boxes[overlay], seen));
    }
}

static void a_tip_shows_as_the_level_begins_and_the_game_runs_on(void **unused)
{
    const char *folder = scratch_folder();
    write_test_file(folder, "pack.txt",
                    bytes_of("wuplay pack 1\nlevel a.txt\ntip Mind the %s gap.\n"));
    route_follow(app, (Route){TO_START, write_test_file(folder, "a.txt", easy_joe())});
    run_ticks(2);
    expect_contains(shown_text(), "Get Joe to the exit. Mind the %s gap.");
    assert_int_equal(tally_on_top().ticks, 2);
    for (int second = 0; second < 8; second++)
        run_ticks(TICKS_PER_SECOND);
    assert_null(strstr(shown_text(), "Mind"));
    tap(SDL_SCANCODE_ESCAPE);
    expect_contains(shown_text(), "Mind the");
}

static void a_tip_that_begins_with_the_goal_says_it_once(void **unused)
{
    route_follow(app, (Route){TO_START, kept(first_level_of(game_find("joe")))->path});
    run_ticks(2);
    expect_contains(shown_text(), "Cellar Steps Get Joe to the exit. Every jump");
}

static void a_menu_ends_a_remark_but_not_the_report_of_a_fault(void **unused)
{
    play_joe(easy_joe());
    app_notify(app, "A remark");
    tap(SDL_SCANCODE_ESCAPE);
    assert_null(strstr(shown_text(), "A remark"));
    tap(SDL_SCANCODE_ESCAPE);
    Diagnostics diagnostics = {test_arena()};
    report_error(&diagnostics, spot_of_file("saves.txt"), "the disk is full");
    app_report(app, &diagnostics);
    tap(SDL_SCANCODE_ESCAPE);
    expect_contains(shown_text(), "the disk is full");
}

static bool is_marked(Point cell)
{
    run_ticks(1);
    const View *view = app->canvas.picture;
    Box around = box_grown(box_of_cell(cell, view->world->schema->tile_size), 1);
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->kind == MARK_FILL && !mark->on_screen &&
            point_equal(box_corner(mark->box), box_corner(around)))
            return true;
    }
    return false;
}

static void walk_right(int cells)
{
    for (; cells > 0; cells--) {
        tap(SDL_SCANCODE_RIGHT);
        run_ticks(10);
    }
}

static void a_switch_or_teleport_shows_where_it_leads_only_from_near(void **unused)
{
    play_joe(joe_text("\n\n\nO   1                    ~\n##############################\n",
                      "LevelExit: 29 3\nSwitch 1: 25 3 0 -1 2\nTeleport: 10 3 20 3"));
    assert_false(is_marked((Point){25, 3}));
    walk_right(2);
    assert_true(is_marked((Point){25, 3}) && is_marked((Point){25, 1}));
    assert_false(is_marked((Point){20, 3}));
    walk_right(6);
    assert_true(is_marked((Point){20, 3}));
    assert_false(is_marked((Point){25, 3}));
}

static void levers_lead_to_what_their_wires_work_and_teleporters_to_maps(void **unused)
{
    const World *snet = kept(first_level_of(game_find("snet")))->world;
    Links leads = links_of_room(test_arena(), snet, 0);
    assert_true(leads.count > 0);
    for (int i = 0; i < leads.count; i++)
        assert_int_equal(room_kind_at(snet, snet->rooms, leads.items[i].to.cell)->role, ROLE_DOOR);

    const World *george = kept(first_level_of(game_find("george")))->world;
    leads = links_of_room(test_arena(), george, 0);
    assert_int_equal(leads.count, george->room_count - 1);
}

static void the_drawn_jump_ends_where_the_real_one_does(void **unused)
{
    play_joe(joe_text("\n\nO\n###########\n", "LevelExit: 10 2"));
    assert_false(is_marked((Point){5, 2}));
    settings_set(app->settings, SETTING_JUMP, 1);
    assert_true(is_marked((Point){5, 2}));
    tap(SDL_SCANCODE_SPACE);
    run_ticks(40);
    assert_int_equal(play_status(attempt_on_top()->play).at.x, 5);
}

static void a_boulder_glides_between_ticks(void **unused)
{
    Level *level = first_level_of(game_find("george"));
    const Replay *replay = replay_of(level);
    Play *play = play_new(test_arena(), level->game->engine, level->world, &replay->start);
    View *before = view_new(test_arena());
    View *now = view_new(test_arena());
    int glided = 0;
    for (int tick = 1; tick < 1500; tick++) {
        Motion motion;
        play_view(play, before);
        motion_remember(&motion, before);
        play_until(play, &replay->input, tick);
        play_view(play, now);
        motion_blend(&motion, now, 0);
        /* At the start of its glide it is where it was: on its way, or at rest in a cell. */
        for (const Mark *mark = now->marks;
             before->room == now->room && mark < now->marks + now->mark_count; mark++) {
            if (!mark->art || mark->identity || strcmp(mark->art, "boulder") != 0)
                continue;
            bool was_there = false;
            for (int i = 0; i < before->mark_count; i++)
                was_there |= before->marks[i].art == mark->art &&
                             point_equal(box_corner(before->marks[i].box), box_corner(mark->box));
            Point cell = point_cell(box_corner(mark->box), mark->box.w);
            was_there |=
                point_equal(point_scale(cell, mark->box.w), box_corner(mark->box)) &&
                level->world->palette[before->tiles[room_index(before->room, cell)].id].art ==
                    mark->art;
            assert_true(was_there);
            glided++;
        }
    }
    assert_true(glided > 50);
    level_close(level);
}

static void a_huge_title_is_cut_short_everywhere(void **unused)
{
    Buffer title = {test_arena()};
    buffer_printf(&title, "O....................................... Title: %0*d\n#\n", 200000, 7);
    play_joe(joe_text(title.data, "LevelExit: 9 0"));
    run_ticks(1);
    tap(SDL_SCANCODE_ESCAPE);
    assert_in_range(strlen(window_title()), 100, 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_APP(every_built_in_tile_and_thing_has_a_picture_and_a_sentence),
        WITH_APP(the_guides_rope_is_more_than_a_faint_line),
        WITH_APP(the_pause_menu_leads_to_the_guide_and_on_to_the_controls),
        WITH_APP(no_overlay_hides_the_hero_a_counter_or_another_overlay),
        WITH_APP(the_card_and_the_tip_leave_the_first_lever_in_sight),
        WITH_APP(a_tip_shows_as_the_level_begins_and_the_game_runs_on),
        WITH_APP(a_tip_that_begins_with_the_goal_says_it_once),
        WITH_APP(a_menu_ends_a_remark_but_not_the_report_of_a_fault),
        WITH_APP(a_switch_or_teleport_shows_where_it_leads_only_from_near),
        WITH_APP(levers_lead_to_what_their_wires_work_and_teleporters_to_maps),
        WITH_APP(the_drawn_jump_ends_where_the_real_one_does),
        WITH_APP(a_boulder_glides_between_ticks),
        WITH_APP(a_huge_title_is_cut_short_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
