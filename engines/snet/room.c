/* Lays out the state, and works out what the hero's room is made of. Nothing here grows with the
 * world's area: one room is unpacked at a time. */
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"

#include <string.h>

enum { ALL_BUT_THE_BOTTOM = 1 << UP | 1 << RIGHT | 1 << LEFT, LONGEST_PERIOD = 1 << 30 };

static Group group_of(const TileKind *kind)
{
    switch (kind->role) {
    case ROLE_MOVER:
        return GROUP_MOVERS;
    case ROLE_ENEMY:
        return GROUP_ENEMIES;
    case ROLE_BOSS:
        return GROUP_BOSSES;
    case ROLE_PICKUP:
        return GROUP_PICKUPS;
    case ROLE_OUTPUT:
        return kind->variant == OUTPUT_LASER ? GROUP_LASERS : GROUP_YIELDING;
    default:
        if (kind_is_lever(kind))
            return GROUP_LEVERS;
        return kind->traits & TRAIT_DESTROYABLE ? GROUP_YIELDING : GROUP_NONE;
    }
}

static void take_census(Game *game, int number)
{
    const Room *room = &game->world->rooms[number];
    int counts[GROUP_COUNT] = {0};
    for (const Tile *tile = room->tiles; tile < room->tiles + room_area(room); tile++)
        counts[game->group_of[tile->id]]++;
    for (int group = 0; group < GROUP_COUNT; group++)
        game->most[group] = max_int(game->most[group], counts[group]);
    game->most_foes =
        max_int(game->most_foes, snet_foe_slots(counts[GROUP_ENEMIES], counts[GROUP_BOSSES]));
    game->first_boss[number + 1] = game->first_boss[number] + counts[GROUP_BOSSES];
}

static Terrain *terrain_for_any_room(Arena *arena, const World *world)
{
    Room largest = {.size = world->schema->max_size};
    largest.tiles = ARENA_NEW(arena, Tile, room_area(&largest));
    return terrain_new(arena, world, &largest, 0);
}

Game *snet_game_new(Run *run)
{
    Arena *arena = run->arena;
    const World *world = run->world;
    Game *game = ARENA_NEW(arena, Game, 1);
    *game = (Game){
        .run = run,
        .world = world,
        .group_of = ARENA_NEW(arena, uint8_t, world->palette_size),
        .first_boss = ARENA_NEW(arena, int, world->room_count + 1),
        .circuit = circuit_new(run),
    };
    for (int id = 0; id < world->palette_size; id++)
        game->group_of[id] = (uint8_t)group_of(&world->palette[id]);
    for (int i = 0; i < world->room_count; i++)
        take_census(game, i);
    for (int group = GROUP_NONE + 1; group < GROUP_COUNT; group++)
        game->rosters[group].cells = ARENA_NEW(arena, Point, game->most[group]);

    int platforms = game->most[GROUP_MOVERS] + MAX_BLOCKS + game->most_foes;
    game->standing = circuit_room(game->circuit);
    game->movers = ARENA_NEW(arena, Mover, game->most[GROUP_MOVERS]);
    game->solids = ARENA_NEW(arena, Box, platforms);
    game->bodies = ARENA_NEW(arena, Box, game->most_foes + 1);
    game->terrain = terrain_for_any_room(arena, world);
    game->terrain->platforms = game->platforms = ARENA_NEW(arena, Platform, platforms);
    return game;
}

size_t snet_state_size(const Game *game)
{
    int rooms = game->world->room_count;
    return circuit_memory_size(game->circuit) + sizeof(State) +
           (size_t)game->most_foes * sizeof(Foe) + bitset_size(rooms) +
           bitset_size(game->first_boss[rooms]) + bitset_size(game->most[GROUP_PICKUPS]);
}

void snet_attach_state(Game *game, const Fields *fields)
{
    int rooms = game->world->room_count;
    circuit_start(game->circuit, game->run->state, fields);
    game->state = (State *)((char *)game->run->state + circuit_memory_size(game->circuit));
    game->foes = (Foe *)(game->state + 1);
    game->visited = (uint8_t *)(game->foes + game->most_foes);
    game->beaten = game->visited + bitset_size(rooms);
    game->taken = game->beaten + bitset_size(game->first_boss[rooms]);
}

static void list_groups(Game *game)
{
    const Room *room = game->room;
    for (int group = 0; group < GROUP_COUNT; group++)
        game->rosters[group].count = 0;
    for (int i = 0; i < room_area(room); i++) {
        Roster *roster = &game->rosters[game->group_of[room->tiles[i].id]];
        if (roster != &game->rosters[GROUP_NONE])
            roster->cells[roster->count++] = room_cell(room, i);
    }
}

