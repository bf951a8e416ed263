/* The screen on which a pack's words and order are edited. */
#include "base/path.h"
#include "base/text.h"
#include "editor/model/pack_document.h"
#include "editor/model/rooms.h"
#include "editor/screen/commands.h"
#include "editor/screen/editor.h"
#include "ui/menu.h"

enum { TOPICS = 1, LINES, EARLIER, LATER, UNDO, REDO, DONE };
enum { LABEL_WIDTH = 9 * GLYPH_WIDTH, PREVIEW_LINES = 5 };
enum { OF_PACK = 1 << 0, OF_LEVEL = 1 << 1, OF_ROOM = 1 << 2, NO_LEVEL = -1 };

typedef struct WordsKey {
    const char *name;
    unsigned topics;
    bool has_paragraphs;
    const char *help;
} WordsKey;

static const WordsKey keys[] = {
    {"title", OF_PACK | OF_LEVEL | OF_ROOM, false, "The name that the player sees."},
    {"author", OF_PACK | OF_LEVEL, false, "Who made it."},
    {"about", OF_PACK, true, "Shown in the launcher."},
    {"opening", OF_PACK | OF_LEVEL, true, "Shown before play begins."},
    {"tip", OF_LEVEL | OF_ROOM, true, "Shown as it begins, without pausing."},
    {"par", OF_LEVEL, false,
     "The time to beat for a medal, such as 1:05. Without one, it is the time of the level's "
     "replay."},
    {"ending", OF_PACK | OF_LEVEL, true, "Shown when it is won."},
    {"credits", OF_PACK, true, "Shown after the pack's ending."},
};

/* A paragraph of a key's text. After the last there is an empty one, for adding another. */
typedef struct Line {
    const WordsKey *key;
    Span span; /* in that text */
    const char *text;
} Line;

typedef struct PackScreen {
    Screen screen;
    PackDocument pack;
    /* The list on the left has the pack, its levels, and under the chosen level its rooms. */
    int place;    /* of that level, or NO_LEVEL */
    int room;     /* or NO_ROOM */
    Level *level; /* opened for its rooms' names; or NULL */
    List topics, lines;
    bool lines_have_focus;
    Line edited;
    const char *problem;
} PackScreen;

static int room_count(const PackScreen *screen)
{
    const World *world = screen->level ? screen->level->world : NULL;
    return world && world->room_count > 1 ? world->room_count : 0;
}

static Topic topic_of(const PackScreen *screen)
{
    return (Topic){screen->place == NO_LEVEL ? NULL : screen->pack.levels[screen->place].name,
                   screen->room == NO_ROOM ? NULL : screen->level->world->rooms[screen->room].name};
}

/* Follows the chosen level to its place, which a change may have moved. */
static void choose_topic(PackScreen *screen, const char *name, int room)
{
    const PackDocument *pack = &screen->pack;
    screen->place = NO_LEVEL;
    for (int i = 0; name && i < pack->level_count; i++)
        screen->place = strcmp(pack->levels[i].name, name) == 0 ? i : screen->place;
    const char *path = screen->place == NO_LEVEL ? NULL : pack->levels[screen->place].listed->path;
    if (!path || !screen->level || strcmp(screen->level->given, path) != 0) {
        level_close(screen->level);
        screen->level = path ? level_open(path) : NULL;
    }
    screen->room = room < room_count(screen) ? room : NO_ROOM;
    screen->topics.count = 1 + pack->level_count + room_count(screen);
    screen->topics.selected = screen->place + 1 + screen->room + 1;
}

/* The place of the level that a row on the left is, or is a room of. */
static int place_of_row(const PackScreen *screen, int row, int *room)
{
    int beyond = row - (screen->place + 1);
    bool is_room = beyond > 0 && beyond <= room_count(screen);
    *room = is_room ? beyond - 1 : NO_ROOM;
    if (is_room)
        return screen->place;
    return row - 1 - (beyond > 0 ? room_count(screen) : 0);
}

static Line *list_lines(PackScreen *screen, Arena *arena)
{
    Topic topic = topic_of(screen);
    unsigned about = topic.level ? OF_LEVEL : OF_PACK;
    Line *lines = NULL;
    screen->lines.count = 0;
    for (const WordsKey *key = keys; key < keys + COUNT(keys); key++) {
        if (!(key->topics & (topic.room ? OF_ROOM : about)))
            continue;
        const char *text = pack_words(arena, &screen->pack, topic, key->name);
        size_t length = 1;
        for (size_t at = 0; length > 0 && (at == 0 || key->has_paragraphs || text[at]);) {
            length = strcspn(text + at, "\n");
            *ARENA_PUSH(arena, lines, screen->lines.count) =
                (Line){key, {at, at + length}, arena_string(arena, text + at, length)};
            at += length + (text[at + length] != '\0');
        }
    }
    screen->lines.selected = clamp(screen->lines.selected, 0, screen->lines.count - 1);
    return lines;
}

