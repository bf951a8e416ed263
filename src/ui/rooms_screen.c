/* The rooms of a level that the player has reached, each with its picture and his best time. */
#include "player/room_titles.h"
#include "ui/route.h"
#include "ui/screens.h"
#include "ui/widgets.h"

enum { ROOMS = 1, START, WATCH, BACK };
enum { HEADING_HEIGHT = 24, LIST_PERCENT = 48, WIDEST_LIST = 320, LARGEST_WHOLE_ROOM = 1280 };

typedef struct RoomRow {
    int room;
    const char *title;
    int ticks; /* his best, or 0 */
    bool is_cleared;
} RoomRow;

typedef struct RoomsScreen {
    Screen screen;
    Level *level;
    Screen *instead_of;
    RoomRow *rows;
    List list;
    int ticks;
} RoomsScreen;

static void list_rooms(RoomsScreen *rooms)
{
    Arena *arena = rooms->screen.arena;
    const Level *level = rooms->level;
    const Record *record = saves_find(rooms->screen.app->saves, level->path);
    const bool *reached = rooms_reached(arena, level, record);
    Headway saved = saved_headway(arena, level, record);
    uint64_t fingerprint = world_fingerprint(level->world);
    for (int room = 0; room < level->world->room_count; room++) {
        const RoomRecord *best = record_room(record, level->world->rooms[room].name);
        const RoomSurvey *survey = &saved.rooms[room];
        int ticks = best && best->fingerprint == fingerprint ? best->ticks : 0;
        if (reached[room])
            *ARENA_PUSH(arena, rooms->rows, rooms->list.count) = (RoomRow){
                room, room_title(arena, level, level->world, room), ticks,
                survey->is_cleared || (survey->has_goal && (ticks > 0 || record->win_count > 0))};
    }
}

static void input(Screen *screen, const Input *input)
{
    RoomsScreen *rooms = (RoomsScreen *)screen;
    const Level *level = rooms->level;
    ListEvent event = list_input(&rooms->list, input);
    const char *room = level->world->rooms[rooms->rows[rooms->list.selected].room].name;
    bool asks_to_watch =
        input_is_new_press(input) &&
        (input->key == SDL_SCANCODE_TAB || input->key == KEY_PAD + SDL_CONTROLLER_BUTTON_X);
    if (event == LIST_MOVED)
        audio_play_ui(screen->app->audio, "move");
    else if (event == LIST_CHOSEN || clicked(input) == START)
        route_follow(screen->app, (Route){TO_START, level->path, rooms->instead_of, room});
    else if (level->replay && (asks_to_watch || clicked(input) == WATCH))
        route_follow(screen->app, (Route){TO_REPLAY, level->path, NULL, room, level->replay});
    else if (input->nav == NAV_BACK || clicked(input) == BACK)
        screen_close(screen);
    else if (input->kind == INPUT_DROP)
        screen_pass_on(screen);
}

static void tick(Screen *screen)
{
    ((RoomsScreen *)screen)->ticks++;
}

static void draw_list(RoomsScreen *rooms, Canvas *canvas, Box box)
{
    list_draw(&rooms->list, canvas, box, ROW_HEIGHT);
    for (int i = rooms->list.top; i < rooms->list.end; i++) {
        const RoomRow *room = &rooms->rows[i];
        Box row = list_row(&rooms->list, i);
        const char *time = room->ticks > 0 ? time_text(canvas->arena, room->ticks) : "";
        paint_text(canvas, box_cut(&row, LEFT, ROW_HEIGHT), ALIGN_CENTRE, COLOUR_GOOD, "%s",
                   room->is_cleared ? "✓" : "");
        paint_text(canvas, box_cut(&row, RIGHT, text_width(time) + WIDGET_GAP), ALIGN_LEFT,
                   COLOUR_ACCENT, "%s", time);
        paint_text(canvas, row, ALIGN_LEFT, COLOUR_TEXT, "%s", room->title);
    }
}

