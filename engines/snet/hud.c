/* The counters and news of power-ups, on top of the room. */
#include "snet/hud.h"
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"

#include <ctype.h>

/* In pixels. */
enum {
    ICON = 16,
    WEAPON_ICON = 28,
    LINE = 18,
    AMMO_PIP = 4,
    BOSS_BAR = 400,
    MAP_WIDTH = 392,
    MAP_HEIGHT = 192,
    UPPER_MAP = 34,
    UPPER_WORDS = 144,
    LOWER_HALF = 410,
};

static void bar(View *view, Box box, int value, int whole, Rgb colour)
{
    view_panel(view, box_grown(box, 2), INK);
    view_panel(view, box, DIM);
    box.w = (box.w * value + whole - 1) / whole;
    view_panel(view, box, colour);
}

/* Over the room, whether or not the picture has a panel beside that. */
static void centred(View *view, int y, Rgb colour, int scale, const char *text)
{
    Mark *mark = view_text(view, (Point){0, y}, colour, "%s", text);
    mark->scale = scale;
    mark->box.x = (VIEW_SIZE - mark_text_width(mark)) / 2;
}

/* A heading, and lines up to a NULL. */
static void banner(View *view, int y, const char *const *lines)
{
    int count = 1;
    while (lines[count])
        count++;
    Box box = {0, y, VIEW_SIZE, (count + 1) * LINE + 2 * MARGIN};
    snet_shade(view, box_grown(box, 4));
    snet_shade(view, box);
    centred(view, y + MARGIN, GOLD, 2, lines[0]);
    for (int i = 1; i < count; i++)
        centred(view, y + MARGIN + (i + 1) * LINE, PALE, 1, lines[i]);
}

static void show_weapons(const State *state, View *view, Point at)
{
    Box box = box_at(at, (Point){WEAPON_ICON, WEAPON_ICON});
    for (int i = 0; i < WEAPON_SLOTS; i++) {
        if (!snet_has_power(state, (PowerUp)(POWER_WEAPON_1 + i)))
            continue;
        bool is_held = state->hero.slot == i + 1;
        view_panel(view, box_grown(box, 2), is_held ? GOLD : DIM);
        view_panel(view, box, INK);
        view_icon(view, snet_weapons[snet_characters[state->character].weapons[i]].icon, box)
            ->style = is_held ? 0 : STYLE_GHOST;
        box.x += WEAPON_ICON + MARGIN;
    }
}

static void show_counters(const State *state, View *view)
{
    const Hero *hero = &state->hero;
    Box box = {MARGIN, MARGIN, ICON, ICON};
    for (int i = 0; i < snet_full_health(state); i++, box.x += ICON)
        view_icon(view, "hud-health", box)->colour = i < hero->health ? WHITE : DIM;
    if (!hero->slot)
        return;
    box = (Box){MARGIN, MARGIN + LINE, ICON, ICON};
    view_icon(view, "hud-ammo", box);
    bool can_fire = hero->ammo >= snet_weapons[snet_weapon_held(state)].cost;
    bar(view, (Box){box.x + ICON + 4, box.y + 5, FULL_AMMO * AMMO_PIP, 6}, hero->ammo, FULL_AMMO,
        can_fire ? GOLD : BLOOD);
}

static void show_boss(const Game *game, View *view)
{
    int whole = 0;
    int left = snet_boss_health(game, &whole);
    if (left == 0)
        return;
    const Foe *boss = game->foes;
    while (!boss->roused)
        boss++;
    Box box = {(VIEW_SIZE - BOSS_BAR) / 2, VIEW_SIZE - LINE, BOSS_BAR, MARGIN};
    snet_shade(view, (Box){box.x - MARGIN, box.y - LINE - 2, box.w + 2 * MARGIN, 2 * LINE});
    centred(view, box.y - LINE + 2, PALE, 1, snet_species(boss)->name);
    bar(view, box, left, whole, BLOOD);

    int air = FULL_AIR - game->state->hero.breathlessness;
    if (air < FULL_AIR) {
        box = (Box){VIEW_SIZE / 2 - FULL_AIR / 4, MARGIN + 4, FULL_AIR / 2, MARGIN};
        view_icon(view, "hud-air", (Box){box.x - ICON - 4, MARGIN, ICON, ICON});
        bar(view, box, air, FULL_AIR, air > FULL_AIR / 4 ? SKY : BLOOD);
    }
}

static void show_news(const State *state, View *view, int y)
{
    static const char *const abilities[][3] = {
        [POWER_JUMP] = {"SPRINGS", "You jump more than three tiles high."},
        [POWER_SPEED] = {"SPRINT", "You run faster, and so leap further."},
        [POWER_HEALTH] = {"STAMINA", "You have four more hearts."},
    };
    if (state->news < POWER_WEAPON_1) {
        banner(view, y, abilities[state->news]);
        return;
    }
    const WeaponKind *weapon =
        &snet_weapons[snet_characters[state->character].weapons[state->news - POWER_WEAPON_1]];
    char name[MARK_TEXT_SIZE] = {0};
    for (int i = 0; weapon->name[i]; i++)
        name[i] = (char)toupper(weapon->name[i]);
    banner(view, y, (const char *const[]){name, weapon->hint, NULL});
}

/* Words and the map keep to the half of the picture that the hero is not in, and leave the middle
 * to the menus. */
void snet_show_hud(const Game *game, View *view)
{
    const State *state = game->state;
    bool is_high = snet_hero_centre(game).y - view->camera.y < VIEW_SIZE * 2 / 5;
    int words_y = is_high ? LOWER_HALF : UPPER_WORDS;
    bool has_panel = snet_show_panel(game, view);
    show_counters(state, view);
    if (!has_panel)
        show_weapons(state, view, (Point){MARGIN + 2, MARGIN + 2 * LINE + 4});
    show_boss(game, view);
    if (view->paused && !has_panel) {
        int y = is_high ? LOWER_HALF : UPPER_MAP;
        snet_show_map(game, view, (Box){(VIEW_SIZE - MAP_WIDTH) / 2, y, MAP_WIDTH, MAP_HEIGHT});
    } else {
        if (!has_panel)
            snet_show_minimap(game, view);
        if (state->news_timer)
            show_news(state, view, words_y);
    }
}
