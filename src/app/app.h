/* The running program: a window, sound, the player's files, and a stack of screens. The screen on
 * top hears the input and the ticks. The program ends when the last one closes. */
#pragma once

#include "app/bindings.h"
#include "app/notice.h"
#include "app/pads.h"
#include "app/window.h"
#include "audio/audio.h"
#include "levels/registry.h"
#include "player/saves.h"

typedef struct App App;
typedef struct Route Route;
typedef struct Screen Screen;

/* Every function but `draw` may be NULL. */
typedef struct ScreenKind {
    size_t size;     /* of the screen's own struct, whose first member is its Screen */
    bool is_overlay; /* the screen below is drawn first, and shows around it */

    void (*input)(Screen *screen, const Input *input);
    /* 25 times a second, while it is on top. */
    void (*tick)(Screen *screen);
    /* The same, but also while it shows under overlays: for noticing files and threads. */
    void (*watch)(Screen *screen);
    void (*draw)(Screen *screen, Canvas *canvas);

    /* It has come to the top: at first, and whenever the screens above it have closed. */
    void (*enter)(Screen *screen);
    /* The player wants to quit. To keep the window open, return false and push a question. It is
     * not called when a signal ends the program. */
    bool (*may_quit)(Screen *screen);
    /* Frees what is not in its arena. It is called however the program ends. */
    void (*close)(Screen *screen);
} ScreenKind;

/* Lives in its own arena, until the event or tick in which it was closed is over. */
struct Screen {
    const ScreenKind *kind;
    App *app;
    Arena *arena;
    Screen *below;
    bool is_closed;

    /* The screen may change these at any time. */
    const char *title;       /* for the window's; or NULL */
    bool takes_text;         /* it wants INPUT_TEXT */
    bool takes_every_key;    /* the screenshot key too */
    bool has_sign_shortcuts; /* such as "-", which some layouts type with Shift or on a digit */
    /* A game that is running sets its speed, in per cent. It is then drawn on its ticks, or on
     * every frame of the display if `is_smooth`. Other screens are also drawn after any input. */
    int speed;
    bool is_smooth;
};

/* Pushes the editor, on a room of the level at `path` or on NO_ROOM for its first. */
typedef void OpenEditor(App *app, const char *path, int room);

struct App {
    Arena *arena;
    Window *window;
    Audio *audio;       /* NULL until the first frame is up */
    const char *folder; /* of the player's files; NULL if there is none */
    Settings *settings;
    Saves *saves;
    Bindings bindings;
    bool on_pad;     /* the last press came from a controller */
    bool has_failed; /* the exit status will say so */

    /* Leads from one of the player's screens to another; see ui/route.h. */
    void (*router)(App *app, const Route *route);
    /* The ways into the editor, which lies above the player's screens. Each may be NULL. */
    OpenEditor *open_editor;
    void (*new_level)(App *app, const Game *game); /* that game, or NULL, is offered first */
    void (*edit_pack)(App *app, const char *path);

    /* The app's own. */
    Screen *top, *entered;
    bool passes_on;
    Key fresh_key;  /* the last that went down while this screen was on top */
    int wary_ticks; /* for which the keys of play work no menu */
    int idle_ticks; /* since the last press */
    Canvas canvas;
    Pads pads;
    Point mouse; /* in the window's pixels */
    Notice notice;
    bool notice_is_report;
};

/* The player's own levels folder, which need not exist; NULL if there is no home to hold it. */
const char *app_levels_folder(Arena *arena);

/* Opens a window that suits pictures of this size, or says why it cannot and gives NULL. */
App *app_open(Point picture_size);
/* Runs until the last screen has closed, and frees the app. False if it `has_failed`. */
bool app_run(App *app);

/* The new screen, with the rest of its struct zeroed. */
void *app_push(App *app, const ScreenKind *kind);
/* Closes a screen and those that are above it now. Another may be pushed in its place at once. */
void screen_close(Screen *screen);
/* From its `input`: closes a screen, and lets the one that is then on top hear the same input. */
void screen_pass_on(Screen *screen);
bool screen_is_on_top(const Screen *screen);
/* Asks each screen from the top down, and closes those that agree. */
void app_quit(App *app);

/* Call it when a menu interrupts play. The keys that steer and jump then work no menu until the
 * player has stopped pressing them. */
void app_beware_of_played_keys(App *app);

/* Shows a line or two over whatever is on the screen, for a few seconds. */
PRINTF_LIKE(2) void app_notify(App *app, const char *format, ...);
/* Takes the notice away to make room for a menu, unless it is app_report's. */
void app_dismiss_notice(App *app);
/* Prints diagnostics on standard error, and shows the first as a notice. */
void app_report(App *app, const Diagnostics *diagnostics);
/* The name of the key that does an action, or of the button if a controller was used last. */
const char *app_key_label(const App *app, Action action);
/* Writes the changes made to the settings, and puts them into effect. */
void app_apply_settings(App *app);

/* The steps of app_run, for tests that keep their own time. */
void app_take_events(App *app);
void app_send(App *app, Input input);
void app_tick(App *app);
void app_draw(App *app);
bool app_close(App *app);
