/* Help: a page for what all games share, a guide and the controls for each game, and a page on
 * adding levels. */
#include "levels/level_save.h"
#include "ui/article.h"
#include "ui/controls.h"
#include "ui/guide.h"
#include "ui/screens.h"

enum { EARLIER = 1, LATER, DONE, TEXT };
enum { PAGE_WIDTH = 560, PAGE_HEIGHT = 300, PAGES_A_GAME = 2 };
enum { PICTURE_PITCH = ILLUSTRATION_SIZE + 2, PICTURE_LINES = 3 };

typedef struct Help {
    Screen screen;
    int page;
    List lines;
    const char *levels_folder;
    IllustratedGuide *guides; /* for each game, once it has been asked for */
} Help;

/* The first and the last are no game's. */
static int page_count(void)
{
    return PAGES_A_GAME * game_count + 2;
}

static const Game *game_of(const Help *help)
{
    return help->page > 0 && help->page < page_count() - 1 ? &games[(help->page - 1) / PAGES_A_GAME]
                                                           : NULL;
}

static bool is_guide(const Help *help)
{
    return game_of(help) && (help->page - 1) % PAGES_A_GAME == 0;
}

static void input(Screen *screen, const Input *input)
{
    Help *help = (Help *)screen;
    if (dialog_input(screen, input) || article_input(&help->lines, input))
        return;
    int step = (input->nav == NAV_RIGHT || clicked(input) == LATER) -
               (input->nav == NAV_LEFT || clicked(input) == EARLIER);
    help->page = wrap(help->page + step, page_count());
    if (step) {
        help->lines.top = 0;
        audio_play_ui(screen->app->audio, "move");
    }
    if (input->nav == NAV_CHOOSE || clicked(input) == DONE)
        screen_close(screen);
}

static void draw_pictures(Canvas *canvas, Box line, const void *subject)
{
    const GuideRow *row = subject;
    int x = line.x + (MOST_ILLUSTRATIONS - row->picture_count) * PICTURE_PITCH;
    for (int i = 0; i < row->picture_count; i++)
        view_picture(
            canvas->ui, row->pictures[i],
            (Box){x + i * PICTURE_PITCH, line.y + 1, ILLUSTRATION_SIZE, ILLUSTRATION_SIZE});
}

static void write_guide(Help *help, const Game *game, Article *article)
{
    IllustratedGuide *guide = &help->guides[game - games];
    if (!guide->goal) {
        Level *starter = level_starter(game);
        *guide = guide_of(help->screen.arena, starter->world, starter->world->first_room);
        level_close(starter);
    }
    article_add(article, (ArticleLine){.colour = COLOUR_GOOD}, guide->goal);
    article_add_prose(article, (ArticleLine){.colour = COLOUR_TEXT}, guide->advice);
    int indent = MOST_ILLUSTRATIONS * PICTURE_PITCH + PADDING;
    for (const GuideRow *row = guide->rows; row < guide->rows + guide->count; row++) {
        ArticleLine plain = {.colour = COLOUR_TEXT, .indent = indent};
        int end = article->count + PICTURE_LINES;
        article_add(
            article,
            (ArticleLine){
                .colour = COLOUR_ACCENT, .indent = indent, draw_pictures, row, PICTURE_LINES},
            row->title);
        article_add(article, plain, row->sentence);
        do
            article_add(article, plain, "");
        while (article->count < end);
    }
}

static void write_shared_page(const App *app, KeyTable *table, Article *article)
{
    key_table_add_action(table, app, ACTION_REWIND, "hold to rewind, through deaths and rooms");
    key_table_add_action(table, app, ACTION_HINT, "mark what to go for; again for a ghost");
    key_table_add_action(table, app, ACTION_PAUSE, "pause, with the menu and the map");
    key_table_add_action(table, app, ACTION_SCREENSHOT, "save a screenshot");
    key_table_add(table, "Alt+Enter", "full screen");
    article_add_prose(
        article, (ArticleLine){.colour = COLOUR_FAINT},
        "Your progress is saved as you play. Each level has four medals: for winning, for "
        "collecting everything, for not dying and for the par time. Every win is kept, to "
        "watch or to race.\n"
        "Game controllers work as soon as they are plugged in. The settings can change the "
        "keys, slow the game down, or have time wait for you.");
}

static void write_adding_levels(const Help *help, Article *article)
{
    article_add_prose(
        article, (ArticleLine){.colour = COLOUR_TEXT},
        arena_printf(
            article->arena,
            "Drop a level or a pack on this window to play it: a file, a folder or a zip.\n"
            "To have it listed, put it in your levels folder:\n%s\n"
            "New level, in the launcher, starts one of your own in the editor.\n"
            "A level reloads whenever you save one of its files, so you can also change it "
            "in any text editor while you play.",
            help->levels_folder ? help->levels_folder : "(there is no home folder)"));
}

/* Gives its heading. */
static const char *write_page(Help *help, KeyTable *table, Article *article)
{
    const Game *game = game_of(help);
    if (is_guide(help)) {
        write_guide(help, game, article);
        return game->title;
    }
    if (game) {
        key_table_add_game(table, help->screen.app, game);
        article_add(article, (ArticleLine){.colour = COLOUR_FAINT},
                    arena_printf(article->arena, "Credit: %s.", game->credit));
        return arena_printf(article->arena, "%s: controls", game->title);
    }
    if (help->page == 0) {
        write_shared_page(help->screen.app, table, article);
        return "In every game";
    }
    write_adding_levels(help, article);
    return "Adding levels";
}

static void draw(Screen *screen, Canvas *canvas)
{
    Help *help = (Help *)screen;
    Point size = {min_int(PAGE_WIDTH, canvas->whole.w - 4 * PADDING), PAGE_HEIGHT};
    KeyTable table = {.arena = canvas->arena};
    Article article = {canvas->arena, size.x};
    Box box = dialog_draw(canvas, write_page(help, &table, &article), size);
    Box row = box_cut(&box, DOWN, BUTTON_HEIGHT);
    button_in_row(canvas, &row, RIGHT, DONE, "Close", false);
    button_in_row(canvas, &row, LEFT, EARLIER, "◀", false);
    button_in_row(canvas, &row, LEFT, LATER, is_guide(help) ? "Controls ▶" : "▶", false);
    paint_text(canvas, row, ALIGN_LEFT, COLOUR_FAINT, " %d of %d%s", help->page + 1, page_count(),
               is_guide(help) && help->lines.end < help->lines.count ? "   ↑↓ for more" : "");
    box_cut(&box, DOWN, WIDGET_GAP);
    key_table_draw(&table, canvas, &box);
    box_cut(&box, UP, table.count > 0 ? LINE_HEIGHT : 0);
    article_draw(&article, &help->lines, canvas, box);
}

void help_push(App *app, const Game *game, Play *play)
{
    static const ScreenKind kind = {sizeof(Help), .is_overlay = true, .input = input, .draw = draw};
    Help *help = app_push(app, &kind);
    Arena *arena = help->screen.arena;
    help->screen.title = "Help";
    help->page = game ? (int)(game - games) * PAGES_A_GAME + 1 : 0;
    help->lines.id = TEXT;
    help->levels_folder = app_levels_folder(arena);
    help->guides = ARENA_NEW(arena, IllustratedGuide, game_count);
    if (play)
        help->guides[game - games] = guide_of(arena, play->run->world, play_status(play).room);
}
