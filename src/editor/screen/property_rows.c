/* The rows of the panel, which show and change whatever its tab is about. */
#include "editor/model/scenery.h"
#include "editor/model/whole_room.h"
#include "editor/screen/editor_screen.h"

enum {
    MAX_ROWS = 2 * MAX_SHEET,
    ARROW_WIDTH = 10,
    LONG_STRIDE = 10,
    LABEL_WIDTH = 7 * GLYPH_WIDTH
};

typedef enum RowKind {
    ROW_PROPERTY,
    ROW_LAYER, /* these two choose what the rows below them show */
    ROW_FIGURE,
    ROW_LAYER_ORDER, /* and these two move what was chosen to another place in its list */
    ROW_FIGURE_ORDER,
    ROW_NAME,
    ROW_TILE_NAME,
    ROW_TEXT,
    ROW_COMMAND,
} RowKind;

typedef struct Row {
    RowKind kind;
    const char *label;
    int which; /* a RoomText or a CommandId */
    Subject subject;
    PropertyValue item;
} Row;

typedef struct Rows {
    Row items[MAX_ROWS];
    int count;
} Rows;

static void add(Rows *rows, Row row)
{
    rows->items[rows->count++] = row;
}

static void add_sheet(Rows *rows, const Editor *editor, Subject subject)
{
    Sheet sheet = sheet_of(editor->draft, subject);
    for (int i = 0; i < sheet.count; i++)
        add(rows, (Row){ROW_PROPERTY, sheet.items[i].property.name, 0, subject, sheet.items[i]});
}

static void add_room_rows(Rows *rows, const Editor *editor)
{
    unsigned parts = editor_world(editor)->schema->parts;
    if (parts & PART_NAME)
        add(rows, (Row){ROW_NAME, "name"});
    if (parts & PART_TITLE)
        add(rows, (Row){ROW_TEXT, "title", TEXT_TITLE});
    if (parts & PART_CREDITS) {
        add(rows, (Row){ROW_TEXT, "author", TEXT_AUTHOR});
        add(rows, (Row){ROW_TEXT, "info", TEXT_INFO});
    }
    add_sheet(rows, editor, (Subject){SUBJECT_ROOM});
}

static void add_command(Rows *rows, CommandId id)
{
    add(rows, (Row){ROW_COMMAND, command_label(id), id});
}

static void add_chooser(Rows *rows, RowKind kind, const char *label, int chosen, int count)
{
    add(rows, (Row){kind, label, .item = {{label, 1, count}, chosen + 1, .step = 1}});
}

static void add_layer_rows(Rows *rows, const Editor *editor)
{
    const Room *room = draft_room(editor->draft);
    add_command(rows, DO_ADD_LAYER);
    if (room->layer_count == 0)
        return;
    add_command(rows, DO_REMOVE_LAYER);
    add_chooser(rows, ROW_LAYER, "layer", editor->layer, room->layer_count);
    if (room->layer_count > 1)
        add_chooser(rows, ROW_LAYER_ORDER, "layer order", editor->layer, room->layer_count);
    add_sheet(rows, editor, (Subject){SUBJECT_LAYER, editor->layer});
    add_command(rows, DO_ADD_FIGURE);
    if (!room_figure(room, editor->layer, editor->figure))
        return;
    add_command(rows, DO_REMOVE_FIGURE);
    int figures = room->layers[editor->layer].figure_count;
    add_chooser(rows, ROW_FIGURE, "figure", editor->figure, figures);
    if (figures > 1)
        add_chooser(rows, ROW_FIGURE_ORDER, "figure order", editor->figure, figures);
    add_sheet(rows, editor, (Subject){SUBJECT_FIGURE, editor->layer, editor->figure});
}

static void add_own_tile_rows(Rows *rows, const Editor *editor)
{
    add(rows, (Row){ROW_TILE_NAME, "name"});
    add_sheet(rows, editor, (Subject){SUBJECT_OWN_TILE, chosen_own_tile(editor)});
    add_command(rows, DO_UNDEFINE_TILE);
}

static void add_subject_rows(Rows *rows, const Editor *editor)
{
    if (chosen_sprite_wearer(editor))
        add_command(rows, DO_DRAW_SPRITE);
    add_sheet(rows, editor, editor->subject);
}

static void list_rows(const Editor *editor, Rows *rows)
{
    rows->count = 0;
    if (editor->tab == TAB_ROOM)
        add_room_rows(rows, editor);
    else if (editor->tab == TAB_LAYERS)
        add_layer_rows(rows, editor);
    else if (chosen_own_tile(editor) != NO_TILE)
        add_own_tile_rows(rows, editor);
    else if (brush_graphic(editor) >= 0)
        add_sheet(rows, editor, (Subject){SUBJECT_GRAPHIC, brush_graphic(editor)});
    else
        add_subject_rows(rows, editor);
}

int rows_height(const Editor *editor)
{
    Rows rows;
    list_rows(editor, &rows);
    return rows.count * ROW_HEIGHT;
}

