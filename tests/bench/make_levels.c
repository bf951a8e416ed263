/* Writes the large and busy levels that scripts/bench times: make_levels FOLDER SCALE.
 * A scale of 10 gives the largest sizes that the manual speaks of. Each is a starter, grown. */
#include "base/hash.h"
#include "base/path.h"
#include "play/replay.h"
#include "system/writing.h"
#include "wuplay/assets.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Workshop {
    Arena *arena;
    const char *folder;
    int scale;
    uint32_t seed;
    Diagnostics diagnostics;
} Workshop;

static Level *starter_of(Workshop *shop, const char *game)
{
    Files files = built_in_folder(shop->arena, path_join(shop->arena, game, "starter/"));
    return level_of_files(&files);
}

/* Closes the level. */
static void save_as(Workshop *shop, Level *level, const char *name)
{
    Files files = {.arena = level->arena};
    level->game->format->save(level->world, path_name(name), &files, &shop->diagnostics);
    const char *path = path_join(shop->arena, shop->folder, name);
    for (int i = 0; i < files.count; i++) {
        bool is_the_file = strcmp(files.items[i].path, path_name(name)) == 0;
        os_write(is_the_file ? path : path_join(shop->arena, path, files.items[i].path),
                 files.items[i].bytes, &shop->diagnostics);
    }
    level_close(level);
}

/* `bench` and `verify` follow the replay beside a level. This one only watches. */
static void watch_for(Workshop *shop, const char *name, int ticks)
{
    Level *level = level_open(path_join(shop->arena, shop->folder, name));
    Script idle = {.arena = shop->arena};
    script_add(&idle, 0, ticks);
    if (level_is_playable(level))
        replay_write(replay_path_beside(shop->arena, level), level, &(Fields){0}, &idle,
                     &shop->diagnostics);
    level_close(level);
}

/* Copies of the first room, each leading to the next. */
static void make_chain(Workshop *shop, const char *game, int rooms, int exit)
{
    Level *level = starter_of(shop, game);
    World *world = level->world;
    Room first = world->rooms[0];
    world->room_count = 0;
    for (int i = 1; i <= rooms; i++) {
        Room *room = ARENA_PUSH(world->arena, world->rooms, world->room_count);
        *room = first;
        room->name = arena_printf(world->arena, exit == EXIT_NEXT ? "%02d" : "%04d", i);
    }
    for (int i = 0; i < rooms; i++) {
        for (int side = 0; side < EXIT_COUNT; side++) {
            int to = side == exit ? i + 1 : i;
            bool exists = first.exits[side].name && to < rooms;
            world->rooms[i].exits[side] =
                exists ? (Exit){world->rooms[to].name, to} : (Exit){.room = NO_ROOM};
        }
    }
    save_as(shop, level, game);
}

static void put(const World *world, Room *room, Point cell, int code)
{
    room->tiles[room_index(room, cell)].id = (uint16_t)world_find_tile(world, code);
}

/* Half the cells above fall on rounded pegs, while eight feelers roam. George is under a roof. */
static void add_avalanche(Workshop *shop, World *world)
{
    enum { BOULDER = 161, PEG = 168, WALL = 169, CAGE = 190, TELEPORTER = 191, FEELERS = 8 };
    Room *room = world_add_room(world, NULL, world->schema->max_size);
    for (int i = 0; i < room_area(room); i++) {
        Point cell = room_cell(room, i);
        if (cell.y == room->size.y - 2)
            put(world, room, cell, WALL);
        else if (cell.y < room->size.y / 2 && random_below(&shop->seed, 2))
            put(world, room, cell, BOULDER);
        else if (cell.y < room->size.y - 2 && cell.y % 3 == 0 && (cell.x + cell.y) % 5 == 0)
            put(world, room, cell, PEG);
    }
    int floor = room->size.y - 1;
    room_add_thing(world, room, 0, (Point){0, floor});
    put(world, room, (Point){1, floor}, TELEPORTER);
    for (int i = 0; i < FEELERS; i++) {
        put(world, room, (Point){2 + i, floor}, CAGE);
        room_add_thing(world, room, 1, (Point){3 * i, floor - 3});
    }
}

static void make_avalanches(Workshop *shop)
{
    enum { BUSY_TICKS = 30 };
    Level *level = starter_of(shop, "george");
    level->world->room_count = 0;
    for (int i = 0; i < 5 * shop->scale; i++)
        add_avalanche(shop, level->world);
    save_as(shop, level, "avalanche.dat");
    watch_for(shop, "avalanche.dat", BUSY_TICKS);
}

enum { BLOCK = 1, SAVEPOINT = 228, LARGE_ROOMS_A_ROW = 16 };

/* 4x4 screens, with a floor and a savepoint. */
static Room *add_large_room(World *world)
{
    int number = world->room_count;
    Room *room = world_add_room(world, NULL, world->schema->max_size);
    room->place = (Point){number % LARGE_ROOMS_A_ROW * room->size.x,
                          number / LARGE_ROOMS_A_ROW * room->size.y};
    room->colour = number % world->schema->colour_count;
    for (int x = 0; x < room->size.x; x++)
        put(world, room, (Point){x, room->size.y - 1}, BLOCK);
    put(world, room, (Point){1, room->size.y - 2}, SAVEPOINT);
    return room;
}

