/* The scene engine's state, and its cache of what the World means for play. Both live in the run's
 * arena. */
#pragma once

#include "base/bitset.h"
#include "rules/distance.h"
#include "scene/enemy.h"
#include "scene/hero.h"

enum { BLOCK = 30, PICTURE_WIDTH = 20 * BLOCK, PICTURE_HEIGHT = 14 * BLOCK };
enum { LIVES = 5, REVIVAL_TICKS = 10 };

/* A Patrol for each of the scene's enemies follows it, then the shots, then a bit for each ball of
 * the level that has been collected. */
typedef struct State {
    Hero hero;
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
    int first_ball; /* its number in the whole level */
} Stage;

typedef struct Cache {
    Stage *stages;
    int ball_count;
    int most_shots;
    size_t shots_offset, balls_offset; /* in the state */
    Distances *to_end, *to_goal;       /* for the solver; NULL until it asks */
} Cache;

/* The functions of the Engine that have files of their own. */
size_t scene_prepare(Run *run);
void scene_progress(Run *run, Fields *fields);
void scene_survey(Run *run, RoomSurvey *rooms);
void scene_view(Run *run, View *view);
extern const Tactics scene_tactics;

/* Takes the balls that scene_progress listed as collected. */
void scene_recall_balls(Run *run, const Fields *fields);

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

static inline Patrol *patrols_of(const Run *run)
{
    return (Patrol *)(state_of(run) + 1);
}

static inline Shot *shots_of(const Run *run)
{
    return (Shot *)((char *)run->state + cache_of(run)->shots_offset);
}

static inline uint8_t *ball_bits_of(const Run *run)
{
    return (uint8_t *)run->state + cache_of(run)->balls_offset;
}

static inline bool has_ball(const Run *run, const Stage *stage, int ball)
{
    return bitset_has(ball_bits_of(run), stage->first_ball + ball);
}

static inline void take_ball(Run *run, const Stage *stage, int ball)
{
    bitset_add(ball_bits_of(run), stage->first_ball + ball);
    state_of(run)->balls++;
}