static const char *topic_label(const PackScreen *screen, Arena *arena, int row)
{
    const PackDocument *pack = &screen->pack;
    int room = NO_ROOM;
    int place = place_of_row(screen, row, &room);
    if (place == NO_LEVEL)
        return "The whole pack";
    Topic topic = {pack->levels[place].name,
                   room == NO_ROOM ? NULL : screen->level->world->rooms[room].name};
    const char *title = pack_words(arena, pack, topic, "title");
    if (room == NO_ROOM)
        return arena_printf(arena, "%d %s", place + 1, *title ? title : topic.level);
    return arena_printf(arena, "   %s",
                        room_caption(arena, *title ? &(Room){topic.room, .title = title}
                                                   : &screen->level->world->rooms[room]));
}

static void draw_text(Canvas *canvas, Box box, Rgb colour, const char *text)
{
    box_cut(&box, LEFT, WIDGET_GAP);
    paint_text(canvas, box, ALIGN_LEFT, colour, "%s", printable(canvas->arena, text));
}

static void draw_topics(PackScreen *screen, Canvas *canvas, Box box)
{
    List *list = &screen->topics;
    list_draw(list, canvas, box, ROW_HEIGHT);
    for (int i = list->top; i < list->end; i++) {
        if (i == list->selected && screen->lines_have_focus)
            paint_rounded(canvas, list_row(list, i), COLOUR_EDGE);
        draw_text(canvas, list_row(list, i), COLOUR_TEXT, topic_label(screen, canvas->arena, i));
    }
}

static void draw_lines(PackScreen *screen, Canvas *canvas, Box box)
{
    List *list = &screen->lines;
    Topic topic = topic_of(screen);
    const Line *lines = list_lines(screen, canvas->arena);
    const Line *chosen = &lines[list->selected];
    Box preview = box_inset(box_cut(&box, DOWN, PREVIEW_LINES * LINE_HEIGHT + PADDING), WIDGET_GAP);
    paint_paragraph(canvas, preview, COLOUR_FAINT,
                    *chosen->text ? printable(canvas->arena, chosen->text) : chosen->key->help);
    draw_text(canvas, box_cut(&box, UP, ROW_HEIGHT), COLOUR_ACCENT,
              topic.room    ? arena_printf(canvas->arena, "Room %s", topic.room)
              : topic.level ? topic.level
                            : BOOKLET_FILE);
    list_draw(list, canvas, box, ROW_HEIGHT);
    for (int i = list->top; i < list->end; i++) {
        Box row = list_row(list, i);
        bool is_first = lines[i].span.start == 0;
        if (i == list->selected && !screen->lines_have_focus)
            paint_fill(canvas, row, COLOUR_PANEL);
        draw_text(canvas, box_cut(&row, LEFT, LABEL_WIDTH), COLOUR_FAINT,
                  is_first ? lines[i].key->name : "");
        const char *blank = is_first ? "…" : "+ paragraph";
        draw_text(canvas, row, *lines[i].text ? COLOUR_TEXT : COLOUR_FAINT,
                  *lines[i].text ? lines[i].text : blank);
    }
}

static void draw(Screen *base, Canvas *canvas)
{
    PackScreen *screen = (PackScreen *)base;
    Box box = canvas->whole;
    paint_fill(canvas, box, COLOUR_PANEL);
    box = box_inset(box, PADDING);
    Box head = box_cut(&box, UP, ROW_HEIGHT + WIDGET_GAP);
    Box row = box_cut(&box, DOWN, BUTTON_HEIGHT);
    draw_text(canvas, head, COLOUR_ACCENT, base->title);
    draw_text(canvas, box_cut(&box, DOWN, ROW_HEIGHT + WIDGET_GAP),
              screen->problem ? COLOUR_BAD : COLOUR_FAINT,
              screen->problem ? screen->problem
                              : "Each change is saved at once. Ctrl+↑↓ moves a level.");
    button_in_row(canvas, &row, LEFT, EARLIER, "↑ Earlier", false);
    button_in_row(canvas, &row, LEFT, LATER, "↓ Later", false);
    button_in_row(canvas, &row, RIGHT, DONE, "Done", true);
    button_in_row(canvas, &row, RIGHT, REDO, "Redo", false);
    button_in_row(canvas, &row, RIGHT, UNDO, "Undo", false);
    draw_topics(screen, canvas, box_cut(&box, LEFT, box.w * 2 / 5));
    paint_fill(canvas, box_inset(box_cut(&box, LEFT, PADDING + 1), WIDGET_GAP), COLOUR_EDGE);
    draw_lines(screen, canvas, box);
}

