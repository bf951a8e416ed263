/* What follows any edit: the editor's notice, selection and title catch up with the draft. */
#include "editor/screen/editor_screen.h"

#include <stdio.h>

void editor_say(Editor *editor, Rgb colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    notice_set(&editor->notice, format, arguments);
    va_end(arguments);
    editor->notice_colour = colour;
}

void editor_deselect(Editor *editor)
{
    editor->selection = (Box){0};
    editor->subject = (Subject){SUBJECT_NONE};
}

/* An undo, or a change of room, may have taken away what the editor was pointing at. */
static void follow_draft(Editor *editor)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    Box selection = editor->selection;
    if (editor->seen_room != editor->draft->room || selection.x + selection.w > room->size.x ||
        selection.y + selection.h > room->size.y)
        editor_deselect(editor);
    if (editor->seen_assets != world->assets)
        window_forget_art(editor->screen.app->window);
    Brush *brush = &editor->brush;
    if (editor->seen_room != editor->draft->room || brush->thing.sprite > room->sprite_count)
        brush->thing.sprite = 0;
    brush->is_thing = brush->is_thing && room_admits(room, thing_kind(world, &brush->thing));
    editor->seen_room = editor->draft->room;
    editor->seen_assets = world->assets;

    if (sheet_of(editor->draft, editor->subject).count == 0)
        editor->subject.kind = SUBJECT_NONE;
    if (editor->brush.tile.id >= world->palette_size)
        editor->brush.tile = (Tile){0};
    editor->layer = clamp(editor->layer, 0, room->layer_count - 1);
    if (room->layer_count > 0)
        editor->figure = clamp(editor->figure, 0, room->layers[editor->layer].figure_count - 1);
    swatches_update(&editor->swatches, editor->draft);
}

void editor_settle(Editor *editor)
{
    Draft *draft = editor->draft;
    if (editor->drag.kind == DRAG_NONE)
        draft_end_step(draft);
    if (*draft->refusal)
        editor_say(editor, COLOUR_ACCENT, "%s", draft->refusal);
    *draft->refusal = '\0';
    follow_draft(editor);
    snprintf(editor->title, sizeof editor->title, "%sEditing %s", draft_is_saved(draft) ? "" : "*",
             editor->document.on_disk->title);
}

const char *editor_take_refusal(Editor *editor)
{
    const char *refusal = arena_copy_string(editor->screen.arena, editor->draft->refusal);
    *editor->draft->refusal = '\0';
    return refusal;
}
