#include "base/hash.h"
#include "render/layers.h"
#include "support/support.h"

enum { TILE = 8, SKY = 0x010203, RED = 0xFF0000, GREEN = 0x00FF00 };

typedef struct Stage {
    Layers *layers;
    View *view;
    Room *room;
} Stage;

static int set_up(void **state)
{
    static const Schema schema = {.tile_size = TILE};
    static const TileKind palette[1];
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);
    World *world = world_new(test_arena(), &schema, palette, COUNT(palette));
    *stage =
        (Stage){layers_new(), view_new(test_arena()), world_add_room(world, NULL, (Point){8, 8})};
    view_room(stage->view, world, 0);
    *state = stage;
    return 0;
}

static int tear_down(void **state)
{
    layers_free(((Stage *)*state)->layers);
    return 0;
}

static Layer *add_layer(Stage *stage, Figure figure)
{
    Layer *layer = ARENA_PUSH(test_arena(), stage->room->layers, stage->room->layer_count);
    layer->size = (Point){1, 1};
    *ARENA_PUSH(test_arena(), layer->figures, layer->figure_count) = figure;
    return layer;
}

static SDL_Surface *draw(Stage *stage, Point size, const SDL_Rect *clip)
{
    SDL_Surface *canvas =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(canvas, NULL, SKY);
    SDL_SetClipRect(canvas, clip);
    layers_draw(stage->layers, stage->view, canvas);
    return canvas;
}

static Rgb pixel_at(const SDL_Surface *canvas, int x, int y)
{
    return ((const Rgb *)canvas->pixels)[y * canvas->w + x];
}

/* 'r' is red, 'g' green and '.' the sky. */
static void expect_picture(Stage *stage, const char *picture)
{
    int width = (int)strcspn(picture, "\n");
    SDL_Surface *canvas = draw(stage, (Point){width, (int)strlen(picture) / (width + 1)}, NULL);
    Buffer drawn = {.arena = test_arena()};
    for (int y = 0; y < canvas->h; y++) {
        for (int x = 0; x < width; x++) {
            Rgb pixel = pixel_at(canvas, x, y);
            buffer_printf(&drawn, "%c",
                          pixel == RED     ? 'r'
                          : pixel == GREEN ? 'g'
                          : pixel == SKY   ? '.'
                                           : '?');
        }
        buffer_printf(&drawn, "\n");
    }
    SDL_FreeSurface(canvas);
    assert_string_equal(drawn.data, picture);
}

static void each_type_has_its_shape(void **state)
{
    static const char *const pictures[] = {
        [FIGURE_RECTANGLE] = "rrrrrrr.\nrrrrrrr.\nrrrrrrr.\nrrrrrrr.\nrrrrrrr.\n........\n",
        [FIGURE_ELLIPSE] = ".rrrrr..\nrrrrrrr.\nrrrrrrr.\nrrrrrrr.\n.rrrrr..\n",
        [FIGURE_TRIANGLE_UP] = "...r....\n..rrr...\n..rrr...\n.rrrrr..\nrrrrrrr.\n",
        [FIGURE_TRIANGLE_DOWN] = "rrrrrrr.\n.rrrrr..\n..rrr...\n..rrr...\n...r....\n",
        [FIGURE_TRIANGLE_LEFT] = "......r.\n...rrrr.\nrrrrrrr.\n...rrrr.\n......r.\n",
        [FIGURE_TRIANGLE_RIGHT] = "r.......\nrrrr....\nrrrrrrr.\nrrrr....\nr.......\n",
        [FIGURE_DIAMOND] = "...r....\n.rrrrr..\nrrrrrrr.\n.rrrrr..\n...r....\n",
        [FIGURE_RING] = ".rrrrr..\nrr...rr.\nr.....r.\nrr...rr.\n.rrrrr..\n",
    };
    Layer *layer = add_layer(*state, (Figure){.red = 7, .w = 7, .h = 5});
    /* The figure changes in place, as it does in the editor. */
    for (int type = 0; type < COUNT(pictures); type++) {
        layer->figures[0].type = (uint8_t)type;
        expect_picture(*state, pictures[type]);
    }
}

