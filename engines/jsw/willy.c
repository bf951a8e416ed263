#include "jsw/willy.h"

enum {
    JUMP_STEPS = 18,
    FIRST_LANDING = 13, /* the steps at which a descending jump is level with a row */
    SECOND_LANDING = 16,
    FALLEN_AFTER_JUMP = 16,
    FALL_SPEED = 4,
    LAST_COLUMN = 30,
    ARRIVAL_LEFT = 6,
    ARRIVAL_RIGHT = 240,
    ARRIVAL_BOTTOM = 104,
};

static const int8_t jump_arc[JUMP_STEPS] = {-4, -4, -3, -3, -2, -2, -1, -1, 0,
                                            0,  1,  1,  2,  2,  3,  3,  4,  4};

/* The nature of the cell so many columns and rows from his own. */
static inline unsigned feel(const Willy *willy, const Ground *grounds, int across, int down)
{
    return ground_at(&grounds[willy->room], point_add(willy_cell(willy), (Point){across, down}));
}

/* He always takes up two columns. Row 0 is his head, and row 2 is underfoot. */
static inline unsigned in_row(const Willy *willy, const Ground *grounds, int row)
{
    return feel(willy, grounds, 0, row) | feel(willy, grounds, 1, row);
}

static bool is_aligned(const Willy *willy)
{
    return willy->y % CELL == 0;
}

static bool is_supported(const Willy *willy, const Ground *grounds)
{
    unsigned left = feel(willy, grounds, 0, 2);
    unsigned right = feel(willy, grounds, 1, 2);
    return is_aligned(willy) && !((left | right) & NATURE_KILLER) && !(left & right & NATURE_AIR);
}

static void set_y(Willy *willy, int y)
{
    willy->y = (int16_t)y;
    willy->skew = 0;
}

static void set_mode(Willy *willy, Mode mode)
{
    willy->mode = (uint8_t)mode;
    willy->jump = 0;
}

static void start_falling(Willy *willy)
{
    set_mode(willy, FALLING);
    willy->moving = false;
}

bool willy_leave(Willy *willy, const Ground *grounds, Direction side)
{
    int next = grounds[willy->room].exits[side];
    if (next == NO_ROOM)
        return false;
    willy->room = (int16_t)next;
    if (side == UP) {
        set_y(willy, ARRIVAL_BOTTOM);
        set_mode(willy, STANDING);
    } else if (side == DOWN) {
        set_y(willy, 0);
        set_mode(willy, FALLING);
        if (willy->fallen < FATAL_FALL - FALL_SPEED)
            willy->fallen = 0;
    } else {
        willy->x = side == LEFT ? ARRIVAL_RIGHT : ARRIVAL_LEFT;
    }
    return true;
}

void willy_steer(Willy *willy, Buttons buttons, unsigned pull)
{
    bool left = (buttons & BUTTON_LEFT) || (pull & NATURE_PULLS_LEFT);
    bool right = (buttons & BUTTON_RIGHT) || (pull & NATURE_PULLS_RIGHT);
    if (left && right)
        return;
    int way = right - left;
    willy->moving = way == willy->facing;
    if (way != 0)
        willy->facing = (int8_t)way;
}

/* The rows that stairs add as he crosses into the next column. */
static int stair_step(const Willy *willy, const Ground *grounds)
{
    bool right = willy->facing > 0;
    if (willy->mode != STANDING)
        return 0;
    if (feel(willy, grounds, right ? 2 : -1, 1) & (right ? NATURE_RISES_RIGHT : NATURE_RISES_LEFT))
        return -1;
    return (feel(willy, grounds, right ? 0 : 1, 2) &
            (right ? NATURE_RISES_LEFT : NATURE_RISES_RIGHT)) != 0;
}

/* Going left, the original forgets to look at the height of his head. */
static bool is_blocked(const Willy *willy, const Ground *grounds, int climb)
{
    bool right = willy->facing > 0;
    int last = is_aligned(willy) ? 1 : 2;
    for (int row = right ? 0 : 1; row <= last; row++) {
        if (feel(willy, grounds, right ? 2 : -1, row + climb) & NATURE_WALL)
            return true;
    }
    return false;
}

/* A rope can leave him in the column beyond the last, from which 1984 lets him go round. */
static bool is_at_edge(const Willy *willy, const Ground *grounds)
{
    int column = willy->x / CELL;
    if (willy->facing < 0)
        return column == 0;
    return grounds[willy->room].is_1984 ? column == LAST_COLUMN : column >= LAST_COLUMN;
}

static StepEnd cross_into_next_column(Willy *willy, const Ground *grounds)
{
    if (is_at_edge(willy, grounds))
        return willy_leave(willy, grounds, left_or_right(willy->facing)) ? ENTERED : STAYED;

    int climb = stair_step(willy, grounds);
    if (is_blocked(willy, grounds, climb))
        return STAYED;
    bool leaves = willy->y + climb * CELL < 0;
    if (leaves && !willy_leave(willy, grounds, UP))
        return STAYED;
    willy->x += willy->facing * STRIDE;
    willy->y += leaves ? 0 : climb * CELL;
    if (willy->x == SCREEN_WIDTH * CELL) {
        willy->x = 0;
        willy->skew = !leaves;
    }
    return leaves ? ENTERED : STAYED;
}

