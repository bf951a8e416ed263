/* Running, jumping, sliding and swinging. */
#include "snet/hero.h"

/* Speeds are in subpixels a tick. */
enum {
    SPEED_BONUS = 2 * PIXEL,
    /* Any faster, and he could pass the one cell that a room knows of the next. */
    TOP_SPEED = 20 * PIXEL,
    TOP_RISE = 22 * PIXEL,
    GROUND_PUSH = PIXEL * 5 / 4,
    BRAKING = PIXEL * 2,
    GROUND_DRAG = PIXEL / 8, /* on speed beyond his own */
    AIR_PUSH = PIXEL * 7 / 8,
    AIR_DRAG = PIXEL / 2,
    DOWNHILL_PULL = PIXEL * 3 / 4, /* at 45 degrees */
    LAUNCH_SPEED = 2 * PIXEL,      /* rising faster than this, he flies off a crest */

    JUMP = PIXEL * 57 / 4,
    HIGH_JUMP = PIXEL * 71 / 4,
    WALL_KICK = PIXEL * 13 / 2,
    RISING_GRAVITY = PIXEL * 5 / 4,
    FALLING_GRAVITY = PIXEL * 3 / 2,
    CUT_GRAVITY = PIXEL * 7 / 2,
    FALL_SPEED = 18 * PIXEL,
    SLIDE_SPEED = 4 * PIXEL,
    GLIDE_SPEED = 2 * PIXEL,
    HARD_LANDING = 8 * PIXEL,

    SWING_PUSH = PIXEL * 3 / 8,
    ROPE_HOP = 10 * PIXEL,
};

/* In ticks. */
enum { LEDGE_GRACE = 4, JUMP_PATIENCE = 4, KICK_TICKS = 6 };

/* In pixels. */
enum { WALL_REACH = 4, REEL_SPEED = 4, SHORTEST_ROPE = 40, LONGEST_ROPE = 280, ROPE_STRETCH = 8 };

static int running_speed(const State *state)
{
    return snet_characters[state->character].speed +
           (snet_has_power(state, POWER_SPEED) ? SPEED_BONUS : 0);
}

/* How far the ground falls under a step of that length to the right. */
static int drop_over(const Hero *hero, int step)
{
    return hero->ground_x == 0 ? 0 : -step * hero->ground_x / hero->ground_y;
}

static void run(Hero *hero, int steer, int speed)
{
    int now = hero->body.velocity.x;
    int push = now * steer < 0 || steer == 0 ? BRAKING : GROUND_PUSH;
    now = approach(now, steer * speed, now * steer > speed ? GROUND_DRAG : push);
    now += steer * max_int(0, drop_over(hero, steer * DOWNHILL_PULL));
    hero->body.velocity = (Point){now, drop_over(hero, now)};
}

/* Speed beyond his own is kept for as long as he leans into it. */
static void steer_in_air(Hero *hero, int steer, int speed)
{
    int *now = &hero->body.velocity.x;
    if (hero->rope)
        *now += steer * SWING_PUSH;
    else if (!hero->helpless && *now * steer < speed)
        *now = approach(*now, steer * speed, steer ? AIR_PUSH : AIR_DRAG);
}

static void fall(Hero *hero, Buttons held, bool sliding)
{
    int *now = &hero->body.velocity.y;
    hero->jumping = hero->jumping && *now < 0;
    int gravity = *now >= 0 ? FALLING_GRAVITY : RISING_GRAVITY;
    int limit = hero->gliding ? GLIDE_SPEED : sliding ? SLIDE_SPEED : FALL_SPEED;
    if (*now > limit)
        *now = approach(*now, limit, CUT_GRAVITY);
    else
        *now = min_int(limit, *now + (hero->jumping && !(held & BUTTON_A) ? CUT_GRAVITY : gravity));
}

static void touch_wall(Hero *hero, int side)
{
    hero->wall = (int8_t)side;
    hero->wall_grace = WALL_GRACE;
}

static bool feel_for_wall(Game *game, int side, int reach)
{
    Direction way = left_or_right(side);
    bool found = terrain_sweep(game->terrain, snet_hero_box(game), way, reach).gap < reach;
    if (found)
        touch_wall(&game->state->hero, side);
    return found;
}

static bool can_kick_off(Game *game)
{
    const Hero *hero = &game->state->hero;
    return hero->wall_grace || feel_for_wall(game, hero->facing, WALL_REACH) ||
           feel_for_wall(game, -hero->facing, WALL_REACH);
}

