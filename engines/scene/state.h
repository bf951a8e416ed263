/* The scene engine's state, and its cache of what the World means for play. Both live in the run's
 * arena. */
#pragma once

#include "rules/collection.h"
#include "rules/runner.h"
#include "scene/enemy.h"

enum { BLOCK = 30, PICTURE_WIDTH = 20 * BLOCK, PICTURE_HEIGHT = 14 * BLOCK };
enum { LIVES = 5, REVIVAL_TICKS = 10 };

typedef struct State {
    Runner hero;
    int room;
    int balls;
    uint16_t shot_count;
    uint8_t lives;
    uint8_t reviving; /* ticks for which the scene still stands still after a death */
} State;

typedef struct Ball {
    Box box;
    const char *art;
} Ball;

/* What the level says of a room, ready for play. */
typedef struct Scene {
    const Terrain *terrain;
    Point start, end; /* cells, lifted out of any block */
    int next;         /* or NO_ROOM */
    Enemy *enemies;
    int enemy_count;
    Ball *balls;
    int ball_count;
} Scene;

typedef struct Cache {
    Scene *scenes;
    int most_enemies, most_shots;
    Collection balls;
    Patrol *patrols; /* in the state, like the shots */
    Shot *shots;
} Cache;

/* cache.c */
size_t scene_prepare(Run *run);
size_t scene_lay_out(Cache *cache, void *state);

/* view.c */
void scene_view(Run *run, View *view);

/* search.c */
extern const Tactics scene_tactics;

static inline State *state_of(const Run *run)
{
    return run->state;
}

static inline Cache *cache_of(const Run *run)
{
    return run->cache;
}

static inline const Scene *scene_of(const Run *run)
{
    return &cache_of(run)->scenes[state_of(run)->room];
}

static inline Point hero_centre(const Run *run)
{
    return box_centre(body_box(&state_of(run)->hero.body));
}

/* Whether he has taken that one of this scene's balls. */
static inline bool has_ball(const Run *run, int ball)
{
    const Collection *balls = &cache_of(run)->balls;
    return collection_has(balls, balls->first[state_of(run)->room] + ball);
}
