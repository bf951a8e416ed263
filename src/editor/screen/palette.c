/* The palette: swatches under their groups' headings, and a search that narrows them down. */
#include "editor/screen/editor_screen.h"

/* It scrolls by lines: a heading takes one, and a row of swatches two. */
enum { SWATCH_LINES = 2, SWATCH_GAP = 3, FEWEST_LINES = 5 };

static bool is_found(const Editor *editor, int index)
{
    return swatch_matches(&editor->swatches.items[index], editor->search.text);
}

static void draw_swatch(Editor *editor, Canvas *canvas, Box box, int index)
{
    const Swatch *swatch = &editor->swatches.items[index];
    bool is_hovered = canvas_hotspot(canvas, box, (Target){EDITOR_SWATCH, index});
    int size = editor->swatches.size;
    Box picture = {box.x + 1, box.y + 1, size, size};
    paint_outline(canvas, box_grown(picture, 1), is_hovered ? WHITE : COLOUR_RAISED);
    view_picture(canvas->ui, swatch->pixels, picture)->frame = (int)editor->swatches.look;
    const TileKind *kind = swatch->is_thing ? NULL : &editor_world(editor)->palette[swatch->id];
    if (kind && kind->role == ROLE_SWITCH && !tile_has_number(kind))
        paint_text(canvas, picture, ALIGN_RIGHT, WHITE, "%d", kind->variant);
    if (kind && kind->role == ROLE_FEELER)
        paint_text(canvas, picture, ALIGN_RIGHT, WHITE, "%s", direction_arrows[kind->direction]);
    if (kind && swatch->id == 0) {
        paint_fill(canvas, picture, COLOUR_BACK);
        paint_text(canvas, picture, ALIGN_CENTRE, COLOUR_FAINT, "×");
    }
    if (is_hovered)
        editor->tooltip = printable(canvas->arena, swatch->label);
    if (index == brush_swatch(editor)) {
        paint_outline(canvas, box_grown(picture, 1), COLOUR_ACCENT);
        paint_outline(canvas, picture, COLOUR_ACCENT);
    }
}

static void draw_search(Editor *editor, Canvas *canvas, Box box)
{
    if (canvas_hotspot(canvas, box, (Target){EDITOR_COMMAND + DO_SEARCH}))
        editor->tooltip = "Type part of a tile's name. Enter takes it, and Esc shows all again.";
    if (editor->screen.takes_text) {
        text_field_draw(&editor->search, canvas, box);
        return;
    }
    bool is_empty = !*editor->search.text;
    paint_rounded(canvas, box, COLOUR_BACK);
    box = (Box){box.x + WIDGET_GAP, box.y, box.w - 2 * WIDGET_GAP, box.h};
    paint_text(canvas, box_cut(&box, RIGHT, text_width("Esc")), ALIGN_RIGHT, COLOUR_FAINT,
               is_empty ? "/" : "Esc");
    paint_text(canvas, box, ALIGN_LEFT, is_empty ? COLOUR_FAINT : COLOUR_ACCENT, "%s",
               is_empty ? "Search" : editor->search.text);
}

/* Where a swatch lies. One that the search leaves out has no line. */
typedef struct Seat {
    int line, column;
    bool has_heading; /* on the line above */
} Seat;

enum { NO_LINE = -1 };

/* Gives the number of lines. */
static int lay_out(const Editor *editor, int columns, Seat *seats)
{
    const Swatch *items = editor->swatches.items;
    const char *group = NULL;
    int lines = 0;
    for (int i = 0, column = 0; i < editor->swatches.count; i++) {
        seats[i].line = NO_LINE;
        if (!is_found(editor, i))
            continue;
        bool has_heading = items[i].group && (!group || strcmp(group, items[i].group) != 0);
        group = items[i].group;
        column = has_heading ? 0 : column % columns;
        lines += has_heading + (column == 0 ? SWATCH_LINES : 0);
        seats[i] = (Seat){lines - SWATCH_LINES, column++, has_heading};
    }
    return lines;
}

/* When another swatch has been chosen, it is scrolled into view, with its heading. */
static void reveal(Editor *editor, Seat chosen, int page)
{
    List *list = &editor->palette;
    if (chosen.line != NO_LINE &&
        (list->selected != chosen.line || list->box.h > page * list->row_height))
        list->top =
            clamp(list->top, chosen.line + SWATCH_LINES - page, chosen.line - chosen.has_heading);
    list->selected = max_int(0, chosen.line);
}

