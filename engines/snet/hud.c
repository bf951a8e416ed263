#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/view.h"
#include "snet/weapons.h"

#include <ctype.h>

enum {
    INK = 0x0E0C1E,
    DIM = 0x3C4268,
    PALE = 0xD4DCF0,
    GOLD = 0xFFD040,
    BLOOD = 0xF03850,
    SKY = 0x60C0FF,
    MINT = 0x60F0B0,
};

/* In pixels. */
enum {
    MARGIN = 8,
    ICON = 16,
    WEAPON_ICON = 28,
    LINE = 18,
    AMMO_PIP = 4,
    BOSS_BAR = 400,
    MINIMAP_SCREEN = 14,
    MAP_WIDTH = 392,
    MAP_HEIGHT = 192,
    UPPER_MAP = 34,
    UPPER_WORDS = 144,
    LOWER_HALF = 410,
    ENDING_Y = 88,
    SCREEN_TILES = VIEW_SIZE / TILE,
};

enum { OPENING_TICKS = 9 * TICKS_PER_SECOND };

static const char *const opening[] = {
    "S-NET IS ONLINE",
    "It has trapped everything whose name starts with S:",
    "the sun, the sea, every sandwich. And you.",
    "Find your weapons. Break its guardians. Get out.",
    NULL,
};

static const char *const ending[] = {
    "S-NET IS OFFLINE",
    "Out come the sun, the sea and the stars, then socks in their millions.",
    "Too late, it saw what its own name starts with.",
    "You step outside. It is Saturday.",
    NULL,
};

static void shade(View *view, Box box)
{
    view_panel(view, box, INK)->style = STYLE_GHOST;
}

static void bar(View *view, Box box, int value, int whole, Rgb colour)
{
    view_panel(view, box_grown(box, 2), INK);
    view_panel(view, box, DIM);
    box.w = (box.w * value + whole - 1) / whole;
    view_panel(view, box, colour);
}

static void centred(View *view, int y, Rgb colour, int scale, const char *text)
{
    Mark *mark = view_text(view, (Point){0, y}, colour, "%s", text);
    mark->scale = scale;
    view_centre_text(view, mark);
}

/* A heading, and lines up to a NULL. */
static void banner(View *view, int y, const char *const *lines)
{
    int count = 1;
    while (lines[count])
        count++;
    Box box = {0, y, VIEW_SIZE, (count + 1) * LINE + 2 * MARGIN};
    shade(view, box_grown(box, 4));
    shade(view, box);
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
    show_weapons(state, view, (Point){MARGIN + 2, MARGIN + 2 * LINE + 4});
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
    shade(view, (Box){box.x - MARGIN, box.y - LINE - 2, box.w + 2 * MARGIN, 2 * LINE});
    centred(view, box.y - LINE + 2, PALE, 1, snet_species(boss)->name);
    bar(view, box, left, whole, BLOOD);

    int air = FULL_AIR - game->state->hero.breathlessness;
    if (air < FULL_AIR) {
        box = (Box){VIEW_SIZE / 2 - FULL_AIR / 4, MARGIN + 4, FULL_AIR / 2, MARGIN};
        view_icon(view, "hud-air", (Box){box.x - ICON - 4, MARGIN, ICON, ICON});
        bar(view, box, air, FULL_AIR, air > FULL_AIR / 4 ? SKY : BLOOD);
    }
}

/* A window onto the world's map. */
typedef struct Chart {
    Box frame;
    Point middle; /* the map's cell that is in the middle of the frame */
    int screen;   /* pixels for one screen */
} Chart;

static Point chart_point(const Chart *chart, Point map_cell)
{
    Point away = point_sub(map_cell, chart->middle);
    return point_add(box_centre(chart->frame),
                     point_cell(point_scale(away, chart->screen), SCREEN_TILES));
}

static Box chart_box(const Chart *chart, const Room *room)
{
    Point corner = chart_point(chart, room->place);
    return box_at(corner,
                  point_sub(chart_point(chart, point_add(room->place, room->size)), corner));
}

