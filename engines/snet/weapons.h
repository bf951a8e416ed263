/* The six weapons, and everything that flies: the hero's shots and his enemies'. */
#pragma once

#include "snet/game.h"

enum { BLOCK_SIZE = TILE, MAX_BLOCKS = 2 };

typedef struct WeaponKind {
    const char *name, *icon;
    const char *hint; /* shown when it is found */
    ShotKind shot;
    int cost, cooldown;
    int lift, lifts; /* aimed down: pixels a tick upwards, and how often in one flight */
} WeaponKind;

typedef struct ShotTraits {
    const char *name, *art;
    int size, speed, life, damage;
    bool hostile;
} ShotTraits;

extern const WeaponKind snet_weapons[WEAPON_COUNT];
extern const ShotTraits snet_shot_traits[SHOT_KIND_COUNT];

/* weapons.c */
Weapon snet_weapon_held(const State *state);
/* Takes up the next weapon that he has found, if any. */
void snet_next_weapon(State *state);
void snet_use_weapon(Game *game, Buttons held, Buttons pressed);

/* shots.c. `aim` may have any length. NULL if too much is in the air already. */
Shot *snet_add_shot(Game *game, ShotKind kind, Point at, Point aim);
/* Makes it a fresh shot of that kind, where it is. */
void snet_aim_shot(Shot *shot, ShotKind kind, Point aim);
/* Turns a thrown blox into a platform. The oldest gives way when there are too many. */
void snet_set_block(Game *game, Shot *shot);

/* shot_moves.c */
void snet_move_shots(Game *game);

static inline Point snet_shot_centre(const Shot *shot)
{
    return (Point){shot->x, shot->y};
}

static inline Box snet_shot_box(const Shot *shot)
{
    int size = snet_shot_traits[shot->kind].size;
    return box_around(snet_shot_centre(shot), (Point){size, size});
}
