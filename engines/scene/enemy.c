#include "scene/enemy.h"

#include "scene/state.h"

#include <string.h>

/* A faster shot moves in several steps, so that it passes through neither a block nor the hero. */
enum { LONGEST_STEP = 15 * THOUSANDTHS };

static bool is_solid(const Terrain *terrain, Point cell)
{
    return terrain_at(terrain, cell) != FILL_NONE;
}

/* Whether an enemy that started with its centre at `home` may go on into a column. A row in which
 * it started inside a block, such as a floor that it has sunk into, is not in its way. */
static bool may_enter(const Terrain *terrain, Point home, int column)
{
    Point cell = point_cell(home, BLOCK);
    Box rows = terrain_cells_of(terrain, box_around(home, (Point){1, ENEMY_SIZE}));
    for (int row = rows.y; row < rows.y + rows.h; row++) {
        if (is_solid(terrain, (Point){column, row}) && !is_solid(terrain, (Point){cell.x, row}))
            return false;
    }
    bool started_on_floor = is_solid(terrain, point_step(cell, DOWN));
    return !started_on_floor || is_solid(terrain, (Point){column, cell.y + 1});
}

/* The x at which it turns: the middle of the last block that it may enter on that side. */
static int turning_point(const Terrain *terrain, Point home, int side)
{
    int column = home.x / BLOCK;
    while (may_enter(terrain, home, column + side))
        column += side;
    int middle = column * BLOCK + BLOCK / 2;
    return side < 0 ? min_int(middle, home.x) : max_int(middle, home.x);
}

static void plan_patrol(Enemy *enemy, const Terrain *terrain, Point home, int speed)
{
    int left = turning_point(terrain, home, -1);
    enemy->left_end.x = left * THOUSANDTHS;
    enemy->length = (turning_point(terrain, home, 1) - left) * THOUSANDTHS;
    if (enemy->length > 0) {
        enemy->speed = speed % (2 * enemy->length);
        enemy->first_lap = wrap(enemy->facing * (home.x - left) * THOUSANDTHS, 2 * enemy->length);
    }
}

Enemy scene_enemy_of(const World *world, const Room *room, const Thing *thing,
                     const Terrain *terrain)
{
    Point home = {clamp(thing->at.x, 0, PICTURE_WIDTH - 1), thing->at.y};
    Enemy enemy = {
        .art = thing_art(world, room, thing),
        .left_end = point_scale(home, THOUSANDTHS),
        .facing = thing->values[ENEMY_FACING] < 0 ? -1 : 1,
        .shot_velocity = {thing->values[ENEMY_VX], thing->values[ENEMY_VY]},
    };
    if (is_solid(terrain, point_cell(home, BLOCK)))
        return enemy;

    int speed = thing->values[ENEMY_MOVES] ? thing->values[ENEMY_SPEED] : 0;
    if (speed > 0)
        plan_patrol(&enemy, terrain, home, speed);
    int fire_time = thing->values[ENEMY_FIRE_TIME];
    enemy.fire_time = fire_time > 0 ? max_int(fire_time, TICK_MS) : 0;
    return enemy;
}

int scene_most_shots(const Enemy *enemy)
{
    enum { LONGEST_DROP = 43 }; /* ticks to fall through the whole picture from rest */
    if (enemy->fire_time == 0)
        return 0;
    int up_and_down = 2 * max_int(-enemy->shot_velocity.y, 0) / SHOT_GRAVITY;
    return (up_and_down + LONGEST_DROP) * TICK_MS / enemy->fire_time + 2;
}

void scene_reset_enemies(Run *run)
{
    const Scene *scene = scene_of(run);
    const Cache *cache = run->cache;
    memset(cache->patrols, 0, (size_t)cache->most_enemies * sizeof(Patrol));
    memset(cache->shots, 0, (size_t)cache->most_shots * sizeof(Shot));
    state_of(run)->shot_count = 0;
    for (int i = 0; i < scene->enemy_count; i++)
        cache->patrols[i].lap = scene->enemies[i].first_lap;
}

/* Where the centre of a square of this size must be to touch the hero. */
static Box reach_of(Box hero, int size)
{
    return (Box){(hero.x - size / 2) * THOUSANDTHS + 1, (hero.y - size / 2) * THOUSANDTHS + 1,
                 (hero.w + size) * THOUSANDTHS - 1, (hero.h + size) * THOUSANDTHS - 1};
}

