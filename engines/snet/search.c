/* What the solver needs: the moves worth trying, and a guess at how far the goal is. */
#include "base/hash.h"
#include "rules/distance.h"
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"
#include "wuplay/tactics.h"

#include <stdlib.h>

/* In ticks. */
enum {
    STEP = 4,
    STRIDE = 12,
    LONG_WAIT = 24,
    PER_CELL = 6,
    PER_WOUND = 50,
    PER_BOSS_HEALTH = 25,
    PER_BOSS = 6000, /* more than any fight and the way to the next one */
    PATIENCE = 2000, /* the most that a fight is credited for just going on */
    UNARMED = 3000,
};

enum { FIGHTING_RANGE = 7 * TILE, CLOSE_QUARTERS = TILE };

struct Guide {
    Distances *to_goal, *to_bosses, *to_weapons;
    int first_room;  /* where the search began */
    uint64_t sought; /* stands for the bosses that `to_bosses` leads to */
    Place *places;
    int place_count;
};

typedef struct Choices {
    Move *moves;
    int count;
} Choices;

static void offer(Choices *choices, unsigned buttons, int ticks)
{
    choices->moves[choices->count++] = (Move){(Buttons)buttons, (uint8_t)ticks};
}

static void offer_both_ways(Choices *choices, unsigned buttons, int ticks)
{
    offer(choices, buttons | BUTTON_LEFT, ticks);
    offer(choices, buttons | BUTTON_RIGHT, ticks);
}

static bool is_near_any(const Game *game, Group group, int range)
{
    const Roster *roster = &game->rosters[group];
    for (int i = 0; i < roster->count; i++) {
        if (is_within(snet_cell_centre(roster->cells[i]), snet_hero_centre(game), range))
            return true;
    }
    return false;
}

static bool has_target(const Game *game)
{
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind && is_within(snet_foe_centre(foe), snet_hero_centre(game), FIGHTING_RANGE))
            return true;
    }
    return is_near_any(game, GROUP_LEVERS, FIGHTING_RANGE) ||
           is_near_any(game, GROUP_YIELDING, FIGHTING_RANGE);
}

static void offer_weapon(const Game *game, Choices *choices)
{
    const Hero *hero = &game->state->hero;
    Weapon weapon = snet_weapon_held(game->state);
    bool hangs = hero->rope || hero->gliding;
    if (!hangs && (hero->cooldown >= STEP || hero->ammo < snet_weapons[weapon].cost))
        return;
    bool in_air = !snet_is_standing(hero);
    bool is_held = weapon == WEAPON_GRAPPLE || weapon == WEAPON_PARASOL;
    bool fights = has_target(game);
    if (fights || weapon == WEAPON_BLOX || (is_held && in_air)) {
        offer(choices, BUTTON_B, STEP);
        offer_both_ways(choices, BUTTON_B, is_held && in_air ? 2 * STEP : STEP);
    }
    if (fights || weapon == WEAPON_GRAPPLE) {
        offer(choices, BUTTON_B | BUTTON_UP, is_held ? 2 * STEP : STEP);
        offer_both_ways(choices, BUTTON_B | BUTTON_UP, is_held ? 2 * STEP : STEP);
    }
    if (in_air && (fights || weapon != WEAPON_RICOCHET)) {
        offer(choices, BUTTON_B | BUTTON_DOWN, STEP);
        offer_both_ways(choices, BUTTON_B | BUTTON_DOWN, STEP);
    }
}

