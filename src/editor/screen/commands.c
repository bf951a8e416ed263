#include "editor/screen/commands.h"

#include "editor/screen/actions.h"
#include "editor/screen/editor_screen.h"

enum { CTRL = 1 << 0, SHIFT = 1 << 1, ALT = 1 << 2 };

typedef enum Need {
    ALWAYS,
    WITH_ROOMS,
    WITH_SIZES,
    WITH_SIDES,
    WITH_SEARCH,
    WITH_OWN_TILES,
    WITH_SPRITES,
} Need;

typedef struct EditorCommand {
    const char *label;
    unsigned held;
    SDL_Keycode key;
    EditorAction *action;
    int how; /* for an action that takes it; the others get the command's id */
    Need need;
    bool starts_group;
} EditorCommand;

/* A command whose action is told its id. */
#define OWN(id, label, held, key, action, ...) [id] = {label, held, key, action, id, __VA_ARGS__}

const char *const menu_names[MENU_COUNT] = {"File", "Edit", "Room", "View", "Test"};
static const CommandId menu_starts[MENU_COUNT + 1] = {DO_NEW,     DO_UNDO, DO_ADD_ROOM,
                                                      DO_ZOOM_IN, DO_PLAY, DO_TOOL};

static void act_open_menu(Editor *editor, int how)
{
    if (how == DO_OPEN_MENU || !cancel_something(editor))
        command_menu_push(editor, MENU_FILE);
}

