#include "ui/medals.h"

enum { UNEARNED_TINT = 0x343C70 };

static void draw_frame(Canvas *canvas, const char *art, Box box, Medal medal, bool is_earned)
{
    Mark *mark = paint_art(canvas, art, box);
    mark->frame = (int)medal;
    mark->style = is_earned ? 0 : STYLE_WHITE;
    mark->colour = is_earned ? WHITE : UNEARNED_TINT;
}

void medal_draw(Canvas *canvas, Box box, Medal medal, bool is_earned)
{
    draw_frame(canvas, "ui/medals", box, medal, is_earned);
}

void pins_draw(Canvas *canvas, Box *row, unsigned medals)
{
    Box pins = box_cut(row, RIGHT, PINS_WIDTH);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        draw_frame(canvas, "ui/pins", box_cut(&pins, LEFT, PIN_PITCH), medal, medals & 1U << medal);
}

const char *medal_label(Medal medal)
{
    static const char *const labels[MEDAL_COUNT] = {"Won", "Collected", "No death", "Par time"};
    return labels[medal];
}
