#include "rules/digger.h"

#include "rules/carry.h"
#include "rules/ice.h"

const Buttons button_for[DIRECTION_COUNT] = {
    [UP] = BUTTON_UP,
    [RIGHT] = BUTTON_RIGHT,
    [DOWN] = BUTTON_DOWN,
    [LEFT] = BUTTON_LEFT,
};

bool digger_can_go(const Grid *grid, int who, Direction way)
{
    Point next = point_step(grid->occupants[who].cell, way);
    if (grid_traits(grid, next) & TRAIT_DIGGABLE)
        return !grid_has(grid, PLANE_HERO, next) && !grid_has(grid, PLANE_PLATFORM, next);
    return grid_can_enter(grid, who, next) || can_push(grid, next, way);
}

static void go(Digger *digger, Grid *grid, int who, Direction way)
{
    Point next = point_step(grid->occupants[who].cell, way);
    unsigned traits = grid_traits(grid, next);
    Manner manner = MANNER_WALK;
    if (traits & TRAIT_DIGGABLE && !(traits & TRAIT_COLLECTIBLE)) {
        manner = MANNER_DIG;
        grid_clear_front(grid, next);
        grid_emit(grid, EVENT_DIG, next);
    } else if (traits & TRAIT_PUSHABLE && !grid_can_enter(grid, who, next)) {
        manner = MANNER_PUSH;
        push(grid, next, way, DIG_TICKS);
    } else if (!(traits & TRAIT_COLLECTIBLE)) {
        grid_emit(grid, EVENT_STEP, next);
    }
    bool slides = is_on_ice(grid, next) && step_of(way).x != 0;
    *digger = (Digger){.is_moving = true, .slide = slides ? button_for[way] : 0};
    grid_move(grid, who, next, DIG_TICKS, manner);
}

/* He goes the first possible one of the ways that he wants. A slide neither digs nor pushes. */
bool digger_beat(Digger *digger, Grid *grid, int who, Buttons buttons)
{
    static const Direction preference[] = {UP, DOWN, LEFT, RIGHT};
    if (digger->is_moving) {
        digger->is_moving = false;
        return false;
    }
    Buttons wanted = (buttons | digger->kept) & BUTTONS_DIRECTIONS;
    Point cell = grid->occupants[who].cell;
    if (digger->slide &&
        grid_can_enter(grid, who, (Point){cell.x + steering_of(digger->slide), cell.y}))
        wanted = digger->slide;
    *digger = (Digger){0};
    for (int i = 0; wanted && i < COUNT(preference); i++) {
        if (wanted & button_for[preference[i]] && digger_can_go(grid, who, preference[i])) {
            go(digger, grid, who, preference[i]);
            return true;
        }
    }
    return false;
}

bool digger_scan(Grid *grid, Point left)
{
    grid_hold(grid, left, OCCUPANT_HERO, 1);
    bool moved = boulder_scan(grid);
    grid_hold(grid, left, OCCUPANT_HERO, -1);
    return moved;
}
