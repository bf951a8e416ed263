#include "player/settings.h"

#include <string.h>

const SettingKind setting_kinds[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", "Music", "How loud the music is.", 0, 100, 10, 70},
    [SETTING_EFFECTS] = {"effects", "Sound effects", "How loud everything else is.", 0, 100, 10,
                         100},
    [SETTING_SPEED] = {"speed", "Game speed", "Slows the whole game. The rules stay the same.", 25,
                       100, 5, 100},
    [SETTING_WAIT] = {"wait", "Time waits for you",
                      "In the puzzle games, time moves only when you do.", 0, 1, 1, 0},
    [SETTING_JUMP] = {"jump", "Draw the jump",
                      "Where a jump always has one shape, shows it before you make it.", 0, 1, 1,
                      0},
    [SETTING_CALM] = {"calm", "No flashing", "Stops colours that cycle or blink.", 0, 1, 1, 0},
    [SETTING_SMOOTH] = {"smooth", "Smooth motion",
                        "Draws between ticks, as often as your display can.", 0, 1, 1, 0},
    [SETTING_FULL_SCREEN] = {"full-screen", "Full screen", "Alt+Enter does this anywhere.", 0, 1, 1,
                             0},
};

struct Settings {
    Arena *arena;
    Store store;
    Fields lines;
    int values[SETTING_COUNT];
};

static void clear(void *contents, Arena *arena)
{
    Settings *settings = contents;
    settings->lines = (Fields){.arena = arena};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->values[setting] = setting_kinds[setting].initial;
}

static bool take(void *contents, Field line)
{
    Settings *settings = contents;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingKind *kind = &setting_kinds[setting];
        if (strcmp(line.key, kind->key) != 0)
            continue;
        int value = fields_int(&(Fields){NULL, &line, 1}, line.key, kind->min, kind->max, -1);
        if (value < 0)
            return false;
        settings->values[setting] = value;
    }
    fields_set(&settings->lines, line.key, "%s", line.value);
    return true;
}

static void write(const void *contents, Buffer *out)
{
    const Fields *lines = &((const Settings *)contents)->lines;
    for (int i = 0; i < lines->count; i++)
        store_write_line(out, lines->items[i].key, lines->items[i].value);
}

Settings *settings_open(const char *folder, Diagnostics *diagnostics)
{
    static const StoreKind kind = {{{"settings", write}}, clear, take};
    Arena *arena = arena_new();
    Settings *settings = ARENA_NEW(arena, Settings, 1);
    *settings = (Settings){arena, {&kind, settings, folder}};
    settings_sync(settings, diagnostics);
    return settings;
}

void settings_close(Settings *settings)
{
    store_close(&settings->store);
    arena_free(settings->arena);
}

bool settings_sync(Settings *settings, Diagnostics *diagnostics)
{
    return store_sync(&settings->store, diagnostics);
}

int settings_get(const Settings *settings, Setting setting)
{
    return settings->values[setting];
}

void settings_set(Settings *settings, Setting setting, int value)
{
    const SettingKind *kind = &setting_kinds[setting];
    store_change(&settings->store, kind->key, "%d", clamp(value, kind->min, kind->max));
}

const char *settings_text(const Settings *settings, const char *key)
{
    return fields_get(&settings->lines, key);
}

void settings_set_text(Settings *settings, const char *key, const char *value)
{
    store_change(&settings->store, key, "%s", value);
}