static int list_moves(Run *run, Effort effort, Move *moves)
{
    const Game *game = snet_game_of(run);
    const State *state = game->state;
    Choices choices = {.moves = moves};
    if (state->hero.dying)
        return 0;
    int step = effort == EFFORT_QUICK ? STEP : STEP / 2;
    if (snet_is_standing(&state->hero))
        offer(&choices, 0, LONG_WAIT);
    offer_both_ways(&choices, BUTTON_A, STRIDE);
    offer_both_ways(&choices, 0, STRIDE);
    offer_both_ways(&choices, BUTTON_A, step);
    offer_both_ways(&choices, 0, step);
    offer(&choices, BUTTON_A, 2 * step);
    offer(&choices, 0, step);
    if (is_near_any(game, GROUP_LEVERS, TILE))
        offer(&choices, BUTTON_UP, 1);
    if (state->hero.slot)
        offer_weapon(game, &choices);
    if (__builtin_popcount(state->powers >> POWER_WEAPON_1) > 1 && snet_is_standing(&state->hero))
        moves[choices.count++] = (Move){BUTTON_C, 1, 1};
    return choices.count;
}

/* A slope leaves room to pass, but a wall of half blocks is taken for open too. */
static bool is_obstacle(const TileKind *kind)
{
    return kind->traits & TRAIT_DEADLY || kind_is_wall(kind);
}

static Place hero_place(const Game *game)
{
    return (Place){game->state->room, point_cell(snet_hero_centre(game), TILE)};
}

/* Within a cell it counts the pixels to a better one, so that each step shows. */
static int ticks_along(const Game *game, const Distances *distances)
{
    Place here = hero_place(game);
    Point offset = point_sub(snet_hero_centre(game), snet_cell_centre(here.cell));
    int cells = distance_from(distances, here);
    int gained = -TILE;
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        Point step = step_of(way);
        if (distance_from(distances, (Place){here.room, point_add(here.cell, step)}) < cells)
            gained = max_int(gained, step.x * offset.x + step.y * offset.y);
    }
    return (cells * TILE - (gained > -TILE ? gained : 0)) * PER_CELL / TILE;
}

static Guide *guide_of(Game *game)
{
    if (!game->guide) {
        game->guide = ARENA_NEW(game->run->arena, Guide, 1);
        game->guide->first_room = game->state->room;
    }
    return game->guide;
}

static Distances *distances_in(Game *game, Distances **distances)
{
    if (!*distances)
        *distances = distances_new(game->run->arena, game->world, is_obstacle);
    return *distances;
}

static void add_place(Game *game, int room, int index)
{
    Guide *guide = game->guide;
    *ARENA_PUSH(game->run->arena, guide->places, guide->place_count) =
        (Place){room, room_cell(&game->world->rooms[room], index)};
}

static int ticks_to_weapon(Game *game)
{
    Guide *guide = game->guide;
    if (!guide->to_weapons) {
        guide->place_count = 0;
        for (int number = 0; number < game->world->room_count; number++) {
            const Room *room = &game->world->rooms[number];
            for (int i = 0; i < room_area(room); i++) {
                const TileKind *kind = room_kind(game->world, room, i);
                if (kind->role == ROLE_POWER_UP && kind->variant >= POWER_WEAPON_1)
                    add_place(game, number, i);
            }
        }
        distances_measure(distances_in(game, &guide->to_weapons), guide->places,
                          guide->place_count);
    }
    return ticks_along(game, guide->to_weapons);
}

/* On the way to a cell, the bosses that count are those of its room and of the first. */
static bool seeks_bosses_of(const Game *game, int room, const Place *goal)
{
    return !goal || room == goal->room || room == game->guide->first_room;
}

/* How many of them are left; `sought` gets a number that stands for which. */
static int count_sought(const Game *game, const Place *goal, uint64_t *sought)
{
    int count = 0;
    for (int room = 0; room < game->world->room_count; room++) {
        for (int boss = game->first_boss[room]; boss < game->first_boss[room + 1]; boss++) {
            if (!bitset_has(game->beaten, boss) && seeks_bosses_of(game, room, goal)) {
                *sought = hash_add(*sought, (uint64_t)boss);
                count++;
            }
        }
    }
    return count;
}

