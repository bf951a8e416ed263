/* The three characters, their health, and harm. */
#include "snet/hero.h"

enum { HEALTH_BONUS = 4, KNOCK_X = 5 * PIXEL };

/* In ticks. */
enum { MERCY = 30, DYING = 20 };

const Character snet_characters[CHARACTER_COUNT] = {
    {7 * PIXEL, 7, {WEAPON_GRAPPLE, WEAPON_BLOX, WEAPON_WIND}},
    {6 * PIXEL, 10, {WEAPON_RICOCHET, WEAPON_SHOTGUN, WEAPON_BLOX}},
    {8 * PIXEL, 5, {WEAPON_RICOCHET, WEAPON_GRAPPLE, WEAPON_PARASOL}},
};

const char *const snet_character_names[CHARACTER_COUNT + 1] = {"scout", "soldier", "spy"};

int snet_full_health(const State *state)
{
    return snet_characters[state->character].health +
           (snet_has_power(state, POWER_HEALTH) ? HEALTH_BONUS : 0);
}

void snet_restore_hero(State *state)
{
    state->hero.health = (uint8_t)snet_full_health(state);
    state->hero.ammo = FULL_AMMO;
}

void snet_launch_hero(Hero *hero, Point velocity)
{
    hero->body.velocity = velocity;
    hero->ground_x = hero->ground_y = 0;
    hero->ledge_grace = 0;
    hero->jumping = false;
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
