/* The three characters, how they move, and what befalls them. */
#pragma once

#include "snet/game.h"

enum {
    CHARACTER_COUNT = 3,
    WEAPON_SLOTS = 3,
    HERO_WIDTH = 24,
    HERO_HEIGHT = 36,
    FULL_AMMO = 20,
    FULL_AIR = 200,
    WALL_GRACE = 4,
    REELING = 6, /* ticks in which he cannot steer after a knock */
    KNOCK_Y = 7 * PIXEL,
};

typedef struct Character {
    int speed; /* subpixels a tick */
    int health;
    Weapon weapons[WEAPON_SLOTS];
} Character;

extern const Character snet_characters[CHARACTER_COUNT];
/* Ends with NULL. */
extern const char *const snet_character_names[CHARACTER_COUNT + 1];

/* hero.c */
int snet_full_health(const State *state);
/* Fills up his health and his ammo. */
void snet_restore_hero(State *state);
/* Throws him into the air. Letting go of the jump button does not cut this short. */
void snet_launch_hero(Hero *hero, Point velocity);
/* Knocks him away from the point. Nothing happens just after another hurt. */
void snet_hurt_hero(Game *game, int damage, Point from);
void snet_kill_hero(Game *game);

/* hero_moves.c */
void snet_move_hero(Game *game, Buttons held, Buttons pressed);

/* touching.c */
void snet_touch_tiles(Game *game, Buttons pressed);

/* entering.c. Puts a fresh hero in a room, which starts afresh too. */
void snet_place_hero(Game *game, int room, Box box);
Place snet_place_of(const World *world, Savepoint savepoint);
bool snet_has_floor(const World *world, Place place);
void snet_set_savepoint(Game *game, Place place);
/* He starts again at his savepoint. */
void snet_return_to_savepoint(Game *game, bool has_died);
/* Follows him into the next room, or into the pit. */
void snet_cross_edges(Game *game);

static inline bool snet_has_power(const State *state, PowerUp power)
{
    return state->powers >> power & 1;
}

static inline Box snet_hero_box(const Game *game)
{
    return body_box(&game->state->hero.body);
}

static inline Point snet_hero_centre(const Game *game)
{
    return box_centre(snet_hero_box(game));
}

static inline bool snet_is_standing(const Hero *hero)
{
    return hero->ground_y != 0;
}
