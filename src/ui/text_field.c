#include "base/text.h"
#include "ui/widgets.h"

static int length_of(const TextField *field)
{
    return (int)strlen(field->text);
}

/* The start of the character before or after an offset. */
static int step_from(const TextField *field, int offset, int way)
{
    enum { KIND_BITS = 0xC0, CONTINUATION = 0x80 };
    int length = length_of(field);
    do
        offset = clamp(offset + way, 0, length);
    while (offset > 0 && offset < length && (field->text[offset] & KIND_BITS) == CONTINUATION);
    return offset;
}

static void erase(TextField *field, int from, int to)
{
    if (field->is_selected) {
        from = 0;
        to = length_of(field);
    }
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->cursor = from;
    field->is_selected = false;
}

/* As much of its first line as there is room for, in whole characters. */
static void insert(TextField *field, const char *text)
{
    erase(field, field->cursor, field->cursor);
    for (const char *end = text + strcspn(text, "\r\n"), *next = text; text < end; text = next) {
        text_decode(&next, end);
        int size = (int)(next - text);
        if (length_of(field) + size >= TEXT_FIELD_SIZE)
            return;
        char *at = field->text + field->cursor;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, text, (size_t)size);
        field->cursor += size;
    }
}

void text_field_set(TextField *field, const char *text)
{
    *field = (TextField){0};
    insert(field, text);
    field->is_selected = true;
}

static void move_to(TextField *field, int offset)
{
    field->cursor = offset;
    field->is_selected = false;
}

static bool take_shortcut(TextField *field, SDL_Keycode symbol)
{
    if (symbol == SDLK_a) {
        field->is_selected = true;
    } else if (symbol == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        insert(field, pasted ? pasted : "");
        SDL_free(pasted);
    }
    return symbol == SDLK_a || symbol == SDLK_v;
}

static bool take_key(TextField *field, const Input *press)
{
    int cursor = field->cursor;
    switch (press->symbol) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        move_to(field, step_from(field, cursor, press->symbol == SDLK_LEFT ? -1 : 1));
        return true;
    case SDLK_HOME:
    case SDLK_END:
        move_to(field, press->symbol == SDLK_HOME ? 0 : length_of(field));
        return true;
    case SDLK_BACKSPACE:
        erase(field, step_from(field, cursor, -1), cursor);
        return true;
    case SDLK_DELETE:
        erase(field, cursor, step_from(field, cursor, 1));
        return true;
    default:
        /* A letter comes again as text, and must not steer a menu meanwhile. */
        return press->ctrl ? take_shortcut(field, press->symbol)
                           : press->symbol >= SDLK_SPACE && !(press->symbol & SDLK_SCANCODE_MASK);
    }
}

bool text_field_input(TextField *field, const Input *input)
{
    if (input->kind == INPUT_TEXT)
        insert(field, input->text);
    return input->kind == INPUT_TEXT || (input->kind == INPUT_PRESS && take_key(field, input));
}

void text_field_draw(const TextField *field, Canvas *canvas, Box box)
{
    paint_rounded(canvas, box, COLOUR_EDGE);
    paint_fill(canvas, box_inset(box, 1), COLOUR_BACK);
    Box line = {box.x + WIDGET_GAP, box.y + (box.h - GLYPH_HEIGHT) / 2, box.w - 2 * WIDGET_GAP,
                GLYPH_HEIGHT};

    int first = field->cursor;
    int before = 0;
    for (; first > 0 && before < line.w / GLYPH_WIDTH - 1; before++)
        first = step_from(field, first, -1);
    const char *shown = field->text + first;
    if (field->is_selected)
        paint_fill(canvas, (Box){line.x, line.y, min_int(line.w, text_width(shown)), line.h},
                   COLOUR_SELECTED);
    paint_text(canvas, line, ALIGN_LEFT, COLOUR_TEXT, "%s", shown);
    paint_fill(canvas, (Box){line.x + before * GLYPH_WIDTH, line.y, 1, line.h}, COLOUR_ACCENT);
}
