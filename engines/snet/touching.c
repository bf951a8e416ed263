/* What a tile does to the hero who touches it. */
#include "snet/hero.h"

enum { HEALTH_PICKUP = 4 };

/* In ticks. */
enum { INVINCIBILITY = 250, NEWS = 125 };

enum {
    SPIKE_MARGIN = 9, /* pixels at a cell's edges that are harmless */
    BOUNCE_UP = 22 * PIXEL,
    BOUNCE_AWAY = 12 * PIXEL,
};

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
    snet_restore_hero(state);
    run_emit(game->run, EVENT_POWER_UP, at);
}

static void take_pickup(Game *game, Pickup pickup, Point cell)
{
    Hero *hero = &game->state->hero;
    int index = 0;
    while (!point_equal(game->rosters[GROUP_PICKUPS].cells[index], cell))
        index++;
    if (bitset_has(game->taken, index))
        return;
    bitset_add(game->taken, index);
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
    snet_set_savepoint(game, (Place){state->room, cell});
    state->hero.at_savepoint = true;
    if (anew) {
        snet_restore_hero(state);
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
             box_overlaps(box_inset(tile, SPIKE_MARGIN), box))
        snet_kill_hero(game);
}

void snet_touch_tiles(Game *game, Buttons pressed)
{
    Hero *hero = &game->state->hero;
    bool had_saved = hero->at_savepoint;
    hero->at_savepoint = false;
    game->state->is_dropping &= !snet_is_standing(hero);
    Box cells = terrain_cells_of(game->terrain, box_grown(snet_hero_box(game), 1));
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w && !hero->dying; cell.x++) {
            const TileKind *kind = snet_kind_at(game, cell);
            if (kind->role != ROLE_NONE || kind->traits & (TRAIT_BOUNCY | TRAIT_DEADLY))
                touch(game, kind, cell, pressed, had_saved);
        }
    }
}
