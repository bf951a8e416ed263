/* The menu of a game that has been won or lost. A win shows its medals, one after another. */
#include "base/text.h"
#include "player/room_titles.h"
#include "ui/medals.h"
#include "ui/play_screen.h"

enum { NEXT_LEVEL_SECONDS = 4, MEDAL_TICKS = 8, LEAP = 6 };
enum {
    FIGURE_WIDTH = 312,
    STAGE_HEIGHT = 52,
    MEDALS_HEIGHT = MEDAL_HEIGHT + 3 * LINE_HEIGHT + 4,
    ENDING_LINES = 6
};

static void go_onward(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    const Attempt *attempt = playing->attempt;
    /* The menu comes back if that level does not load, and must not try it again by itself. */
    playing->has_gone_on = true;
    screen_close(&menu->screen);
    if (attempt->result.next)
        route_follow(menu->screen.app,
                     (Route){TO_SAVED_GAME, attempt->result.next, &playing->screen});
    else if (attempt->level->pack)
        route_follow(menu->screen.app,
                     (Route){TO_ENDING, attempt->level->pack->path, &playing->screen});
}

static void go_on_here(Menu *menu, int id)
{
    (void)id;
    Attempt *attempt = playing_of(menu)->attempt;
    attempt_go_on(attempt, play_status(attempt->play).room);
}

static void race(Menu *menu, int id)
{
    (void)id;
    playing_of(menu)->is_race = true;
    attempt_start_again(playing_of(menu)->attempt);
}

static void read_ending(Menu *menu, int id)
{
    (void)id;
    const Level *level = playing_of(menu)->attempt->level;
    story_push(menu->screen.app, level->title, level->words.ending);
}

static void watch_this_run(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    Attempt *attempt = playing->attempt;
    attempt_review(attempt);
    reloader_stop(&playing->reloader);
    playing->attempt = NULL;
    route_follow(menu->screen.app, (Route){TO_REVIEW, NULL, &playing->screen, .attempt = attempt});
}

static void tick(Menu *menu)
{
    static const char *const numbers[NEXT_LEVEL_SECONDS] = {"1", "2", "3", "4"};
    PlayScreen *playing = playing_of(menu);
    int age = ++playing->result_ticks;
    Medal medal = age / MEDAL_TICKS - 1;
    if (age % MEDAL_TICKS == 0 && medal < MEDAL_COUNT &&
        playing->attempt->result.new_medals & 1U << medal)
        audio_play_ui(menu->screen.app->audio, "medal");
    /* The first item counts down for as long as it has a note. */
    if (!menu->items[0].note)
        return;
    int left = NEXT_LEVEL_SECONDS * TICKS_PER_SECOND - age;
    menu->items[0].note = numbers[left / TICKS_PER_SECOND];
    if (left == 0)
        go_onward(menu, 0);
}

static bool take_input(Menu *menu, const Input *input)
{
    if (input->nav != NAV_NONE || input->kind == INPUT_MOUSE_DOWN || input->kind == INPUT_AWAY)
        menu->items[0].note = NULL;
    bool is_press = input_is_new_press(input);
    if (is_press && bindings_action(&menu->screen.app->bindings, input->key) == ACTION_REWIND)
        screen_pass_on(&menu->screen);
    else if (input->nav == NAV_BACK)
        go_to_launcher(menu, 0);
    return menu->screen.is_closed;
}

/* The game's own hero, as the picture shows him, leaps for joy. */
static void draw_hero(const PlayScreen *playing, Canvas *canvas, Box box)
{
    enum { SMALL_ART = 20, PERIOD = 4 * LEAP };
    const View *view = canvas->picture;
    const Schema *schema = playing->attempt->world->schema;
    const Mark *hero = view->marks;
    while (hero < view->marks + view->mark_count && (hero->identity != IDENTITY_HERO || !hero->art))
        hero++;
    if (hero == view->marks + view->mark_count)
        return;
    int phase = playing->result_ticks % PERIOD;
    box.y -= max_int(0, phase * (2 * LEAP - phase) / LEAP);
    Mark *mark =
        paint_art(canvas, arena_printf(canvas->arena, "%s/%s", schema->game, hero->art), box);
    mark->scale = schema->tile_size / max_int(1, schema->art_zoom) <= SMALL_ART ? 2 : 1;
    mark->frame = playing->result_ticks / 3;
    mark->colour = hero->colour;
}

