/* The tile or thing that the tools put down, and what the panel shows of it. */
#include "editor/screen/editor_screen.h"

enum { NEW_LINK_LENGTH = 3 };

int brush_swatch(const Editor *editor)
{
    const Brush *brush = &editor->brush;
    return swatches_find(&editor->swatches, brush->is_thing,
                         brush->is_thing ? brush->thing.kind : brush->tile.id);
}

void brush_choose_swatch(Editor *editor, int index)
{
    const Swatch *swatch = &editor->swatches.items[index];
    Brush *brush = &editor->brush;
    brush->is_thing = swatch->is_thing;
    if (swatch->is_thing)
        brush->thing = thing_new(editor_world(editor), swatch->id);
    else
        brush->tile = tile_new(editor_world(editor), swatch->id);
    if (swatch->is_thing || (editor->tool != TOOL_FILL && editor->tool != TOOL_RECTANGLE))
        editor->tool = TOOL_PAINT;
    editor->tab = TAB_TILES;
    editor->is_pasting = false;
    editor_deselect(editor);
}

void brush_step_swatch(Editor *editor, int by)
{
    int count = editor->swatches.count;
    for (int i = 1, from = brush_swatch(editor); i <= count; i++) {
        if (swatch_matches(&editor->swatches.items[wrap(from + i * by, count)],
                           editor->search.text)) {
            brush_choose_swatch(editor, wrap(from + i * by, count));
            return;
        }
    }
}

void brush_copy_subject(Editor *editor)
{
    const Room *room = draft_room(editor->draft);
    Subject subject = editor->subject;
    if (subject.kind == SUBJECT_THING)
        editor->brush = (Brush){true, editor->brush.tile, room->things[subject.index]};
    else if (subject.kind == SUBJECT_CELL)
        editor->brush = (Brush){false, room->tiles[subject.index]};
}

Thing brush_thing(const Editor *editor)
{
    Thing thing = editor->brush.thing;
    const ThingKind *kind = thing_kind(editor_world(editor), &thing);
    Point cell = editor_cell(editor);
    if (kind->patrol)
        thing = thing_moved(editor_world(editor), thing, point_sub(cell, thing.at));
    thing.at = kind->in_pixels ? cell_centre(cell, editor_world(editor)->schema->tile_size) : cell;
    if (kind->is_link)
        thing.to = point_add(
            cell, (Point){cell.x < NEW_LINK_LENGTH ? NEW_LINK_LENGTH : -NEW_LINK_LENGTH, 0});
    return thing;
}

int brush_graphic(const Editor *editor)
{
    int graphic = editor_world(editor)->palette[editor->brush.tile.id].graphic;
    bool shows = editor->tab == TAB_TILES && !editor->brush.is_thing &&
                 editor->subject.kind != SUBJECT_THING &&
                 graphic <= draft_room(editor->draft)->graphic_count;
    return shows ? graphic - 1 : -1;
}

int chosen_own_tile(const Editor *editor)
{
    Subject subject = editor->subject;
    int id = subject.kind == SUBJECT_CELL ? draft_room(editor->draft)->tiles[subject.index].id
                                          : editor->brush.tile.id;
    return tile_is_own(editor_world(editor), id) ? id : NO_TILE;
}

const Thing *chosen_sprite_wearer(const Editor *editor)
{
    if (editor->subject.kind != SUBJECT_THING)
        return NULL;
    const Thing *thing = &draft_room(editor->draft)->things[editor->subject.index];
    return thing_kind(editor_world(editor), thing)->wears_sprites ? thing : NULL;
}
