/* The table of keys and controller buttons, in which any cell can be given another. */
#include "ui/screens.h"
#include "ui/widgets.h"

enum { ROWS = 1, FIRST_SLOT };
enum { RESET_ROW = ACTION_COUNT, ROW_COUNT };
enum { LABEL_WIDTH = 112, SLOT_WIDTH = 104, SLIM_ROW = 15, WAIT_TICKS = 5 * TICKS_PER_SECOND };

typedef struct Rebinding {
    Screen screen;
    List list;
    Slot slot;
    int waiting_ticks; /* for the new key; a controller has no other way to cancel */
} Rebinding;

static void store(App *app, const Bindings *bindings)
{
    bindings_write(bindings, app->settings);
    app_apply_settings(app);
    audio_play_ui(app->audio, "choose");
}

static void bind(Rebinding *rebinding, Key key)
{
    App *app = rebinding->screen.app;
    Bindings bindings = app->bindings;
    bindings_set(&bindings, rebinding->list.selected, rebinding->slot, key);
    store(app, &bindings);
}

static void wait_for_key(Rebinding *rebinding, int ticks)
{
    rebinding->waiting_ticks = ticks;
    rebinding->screen.takes_every_key = ticks > 0;
}

static void take_new_key(Rebinding *rebinding, const Input *input)
{
    bool is_press = input_is_new_press(input);
    bool cancels = input->key == SDL_SCANCODE_ESCAPE && rebinding->list.selected != ACTION_PAUSE;
    if (is_press && !cancels && key_is_pad(input->key) == (rebinding->slot == SLOT_PAD))
        bind(rebinding, input->key);
    if (is_press || input->kind == INPUT_MOUSE_DOWN)
        wait_for_key(rebinding, 0);
}

static void choose(Rebinding *rebinding)
{
    Bindings defaults = bindings_default();
    if (rebinding->list.selected == RESET_ROW)
        store(rebinding->screen.app, &defaults);
    else
        wait_for_key(rebinding, WAIT_TICKS);
}

static void input(Screen *screen, const Input *input)
{
    Rebinding *rebinding = (Rebinding *)screen;
    if (rebinding->waiting_ticks > 0) {
        take_new_key(rebinding, input);
        return;
    }
    if (dialog_input(screen, input))
        return;
    if (clicked(input) >= FIRST_SLOT) {
        rebinding->slot = clicked(input) - FIRST_SLOT;
        rebinding->list.selected = input->target.index;
    }
    int step = input_sideways(input);
    rebinding->slot = wrap((int)rebinding->slot + step, SLOT_COUNT);
    if (list_input(&rebinding->list, input) == LIST_CHOSEN || clicked(input) >= FIRST_SLOT)
        choose(rebinding);
    else if (input->kind == INPUT_PRESS && input->key == SDL_SCANCODE_DELETE &&
             rebinding->list.selected != RESET_ROW)
        bind(rebinding, NO_KEY);
}

static void tick(Screen *screen)
{
    Rebinding *rebinding = (Rebinding *)screen;
    wait_for_key(rebinding, max_int(0, rebinding->waiting_ticks - 1));
}

static void draw_action(const Rebinding *rebinding, Canvas *canvas, Action action, Box row)
{
    paint_text(canvas, box_cut(&row, LEFT, LABEL_WIDTH), ALIGN_LEFT, COLOUR_TEXT, " %s",
               action_label(action));
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Box cell = box_cut(&row, LEFT, SLOT_WIDTH);
        bool is_selected = (int)action == rebinding->list.selected && slot == rebinding->slot;
        bool is_hovered = canvas_hotspot(canvas, cell, (Target){FIRST_SLOT + slot, action});
        if (is_selected || is_hovered)
            paint_rounded(canvas, box_inset(cell, 1), is_selected ? COLOUR_ACCENT : COLOUR_RAISED);
        const char *label = key_label(rebinding->screen.app->bindings.keys[action][slot]);
        paint_text(canvas, cell, ALIGN_CENTRE, is_selected ? COLOUR_BACK : COLOUR_TEXT, "%s",
                   is_selected && rebinding->waiting_ticks > 0 ? "…" : label);
    }
}

static const char *advice(const Rebinding *rebinding)
{
    if (rebinding->waiting_ticks == 0)
        return "Enter changes one, and Delete empties it.";
    return rebinding->slot == SLOT_PAD ? "Press the new button." : "Press the new key.";
}

static void draw(Screen *screen, Canvas *canvas)
{
    static const char *const headings[SLOT_COUNT] = {"Key", "Other key", "Controller"};
    Rebinding *rebinding = (Rebinding *)screen;
    Point size = {LABEL_WIDTH + SLOT_COUNT * SLOT_WIDTH, (ROW_COUNT + 2) * SLIM_ROW + WIDGET_GAP};
    Box box = dialog_draw(canvas, screen->title, size);
    Box top = box_cut(&box, UP, SLIM_ROW);
    box_cut(&top, LEFT, LABEL_WIDTH);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        paint_text(canvas, box_cut(&top, LEFT, SLOT_WIDTH), ALIGN_CENTRE, COLOUR_FAINT, "%s",
                   headings[slot]);
    paint_text(canvas, box_cut(&box, DOWN, SLIM_ROW), ALIGN_CENTRE,
               rebinding->waiting_ticks > 0 ? COLOUR_ACCENT : COLOUR_FAINT, "%s",
               advice(rebinding));

    list_draw(&rebinding->list, canvas, box, SLIM_ROW);
    for (int i = rebinding->list.top; i < rebinding->list.end; i++) {
        Box row = list_row(&rebinding->list, i);
        if (i == RESET_ROW)
            paint_text(canvas, row, ALIGN_LEFT, COLOUR_TEXT, " Put them all back");
        else
            draw_action(rebinding, canvas, i, row);
    }
}

void rebinding_push(App *app)
{
    static const ScreenKind kind = {sizeof(Rebinding), .is_overlay = true, .input = input,
                                    .tick = tick, .draw = draw};
    Rebinding *rebinding = app_push(app, &kind);
    rebinding->screen.title = "Keys and buttons";
    rebinding->list = (List){.id = ROWS, .count = ROW_COUNT, .follows_mouse = true};
    rebinding->slot = app->on_pad ? SLOT_PAD : SLOT_KEY;
}
