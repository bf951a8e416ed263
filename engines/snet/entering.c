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
    snet_reset_room(game);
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

Place snet_place_of(const World *world, Savepoint savepoint)
{
    return (Place){savepoint.room, room_cell(&world->rooms[savepoint.room], savepoint.cell)};
}

bool snet_has_floor(const World *world, Place place)
{
    Place below = world_step(world, place, DOWN);
    return below.room != NO_ROOM &&
           fill_of(room_kind_at(world, &world->rooms[below.room], below.cell)) != FILL_NONE;
}

void snet_set_savepoint(Game *game, Place place)
{
    State *state = game->state;
    int cell = room_index(&game->world->rooms[place.room], place.cell);
    state->savepoint = (Savepoint){(uint16_t)place.room, (uint16_t)cell};
    if (snet_has_floor(game->world, place))
        state->fallback = state->savepoint;
}

/* A savepoint from which he has only fallen to his death is given up, or it would kill him for
 * ever. */
void snet_return_to_savepoint(Game *game, bool has_died)
{
    State *state = game->state;
    if (has_died && state->is_dropping)
        state->savepoint = state->fallback;
    Place savepoint = snet_place_of(game->world, state->savepoint);
    snet_place_hero(game, savepoint.room,
                    box_standing_in(savepoint.cell, TILE, (Point){HERO_WIDTH, HERO_HEIGHT}));
    state->is_dropping = !snet_has_floor(game->world, savepoint);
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
