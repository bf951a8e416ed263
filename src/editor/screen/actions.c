#include "editor/screen/actions.h"

#include "base/text.h"
#include "editor/model/scenery.h"
#include "editor/model/whole_room.h"
#include "editor/screen/editor_screen.h"

void act_on_file(Editor *editor, int how)
{
    switch (how) {
    case DO_NEW:
        ask_for_new_level(editor->screen.app, editor, editor->draft->game);
        break;
    case DO_OPEN:
        ask_to_open(editor);
        break;
    case DO_SAVE:
        save_level(editor);
        break;
    case DO_SAVE_AS:
        ask_to_save_as(editor);
        break;
    case DO_EDIT_PACK:
        ask_to_edit_pack(editor);
        break;
    case DO_APPEND:
        ask_to_append(editor);
        break;
    default:
        leave_editor(editor, (Leaving){.quits = how == DO_QUIT});
    }
}

static void copy(Editor *editor)
{
    Box cells = editor->selection;
    editor->clip = clip_of(editor->draft, cells);
    editor_say(editor, COLOUR_TEXT, "Copied %dx%d cells. Ctrl+V pastes them.", cells.w, cells.h);
}

/* With nothing selected, it is whatever is at the cursor. */
static void delete_selected(Editor *editor)
{
    Draft *draft = editor->draft;
    if (editor->selection.w > 0)
        edit_clear(draft, editor->selection);
    else if (editor->subject.kind == SUBJECT_THING)
        edit_remove_thing(draft, editor->subject.index);
    else if (editor->has_cursor)
        edit_clear(draft, one_cell(editor_cell(editor)));
    editor->subject = (Subject){SUBJECT_NONE};
}

bool cancel_something(Editor *editor)
{
    if (editor->is_pasting || editor->selection.w > 0 || editor->subject.kind == SUBJECT_THING) {
        editor->is_pasting = false;
        editor_deselect(editor);
        return true;
    }
    if (*editor->search.text) {
        editor->search = (TextField){0};
        return true;
    }
    return solving_stop(editor);
}

void act_on_selection(Editor *editor, int how)
{
    Draft *draft = editor->draft;
    if ((how == DO_CUT || how == DO_COPY) && editor->selection.w == 0) {
        draft_refuse(draft, "Select some cells first: press S, and drag.");
    } else if (how == DO_CUT || how == DO_COPY) {
        copy(editor);
        if (how == DO_CUT)
            delete_selected(editor);
    } else if (how == DO_PASTE) {
        editor->is_pasting =
            editor->clip.palette || draft_refuse(draft, "Nothing has been copied.");
    } else if (how == DO_FLIP) {
        editor->subject = (Subject){SUBJECT_NONE};
        edit_flip(draft,
                  editor->selection.w > 0 ? editor->selection : room_cells(draft_room(draft)));
    } else if (how == DO_DELETE) {
        delete_selected(editor);
    } else {
        editor->selection = room_cells(draft_room(draft));
    }
}

static void copy_room(Editor *editor)
{
    editor->room_clip = clip_of(editor->draft, room_cells(draft_room(editor->draft)));
    editor_say(editor, COLOUR_TEXT, "Copied the room. Ctrl+Shift+V inserts it after another.");
}

static bool insert_room(Editor *editor)
{
    return editor->room_clip.palette ? edit_insert_room(editor->draft, &editor->room_clip)
                                     : draft_refuse(editor->draft, "No room has been copied.");
}

void act_on_room(Editor *editor, int how)
{
    Draft *draft = editor->draft;
    int things = draft_room(draft)->thing_count;
    switch (how) {
    case DO_UNDO:
        draft_undo(draft);
        break;
    case DO_REDO:
        draft_redo(draft);
        break;
    case DO_CLEAR_ROOM:
        edit_clear(draft, room_cells(draft_room(draft)));
        break;
    case DO_ADD_ROOM:
        edit_add_room(draft);
        break;
    case DO_COPY_ROOM:
        copy_room(editor);
        break;
    case DO_INSERT_ROOM:
        insert_room(editor);
        break;
    case DO_DELETE_ROOM:
        edit_delete_room(draft);
        break;
    case DO_CLEAR_LEVEL:
        edit_clear_level(draft);
        break;
    default:
        edit_move_room(draft, how == DO_MOVE_EARLIER ? -1 : 1);
    }
    /* Undoing a change of a property leaves its subject in sight. */
    if ((how != DO_UNDO && how != DO_REDO) || draft_room(draft)->thing_count != things)
        editor_deselect(editor);
}