static void make_largest_world(Workshop *shop)
{
    enum { SHAPES = 30 };
    Level *level = starter_of(shop, "snet");
    World *world = level->world;
    world->room_count = 0;
    world->source = (Source){0};
    while (world->room_count < world->schema->max_rooms * shop->scale / 10) {
        Room *room = add_large_room(world);
        for (int i = 0; i < room_area(room) - 4 * room->size.x; i++)
            room->tiles[i].id =
                (uint16_t)max_int(random_below(&shop->seed, 2 * SHAPES) - SHAPES, 0);
    }
    save_as(shop, level, "snet");
}

static void add_layer(Workshop *shop, World *world, Room *room)
{
    enum { SIDE = 16, FIGURES = 255, PIXELS = 640, LARGEST = 60, SHADES = 4 };
    uint32_t *seed = &shop->seed;
    int number = room->layer_count;
    Layer *layer = ARENA_PUSH(world->arena, room->layers, room->layer_count);
    *layer = (Layer){{2 * (number % 5), -2}, {number % 8, number % 3}, {SIDE, SIDE}};
    for (int i = 0; i < FIGURES; i++) {
        Figure *figure = ARENA_PUSH(world->arena, layer->figures, layer->figure_count);
        *figure = (Figure){(uint8_t)(i % (FIGURE_RING + 1)), 0, (uint8_t)(number % SHADES), SHADES};
        figure->x = (uint16_t)random_below(seed, PIXELS);
        figure->y = (uint16_t)random_below(seed, PIXELS);
        figure->w = figure->h = (uint16_t)(1 + random_below(seed, LARGEST));
    }
}

/* Each square of four cells is a `not` wired to itself, so all of them flip on every tick. */
static void make_gate_room(Workshop *shop)
{
    enum {
        LAYERS = 31,
        NOT = 208,
        BEND_ES = 168,
        BEND_SW = 169,
        BEND_WN = 170,
        WATCHED_TICKS = 500
    };
    Level *level = starter_of(shop, "snet");
    World *world = level->world;
    world->room_count = 0;
    world->source = (Source){0};
    Room *room = add_large_room(world);
    for (Point at = {0, 0}; at.y < room->size.y - 4; at.y += 2) {
        for (at.x = 0; at.x < room->size.x; at.x += 2) {
            put(world, room, at, BEND_ES);
            put(world, room, point_step(at, RIGHT), BEND_SW);
            put(world, room, point_step(at, DOWN), NOT);
            put(world, room, point_add(at, (Point){1, 1}), BEND_WN);
        }
    }
    while (room->layer_count < LAYERS)
        add_layer(shop, world, room);
    save_as(shop, level, "gates");
    watch_for(shop, "gates", WATCHED_TICKS);
}

/* Rooms of the largest size, in which boulders rain on belts. George is under a roof. */
static void make_factory(Workshop *shop)
{
    enum { SIDE = 64, BUSY_TICKS = 100 };
    Buffer text = {.arena = shop->arena};
    buffer_printf(&text, "Medley level\n");
    for (int room = 0; room < 4 * shop->scale; room++) {
        buffer_printf(&text, "room\nG....#X%.*s\n", SIDE - 7,
                      "################################################################");
        for (int y = 1; y < SIDE; y++) {
            const char *choice = y == 1   ? "#"
                                 : y % 8  ? "o*......"
                                 : y % 16 ? ">>>>>>>."
                                          : "<<<<<<<.";
            for (int x = 0; x < SIDE; x++)
                buffer_add(&text, &choice[random_below(&shop->seed, (int)strlen(choice))], 1);
            buffer_printf(&text, "\n");
        }
    }
    os_write(path_join(shop->arena, shop->folder, "factory.txt"), buffer_bytes(&text),
             &shop->diagnostics);
    watch_for(shop, "factory.txt", BUSY_TICKS);
}

static void make_dropped_levels(Workshop *shop)
{
    enum { WATCHED_TICKS = 500 };
    for (int i = 0; i < 100 * shop->scale; i++) {
        const char *name = arena_printf(shop->arena, "dropped/level%d.txt", i);
        save_as(shop, starter_of(shop, "joe"), name);
        watch_for(shop, name, WATCHED_TICKS);
    }
}

int main(int count, char **arguments)
{
    if (count != 3) {
        fputs("Usage: make_levels FOLDER SCALE\n", stderr);
        return EXIT_FAILURE;
    }
    Arena *arena = arena_new();
    Workshop shop = {arena, arguments[1], (int)strtol(arguments[2], NULL, 10),
                     .diagnostics = {arena}};
    make_chain(&shop, "jsw", 100 * shop.scale, RIGHT);
    make_chain(&shop, "scene", 40 * shop.scale, EXIT_NEXT);
    make_avalanches(&shop);
    make_largest_world(&shop);
    make_gate_room(&shop);
    make_factory(&shop);
    make_dropped_levels(&shop);

    const char *error = diagnostics_first_error(&shop.diagnostics);
    if (error)
        fprintf(stderr, "%s\n", error);
    arena_free(arena);
    return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