/* Of a very large room it shows the middle. */
static void draw_picture(const RoomsScreen *rooms, Canvas *canvas, int number, Box box)
{
    const World *world = rooms->level->world;
    Box whole =
        box_at((Point){0, 0}, point_scale(world->rooms[number].size, world->schema->tile_size));
    Point size = {min_int(whole.w, LARGEST_WHOLE_ROOM), min_int(whole.h, LARGEST_WHOLE_ROOM)};
    View *view = canvas_picture(canvas, size);
    view->tick = rooms->ticks;
    view_room(view, world, number);
    view_follow(view, box_centre(whole), size);
    view_things(view);
    picture_frame_draw(canvas, size, box, START);
}

static void draw_details(const RoomsScreen *rooms, Canvas *canvas, Box box)
{
    const RoomRow *room = &rooms->rows[rooms->list.selected];
    paint_rounded(canvas, box, COLOUR_PANEL);
    box = box_inset(box, PADDING - 2);
    const char *best = room->ticks > 0 ? arena_printf(canvas->arena, "Your best time is %s",
                                                      time_text(canvas->arena, room->ticks))
                                       : "No time yet";
    paint_text(canvas, box_cut(&box, DOWN, LINE_HEIGHT), ALIGN_CENTRE,
               room->ticks > 0 ? COLOUR_GOOD : COLOUR_FAINT, "%s", best);
    paint_text(canvas, box_cut(&box, DOWN, ROW_HEIGHT), ALIGN_CENTRE, WHITE, "%s", room->title);
    draw_picture(rooms, canvas, room->room, box);
}

static void draw(Screen *screen, Canvas *canvas)
{
    RoomsScreen *rooms = (RoomsScreen *)screen;
    const Level *level = rooms->level;
    Box box = canvas->whole;
    paint_fill(canvas, box, COLOUR_BACK);
    Box heading = box_cut(&box, UP, HEADING_HEIGHT);
    paint_fill(canvas, heading, COLOUR_RAISED);
    const char *count = arena_printf(canvas->arena, "%d of %d %ss reached ", rooms->list.count,
                                     level->world->room_count, room_word(level->world));
    paint_text(canvas, box_cut(&heading, RIGHT, text_width(count)), ALIGN_RIGHT, COLOUR_FAINT, "%s",
               count);
    paint_text(canvas, heading, ALIGN_LEFT, COLOUR_ACCENT, " %s", level->title);

    box = box_inset(box, PADDING);
    Box row = box_cut(&box, DOWN, BUTTON_HEIGHT);
    button_in_row(canvas, &row, RIGHT, START, "▶ Practise here", true);
    if (level->replay)
        button_in_row(canvas, &row, RIGHT, WATCH,
                      screen->app->on_pad ? "(X) Solution" : "Tab: solution", false);
    button_in_row(canvas, &row, LEFT, BACK, "Back", false);
    box_cut(&box, DOWN, PADDING);
    draw_list(rooms, canvas, box_cut(&box, LEFT, min_int(box.w * LIST_PERCENT / 100, WIDEST_LIST)));
    box_cut(&box, LEFT, PADDING);
    draw_details(rooms, canvas, box);
}

static void close_screen(Screen *screen)
{
    level_close(((RoomsScreen *)screen)->level);
}

void rooms_push(App *app, Level *level, Screen *instead_of)
{
    static const ScreenKind kind = {sizeof(RoomsScreen), .input = input, .tick = tick, .draw = draw,
                                    .close = close_screen};
    RoomsScreen *rooms = app_push(app, &kind);
    rooms->screen.title = arena_printf(rooms->screen.arena, "Reached - %s", level->title);
    rooms->level = level;
    rooms->instead_of = instead_of ? instead_of : &rooms->screen;
    rooms->list.id = ROOMS;
    list_rooms(rooms);
}
