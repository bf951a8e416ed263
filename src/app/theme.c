#include "app/theme.h"

#include "app/overlay.h"
#include "base/text.h"

/* A mark's text holds this many characters of any length in UTF-8. */
enum { MARK_CHARACTERS = (MARK_TEXT_SIZE - 1) / 4 };
enum { SHADOW = 3, NARROWEST_BANNER = 160 };

Box box_cut(Box *box, Direction side, int thickness)
{
    Box strip = *box;
    if (side == LEFT || side == RIGHT) {
        strip.w = thickness;
        box->w -= thickness;
    } else {
        strip.h = thickness;
        box->h -= thickness;
    }
    box->x += side == LEFT ? thickness : 0;
    box->y += side == UP ? thickness : 0;
    strip.x += side == RIGHT ? box->w : 0;
    strip.y += side == DOWN ? box->h : 0;
    return strip;
}

int text_width(const char *text)
{
    return text_length(bytes_of(text)) * GLYPH_WIDTH;
}

Mark *paint_fill(Canvas *canvas, Box box, Rgb colour)
{
    Mark *mark = view_fill(canvas->ui, box, colour);
    mark->on_screen = true;
    return mark;
}

void paint_rounded(Canvas *canvas, Box box, Rgb colour)
{
    paint_fill(canvas, (Box){box.x + 1, box.y, box.w - 2, box.h}, colour);
    paint_fill(canvas, (Box){box.x, box.y + 1, 1, box.h - 2}, colour);
    paint_fill(canvas, (Box){box.x + box.w - 1, box.y + 1, 1, box.h - 2}, colour);
}

void paint_outline(Canvas *canvas, Box box, Rgb colour)
{
    for (Direction side = UP; side < DIRECTION_COUNT; side++)
        paint_fill(canvas, box_cut(&box, side, 1), colour);
}

void paint_shade(Canvas *canvas, Box box)
{
    paint_fill(canvas, box, 0)->style = STYLE_GHOST;
}

void paint_panel(Canvas *canvas, Box box)
{
    paint_shade(canvas, box_moved(box, (Point){SHADOW, SHADOW}));
    paint_rounded(canvas, box, COLOUR_EDGE);
    paint_rounded(canvas, box_inset(box, 1), COLOUR_PANEL);
}

Mark *paint_art(Canvas *canvas, const char *art, Box box)
{
    Mark *mark = view_sprite(canvas->ui, art, box);
    mark->on_screen = true;
    return mark;
}

static Bytes first_characters(Bytes text, int count)
{
    if (text.size > (size_t)count)
        text.size = (size_t)(text_skip(text.data, text.data + text.size, count) - text.data);
    return text;
}

static void paint_line(Canvas *canvas, Point at, Rgb colour, Bytes text)
{
    while (text.size > 0) {
        Bytes part = text.size < MARK_TEXT_SIZE ? text : first_characters(text, MARK_CHARACTERS);
        view_text(canvas->ui, at, colour, "%.*s", (int)part.size, part.data);
        text = (Bytes){text.data + part.size, text.size - part.size};
        at.x += MARK_CHARACTERS * GLYPH_WIDTH;
    }
}

void paint_text(Canvas *canvas, Box box, Align align, Rgb colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(canvas->arena, format, arguments);
    va_end(arguments);
    text = text_shortened(canvas->arena, text, max_int(1, box.w / GLYPH_WIDTH));
    int spare = box.w - text_width(text);
    Point at = {box.x + spare * (int)align / ALIGN_RIGHT, box.y + (box.h - GLYPH_HEIGHT) / 2};
    paint_line(canvas, at, colour, bytes_of(text));
}

Bytes take_wrapped_line(const char **text, int width)
{
    Bytes rest = {*text, strcspn(*text, "\n")};
    Bytes line = first_characters(rest, max_int(1, width / GLYPH_WIDTH));
    size_t end = line.size;
    while (line.size < rest.size && end > 0 && line.data[end] != ' ')
        end--;
    line.size = end > 0 ? end : line.size;
    *text += line.size;
    *text += **text == ' ' || **text == '\n';
    return line;
}

int paint_paragraph(Canvas *canvas, Box box, Rgb colour, const char *text)
{
    int height = 0;
    for (; *text && height + LINE_HEIGHT <= box.h; height += LINE_HEIGHT)
        paint_line(canvas, (Point){box.x, box.y + height}, colour, take_wrapped_line(&text, box.w));
    return height;
}

Point paragraph_size(const char *text, int width)
{
    Point size = {0, 0};
    for (; *text; size.y += LINE_HEIGHT)
        size.x = max_int(size.x, text_length(take_wrapped_line(&text, width)) * GLYPH_WIDTH);
    return size;
}

bool place_banner(Canvas *canvas, const char *text, int width, Direction side, Box *box)
{
    int widest = min_int(width, canvas->whole.w - 2 * (PADDING + BANNER_MARGIN));
    for (width = widest; width >= min_int(widest, NARROWEST_BANNER); width = width * 2 / 3) {
        Point size = paragraph_size(text, width);
        size = (Point){size.x + 2 * BANNER_MARGIN,
                       min_int(size.y, canvas->whole.h / 2) + 2 * BANNER_MARGIN};
        Box place;
        bool is_free = overlay_place(canvas, size, side, &place);
        if (is_free || width == widest)
            *box = box_inset(place, BANNER_MARGIN);
        if (is_free)
            return true;
    }
    return false;
}

void paint_banner(Canvas *canvas, Direction side, Rgb colour, const char *text)
{
    Box box = {0};
    place_banner(canvas, text, canvas->whole.w, side, &box);
    paint_panel(canvas, box_grown(box, BANNER_MARGIN));
    paint_paragraph(canvas, box, colour, text);
}
