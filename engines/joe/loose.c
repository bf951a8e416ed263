/* Logs, balls and carts. */
#include "joe/rules.h"

static Loose *loose_at(const Joe *joe, Point cell)
{
    return &joe->state->loose[cell.y][cell.x];
}

static bool is_free(const Joe *joe, Point cell)
{
    return !(traits_at(joe, cell) & TRAIT_SOLID) && hero_at(joe, cell) == NOBODY &&
           !is_at(joe, IGOR, cell);
}

/* Carts that touch pair up from the left. */
Box joe_loose_box(const Joe *joe, Point cell)
{
    if (loose_kind(joe, cell)->role != ROLE_CART)
        return (Box){cell.x, cell.y, 1, 1};
    int before = 0;
    while (loose_kind(joe, beside(cell, -before - 1))->role == ROLE_CART)
        before++;
    return (Box){cell.x - before % 2, cell.y, 2, 1};
}

bool joe_loose_fits(const Joe *joe, Box box, Point by)
{
    for (int x = box.x; x < box.x + box.w; x++) {
        Point cell = point_add((Point){x, box.y}, by);
        if (!box_contains(box, cell) && !is_free(joe, cell))
            return false;
    }
    return true;
}

/* In water a log floats for good and a ball sinks. A ball and a mine destroy each other. */
static void meet_tile(const Joe *joe, Point cell)
{
    unsigned tile_traits = tile_kind(joe, cell)->traits;
    unsigned traits = loose_kind(joe, cell)->traits;
    uint8_t *tile = &joe->state->tiles[cell.y][cell.x];
    if (tile_traits & TRAIT_LIQUID && traits & TRAIT_FALLS) {
        *tile = traits & TRAIT_COASTS ? *tile : joe->cache->raft;
        *loose_at(joe, cell) = (Loose){0};
        emit(joe, EVENT_SPLASH, above(cell));
    } else if (tile_traits & TRAIT_DEADLY && traits & TRAIT_COASTS) {
        *tile = 0;
        *loose_at(joe, cell) = (Loose){0};
        emit(joe, EVENT_EXPLODE, cell);
    }
}

void joe_move_loose(const Joe *joe, Box box, Point by, int ticks)
{
    Point from = box_corner(box);
    Loose loose = *loose_at(joe, from);
    for (int i = 0; i < box.w; i++)
        *loose_at(joe, beside(from, i)) = (Loose){0};
    for (int i = 0; i < box.w; i++) {
        Point cell = point_add(beside(from, i), by);
        *loose_at(joe, cell) = loose;
        joe->cache->cell_glides[cell.y][cell.x] = glide_of(joe, by, ticks, POSE_IDLE);
        meet_tile(joe, cell);
    }
    wake(joe, from);
    wake(joe, point_add(from, by));
}

bool joe_push(const Joe *joe, Point cell, int direction)
{
    unsigned traits = loose_kind(joe, cell)->traits;
    if (!(traits & TRAIT_PUSHABLE) || (traits & TRAIT_FALLS && is_free(joe, below(cell))))
        return false;
    Box box = joe_loose_box(joe, cell);
    Point by = {direction, 0};
    if (!joe_loose_fits(joe, box, by))
        return false;

    if (traits & TRAIT_FALLS)
        *loose_at(joe, cell) = (Loose){loose_at(joe, cell)->id, WALK_TICKS + 1,
                                       (int8_t)(traits & TRAIT_COASTS ? direction : 0)};
    joe_move_loose(joe, box, by, WALK_TICKS);
    if (!(traits & TRAIT_FALLS))
        joe_carry(joe, box_moved(box, (Point){0, -1}), by, WALK_TICKS);
    emit(joe, EVENT_PUSH, cell);
    return true;
}

/* Where a log or a ball goes by itself; 0,0 if it stays. */
static Point next_move(const Joe *joe, Point cell)
{
    Loose *loose = loose_at(joe, cell);
    if (is_free(joe, below(cell)))
        return (Point){0, 1};
    int slope = loose_kind(joe, cell)->traits & TRAIT_COASTS ? downhill(joe, below(cell)) : 0;
    if (slope && is_free(joe, beside(cell, slope)) && is_free(joe, below(beside(cell, slope))))
        loose->roll = (int8_t)slope;
    if (loose->roll && !is_free(joe, beside(cell, loose->roll))) {
        loose->roll = 0;
        emit(joe, EVENT_THUD, cell);
    }
    return (Point){loose->roll, 0};
}

/* Returns whether it rolled to the right. */
static bool tick_one(const Joe *joe, Point cell)
{
    Loose *loose = loose_at(joe, cell);
    if (loose->busy > 0 && --loose->busy > 0) {
        joe->state->awake_rows |= 1U << cell.y;
        return false;
    }
    Point by = next_move(joe, cell);
    if (by.x == 0 && by.y == 0) {
        /* A ball that is held up on a slope rolls as soon as the way is clear. */
        if (loose_kind(joe, cell)->traits & TRAIT_COASTS && downhill(joe, below(cell)))
            joe->state->waiting_rows |= 1U << cell.y;
        return false;
    }
    loose->busy = STEP_TICKS;
    joe_move_loose(joe, (Box){cell.x, cell.y, 1, 1}, by, STEP_TICKS);
    return by.x > 0;
}

/* From the bottom up, so that a pile falls together. */
void joe_tick_loose(const Joe *joe)
{
    JoeState *state = joe->state;
    for (int y = HEIGHT - 1; y >= 0; y--) {
        uint32_t row = 1U << y;
        if (!((state->awake_rows | state->waiting_rows) & row))
            continue;
        state->awake_rows &= ~row;
        state->waiting_rows &= ~row;
        for (int x = 0; x < WIDTH; x++) {
            /* One that has just rolled to the right has had its turn. */
            if (state->loose[y][x].id && loose_kind(joe, (Point){x, y})->traits & TRAIT_FALLS)
                x += tick_one(joe, (Point){x, y});
        }
    }
}
