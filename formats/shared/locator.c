#include "shared/locator.h"

#include "base/text.h"
#include "shared/outline.h"

Locator locator_new(const World *world, const TextForm *form,
                    size_t (*offset_of)(const Room *room, Point cell))
{
    bool is_text = !offset_of || text_form_matches(form, world->source.bytes);
    return (Locator){world, is_text ? form : NULL, offset_of, reader_open(&world->source, NULL)};
}

/* The room's first line if `cell` is NULL. */
static Spot spot_in_room_text(Locator *locator, const Room *room, const Point *cell)
{
    const char *text = locator->world->source.bytes.data;
    if (locator->reader.next > text + room->written.start)
        locator->reader = reader_open(&locator->world->source, NULL);
    while (locator->reader.next < text + room->written.start &&
           reader_next_line(&locator->reader)) {}

    Reader reader = locator->reader;
    for (int row = 0; reader.next < text + room->written.end && reader_next_line(&reader);) {
        if (statement_ends(&reader) ||
            (cell && !(line_is_row(locator->form, reader) && row++ == cell->y)))
            continue;
        reader.at = text_skip(reader.at, reader.end, cell ? cell->x : 0);
        break;
    }
    return reader_spot(&reader);
}

static Spot spot_in_room(Locator *locator, const Room *room, const Point *cell)
{
    const Source *source = &locator->world->source;
    if (!source->bytes.data || room->sources[0].bytes.data != source->bytes.data)
        return spot_of_file(source->shown);
    if (locator->form)
        return spot_in_room_text(locator, room, cell);
    return spot_of_byte(source, cell ? locator->offset_of(room, *cell) : room->written.start);
}

Spot locate_room(Locator *locator, const Room *room)
{
    return spot_in_room(locator, room, NULL);
}

Spot locate_cell(Locator *locator, const Room *room, Point cell)
{
    return spot_with_cell(spot_in_room(locator, room, &cell), cell);
}
