/* The pieces that switches move. */
#include "joe/state.h"
#include "rules/carry.h"

/* The piece is whatever is in its cell: a tile, or else something loose. */
static void move_piece(Joe *joe, Point from, Point to)
{
    Grid *grid = joe->grid;
    Point by = point_sub(to, from);
    bool is_solid = grid_has(grid, PLANE_FIRM, from);
    Content there = grid_at(grid, from);
    Content piece = {there.fixed, there.fixed ? 0 : there.loose};
    Box box = piece.fixed ? (Box){from.x, from.y, 1, 1} : loose_box(grid, from);
    Box landing = box_moved(box, by);
    if ((!piece.fixed && !piece.loose) || landing.x < 0 || landing.x + landing.w > WIDTH)
        return;

    if (piece.fixed)
        grid_set_fixed(grid, from, 0);
    else
        loose_remove(grid, from);
    if (is_solid)
        carry(grid, box_moved(box, (Point){0, -1}), by, STEP_TICKS, LEAVE_NOTHING);
    for (int x = landing.x; x < landing.x + landing.w; x++)
        crush(grid, (Point){x, to.y});
    for (Point cell = box_corner(landing); cell.x < landing.x + landing.w; cell.x++) {
        grid_set(grid, cell, piece);
        grid->glides[grid_index(grid, cell)] =
            grid_glide(grid, &(Glide){0}, by, STEP_TICKS, MANNER_CARRIED);
    }
}

void joe_fire(Joe *joe, int number, Point cell)
{
    Piece *piece = &joe->state->pieces[number - 1];
    const Course *course = &joe->courses[number - 1];
    Point at = piece_cell(piece, course);
    bool has_piece = grid_fixed(joe->grid, at)->name || grid_loose(joe->grid, at)->name;
    if (has_piece && piece_set_off(piece, course)) {
        joe->state->moving_pieces |= (uint16_t)(1U << (number - 1));
        grid_emit(joe->grid, EVENT_SWITCH, cell);
    }
}

void joe_tick_pieces(Joe *joe)
{
    for (int i = 0; joe->state->moving_pieces >> i; i++) {
        Piece *piece = &joe->state->pieces[i];
        const Course *course = &joe->courses[i];
        if (piece->heading == 0)
            continue;
        Point from = piece_cell(piece, course);
        if (piece_tick(piece, course, STEP_TICKS))
            move_piece(joe, from, piece_cell(piece, course));
        if (piece->heading == 0)
            joe->state->moving_pieces &= (uint16_t) ~(1U << i);
    }
}