static void figures_wrap_and_the_layer_repeats(void **state)
{
    Layer *layer = add_layer(*state, (Figure){.red = 7, .x = 15, .y = 7, .w = 3, .h = 2});
    expect_picture(*state, "rr.....rrr.....r\n................\n");
    layer->size.x = 2;
    expect_picture(*state, "rr.............r\n................\n");
}

static void later_figures_and_layers_are_in_front(void **state)
{
    Layer *back = add_layer(*state, (Figure){.red = 7, .w = 6, .h = 1});
    *ARENA_PUSH(test_arena(), back->figures, back->figure_count) =
        (Figure){.green = 7, .x = 1, .w = 4, .h = 1};
    add_layer(*state, (Figure){.red = 7, .x = 2, .w = 1, .h = 1});
    expect_picture(*state, "rgrggr..\n");
    ((Stage *)*state)->room->layer_count = 1;
    expect_picture(*state, "rggggr..\n");
}

static void layer_drifts_with_time(void **state)
{
    Stage *stage = *state;
    add_layer(stage, (Figure){.red = 7, .y = 7, .w = 1, .h = 1})->drift = (Point){2, -2};
    stage->view->tick = 3;
    expect_picture(stage, "........\n......r.\n");
}

static void layer_moves_by_sevenths_of_the_camera(void **state)
{
    Stage *stage = *state;
    add_layer(stage, (Figure){.red = 7, .x = 7, .y = 3, .w = 1, .h = 1})->parallax = (Point){2, 7};
    stage->view->camera.x = 14;
    stage->view->camera.y = 2;
    expect_picture(stage, "........\n...r....\n");
}

static void clipped_drawing_matches_the_whole(void **state)
{
    Stage *stage = *state;
    uint32_t seed = 1;
    for (int i = 0; i < 31; i++) {
        Figure figure = {(uint8_t)(i % 8),
                         1,
                         (uint8_t)(i % 7),
                         2,
                         (uint16_t)random_below(&seed, 1024),
                         (uint16_t)random_below(&seed, 1024),
                         (uint16_t)(1 + random_below(&seed, 30)),
                         (uint16_t)(1 + random_below(&seed, 30))};
        add_layer(stage, figure)->size =
            (Point){1 + random_below(&seed, 16), 1 + random_below(&seed, 16)};
    }
    SDL_Rect clip = {13, 5, 1200, 20};
    SDL_Surface *whole = draw(stage, (Point){1300, 30}, NULL);
    SDL_Surface *part = draw(stage, (Point){1300, 30}, &clip);
    int inked = 0;
    for (int i = 0; i < whole->w * whole->h; i++) {
        SDL_Point at = {i % whole->w, i / whole->w};
        Rgb expected = SDL_PointInRect(&at, &clip) ? pixel_at(whole, at.x, at.y) : SKY;
        assert_int_equal(pixel_at(part, at.x, at.y), expected);
        inked += expected != SKY;
    }
    assert_true(inked > 0);
    SDL_FreeSurface(whole);
    SDL_FreeSurface(part);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_type_has_its_shape, set_up, tear_down),
        cmocka_unit_test_setup_teardown(figures_wrap_and_the_layer_repeats, set_up, tear_down),
        cmocka_unit_test_setup_teardown(later_figures_and_layers_are_in_front, set_up, tear_down),
        cmocka_unit_test_setup_teardown(layer_drifts_with_time, set_up, tear_down),
        cmocka_unit_test_setup_teardown(layer_moves_by_sevenths_of_the_camera, set_up, tear_down),
        cmocka_unit_test_setup_teardown(clipped_drawing_matches_the_whole, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