static const EditorCommand commands[COMMAND_COUNT] = {
    OWN(DO_NEW, "New level…", CTRL | SHIFT, SDLK_n, act_on_file, ALWAYS),
    OWN(DO_OPEN, "Open…", CTRL, SDLK_o, act_on_file, ALWAYS),
    OWN(DO_SAVE, "Save", CTRL, SDLK_s, act_on_file, ALWAYS, true),
    OWN(DO_SAVE_AS, "Save as…", CTRL | SHIFT, SDLK_s, act_on_file, ALWAYS),
    OWN(DO_EDIT_PACK, "Pack's words and order…", CTRL, SDLK_p, act_on_file, ALWAYS, true),
    OWN(DO_HELP, "Help", 0, SDLK_F1, act_on_view, ALWAYS, true),
    OWN(DO_CLOSE, "Close the editor", CTRL, SDLK_w, act_on_file, ALWAYS, true),
    OWN(DO_QUIT, "Quit", CTRL, SDLK_q, act_on_file, ALWAYS),

    OWN(DO_UNDO, "Undo", CTRL, SDLK_z, act_on_room, ALWAYS),
    OWN(DO_REDO, "Redo", CTRL, SDLK_y, act_on_room, ALWAYS),
    OWN(DO_CUT, "Cut", CTRL, SDLK_x, act_on_selection, ALWAYS, true),
    OWN(DO_COPY, "Copy", CTRL, SDLK_c, act_on_selection, ALWAYS),
    OWN(DO_PASTE, "Paste", CTRL, SDLK_v, act_on_selection, ALWAYS),
    OWN(DO_DELETE, "Delete", 0, SDLK_DELETE, act_on_selection, ALWAYS),
    OWN(DO_SELECT_ALL, "Select all", CTRL, SDLK_a, act_on_selection, ALWAYS),
    OWN(DO_FLIP, "Flip selection or room", CTRL, SDLK_f, act_on_selection, ALWAYS),
    [DO_SHIFT + UP] = {"Shift the room up", SHIFT, SDLK_UP, act_shift, UP, ALWAYS, true},
    [DO_SHIFT + RIGHT] = {"Shift it right", SHIFT, SDLK_RIGHT, act_shift, RIGHT},
    [DO_SHIFT + DOWN] = {"Shift it down", SHIFT, SDLK_DOWN, act_shift, DOWN},
    [DO_SHIFT + LEFT] = {"Shift it left", SHIFT, SDLK_LEFT, act_shift, LEFT},
    OWN(DO_CLEAR_ROOM, "Clear it", 0, 0, act_on_room, ALWAYS),
    OWN(DO_DEFINE_TILE, "Define a new tile…", CTRL, SDLK_t, act_on_tiles, WITH_OWN_TILES, true),
    OWN(DO_DRAW_SPRITE, "Draw its frames…", 0, SDLK_d, act_on_view, WITH_SPRITES, true),

    OWN(DO_ADD_ROOM, "Add a room", CTRL, SDLK_n, act_on_room, WITH_ROOMS),
    OWN(DO_COPY_ROOM, "Copy this room", CTRL | SHIFT, SDLK_c, act_on_room, WITH_ROOMS),
    OWN(DO_INSERT_ROOM, "Insert the copy", CTRL | SHIFT, SDLK_v, act_on_room, WITH_ROOMS),
    OWN(DO_APPEND, "Append a level…", 0, 0, act_on_file, WITH_ROOMS),
    OWN(DO_MOVE_EARLIER, "Move earlier", CTRL, SDLK_PAGEUP, act_on_room, WITH_ROOMS, true),
    OWN(DO_MOVE_LATER, "Move later", CTRL, SDLK_PAGEDOWN, act_on_room, WITH_ROOMS),
    [DO_RESIZE + UP] = {"Shorter", CTRL, SDLK_UP, act_resize, UP, WITH_SIZES, true},
    [DO_RESIZE + RIGHT] = {"Wider", CTRL, SDLK_RIGHT, act_resize, RIGHT, WITH_SIZES},
    [DO_RESIZE + DOWN] = {"Taller", CTRL, SDLK_DOWN, act_resize, DOWN, WITH_SIZES},
    [DO_RESIZE + LEFT] = {"Narrower", CTRL, SDLK_LEFT, act_resize, LEFT, WITH_SIZES},
    OWN(DO_DELETE_ROOM, "Delete this room", CTRL, SDLK_DELETE, act_on_room, WITH_ROOMS, true),
    OWN(DO_CLEAR_LEVEL, "Clear the level", 0, 0, act_on_room, WITH_ROOMS),

    [DO_ZOOM_IN] = {"Zoom in", 0, SDLK_PLUS, act_zoom, 1},
    [DO_ZOOM_OUT] = {"Zoom out", 0, SDLK_MINUS, act_zoom, -1},
    OWN(DO_FIT, "Fit the room", 0, SDLK_0, act_on_view, ALWAYS),
    OWN(DO_GRID, "Grid", 0, SDLK_g, act_on_view, ALWAYS),
    OWN(DO_SEARCH, "Search the tiles", 0, SDLK_SLASH, act_on_view, WITH_SEARCH, true),
    OWN(DO_NEXT_TAB, "Next tab", 0, SDLK_TAB, act_on_view, ALWAYS),
    OWN(DO_FOCUS_ROWS, "Go to the properties", 0, SDLK_RETURN, act_on_view, ALWAYS),
    OWN(DO_ROOM_MAP, "Map of all rooms", 0, SDLK_m, act_on_view, WITH_ROOMS, true),
    [DO_PREVIOUS_ROOM] = {"Previous room", 0, SDLK_PAGEUP, act_step_room, -1, WITH_ROOMS},
    [DO_NEXT_ROOM] = {"Next room", 0, SDLK_PAGEDOWN, act_step_room, 1, WITH_ROOMS},
    [DO_FIRST_ROOM] = {"First room", 0, SDLK_HOME, act_step_room, -MAX_ROOMS, WITH_ROOMS},
    [DO_LAST_ROOM] = {"Last room", 0, SDLK_END, act_step_room, MAX_ROOMS, WITH_ROOMS},

    [DO_PLAY] = {"Play from the cursor", 0, SDLK_F5, play_test_start, FROM_CURSOR},
    [DO_PLAY_LEVEL] = {"Play from the start", CTRL, SDLK_F5, play_test_start, FROM_LEVEL},
    [DO_SOLVE] = {"Solve from this room", 0, SDLK_F6, solving_start, FROM_ROOM, ALWAYS, true},
    [DO_SOLVE_CURSOR] = {"Solve from the cursor", SHIFT, SDLK_F6, solving_start, FROM_CURSOR},
    [DO_SOLVE_LEVEL] = {"Solve from the start", CTRL, SDLK_F6, solving_start, FROM_LEVEL,
                        WITH_ROOMS},
    OWN(DO_PROBLEMS, "Problems", 0, SDLK_F7, act_on_view, ALWAYS, true),

    [DO_TOOL + TOOL_PAINT] = {"Paint", 0, SDLK_b, act_choose_tool, TOOL_PAINT},
    [DO_TOOL + TOOL_ERASE] = {"Erase", 0, SDLK_e, act_choose_tool, TOOL_ERASE},
    [DO_TOOL + TOOL_FILL] = {"Fill", 0, SDLK_f, act_choose_tool, TOOL_FILL},
    [DO_TOOL + TOOL_RECTANGLE] = {"Rectangle", 0, SDLK_r, act_choose_tool, TOOL_RECTANGLE},
    [DO_TOOL + TOOL_PICK] = {"Pick", 0, SDLK_i, act_choose_tool, TOOL_PICK},
    [DO_TOOL + TOOL_SELECT] = {"Select, or move a thing", 0, SDLK_s, act_choose_tool, TOOL_SELECT},
    [DO_TOOL + TOOL_PAN] = {"Pan", 0, SDLK_h, act_choose_tool, TOOL_PAN},
    [DO_GO + UP] = {"Go to or add the room above", ALT, SDLK_UP, act_go, UP, WITH_SIDES},
    [DO_GO +
        RIGHT] = {"Go to or add the room to the right", ALT, SDLK_RIGHT, act_go, RIGHT, WITH_SIDES},
    [DO_GO + DOWN] = {"Go to or add the room below", ALT, SDLK_DOWN, act_go, DOWN, WITH_SIDES},
    [DO_GO +
        LEFT] = {"Go to or add the room to the left", ALT, SDLK_LEFT, act_go, LEFT, WITH_SIDES},
    [DO_PREVIOUS_SWATCH] = {"Previous tile", 0, SDLK_COMMA, brush_step_swatch, -1},
    [DO_NEXT_SWATCH] = {"Next tile", 0, SDLK_PERIOD, brush_step_swatch, 1},
    OWN(DO_OPEN_MENU, "Menus", 0, SDLK_F10, act_open_menu, ALWAYS),
    OWN(DO_CANCEL, "Cancel", 0, SDLK_ESCAPE, act_open_menu, ALWAYS),
    OWN(DO_UNDEFINE_TILE, "Remove this tile", 0, 0, act_on_tiles, WITH_OWN_TILES),
    OWN(DO_ADD_LAYER, "Add a layer", 0, 0, act_on_layers, ALWAYS),
    OWN(DO_REMOVE_LAYER, "Remove layer", 0, 0, act_on_layers, ALWAYS),
    OWN(DO_ADD_FIGURE, "Add a figure", 0, 0, act_on_layers, ALWAYS),
    OWN(DO_REMOVE_FIGURE, "Remove figure", 0, 0, act_on_layers, ALWAYS),
};