/* Of the room that practice ended in. */
static const char *room_remark(const Attempt *attempt, Arena *arena)
{
    Milestone last = attempt->milestone;
    const Record *record = saves_find(attempt->saves, attempt->level->path);
    const RoomRecord *best = last.finished == NO_ROOM
                                 ? NULL
                                 : record_room(record, attempt->world->rooms[last.finished].name);
    if (!best || best->ticks == 0 || attempt->watched > 0)
        return "";
    return arena_printf(arena, "%sBest in this %s: %s", best->ticks == last.ticks ? "★ " : "",
                        room_word(attempt->world), time_text(arena, best->ticks));
}

static const char *time_remark(const PlayScreen *playing, Arena *arena)
{
    const Attempt *attempt = playing->attempt;
    int ticks = attempt_ticks(attempt);
    int best = attempt->result.earlier_best;
    if (!attempt->result.counts)
        return room_remark(attempt, arena);
    if (!attempt->is_timed)
        return "";
    if (playing->ghost && ticks == best)
        return "A dead heat with the ghost";
    if (playing->ghost)
        return arena_printf(arena, ticks < best ? "★ %s ahead of the ghost" : "%s behind the ghost",
                            time_text(arena, abs(ticks - best)));
    return best == 0 || ticks < best
               ? "★ your best"
               : arena_printf(arena, "Your best is %s", time_text(arena, best));
}

static const char *medal_remark(const Attempt *attempt, Medal medal, Arena *arena)
{
    const Result *result = &attempt->result;
    int deaths = attempt_deaths(attempt);
    if (medal == MEDAL_COLLECTED && result->items > 0)
        return arena_printf(arena, "%d/%d", result->items - result->items_left, result->items);
    if (medal == MEDAL_UNHARMED && deaths > 0)
        return arena_printf(arena, "%d death%s", deaths, plural(deaths));
    if (medal == MEDAL_PAR)
        return result->par > 0 ? time_text(arena, result->par) : "any time";
    return "";
}

static void draw_medals(const PlayScreen *playing, Canvas *canvas, Box box)
{
    const Attempt *attempt = playing->attempt;
    unsigned held = saves_find(attempt->saves, attempt->level->path)->medals;
    int width = box.w / MEDAL_COUNT;
    paint_rounded(canvas, box, COLOUR_BACK);
    box_cut(&box, UP, WIDGET_GAP);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        Box cell = box_cut(&box, LEFT, width);
        int age = playing->result_ticks - ((int)medal + 1) * MEDAL_TICKS;
        bool is_new = attempt->result.new_medals & 1U << medal;
        bool shows = held & 1U << medal && (!is_new || age >= 0);
        Box place = box_cut(&cell, UP, MEDAL_HEIGHT);
        place.y -= shows && is_new ? max_int(0, LEAP - 2 * age) : 0;
        medal_draw(canvas, place, medal, shows);
        paint_text(canvas, box_cut(&cell, UP, LINE_HEIGHT), ALIGN_CENTRE,
                   shows ? COLOUR_TEXT : COLOUR_FAINT, "%s", medal_label(medal));
        paint_text(canvas, box_cut(&cell, UP, LINE_HEIGHT), ALIGN_CENTRE, COLOUR_FAINT, "%s",
                   medal_remark(attempt, medal, canvas->arena));
        if (shows && is_new)
            paint_text(canvas, box_cut(&cell, UP, LINE_HEIGHT), ALIGN_CENTRE, COLOUR_GOOD, "new!");
    }
}

static const char *closing_words(const Attempt *attempt)
{
    if (attempt->result.counts)
        return attempt->level->words.ending ? attempt->level->words.ending : "";
    return attempt->watched > 0
               ? "A replay played part of this, so the level does not count as won."
               : "This was practice. The level is won by playing it from its start.";
}

