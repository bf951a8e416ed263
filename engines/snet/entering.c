/* How the hero comes into a room: over its edge, or back to his savepoint. */
#include "snet/foes.h"
#include "snet/hero.h"

#include <string.h>

/* Starts a room afresh around the hero, who is in place already. */
static void enter_room(Game *game, int room)
{
    State *state = game->state;
    state->room = (uint16_t)room;
    state->clock = state->shot_count = state->lever_rest = state->hero.breathlessness = 0;
    memset(state->shots, 0, sizeof state->shots);
    memset(game->taken, 0, bitset_size(game->most[GROUP_PICKUPS]));
    bitset_add(game->visited, room);
    snet_unpack_room(game);
    circuit_enter(game->circuit, room, snet_hero_box(game));
    snet_follow_circuit(game);
    snet_place_platforms(game);
    snet_spawn_foes(game);
}

void snet_place_hero(Game *game, int room, Box box)
{
    Hero *hero = &game->state->hero;
    *hero = (Hero){.body = body_of_box(box), .facing = 1, .held = hero->held, .slot = hero->slot};
    snet_restore_hero(game->state);
    enter_room(game, room);
    Point ground = body_settle(&hero->body, game->terrain, 0).normal;
    hero->ground_y = (int8_t)(ground.x == 0 ? ground.y : 0);
    hero->at_savepoint = true;
}

void snet_return_home(Game *game)
{
    const State *state = game->state;
    Point cell = room_cell(&game->world->rooms[state->home_room], state->home_cell);
    snet_place_hero(game, state->home_room, snet_hero_box_in(cell));
    run_emit(game->run, EVENT_TELEPORT, snet_hero_centre(game));
}

void snet_cross_edges(Game *game)
{
    Hero *hero = &game->state->hero;
    const Room *room = game->room;
    Point centre = snet_hero_centre(game);
    if (box_contains(snet_room_box(game), centre))
        return;
    int next = world_room_at(game->world, point_add(room->place, point_cell(centre, TILE)));
    if (next != NO_ROOM) {
        Point shift = point_sub(room->place, game->world->rooms[next].place);
        hero->body.at = point_add(hero->body.at, point_scale(shift, TILE * PIXEL));
        hero->rope = 0;
        enter_room(game, next);
        run_emit(game->run, EVENT_ENTER, snet_hero_centre(game));
    } else if (centre.y >= room->size.y * TILE) {
        snet_kill_hero(game);
    }
}