/* A boss keeps time by the room's clock too, so in its room that runs on. */
static void list_movers(Game *game)
{
    const Roster *roster = &game->rosters[GROUP_MOVERS];
    game->period = game->rosters[GROUP_BOSSES].count > 0 ? LONGEST_PERIOD : 1;
    for (int i = 0; i < roster->count; i++) {
        Tile tile = game->room->tiles[room_index(game->room, roster->cells[i])];
        Track track = track_of(game->world->palette[tile.id].variant, tile.param);
        game->movers[i] = mover_of(track, roster->cells[i], TILE);
        game->period = mover_common_period(&game->movers[i], game->period, LONGEST_PERIOD);
    }
}

/* The border shows the rooms next door, so that the hero never walks into their walls. */
static void copy_border(Game *game, Point cell, Direction along, int length)
{
    const Room *next = game->room;
    for (int i = 0; i < length; i++, cell = point_step(cell, along)) {
        Point on_map = point_add(game->room->place, cell);
        if (!room_contains(next, point_sub(on_map, next->place))) {
            int number = world_room_at(game->world, on_map);
            if (number == NO_ROOM)
                continue;
            next = &game->world->rooms[number];
        }
        const TileKind *kind = room_kind_at(game->world, next, point_sub(on_map, next->place));
        terrain_set(game->terrain, cell, fill_of(kind));
    }
}

static void unpack_room(Game *game)
{
    const Room *room = &game->world->rooms[game->state->room];
    if (game->room == room)
        return;
    game->room = room;
    list_groups(game);
    list_movers(game);
    game->foe_limit =
        snet_foe_slots(game->rosters[GROUP_ENEMIES].count, game->rosters[GROUP_BOSSES].count);
    terrain_load(game->terrain, game->world, room, ALL_BUT_THE_BOTTOM);
    copy_border(game, (Point){-1, -1}, RIGHT, room->size.x + 2);
    copy_border(game, (Point){-1, room->size.y}, RIGHT, room->size.x + 2);
    copy_border(game, (Point){-1, 0}, DOWN, room->size.y);
    copy_border(game, (Point){room->size.x, 0}, DOWN, room->size.y);
}

void snet_follow_circuit(Game *game)
{
    if (game->revision == circuit_revision(game->circuit))
        return;
    game->revision = circuit_revision(game->circuit);
    const Roster *roster = &game->rosters[GROUP_YIELDING];
    for (const Point *cell = roster->cells; cell < roster->cells + roster->count; cell++)
        terrain_set(game->terrain, *cell, fill_of(snet_kind_at(game, *cell)));
}

Game *snet_game_of(Run *run)
{
    Game *game = run->cache;
    if (run->stale) {
        run->stale = false;
        unpack_room(game);
        circuit_catch_up(game->circuit);
        snet_follow_circuit(game);
    }
    return game;
}

void snet_enter_room(Game *game, int room)
{
    State *state = game->state;
    state->room = (uint16_t)room;
    state->clock = state->shot_count = state->lever_rest = state->hero.breathlessness = 0;
    memset(state->shots, 0, sizeof state->shots);
    memset(game->taken, 0, bitset_size(game->most[GROUP_PICKUPS]));
    bitset_add(game->visited, room);
    unpack_room(game);
    circuit_enter(game->circuit, room, snet_hero_box(game));
    snet_follow_circuit(game);
    snet_place_platforms(game);
    snet_spawn_foes(game);
}

void snet_place_platforms(Game *game)
{
    const State *state = game->state;
    int count = 0;
    for (; count < game->rosters[GROUP_MOVERS].count; count++)
        game->platforms[count] = mover_platform(&game->movers[count], state->clock);
    for (int i = 0; i < state->shot_count; i++) {
        if (state->shots[i].kind == SHOT_BLOCK)
            game->platforms[count++] = (Platform){snet_shot_box(&state->shots[i]), .one_way = true};
    }
    game->terrain->platform_count = count;
}

bool snet_take_pickup(Game *game, Point cell)
{
    int index = 0;
    while (!point_equal(game->rosters[GROUP_PICKUPS].cells[index], cell))
        index++;
    bool was_there = !bitset_has(game->taken, index);
    bitset_add(game->taken, index);
    return was_there;
}

Box snet_camera(const Game *game)
{
    Box camera = box_around(snet_hero_centre(game), (Point){VIEW_SIZE, VIEW_SIZE});
    return box_kept_within(camera, point_scale(game->room->size, TILE));
}
