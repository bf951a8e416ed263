/* What the hero's room is made of, and the changes to its tiles. Nothing here grows with the
 * world's area: one room is unpacked at a time. */
#include "snet/foes.h"
#include "snet/hero.h"

enum { LONGEST_PERIOD = 1 << 30, LEVER_REST = 6 };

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

/* Makes the rest of the cache that of the grid's room. */
static void unpack_room(Game *game)
{
    const Room *room = game->grid->room;
    if (game->room == room)
        return;
    game->room = room;
    list_groups(game);
    list_movers(game);
    game->foe_limit =
        snet_foe_slots(game->rosters[GROUP_ENEMIES].count, game->rosters[GROUP_BOSSES].count);
    copy_border(game, (Point){-1, -1}, RIGHT, room->size.x + 2);
    copy_border(game, (Point){-1, room->size.y}, RIGHT, room->size.x + 2);
    copy_border(game, (Point){-1, 0}, DOWN, room->size.y);
    copy_border(game, (Point){room->size.x, 0}, DOWN, room->size.y);
}

void snet_reset_room(Game *game)
{
    int room = game->state->room;
    grid_enter(game->grid, room);
    unpack_room(game);
    circuit_enter(game->circuit);
    for (int i = game->levers.first[room]; i < game->levers.first[room + 1]; i++) {
        if (collection_has(&game->levers, i))
            circuit_flip_lever(game->circuit, game->levers.places[i].cell);
    }
    circuit_open_doors(game->circuit, snet_hero_box(game));
}

Game *snet_game_of(Run *run)
{
    Game *game = run->cache;
    if (run->stale) {
        run->stale = false;
        grid_catch_up(game->grid, game->state->room);
        unpack_room(game);
        circuit_catch_up(game->circuit);
    }
    return game;
}

Box snet_camera(const Game *game)
{
    Box camera = box_around(snet_hero_centre(game), (Point){VIEW_SIZE, VIEW_SIZE});
    return box_kept_within(camera, point_scale(game->room->size, TILE));
}

int snet_count_live(const Game *game, Group group)
{
    const Roster *roster = &game->rosters[group];
    int live = 0;
    for (int i = 0; i < roster->count; i++)
        live += circuit_is_live(game->circuit, roster->cells[i]);
    return live;
}

static void flip(Game *game, Point cell)
{
    circuit_flip_lever(game->circuit, cell);
    collection_flip(&game->levers,
                    collection_find(&game->levers, (Place){game->state->room, cell}));
    grid_emit(game->grid, EVENT_SWITCH, cell);
}

void snet_flip_lever(Game *game, Point cell)
{
    flip(game, cell);
    game->state->lever_rest = LEVER_REST;
}

void snet_switch_levers_off(Game *game)
{
    const Roster *levers = &game->rosters[GROUP_LEVERS];
    for (const Point *cell = levers->cells; cell < levers->cells + levers->count; cell++) {
        if (circuit_is_live(game->circuit, *cell))
            flip(game, *cell);
    }
}