/* If the paragraph is no longer where it was, the typed one is added, so that neither is lost. */
static const char *take_paragraph(void *context, const char *typed)
{
    PackScreen *screen = context;
    Arena *arena = screen->screen.arena;
    Topic topic = topic_of(screen);
    Line line = screen->edited;
    pack_refresh(&screen->pack);
    const char *old = pack_words(arena, &screen->pack, topic, line.key->name);
    size_t size = strlen(old);
    if (!line.key->has_paragraphs)
        line.span = (Span){0, size};
    else if (!*line.text || line.span.end > size ||
             !text_starts_with(old + line.span.start, line.text))
        line.span = (Span){size, size};
    Buffer text = {.arena = arena};
    const char *const parts[] = {arena_string(arena, old, line.span.start),
                                 typed + strspn(typed, " "),
                                 old + line.span.end + (old[line.span.end] == '\n')};
    for (int i = 0; i < COUNT(parts); i++) {
        bool needs_break = *parts[i] && text.size > 0 && text.data[text.size - 1] != '\n';
        buffer_printf(&text, "%s%s", needs_break ? "\n" : "", parts[i]);
    }
    size = text.size - (text.size > 0 && text.data[text.size - 1] == '\n');
    const char *problem = pack_set_words(&screen->pack, topic, line.key->name,
                                         arena_string(arena, buffer_bytes(&text).data, size));
    choose_topic(screen, topic.level, screen->room);
    return problem;
}

static void ask_for_paragraph(PackScreen *screen)
{
    screen->edited = list_lines(screen, screen->screen.arena)[screen->lines.selected];
    if (strlen(screen->edited.text) >= TEXT_FIELD_SIZE)
        screen->problem = "This paragraph is so long that it needs a text editor.";
    else
        prompt_push(screen->screen.app, screen->edited.key->name, screen->edited.text,
                    take_paragraph, screen);
}

static int button_of(const Input *input)
{
    if (input->kind != INPUT_PRESS)
        return clicked(input);
    if (!input->ctrl)
        return input->nav == NAV_BACK && !input->repeat ? DONE : 0;
    CommandId command = command_of_key(input);
    if (command == DO_MOVE_EARLIER || input->symbol == SDLK_UP)
        return EARLIER;
    if (command == DO_MOVE_LATER || input->symbol == SDLK_DOWN)
        return LATER;
    if (command == DO_UNDO)
        return UNDO;
    return command == DO_REDO ? REDO : 0;
}

static void press_button(PackScreen *screen, int button)
{
    const char *level = topic_of(screen).level;
    if (button == DONE)
        screen_close(&screen->screen);
    else if (button == UNDO || button == REDO)
        screen->problem = pack_undo_or_redo(&screen->pack, button == UNDO ? -1 : 1);
    else if (level)
        screen->problem = pack_move_level(&screen->pack, screen->place, button == EARLIER ? -1 : 1);
    else
        screen->problem = "Choose the level to move first.";
    choose_topic(screen, level, screen->room);
}

static void steer_topics(PackScreen *screen, const Input *input)
{
    ListEvent event = list_input(&screen->topics, input);
    int room = NO_ROOM;
    int place = place_of_row(screen, screen->topics.selected, &room);
    if (event == LIST_MOVED || event == LIST_CHOSEN) {
        choose_topic(screen, place == NO_LEVEL ? NULL : screen->pack.levels[place].name, room);
        screen->lines_have_focus = event == LIST_CHOSEN && input->kind == INPUT_PRESS;
        screen->lines.selected = 0;
    }
}

static void input(Screen *base, const Input *input)
{
    PackScreen *screen = (PackScreen *)base;
    bool is_press = input->kind == INPUT_PRESS;
    if (is_press || input_is_click(input))
        screen->problem = NULL;
    if (button_of(input) >= EARLIER) {
        press_button(screen, button_of(input));
    } else if (is_press && input->ctrl) {
        return;
    } else if (is_press && (input->symbol == SDLK_TAB || input_sideways(input))) {
        screen->lines_have_focus =
            input->symbol == SDLK_TAB ? !screen->lines_have_focus : input->nav == NAV_RIGHT;
    } else if (is_press ? !screen->lines_have_focus : input->target.id == TOPICS) {
        steer_topics(screen, input);
    } else {
        ListEvent event = list_input(&screen->lines, input);
        screen->lines_have_focus |= event == LIST_MOVED;
        if (event == LIST_CHOSEN)
            ask_for_paragraph(screen);
    }
}

static void close_screen(Screen *base)
{
    PackScreen *screen = (PackScreen *)base;
    level_close(screen->level);
    pack_document_close(&screen->pack);
}

void pack_screen_push(App *app, const char *folder, const char *level)
{
    static const ScreenKind kind = {sizeof(PackScreen), .input = input, .draw = draw,
                                    .close = close_screen};
    PackScreen *screen = app_push(app, &kind);
    Arena *arena = screen->screen.arena;
    const char *problem = pack_document_open(&screen->pack, arena, folder);
    screen->topics.id = TOPICS;
    screen->lines = (List){.id = LINES, .follows_mouse = true};
    if (problem) {
        screen_close(&screen->screen);
        message_push(app, "Cannot edit this pack", problem);
        return;
    }
    screen->screen.title = arena_printf(arena, "Editing the pack %s",
                                        printable(arena, path_name(screen->pack.folder)));
    choose_topic(screen, level, NO_ROOM);
}
