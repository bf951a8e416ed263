/* What the room does to the hero: its edges, its tiles, and harm. */
#include "snet/hero.h"

enum { HEALTH_BONUS = 4, HEALTH_PICKUP = 4 };

/* In ticks. */
enum { MERCY = 30, REELING = 6, INVINCIBILITY = 250, DYING = 20, NEWS = 125 };

enum {
    SPIKE_MARGIN = 9, /* pixels at a cell's edges that are harmless */
    KNOCK_X = 5 * PIXEL,
    KNOCK_Y = 7 * PIXEL,
    BOUNCE_UP = 22 * PIXEL,
    BOUNCE_AWAY = 12 * PIXEL,
};

int snet_full_health(const State *state)
{
    return snet_characters[state->character].health +
           (snet_has_power(state, POWER_HEALTH) ? HEALTH_BONUS : 0);
}

static void restore_hero(State *state)
{
    state->hero.health = (uint8_t)snet_full_health(state);
    state->hero.ammo = FULL_AMMO;
}

void snet_place_hero(Game *game, int room, Box box)
{
    Hero *hero = &game->state->hero;
    *hero = (Hero){.body = body_of_box(box), .facing = 1, .held = hero->held, .slot = hero->slot};
    restore_hero(game->state);
    snet_enter_room(game, room);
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

void snet_kill_hero(Game *game)
{
    Hero *hero = &game->state->hero;
    if (hero->dying)
        return;
    run_emit(game->run, EVENT_DIE, snet_hero_centre(game));
    *hero = (Hero){.body = hero->body, .facing = 1, .slot = hero->slot, .dying = DYING};
}

void snet_hurt_hero(Game *game, int damage, Point from)
{
    Hero *hero = &game->state->hero;
    if (hero->mercy || hero->invincible || hero->dying)
        return;
    if (damage >= hero->health) {
        snet_kill_hero(game);
        return;
    }
    hero->health -= damage;
    hero->mercy = MERCY;
    hero->helpless = REELING;
    hero->rope = 0;
    snet_launch_hero(hero, (Point){sign(snet_hero_centre(game).x - from.x) * KNOCK_X, -KNOCK_Y});
    run_emit(game->run, EVENT_HURT, snet_hero_centre(game));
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
        snet_enter_room(game, next);
        run_emit(game->run, EVENT_ENTER, snet_hero_centre(game));
    } else if (centre.y >= room->size.y * TILE) {
        snet_kill_hero(game);
    }
}

static void take_power_up(Game *game, PowerUp power, Point at)
{
    State *state = game->state;
    if (snet_has_power(state, power))
        return;
    state->powers |= 1 << power;
    state->news = (uint8_t)power;
    state->news_timer = NEWS;
    if (power >= POWER_WEAPON_1)
        state->hero.slot = (uint8_t)(power - POWER_WEAPON_1 + 1);
    restore_hero(state);
    run_emit(game->run, EVENT_POWER_UP, at);
}

static void take_pickup(Game *game, Pickup pickup, Point cell)
{
    Hero *hero = &game->state->hero;
    if (!snet_take_pickup(game, cell))
        return;
    if (pickup == PICKUP_AMMO)
        hero->ammo = FULL_AMMO;
    else if (pickup == PICKUP_HEALTH)
        hero->health =
            (uint8_t)min_int(hero->health + HEALTH_PICKUP, snet_full_health(game->state));
    else
        hero->invincible = INVINCIBILITY;
    run_emit(game->run, EVENT_COLLECT, snet_cell_centre(cell));
}

static void save(Game *game, Point cell, bool anew)
{
    State *state = game->state;
    state->home_room = state->room;
    state->home_cell = (uint16_t)room_index(game->room, cell);
    state->hero.at_savepoint = true;
    if (anew) {
        restore_hero(state);
        run_emit(game->run, EVENT_SAVE, snet_cell_centre(cell));
    }
}

/* Away from the side that he touches; a corner does nothing. */
static void bounce(Game *game, Box tile)
{
    Hero *hero = &game->state->hero;
    Box box = snet_hero_box(game);
    Point away = {(box.x >= tile.x + tile.w) - (box.x + box.w <= tile.x),
                  (box.y >= tile.y + tile.h) - (box.y + box.h <= tile.y)};
    Point velocity = hero->body.velocity;
    if (away.x == 0 && away.y != 0)
        velocity.y = away.y < 0 ? -BOUNCE_UP : BOUNCE_AWAY;
    else if (away.x != 0 && away.y == 0)
        velocity = (Point){away.x * BOUNCE_AWAY, min_int(velocity.y, -KNOCK_Y)};
    if (point_equal(velocity, hero->body.velocity))
        return;
    snet_launch_hero(hero, velocity);
    hero->helpless = away.x ? REELING : 0;
    run_emit(game->run, EVENT_BOUNCE, box_nearest(tile, box_centre(box)));
}

static void touch(Game *game, const TileKind *kind, Point cell, Buttons pressed, bool had_saved)
{
    Box tile = box_of_cell(cell, TILE);
    Box box = snet_hero_box(game);
    if (kind->traits & TRAIT_BOUNCY)
        bounce(game, tile);
    if (!box_overlaps(tile, box))
        return;
    if (kind->role == ROLE_POWER_UP)
        take_power_up(game, (PowerUp)kind->variant, box_centre(tile));
    else if (kind->role == ROLE_PICKUP)
        take_pickup(game, (Pickup)kind->variant, cell);
    else if (kind->role == ROLE_SAVEPOINT)
        save(game, cell, !had_saved);
    else if (pressed & BUTTON_UP && kind_is_lever(kind))
        snet_flip_lever(game, cell);
    else if (kind->traits & TRAIT_DEADLY && !game->state->hero.invincible &&
             box_overlaps(box_grown(tile, -SPIKE_MARGIN), box))
        snet_kill_hero(game);
}

void snet_touch_tiles(Game *game, Buttons pressed)
{
    Hero *hero = &game->state->hero;
    bool had_saved = hero->at_savepoint;
    hero->at_savepoint = false;
    Box cells = terrain_cells_of(game->terrain, box_grown(snet_hero_box(game), 1));
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w && !hero->dying; cell.x++) {
            const TileKind *kind = snet_kind_at(game, cell);
            if (kind->role != ROLE_NONE || kind->traits & (TRAIT_BOUNCY | TRAIT_DEADLY))
                touch(game, kind, cell, pressed, had_saved);
        }
    }
}