static StepEnd move_sideways(Willy *willy, const Ground *grounds)
{
    if (!willy->moving)
        return STAYED;
    int x = willy->x + willy->facing * STRIDE;
    if (x < 0 || x / CELL != willy->x / CELL)
        return cross_into_next_column(willy, grounds);
    willy->x = (int16_t)x;
    return STAYED;
}

/* Only with his feet on the ground does he heed the keys. */
static StepEnd stand(Willy *willy, const Ground *grounds, Buttons buttons)
{
    if (willy->fallen >= FATAL_FALL)
        return DIED;
    willy->fallen = 0;
    willy_steer(willy, buttons, in_row(willy, grounds, 2));
    set_mode(willy, buttons & BUTTON_A ? JUMPING : STANDING);
    return move_sideways(willy, grounds);
}

static StepEnd look_for_support(Willy *willy, const Ground *grounds, Buttons buttons)
{
    if (is_aligned(willy) && willy_cell(willy).y >= LOWEST_Y / CELL)
        return willy_leave(willy, grounds, DOWN) ? ENTERED : DIED;
    if (is_supported(willy, grounds))
        return stand(willy, grounds, buttons);
    if (willy->mode == JUMPING)
        return move_sideways(willy, grounds);

    if (willy->mode == FALLING) {
        set_y(willy, willy->y + FALL_SPEED);
        willy->fallen = (uint8_t)min_int(willy->fallen + FALL_SPEED, FATAL_FALL);
    }
    start_falling(willy);
    return STAYED;
}

static bool may_land(const Willy *willy)
{
    return willy->jump == FIRST_LANDING || willy->jump == SECOND_LANDING;
}

static StepEnd continue_jump(Willy *willy, const Ground *grounds, Buttons buttons)
{
    set_y(willy, willy->y + jump_arc[willy->jump++]);
    /* Only a rope of 1984 can leave him below the screen, which there counts as above it. */
    bool is_out = willy->y < 0 || willy->y >= LOWEST_Y + CELL;
    if (is_out && willy_leave(willy, grounds, UP))
        return ENTERED;
    if (is_out || (in_row(willy, grounds, 0) & NATURE_WALL)) {
        willy->y = (int16_t)(CELL * (floor_div(willy->y, CELL) + 1));
        start_falling(willy);
        return STAYED;
    }
    if (willy->jump == JUMP_STEPS) {
        set_mode(willy, FALLING);
        willy->fallen = FALLEN_AFTER_JUMP;
        return STAYED;
    }
    return may_land(willy) ? look_for_support(willy, grounds, buttons)
                           : move_sideways(willy, grounds);
}

/* Underfoot too, so a killer beside a floor is deadly as soon as one foot is over it. */
bool willy_touches_killer(const Willy *willy, const Ground *grounds)
{
    return (in_row(willy, grounds, 0) | in_row(willy, grounds, 1) | in_row(willy, grounds, 2)) &
           NATURE_KILLER;
}

StepEnd willy_move(Willy *willy, const Ground *grounds, Buttons buttons)
{
    return willy->mode == JUMPING ? continue_jump(willy, grounds, buttons)
                                  : look_for_support(willy, grounds, buttons);
}

StepEnd willy_step(Willy *willy, const Ground *grounds, Buttons buttons)
{
    StepEnd end = willy_move(willy, grounds, buttons);
    return end == STAYED && willy_touches_killer(willy, grounds) ? DIED : end;
}

bool willy_will_listen(const Willy *willy, const Ground *grounds)
{
    if (willy->mode != JUMPING)
        return willy->mode == ON_ROPE || is_supported(willy, grounds);
    Willy next = *willy;
    set_y(&next, next.y + jump_arc[next.jump++]);
    return may_land(&next) && is_supported(&next, grounds);
}

bool willy_is_in_wall(const Willy *willy, const Ground *grounds)
{
    return (in_row(willy, grounds, 0) | in_row(willy, grounds, 1)) & NATURE_WALL;
}

bool willy_stands_firm(const Willy *willy, const Ground *grounds)
{
    bool on_his_feet = willy->mode == STANDING || (willy->mode == JUMPING && willy->jump == 0);
    return on_his_feet && is_supported(willy, grounds) &&
           !(in_row(willy, grounds, 2) & NATURES_PULL);
}

/* On stairs `y` changes by whole cells, and this makes up the difference. */
static int sink(const Willy *willy, const Ground *grounds)
{
    if (willy->mode != STANDING && !willy->was_standing)
        return 0;
    if (feel(willy, grounds, 1, 2) & NATURE_RISES_RIGHT)
        return CELL - STRIDE - willy->x % CELL;
    return feel(willy, grounds, 0, 2) & NATURE_RISES_LEFT ? willy->x % CELL : 0;
}

Box willy_box(const Willy *willy, const Ground *grounds)
{
    return (Box){willy->x, willy->y + sink(willy, grounds), WILLY_WIDTH, WILLY_HEIGHT};
}
