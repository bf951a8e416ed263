#include "shared/circuit_check.h"

bool part_is_driven(const Part *part)
{
    for (int pin = 0; pin < PIN_COUNT; pin++) {
        if (part->reads & 1U << pin && part->pins[pin].net->has_driver)
            return true;
    }
    return false;
}

/* Doors that touch are one door: any of them may have the wire, and one warning does for all. */
void check_outputs(Locator *locator, Wiring *wiring, const Room *room, Diagnostics *diagnostics)
{
    wiring_list_parts(wiring, room);
    wiring_join(wiring, room->tiles);
    const Part *end = wiring->parts + wiring->part_count;
    for (const Part *part = wiring->parts; part < end; part++) {
        if (part->reads & 1U << PIN_INSIDE && part_is_driven(part))
            part->pins[PIN_INSIDE].net->has_driver = true;
    }
    for (const Part *part = wiring->parts; part < end; part++) {
        if (!kind_is_output(part->kind) || part_is_driven(part))
            continue;
        report_warning(diagnostics, locate_cell(locator, room, part->cell),
                       "nothing drives the %s at %d,%d in room %s; expected an input or a gate "
                       "beside it, or a wire from one",
                       part->kind->label, part->cell.x, part->cell.y, room->name);
        if (part->reads & 1U << PIN_INSIDE)
            part->pins[PIN_INSIDE].net->has_driver = true;
    }
}
