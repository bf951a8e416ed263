/* Counts what the world's rooms hold, and lays out the cache and the state for the largest. */
#include "snet/foes.h"
#include "snet/weapons.h"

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
    case ROLE_LASER:
        return GROUP_LASERS;
    case ROLE_DOOR:
    case ROLE_BOMB:
        return GROUP_YIELDING;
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
