/* The panel that a wide window has beside the room: where he is, the map, and what he has found. */
#include "snet/hero.h"
#include "snet/hud.h"
#include "snet/weapons.h"

#include <stdio.h>
#include <string.h>

/* In pixels. The least width suits a screen of 16:10, and the greatest one of 16:9. */
enum {
    LEAST_WIDTH = 320,
    GREATEST_WIDTH = 498,
    PADDING = 16,
    TEXT_SCALE = 2,
    TEXT_HEIGHT = TEXT_SCALE * GLYPH_HEIGHT,
    MAP_TOP = 2 * PADDING + 2 * TEXT_HEIGHT,
    MAP_HEIGHT = 264,
    SLOT = 44,
    SLOT_GAP = 10,
};

enum { BACKING = 0x181830, FAINT = 0x788098 };

static void label(View *view, Box line, Rgb colour, const char *text)
{
    Point at = {line.x, line.y + (line.h - TEXT_HEIGHT) / 2};
    Mark *mark = view_text(view, at, colour, "%s", text);
    mark->scale = TEXT_SCALE;
    mark_cut_text(mark, line.w);
}

/* A title such as "Steppe: The Cell" names the region first. */
static void show_whereabouts(const Game *game, View *view, Box line)
{
    const char *title = game->room->title ? game->room->title : "";
    const char *colon = strstr(title, ": ");
    char heading[MARK_TEXT_SIZE];
    if (colon)
        snprintf(heading, sizeof heading, "%.*s", (int)(colon - title), title);
    else
        snprintf(heading, sizeof heading, "Room %s", game->room->name);
    label(view, line, GOLD, heading);
    line.y += line.h;
    label(view, line, PALE, colon ? colon + 2 : title);
}

/* An empty frame stands for what is still to be found. */
static void show_slot(View *view, Point at, const char *art, Rgb rim)
{
    Box box = box_at(at, (Point){SLOT, SLOT});
    view_panel(view, box, rim);
    view_panel(view, box_inset(box, 2), INK);
    if (art)
        view_icon(view, art, box);
}

static void show_weapons(const State *state, View *view, Box line)
{
    for (int i = 0; i < WEAPON_SLOTS; i++, line.y += SLOT + SLOT_GAP) {
        const WeaponKind *weapon = &snet_weapons[snet_characters[state->character].weapons[i]];
        bool is_found = snet_has_power(state, (PowerUp)(POWER_WEAPON_1 + i));
        bool is_held = state->hero.slot == i + 1;
        show_slot(view, box_corner(line), is_found ? weapon->icon : NULL, is_held ? GOLD : DIM);
        Box words = {line.x + SLOT + PADDING, line.y, line.w - SLOT - PADDING, SLOT};
        if (is_found)
            label(view, words, is_held ? GOLD : PALE, weapon->name);
        else
            label(view, words, DIM, "?");
    }
}

static void show_abilities(const State *state, View *view, Point at)
{
    static const char *const art[] = {[POWER_JUMP] = "powerup-jump",
                                      [POWER_SPEED] = "powerup-speed",
                                      [POWER_HEALTH] = "powerup-health"};
    for (int i = 0; i < COUNT(art); i++, at.y += SLOT + SLOT_GAP)
        show_slot(view, at, snet_has_power(state, (PowerUp)i) ? art[i] : NULL, DIM);
}

static void show_tally(View *view, Box line, const char *what, int done, int all)
{
    char text[MARK_TEXT_SIZE];
    snprintf(text, sizeof text, "%s %d of %d", what, done, all);
    if (all > 0)
        label(view, line, done == all ? MINT : FAINT, text);
}

bool snet_show_panel(const Game *game, View *view)
{
    if (view->spare_width < LEAST_WIDTH)
        return false;
    Box panel = {VIEW_SIZE, 0, min_int(view->spare_width, GREATEST_WIDTH), VIEW_SIZE};
    view->size.x += panel.w;
    view_panel(view, panel, BACKING);
    view_panel(view, (Box){panel.x, 0, 2, VIEW_SIZE}, DIM);

    Box line = {panel.x + PADDING, PADDING, panel.w - 2 * PADDING, TEXT_HEIGHT};
    show_whereabouts(game, view, line);
    snet_show_map(game, view, box_inset((Box){line.x, MAP_TOP, line.w, MAP_HEIGHT}, MAP_RIM));
    line.y = MAP_TOP + MAP_HEIGHT + PADDING;
    show_weapons(game->state, view, line);
    show_abilities(game->state, view, (Point){line.x + line.w - SLOT, line.y});

    int rooms = game->world->room_count;
    int bosses = game->bosses.count;
    line.y += WEAPON_SLOTS * (SLOT + SLOT_GAP) + PADDING;
    show_tally(view, line, "Rooms", snet_rooms_visited(game), rooms);
    line.y += TEXT_HEIGHT + MARGIN;
    show_tally(view, line, "Bosses", bosses - game->state->bosses_left, bosses);
    return true;
}
