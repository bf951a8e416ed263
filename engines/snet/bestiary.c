#include "snet/foes.h"

enum { SLOW = PIXEL, WALK = PIXEL * 3 / 2, TROT = PIXEL * 5 / 2, RUN = PIXEL * 9 / 2 };

static bool always(const Foe *foe, Point heading)
{
    (void)foe, (void)heading;
    return true;
}

static bool from_the_front(const Foe *foe, Point heading)
{
    return heading.x * foe->facing < 0;
}

static bool unless_boarded(const Foe *foe, Point heading)
{
    (void)heading;
    return !foe->count;
}

static bool unless_attacking(const Foe *foe, Point heading)
{
    (void)heading;
    return foe->phase != PHASE_ATTACK;
}

static bool unless_resting(const Foe *foe, Point heading)
{
    (void)heading;
    return foe->phase != PHASE_REST;
}

/* clang-format off */
const Species snet_bestiary[FOE_KIND_COUNT] = {
    /* name, art, size, health, damage, speed, behaviour, gifts, guard */
    [FOE_FIRST_ENEMY] =
    {"shielded gunner", "enemy-1",  {32, 26}, 4, 1, TROT, AS_GUNNER, GIFT_FLIGHT | GIFT_ORBIT},
    {"gunner",          "enemy-2",  {32, 26}, 4, 1, TROT, AS_GUNNER, GIFT_FLIGHT},
    {"flyer",           "enemy-3",  {30, 24}, 2, 1, TROT, AS_FLYER, GIFT_FLIGHT},
    {"shielded flyer",  "enemy-4",  {30, 24}, 3, 1, TROT, AS_FLYER, GIFT_FLIGHT | GIFT_ORBIT},
    {"picker-upper",    "enemy-5",  {28, 30}, 4, 1, RUN,  AS_PICKER_UPPER, GIFT_FLIGHT},
    {"relay",           "enemy-6",  {30, 28}, 4, 1, TROT, AS_RELAY, GIFT_FLIGHT | GIFT_RELAY},
    {"spawner",         "enemy-7",  {36, 32}, 10, 1, 0,   AS_SPAWNER},
    {"glass cannon",    "enemy-8",  {30, 32}, 1, 1, 0,    AS_GLASS_CANNON, GIFT_SIGHT},
    {"curly",           "enemy-9",  {24, 34}, 8, 1, RUN,  AS_CURLY},
    {"bland",           "enemy-10", {28, 28}, 3, 1, WALK, AS_PATROL},
    {"shield networker", "enemy-11", {28, 32}, 4, 1, SLOW, AS_PATROL, GIFT_NETWORK | GIFT_BUBBLE},
    {"exploding networker",
                        "enemy-12", {28, 32}, 4, 1, SLOW, AS_PATROL,
                        GIFT_NETWORK | GIFT_EXPLOSION},
    {"speed networker", "enemy-13", {28, 32}, 4, 1, SLOW, AS_PATROL, GIFT_NETWORK | GIFT_SPEED},
    {"shielded walker", "enemy-14", {28, 28}, 4, 1, WALK, AS_PATROL, GIFT_BUBBLE},
    {"exploding walker", "enemy-15", {28, 28}, 3, 1, WALK, AS_PATROL, GIFT_EXPLOSION},
    {"speedy walker",   "enemy-16", {28, 28}, 3, 1, WALK, AS_PATROL, GIFT_SPEED},
    {"front shield",    "enemy-17", {30, 34}, 4, 1, SLOW, AS_SHIELD_BEARER, 0, from_the_front},
    {"dodger",          "enemy-18", {26, 34}, 4, 1, TROT, AS_DODGER},
    {"coward",          "enemy-19", {26, 30}, 4, 1, RUN,  AS_COWARD},
    {"fire sword",      "enemy-20", {26, 34}, 8, 2, TROT, AS_SWORDSMAN, GIFT_SWORD},
    {"bull",            "enemy-21", {40, 30}, 8, 2, SLOW, AS_BULL},
    {"invincible bull", "enemy-22", {40, 30}, 8, 2, SLOW, AS_BULL, 0, always},

    {"AIRCRAFT", "boss-turret",   {32, 32}, 40, 1, TROT, AS_AIRCRAFT, GIFT_FLIGHT, unless_boarded},
    {"SLIME",    "boss-slime",    {80, 60}, 20, 2, RUN,  AS_SLIME, .splits_into = FOE_MEDIUM_SLIME},
    {"VACUUM",   "boss-vacuum",   {72, 76}, 48, 2, 0,    AS_VACUUM, GIFT_FLIGHT, unless_attacking},
    {"SENTRY",   "boss-sentry",   {56, 64}, 56, 2, WALK, AS_SENTRY, GIFT_SIGHT, unless_resting},
    {"CORE",     "boss-core",     {88, 96}, 60, 2, RUN,  AS_CORE, GIFT_FLIGHT, unless_resting},
    {"SLIME", "boss-slime-medium", {48, 36}, 8, 1, RUN,  AS_SLIME, .splits_into = FOE_SMALL_SLIME},
    {"SLIME", "boss-slime-small", {26, 22}, 3, 1, RUN,   AS_SLIME},
};
/* clang-format on */
