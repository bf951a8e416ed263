/* What the solver needs: the moves worth trying, and a guess at how far the goal is. */
#include "base/hash.h"
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/subgoals.h"
#include "snet/weapons.h"

/* In ticks. */
enum {
    STEP = 4,
    STRIDE = 12,
    LONG_WAIT = 24,
    PER_CELL = 6,
    PER_WOUND = 50,
    PER_BOSS_HEALTH = 25,
    TO_START_A_FIGHT = 400,
};

/* A fight is credited with so many ticks, every so often, for just going on. */
enum { CREDIT = 2, TICKS_PER_CREDIT = 7, MOST_CREDIT = 2000 };

enum { FIGHTING_RANGE = 7 * TILE, CLOSE_QUARTERS = TILE };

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
    } else if (!in_air && is_near_any(game, GROUP_YIELDING, 2 * TILE)) {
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
           min_int((int)game->state->clock / TICKS_PER_CREDIT * CREDIT, MOST_CREDIT);
}

/* Those that the circuit has not opened, in any way. */
static int count_shut_doors(const Game *game)
{
    const Roster *roster = &game->rosters[GROUP_YIELDING];
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        count += kind_is_wired_door(snet_kind_at(game, roster->cells[i]));
    return count;
}

/* Roughly how many pixels he will still rise, under a gravity of 1.25 pixels a tick. */
static int rise_of(const Hero *hero)
{
    int speed = min_int(hero->body.velocity.y / PIXEL, 0);
    return speed * speed * 2 / 5;
}

/* Each room on the way to a subgoal is a stage, and so is the subgoal itself. */
static int stages_left(Run *run, const Aim *aim)
{
    enum { MOST_ROOMS = 255 };
    const Game *game = snet_game_of(run);
    const Heading *heading = aim->chart;
    Place here = {game->state->room, point_cell(snet_hero_centre(game), TILE)};
    Bearing bearing = heading->travel ? travel_bearing(heading->travel, here) : (Bearing){0};
    int rooms = bearing.ticks == TRAVEL_UNREACHABLE ? MOST_ROOMS : bearing.rooms;
    return aim->legs_left * (MOST_ROOMS + 1) + min_int(rooms, MOST_ROOMS);
}

static void list_features(Run *run, Features *features)
{
    enum { SPEED_CLASS = 5 * PIXEL, CLOCK_CLASS = 16, AMMO_CLASS = 8 };
    const Game *game = snet_game_of(run);
    const State *state = game->state;
    const Hero *hero = &state->hero;
    Point cell = point_cell(snet_hero_centre(game), TILE);
    Point speed = hero->body.velocity;
    int whole = 0;
    uint64_t room =
        hash_pair(hash_add(0, state->room), count_shut_doors(game), snet_boss_health(game, &whole));
    uint64_t here = hash_pair(room, cell.x, cell.y);
    features_add(features, here);
    features_add(features, hash_pair(hash_pair(here, 1, snet_is_standing(hero)),
                                     speed.x / SPEED_CLASS, speed.y / SPEED_CLASS));
    features_add(features, hash_pair(hash_add(here, 2), hero->slot, hero->ammo / AMMO_CLASS));
    if (game->period > 1 && snet_is_standing(hero))
        features_add(features, hash_pair(hash_add(here, 3), 0, (int)(state->clock / CLOCK_CLASS)));
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        Point at = point_cell(snet_foe_centre(foe), TILE);
        if (foe->kind)
            features_add(features, hash_pair(hash_pair(room, foe->kind, foe->phase * foe->facing),
                                             at.x, at.y));
    }
}

static int estimate(Run *run, const Aim *aim, Features *features)
{
    list_features(run, features);
    const Game *game = snet_game_of(run);
    const State *state = game->state;
    const Heading *heading = aim->chart;
    int ticks = (snet_full_health(state) - state->hero.health) * PER_WOUND;
    int whole = 0;
    int left =
        heading->is_to_boss && state->room == aim->place.room ? snet_boss_health(game, &whole) : 0;
    if (left > 0)
        return ticks + ticks_in_fight(game, whole - left) - TO_START_A_FIGHT;
    if (!heading->travel)
        return ticks;
    return ticks + travel_ticks(heading->travel, state->room, snet_hero_centre(game),
                                rise_of(&state->hero));
}

const Tactics snet_tactics = {
    .moves = list_moves,
    .estimate = estimate,
    .achieved = snet_achieved,
    .aim = snet_aim,
    .stages_left = stages_left,
};
