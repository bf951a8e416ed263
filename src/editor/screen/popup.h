/* A list that drops from a box, without dimming the screen: a menu of the bar, or a property's
 * choices.
 */
#pragma once

#include "ui/widgets.h"

typedef struct Popup Popup;

/* The popup is closed already, but can still be read. */
typedef void PopupAction(Popup *popup, int id);

/* Its texts must last as long as the popup. */
typedef struct PopupItem {
    int id;
    const char *label;
    const char *note; /* at the right; or NULL */
    bool starts_group;
    const Rgb *colour; /* shown as a sample; or NULL */
} PopupItem;

struct Popup {
    Screen screen;
    Box anchor;
    PopupAction *action;
    void *context;
    PopupItem *items;
    List list;

    int tag; /* the caller's own */
    /* Optional. It hears the input first, and tells whether it took it. */
    bool (*input)(Popup *popup, const Input *input);
};

Popup *popup_push(App *app, Box anchor, PopupAction *action, void *context);
void popup_add(Popup *popup, PopupItem item);