static int words_height(const Attempt *attempt)
{
    return paragraph_size(closing_words(attempt), FIGURE_WIDTH - PADDING).y;
}

static void draw_win(Menu *menu, Canvas *canvas, Box box)
{
    const PlayScreen *playing = playing_of(menu);
    const Attempt *attempt = playing->attempt;
    const char *remark = time_remark(playing, canvas->arena);
    Box stage = box_cut(&box, UP, STAGE_HEIGHT);
    draw_hero(playing, canvas, box_cut(&stage, LEFT, STAGE_HEIGHT));
    box_cut(&stage, LEFT, PADDING);
    paint_text(canvas, box_cut(&stage, UP, ROW_HEIGHT), ALIGN_LEFT, WHITE, "%s",
               attempt->level->title);
    paint_text(canvas, box_cut(&stage, UP, ROW_HEIGHT), ALIGN_LEFT, COLOUR_ACCENT, "%s",
               time_text(canvas->arena, attempt_ticks(attempt)));
    paint_text(canvas, box_cut(&stage, UP, ROW_HEIGHT), ALIGN_LEFT,
               text_starts_with(remark, "★") ? COLOUR_GOOD : COLOUR_FAINT, "%s", remark);
    if (attempt->result.counts)
        draw_medals(playing, canvas, box_cut(&box, UP, MEDALS_HEIGHT));
    box_cut(&box, UP, PADDING);
    paint_paragraph(canvas, box, COLOUR_TEXT, closing_words(attempt));
}

static void fill_for_win(Menu *menu, PlayScreen *playing)
{
    const Attempt *attempt = playing->attempt;
    const Result *result = &attempt->result;
    int words = min_int(words_height(attempt), ENDING_LINES * LINE_HEIGHT);
    menu->draw_figure = draw_win;
    menu->figure_size = (Point){FIGURE_WIDTH, STAGE_HEIGHT + (result->counts ? MEDALS_HEIGHT : 0) +
                                                  (words > 0 ? words + PADDING : 0)};
    menu->tick = tick;
    if (result->next || (result->counts && attempt->level->pack)) {
        MenuItem *onward = menu_add(menu, result->next ? "Next level" : "The ending", go_onward, 0);
        /* There is no countdown over words to read, or when the menu has shown before. */
        onward->note = playing->has_gone_on || words > 0 || playing->result_ticks > 0 ? NULL : " ";
    }
    if (words < words_height(attempt))
        menu_add(menu, "Read on", read_ending, 0)->stays = true;
    add_start_again(menu, "Play again");
    if (attempt->is_whole &&
        raceable_win(saves_find(attempt->saves, attempt->level->path), attempt->fingerprint))
        menu_add(menu, "Race your best", race, 0);
    if (!result->counts)
        add_rooms(menu);
}

static void fill_for_loss(Menu *menu, const Attempt *attempt)
{
    const App *app = menu->screen.app;
    bool can_go_on = play_progress_hash(attempt->play) != 0;
    menu_set_text(menu, "%sHold %s to turn back time.",
                  can_go_on ? "All that you have achieved is kept.\n" : "",
                  app_key_label(app, ACTION_REWIND));
    if (can_go_on)
        menu_add(menu,
                 arena_printf(menu->screen.arena, "Go on from this %s", room_word(attempt->world)),
                 go_on_here, 0);
    add_start_again(menu, "Start again");
}

void result_menu_push(PlayScreen *playing)
{
    const Attempt *attempt = playing->attempt;
    bool is_won = attempt->play->tally.outcome == WON;
    const char *heading = attempt->result.counts ? "You won!" : "Well played";
    Menu *menu = play_menu_push(playing, is_won ? heading : "Game over");
    menu->input = take_input;
    if (is_won)
        fill_for_win(menu, playing);
    else
        fill_for_loss(menu, attempt);
    menu_add(menu, "Watch the replay", watch_this_run, 0);
    add_look_around(menu);
    add_ways_out(menu);
}