static void chart_fill(View *view, const Chart *chart, Box box, Rgb colour)
{
    if (box.w <= 0 || box.h <= 0 || !box_overlaps(box, chart->frame))
        return;
    Point first = box_nearest(chart->frame, box_corner(box));
    Point last = box_nearest(chart->frame, (Point){box.x + box.w - 1, box.y + box.h - 1});
    view_panel(view, (Box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, colour);
}

static void chart_dot(View *view, const Chart *chart, Point map_cell, Rgb colour)
{
    int size = clamp(chart->screen / 3, 2, 6);
    Box dot = box_around(chart_point(chart, map_cell), (Point){size, size});
    chart_fill(view, chart, box_grown(dot, 1), INK);
    chart_fill(view, chart, dot, colour);
}

static bool has_living_boss(const Game *game, int room)
{
    for (int boss = game->first_boss[room]; boss < game->first_boss[room + 1]; boss++) {
        if (!bitset_has(game->beaten, boss))
            return true;
    }
    return false;
}

static bool is_way_out(const World *world, Place place, Direction side)
{
    const TileKind *kind = room_kind_at(world, &world->rooms[place.room], place.cell);
    return fill_of(kind) < FILL_SOLID && world_step(world, place, side).room != NO_ROOM;
}

/* Goes round a room's edge, clockwise from its top left. */
static void chart_ways_out(const World *world, View *view, const Chart *chart, int number)
{
    const Room *room = &world->rooms[number];
    Place place = {number};
    if (!box_overlaps(chart_box(chart, room), chart->frame))
        return;
    for (Direction side = UP; side < DIRECTION_COUNT;) {
        if (is_way_out(world, place, side)) {
            Point on_map = point_add(room->place, place.cell);
            on_map = point_add(on_map, (Point){side == RIGHT, side == DOWN});
            chart_fill(view, chart, box_around(chart_point(chart, on_map), (Point){2, 2}), SKY);
        }
        Point next = point_step(place.cell, turn_right(side));
        if (room_contains(room, next))
            place.cell = next;
        else
            side++;
    }
}

static void chart_room(const Game *game, View *view, const Chart *chart, int number)
{
    const Room *room = &game->world->rooms[number];
    Box box = chart_box(chart, room);
    Rgb tint = game->world->schema->tints[room->colour];
    Rgb inside = (tint >> 1 & 0x7F7F7F) - (tint >> 3 & 0x1F1F1F);
    chart_fill(view, chart, box, number == game->state->room ? WHITE : tint);
    chart_fill(view, chart, box_grown(box, -1), inside);
    if (has_living_boss(game, number))
        chart_dot(view, chart, point_add(room->place, (Point){room->size.x / 2, room->size.y / 2}),
                  BLOOD);
}

static Point hero_on_map(const Game *game)
{
    return point_add(game->room->place, point_cell(snet_hero_centre(game), TILE));
}

static void show_chart(const Game *game, View *view, const Chart *chart)
{
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            chart_room(game, view, chart, i);
    }
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            chart_ways_out(game->world, view, chart, i);
    }
    const Room *home = &game->world->rooms[game->state->home_room];
    chart_dot(view, chart, point_add(home->place, room_cell(home, game->state->home_cell)), MINT);
    chart_dot(view, chart, hero_on_map(game), GOLD);
}

/* All the rooms that have been visited, as large as will fit. */
static Chart whole_chart(const Game *game, Box frame)
{
    Box all = box_at(game->room->place, game->room->size);
    for (int i = 0; i < game->world->room_count; i++) {
        if (bitset_has(game->visited, i))
            all = box_union(all, box_at(game->world->rooms[i].place, game->world->rooms[i].size));
    }
    int screen = min_int(frame.w * SCREEN_TILES / all.w, frame.h * SCREEN_TILES / all.h);
    return (Chart){frame, box_centre(all), clamp(screen, 1, TILE)};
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

/* Until he has found anything, or left the first room. */
static bool is_opening(const Game *game, const View *view)
{
    int visited = 0;
    for (int i = 0; i < game->world->room_count; i++)
        visited += bitset_has(game->visited, i);
    return view->tick < OPENING_TICKS && visited == 1 && !game->state->powers;
}

static void show_map(const Game *game, View *view, int y)
{
    Chart chart = whole_chart(game, (Box){(VIEW_SIZE - MAP_WIDTH) / 2, y, MAP_WIDTH, MAP_HEIGHT});
    view_panel(view, box_grown(chart.frame, 6), DIM);
    view_panel(view, box_grown(chart.frame, 4), INK);
    show_chart(game, view, &chart);
}

static void show_minimap(const Game *game, View *view)
{
    Point size = point_scale((Point){7, 5}, MINIMAP_SCREEN);
    Chart chart = {box_at((Point){VIEW_SIZE - MARGIN - size.x, MARGIN}, size), hero_on_map(game),
                   MINIMAP_SCREEN};
    shade(view, box_grown(chart.frame, 2));
    show_chart(game, view, &chart);
}

/* Words and the map keep to the half of the picture that the hero is not in, and leave the middle
 * to the menus. */
void snet_show_hud(const Game *game, View *view)
{
    const State *state = game->state;
    bool is_high = snet_hero_centre(game).y - view->camera.y < VIEW_SIZE * 2 / 5;
    int words_y = is_high ? LOWER_HALF : UPPER_WORDS;
    show_counters(state, view);
    show_boss(game, view);
    if (snet_is_won(game)) {
        banner(view, ENDING_Y, ending);
    } else if (view->paused) {
        show_map(game, view, is_high ? LOWER_HALF : UPPER_MAP);
    } else {
        show_minimap(game, view);
        if (state->news_timer)
            show_news(state, view, words_y);
        else if (is_opening(game, view))
            banner(view, words_y, opening);
    }
}