static int ticks_to_boss(Game *game, const Place *goal, uint64_t sought)
{
    Guide *guide = game->guide;
    if (guide->sought != sought) {
        guide->sought = sought;
        guide->place_count = 0;
        for (int number = 0, boss = 0; number < game->world->room_count; number++) {
            const Tile *tiles = game->world->rooms[number].tiles;
            for (int i = 0; boss < game->first_boss[number + 1]; i++) {
                if (game->group_of[tiles[i].id] == GROUP_BOSSES &&
                    !bitset_has(game->beaten, boss++) && seeks_bosses_of(game, number, goal))
                    add_place(game, number, i);
            }
        }
        distances_measure(distances_in(game, &guide->to_bosses), guide->places, guide->place_count);
    }
    return ticks_along(game, guide->to_bosses);
}

static int pixels_from_hero(const Game *game, Point point)
{
    return point_distance(point, snet_hero_centre(game));
}

/* To a lever while all are off, and then for the sentry to walk under a laser. */
static int pixels_to_overload(const Game *game, const Foe *sentry)
{
    const Roster *levers = &game->rosters[GROUP_LEVERS];
    const Roster *lasers = &game->rosters[GROUP_LASERS];
    int to_laser = lasers->count > 0 ? VIEW_SIZE : 0;
    for (int i = 0; i < lasers->count; i++) {
        Point apart = point_sub(snet_cell_centre(lasers->cells[i]), snet_foe_centre(sentry));
        to_laser = min_int(to_laser, min_int(abs(apart.x), abs(apart.y)));
    }
    if (levers->count == 0 || snet_count_live(game, GROUP_LEVERS) > 0)
        return to_laser;
    int to_lever = VIEW_SIZE;
    for (int i = 0; i < levers->count; i++)
        to_lever = min_int(to_lever, pixels_from_hero(game, snet_cell_centre(levers->cells[i])));
    return to_laser + to_lever + FIGHTING_RANGE;
}

/* Until the hero can get at it. */
static int pixels_to_fight(const Game *game, const Foe *boss)
{
    if (boss->kind == FOE_AIRCRAFT && !boss->count)
        return FIGHTING_RANGE + pixels_from_hero(game, box_centre(snet_deck_of(boss)));
    if (boss->kind == FOE_SENTRY && boss->phase != PHASE_REST)
        return FIGHTING_RANGE + pixels_to_overload(game, boss);
    Point nearest = box_nearest(body_box(&boss->body), snet_hero_centre(game));
    return max_int(0, pixels_from_hero(game, nearest) - CLOSE_QUARTERS);
}

/* Less than nothing, as it takes the damage done from the cost of a boss. Time counts as progress
 * too, or the search would try every way of waiting for a guard to drop. */
static int ticks_in_fight(const Game *game, int damage)
{
    int nearest = snet_room_box(game).w + snet_room_box(game).h;
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->roused)
            nearest = min_int(nearest, pixels_to_fight(game, foe));
    }
    return nearest * PER_CELL / TILE - damage * PER_BOSS_HEALTH -
           min_int((int)game->state->clock / 7 * 2, PATIENCE);
}

static int estimate(Run *run, const Aim *aim)
{
    const Place *goal = aim->goal;
    Game *game = snet_game_of(run);
    const State *state = game->state;
    Guide *guide = guide_of(game);
    uint64_t sought = 0;
    int bosses = goal && !state->hero.slot ? 0 : count_sought(game, goal, &sought);
    int ticks = (snet_full_health(state) - state->hero.health) * PER_WOUND + bosses * PER_BOSS;
    if (bosses == 0 && goal) {
        distance_between(distances_in(game, &guide->to_goal), hero_place(game), *goal);
        return ticks + ticks_along(game, guide->to_goal);
    }
    if (bosses == 0)
        return ticks;
    if (!state->hero.slot)
        return ticks + UNARMED + ticks_to_weapon(game);
    int whole = 0;
    int left = snet_boss_health(game, &whole);
    if (left > 0 && seeks_bosses_of(game, state->room, goal))
        return ticks + ticks_in_fight(game, whole - left);
    return ticks + ticks_to_boss(game, goal, sought);
}

const Tactics snet_tactics = {
    .moves = list_moves,
    .estimate = estimate,
};
