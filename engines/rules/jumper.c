#include "rules/jumper.h"

#include "rules/carry.h"
#include "rules/ice.h"

/* The jump to the right, a cell at a time. A step that is blocked ends the jump. */
static const struct {
    Point by;
    bool needs_room_below;
} jump_steps[] = {
    {{0, -1}},      {{1, 0}}, {{0, -1}}, {{1, 0}}, {{1, 0}},
    {{1, 0}, true}, {{0, 1}}, {{1, 0}},  {{0, 1}},
};

static inline Point cell_beyond(const Grid *grid, int who, Point by)
{
    return point_add(grid->occupants[who].cell, by);
}

static inline bool try_move(Jumper *jumper, Grid *grid, int who, Point by, Manner manner)
{
    if (!grid_can_enter(grid, who, cell_beyond(grid, who, by)))
        return false;
    jumper->busy = manner == MANNER_WALK || manner == MANNER_PUSH ? WALK_TICKS : STEP_TICKS;
    jumper->momentum = manner == MANNER_JUMP || manner == MANNER_FALL ? BY_AIR : ON_FOOT;
    grid_move(grid, who, cell_beyond(grid, who, by), jumper->busy, manner);
    return true;
}

static bool try_jump_step(Jumper *jumper, Grid *grid, int who)
{
    int step = jumper->jump - 1;
    Point by = {jump_steps[step].by.x * jumper->facing, jump_steps[step].by.y};
    jumper->jump = step + 1 < COUNT(jump_steps) ? jumper->jump + 1 : 0;

    bool has_room = !jump_steps[step].needs_room_below ||
                    grid_can_enter(grid, who, cell_beyond(grid, who, point_step(by, DOWN)));
    if (has_room && try_move(jumper, grid, who, by, MANNER_JUMP))
        return true;
    jumper->jump = 0;
    return false;
}

static bool would_slide(const Jumper *jumper, const Grid *grid, int who)
{
    return jumper->momentum != AT_REST && is_on_ice(grid, grid->occupants[who].cell);
}

bool jumper_is_in_control(const Jumper *jumper, const Grid *grid, int who)
{
    return !jumper->jump && jumper->momentum != BY_AIR &&
           !grid_can_enter(grid, who, cell_beyond(grid, who, step_of(DOWN))) &&
           !would_slide(jumper, grid, who);
}

bool jumper_tick(Jumper *jumper, Grid *grid, int who)
{
    if (jumper->busy > 0 && --jumper->busy > 0)
        return false;
    if ((jumper->jump && try_jump_step(jumper, grid, who)) ||
        try_move(jumper, grid, who, step_of(DOWN), MANNER_FALL))
        return false;
    if (jumper->momentum == BY_AIR)
        grid_emit(grid, EVENT_LAND, grid->occupants[who].cell);
    if (would_slide(jumper, grid, who) &&
        try_move(jumper, grid, who, (Point){jumper->facing, 0}, MANNER_SLIDE))
        return false;
    jumper->momentum = AT_REST;
    return true;
}

static void jump(Jumper *jumper, Grid *grid, int who, int direction)
{
    if (!grid_can_enter(grid, who, cell_beyond(grid, who, step_of(UP))))
        return;
    grid_emit(grid, EVENT_JUMP, grid->occupants[who].cell);
    jumper->facing = (int8_t)direction;
    jumper->jump = 1;
    try_jump_step(jumper, grid, who);
}

/* He cannot push what is about to fall. */
static bool walk(Jumper *jumper, Grid *grid, int who)
{
    Direction way = left_or_right(jumper->facing);
    Point ahead = cell_beyond(grid, who, step_of(way));
    if (try_move(jumper, grid, who, step_of(way), MANNER_WALK)) {
        grid_emit(grid, EVENT_STEP, ahead);
        return true;
    }
    if (downhill(grid, ahead) == -jumper->facing)
        return try_move(jumper, grid, who, point_step(step_of(way), UP), MANNER_WALK);
    if (!can_push(grid, ahead, way) ||
        (grid_has(grid, PLANE_FALLS, ahead) && grid_is_vacant(grid, point_step(ahead, DOWN))))
        return false;
    push(grid, ahead, way, WALK_TICKS);
    try_move(jumper, grid, who, step_of(way), MANNER_PUSH);
    return true;
}

bool jumper_act(Jumper *jumper, Grid *grid, int who, Action action)
{
    int direction = action.direction ? action.direction : jumper->facing;
    if (action.verb == VERB_JUMP)
        jump(jumper, grid, who, direction);
    else if (action.verb != VERB_NONE)
        jumper->facing = (int8_t)direction;
    return action.verb != VERB_WALK || walk(jumper, grid, who);
}
