#include "scene/hero.h"

#include "scene/state.h"

/* In subpixels a tick. A held jump rises 73 pixels and lasts 18 ticks; the shortest rises 32. */
enum {
    JUMP_SPEED = 16 * PIXEL,
    LET_GO_SPEED = 9 * PIXEL, /* the most that is left of a jump once its button is up */
    HANG_SPEED = 2 * PIXEL,   /* a held jump hangs near its top, while it is slower than this */
    FASTEST_FALL = 16 * PIXEL,
    RISING_GRAVITY = 2 * PIXEL,
    HANGING_GRAVITY = 1 * PIXEL,
    FALLING_GRAVITY = 3 * PIXEL,
};

/* Forgiveness. */
enum {
    LATE_TICKS = 3,  /* a jump may come this long after leaving a ledge... */
    EARLY_TICKS = 3, /* ...or this long before landing */
    TOO_LATE = LATE_TICKS + 1,
    LEDGE_REACH = 8, /* pixels by which his feet may miss a ledge */
    CORNER_SLIP = RUN_SPEED,
};

Hero scene_hero_at(const Terrain *terrain, Box box)
{
    return (Hero){
        .body = body_of_box(box),
        .airborne = terrain_touches(terrain, box, DOWN) ? 0 : TOO_LATE,
    };
}

bool scene_hero_can_jump(const Hero *hero)
{
    return hero->airborne < TOO_LATE;
}

static Point feet_of(const Hero *hero)
{
    return box_feet(body_box(&hero->body));
}

static int pulled_down(int speed, bool holds_jump)
{
    if (holds_jump && speed >= -HANG_SPEED && speed < HANG_SPEED)
        return speed + HANGING_GRAVITY;
    if (speed < 0)
        return (holds_jump ? speed : max_int(speed, -LET_GO_SPEED)) + RISING_GRAVITY;
    return min_int(speed + FALLING_GRAVITY, FASTEST_FALL);
}

static void jump_or_fall(Hero *hero, Run *run, Buttons buttons, Buttons pressed)
{
    bool wants_to = pressed & BUTTON_A || hero->wish > 0;
    if (wants_to && scene_hero_can_jump(hero)) {
        hero->body.velocity.y = -JUMP_SPEED;
        hero->airborne = TOO_LATE;
        hero->wish = 0;
        run_emit(run, EVENT_JUMP, feet_of(hero));
        return;
    }
    hero->wish = pressed & BUTTON_A ? EARLY_TICKS : max_int(hero->wish - 1, 0);
    bool in_a_jump = buttons & BUTTON_A && !scene_hero_can_jump(hero);
    hero->body.velocity.y = pulled_down(hero->body.velocity.y, in_a_jump);
}

/* A head that would only graze a block's corner goes round it, unless he steers into the block. */
static void slip_round_corner(Body *body, const Terrain *terrain, int steer)
{
    Box box = body_box(body);
    int rise = -body->velocity.y / PIXEL;
    Hit hit = terrain_sweep(terrain, box, UP, rise);
    if (hit.gap == rise)
        return;
    int side = sign(box_centre(box).x - box_centre(hit.solid).x);
    Box aside = box_moved(box, (Point){side * CORNER_SLIP, 0});
    if (side != -steer && !terrain_blocks(terrain, aside) &&
        terrain_sweep(terrain, aside, UP, rise).gap == rise)
        body->at.x = aside.x * PIXEL;
}

/* Feet that are just below the top of the wall ahead scramble onto it. */
static void catch_ledge(Body *body, const Terrain *terrain, int steer)
{
    Box ahead = box_moved(body_box(body), (Point){steer, 0});
    int short_by = wrap(ahead.y + ahead.h, BLOCK);
    if (short_by > 0 && short_by <= LEDGE_REACH && terrain_blocks(terrain, ahead) &&
        !terrain_blocks(terrain, box_moved(ahead, (Point){0, -short_by})))
        body->at.y -= short_by * PIXEL;
}

static void feel_ground(Hero *hero, Run *run, Contact contact)
{
    Point feet = feet_of(hero);
    if (contact.ground && hero->airborne > 0)
        run_emit(run, EVENT_LAND, feet);
    else if (contact.ground && hero->body.velocity.x != 0 && feet.x % BLOCK < RUN_SPEED)
        run_emit(run, EVENT_STEP, feet);
    hero->airborne = contact.ground ? 0 : min_int(hero->airborne + 1, TOO_LATE);
}

void scene_hero_move(Hero *hero, Run *run, const Terrain *terrain, Buttons buttons, Buttons pressed)
{
    Body *body = &hero->body;
    int steer = steering_of(buttons);
    body->velocity.x = steer * RUN_SPEED * PIXEL;
    hero->faces_left = steer ? steer < 0 : hero->faces_left;

    jump_or_fall(hero, run, buttons, pressed);
    if (body->velocity.y < 0)
        slip_round_corner(body, terrain, steer);
    else if (hero->airborne > 0 && steer != 0)
        catch_ledge(body, terrain, steer);
    feel_ground(hero, run, body_move(body, terrain));
}