void palette_draw(Editor *editor, Canvas *canvas, Box *box, int most)
{
    const Swatches *swatches = &editor->swatches;
    List *list = &editor->palette;
    int pitch = swatches->size + SWATCH_GAP;
    int line = max_int((pitch + 1) / SWATCH_LINES,
                       swatches->items[swatches->count - 1].group ? GLYPH_HEIGHT : 1);
    if (command_applies(editor, DO_SEARCH)) {
        Box row = box_cut(box, UP, ROW_HEIGHT);
        if (command_applies(editor, DO_DEFINE_TILE)) {
            command_button(editor, canvas, box_cut(&row, RIGHT, text_width("+New") + WIDGET_GAP),
                           DO_DEFINE_TILE, "+New", false);
            box_cut(&row, RIGHT, 2);
        }
        draw_search(editor, canvas, row);
        most -= ROW_HEIGHT + box_cut(box, UP, 2).h;
    }
    Seat *seats = ARENA_NEW(canvas->arena, Seat, swatches->count);
    list->count = lay_out(editor, (box->w - WIDGET_GAP - 2) / pitch, seats);
    if (list->count == 0) {
        paint_text(canvas, box_cut(box, UP, 2 * line), ALIGN_CENTRE, COLOUR_FAINT, "No such tile");
        return;
    }
    int page = min_int(list->count, max_int(FEWEST_LINES, most / line));
    reveal(editor, seats[brush_swatch(editor)], page);
    list_draw(list, canvas, box_cut(box, UP, page * line), line);
    for (int i = 0; i < swatches->count; i++) {
        Seat seat = seats[i];
        if (seat.has_heading && seat.line > list->top && seat.line <= list->end)
            paint_text(canvas, list_row(list, seat.line - 1), ALIGN_LEFT, COLOUR_FAINT, "%s",
                       swatches->items[i].group);
        Box row = list_row(list, seat.line);
        if (seat.line >= list->top && seat.line + SWATCH_LINES <= list->end)
            draw_swatch(editor, canvas, (Box){row.x + seat.column * pitch, row.y, pitch, pitch}, i);
    }
}

/* A tile whose own name starts with the words goes before the others that match. */
static void choose_best_match(Editor *editor)
{
    const Swatches *swatches = &editor->swatches;
    const char *words = editor->search.text;
    int best = -1;
    for (int i = 0, highest = 0; *words && i < swatches->count; i++) {
        const char *label = swatches->items[i].label;
        int rank = is_found(editor, i) + (SDL_strncasecmp(label, words, strlen(words)) == 0) +
                   (SDL_strcasecmp(label, words) == 0);
        best = rank > highest ? i : best;
        highest = max_int(highest, rank);
    }
    if (best >= 0)
        brush_choose_swatch(editor, best);
}

/* The slash that opened the search may come again as text. */
static bool type_search(Editor *editor, const Input *input)
{
    if (input->kind == INPUT_TEXT && strcmp(input->text, "/") == 0)
        return true;
    if (text_field_input(&editor->search, input)) {
        if (input->kind == INPUT_TEXT || input->symbol == SDLK_BACKSPACE)
            choose_best_match(editor);
        return true;
    }
    if (input->kind != INPUT_PRESS)
        return false;
    if (input->nav == NAV_UP || input->nav == NAV_DOWN || input->symbol == SDLK_TAB) {
        brush_step_swatch(editor, input->nav == NAV_UP || input->shift ? -1 : 1);
    } else if (input->nav == NAV_CHOOSE || input->nav == NAV_BACK) {
        editor->search = (TextField){0};
        editor->screen.takes_text = false;
    }
    return input->nav != NAV_NONE || input->symbol == SDLK_TAB;
}

bool palette_input(Editor *editor, const Input *input)
{
    editor->screen.takes_text &= input->kind != INPUT_MOUSE_DOWN && editor->tab == TAB_TILES;
    if (editor->screen.takes_text && type_search(editor, input))
        return true;
    if (clicked(input) == EDITOR_SWATCH) {
        brush_choose_swatch(editor, input->target.index);
        return true;
    }
    Input on_list = *input;
    if (input->kind == INPUT_WHEEL && input->target.id == EDITOR_SWATCH)
        on_list.target.id = EDITOR_PALETTE;
    return input->kind != INPUT_MOUSE_UP && list_input(&editor->palette, &on_list) == LIST_SCROLLED;
}