/* A jump adds to the motion of what he leaves: a platform, or the run up a slope. */
static void try_jump(Game *game, Point carried)
{
    Hero *hero = &game->state->hero;
    Point now = hero->body.velocity;
    int jump = snet_has_power(game->state, POWER_JUMP) ? HIGH_JUMP : JUMP;
    if (hero->ledge_grace) {
        now = (Point){now.x + carried.x, min_int(0, now.y + carried.y) / 2 - jump};
    } else if (hero->rope) {
        now.y = min_int(now.y, -ROPE_HOP);
    } else if (can_kick_off(game)) {
        now = (Point){-hero->wall * WALL_KICK, min_int(now.y, -jump * 7 / 8)};
        hero->facing = (int8_t)-hero->wall;
        hero->helpless = KICK_TICKS;
    } else {
        return;
    }
    snet_launch_hero(hero, now);
    hero->jumping = true;
    hero->wish_to_jump = hero->wall_grace = 0;
    hero->rope = 0;
    run_emit(game->run, EVENT_JUMP, snet_hero_centre(game));
}

/* The rope winds in, unless down is held, and takes away whatever motion would stretch it. */
static void swing(Hero *hero, Buttons held)
{
    Point anchor = {hero->anchor_x, hero->anchor_y};
    Point out = point_sub(box_centre(body_box(&hero->body)), anchor);
    int wanted = hero->rope + (held & BUTTON_DOWN ? REEL_SPEED : -REEL_SPEED);
    hero->rope = (int16_t)clamp(max_int(wanted, snet_length(out) - ROPE_STRETCH), SHORTEST_ROPE,
                                LONGEST_ROPE);

    Point from = point_scale(out, PIXEL);
    Point next = point_add(from, hero->body.velocity);
    if (snet_length(next) > hero->rope * PIXEL)
        snet_launch_hero(hero, point_sub(snet_resized(next, hero->rope * PIXEL), from));
}

/* He keeps to ground that falls away under him, but flies off the top of a rise. */
static Contact hug_ground(Hero *hero, const Terrain *terrain)
{
    Point velocity = hero->body.velocity;
    Body lower = hero->body;
    int reach = BODY_STEP + (velocity.y < -LAUNCH_SPEED ? 0 : abs(velocity.x) / PIXEL);
    Contact contact = body_settle(&lower, terrain, reach);
    if (velocity.y < -LAUNCH_SPEED && contact.normal.x * velocity.x >= 0)
        return (Contact){0};
    hero->body = lower;
    return contact;
}

static void move_body(Game *game)
{
    Hero *hero = &game->state->hero;
    Body *body = &hero->body;
    body->velocity = (Point){clamp(body->velocity.x, -TOP_SPEED, TOP_SPEED),
                             clamp(body->velocity.y, -TOP_RISE, TOP_SPEED)};
    Point before = body->velocity;
    Contact contact = body_move(body, game->terrain);
    bool stopped = contact.wall;
    if (snet_is_standing(hero) && !contact.ground)
        contact = hug_ground(hero, game->terrain);

    /* A steep slope is too steep to stand on, and counts as a wall. */
    bool steep = contact.ground && abs(contact.normal.x) > abs(contact.normal.y);
    if (steep)
        touch_wall(hero, -sign(contact.normal.x));
    Point ground = contact.ground && !steep ? contact.normal : (Point){0, 0};
    /* Only a slope that runs his way may change his speed: it turns a fall into a run. */
    if (ground.y != 0 && !stopped && (snet_is_standing(hero) || before.x * ground.x <= 0))
        body->velocity.x = before.x;
    if (ground.y != 0 && !snet_is_standing(hero) && before.y >= HARD_LANDING) {
        Point centre = snet_hero_centre(game);
        run_emit(game->run, EVENT_LAND, (Point){centre.x, centre.y + HERO_HEIGHT / 4});
    }
    hero->ground_x = (int8_t)ground.x;
    hero->ground_y = (int8_t)ground.y;
}

static void count_graces(Hero *hero, Buttons pressed)
{
    count_down(&hero->helpless);
    count_down(&hero->wish_to_jump);
    count_down(&hero->ledge_grace);
    count_down(&hero->wall_grace);
    if (!hero->wall_grace)
        hero->wall = 0;
    if (snet_is_standing(hero)) {
        hero->ledge_grace = LEDGE_GRACE;
        hero->jumping = false;
        hero->helpless = 0;
    }
    if (pressed & BUTTON_A)
        hero->wish_to_jump = JUMP_PATIENCE;
}

void snet_move_hero(Game *game, Buttons held, Buttons pressed)
{
    Hero *hero = &game->state->hero;
    Point before = hero->body.at;
    if (game->terrain->platform_count > 0 && !body_ride(&hero->body, game->terrain)) {
        snet_kill_hero(game);
        return;
    }
    count_graces(hero, pressed);
    int steer = hero->helpless ? 0 : steering_of(held);
    if (steer)
        hero->facing = (int8_t)steer;

    if (snet_is_standing(hero)) {
        run(hero, steer, running_speed(game->state));
    } else {
        steer_in_air(hero, steer, running_speed(game->state));
        fall(hero, held, steer && feel_for_wall(game, steer, 1));
    }
    if (hero->wish_to_jump)
        try_jump(game, point_sub(hero->body.at, before));
    if (hero->rope)
        swing(hero, held);
    move_body(game);
}
