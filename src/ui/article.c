#include "ui/article.h"

enum { BAR_WIDTH = 10, LINES_A_STEP = 3 };

void article_add(Article *article, ArticleLine style, const char *text)
{
    for (bool is_first = true; text && (is_first || *text); is_first = false) {
        Bytes line = take_wrapped_line(&text, article->width - BAR_WIDTH - style.indent);
        style.text = arena_string(article->arena, line.data, line.size);
        *ARENA_PUSH(article->arena, article->lines, article->count) = style;
        style.decorate = NULL;
    }
}

void article_add_prose(Article *article, ArticleLine style, const char *text)
{
    while (text && *text) {
        size_t length = strcspn(text, "\n");
        article_add(article, style, arena_string(article->arena, text, length));
        article_add(article, style, "");
        text += length + strspn(text + length, "\n");
    }
}

void article_draw(const Article *article, Scroll *scroll, Canvas *canvas, Box box)
{
    scroll->page = max_int(1, box.h / LINE_HEIGHT);
    scroll->count = article->count;
    while (scroll->count > 1 && !*article->lines[scroll->count - 1].text &&
           article->lines[scroll->count - 1].indent == 0)
        scroll->count--;
    scroll->top = clamp(scroll->top, 0, scroll->count - scroll->page);
    scroll->bar = box_cut(&box, RIGHT, BAR_WIDTH);
    if (scroll->count > scroll->page) {
        canvas_hotspot(canvas, scroll->bar, (Target){scroll->id});
        scroll_bar_draw(canvas, scroll->bar, scroll->top, scroll->page, scroll->count);
    }
    int end = min_int(scroll->count, scroll->top + scroll->page);
    for (int i = scroll->top; i < end; i++) {
        const ArticleLine *line = &article->lines[i];
        Box row = box_cut(&box, UP, LINE_HEIGHT);
        if (line->decorate && i + line->span > end)
            break;
        if (line->decorate)
            line->decorate(canvas, row, line->subject);
        box_cut(&row, LEFT, line->indent);
        paint_text(canvas, row, line->align, line->colour, "%s", line->text);
    }
}

bool scroll_input(Scroll *scroll, const Input *input)
{
    int page = max_int(1, scroll->page - LINES_A_STEP);
    const int steps[NAV_BACK + 1] = {
        [NAV_UP] = -LINES_A_STEP, [NAV_DOWN] = LINES_A_STEP,    [NAV_PAGE_UP] = -page,
        [NAV_PAGE_DOWN] = page,   [NAV_FIRST] = -scroll->count, [NAV_LAST] = scroll->count};
    int step = input->kind == INPUT_WHEEL ? -input->wheel.y * LINES_A_STEP : steps[input->nav];
    if (input->target.id == scroll->id && input->button == SDL_BUTTON_LEFT)
        step = (input->at.y - scroll->bar.y) * scroll->count / scroll->bar.h - scroll->page / 2 -
               scroll->top;
    scroll->top = max_int(0, scroll->top + step);
    return step != 0;
}