/* Other keys that people try. */
static const struct {
    unsigned held;
    SDL_Keycode key;
    CommandId id;
} aliases[] = {
    {CTRL | SHIFT, SDLK_z, DO_REDO},
    {0, SDLK_BACKSPACE, DO_DELETE},
    {0, SDLK_EQUALS, DO_ZOOM_IN},
    {0, SDLK_p, DO_PLAY},
};

bool command_applies(const Editor *editor, CommandId id)
{
    const Schema *schema = editor_world(editor)->schema;
    const bool is_met[] = {
        [ALWAYS] = true,
        [WITH_ROOMS] = schema->max_rooms > 1,
        [WITH_SIZES] = !point_equal(schema->min_size, schema->max_size),
        [WITH_SIDES] = schema->parts & (PART_SIDE_EXITS | PART_PLACE),
        [WITH_OWN_TILES] = schema->own_tiles != NULL,
        [WITH_SPRITES] = schema->parts & PART_SPRITES,
        [WITH_SEARCH] = editor->swatches.count > FEW_SWATCHES,
    };
    return is_met[commands[id].need];
}

void command_do(Editor *editor, CommandId id)
{
    if (!command_applies(editor, id))
        return;
    tools_release(editor);
    editor_settle(editor);
    commands[id].action(editor, commands[id].how);
    editor_settle(editor);
}

