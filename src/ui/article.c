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

void article_draw(const Article *article, List *list, Canvas *canvas, Box box)
{
    list->only_scrolls = true;
    list->count = article->count;
    while (list->count > 1 && !*article->lines[list->count - 1].text &&
           article->lines[list->count - 1].indent == 0)
        list->count--;
    list_draw(list, canvas, box, LINE_HEIGHT);
    box_cut(&box, RIGHT, BAR_WIDTH);
    for (int i = list->top; i < list->end; i++) {
        const ArticleLine *line = &article->lines[i];
        Box row = box_cut(&box, UP, LINE_HEIGHT);
        if (line->decorate && i + line->span > list->end)
            break;
        if (line->decorate)
            line->decorate(canvas, row, line->subject);
        box_cut(&row, LEFT, line->indent);
        paint_text(canvas, row, line->align, line->colour, "%s", line->text);
    }
}

bool article_input(List *list, const Input *input)
{
    int page = max_int(1, list->end - list->top - LINES_A_STEP);
    const int steps[NAV_BACK + 1] = {
        [NAV_UP] = -LINES_A_STEP, [NAV_DOWN] = LINES_A_STEP,  [NAV_PAGE_UP] = -page,
        [NAV_PAGE_DOWN] = page,   [NAV_FIRST] = -list->count, [NAV_LAST] = list->count};
    int step = input->kind == INPUT_WHEEL ? -input->wheel.y * LINES_A_STEP : steps[input->nav];
    list_scroll_to(list, list->top + step);
    return step != 0 || list_input(list, input) == LIST_SCROLLED;
}