static char *with_replaced(Arena *arena, const char *text, char old, char with)
{
    char *copy = arena_copy_string(arena, text);
    for (char *at = strchr(copy, old); at; at = strchr(at, old))
        *at = with;
    return copy;
}

/* On one line, a slash stands for a line break. An exit to a missing room has a question mark. */
static const char *value_of(Arena *arena, const Editor *editor, const Row *row)
{
    const Room *room = draft_room(editor->draft);
    if (row->kind == ROW_NAME)
        return room->name;
    if (row->kind == ROW_TILE_NAME)
        return editor_world(editor)->palette[chosen_own_tile(editor)].name;
    if (row->kind == ROW_TEXT)
        return with_replaced(arena, room_text(room, row->which), '\n', '/');
    const Exit *way_out = row->item.look == LOOK_ROOM ? &room->exits[row->item.id] : NULL;
    if (way_out && way_out->room == NO_ROOM && way_out->name)
        return arena_printf(arena, "%s?", way_out->name);
    return property_text(arena, editor->draft, &row->item);
}

static bool has_value(const Row *row)
{
    return row->kind < ROW_NAME;
}

static const Rgb *sample_of(const Editor *editor, const PropertyValue *item)
{
    const World *world = editor_world(editor);
    const Rgb *tints = world->schema->tints;
    bool is_colour = item->look == LOOK_COLOUR && item->value < world->schema->colour_count;
    return is_colour
               ? &(tints ? tints : room_colours(world, draft_room(editor->draft)))[item->value]
               : NULL;
}

static void draw_value(Editor *editor, Canvas *canvas, const Row *row, Box box, int index)
{
    const char *value = printable(canvas->arena, value_of(canvas->arena, editor, row));
    value += strspn(value, " ");
    bool is_chooser = row->kind == ROW_LAYER || row->kind == ROW_FIGURE;
    if (is_chooser)
        value = arena_printf(canvas->arena, "%s of %d", value, row->item.property.max);
    if (box_contains(box, canvas->mouse))
        editor->tooltip = arena_printf(canvas->arena, "%s: %s", row->label, value);
    Box label = box_cut(&box, LEFT, max_int(LABEL_WIDTH, text_width(row->label)));
    paint_text(canvas, label, ALIGN_LEFT, is_chooser ? COLOUR_ACCENT : COLOUR_FAINT, "%s",
               row->label);
    if (has_value(row)) {
        int width = max_int(text_width(value), 3 * GLYPH_WIDTH) + 2 * ARROW_WIDTH + WIDGET_GAP;
        box = box_cut(&box, RIGHT, min_int(box.w, max_int(width, editor->rows.box.w * 2 / 5)));
        arrows_draw(canvas, &box, ARROW_WIDTH, (Target){EDITOR_LESS, index}, COLOUR_EDGE);
    }
    const Rgb *sample = sample_of(editor, &row->item);
    if (sample) {
        paint_fill(canvas, box_inset(box, 2), COLOUR_EDGE);
        paint_fill(canvas, box_inset(box, 3), *sample);
    } else {
        paint_text(canvas, box, has_value(row) ? ALIGN_CENTRE : ALIGN_RIGHT, COLOUR_TEXT, "%s",
                   *value ? value : "…");
    }
}

static void draw_row(Editor *editor, Canvas *canvas, const Row *row, int index)
{
    Box box = list_row(&editor->rows, index);
    bool is_hovered = box_contains(box, canvas->mouse);
    bool has_focus = editor->rows_have_focus && index == editor->rows.selected;
    if (!has_focus)
        paint_fill(canvas, box, is_hovered ? COLOUR_RAISED : COLOUR_PANEL);
    if (row->kind != ROW_COMMAND) {
        draw_value(editor, canvas, row, box_inset(box, 1), index);
        return;
    }
    if (!has_focus)
        paint_rounded(canvas, box_inset(box, 1), is_hovered ? COLOUR_EDGE : COLOUR_RAISED);
    paint_text(canvas, box, ALIGN_CENTRE, COLOUR_TEXT, "%s", row->label);
}

void rows_draw(Editor *editor, Canvas *canvas, Box box)
{
    Rows rows;
    list_rows(editor, &rows);
    editor->rows.count = rows.count;
    list_draw(&editor->rows, canvas, box, ROW_HEIGHT);
    for (int i = editor->rows.top; i < editor->rows.end; i++)
        draw_row(editor, canvas, &rows.items[i], i);
}

/* The rows stay as they are while a menu or a prompt is open over them. */
static Row selected_row(const Editor *editor)
{
    Rows rows;
    list_rows(editor, &rows);
    return rows.items[editor->rows.selected];
}