CommandId command_of_key(const Input *press)
{
    if (press->symbol == SDLK_UNKNOWN)
        return NO_SUCH_COMMAND;
    unsigned held = (press->ctrl ? CTRL : 0) | (press->shift ? SHIFT : 0) | (press->alt ? ALT : 0);
    for (int i = 0; i < COUNT(aliases); i++) {
        if (aliases[i].key == press->symbol && aliases[i].held == held)
            return aliases[i].id;
    }
    CommandId id = 0;
    while (id < COMMAND_COUNT && (commands[id].key != press->symbol || commands[id].held != held))
        id++;
    return id;
}

/* A key that is held down must not add or delete room after room. */
static bool may_repeat(CommandId id)
{
    EditorAction *action = commands[id].action;
    return id == DO_UNDO || id == DO_REDO || action == act_shift || action == act_resize ||
           action == act_zoom || action == act_step_room || action == brush_step_swatch;
}

bool command_press(Editor *editor, const Input *press)
{
    CommandId id = command_of_key(press);
    if (id != NO_SUCH_COMMAND && (!press->repeat || may_repeat(id)))
        command_do(editor, id);
    return id != NO_SUCH_COMMAND;
}

const char *command_label(CommandId id)
{
    return commands[id].label;
}

static const char *key_name(SDL_Keycode key)
{
    static const struct {
        SDL_Keycode key;
        const char *name;
    } names[] = {{SDLK_UP, "↑"},         {SDLK_RIGHT, "→"},     {SDLK_DOWN, "↓"},
                 {SDLK_LEFT, "←"},       {SDLK_PAGEUP, "PgUp"}, {SDLK_PAGEDOWN, "PgDn"},
                 {SDLK_RETURN, "Enter"}, {SDLK_DELETE, "Del"},  {SDLK_UNKNOWN, ""}};
    for (int i = 0; i < COUNT(names); i++) {
        if (names[i].key == key)
            return names[i].name;
    }
    return SDL_GetKeyName(key);
}

const char *command_keys(Arena *arena, CommandId id)
{
    unsigned held = commands[id].held;
    return arena_printf(arena, "%s%s%s%s", held & CTRL ? "Ctrl+" : "", held & SHIFT ? "Shift+" : "",
                        held & ALT ? "Alt+" : "", key_name(commands[id].key));
}

static void choose(Menu *menu, int id)
{
    command_do(menu->context, id);
}

static MenuId menu_beside(const Editor *editor, MenuId menu, int step)
{
    do
        menu = wrap((int)menu + step, MENU_COUNT);
    while (!command_applies(editor, menu_starts[menu]));
    return menu;
}

/* The arrows and the mouse go along the bar from menu to menu. */
static bool go_along_bar(Menu *menu, const Input *input)
{
    Editor *editor = menu->context;
    MenuId wanted = menu_beside(editor, editor->open_menu, input_sideways(input));
    for (MenuId other = 0; input->kind == INPUT_MOUSE_MOVE && other < MENU_COUNT; other++)
        wanted = box_contains(editor->menu_titles[other], input->at) ? other : wanted;
    if (wanted == editor->open_menu)
        return false;
    screen_close(&menu->screen);
    command_menu_push(editor, wanted);
    return true;
}

void command_menu_push(Editor *editor, MenuId which)
{
    Menu *menu =
        drop_down_push(editor->screen.app, menu_names[which], editor->menu_titles[which], editor);
    menu->input = go_along_bar;
    editor->open_menu = which;
    for (CommandId id = menu_starts[which]; id < menu_starts[which + 1]; id++) {
        if (!command_applies(editor, id))
            continue;
        MenuItem *item = menu_add(menu, commands[id].label, choose, (int)id);
        item->note = command_keys(menu->screen.arena, id);
        item->starts_group = commands[id].starts_group;
    }
}
