/* Enemies and bosses. Each kind is a row of the bestiary: a body, some powers, and a behaviour
 * that is put together from a few shared ways of moving and attacking. */
#pragma once

#include "snet/game.h"

/* Enemies and bosses are each in the order of the palette. */
typedef enum FoeKind {
    FOE_NONE,
    FOE_FIRST_ENEMY,
    FOE_FLYER = FOE_FIRST_ENEMY + 2,
    FOE_BLAND = FOE_FIRST_ENEMY + 9,
    FOE_AIRCRAFT = FOE_FIRST_ENEMY + ENEMY_VARIANTS,
    FOE_SLIME,
    FOE_VACUUM,
    FOE_SENTRY,
    FOE_CORE,
    FOE_MEDIUM_SLIME,
    FOE_SMALL_SLIME,
    FOE_KIND_COUNT,
} FoeKind;

/* The powers that a foe may have. */
typedef enum Gift {
    /* A networker can lend these three. */
    GIFT_BUBBLE = 1 << 0,
    GIFT_EXPLOSION = 1 << 1,
    GIFT_SPEED = 1 << 2,
    GIFTS_TO_LEND = GIFT_BUBBLE | GIFT_EXPLOSION | GIFT_SPEED,

    GIFT_NETWORK = 1 << 3,
    GIFT_RELAY = 1 << 4,
    GIFT_FLIGHT = 1 << 5,
    GIFT_ORBIT = 1 << 6,
    GIFT_SWORD = 1 << 7,
    GIFT_SIGHT = 1 << 8, /* shows its line of fire while it warns */
} Gift;

typedef enum Behaviour {
    AS_GUNNER,
    AS_FLYER,
    AS_PICKER_UPPER,
    AS_RELAY,
    AS_SPAWNER,
    AS_GLASS_CANNON,
    AS_CURLY,
    AS_PATROL,
    AS_SHIELD_BEARER,
    AS_DODGER,
    AS_COWARD,
    AS_SWORDSMAN,
    AS_BULL,
    AS_AIRCRAFT,
    AS_SLIME,
    AS_VACUUM,
    AS_SENTRY,
    AS_CORE,
} Behaviour;

/* Whether a blow that travels that way does nothing. A blast or a beam has the heading 0,0. */
typedef bool Guard(const Foe *foe, Point heading);

typedef struct Species {
    const char *name, *art;
    Point size;
    int health, damage; /* the damage is that of touching it */
    int speed;          /* subpixels a tick */
    Behaviour behaviour;
    unsigned gifts;
    Guard *guard; /* or NULL */
    FoeKind splits_into;
} Species;

/* The shields that circle a foe with GIFT_ORBIT. They take ORBIT_PACE ticks for a step of a turn.
 */
enum { ORBS = 2, ORBIT_RADIUS = 32, ORBIT_PACE = 2 };
enum { SWORD_REACH = 34, BLAST_DAMAGE = 3, BLAST_DAMAGE_TO_FOES = 8 };

/* bestiary.c */
extern const Species snet_bestiary[FOE_KIND_COUNT];

/* foes.c */
int snet_foe_slots(int enemies, int bosses);
void snet_spawn_foes(Game *game);
/* With the middle of its bottom edge at that pixel. NULL if the room is full. */
Foe *snet_add_foe(Game *game, FoeKind kind, Point feet);
/* Its box when it starts in that cell. */
Box snet_starting_box(FoeKind kind, Point cell);
Box snet_deck_of(const Foe *aircraft);
Box snet_orb_box(const Foe *foe, int orb);
Box snet_sword_box(const Foe *foe);

/* combat.c. True if the blow hurt it. */
bool snet_strike_foe(Game *game, Foe *foe, int damage, Point heading);
/* A beam, a blast or a crash, which no bubble stops. */
void snet_shock_foe(Game *game, Foe *foe, int damage);
void snet_overload_sentry(Game *game, Foe *sentry);
void snet_kill_foe(Game *game, Foe *foe);
/* It is helpless for a while; if `hurled`, it is hurt by what it hits. */
void snet_throw_foe(Foe *foe, Point velocity, bool hurled);
bool snet_has_bubble(const Foe *foe);
/* Of the room's bosses that have been seen: what they have left, and in `whole` what they had. */
int snet_boss_health(const Game *game, int *whole);

/* networkers.c */
void snet_share_gifts(Game *game);
/* Whether a visible link runs from one to the other. */
bool snet_is_linked(const Foe *from, const Foe *to);

/* foe_actions.c: what behaviours are made of. Each that moves a foe does so for one tick. */
int snet_pace(const Foe *foe);
Point snet_towards_hero(const Game *game, const Foe *foe);
void snet_face_hero(const Game *game, Foe *foe);
bool snet_sees_hero(const Game *game, const Foe *foe, int range);
/* At its velocity, and under gravity unless it flies. */
Contact snet_move_foe(Game *game, Foe *foe);
/* The way it faces. False at a wall, and at a drop or spikes, before which it stops. */
bool snet_walk(Game *game, Foe *foe, int speed);
void snet_stand(Game *game, Foe *foe);
void snet_fly_to(Game *game, Foe *foe, Point goal);
void snet_fire(Game *game, const Foe *foe, ShotKind kind, Point aim);
/* `count` bullets, `step` / FULL_TURN of a circle apart, around an aim. */
void snet_fire_fan(Game *game, const Foe *foe, Point aim, int count, int step);

/* enemies.c and bosses.c: one tick of its behaviour. */
void snet_act_as_enemy(Game *game, Foe *foe);
void snet_act_as_boss(Game *game, Foe *foe);

/* foe_moves.c */
void snet_move_foes(Game *game);

static inline const Species *snet_species(const Foe *foe)
{
    return &snet_bestiary[foe->kind];
}

static inline unsigned snet_gifts(const Foe *foe)
{
    return snet_species(foe)->gifts | foe->borrowed;
}

static inline bool snet_is_networker(const Foe *foe)
{
    return snet_species(foe)->gifts & GIFT_NETWORK;
}

static inline Foe *snet_foes_end(const Game *game)
{
    return game->foes + game->state->foe_count;
}

static inline Point snet_foe_centre(const Foe *foe)
{
    return box_centre(body_box(&foe->body));
}

static inline Phase snet_next_phase(const Foe *foe)
{
    return (Phase)((foe->phase + 1) % PHASE_COUNT);
}

static inline void snet_begin_phase(Foe *foe, Phase phase, int ticks)
{
    foe->phase = (uint8_t)phase;
    foe->timer = (uint8_t)ticks;
}

static inline bool snet_orbit_touches(const Foe *foe, Box box)
{
    for (int i = 0; i < ORBS && snet_species(foe)->gifts & GIFT_ORBIT; i++) {
        if (box_overlaps(snet_orb_box(foe, i), box))
            return true;
    }
    return false;
}
