/* Any sequence of edits can be undone and redone, and saves as what it shows. */
#include "base/hash.h"
#include "editor/model/drafts.h"
#include "editor/model/own_tiles.h"
#include "editor/model/properties.h"
#include "editor/model/rooms.h"
#include "editor/model/scenery.h"
#include "editor/model/sprites.h"
#include "editor/model/whole_room.h"
#include "levels/level_save.h"
#include "levels/library.h"

enum { STARTER_RUNS = 25, STEPS = 60, STEPS_BETWEEN_SAVES = 6 };

typedef struct Monkey {
    Draft *draft;
    uint32_t seed;
    Clip clip;
} Monkey;

static int below(Monkey *monkey, int bound)
{
    return random_below(&monkey->seed, max_int(bound, 1));
}

/* Now and then just outside the room. */
static Point any_cell(Monkey *monkey)
{
    Point size = draft_room(monkey->draft)->size;
    int x = below(monkey, size.x + 2) - 1;
    return (Point){x, below(monkey, size.y + 2) - 1};
}

static Box any_box(Monkey *monkey)
{
    Point corner = any_cell(monkey);
    return box_between(corner, any_cell(monkey));
}

static void change_tiles(Monkey *monkey)
{
    Draft *draft = monkey->draft;
    int id = below(monkey, draft->world.palette_size);
    Tile tile = tile_new(&draft->world, draft->world.palette[id].code == NO_CODE ? 0 : id);
    Point cell = any_cell(monkey);
    switch (below(monkey, 6)) {
    case 0:
        edit_line(draft, cell, any_cell(monkey), tile);
        break;
    case 1:
        edit_rectangle(draft, any_box(monkey), tile);
        break;
    case 2:
        edit_fill(draft, cell, tile);
        break;
    case 3:
        edit_clear(draft, any_box(monkey));
        break;
    case 4:
        edit_paste(draft, &monkey->clip, cell);
        break;
    default:
        monkey->clip = clip_of(draft, any_box(monkey));
    }
}

static void change_things(Monkey *monkey)
{
    Draft *draft = monkey->draft;
    const World *world = &draft->world;
    int count = draft_room(draft)->thing_count;
    if (count > 0 && below(monkey, 3) == 0) {
        edit_remove_thing(draft, below(monkey, count));
    } else if (world->schema->thing_kind_count > 0) {
        Thing thing = thing_new(world, below(monkey, world->schema->thing_kind_count));
        edit_add_thing(draft, thing_moved(world, thing, any_cell(monkey)));
    }
}

static void set_a_property(Monkey *monkey)
{
    const Room *room = draft_room(monkey->draft);
    const int counts[] = {[SUBJECT_CELL] = room_area(room),
                          [SUBJECT_THING] = room->thing_count,
                          [SUBJECT_OWN_TILE] = monkey->draft->world.palette_size,
                          [SUBJECT_GRAPHIC] = room->graphic_count,
                          [SUBJECT_LAYER] = room->layer_count,
                          [SUBJECT_FIGURE] = room->layer_count};
    Subject subject = {SUBJECT_ROOM + below(monkey, SUBJECT_FIGURE)};
    subject.index = below(monkey, counts[subject.kind]);
    Sheet sheet = sheet_of(monkey->draft, subject);
    if (sheet.count == 0)
        return;
    const PropertyValue *item = &sheet.items[below(monkey, sheet.count)];
    const Property *range = &item->property;
    const int values[] = {range->min - 1, range->max + 1,
                          range->min + below(monkey, range->max - range->min + 1)};
    edit_property(monkey->draft, subject, item, values[below(monkey, COUNT(values))]);
}

static void change_scenery(Monkey *monkey)
{
    static const char *const texts[] = {"", "Café 100%", "x"};
    Draft *draft = monkey->draft;
    const Room *room = draft_room(draft);
    unsigned parts = draft->world.schema->parts;
    int layer = below(monkey, room->layer_count);
    int choice = below(monkey, 4);
    if (parts & PART_TITLE)
        edit_text(draft, choice % 3, texts[below(monkey, COUNT(texts))]);
    if (room->graphic_count > 0)
        edit_pixel(draft, below(monkey, room->graphic_count), (Point){choice, 7}, choice);
    if (parts & PART_LAYERS && (room->layer_count == 0 || choice == 0))
        edit_add_layer(draft);
    else if (room->layer_count > 0 && choice == 1)
        edit_remove_layer(draft, layer);
    else if (room_figure(room, layer, 0) && choice == 2)
        edit_remove_figure(draft, layer, 0);
    else if (room->layer_count > 0)
        edit_add_figure(draft, layer);
}

static void change_sprites(Monkey *monkey)
{
    Draft *draft = monkey->draft;
    const Room *room = draft_room(draft);
    int thing = below(monkey, room->thing_count);
    if (room->thing_count == 0 || !thing_kind(&draft->world, &room->things[thing])->wears_sprites)
        return;
    int index = edit_dress_thing(draft, thing);
    Sprite sprite = room->sprites[index - 1];
    int frame = below(monkey, sprite.frame_count);
    sprite_draw_line(&sprite, frame, any_cell(monkey), (Point){8, 8},
                     below(monkey, SHADE_FULL + 1));
    (below(monkey, 2) ? sprite_copy_frame : sprite_remove_frame)(&sprite, frame);
    edit_change_sprite(draft, index, &sprite);
    if (below(monkey, 4) == 0)
        edit_remove_sprite(draft, index);
}

