/* What the hero's room is made of, and the changes to its tiles. Nothing here grows with the
 * world's area: one room is unpacked at a time. */
#include "snet/foes.h"
#include "snet/hero.h"

enum {
    ALL_BUT_THE_BOTTOM = 1 << UP | 1 << RIGHT | 1 << LEFT,
    LONGEST_PERIOD = 1 << 30,
    LEVER_REST = 6
};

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

void snet_unpack_room(Game *game)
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
        snet_unpack_room(game);
        circuit_catch_up(game->circuit);
        snet_follow_circuit(game);
    }
    return game;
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

int snet_count_live(const Game *game, Group group)
{
    const Roster *roster = &game->rosters[group];
    int live = 0;
    for (int i = 0; i < roster->count; i++)
        live += circuit_is_live(game->circuit, roster->cells[i]);
    return live;
}

void snet_flip_lever(Game *game, Point cell)
{
    if (circuit_flip_lever(game->circuit, box_of_cell(cell, TILE)))
        game->state->lever_rest = LEVER_REST;
}

bool snet_break_tile(Game *game, Point cell)
{
    bool broke = circuit_destroy(game->circuit, cell);
    snet_follow_circuit(game);
    return broke;
}
