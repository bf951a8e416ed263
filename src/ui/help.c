/* Help: a page for what all games share, one for each game's controls, and one on adding levels. */
#include "ui/controls.h"
#include "ui/screens.h"
#include "ui/widgets.h"

enum { EARLIER = 1, LATER, DONE };
enum { PAGE_WIDTH = 440, PAGE_HEIGHT = 216 };

typedef struct Help {
    Screen screen;
    int page;
    const char *levels_folder;
} Help;

static int page_count(void)
{
    return game_count + 2;
}

static const Game *game_of(const Help *help)
{
    return help->page >= 1 && help->page <= game_count ? &games[help->page - 1] : NULL;
}

static void input(Screen *screen, const Input *input)
{
    Help *help = (Help *)screen;
    if (dialog_input(screen, input))
        return;
    int step = (input->nav == NAV_RIGHT || clicked(input) == LATER) -
               (input->nav == NAV_LEFT || clicked(input) == EARLIER);
    help->page = wrap(help->page + step, page_count());
    if (step)
        audio_play_ui(screen->app->audio, "move");
    if (input->nav == NAV_CHOOSE || clicked(input) == DONE)
        screen_close(screen);
}

static const char *fill_shared_page(const App *app, KeyTable *table)
{
    key_table_add_action(table, app, ACTION_REWIND, "hold to rewind, through deaths and rooms");
    key_table_add_action(table, app, ACTION_HINT, "let a ghost show the next moves");
    key_table_add_action(table, app, ACTION_PAUSE, "pause, and open the menu");
    key_table_add_action(table, app, ACTION_SCREENSHOT, "save a screenshot");
    key_table_add(table, "Alt+Enter", "full screen");
    return "Your progress is saved as you play, and every win is kept as a replay. You can watch "
           "one, and take over at any moment.\n\n"
           "Game controllers work as soon as they are plugged in. The settings can change the "
           "keys, slow the game down, or have time wait for you.";
}

static const char *adding_levels_text(const Help *help, Arena *arena)
{
    return arena_printf(arena,
                        "Drop a level's file, folder or zip on this window to play it.\n\n"
                        "To have it listed, put it in your levels folder:\n\n%s\n\n"
                        "A level reloads whenever you save one of its files, so you can change it "
                        "in any text editor while you play.",
                        help->levels_folder ? help->levels_folder : "(there is no home folder)");
}

static void draw(Screen *screen, Canvas *canvas)
{
    const Help *help = (Help *)screen;
    const Game *game = game_of(help);
    KeyTable table = {.arena = canvas->arena};
    const char *heading = "Adding levels";
    const char *text = adding_levels_text(help, canvas->arena);
    if (game) {
        heading = game->title;
        key_table_add_game(&table, screen->app, game);
        text = arena_printf(canvas->arena, "Credit: %s.", game->credit);
    } else if (help->page == 0) {
        heading = "In every game";
        text = fill_shared_page(screen->app, &table);
    }

    Box box = dialog_draw(canvas, heading, (Point){PAGE_WIDTH, PAGE_HEIGHT});
    Box row = box_cut(&box, DOWN, BUTTON_HEIGHT);
    button_in_row(canvas, &row, RIGHT, DONE, "Close", false);
    button_in_row(canvas, &row, LEFT, EARLIER, "◀", false);
    button_in_row(canvas, &row, LEFT, LATER, "▶", false);
    paint_text(canvas, row, ALIGN_LEFT, COLOUR_FAINT, " %d of %d", help->page + 1, page_count());
    key_table_draw(&table, canvas, &box);
    box_cut(&box, UP, table.count > 0 ? LINE_HEIGHT : 0);
    paint_paragraph(canvas, box, table.count > 0 ? COLOUR_FAINT : COLOUR_TEXT, text);
}

void help_push(App *app, const Game *game)
{
    static const ScreenKind kind = {sizeof(Help), .is_overlay = true, .input = input, .draw = draw};
    Help *help = app_push(app, &kind);
    help->screen.title = "Help";
    help->page = game ? (int)(game - games) + 1 : 0;
    help->levels_folder = app_levels_folder(help->screen.arena);
}
