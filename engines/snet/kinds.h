/* The roles and variants that only S-NET has. Its format fills the palette with these. */
#pragma once

#include "wuplay/tile.h"

enum { ROLE_POWER_UP = ROLE_OWN, ROLE_PICKUP, ROLE_SAVEPOINT, ROLE_BOSS };

/* ROLE_POWER_UP */
typedef enum PowerUp {
    POWER_JUMP,
    POWER_SPEED,
    POWER_HEALTH,
    POWER_WEAPON_1,
    POWER_WEAPON_2,
    POWER_WEAPON_3,
    POWER_UP_COUNT,
} PowerUp;

/* ROLE_PICKUP */
typedef enum Pickup { PICKUP_AMMO, PICKUP_HEALTH, PICKUP_INVINCIBILITY } Pickup;

/* ROLE_BOSS and ROLE_ENEMY count from 0, in the order of the palette. */
enum { BOSS_VARIANTS = 5, ENEMY_VARIANTS = 22 };

enum { MAX_ENEMIES = 128 }; /* in one room */
