#include "shared/circuit_check.h"

static bool is_gate(const Part *part, Gate gate)
{
    return kind_is(part->kind, ROLE_GATE, gate);
}

/* Here a net's `live_drivers` counts those that might ever be live. */
static int count_possibly_live_inputs(const Part *part)
{
    int count = 0;
    for (int pin = 0; pin < PIN_COUNT; pin++)
        count += part->reads & 1U << pin && part->pins[pin].net->live_drivers > 0;
    return count;
}

static bool might_be_live(const Part *part)
{
    if (part->kind->role != ROLE_GATE || is_gate(part, GATE_NOT))
        return part->drives || count_possibly_live_inputs(part) > 0;
    return count_possibly_live_inputs(part) >= (is_gate(part, GATE_AND) ? 2 : 1);
}

/* Follows every signal that there could be, and gives for each part whether one reaches it. Doors
 * that touch are one door, and pass it on through their inside. */
static const bool *follow_signals(Arena *arena, const Wiring *wiring)
{
    bool *is_reached = ARENA_NEW(arena, bool, wiring->part_count);
    int *queue = ARENA_NEW(arena, int, wiring->part_count);
    int queued = 0;
    for (int i = 0; i < wiring->part_count; i++) {
        is_reached[i] = might_be_live(&wiring->parts[i]);
        if (is_reached[i])
            queue[queued++] = i;
    }
    for (int done = 0; done < queued; done++) {
        const Part *part = &wiring->parts[queue[done]];
        unsigned onward = part->drives | (part->reads & 1U << PIN_INSIDE);
        for (int pin = 0; pin < PIN_COUNT; pin++) {
            if (!(onward & 1U << pin) || part->pins[pin].net->live_drivers++ > 0)
                continue;
            for (const Pin *next = part->pins[pin].net->readers; next; next = next->next_reader) {
                if (!is_reached[next->part] && might_be_live(&wiring->parts[next->part])) {
                    is_reached[next->part] = true;
                    queue[queued++] = next->part;
                }
            }
        }
    }
    return is_reached;
}

static void check_and_gate(Locator *locator, const Room *room, const Part *gate,
                           Diagnostics *diagnostics)
{
    static const char *const sides[] = {
        [UP] = "above", [RIGHT] = "right of", [DOWN] = "below", [LEFT] = "left of"};
    for (Direction side = UP; side < DIRECTION_COUNT; side++) {
        if (gate->reads & 1U << side && !gate->pins[side].net->has_driver) {
            report_warning(diagnostics, locate_cell(locator, room, gate->cell),
                           "the AND gate at %d,%d in room %s is never live; expected an input, a "
                           "gate or a wire from one %s it too",
                           gate->cell.x, gate->cell.y, room->name, sides[side]);
            return;
        }
    }
}

static void warn_of_output(Locator *locator, const Room *room, const Part *part,
                           Diagnostics *diagnostics)
{
    Spot spot = locate_cell(locator, room, part->cell);
    if (part->is_wired)
        report_warning(diagnostics, spot,
                       "no signal can ever reach the %s at %d,%d in room %s; expected an input "
                       "behind the gates that drive it",
                       part->kind->label, part->cell.x, part->cell.y, room->name);
    else
        report_warning(diagnostics, spot,
                       "nothing drives the %s at %d,%d in room %s; expected an input or a gate "
                       "beside it, or a wire from one",
                       part->kind->label, part->cell.x, part->cell.y, room->name);
}

/* Any of the doors that touch may have the wire, and one warning does for all. */
void check_outputs(Locator *locator, Wiring *wiring, const Room *room, Diagnostics *diagnostics)
{
    wiring_list_parts(wiring, room);
    wiring_join(wiring, NULL);
    const Part *end = wiring->parts + wiring->part_count;
    Arena *arena = arena_new();
    const bool *is_reached = follow_signals(arena, wiring);
    for (const Part *part = wiring->parts; part < end; part++) {
        if (is_gate(part, GATE_AND))
            check_and_gate(locator, room, part, diagnostics);
        if (!kind_is_output(part->kind) || is_reached[part - wiring->parts] ||
            count_possibly_live_inputs(part) > 0)
            continue;
        warn_of_output(locator, room, part, diagnostics);
        if (part->reads & 1U << PIN_INSIDE)
            part->pins[PIN_INSIDE].net->live_drivers++;
    }
    arena_free(arena);
}
