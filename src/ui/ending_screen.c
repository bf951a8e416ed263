/* The end of a pack: its last words, the player's totals, and the credits, under fireworks. */
#include "app/scale.h"
#include "base/hash.h"
#include "base/text.h"
#include "player/totals.h"
#include "ui/article.h"
#include "ui/medals.h"
#include "ui/route.h"
#include "ui/screens.h"
#include "ui/sky.h"

enum { TEXT = 1, DONE };
enum { COLUMN_WIDTH = 400, TITLE_HEIGHT = 44, TIME_WIDTH = 10 * GLYPH_WIDTH };
enum { ROCKETS = 6, ROCKET_TICKS = 48, SPARKS = 12 };

typedef struct Ending {
    Screen screen;
    Library *library;
    const Words *words;
    List lines;
    int ticks;
} Ending;

static void input(Screen *screen, const Input *input)
{
    if (input->kind == INPUT_DROP)
        route_follow(screen->app, (Route){TO_DROPPED, input->text, screen});
    else if (!article_input(&((Ending *)screen)->lines, input) &&
             (input->nav == NAV_CHOOSE || input->nav == NAV_BACK || clicked(input) == DONE))
        route_follow(screen->app, (Route){TO_LAUNCHER, .instead_of = screen});
}

static void tick(Screen *screen)
{
    ((Ending *)screen)->ticks++;
}

static void draw_rocket(Canvas *canvas, uint32_t seed, int age)
{
    static const Point rays[SPARKS / 4] = {{16, 0}, {14, 8}, {8, 14}};
    static const Rgb colours[] = {COLOUR_ACCENT, COLOUR_GOOD, COLOUR_BAD, 0x7FC8FF};
    enum { SLOWING = 2 * ROCKET_TICKS, SPREAD = 768, FALL = 128 };
    int margin = max_int(ROW_HEIGHT, (canvas->whole.w - COLUMN_WIDTH) / 2);
    int x = random_below(&seed, margin);
    Point centre = {random_below(&seed, 2) ? x : canvas->whole.w - x,
                    random_below(&seed, canvas->whole.h * 2 / 3)};
    Rgb colour = rgb_mix(colours[random_below(&seed, COUNT(colours))], SKY_TOP,
                         (unsigned)(age * age * MIX_WHOLE / (ROCKET_TICKS * ROCKET_TICKS)));
    for (int i = 0; i < 2 * SPARKS; i++) {
        Point ray = rays[i % COUNT(rays)];
        for (int turn = i / COUNT(rays) % 4; turn > 0; turn--)
            ray = (Point){-ray.y, ray.x};
        int reach = age * (SLOWING - age) / (i < SPARKS ? 1 : 2);
        paint_fill(canvas,
                   (Box){centre.x + ray.x * reach / SPREAD,
                         centre.y + ray.y * reach / SPREAD + age * age / FALL, 2, 2},
                   colour);
    }
}

static void draw_record(Canvas *canvas, Box line, const void *subject)
{
    const Record *record = subject;
    const Win *best = record_best(record);
    pins_draw(canvas, &line, record->medals);
    const char *otherwise = record->win_count > 0 ? "won" : "not won";
    paint_text(canvas, line, ALIGN_RIGHT, best ? COLOUR_ACCENT : COLOUR_FAINT, "%s ",
               best ? time_text(canvas->arena, best->ticks) : otherwise);
}

static void write_totals(const Ending *ending, Article *article)
{
    Arena *arena = article->arena;
    const Saves *saves = ending->screen.app->saves;
    const Library *library = ending->library;
    Totals totals = totals_of(saves, library->levels, library->count);
    article_add_prose(article, (ArticleLine){.colour = COLOUR_GOOD, ALIGN_CENTRE},
                      arena_printf(arena, "%d of %d won in %s, with %d of %d medals", totals.won,
                                   totals.levels, time_text(arena, totals.ticks), totals.medals,
                                   totals.levels * MEDAL_COUNT));
    int longest = (article->width - TIME_WIDTH - PINS_WIDTH) / GLYPH_WIDTH - 2;
    for (const Listed *level = library->levels; level < library->levels + library->count; level++) {
        if (level->game)
            article_add(article,
                        (ArticleLine){.colour = COLOUR_TEXT,
                                      .decorate = draw_record,
                                      saves_find(saves, level->path)},
                        text_shortened(arena, level->title, longest));
    }
    article_add(article, (ArticleLine){0}, "");
}

