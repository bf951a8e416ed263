/* The editor's screen, as its parts share it. */
#pragma once

#include "editor/model/document.h"
#include "editor/model/own_tiles.h"
#include "editor/model/properties.h"
#include "editor/model/rooms.h"
#include "editor/model/solver_report.h"
#include "editor/model/wires.h"
#include "editor/screen/commands.h"
#include "editor/screen/swatches.h"
#include "editor/screen/viewport.h"
#include "ui/menu.h"

/* What can be clicked. */
typedef enum EditorPart {
    EDITOR_ROOM = 1,
    EDITOR_MENU,
    EDITOR_TAB,
    EDITOR_PALETTE,
    EDITOR_SWATCH,
    EDITOR_PIXEL,
    EDITOR_INK,
    EDITOR_ROWS,
    EDITOR_LESS,
    EDITOR_MORE,
    EDITOR_COMMAND, /* plus a CommandId */
} EditorPart;

typedef enum Tab { TAB_TILES, TAB_ROOM, TAB_LAYERS } Tab;

typedef struct Brush {
    bool is_thing;
    Tile tile;
    Thing thing;
} Brush;

/* What moving the cursor does until the button is let go. */
typedef enum DragKind {
    DRAG_NONE,
    DRAG_PAINT,
    DRAG_WIRE,
    DRAG_RECTANGLE,
    DRAG_SELECT,
    DRAG_THING,
    DRAG_LINK_END,
    DRAG_FIGURE,
    DRAG_PAN,
    DRAG_PIXELS,
} DragKind;

typedef struct Drag {
    DragKind kind;
    bool erases;
    Point from;  /* in the room's pixels; for a pan, in the interface's */
    Point held;  /* where the figure was then */
    Thing thing; /* as it was then */
    WireDrag wire;
} Drag;

/* What comes after the editor has closed. */
typedef struct Leaving {
    bool quits;
    const char *opens; /* another level, or NULL */
} Leaving;

struct Editor {
    Screen screen;
    Document document;
    Draft *draft; /* the document's */
    SolverReport report;
    int solving_began; /* the tick */
    Level *tested;     /* by the play-test above this screen */

    Leaving leaving;

    Tool tool;
    Brush brush;
    Drag drag;
    Point cursor; /* in the room's pixels */
    bool has_cursor;
    Box selection; /* in cells; empty if there is none */
    Subject subject;
    Clip clip, room_clip;
    bool is_pasting;
    int ink, layer, figure;

    Viewport viewport;
    bool hides_grid;
    Swatches swatches;
    Tab tab;
    TextField search; /* it has the keys while the screen takes text */
    List palette, rows;
    bool rows_have_focus;
    Box menu_titles[MENU_COUNT];
    MenuId open_menu;

    int seen_room;
    const Asset *seen_assets;
    int ticks;
    const char *tooltip; /* for what the mouse is on, while a frame is being drawn */
    Notice notice;
    Rgb notice_colour;
    char title[NOTICE_SIZE];
};

static inline const World *editor_world(const Editor *editor)
{
    return &editor->draft->world;
}

static inline Point editor_cell(const Editor *editor)
{
    return point_cell(editor->cursor, editor_world(editor)->schema->tile_size);
}

static inline int editor_tab_count(const Editor *editor)
{
    return editor_world(editor)->schema->parts & PART_LAYERS ? TAB_LAYERS + 1 : TAB_ROOM + 1;
}

/* Whether the draft is still as it was when the solver was asked. */
static inline bool editor_report_is_fresh(const Editor *editor)
{
    return editor->report.version == editor->draft->version;
}

/* after_edit.c */
/* Shows a line or two over the room for a few seconds. */
PRINTF_LIKE(3) void editor_say(Editor *editor, Rgb colour, const char *format, ...);
/* Call it after an edit: it ends the step unless a drag goes on, and shows any refusal. */
void editor_settle(Editor *editor);
void editor_deselect(Editor *editor);
/* The reason for the last refusal, which is thereby taken: for a prompt to show. */
const char *editor_take_refusal(Editor *editor);

