#include "snet/weapons.h"

#include "snet/hero.h"

enum { REFILL_TICKS = 10, PELLETS = 5, PELLET_SPREAD = 2, RECOIL = 6 * PIXEL };

const WeaponKind snet_weapons[WEAPON_COUNT] = {
    [WEAPON_NONE] = {"none"},
    [WEAPON_GRAPPLE] = {"grapple", "weapon-grapple", "Hold fire to swing. It yanks enemies too.",
                        SHOT_HOOK, 1, 8},
    [WEAPON_BLOX] = {"blox", "weapon-blox", "Throw a block, then stand on it.", SHOT_BLOX, 4, 8},
    [WEAPON_RICOCHET] = {"ricochet", "weapon-ricochet", "Its bullets bounce round corners.",
                         SHOT_RICOCHET, 1, 7},
    [WEAPON_WIND] = {"wind", "weapon-wind", "Blows enemies and shots away. Aim down to rise.",
                     SHOT_GUST, 2, 8, .lift = 11, .lifts = 3},
    [WEAPON_SHOTGUN] = {"shotgun", "weapon-shotgun", "Fire downwards for a second jump.",
                        SHOT_PELLET, 3, 14, .lift = 16, .lifts = 1},
    [WEAPON_PARASOL] = {"parasol", "weapon-parasol", "Tap to jab. Hold to glide and stop shots.",
                        SHOT_JAB, 0, 8},
};

Weapon snet_weapon_held(const State *state)
{
    int slot = state->hero.slot;
    return slot ? snet_characters[state->character].weapons[slot - 1] : WEAPON_NONE;
}

void snet_next_weapon(State *state)
{
    for (int i = 0; i < WEAPON_SLOTS; i++) {
        int next = (state->hero.slot + i) % WEAPON_SLOTS;
        if (snet_has_power(state, (PowerUp)(POWER_WEAPON_1 + next))) {
            state->hero.slot = (uint8_t)(next + 1);
            return;
        }
    }
}

/* In the air a grapple looks for a ceiling, unless down is held, which levels it. */
static Point aim_of(const Hero *hero, Weapon weapon, Buttons held)
{
    bool up = held & BUTTON_UP;
    bool down = held & BUTTON_DOWN;
    int ahead = steering_of(held) ? steering_of(held) : hero->facing;
    if (weapon == WEAPON_GRAPPLE && !snet_is_standing(hero) && !up)
        return (Point){ahead, down ? 0 : -1};
    if (down && !up && !snet_is_standing(hero))
        return (Point){0, 1};
    if (up && !down)
        return (Point){steering_of(held), -1};
    return (Point){ahead, down && steering_of(held)};
}

static void fire_pellets(Game *game, Point from, Point aim)
{
    for (int i = 0; i < PELLETS; i++) {
        Shot *pellet = snet_add_shot(game, SHOT_PELLET, from, aim);
        int aside = (i - PELLETS / 2) * PELLET_SPREAD;
        if (pellet) {
            pellet->dx = (int8_t)(pellet->dx - aim.y * aside);
            pellet->dy = (int8_t)(pellet->dy + aim.x * aside);
        }
    }
}

/* A blox that is thrown down sets at once, under his feet, and bears him on this very tick. */
static void fire_shots(Game *game, ShotKind kind, Point aim)
{
    Point from = snet_hero_centre(game);
    if (kind == SHOT_PELLET) {
        fire_pellets(game, from, aim);
        return;
    }
    Shot *shot = snet_add_shot(game, kind, from, aim);
    if (shot && kind == SHOT_BLOX && aim.x == 0 && aim.y > 0) {
        shot->y += (HERO_HEIGHT + BLOCK_SIZE) / 2;
        snet_set_block(game, shot);
        snet_place_platforms(game);
        snet_place_decks(game);
    }
}

static void recoil(Hero *hero, Weapon weapon, Point aim)
{
    const WeaponKind *kind = &snet_weapons[weapon];
    Point velocity = hero->body.velocity;
    if (aim.x == 0 && aim.y > 0 && hero->boosts < kind->lifts) {
        hero->boosts++;
        snet_launch_hero(hero, (Point){velocity.x, min_int(velocity.y, -kind->lift * PIXEL)});
    } else if (weapon == WEAPON_SHOTGUN) {
        hero->body.velocity.x -= aim.x * RECOIL;
    }
}

/* Ammo does not come back while weapons keep him off the ground, so that no flight is endless. */
static void refill(Game *game)
{
    Hero *hero = &game->state->hero;
    if (snet_is_standing(hero))
        hero->boosts = snet_stands_on_block(game) ? max_int(hero->boosts, 1) : 0;
    if (hero->ammo == FULL_AMMO) {
        hero->refill = 0;
    } else if (!hero->boosts && ++hero->refill == REFILL_TICKS) {
        hero->refill = 0;
        hero->ammo++;
    }
}

void snet_use_weapon(Game *game, Buttons held, Buttons pressed)
{
    Hero *hero = &game->state->hero;
    count_down(&hero->cooldown);
    refill(game);
    if (pressed & BUTTON_C)
        snet_next_weapon(game->state);

    Weapon weapon = snet_weapon_held(game->state);
    const WeaponKind *kind = &snet_weapons[weapon];
    hero->gliding = weapon == WEAPON_PARASOL && held & BUTTON_B;
    if (weapon != WEAPON_GRAPPLE || !(held & BUTTON_B) || !hero->rope)
        hero->rope = hero->anchor_x = hero->anchor_y = 0;

    /* Holding the button fires again, unless it is holding a rope or the parasol open. */
    bool repeats = !hero->rope && !hero->gliding;
    if (!((repeats ? held : pressed) & BUTTON_B) || !weapon || hero->cooldown ||
        hero->ammo < kind->cost)
        return;
    Point aim = aim_of(hero, weapon, held);
    hero->ammo -= kind->cost;
    hero->cooldown = (uint8_t)kind->cooldown;
    fire_shots(game, kind->shot, aim);
    recoil(hero, weapon, aim);
    run_emit(game->run, EVENT_SHOOT, snet_hero_centre(game))->variant = (int)weapon;
}
