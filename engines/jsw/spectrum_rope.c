#include "jsw/spectrum_rope.h"

enum {
    LAST_HOLD = 128, /* a greater grasp is no dot */
    LET_GO = 240,    /* his grasp counts on from here, and is free when it wraps */
    SLIP = 4,        /* pixels that his height is rounded to as he slides off the end */
    COLUMNS_IN_A_BYTE = 256,
};

static inline Point byte_of(Dot dot)
{
    return canvas_fold((int)((unsigned)dot.pixel.x / CELL % COLUMNS_IN_A_BYTE), dot.pixel.y);
}

static inline unsigned bit_of(Dot dot)
{
    return 1U << (unsigned)dot.pixel.x % CELL;
}

bool spectrum_rope_pixel(Dot dot, Point *pixel)
{
    Point byte = byte_of(dot);
    *pixel = (Point){byte.x * CELL + wrap(dot.pixel.x, CELL), byte.y};
    return dot.pixel.y < CANVAS_HEIGHT;
}

/* Whatever is below his lowest place counts as above the screen. */
static void set_height(Willy *willy, int y, int multiple)
{
    y = wrap(y, CANVAS_HEIGHT) / multiple * multiple;
    willy->y = (int16_t)(y > LOWEST_Y ? y - CANVAS_HEIGHT : y);
}

static void hang(Willy *willy, Dot dot)
{
    willy->x = (int16_t)(wrap(dot.pixel.x - HANDS_X, SCREEN_WIDTH * CELL) / STRIDE * STRIDE);
    willy->skew = 0;
    set_height(willy, dot.pixel.y - HANDS_Y, 1);
}

static void let_go(Willy *willy, Mode mode)
{
    willy->mode = (uint8_t)mode;
    willy->grasp = LET_GO;
    willy->was_standing = false;
    willy->jump = willy->fallen = 0;
    set_height(willy, willy->y, mode == JUMPING ? CELL : SLIP);
}

void spectrum_rope_heed(Willy *willy, Buttons buttons)
{
    willy_steer(willy, buttons, 0);
    if (buttons & BUTTON_A) {
        let_go(willy, JUMPING);
        willy->moving = true;
    }
}

/* Where the curve has no step, a dot lands on the one before it, and that is a pixel like any. */
static void catch_hold(const Entity *rope, Pose *pose, const Curve *curve, const Canvas *canvas,
                       Willy *willy)
{
    Pose swing = *pose;
    int length = rope->values[ROPE_LENGTH];
    Point before = {0, -1};
    for (Dot dot = spectrum_rope_top(rope); dot.number <= length && dot.pixel.y < CANVAS_HEIGHT;
         before = dot.pixel, dot = spectrum_rope_next(dot, curve, swing)) {
        if (canvas->drawn.bytes[canvas_offset(byte_of(dot))] & bit_of(dot) ||
            point_equal(dot.pixel, before)) {
            pose->phase = true;
            willy->grasp = (uint8_t)dot.number;
            hang(willy, dot);
            /* The top dot moves him, but its number says that he holds none. */
            if (dot.number > 0)
                return;
        }
    }
}

static void hold_on(const Entity *rope, Pose pose, const Curve *curve, Willy *willy)
{
    Dot dot = spectrum_rope_top(rope);
    while (dot.number < willy->grasp)
        dot = spectrum_rope_next(dot, curve, pose);
    hang(willy, dot);
}

/* Facing the way that the rope swings takes him down, and facing against it up. */
static void climb(const Entity *rope, Pose pose, Willy *willy, const Ground *grounds)
{
    willy->grasp += willy->facing == pose.heading ? 1 : -1;
    if (!willy_has_screen_above(willy, grounds) && willy->grasp < STOPPING_DOT)
        willy->grasp = STOPPING_DOT;
    if (willy->grasp > rope->values[ROPE_LENGTH])
        let_go(willy, STANDING);
}

static void match_mode_to_grasp(Willy *willy)
{
    bool holds = willy->grasp > 0 && willy->grasp <= LAST_HOLD;
    if (holds == (willy->mode == ON_ROPE))
        return;
    Mode unheld = willy->was_standing ? STANDING : FALLING;
    willy->was_standing = willy->mode == STANDING;
    willy->mode = (uint8_t)(holds ? ON_ROPE : unheld);
    willy->jump = willy->fallen = 0;
}

void spectrum_rope_carry(const Entity *rope, Pose *pose, const Curve *curve, const Canvas *canvas,
                         Willy *willy, const Ground *grounds)
{
    if (willy->grasp == 0)
        catch_hold(rope, pose, curve, canvas, willy);
    else if (pose->phase && willy->grasp <= rope->values[ROPE_LENGTH])
        hold_on(rope, *pose, curve, willy);

    if (willy->grasp >= LAST_HOLD) {
        willy->grasp++;
        pose->phase = false;
    } else if (pose->phase && willy->moving) {
        climb(rope, *pose, willy, grounds);
    }
    match_mode_to_grasp(willy);
}

void spectrum_rope_draw(const Entity *rope, Pose pose, const Curve *curve, Canvas *canvas)
{
    int length = rope->values[ROPE_LENGTH];
    for (Dot dot = spectrum_rope_top(rope); dot.number <= length && dot.pixel.y < CANVAS_HEIGHT;
         dot = spectrum_rope_next(dot, curve, pose))
        *canvas_smudge(canvas, byte_of(dot)) |= bit_of(dot);
}
