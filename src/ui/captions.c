#include "ui/captions.h"

#include "base/text.h"

enum { WIDTH = 416, MOST_LINES = 4, GLANCE_TICKS = 5 * TICKS_PER_SECOND / 2, TICKS_A_LETTER = 2 };

void captions_add(Captions *captions, const char *heading, const char *text, int room)
{
    text = text ? text : "";
    for (; (heading || *text) && captions->count < MOST_CAPTIONS; heading = NULL) {
        const char *start = text;
        for (int line = 0; line < MOST_LINES && *text && (text == start || text[-1] != '\n');
             line++)
            take_wrapped_line(&text, WIDTH);
        const char *part = arena_string(captions->arena, start, (size_t)(text - start));
        captions->waiting[captions->count++] =
            (Caption){heading ? arena_copy_string(captions->arena, heading) : NULL, part, room,
                      GLANCE_TICKS + TICKS_A_LETTER * text_length(bytes_of(part))};
    }
}

void captions_tick(Captions *captions, int room)
{
    if (captions->count > 0 && captions->is_seen)
        captions->waiting[0].ticks--;
    int kept = 0;
    for (int i = 0; i < captions->count; i++) {
        Caption caption = captions->waiting[i];
        if (caption.ticks > 0 && (caption.room == NO_ROOM || caption.room == room))
            captions->waiting[kept++] = caption;
    }
    captions->count = kept;
}

void captions_draw(Captions *captions, Canvas *canvas)
{
    if (captions->count == 0)
        return;
    const Caption *caption = &captions->waiting[0];
    const char *heading = caption->heading ? caption->heading : "";
    const char *all =
        arena_printf(canvas->arena, "%s%s%s", heading, *heading ? "\n" : "", caption->text);
    Box box = {0};
    captions->is_seen = place_banner(canvas, all, WIDTH, captions->side, &box);
    if (!captions->is_seen)
        return;
    Box panel = box_grown(box, BANNER_MARGIN);
    paint_rounded(canvas, panel, CLEAR / 8);
    paint_fill(canvas, (Box){panel.x, panel.y + 1, 2, panel.h - 2}, COLOUR_ACCENT);
    box_cut(&box, UP, paint_paragraph(canvas, box, COLOUR_ACCENT, heading));
    paint_paragraph(canvas, box, COLOUR_TEXT, caption->text);
}
