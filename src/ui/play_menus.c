/* The menu of a paused game, and the question on leaving one. */
#include "player/keeping.h"
#include "player/room_titles.h"
#include "ui/hint_screen.h"
#include "ui/play_screen.h"

enum { MOST_NOTE_LINES = 4 };
enum { THEN_QUIT = 1, THEN_REPLACE = 2 };

Menu *play_menu_push(PlayScreen *playing, const char *heading)
{
    Menu *menu = menu_push(playing->screen.app, heading, playing);
    menu->is_over_play = true;
    return menu;
}

static void look_around(Menu *menu, int id)
{
    (void)id;
    playing_of(menu)->stays_paused = true;
}

void add_look_around(Menu *menu)
{
    menu_add(menu, "Look around", look_around, 0);
}

static void start_again(Menu *menu, int id)
{
    (void)id;
    attempt_start_again(playing_of(menu)->attempt);
    tell_of_beginning(playing_of(menu));
}

void add_start_again(Menu *menu, const char *label)
{
    menu_add(menu, label, start_again, 0);
}

static void show_rooms(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    playing->stays_paused = true;
    route_follow(menu->screen.app,
                 (Route){TO_ROOMS, playing->attempt->level->path, &playing->screen});
}

void add_rooms(Menu *menu)
{
    const World *world = playing_of(menu)->attempt->world;
    if (world->room_count > 1)
        menu_add(menu, rooms_label(menu->screen.arena, world), show_rooms, 0);
}

static void leave(Menu *menu, int choice)
{
    PlayScreen *playing = playing_of(menu);
    if (choice & THEN_REPLACE)
        replace_saved_game(playing->attempt);
    playing->may_leave = true;
    if (choice & THEN_QUIT)
        app_quit(menu->screen.app);
    else
        route_follow(menu->screen.app, (Route){TO_LAUNCHER, .instead_of = &playing->screen});
}

/* False if there is nothing to ask. */
static bool ask_about_saved_game(PlayScreen *playing, int then)
{
    const Attempt *attempt = playing->attempt;
    if (playing->may_leave || !attempt || !has_unsaved_progress(attempt))
        return false;
    Menu *menu = play_menu_push(playing, "Which game do you want to keep?");
    Arena *arena = menu->screen.arena;
    const Bookmark *saved = &saves_find(attempt->saves, attempt->level->path)->bookmark;
    menu_set_text(menu, "This level has one saved game, and yours is further on than the game that "
                        "you are leaving.");
    menu_add(menu, "Keep the saved game", leave, then)->note = time_text(arena, saved->ticks);
    menu_add(menu, "Replace it with this one", leave, then | THEN_REPLACE)->note =
        time_text(arena, attempt_ticks(attempt));
    menu_add(menu, "Go back to playing", NULL, 0);
    return true;
}

bool play_may_quit(Screen *screen)
{
    return !ask_about_saved_game((PlayScreen *)screen, THEN_QUIT);
}

void go_to_launcher(Menu *menu, int id)
{
    (void)id;
    screen_close(&menu->screen);
    if (!ask_about_saved_game(playing_of(menu), 0))
        leave(menu, 0);
}

void add_ways_out(Menu *menu)
{
    menu_add(menu, "All levels", go_to_launcher, 0);
    menu_add_quit(menu);
}

static void ask_for_hint(Menu *menu, int id)
{
    (void)id;
    audio_pause(menu->screen.app->audio, false);
    hint_screen_push(menu->screen.app, playing_of(menu)->attempt->history);
}

static void continue_saved_game(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    const Bookmark *saved = other_saved_game(playing->attempt);
    if (saved)
        attempt_continue(playing->attempt, saved);
    tell_of_beginning(playing);
}

static void go_on_in_room(Menu *menu, int room)
{
    PlayScreen *playing = playing_of(menu);
    Attempt *attempt = playing->attempt;
    room = min_int(room, attempt->world->room_count - 1); /* It may have been reloaded. */
    playing->is_told[room] &= room != play_status(attempt->play).room;
    attempt_go_on(attempt, room);
    tell_of_room(playing);
}

