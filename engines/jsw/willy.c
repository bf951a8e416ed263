#include "jsw/willy.h"

#include "rules/conveyor.h"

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

/* The cell so many columns and rows from the one that holds the top left of his head. */
static inline const TileKind *tile_near(const Willy *willy, const World *world, int across,
                                        int down)
{
    Point cell = {willy->x / CELL + across, willy->y / CELL + down};
    return room_kind_at(world, &world->rooms[willy->room], cell);
}

/* He always takes up two columns. Row 0 is his head, and row 2 is underfoot. */
static inline unsigned traits_in_row(const Willy *willy, const World *world, int row)
{
    return tile_near(willy, world, 0, row)->traits | tile_near(willy, world, 1, row)->traits;
}

static bool is_aligned(const Willy *willy)
{
    return willy->y % CELL == 0;
}

static bool is_supported(const Willy *willy, const World *world)
{
    unsigned underfoot = traits_in_row(willy, world, 2);
    return is_aligned(willy) && !(underfoot & TRAIT_DEADLY) &&
           (underfoot & (TRAIT_SOLID | TRAIT_FLOOR));
}

static bool rises_towards(const TileKind *tile, Direction side)
{
    return (tile->traits & TRAIT_CLIMBABLE) && tile->direction == side;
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

bool willy_leave(Willy *willy, const World *world, Direction side)
{
    int next = world->rooms[willy->room].exits[side].room;
    if (next == NO_ROOM)
        return false;
    willy->room = (int16_t)next;
    if (side == UP) {
        willy->y = ARRIVAL_BOTTOM;
        set_mode(willy, STANDING);
    } else if (side == DOWN) {
        willy->y = 0;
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
    bool left = (buttons & BUTTON_LEFT) || (pull & PULL_LEFT);
    bool right = (buttons & BUTTON_RIGHT) || (pull & PULL_RIGHT);
    if (left && right)
        return;
    int way = right - left;
    willy->moving = way == willy->facing;
    if (way != 0)
        willy->facing = (int8_t)way;
}

/* The rows that stairs add as he crosses into the next column. */
static int stair_step(const Willy *willy, const World *world)
{
    bool right = willy->facing > 0;
    Direction ahead = right ? RIGHT : LEFT;
    if (willy->mode != STANDING)
        return 0;
    if (rises_towards(tile_near(willy, world, right ? 2 : -1, 1), ahead))
        return -1;
    return rises_towards(tile_near(willy, world, right ? 0 : 1, 2), turn_back(ahead));
}

/* Going left, the original forgets to look at the height of his head. */
static bool is_blocked(const Willy *willy, const World *world, int climb)
{
    bool right = willy->facing > 0;
    int last = is_aligned(willy) ? 1 : 2;
    for (int row = right ? 0 : 1; row <= last; row++) {
        if (tile_near(willy, world, right ? 2 : -1, row + climb)->traits & TRAIT_SOLID)
            return true;
    }
    return false;
}

static Fate cross_into_next_column(Willy *willy, const World *world)
{
    int column = willy->x / CELL;
    if (willy->facing < 0 ? column == 0 : column >= LAST_COLUMN)
        return willy_leave(willy, world, willy->facing < 0 ? LEFT : RIGHT) ? ENTERED : STAYED;

    int climb = stair_step(willy, world);
    if (is_blocked(willy, world, climb))
        return STAYED;
    bool leaves = willy->y + climb * CELL < 0;
    if (leaves && !willy_leave(willy, world, UP))
        return STAYED;
    willy->x += willy->facing * STRIDE;
    willy->y += leaves ? 0 : climb * CELL;
    return leaves ? ENTERED : STAYED;
}

static Fate move_sideways(Willy *willy, const World *world)
{
    if (!willy->moving)
        return STAYED;
    int x = willy->x + willy->facing * STRIDE;
    if (x < 0 || x / CELL != willy->x / CELL)
        return cross_into_next_column(willy, world);
    willy->x = (int16_t)x;
    return STAYED;
}

static unsigned pull_underfoot(const Willy *willy, const World *world)
{
    return conveyor_pull(tile_near(willy, world, 0, 2)) |
           conveyor_pull(tile_near(willy, world, 1, 2));
}

/* Only with his feet on the ground does he heed the keys. */
static Fate stand(Willy *willy, const World *world, Buttons buttons)
{
    if (willy->fallen >= FATAL_FALL)
        return DIED;
    willy->fallen = 0;
    willy_steer(willy, buttons, pull_underfoot(willy, world));
    set_mode(willy, buttons & BUTTON_A ? JUMPING : STANDING);
    return move_sideways(willy, world);
}

static Fate look_for_support(Willy *willy, const World *world, Buttons buttons)
{
    if (is_aligned(willy) && willy->y >= LOWEST_Y)
        return willy_leave(willy, world, DOWN) ? ENTERED : DIED;
    if (is_supported(willy, world))
        return stand(willy, world, buttons);
    if (willy->mode == JUMPING)
        return move_sideways(willy, world);

    if (willy->mode == FALLING) {
        willy->y += FALL_SPEED;
        willy->fallen = (uint8_t)min_int(willy->fallen + FALL_SPEED, FATAL_FALL);
    }
    start_falling(willy);
    return STAYED;
}

static bool may_land(const Willy *willy)
{
    return willy->jump == FIRST_LANDING || willy->jump == SECOND_LANDING;
}

static Fate continue_jump(Willy *willy, const World *world, Buttons buttons)
{
    willy->y += jump_arc[willy->jump++];
    if (willy->y < 0 && willy_leave(willy, world, UP))
        return ENTERED;
    if (willy->y < 0 || (traits_in_row(willy, world, 0) & TRAIT_SOLID)) {
        willy->y = (int16_t)(CELL * (floor_div(willy->y, CELL) + 1));
        start_falling(willy);
        return STAYED;
    }
    if (willy->jump == JUMP_STEPS) {
        set_mode(willy, FALLING);
        willy->fallen = FALLEN_AFTER_JUMP;
        return STAYED;
    }
    return may_land(willy) ? look_for_support(willy, world, buttons) : move_sideways(willy, world);
}

/* Underfoot too, so a killer beside a floor is deadly as soon as one foot is over it. */
bool willy_touches_killer(const Willy *willy, const World *world)
{
    return (traits_in_row(willy, world, 0) | traits_in_row(willy, world, 1) |
            traits_in_row(willy, world, 2)) &
           TRAIT_DEADLY;
}

Fate willy_step(Willy *willy, const World *world, Buttons buttons)
{
    Fate fate = willy->mode == JUMPING ? continue_jump(willy, world, buttons)
                                       : look_for_support(willy, world, buttons);
    return fate == STAYED && willy_touches_killer(willy, world) ? DIED : fate;
}

bool willy_will_listen(const Willy *willy, const World *world)
{
    if (willy->mode != JUMPING)
        return willy->mode == ON_ROPE || is_supported(willy, world);
    Willy next = *willy;
    next.y += jump_arc[next.jump++];
    return may_land(&next) && is_supported(&next, world);
}

bool willy_is_in_wall(const Willy *willy, const World *world)
{
    return (traits_in_row(willy, world, 0) | traits_in_row(willy, world, 1)) & TRAIT_SOLID;
}

bool willy_stands_firm(const Willy *willy, const World *world)
{
    bool on_his_feet = willy->mode == STANDING || (willy->mode == JUMPING && willy->jump == 0);
    return on_his_feet && is_supported(willy, world) && !pull_underfoot(willy, world);
}

/* On stairs `y` changes by whole cells, and this makes up the difference. */
static int sink(const Willy *willy, const World *world)
{
    if (willy->mode != STANDING)
        return 0;
    if (rises_towards(tile_near(willy, world, 1, 2), RIGHT))
        return CELL - STRIDE - willy->x % CELL;
    return rises_towards(tile_near(willy, world, 0, 2), LEFT) ? willy->x % CELL : 0;
}

Box willy_box(const Willy *willy, const World *world)
{
    return (Box){willy->x, willy->y + sink(willy, world), WILLY_WIDTH, WILLY_HEIGHT};
}
