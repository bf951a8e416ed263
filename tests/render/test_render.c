#include "support/support.h"

#include "base/hash.h"
#include "base/text.h"
#include "render/art.h"
#include "render/atlas.h"
#include "render/mosaic.h"
#include "render/png_writer.h"
#include "render/render.h"
#include "render/xpm.h"
#include "wuplay/assets.h"

static const Rgb colours[] = {0x102030, 0xFF0000, 0x00FF00};
static const ThingKind gate = {"gate", .art = "gate", .is_link = true};
static const Schema schema = {
    .game = "joe",
    .tile_size = 16,
    .art_zoom = 1,
    .thing_kinds = &gate,
    .thing_kind_count = 1,
    .colours = colours,
    .tints = colours,
    .colour_count = COUNT(colours),
    .parts = PART_SIDE_EXITS,
};
static const TileKind palette[] = {
    {0},
    {"brick", .art = "brick", .style = STYLE_TINTED},
    {"key", .art = "key", .pace = 2},
    {"large", .art = "fx-explode"},
    {"own", .graphic = 1},
};

static World *world_of(int rooms, Point size)
{
    World *world = world_new(test_arena(), &schema, palette, COUNT(palette));
    for (int i = 0; i < rooms; i++) {
        Room *room = world_add_room(world, NULL, size);
        room->backdrop = "backdrop-forest";
        *ARENA_PUSH(test_arena(), room->graphics, room->graphic_count) =
            (Graphic){true, {0, 1, 2, 1}, {{1, 2, 3}, {3}}};
    }
    return world;
}

static Point random_point(uint32_t *seed, int range)
{
    int x = random_below(seed, range) - 20;
    return (Point){x, random_below(seed, range) - 20};
}

static void add_random_mark(View *view, uint32_t *seed)
{
    Point at = random_point(seed, 200);
    Point other = random_point(seed, 80);
    Rgb colour = (Rgb)random_below(seed, WHITE);
    Mark *mark = NULL;
    switch (random_below(seed, 4)) {
    case 0:
        mark = view_sprite(view, "joe-walk", box_at(at, other));
        break;
    case 1:
        mark = view_fill(view, box_at(at, other), colour);
        break;
    case 2:
        mark = view_line(view, at, other, colour);
        break;
    default:
        mark = view_text(view, at, colour, "Å%d", other.x);
    }
    mark->on_screen = random_below(seed, 2);
    mark->style = (unsigned)random_below(seed, STYLE_ONCE);
    mark->scale = 1 + random_below(seed, 2);
    mark->frame = random_below(seed, 9) - 2;
}

/* `screen` gets only the rectangles that are reported, as a window would. */
static void redrawing_only_changes_equals_drawing_afresh(void **unused)
{
    World *world = world_of(1, (Point){14, 12});
    Renderer *renderer = renderer_new();
    View *view = view_new(test_arena());
    view->size = (Point){150, 141};
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 150, 141, 32, SDL_PIXELFORMAT_RGB888);
    Figure figures[] = {{FIGURE_RING, 7, 0, 3, 70, 90, 30, 9},
                        {FIGURE_DIAMOND, 1, 7, 3, 5, 3, 9, 70}};
    Layer layers[] = {{{0, 0}, {2, 1}, {3, 2}, figures, 1}, {{-2, 4}, {3, 0}, {5, 4}, figures, 2}};
    world->rooms->layers = layers;
    uint32_t seed = 11;
    for (view->tick = 0; view->tick < 300; view->tick++) {
        int cell = random_below(&seed, room_area(world->rooms));
        world->rooms->tiles[cell].id = (uint16_t)random_below(&seed, COUNT(palette));
        world->rooms->layer_count = view->tick / 50 % 3;
        world->rooms->colour = view->tick / 70 % COUNT(colours);
        world->rooms->graphics->pixels[2][2] = (uint8_t)(view->tick / 45 % 4);
        view_room(view, world, 0);
        view_follow(view, (Point){view->tick / 30 * 25, 90}, (Point){150, 120});
        for (uint32_t i = 0; i < 9; i++)
            add_random_mark(view, &(uint32_t){i * 1000 + (uint32_t)view->tick / (i + 1)});

        Frame frame = renderer_draw(renderer, view);
        for (int i = 0; i < frame.changed_count; i++) {
            SDL_Rect place = frame.changed[i];
            SDL_BlitSurface(frame.canvas, &frame.changed[i], screen, &place);
        }
        Renderer *fresh = renderer_new();
        const SDL_Surface *whole = renderer_draw(fresh, view).canvas;
        for (int y = 0; y < screen->h; y++) {
            for (int x = 0; x < screen->w; x++)
                assert_int_equal(surface_row(screen, y)[x] & WHITE,
                                 surface_row(whole, y)[x] & WHITE);
        }
        renderer_free(fresh);
    }
    SDL_FreeSurface(screen);
    renderer_free(renderer);
}

