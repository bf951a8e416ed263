/* Worlds of S-NET made from pictures.
 *
 *     # block   / ` slopes   b B shallow rise   f G steep rise   _ half   - one-way
 *     ^ spikes  ~ bouncy     % destroyable      S savepoint      M mover 1-4, to the right
 *     + wire    l lever      u button   D door   Z laser   * small bomb
 *     J Q H power-ups: jump, speed, health      1 2 3 weapons    a h i pickups
 *     X Y the tiles that the test names
 */
#pragma once

#include "snet/engine.h"
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/palette.h"
#include "support/support.h"

/* Ids of enemies and bosses. */
enum {
    SHIELDED_GUNNER = SNET_ENEMIES,
    GUNNER,
    FLYER,
    SHIELDED_FLYER,
    PICKER_UPPER,
    RELAY,
    SPAWNER,
    GLASS_CANNON,
    CURLY,
    BLAND,
    SHIELD_NETWORKER,
    EXPLODING_NETWORKER,
    SPEED_NETWORKER,
    SHIELDED_WALKER,
    EXPLODING_WALKER,
    SPEEDY_WALKER,
    FRONT_SHIELD,
    DODGER,
    COWARD,
    FIRE_SWORD,
    BULL,
    INVINCIBLE_BULL,
};
enum { AIRCRAFT = SNET_BOSSES, SLIME, VACUUM, SENTRY, CORE };

/* The top of the floor, and of a hero who stands on it, where a picture's last row is the floor. */
enum { FLOOR = 15 * TILE, STANDING = FLOOR - HERO_HEIGHT };

/* Adds a room of as many screens as the picture needs, with the picture at its bottom left. */
Room *add_pictured_room(World *world, Point screen, const char *picture, int x, int y);
World *pictured_world(const char *picture, int x, int y);
Trial *play_picture(const char *picture, int x, int y, const char *fields);
/* As a character who has that weapon in his hand. */
Trial *play_armed(const char *picture, int x, int y, Weapon weapon);

Game *game_of(Trial *trial);
Hero *hero_of(Trial *trial);
Point place_of(Trial *trial);
/* The first living foe that came from a tile of that id, or NULL. */
Foe *foe_of(Trial *trial, int id);
int count_foes(Trial *trial);
void kill_all(Trial *trial);
int count_shots(Trial *trial, ShotKind kind);
/* How far above his present height the hero gets while the script plays, tick by tick. */
int rise_during(Trial *trial, const char *script);
/* Lets ticks pass until there has been one more such event. The test fails if that takes longer. */
void wait_for(Trial *trial, EventKind kind, int most_ticks);
int count_marks(Trial *trial, MarkKind kind, const char *art);
