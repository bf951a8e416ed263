#include "jsw/rope.h"

enum {
    DOT_SPACING = 3,
    USUAL_LENGTH = 32,
    REACH = 67, /* of the tip, at the usual length */
    LIFT = 28,  /* likewise: how much higher it is at the end of a swing */
    HALF_SWING = ROPE_SWING_STEPS / 2,
    QUARTER_SWING = HALF_SWING / 2,

    TOP_DOT = 3, /* any higher, and his head would be above the rope */
    LET_GO_STEPS = 16,
};

/* How far to the right the tip is. Each half of a swing is a parabola, which is nearly a sine. */
static int reach_at(Pose pose)
{
    int step = pose.place % HALF_SWING;
    int reach = REACH * step * (HALF_SWING - step) / (QUARTER_SWING * (HALF_SWING - QUARTER_SWING));
    return pose.place < HALF_SWING ? reach : -reach;
}

static int swing_direction(Pose pose)
{
    return pose.place > QUARTER_SWING && pose.place <= HALF_SWING + QUARTER_SWING ? -1 : 1;
}

/* The lower dots swing further than those of a stiff rod would. */
static inline Point dot_at(const Actor *rope, int reach, int dot)
{
    int bend = dot * (dot + USUAL_LENGTH);
    int full_bend = USUAL_LENGTH * (USUAL_LENGTH + USUAL_LENGTH);
    int lift = LIFT * reach * reach * bend / (REACH * REACH * full_bend);
    return point_add(rope->home, (Point){reach * bend / full_bend, dot * DOT_SPACING - lift});
}

Point rope_dot(const Actor *rope, Pose pose, int dot)
{
    return dot_at(rope, reach_at(pose), dot);
}

int rope_touched_dot(const Actor *rope, Pose pose, const Mask *mask, Box box)
{
    int reach = reach_at(pose);
    Point tip = dot_at(rope, reach, rope->length);
    Box sweep = {min_int(rope->home.x, tip.x), rope->home.y, abs(tip.x - rope->home.x) + 1,
                 tip.y - rope->home.y + 1};
    if (!box_overlaps(sweep, box))
        return NO_DOT;
    for (int dot = max_int(box.y - rope->home.y, 0) / DOT_SPACING; dot <= rope->length; dot++) {
        if (mask_covers(mask, box_corner(box), dot_at(rope, reach, dot)))
            return dot;
    }
    return NO_DOT;
}

static void hang(Willy *willy, const Actor *rope, Pose pose, int dot)
{
    Point at = rope_dot(rope, pose, dot);
    willy->x = (int16_t)(clamp(at.x - HANDS_X, 0, RIGHTMOST_X) / STRIDE * STRIDE);
    willy->y = (int16_t)clamp(at.y - HANDS_Y, 0, LOWEST_Y);
}

void rope_grab(Willy *willy, Grip *grip, const Actor *rope, Pose pose, int dot)
{
    *willy = (Willy){.room = willy->room, .facing = willy->facing, .mode = ON_ROPE};
    grip->dot = (uint8_t)max_int(dot, TOP_DOT);
    hang(willy, rope, pose, grip->dot);
}

static void let_go(Willy *willy, Grip *grip, Mode mode)
{
    willy->mode = (uint8_t)mode;
    willy->moving = mode == JUMPING;
    willy->y -= willy->y % CELL;
    *grip = (Grip){.wait = LET_GO_STEPS};
}

/* Facing the way that the rope swings takes him down, and facing against it up. */
static int next_dot(const Willy *willy, int dot, Pose pose, bool can_leave)
{
    if (!willy->moving)
        return dot;
    if (willy->facing == swing_direction(pose))
        return dot + 1;
    return can_leave || dot > STOPPING_DOT ? dot - 1 : dot;
}

StepEnd rope_ride(Willy *willy, Grip *grip, const Actor *rope, Pose pose, const Ground *grounds,
                  Buttons buttons)
{
    bool can_leave = rope->home.y == 0 && willy_has_screen_above(willy, grounds);
    int dot = next_dot(willy, grip->dot, pose, can_leave);
    grip->dot = (uint8_t)min_int(dot, rope->length);
    hang(willy, rope, pose, grip->dot);
    if (dot < TOP_DOT && willy_leave(willy, grounds, UP))
        return ENTERED;

    if (dot > rope->length) {
        let_go(willy, grip, FALLING);
    } else {
        willy_steer(willy, buttons, 0);
        if (buttons & BUTTON_A)
            let_go(willy, grip, JUMPING);
    }
    return willy_touches_killer(willy, grounds) ? DIED : STAYED;
}