void act_on_view(Editor *editor, int how)
{
    switch (how) {
    case DO_FIT:
        editor->viewport.is_moved_by_hand = false;
        break;
    case DO_GRID:
        editor->hides_grid = !editor->hides_grid;
        break;
    case DO_SEARCH:
        editor->tab = TAB_TILES;
        editor->rows_have_focus = false;
        editor->search.is_selected = editor->screen.takes_text = true;
        break;
    case DO_NEXT_TAB:
        editor->tab = (editor->tab + 1) % editor_tab_count(editor);
        break;
    case DO_FOCUS_ROWS:
        editor->rows_have_focus = true;
        break;
    case DO_ROOM_MAP:
        room_map_push(editor);
        break;
    case DO_DRAW_SPRITE:
        sprite_screen_push(editor);
        break;
    case DO_PROBLEMS:
        problems_push(editor, "Problems");
        break;
    default:
        help_card_push(editor);
    }
}

static const char *define_tile(void *context, const char *name)
{
    Editor *editor = context;
    int id = edit_define_tile(editor->draft, name, TRAIT_SOLID);
    if (id == NO_TILE)
        return editor_take_refusal(editor);
    editor->search = (TextField){0};
    editor_settle(editor);
    brush_choose_swatch(editor, swatches_find(&editor->swatches, false, id));
    editor_say(
        editor, COLOUR_TEXT,
        "Choose its traits under the palette. For a picture, put art/%s.png beside the level.",
        name);
    return NULL;
}

void act_on_tiles(Editor *editor, int how)
{
    int id = chosen_own_tile(editor);
    if (how == DO_DEFINE_TILE) {
        prompt_push(editor->screen.app, "The new tile's name", "", define_tile, editor);
    } else if (id != NO_TILE) {
        const char *name = editor_world(editor)->palette[id].name;
        int cells = edit_undefine_tile(editor->draft, id);
        editor->brush.tile = (Tile){0};
        editor->rows_have_focus = false;
        editor_deselect(editor);
        editor_say(editor, COLOUR_TEXT,
                   "Removed '%s' from the level and from %d cell%s. Ctrl+Z brings it back.", name,
                   cells, plural(cells));
    }
}

void act_on_layers(Editor *editor, int how)
{
    Draft *draft = editor->draft;
    const Room *room = draft_room(draft);
    if (how == DO_ADD_LAYER && edit_add_layer(draft)) {
        editor->layer = room->layer_count - 1;
        edit_add_figure(draft, editor->layer);
    } else if (how == DO_ADD_FIGURE && edit_add_figure(draft, editor->layer)) {
        editor->figure = room->layers[editor->layer].figure_count - 1;
    } else if (how == DO_REMOVE_LAYER) {
        edit_remove_layer(draft, editor->layer);
    } else if (how == DO_REMOVE_FIGURE) {
        edit_remove_figure(draft, editor->layer, editor->figure);
    }
}

void act_shift(Editor *editor, int how)
{
    edit_shift(editor->draft, step_of(how));
    editor_deselect(editor);
}

void act_resize(Editor *editor, int how)
{
    Point step = editor_world(editor)->schema->size_step;
    Point way = step_of(how);
    edit_resize(editor->draft, point_add(draft_room(editor->draft)->size,
                                         (Point){way.x * step.x, way.y * step.y}));
    editor_deselect(editor);
}

void act_go(Editor *editor, int how)
{
    Draft *draft = editor->draft;
    Point from =
        editor->has_cursor ? editor_cell(editor) : box_centre(room_cells(draft_room(draft)));
    int next = room_beyond(&draft->world, draft->room, how, from);
    if (next != NO_ROOM && next != draft->room)
        draft->room = next;
    else if (edit_add_neighbour(draft, how))
        editor_say(editor, COLOUR_TEXT, "Added a room on that side.");
}

void act_step_room(Editor *editor, int how)
{
    Draft *draft = editor->draft;
    draft->room = clamp(draft->room + how, 0, draft->world.room_count - 1);
}

void act_zoom(Editor *editor, int how)
{
    Viewport *viewport = &editor->viewport;
    viewport_zoom(viewport, how,
                  editor->has_cursor ? viewport_point(viewport, editor->cursor)
                                     : box_centre(viewport->area));
}

void act_choose_tool(Editor *editor, int how)
{
    editor->tool = how;
    editor->is_pasting = false;
    editor->tab = editor->tab == TAB_LAYERS ? TAB_TILES : editor->tab;
    if (how != TOOL_SELECT && how != TOOL_PAN)
        editor->selection = (Box){0};
}