typedef enum Flight { FLIES_ON, LEAVES, HITS_BLOCK, HITS_HERO } Flight;

/* Above the picture a shot flies on, and comes down again. */
static inline Flight flight_at(Point at, const Terrain *terrain, Box hero_reach)
{
    enum { BLOCK_LENGTH = BLOCK * THOUSANDTHS };
    if (at.x < 0 || at.x >= PICTURE_WIDTH * THOUSANDTHS || at.y >= PICTURE_HEIGHT * THOUSANDTHS)
        return LEAVES;
    if (at.y >= 0 && is_solid(terrain, (Point){at.x / BLOCK_LENGTH, at.y / BLOCK_LENGTH}))
        return HITS_BLOCK;
    return box_contains(hero_reach, at) ? HITS_HERO : FLIES_ON;
}

static Flight fly(Shot *shot, const Scene *scene, Box hero_reach)
{
    Point rest = {shot->facing * scene->enemies[shot->owner].shot_velocity.x, shot->fall_speed};
    shot->fall_speed += SHOT_GRAVITY;
    for (int steps = max_int(abs(rest.x), abs(rest.y)) / LONGEST_STEP + 1; steps > 1; steps--) {
        Point step = {rest.x / steps, rest.y / steps};
        shot->at = point_add(shot->at, step);
        rest = point_sub(rest, step);
        Flight flight = flight_at(shot->at, scene->terrain, hero_reach);
        if (flight != FLIES_ON)
            return flight;
    }
    shot->at = point_add(shot->at, rest);
    return flight_at(shot->at, scene->terrain, hero_reach);
}

/* The list stays packed and in order, so that equal scenes have equal states. */
static bool move_shots(Run *run, const Scene *scene, Box hero_reach)
{
    Shot *shots = cache_of(run)->shots;
    int count = state_of(run)->shot_count;
    int kept = 0;
    bool hit = false;
    for (int i = 0; i < count; i++) {
        Shot shot = shots[i];
        shots[i] = (Shot){0};
        Flight flight = fly(&shot, scene, hero_reach);
        if (flight == FLIES_ON)
            shots[kept++] = shot;
        else if (flight == HITS_BLOCK)
            run_emit(run, EVENT_BLOCK, in_pixels(shot.at));
        hit |= flight == HITS_HERO;
    }
    state_of(run)->shot_count = (uint16_t)kept;
    return hit;
}

/* What is left over is carried to the next shot, so that the average is exact. */
static bool shot_is_due(const Enemy *enemy, Patrol *patrol)
{
    if (enemy->fire_time == 0)
        return false;
    patrol->charge += TICK_MS;
    bool is_due = patrol->charge + TICK_MS / 2 > enemy->fire_time;
    patrol->charge -= is_due ? enemy->fire_time : 0;
    return is_due;
}

static void fire(Run *run, const Enemy *enemy, int owner)
{
    State *state = state_of(run);
    if (state->shot_count == cache_of(run)->most_shots)
        return;
    Patrol patrol = cache_of(run)->patrols[owner];
    Shot shot = {
        .at = enemy_centre(enemy, patrol),
        .fall_speed = enemy->shot_velocity.y,
        .owner = (int16_t)owner,
        .facing = (int16_t)enemy_facing(enemy, patrol),
    };
    cache_of(run)->shots[state->shot_count++] = shot;
    run_emit(run, EVENT_SHOOT, in_pixels(shot.at));
}

bool scene_move_enemies(Run *run, Box hero)
{
    const Scene *scene = scene_of(run);
    bool hit = move_shots(run, scene, reach_of(hero, SHOT_SIZE));
    Box reach = reach_of(hero, ENEMY_SIZE);
    for (int i = 0; i < scene->enemy_count; i++) {
        const Enemy *enemy = &scene->enemies[i];
        Patrol *patrol = &cache_of(run)->patrols[i];
        patrol->lap += enemy->speed;
        if (patrol->lap >= 2 * enemy->length)
            patrol->lap -= 2 * enemy->length;
        hit |= box_contains(reach, enemy_centre(enemy, *patrol));
        if (shot_is_due(enemy, patrol))
            fire(run, enemy, i);
    }
    return hit;
}
