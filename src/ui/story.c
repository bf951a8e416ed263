/* A text that scrolls, in a dialog. */
#include "ui/article.h"
#include "ui/screens.h"

enum { TEXT = 1, DONE };
enum { STORY_WIDTH = 440, STORY_HEIGHT = 240 };

typedef struct Story {
    Screen screen;
    const char *text;
    List lines;
} Story;

static void input(Screen *screen, const Input *input)
{
    if (!dialog_input(screen, input) && !article_input(&((Story *)screen)->lines, input) &&
        (input->nav == NAV_CHOOSE || clicked(input) == DONE))
        screen_close(screen);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Story *story = (Story *)screen;
    Box box = dialog_draw(canvas, screen->title, (Point){STORY_WIDTH, STORY_HEIGHT});
    Box row = box_cut(&box, DOWN, BUTTON_HEIGHT);
    button_in_row(canvas, &row, RIGHT, DONE, "Close", true);
    Article article = {canvas->arena, box.w};
    article_add_prose(&article, (ArticleLine){.colour = COLOUR_TEXT}, story->text);
    article_draw(&article, &story->lines, canvas, box);
}

void story_push(App *app, const char *heading, const char *text)
{
    static const ScreenKind kind = {sizeof(Story), .is_overlay = true, .input = input,
                                    .draw = draw};
    Story *story = app_push(app, &kind);
    story->screen.title = arena_copy_string(story->screen.arena, heading);
    story->text = arena_copy_string(story->screen.arena, text ? text : "");
    story->lines.id = TEXT;
}
