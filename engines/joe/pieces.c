/* The pieces that switches move, and what rides on them. */
#include "joe/rules.h"

#include <stdlib.h>

static Who rider_at(const Joe *joe, Point cell)
{
    Who who = is_at(joe, IGOR, cell) ? IGOR : hero_at(joe, cell);
    return who != NOBODY && !joe->state->actors[who].jump ? who : NOBODY;
}

/* A fast piece skips cells, but its rider goes only as far as the way is clear. */
static Point clear_part(const Joe *joe, Who who, Box box, Point by)
{
    int length = max_int(abs(by.x), abs(by.y));
    Point clear = {0, 0};
    for (int i = 1; i <= length; i++) {
        Point part = {by.x * i / length, by.y * i / length};
        if (who == NOBODY ? !joe_loose_fits(joe, box, part)
                          : !joe_can_enter(joe, who, point_add(box_corner(box), part)))
            break;
        clear = part;
    }
    return clear;
}

/* Going up, the top of a pile moves first; otherwise the bottom does. */
static void carry_one(const Joe *joe, Point cell, Point by, int ticks)
{
    Who who = rider_at(joe, cell);
    if (who == NOBODY && !(loose_kind(joe, cell)->traits & TRAIT_SOLID))
        return;
    Box box = joe_loose_box(joe, cell);
    Box on_top = box_moved(box, (Point){0, -1});
    if (by.y < 0 && who != IGOR)
        joe_carry(joe, on_top, by, ticks);

    Point moved = clear_part(joe, who, box, by);
    if (moved.x == 0 && moved.y == 0)
        return;
    if (who == NOBODY)
        joe_move_loose(joe, box, moved, ticks);
    else
        joe_enter(joe, who, point_add(cell, moved), ticks, POSE_IDLE);
    if (by.y >= 0 && who != IGOR)
        joe_carry(joe, on_top, moved, ticks);
}

/* The leading cell first, so that riders make room for each other. */
void joe_carry(const Joe *joe, Box riders, Point by, int ticks)
{
    for (int i = 0; i < riders.w; i++) {
        Point cell = {by.x > 0 ? riders.x + riders.w - 1 - i : riders.x + i, riders.y};
        carry_one(joe, cell, by, ticks);
    }
}

/* Takes away a log, a ball or a whole cart. */
static Loose lift_loose(const Joe *joe, Box box)
{
    Loose loose = joe->state->loose[box.y][box.x];
    for (int x = box.x; x < box.x + box.w; x++)
        joe->state->loose[box.y][x] = (Loose){0};
    wake(joe, box_corner(box));
    return loose;
}

static void crush(const Joe *joe, Point cell)
{
    if (joe->state->tiles[cell.y][cell.x] || joe->state->loose[cell.y][cell.x].id)
        emit(joe, EVENT_THUD, cell);
    joe->state->tiles[cell.y][cell.x] = 0;
    lift_loose(joe, joe_loose_box(joe, cell));
    for (Who who = JOE; who < ACTORS; who++) {
        if (is_at(joe, who, cell))
            joe_kill(joe, who);
    }
}

/* The piece is whatever is in its cell: a tile, or else something loose. */
static void move_piece(const Joe *joe, Point from, Point to)
{
    JoeState *state = joe->state;
    Point by = point_sub(to, from);
    bool is_solid = traits_at(joe, from) & TRAIT_SOLID;
    uint8_t tile = state->tiles[from.y][from.x];
    Box box = tile ? (Box){from.x, from.y, 1, 1} : joe_loose_box(joe, from);
    Box landing = box_moved(box, by);
    if ((!tile && !is_solid) || landing.x < 0 || landing.x + landing.w > WIDTH)
        return;

    state->tiles[from.y][from.x] = 0;
    Loose loose = tile ? (Loose){0} : lift_loose(joe, box);
    wake(joe, from);
    if (is_solid)
        joe_carry(joe, box_moved(box, (Point){0, -1}), by, STEP_TICKS);
    for (int x = landing.x; x < landing.x + landing.w; x++)
        crush(joe, (Point){x, to.y});
    for (int x = landing.x; x < landing.x + landing.w; x++) {
        state->tiles[to.y][x] = tile;
        state->loose[to.y][x] =
            (Loose){loose.id, joe->cache->traits[loose.id] & TRAIT_FALLS ? STEP_TICKS + 1 : 0};
        joe->cache->cell_glides[to.y][x] = glide_of(joe, by, STEP_TICKS, POSE_IDLE);
    }
}

void joe_fire(const Joe *joe, int number, Point cell)
{
    Switch *control = &joe->state->switches[number - 1];
    const Course *course = &joe->cache->courses[number - 1];
    Point piece = switch_piece(control, course);
    bool has_piece = tile_kind(joe, piece)->name || loose_kind(joe, piece)->name;
    if (has_piece && switch_fire(control, course)) {
        joe->state->moving_pieces |= (uint16_t)(1U << (number - 1));
        emit(joe, EVENT_SWITCH, cell);
    }
}

void joe_tick_pieces(const Joe *joe)
{
    for (int i = 0; joe->state->moving_pieces >> i; i++) {
        Switch *control = &joe->state->switches[i];
        const Course *course = &joe->cache->courses[i];
        if (control->heading == 0)
            continue;
        Point from = switch_piece(control, course);
        if (switch_tick(control, course, STEP_TICKS))
            move_piece(joe, from, switch_piece(control, course));
        if (control->heading == 0)
            joe->state->moving_pieces &= (uint16_t) ~(1U << i);
    }
}