static void set_value(Editor *editor, int value)
{
    Row row = selected_row(editor);
    if (row.kind == ROW_LAYER_ORDER)
        edit_move_layer(editor->draft, editor->layer, value - 1);
    else if (row.kind == ROW_FIGURE_ORDER)
        edit_move_figure(editor->draft, editor->layer, editor->figure, value - 1);

    if (row.kind == ROW_LAYER || row.kind == ROW_LAYER_ORDER)
        editor->layer = value - 1;
    else if (row.kind == ROW_FIGURE || row.kind == ROW_FIGURE_ORDER)
        editor->figure = value - 1;
    else
        edit_property(editor->draft, row.subject, &row.item, value);
    if (row.subject.kind == editor->subject.kind)
        brush_copy_subject(editor);
    editor_settle(editor);
}

static void choose_value(Menu *menu, int value)
{
    set_value(menu->context, value);
}

static void offer_choices(Editor *editor, PropertyValue item)
{
    const World *world = editor_world(editor);
    Menu *menu = drop_down_push(editor->screen.app, item.property.name,
                                list_row(&editor->rows, editor->rows.selected), editor);
    Arena *arena = menu->screen.arena;
    menu->list.selected =
        clamp(item.value, item.property.min, item.property.max) - item.property.min;
    for (item.value = item.property.min; item.value <= item.property.max; item.value++) {
        bool is_room = item.look == LOOK_ROOM && item.value != NO_ROOM;
        const char *label = is_room ? room_caption(arena, &world->rooms[item.value])
                                    : property_text(arena, editor->draft, &item);
        menu_add(menu, label, choose_value, item.value)->colour = sample_of(editor, &item);
    }
}

static const char *range_text(const Editor *editor, PropertyValue item)
{
    Arena *arena = editor->screen.arena;
    item.value = item.property.min;
    const char *least = property_text(arena, editor->draft, &item);
    item.value = item.property.max;
    return arena_printf(arena, "Expected a number from %s to %s.", least,
                        property_text(arena, editor->draft, &item));
}

static const char *take_text(void *context, const char *text)
{
    Editor *editor = context;
    Draft *draft = editor->draft;
    Row row = selected_row(editor);
    int value = 0;
    int tile = chosen_own_tile(editor);
    if ((row.kind == ROW_NAME && !edit_rename_room(draft, text)) ||
        (row.kind == ROW_TILE_NAME &&
         !edit_redefine_tile(draft, tile, text, draft->world.palette[tile].traits)))
        return editor_take_refusal(editor);
    if (row.kind == ROW_TEXT)
        edit_text(draft, row.which,
                  row.which == TEXT_INFO ? with_replaced(draft->arena, text, '/', '\n') : text);
    if (has_value(&row) && !property_parse(&row.item, text, &value))
        return range_text(editor, row.item);
    if (has_value(&row))
        set_value(editor, value);
    editor_settle(editor);
    return NULL;
}

static void choose_row(Editor *editor)
{
    Row row = selected_row(editor);
    if (row.kind == ROW_COMMAND)
        command_do(editor, row.which);
    else if (has_value(&row) && row.item.property.choices == no_or_yes)
        set_value(editor, !row.item.value);
    else if (has_value(&row) && property_has_names(&row.item))
        offer_choices(editor, row.item);
    else
        prompt_push(editor->screen.app, row.label, value_of(editor->screen.arena, editor, &row),
                    take_text, editor);
}

static void turn_row(Editor *editor, int way, bool is_long)
{
    Row row = selected_row(editor);
    if (has_value(&row))
        set_value(editor, property_stepped(&row.item, is_long ? way * LONG_STRIDE : way));
}

/* Letters stay the tools' keys, although some of them steer menus. */
static bool take_key(Editor *editor, const Input *input)
{
    if (input->ctrl || input->alt || input->nav == NAV_NONE ||
        (input->symbol >= SDLK_a && input->symbol <= SDLK_z))
        return false;
    if (input->nav == NAV_BACK)
        editor->rows_have_focus = false;
    else if (input_sideways(input))
        turn_row(editor, input_sideways(input), input->shift);
    else if (list_input(&editor->rows, input) == LIST_CHOSEN)
        choose_row(editor);
    return true;
}

bool rows_input(Editor *editor, const Input *input)
{
    List *list = &editor->rows;
    list->count = rows_height(editor) / ROW_HEIGHT;
    list->selected = clamp(list->selected, 0, list->count - 1);
    editor->rows_have_focus &= list->count > 0 && input->kind != INPUT_MOUSE_DOWN;
    if (input->kind == INPUT_PRESS)
        return editor->rows_have_focus && take_key(editor, input);

    Target target = input->target;
    if (target.id < EDITOR_ROWS || target.id > EDITOR_MORE || target.index >= list->count)
        return false;
    if (!input_is_click(input) || target.index < 0) {
        Input on_list = *input;
        on_list.target.id = EDITOR_ROWS;
        return list_input(list, &on_list) == LIST_SCROLLED;
    }
    list->selected = target.index;
    if (target.id == EDITOR_ROWS)
        choose_row(editor);
    else
        turn_row(editor, target.id == EDITOR_LESS ? -1 : 1, input->shift);
    return true;
}
