/* The player's settings, in settings.txt. docs/playing.md gives the format. */
#pragma once

#include "player/store.h"

typedef enum Setting {
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_SPEED,
    SETTING_WAIT,
    SETTING_JUMP,
    SETTING_CALM,
    SETTING_SMOOTH,
    SETTING_FULL_SCREEN,
    SETTING_COUNT,
} Setting;

/* A switch runs from 0 to 1, and the others are in per cent. */
typedef struct SettingKind {
    const char *key, *label, *help;
    int min, max, step, initial;
} SettingKind;

extern const SettingKind setting_kinds[SETTING_COUNT];

/* Owns its memory. */
typedef struct Settings Settings;

/* With a NULL folder they are only in memory. */
Settings *settings_open(const char *folder, Diagnostics *diagnostics);
void settings_close(Settings *settings);
/* Writes the changes, and picks up those of other running copies. */
bool settings_sync(Settings *settings, Diagnostics *diagnostics);

int settings_get(const Settings *settings, Setting setting);
/* The value is brought into the setting's range. */
void settings_set(Settings *settings, Setting setting, int value);

/* Lines that other modules give meaning to, such as the keys. NULL if there is none. */
const char *settings_text(const Settings *settings, const char *key);
void settings_set_text(Settings *settings, const char *key, const char *value);