static void an_overlay_leaves_out_only_rows_that_show_nothing(void **unused)
{
    enum { SIDE = 150, NOTHING = 0x000010 };
    Renderer *renderer = renderer_new();
    View *view = view_new(test_arena());
    view->size = (Point){SIDE, SIDE};
    int left_out = 0;
    for (uint32_t tick = 0; tick < 100; tick++) {
        view_blank(view);
        view_panel(view, (Box){0, 0, SIDE, SIDE}, NOTHING);
        for (uint32_t i = 0; i < 3; i++) {
            add_random_mark(view, &(uint32_t){i * 1000 + tick / (i + 1)});
            view->marks[i + 1].on_screen = true;
        }
        Frame frame = renderer_draw_overlay(renderer, view);
        Renderer *fresh = renderer_new();
        const SDL_Surface *whole = renderer_draw(fresh, view).canvas;
        for (int y = 0; y < SIDE; y++) {
            left_out += !frame.has_row[y];
            for (int x = 0; x < SIDE; x++)
                assert_int_equal(frame.has_row[y] ? surface_row(frame.canvas, y)[x] : NOTHING,
                                 surface_row(whole, y)[x]);
        }
        renderer_free(fresh);
    }
    assert_true(left_out > 0);
    renderer_free(renderer);
}

static void only_what_changed_is_reported(void **unused)
{
    World *world = world_of(1, (Point){10, 10});
    Renderer *renderer = renderer_new();
    View *view = view_new(test_arena());
    view->size = (Point){160, 160};
    view_room(view, world, 0);
    assert_int_equal(renderer_draw(renderer, view).changed->h, 160);
    assert_int_equal(renderer_draw(renderer, view).changed_count, 0);
    view_set_tile(view, (Point){2, 3}, 1);
    Frame frame = renderer_draw(renderer, view);
    assert_int_equal(frame.changed_count, 1);
    assert_true(SDL_RectEquals(frame.changed, &(SDL_Rect){32, 48, 16, 16}));
    renderer_free(renderer);
}

static uint64_t look_of(const char *text)
{
    Renderer *renderer = renderer_new();
    View *view = view_new(test_arena());
    view->size = (Point){GLYPH_WIDTH, GLYPH_HEIGHT};
    view_text(view, (Point){0, 0}, WHITE, "%s", text);
    const SDL_Surface *canvas = renderer_draw(renderer, view).canvas;
    uint64_t look = hash_bytes(0, (Bytes){canvas->pixels, (size_t)canvas->pitch * GLYPH_HEIGHT});
    renderer_free(renderer);
    return look;
}

static void letters_have_glyphs_of_their_own_and_stray_bytes_the_replacement(void **unused)
{
    const char *const texts[] = {" ", "a", "A", "ä", "å", "Ä", "ß", "ÿ", "→", "\uFFFD"};
    for (int i = 0; i < COUNT(texts); i++) {
        for (int j = 0; j < i; j++)
            assert_int_not_equal(look_of(texts[i]), look_of(texts[j]));
    }
    assert_int_equal(look_of("\xE4"), look_of("\uFFFD"));
    assert_int_equal(look_of("\x1B"), look_of("\uFFFD"));
}

static void all_built_in_art_decodes(void **unused)
{
    for (int i = 0; i < built_in_file_count; i++) {
        if (!text_ends_with(built_in_files[i].path, ".xpm"))
            continue;
        SDL_Surface *picture = xpm_decode(built_in_files[i].bytes);
        if (!picture)
            fail_msg("%s: %s", built_in_files[i].path, SDL_GetError());
        SDL_FreeSurface(picture);
    }
}

static Bytes red_png(int width, int height)
{
    SDL_Surface *red = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(red, NULL, 0xFF0000);
    Bytes png = png_encode(test_arena(), red);
    SDL_FreeSurface(red);
    return png;
}

static World *world_with_brick(Bytes png)
{
    World *world = world_of(1, (Point){1, 1});
    *ARENA_PUSH(test_arena(), world->assets, world->asset_count) =
        (Asset){ASSET_ART, "brick", .source = {.shown = "art/brick.png", .bytes = png}};
    return world;
}

static void a_levels_png_replaces_art_at_that_arts_size(void **unused)
{
    Gallery *gallery = gallery_new(world_with_brick(red_png(64, 64)));
    const SDL_Surface *brick = gallery_frame(gallery, "brick", 0, 0, WHITE);
    assert_int_equal(brick->w, 16);
    assert_int_equal(surface_row(brick, 15)[15], 0xFFFF0000);
    gallery_free(gallery);
}

