#include "ui/menu.h"

enum { ACCEPT = 1, CANCEL };
enum { PROMPT_WIDTH = 400 };

typedef struct Prompt {
    Screen screen;
    TextField field;
    const char *problem;
    PromptAction *action;
    void *context;
} Prompt;

/* It closes first, so that the action may open other screens, and comes back if that refuses. */
static void accept(Prompt *prompt)
{
    Screen *screen = &prompt->screen;
    screen_close(screen);
    const char *problem = prompt->action(prompt->context, prompt->field.text);
    audio_play_ui(screen->app->audio, problem ? "error" : "choose");
    if (problem) {
        prompt->problem = arena_copy_string(screen->arena, problem);
        screen->is_closed = false;
    }
}

static void input(Screen *screen, const Input *input)
{
    Prompt *prompt = (Prompt *)screen;
    if (input->kind == INPUT_DROP)
        text_field_set(&prompt->field, input->text);
    else if (text_field_input(&prompt->field, input) || dialog_input(screen, input))
        return;
    if (input->nav == NAV_CHOOSE || clicked(input) == ACCEPT)
        accept(prompt);
    else if (clicked(input) == CANCEL)
        screen_close(screen);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const Prompt *prompt = (Prompt *)screen;
    int problem = paragraph_size(prompt->problem, PROMPT_WIDTH).y;
    Point size = {PROMPT_WIDTH, 2 * BUTTON_HEIGHT + PADDING + problem};
    Box box = dialog_draw(canvas, screen->title, size);
    text_field_draw(&prompt->field, canvas, box_cut(&box, UP, BUTTON_HEIGHT));
    Box row = box_cut(&box, DOWN, BUTTON_HEIGHT);
    button_in_row(canvas, &row, RIGHT, ACCEPT, "  OK  ", true);
    button_in_row(canvas, &row, RIGHT, CANCEL, "Cancel", false);
    box_cut(&box, UP, WIDGET_GAP);
    paint_paragraph(canvas, box, COLOUR_BAD, prompt->problem);
}

void prompt_push(App *app, const char *heading, const char *initial, PromptAction *action,
                 void *context)
{
    static const ScreenKind kind = {sizeof(Prompt), .is_overlay = true, .input = input,
                                    .draw = draw};
    Prompt *prompt = app_push(app, &kind);
    prompt->screen.title = arena_copy_string(prompt->screen.arena, heading);
    prompt->screen.takes_text = true;
    prompt->problem = "";
    prompt->action = action;
    prompt->context = context;
    text_field_set(&prompt->field, initial);
}
