/* What the solver needs: the moves worth trying, and a guess at the way left. */
#include "base/hash.h"
#include "rules/moves.h"
#include "rules/travel.h"
#include "scene/state.h"

enum {
    TICKS_PER_BLOCK = BLOCK / RUN_SPEED,
    JUMP_BLOCKS = 2,
    OVERREACH = 60,
    LONGEST_WAY = 1000, /* also stands for a way over the top of the picture */
};

static int list_moves(Run *run, Effort effort, Move *moves)
{
    const State *state = state_of(run);
    bool is_thorough = effort == EFFORT_THOROUGH;
    /* A jump button that is down before he revives floats him without asking for a jump. */
    if (state->reviving > is_thorough)
        return 0;
    int count = runner_list_moves(&state->hero, state->hero.held, effort, moves);
    if (is_thorough)
        moves[count++] = (Move){BUTTON_S, 1};
    return count;
}

/* How many ends lie between a scene and another, or the level's end for NO_ROOM. */
static int ends_before(const Run *run, int room, int goal)
{
    int ends = 0;
    for (; room != goal && room != NO_ROOM && ends < run->world->room_count; ends++)
        room = cache_of(run)->scenes[room].next;
    return ends;
}

/* Each scene is a leg and a stage. Balls count for nothing, as a win needs none. */
static uint64_t achieved(Run *run)
{
    return (uint64_t)state_of(run)->room;
}

static bool take_aim(Run *run, Aim *aim)
{
    static const Gait gait = {TICKS_PER_BLOCK, JUMP_BLOCKS, .overreach = OVERREACH};
    int room = state_of(run)->room;
    if (aim->choice > 0)
        return false;
    bool is_goal = aim->goal && aim->goal->room == room;
    aim->place = is_goal ? *aim->goal : (Place){room, scene_of(run)->end};
    aim->name = is_goal ? NULL : "end";
    aim->legs_left = ends_before(run, room, aim->goal ? aim->goal->room : NO_ROOM);
    aim->chart = travel_measure(run->arena, run->world, &gait, &aim->place, 1,
                                (Place){room, point_cell(hero_centre(run), BLOCK)});
    return true;
}

static void list_features(Run *run, Features *features)
{
    const State *state = state_of(run);
    const Body *body = &state->hero.body;
    Point cell = point_cell(hero_centre(run), BLOCK / 2);
    uint64_t here = hash_pair(0, cell.x, cell.y);
    features_add(features, here);
    features_add(features, hash_pair(here, state->hero.airborne, body->velocity.y / (4 * PIXEL)));
}

static int estimate(Run *run, const Aim *aim, Features *features)
{
    list_features(run, features);
    int speed = min_int(state_of(run)->hero.body.velocity.y / PIXEL, 0);
    int ticks = travel_ticks(aim->chart, state_of(run)->room, hero_centre(run), speed * speed / 4);
    return min_int(ticks, LONGEST_WAY);
}

const Tactics scene_tactics = {
    .moves_are_complete = true,
    .moves = list_moves,
    .estimate = estimate,
    .achieved = achieved,
    .aim = take_aim,
};
