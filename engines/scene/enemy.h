/* Enemies that stand or patrol, and their shots. Their lengths count thousandths of a pixel, so
 * that the decimals in a level are exact. */
#pragma once

#include "rules/terrain.h"
#include "scene/kinds.h"
#include "wuplay/engine.h"

enum { THOUSANDTHS = 1000, TICK_MS = 1000 / TICKS_PER_SECOND, SHOT_GRAVITY = 500 };
enum { ENEMY_SIZE = 20, SHOT_SIZE = 6 }; /* in pixels: the squares that hurt */

/* What never changes about an enemy. */
typedef struct Enemy {
    const char *art;
    Point left_end; /* of the way that its centre goes */
    int length;     /* of that way; 0 if it stands */
    int speed;      /* less than one lap */
    int first_lap;  /* how far round it starts */
    int facing;     /* -1 or 1, at the start */
    int fire_time;  /* in ms; 0 if it never fires */
    Point shot_velocity;
} Enemy;

/* What does change. */
typedef struct Patrol {
    int lap;    /* how far it has gone from the left end, there and back */
    int charge; /* ms since its last shot was due */
} Patrol;

typedef struct Shot {
    Point at;
    int fall_speed;
    int16_t owner; /* which of the scene's enemies */
    int16_t facing;
} Shot;

Enemy scene_enemy_of(const World *world, const Room *room, const Thing *thing,
                     const Terrain *terrain);
/* How many of its shots may be in the air at once. */
int scene_most_shots(const Enemy *enemy);

/* Puts the scene's enemies where they start, with no shots in the air. */
void scene_reset_enemies(Run *run);
/* One tick of the scene's enemies and shots. Returns whether any of them touched the hero's box. */
bool scene_move_enemies(Run *run, Box hero);

static inline Point in_pixels(Point thousandths)
{
    return point_cell(thousandths, THOUSANDTHS);
}

static inline Point enemy_centre(const Enemy *enemy, Patrol patrol)
{
    int along = min_int(patrol.lap, 2 * enemy->length - patrol.lap);
    return (Point){enemy->left_end.x + along, enemy->left_end.y};
}

static inline int enemy_facing(const Enemy *enemy, Patrol patrol)
{
    if (enemy->length == 0)
        return enemy->facing;
    return patrol.lap < enemy->length ? 1 : -1;
}