static void a_broken_or_huge_png_gets_its_file_and_cause(void **unused)
{
    Bytes good = red_png(8, 8);
    const Bytes pngs[] = {bytes_of("GIF89a"), {good.data, 40}, red_png(MAX_IMAGE_SIDE + 1, 1)};
    const char *const causes[] = {
        "not a PNG", "art/brick.png: error: cannot use this picture: the PNG is damaged",
        "the limit is 4096"};
    for (int i = 0; i < COUNT(pngs); i++) {
        Diagnostics diagnostics = {test_arena()};
        art_check(world_with_brick(pngs[i]), &diagnostics);
        expect_contains(messages_of(&diagnostics), causes[i]);
    }
}

static void a_map_follows_exits_and_never_overlaps_rooms(void **unused)
{
    World *world = world_of(60, (Point){4, 2});
    uint32_t seed = 2;
    for (int i = 2; i < world->room_count; i++) {
        for (Direction way = UP; way < DIRECTION_COUNT; way++)
            world->rooms[i].exits[way].room = random_below(&seed, 50);
    }
    world->rooms[0].exits[LEFT].room = 1;
    world->rooms[1].exits[RIGHT].room = 0;
    world->rooms[1].exits[UP].room = 2;
    const Box *boxes = atlas_layout(test_arena(), world);
    assert_true(boxes[1].x < boxes[0].x && boxes[1].y == boxes[0].y && boxes[2].y < boxes[1].y);
    for (int i = 0; i < world->room_count; i++) {
        for (int j = 0; j < i; j++)
            assert_false(box_overlaps(boxes[i], boxes[j]));
    }
}

static void a_wide_map_is_scaled_to_fit(void **unused)
{
    Bytes png = atlas_png(test_arena(), world_of(1, (Point){600, 2}), "Wide", NULL, 0, NULL);
    enum { WIDTH_AT = 16 };
    uint32_t width = 0;
    memcpy(&width, png.data + WIDTH_AT, sizeof width);
    assert_int_equal(SDL_SwapBE32(width), ATLAS_LONGEST_SIDE);
}

static void show_random_room(View *view, World *world, int number)
{
    uint32_t seed = (uint32_t)number;
    Room *room = &world->rooms[number];
    room->backdrop = number % 2 ? room->backdrop : NULL;
    room->colour = number / 2 % 2;
    room->graphics->pixels[2][2] = (uint8_t)(number / 4);
    for (int i = 0; i < 25; i++)
        room->tiles[random_below(&seed, room_area(room))].id = (uint16_t)(i % COUNT(palette));
    view_room(view, world, number);
    view->size = (Point){view->camera.w, view->camera.h};
    for (int i = 0; i < 4; i++)
        add_random_mark(view, &seed);
}

static void rooms_that_share_pieces_look_as_if_drawn_whole(void **unused)
{
    enum { ROOMS = 8, SIDE = 160 };
    World *world = world_of(ROOMS, (Point){10, 10});
    View *view = view_new(test_arena());
    Mosaic *mosaic = mosaic_new(test_arena());
    for (int room = 0; room < ROOMS; room++) {
        show_random_room(view, world, room);
        mosaic_add_room(mosaic, view, (Box){0, room * SIDE, SIDE, SIDE});
    }
    Rgb row[SIDE];
    SDL_Surface *band = surface_over(row, (Point){SIDE, 1});
    for (int room = 0; room < ROOMS; room++) {
        Renderer *renderer = renderer_new();
        show_random_room(view, world, room);
        const SDL_Surface *whole = renderer_draw(renderer, view).canvas;
        for (int y = 0; y < SIDE; y++) {
            mosaic_draw(mosaic, band, room * SIDE + y);
            for (int x = 0; x < SIDE; x++)
                assert_int_equal(row[x] & WHITE, surface_row(whole, y)[x] & WHITE);
        }
        renderer_free(renderer);
    }
    SDL_FreeSurface(band);
    mosaic_end(mosaic);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(redrawing_only_changes_equals_drawing_afresh),
        cmocka_unit_test(an_overlay_leaves_out_only_rows_that_show_nothing),
        cmocka_unit_test(only_what_changed_is_reported),
        cmocka_unit_test(letters_have_glyphs_of_their_own_and_stray_bytes_the_replacement),
        cmocka_unit_test(all_built_in_art_decodes),
        cmocka_unit_test(a_levels_png_replaces_art_at_that_arts_size),
        cmocka_unit_test(a_broken_or_huge_png_gets_its_file_and_cause),
        cmocka_unit_test(a_map_follows_exits_and_never_overlaps_rooms),
        cmocka_unit_test(a_wide_map_is_scaled_to_fit),
        cmocka_unit_test(rooms_that_share_pieces_look_as_if_drawn_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