static void write_credits(const Ending *ending, Article *article)
{
    const ArticleLine plain = {.colour = COLOUR_TEXT, ALIGN_CENTRE};
    const ArticleLine faint = {.colour = COLOUR_FAINT, ALIGN_CENTRE};
    const Library *library = ending->library;
    const char *author = ending->words->author;
    article_add_prose(article, plain,
                      author ? arena_printf(article->arena, "By %s", author) : NULL);
    for (const Listed *level = library->levels; level < library->levels + library->count; level++) {
        if (level->author && (!author || strcmp(level->author, author) != 0))
            article_add(article, faint,
                        arena_printf(article->arena, "%s, by %s", level->title, level->author));
    }
    article_add_prose(article, faint, ending->words->credits);
    for (const Game *game = games; game < games + game_count; game++) {
        int i = 0;
        while (i < library->count && library->levels[i].game != game)
            i++;
        if (i < library->count)
            article_add(article, faint,
                        arena_printf(article->arena, "%s: %s", game->title, game->credit));
    }
}

static void draw_title(Canvas *canvas, Box box, const char *title)
{
    bool is_large = 2 * text_width(title) <= box.w && strlen(title) < MARK_TEXT_SIZE;
    if (!is_large) {
        paint_text(canvas, box, ALIGN_CENTRE, COLOUR_ACCENT, "%s", title);
        return;
    }
    Point at = {box_centre(box).x - text_width(title), box_centre(box).y - GLYPH_HEIGHT};
    view_text(canvas->ui, point_add(at, (Point){2, 2}), COLOUR_BACK, "%s", title)->scale = 2;
    view_text(canvas->ui, at, COLOUR_ACCENT, "%s", title)->scale = 2;
}

static void draw(Screen *screen, Canvas *canvas)
{
    Ending *ending = (Ending *)screen;
    Box box = canvas->whole;
    sky_draw(canvas, box, box.h * 2 / 3);
    for (int i = 0; i < ROCKETS && !settings_get(screen->app->settings, SETTING_CALM); i++) {
        int time = ending->ticks + i * ROCKET_TICKS / ROCKETS;
        draw_rocket(canvas, (uint32_t)hash_pair(0, i, time / ROCKET_TICKS), time % ROCKET_TICKS);
    }
    draw_title(canvas, box_cut(&box, UP, TITLE_HEIGHT), ending->words->title);
    Box footer = box_cut(&box, DOWN, BUTTON_HEIGHT + 2 * PADDING);
    button_draw(canvas,
                box_around(box_centre(footer), (Point){button_width("All levels"), BUTTON_HEIGHT}),
                DONE, "All levels", true);

    Article article = {canvas->arena, COLUMN_WIDTH};
    article_add_prose(&article, (ArticleLine){.colour = WHITE, ALIGN_CENTRE},
                      ending->words->ending);
    write_totals(ending, &article);
    write_credits(ending, &article);
    box = box_around(box_centre(box), (Point){COLUMN_WIDTH, min_int(box.h - 2 * PADDING,
                                                                    article.count * LINE_HEIGHT)});
    paint_panel(canvas, box_grown(box, PADDING));
    article_draw(&article, &ending->lines, canvas, box);
}

static void enter(Screen *screen)
{
    audio_set_world(screen->app->audio, NULL);
    audio_play_music(screen->app->audio, 0);
}

static void close_screen(Screen *screen)
{
    library_free(((Ending *)screen)->library);
}

void ending_push(App *app, const char *pack_path)
{
    static const ScreenKind kind = {sizeof(Ending), .input = input, .tick = tick,
                                    .draw = draw,   .enter = enter, .close = close_screen};
    static const Words no_words = {.title = "The end"};
    Library *library = library_of(pack_path);
    Ending *ending = app_push(app, &kind);
    ending->library = library;
    ending->words = &no_words;
    /* A pack inside this one has words and totals of its own. */
    int kept = 0;
    for (int i = 0; i < library->count; i++) {
        const PackCover *pack = library->levels[i].pack;
        if (pack && strcmp(pack->path, pack_path) == 0) {
            ending->words = &pack->words;
            library->levels[kept++] = library->levels[i];
        }
    }
    library->count = kept;
    ending->lines.id = TEXT;
    ending->screen.title = arena_printf(ending->screen.arena, "The end - %s", ending->words->title);
}