/* brush.c */
int brush_swatch(const Editor *editor);
void brush_choose_swatch(Editor *editor, int index);
/* Chooses the next (1) or previous (-1) swatch that the search leaves. */
void brush_step_swatch(Editor *editor, int by);
/* Makes the brush like the subject, so that what is placed next has the same properties. */
void brush_copy_subject(Editor *editor);
/* Its thing, as it would be placed at the cursor. */
Thing brush_thing(const Editor *editor);
/* The graphic that it paints, while the panel shows its pixels; or -1. */
int brush_graphic(const Editor *editor);
/* The palette entry of the level's own tile that the panel is about, or NO_TILE. */
int chosen_own_tile(const Editor *editor);
/* The selected thing, if it can wear a sprite of the room's own; or NULL. */
const Thing *chosen_sprite_wearer(const Editor *editor);

/* tools.c */
void tools_input(Editor *editor, const Input *input);
/* Ends any drag, as letting go of the button does. */
void tools_release(Editor *editor);
/* Puts the cursor in a cell, and scrolls to it. */
void tools_point_at(Editor *editor, Point cell);
/* The cells between the drag's start and the cursor, within the room. */
Box tools_dragged_cells(const Editor *editor);

/* room_marks.c */
enum { FINEST_GRID = 8 }; /* the smallest cell that has room for dots and tags */
extern const char *const direction_arrows[DIRECTION_COUNT];
void room_marks_draw(const Editor *editor, Canvas *canvas);

/* room_view.c */
void room_view_draw(Editor *editor, Canvas *canvas, Box area);

/* bars.c */
void menu_bar_draw(Editor *editor, Canvas *canvas, Box bar);
void room_bar_draw(Editor *editor, Canvas *canvas, Box bar);
void solver_bar_draw(const Editor *editor, Canvas *canvas, Box bar);
void status_bar_draw(Editor *editor, Canvas *canvas, Box bar);
void command_button(Editor *editor, Canvas *canvas, Box box, CommandId id, const char *label,
                    bool is_lit);

/* palette.c */
/* It takes the height that it needs off the box, but no more than `most`. */
void palette_draw(Editor *editor, Canvas *canvas, Box *box, int most);
bool palette_input(Editor *editor, const Input *input);

/* side_panel.c */
/* A sample and its label, in a list of inks to draw with. */
void ink_choice_draw(Canvas *canvas, Box row, Target target, Rgb ink, const char *label,
                     bool is_chosen);
void panel_draw(Editor *editor, Canvas *canvas, Box box);
/* Whether the input was its own. */
bool panel_input(Editor *editor, const Input *input);

/* property_rows.c */
int rows_height(const Editor *editor);
void rows_draw(Editor *editor, Canvas *canvas, Box box);
bool rows_input(Editor *editor, const Input *input);

/* saving.c */
void offer_recovery(Editor *editor);
void watch_disk(Editor *editor);
bool save_level(Editor *editor);
void ask_to_save_as(Editor *editor);
/* Closes the editor, after asking about any unsaved work. */
void leave_editor(Editor *editor, Leaving leaving);

/* level_menus.c */
void ask_to_open(Editor *editor);
void ask_to_append(Editor *editor);
void ask_to_edit_pack(Editor *editor);
/* `editor` is the one that is open, and `game` the one to offer first. Either may be NULL. */
void ask_for_new_level(App *app, Editor *editor, const Game *game);

/* play_and_solve.c */
typedef enum Origin { FROM_CURSOR, FROM_ROOM, FROM_LEVEL } Origin;

/* Both are actions of commands, and take an Origin. */
void play_test_start(Editor *editor, int origin);
void solving_start(Editor *editor, int origin);
void solving_tick(Editor *editor);
/* Stops the search, or hides its report. False if there is neither. */
bool solving_stop(Editor *editor);
/* One line on how the search ended, with its best time and slack. */
const char *solving_summary(Arena *arena, const SolverReport *report, Rgb *colour);

/* problems.c */
/* Lists them, or says that there are none. */
void problems_push(Editor *editor, const char *heading);
const char *problem_text(Arena *arena, const Editor *editor, const Problem *problem);
/* The live check's come first, and then the solver's. */
int problem_count(const Editor *editor);
const Problem *problem_at(const Editor *editor, int index);
Rgb problem_colour(const Editor *editor, const Problem *problem);
/* Whether it is about a cell of the room that shows. */
bool problem_is_marked(const Editor *editor, const Problem *problem);
/* The one at the cursor, or else the first. There must be one. */
const Problem *problem_to_show(const Editor *editor);

/* room_map.c, sprite_screen.c and help_card.c */
void sprite_screen_push(Editor *editor);
void room_map_push(Editor *editor);
void help_card_push(Editor *editor);