static void add_free_restarts(Menu *menu, const Attempt *attempt)
{
    if (!attempt->game->engine->rooms_are_puzzles || attempt->world->room_count == 1)
        return;
    Arena *arena = menu->screen.arena;
    int room = play_status(attempt->play).room;
    int hub = headway_of(arena, attempt->play).hub;
    menu_add(menu, arena_printf(arena, "Restart this %s", room_word(attempt->world)), go_on_in_room,
             room);
    if (hub != NO_ROOM && hub != room && attempt->is_whole)
        menu_add(menu, "To the main level", go_on_in_room, hub);
}

static void show_guide(Menu *menu, int id)
{
    (void)id;
    const Attempt *attempt = playing_of(menu)->attempt;
    help_push(menu->screen.app, attempt->game, attempt->play);
}

static void edit(Menu *menu, int id)
{
    (void)id;
    PlayScreen *playing = playing_of(menu);
    App *app = menu->screen.app;
    playing->stays_paused = true;
    app->open_editor(app, playing->attempt->level->path, play_status(playing->attempt->play).room);
}

static bool take_pause_input(Menu *menu, const Input *input)
{
    PauseMap *map = playing_of(menu)->map;
    bool resumes = input_is_new_press(input) && input->nav == NAV_NONE &&
                   bindings_action(&menu->screen.app->bindings, input->key) == ACTION_PAUSE;
    if (resumes)
        screen_close(&menu->screen);
    return resumes || (map && pause_map_input(map, input, MENU_FIGURE));
}

/* "" if it has none. */
static const char *tip_of(const Attempt *attempt)
{
    const char *tip = level_room_words(attempt->level, play_status(attempt->play).room)->tip;
    tip = tip ? tip : attempt->level->words.tip;
    return tip ? tip : "";
}

static const char *with_line(Arena *arena, const char *first, const char *second)
{
    return arena_printf(arena, "%s%s%s", first, *first && *second ? "\n" : "", second);
}

/* A reload drops it, even under the menu. */
static PauseMap *map_of(PlayScreen *playing)
{
    if (!playing->map)
        playing->map = pause_map_new(playing->attempt);
    return playing->map;
}

static void draw_map(Menu *menu, Canvas *canvas, Box box)
{
    PlayScreen *playing = playing_of(menu);
    const Attempt *attempt = playing->attempt;
    /* The map names the room. */
    const char *credits = playing->credits;
    if (attempt->world->rooms[play_status(attempt->play).room].title)
        credits += strcspn(credits, "\n") + (strchr(credits, '\n') != NULL);
    const char *notes = with_line(canvas->arena, tip_of(attempt), credits);
    int height = min_int(paragraph_size(notes, box.w).y, MOST_NOTE_LINES * LINE_HEIGHT);
    paint_paragraph(canvas, box_cut(&box, UP, height), COLOUR_FAINT, notes);
    box_cut(&box, UP, height > 0 ? WIDGET_GAP : 0);
    pause_map_draw(map_of(playing), canvas, box, MENU_FIGURE);
}

void pause_menu_push(PlayScreen *playing)
{
    const Attempt *attempt = playing->attempt;
    Menu *menu = play_menu_push(playing, "Paused");
    menu->input = take_pause_input;
    if (attempt->world->room_count > 1) {
        menu->draw_figure = draw_map;
        menu->figure_size = pause_map_size(map_of(playing));
    } else {
        menu_set_text(menu, "%s", with_line(menu->screen.arena, playing->credits, tip_of(attempt)));
    }
    menu_add(menu, "Resume", NULL, 0);
    add_look_around(menu);
    menu_add(menu, "Hint", ask_for_hint, 0);
    add_free_restarts(menu, attempt);
    add_start_again(menu, "Start again");
    if (other_saved_game(attempt))
        menu_add(menu, "Continue the saved game", continue_saved_game, 0);
    add_rooms(menu);
    menu_add(menu, "Guide and controls", show_guide, 0)->stays = true;
    menu_add_settings(menu);
    if (menu->screen.app->open_editor)
        menu_add(menu, "Edit this level", edit, 0);
    add_ways_out(menu);
}
