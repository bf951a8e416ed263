/* What the solver needs: the moves worth trying, and a guess at the way left. */
#include "scene/state.h"
#include "wuplay/tactics.h"

enum {
    QUICK_TICKS = 3, /* half a block of running */
    TICKS_PER_BLOCK = BLOCK / RUN_SPEED,
    LONGEST_WAY = 100, /* blocks; also stands for a way over the top of the picture */
    TICKS_PER_SCENE = 2 * LONGEST_WAY * TICKS_PER_BLOCK,
};

/* The thorough moves are every steering with and without jump, for one tick. The quick ones last
 * longer, and hold jump only where that starts a jump or lifts it. */
static int list_moves(Run *run, Effort effort, Move *moves)
{
    static const Buttons steerings[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    const State *state = state_of(run);
    const Runner *hero = &state->hero;
    if (state->reviving > 0)
        return 0;

    bool thorough = effort == EFFORT_THOROUGH;
    bool jump_matters = hero->held & BUTTON_A ? hero->body.velocity.y <= 0 : runner_can_jump(hero);
    uint8_t ticks = thorough ? 1 : QUICK_TICKS;
    int count = 0;
    for (int i = 0; i < COUNT(steerings); i++) {
        moves[count++] = (Move){steerings[i], ticks};
        if (thorough || jump_matters)
            moves[count++] = (Move){steerings[i] | BUTTON_A, ticks};
    }
    if (thorough)
        moves[count++] = (Move){BUTTON_S, 1};
    return count;
}

static bool is_block(const TileKind *kind)
{
    return kind->traits & TRAIT_SOLID;
}

/* No way leads from scene to scene but the end, so one measuring serves them all. */
static void measure(Run *run)
{
    const World *world = run->world;
    Cache *cache = cache_of(run);
    Place *ends = ARENA_NEW(run->arena, Place, world->room_count);
    for (int room = 0; room < world->room_count; room++) {
        Point end = cache->stages[room].end;
        ends[room] = (Place){room, {end.x, max_int(end.y, 0)}};
    }
    cache->to_goal = distances_new(run->arena, world, is_block);
    cache->to_end = distances_new(run->arena, world, is_block);
    distances_measure(cache->to_end, ends, world->room_count);
}

/* How many ends lie between a scene and another, or the level's end for NO_ROOM. */
static int ends_before(const Run *run, int room, int goal)
{
    int ends = 0;
    for (; room != goal && room != NO_ROOM && ends < run->world->room_count; ends++)
        room = cache_of(run)->stages[room].next;
    return ends;
}

static int estimate(Run *run, const Aim *aim)
{
    const Place *goal = aim->goal;
    Cache *cache = cache_of(run);
    if (!cache->to_end)
        measure(run);
    const State *state = state_of(run);
    Place here = {state->room, point_cell(box_centre(body_box(&state->hero.body)), BLOCK)};
    int blocks = goal && goal->room == here.room ? distance_between(cache->to_goal, here, *goal)
                                                 : distance_from(cache->to_end, here);
    int later_scenes =
        goal ? ends_before(run, here.room, goal->room) : ends_before(run, here.room, NO_ROOM) - 1;
    return min_int(blocks, LONGEST_WAY) * TICKS_PER_BLOCK + later_scenes * TICKS_PER_SCENE;
}

const Tactics scene_tactics = {
    .moves_are_complete = true,
    .moves = list_moves,
    .estimate = estimate,
};
