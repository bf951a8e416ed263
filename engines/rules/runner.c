#include "rules/runner.h"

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

Runner runner_at(const Terrain *terrain, Box box)
{
    return (Runner){
        .body = body_of_box(box),
        .airborne = terrain_touches(terrain, box, DOWN) ? 0 : TOO_LATE,
    };
}

bool runner_can_jump(const Runner *runner)
{
    return runner->airborne < TOO_LATE;
}

static Point feet_of(const Runner *runner)
{
    return box_feet(body_box(&runner->body));
}

static int into_cell(const Terrain *terrain, int pixel)
{
    return pixel - terrain_cell_of(terrain, pixel) * terrain->tile_size;
}

static int pulled_down(int speed, bool holds_jump)
{
    if (holds_jump && speed >= -HANG_SPEED && speed < HANG_SPEED)
        return speed + HANGING_GRAVITY;
    if (speed < 0)
        return (holds_jump ? speed : max_int(speed, -LET_GO_SPEED)) + RISING_GRAVITY;
    return min_int(speed + FALLING_GRAVITY, FASTEST_FALL);
}

static void jump_or_fall(Runner *runner, Run *run, Buttons buttons, Buttons pressed)
{
    bool wants_to = pressed & BUTTON_A || runner->wish > 0;
    if (wants_to && runner_can_jump(runner)) {
        runner->body.velocity.y = -JUMP_SPEED;
        runner->airborne = TOO_LATE;
        runner->wish = 0;
        run_emit(run, EVENT_JUMP, feet_of(runner));
        return;
    }
    runner->wish = pressed & BUTTON_A ? EARLY_TICKS : max_int(runner->wish - 1, 0);
    bool in_a_jump = buttons & BUTTON_A && !runner_can_jump(runner);
    runner->body.velocity.y = pulled_down(runner->body.velocity.y, in_a_jump);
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
    int short_by = into_cell(terrain, ahead.y + ahead.h);
    if (short_by > 0 && short_by <= LEDGE_REACH && terrain_blocks(terrain, ahead) &&
        !terrain_blocks(terrain, box_moved(ahead, (Point){0, -short_by})))
        body->at.y -= short_by * PIXEL;
}

static void feel_ground(Runner *runner, Run *run, const Terrain *terrain, Contact contact)
{
    Point feet = feet_of(runner);
    if (contact.ground && runner->airborne > 0)
        run_emit(run, EVENT_LAND, feet);
    else if (contact.ground && runner->body.velocity.x != 0 &&
             into_cell(terrain, feet.x) < RUN_SPEED)
        run_emit(run, EVENT_STEP, feet);
    runner->airborne = contact.ground ? 0 : min_int(runner->airborne + 1, TOO_LATE);
}

void runner_move(Runner *runner, Run *run, const Terrain *terrain, Buttons buttons, Buttons pressed)
{
    Body *body = &runner->body;
    int steer = steering_of(buttons);
    body->velocity.x = steer * RUN_SPEED * PIXEL;
    runner->faces_left = steer ? steer < 0 : runner->faces_left;

    jump_or_fall(runner, run, buttons, pressed);
    if (body->velocity.y < 0)
        slip_round_corner(body, terrain, steer);
    else if (runner->airborne > 0 && steer != 0)
        catch_ledge(body, terrain, steer);
    feel_ground(runner, run, terrain, body_move(body, terrain));
}
