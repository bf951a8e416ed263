/* Everything that a key, a menu or a button of the editor can do, in one table. */
#pragma once

#include "app/input.h"
#include "wuplay/arena.h"

typedef struct Editor Editor;

typedef enum Tool {
    TOOL_PAINT,
    TOOL_ERASE,
    TOOL_FILL,
    TOOL_RECTANGLE,
    TOOL_PICK,
    TOOL_SELECT,
    TOOL_PAN,
    TOOL_COUNT,
} Tool;

typedef enum MenuId { MENU_FILE, MENU_EDIT, MENU_ROOM, MENU_VIEW, MENU_TEST, MENU_COUNT } MenuId;

extern const char *const menu_names[MENU_COUNT];

/* In the order of the menus. */
typedef enum CommandId {
    DO_NEW,
    DO_OPEN,
    DO_SAVE,
    DO_SAVE_AS,
    DO_EDIT_PACK,
    DO_HELP,
    DO_CLOSE,
    DO_QUIT,

    DO_UNDO,
    DO_REDO,
    DO_CUT,
    DO_COPY,
    DO_PASTE,
    DO_DELETE,
    DO_SELECT_ALL,
    DO_FLIP,
    DO_SHIFT, /* plus a Direction */
    DO_CLEAR_ROOM = DO_SHIFT + DIRECTION_COUNT,
    DO_DEFINE_TILE,
    DO_DRAW_SPRITE,

    DO_ADD_ROOM,
    DO_COPY_ROOM,
    DO_INSERT_ROOM,
    DO_APPEND,
    DO_MOVE_EARLIER,
    DO_MOVE_LATER,
    DO_RESIZE, /* plus a Direction */
    DO_DELETE_ROOM = DO_RESIZE + DIRECTION_COUNT,
    DO_CLEAR_LEVEL,

    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_FIT,
    DO_GRID,
    DO_SEARCH,
    DO_NEXT_TAB,
    DO_FOCUS_ROWS,
    DO_ROOM_MAP,
    DO_PREVIOUS_ROOM,
    DO_NEXT_ROOM,
    DO_FIRST_ROOM,
    DO_LAST_ROOM,

    DO_PLAY,
    DO_PLAY_LEVEL,
    DO_SOLVE,
    DO_SOLVE_CURSOR,
    DO_SOLVE_LEVEL,
    DO_PROBLEMS,

    /* These are in no menu. */
    DO_TOOL,                      /* plus a Tool */
    DO_GO = DO_TOOL + TOOL_COUNT, /* plus a Direction */
    DO_PREVIOUS_SWATCH = DO_GO + DIRECTION_COUNT,
    DO_NEXT_SWATCH,
    DO_OPEN_MENU,
    DO_CANCEL,
    DO_UNDEFINE_TILE,
    DO_ADD_LAYER,
    DO_REMOVE_LAYER,
    DO_ADD_FIGURE,
    DO_REMOVE_FIGURE,
    COMMAND_COUNT,
    NO_SUCH_COMMAND = COMMAND_COUNT,
} CommandId;

void command_do(Editor *editor, CommandId id);
CommandId command_of_key(const Input *press);
/* Does what the key does, and tells whether that is anything. */
bool command_press(Editor *editor, const Input *press);
void command_menu_push(Editor *editor, MenuId which);

/* Whether the draft's game has any use for it. */
bool command_applies(const Editor *editor, CommandId id);
const char *command_label(CommandId id);
/* "Ctrl+S", or "". */
const char *command_keys(Arena *arena, CommandId id);
