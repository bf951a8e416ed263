#include "ui/menu.h"
#include "ui/screens.h"

static const char *value_of(const Menu *menu, int setting, Arena *arena)
{
    int value = settings_get(menu->screen.app->settings, setting);
    if (setting_kinds[setting].max == 1)
        return value ? "on" : "off";
    return arena_printf(arena, "%d%%", value);
}

/* Left and right stop at a number's ends. Choosing goes round, and so does a switch. */
static void change(Menu *menu, int setting)
{
    App *app = menu->screen.app;
    const SettingKind *kind = &setting_kinds[setting];
    int value = settings_get(app->settings, setting);
    if (menu->step == 0 || kind->max == 1)
        value = value == kind->max ? kind->min : value + kind->step;
    else
        value += menu->step * kind->step;
    settings_set(app->settings, setting, value);
    app_apply_settings(app);
}

static void rebind(Menu *menu, int id)
{
    (void)id;
    rebinding_push(menu->screen.app);
}

void settings_push(App *app)
{
    Menu *menu = menu_push(app, "Settings", NULL);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        MenuItem *item = menu_add(menu, setting_kinds[setting].label, change, (int)setting);
        item->value = value_of;
        item->help = setting_kinds[setting].help;
    }
    menu_add(menu, "Keys and buttons", rebind, 0)->stays = true;
    menu_add(menu, "Back", NULL, 0);
}

static void open_settings(Menu *menu, int id)
{
    (void)id;
    settings_push(menu->screen.app);
}

void menu_add_settings(Menu *menu)
{
    menu_add(menu, "Settings", open_settings, 0)->stays = true;
}
