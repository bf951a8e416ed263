/* Menus and small dialogs, which open over the screen on top and work by keyboard, mouse and
 * controller. Escape closes one without choosing. They copy the texts that they are given. */
#pragma once

#include "ui/widgets.h"

typedef struct Menu Menu;

/* The Target.id for what a figure draws. */
enum { MENU_FIGURE = 16 };

/* The menu is closed already, unless the item stays; it can still be read during the call. */
typedef void MenuAction(Menu *menu, int id);

typedef struct MenuItem {
    const char *label;
    MenuAction *action; /* NULL only closes the menu */
    int id;

    /* These may be set after adding it. Their texts must last as long as the menu. */
    bool stays;        /* the menu stays open */
    const char *note;  /* at the right, such as a shortcut */
    const char *help;  /* under the items, while this one is selected */
    const char *art;   /* beside the help */
    const Rgb *colour; /* a sample, at the right */
    bool starts_group; /* a line goes above it */
    /* Makes it a value, which stays, and which left and right change as well. */
    const char *(*value)(const Menu *menu, int id, Arena *arena);
} MenuItem;

struct Menu {
    Screen screen;
    const char *heading;
    const char *text; /* above the items, or NULL */
    void *context;
    MenuItem *items;
    List list;
    int step; /* for a value's action: -1 for left, 1 for right, 0 if it was chosen */

    Box anchor;        /* of a drop-down; otherwise empty */
    bool is_over_play; /* so the keyboard's jump key, which may be Space, chooses nothing */

    /* Optional. `input` hears it first, and tells whether it took it. */
    bool (*input)(Menu *menu, const Input *input);
    void (*tick)(Menu *menu);
    /* Draws to the right of the items, in a box of `figure_size` or as much of it as fits. */
    void (*draw_figure)(Menu *menu, Canvas *canvas, Box box);
    Point figure_size;
};

/* Its heading goes into the window's title. */
Menu *menu_push(App *app, const char *heading, void *context);
/* One that hangs from a box, shows only its items and dims nothing. */
Menu *drop_down_push(App *app, const char *heading, Box anchor, void *context);
/* The item is good until the next one is added. */
MenuItem *menu_add(Menu *menu, const char *label, MenuAction *action, int id);
PRINTF_LIKE(2) void menu_set_text(Menu *menu, const char *format, ...);
/* Items that several menus have. */
void menu_add_settings(Menu *menu);
void menu_add_quit(Menu *menu);

/* A text and an OK. */
void message_push(App *app, const char *heading, const char *text);
/* A question, with `yes` and Cancel. Cancel is selected. */
void confirm_push(App *app, const char *heading, const char *text, const char *yes,
                  MenuAction *action, void *context);

/* Gives NULL to accept the text, or else what is wrong with it, which the prompt then shows. */
typedef const char *PromptAction(void *context, const char *text);
/* Asks for one line of text. */
void prompt_push(App *app, const char *heading, const char *initial, PromptAction *action,
                 void *context);
