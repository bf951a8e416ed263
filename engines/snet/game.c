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
        .bosses = collection_of(arena, world, ROLE_BOSS, ANY_VARIANT),
        .levers = collection_of(arena, world, ROLE_INPUT, INPUT_LEVER),
    };
    for (int id = 0; id < world->palette_size; id++)
        game->group_of[id] = (uint8_t)group_of(&world->palette[id]);
    for (int i = 0; i < world->room_count; i++)
        take_census(game, i);
    for (int group = GROUP_NONE + 1; group < GROUP_COUNT; group++)
        game->rosters[group].cells = ARENA_NEW(arena, Point, game->most[group]);

    int platforms = game->most[GROUP_MOVERS] + MAX_BLOCKS + game->most_foes;
    game->grid = grid_new(run, world->palette, KEEP_LOSSES, 1 + game->most_foes + platforms);
    game->circuit = circuit_new(game->grid);
    game->movers = ARENA_NEW(arena, Mover, game->most[GROUP_MOVERS]);
    game->terrain = game->grid->terrain = terrain_new(arena, world->schema->max_size, TILE);
    game->grid->walled_sides = 1 << UP | 1 << RIGHT | 1 << LEFT;
    game->terrain->platforms = game->platforms = ARENA_NEW(arena, Platform, platforms);
    return game;
}

size_t snet_lay_out(Game *game, void *state)
{
    Layout layout = {state};
    game->state = LAYOUT_TAKE(&layout, State, 1);
    game->foes = LAYOUT_TAKE(&layout, Foe, game->most_foes);
    game->visited = layout_take(&layout, bitset_size(game->world->room_count));
    game->taken = layout_take(&layout, bitset_size(game->most[GROUP_PICKUPS]));
    collection_lay_out(&game->bosses, &layout);
    collection_lay_out(&game->levers, &layout);
    grid_lay_out(game->grid, &layout);
    circuit_lay_out(game->circuit, &layout);
    return layout.size;
}