static void change_own_tiles(Monkey *monkey)
{
    Draft *draft = monkey->draft;
    const World *world = &draft->world;
    const OwnTiles *own = world->schema->own_tiles;
    const char *name = arena_printf(draft->arena, "thing%d", below(monkey, 6));
    int id = own->first + below(monkey, world->palette_size - own->first + 1);
    if (id == world->palette_size)
        id = edit_define_tile(draft, name, TRAIT_SOLID);
    else if (below(monkey, 2))
        edit_redefine_tile(draft, id, name, TRAITS_LOOSE);
    else
        edit_undefine_tile(draft, id);
    if (id != NO_TILE && id < world->palette_size)
        edit_paint(draft, any_cell(monkey), tile_new(world, id));
}

static void change_shape(Monkey *monkey)
{
    Draft *draft = monkey->draft;
    Point by = point_sub(any_cell(monkey), box_centre(room_cells(draft_room(draft))));
    Point corner = box_nearest(room_cells(draft_room(draft)), any_cell(monkey));
    switch (below(monkey, 3)) {
    case 0:
        edit_shift(draft, by);
        break;
    case 1:
        edit_resize(draft, point_add(draft_room(draft)->size, point_scale(by, 2)));
        break;
    default:
        edit_flip(draft, below(monkey, 2)
                             ? room_cells(draft_room(draft))
                             : box_between(corner, box_centre(room_cells(draft_room(draft)))));
    }
}

static void change_rooms(Monkey *monkey)
{
    Draft *draft = monkey->draft;
    unsigned parts = draft->world.schema->parts;
    switch (below(monkey, 16)) {
    case 0:
        edit_add_room(draft);
        break;
    case 1:
    case 2:
        edit_add_neighbour(draft, below(monkey, DIRECTION_COUNT));
        break;
    case 3:
    case 4:
        edit_insert_room(draft, &monkey->clip);
        break;
    case 5:
    case 6:
    case 7:
        edit_delete_room(draft);
        break;
    case 8:
        edit_append(draft, level_starter(draft->game));
        break;
    case 9:
        edit_clear_level(draft);
        break;
    case 10:
        if (parts & PART_NAME)
            edit_rename_room(draft, arena_printf(draft->arena, "%04d", 20 + below(monkey, 20)));
        break;
    default:
        edit_move_room(draft, below(monkey, 2) ? 1 : -1);
    }
}

static void take_a_step(Monkey *monkey)
{
    static void (*const edits[])(Monkey *) = {change_tiles,   change_tiles,   change_things,
                                              set_a_property, set_a_property, change_shape,
                                              change_rooms,   change_scenery, change_things};
    Draft *draft = monkey->draft;
    draft->room = below(monkey, draft->world.room_count);
    for (int left = 1 + below(monkey, 3); left > 0; left--)
        edits[below(monkey, COUNT(edits))](monkey);
    if (below(monkey, 4) == 0)
        (draft->world.schema->own_tiles ? change_own_tiles : change_sprites)(monkey);
    draft_end_step(draft);
    if (below(monkey, 8) == 0)
        draft_undo(draft);
}

static void expect_loads_back(Arena *arena, const Draft *draft)
{
    Level *level = reloaded(draft);
    expect_same_text(world_text(arena, level->world), world_text(arena, &draft->world));
    level_close(level);
}

static void expect_same_files(Files actual, Files expected)
{
    assert_int_equal(actual.count, expected.count);
    for (int i = 0; i < actual.count; i++)
        expect_same_bytes(actual.items[i].bytes, expected.items[i].bytes);
}

static void play_monkey(Level *level, uint32_t seed)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    Arena *arena = diagnostics.arena;
    Draft *draft = draft_new(level);
    Monkey monkey = {draft, seed, clip_of(draft, (Box){1, 1, 6, 5})};
    const char *first = world_text(arena, &draft->world);
    Files files = level_files(draft->game, &draft->world, level->path, &diagnostics);
    for (int step = 1; step <= STEPS; step++) {
        take_a_step(&monkey);
        if (step % STEPS_BETWEEN_SAVES == 0)
            expect_loads_back(arena, draft);
    }

    const char *last = world_text(arena, &draft->world);
    int undone = 0;
    while (draft_undo(draft))
        undone++;
    assert_true(undone > STEPS / 4 && draft_is_saved(draft));
    expect_same_text(world_text(arena, &draft->world), first);
    expect_same_files(level_files(draft->game, &draft->world, level->path, &diagnostics), files);
    while (undone-- > 0)
        assert_true(draft_redo(draft));
    expect_same_text(world_text(arena, &draft->world), last);
    draft_free(draft);
    arena_free(arena);
}

static void edits_to_a_starter_undo_and_load_back(void **game)
{
    for (uint32_t seed = 0; seed < STARTER_RUNS; seed++)
        play_monkey(level_starter(*game), seed);
}

static void edits_to_a_bundled_level_undo_and_load_back(void **game)
{
    Library *library = library_of(project_path("levels"));
    for (int i = 0; i < library->count; i++) {
        if (library->levels[i].game == *game)
            play_monkey(level_open(library->levels[i].path), (uint32_t)i);
    }
    library_free(library);
}

int main(void)
{
    int failures = 0;
    for (int i = 0; i < game_count; i++) {
        void *game = (void *)&games[i];
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(edits_to_a_starter_undo_and_load_back, game),
            cmocka_unit_test_prestate(edits_to_a_bundled_level_undo_and_load_back, game),
        };
        print_message("%s\n", games[i].id);
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
