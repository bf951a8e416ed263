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

/* A scene, ready for play. */
typedef struct Stage {
    const Terrain *terrain;
    Point start, end; /* cells, lifted out of any block */
    int next;         /* or NO_ROOM */
    Enemy *enemies;
    int enemy_count;
    Ball *balls;
    int ball_count;
} Stage;

typedef struct Cache {
    Stage *stages;
    int most_enemies, most_shots;
    Collection balls;
    Patrol *patrols; /* in the state, like the shots */
    Shot *shots;
} Cache;

/* The functions of the Engine that have files of their own. */
size_t scene_prepare(Run *run);
size_t scene_lay_out(Cache *cache, void *state);
void scene_survey(Run *run, RoomSurvey *rooms);
void scene_view(Run *run, View *view);
extern const Tactics scene_tactics;

static inline State *state_of(const Run *run)
{
    return run->state;
}

static inline Cache *cache_of(const Run *run)
{
    return run->cache;
}

static inline const Stage *stage_of(const Run *run)
{
    return &cache_of(run)->stages[state_of(run)->room];
}

static inline bool has_ball(const Run *run, int room, int ball)
{
    const Collection *balls = &cache_of(run)->balls;
    return collection_has(balls, balls->first[room] + ball);
}
