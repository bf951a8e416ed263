#include "editor/model/wires.h"

#include "editor/model/cells.h"
#include "rules/parts.h"

static const TileKind *kind_at(const Draft *draft, Point cell)
{
    return room_kind_at(&draft->world, draft_room(draft), cell);
}

static bool takes_wires(const TileKind *kind)
{
    return kind->role == ROLE_GATE || kind->role == ROLE_INPUT || kind->traits & TRAIT_WIRED ||
           kind_is_output(kind);
}

/* Whether a wire on that side would touch an arm or a pin. */
static bool has_contact(const TileKind *kind, Direction side)
{
    if (kind->role == ROLE_WIRE)
        return wire_arms(kind->variant) >> side & 1;
    bool is_back =
        kind->role == ROLE_GATE && kind->variant <= GATE_XOR && side == turn_back(kind->direction);
    return takes_wires(kind) && !is_back;
}

/* The line of straight wires through a cell. */
typedef struct Line {
    unsigned sides; /* on which it goes on from the cell */
    int ends;       /* that lead to something */
    int length;
} Line;

static Line line_through(const Draft *draft, Point cell, Direction way, unsigned ignored)
{
    Line line = {0};
    for (int i = 0; i < 2; i++, way = turn_back(way)) {
        if (ignored >> way & 1 ||
            !has_contact(kind_at(draft, point_step(cell, way)), turn_back(way)))
            continue;
        line.sides |= 1U << way;
        Point at = point_step(cell, way);
        for (; kind_is(kind_at(draft, at), ROLE_WIRE, WIRE_STRAIGHT); at = point_step(at, way))
            line.length++;
        line.ends += has_contact(kind_at(draft, at), turn_back(way));
    }
    return line;
}

/* A straight wire has four arms, so only its neighbours tell which way it runs. */
static unsigned sides_in_use(const Draft *draft, Point cell, unsigned ignored)
{
    const TileKind *kind = kind_at(draft, cell);
    if (kind->role != ROLE_WIRE || kind->variant != WIRE_STRAIGHT)
        return kind->role == ROLE_WIRE ? wire_arms(kind->variant) : 0;
    Line across = line_through(draft, cell, LEFT, ignored);
    Line down = line_through(draft, cell, UP, ignored);
    if (across.ends == 2 && down.ends == 2)
        return across.sides | down.sides;
    return across.length + 2 * across.ends >= down.length + 2 * down.ends ? across.sides
                                                                          : down.sides;
}

/* Where a drag ends, it reaches for a part or a loose end: ahead of it, or else beside it. */
static unsigned side_to_reach(const Draft *draft, Point cell, unsigned only_arm)
{
    Direction ahead = turn_back((Direction)__builtin_ctz(only_arm));
    const Direction ways[] = {ahead, ahead == UP || ahead == DOWN ? LEFT : UP,
                              ahead == UP || ahead == DOWN ? RIGHT : DOWN};
    for (int i = 0; i < COUNT(ways); i++) {
        Point next = point_step(cell, ways[i]);
        const TileKind *kind = kind_at(draft, next);
        unsigned towards = 1U << turn_back(ways[i]);
        if (kind_is(kind, ROLE_WIRE, WIRE_STRAIGHT)
                ? sides_in_use(draft, next, towards) == 1U << ways[i]
                : has_contact(kind, turn_back(ways[i])))
            return 1U << ways[i];
    }
    return 0;
}

static bool is_in_line(unsigned sides)
{
    return !(sides & (1U << UP | 1U << DOWN)) || !(sides & (1U << LEFT | 1U << RIGHT));
}

static int wire_with(unsigned arms)
{
    int wire = is_in_line(arms) ? WIRE_STRAIGHT : WIRE_BEND;
    while (wire != WIRE_STRAIGHT && wire_arms(wire) != arms)
        wire++;
    return wire;
}

/* A wire that is there keeps its material. The shapes of one material follow each other in the
 * palette. */
static void lay(Draft *draft, const WireDrag *drag, unsigned sides)
{
    const TileKind *palette = draft->world.palette;
    const TileKind *under = &palette[drag->under.id];
    if (takes_wires(under))
        return;
    bool is_straight = kind_is(under, ROLE_WIRE, WIRE_STRAIGHT);
    bool passes =
        sides & (sides - 1) ? is_in_line(sides) : (drag->joined | sides) == wire_arms(WIRE_CROSS);
    unsigned arms = is_straight && passes ? sides : sides | drag->joined;
    if (!(arms & (arms - 1)))
        arms |= side_to_reach(draft, drag->cell, arms);
    int like = under->role == ROLE_WIRE ? drag->under.id : drag->brush.id;
    edit_paint(draft, drag->cell,
               (Tile){(uint16_t)(like - palette[like].variant + wire_with(arms))});
}

static WireDrag entering(const Draft *draft, Point cell, Tile brush, unsigned side)
{
    const Room *room = draft_room(draft);
    Tile under = room_contains(room, cell) ? room->tiles[room_index(room, cell)] : (Tile){0};
    return (WireDrag){brush, cell, under, sides_in_use(draft, cell, side), side};
}

WireDrag wire_drag_start(const Draft *draft, Point cell, Tile brush)
{
    return entering(draft, cell, brush, 0);
}

void wire_drag_to(Draft *draft, WireDrag *drag, Point cell)
{
    while (!point_equal(drag->cell, cell)) {
        Point left = point_sub(cell, drag->cell);
        Direction way = left.x < 0 ? LEFT : RIGHT;
        if (left.x == 0)
            way = left.y < 0 ? UP : DOWN;
        lay(draft, drag, drag->entered | 1U << way);
        *drag = entering(draft, point_step(drag->cell, way), drag->brush, 1U << turn_back(way));
        if (point_equal(drag->cell, cell))
            lay(draft, drag, drag->entered);
    }
}

void wire_drag_end(Draft *draft, const WireDrag *drag)
{
    if (!drag->entered)
        edit_paint(draft, drag->cell, drag->brush);
}

int straight_wire_frame(const Draft *draft, Point cell)
{
    Line across = line_through(draft, cell, LEFT, 0);
    Line down = line_through(draft, cell, UP, 0);
    unsigned sides = sides_in_use(draft, cell, 0);
    bool is_crossed = __builtin_popcount(across.sides) == 2 && __builtin_popcount(down.sides) == 2;
    if (sides == 0 || is_crossed)
        return BOTH_STRANDS;
    return sides & across.sides ? LEVEL_STRAND : UPRIGHT_STRAND;
}
