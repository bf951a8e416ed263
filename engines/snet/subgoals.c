#include "snet/subgoals.h"

#include "base/hash.h"
#include "snet/hero.h"

/* In ticks. */
enum { PACE = 6, OVERREACH = 60, DOOR_TOLL = 60, CRATE_TOLL = 20, SETTLING = 64 };

/* A room's settings are the bits of a uint64_t, so it may have so many levers. */
enum { MOST_LEVERS = 6 };

enum { MOST_PLANS = 128, MOST_FLIPS = 15 };

/* What a room's levers do. Setting number s has lever i on if s has bit i. */
typedef struct Locks {
    int first_lever, lever_count;
    uint64_t *opened_by; /* for each cell, a bit for each setting; NULL if that is not known */
} Locks;

struct Guide {
    Locks *locks; /* of each room */
    Place *levers, *bosses, *power_ups;
    int lever_count, boss_count, power_up_count;
    bool has_tried_levers;
};

/* Some flips of levers, after which the hero stands at the last of them. */
typedef struct Plan {
    const Game *game;
    bool *is_on;
    bool heeds_doors;
    Place from;
    int first_lever, flips;
} Plan;

typedef struct Targets {
    Place *places;
    int count;
} Targets;

static Guide *guide_of(Game *game)
{
    if (game->guide)
        return game->guide;
    Arena *arena = game->run->arena;
    const World *world = game->world;
    Guide *guide = game->guide = ARENA_NEW(arena, Guide, 1);
    guide->locks = ARENA_NEW(arena, Locks, world->room_count);
    for (int number = 0; number < world->room_count; number++) {
        const Room *room = &world->rooms[number];
        Locks *locks = &guide->locks[number];
        locks->first_lever = guide->lever_count;
        for (int i = 0; i < room_area(room); i++) {
            const TileKind *kind = room_kind(world, room, i);
            if (kind_is_lever(kind))
                *ARENA_PUSH(arena, guide->levers, guide->lever_count) =
                    (Place){number, room_cell(room, i)};
            else if ((int)kind->role == ROLE_BOSS)
                *ARENA_PUSH(arena, guide->bosses, guide->boss_count) =
                    (Place){number, room_cell(room, i)};
            else if ((int)kind->role == ROLE_POWER_UP)
                *ARENA_PUSH(arena, guide->power_ups, guide->power_up_count) =
                    (Place){number, room_cell(room, i)};
        }
        locks->lever_count = guide->lever_count - locks->first_lever;
    }
    return guide;
}

static bool has_boss_left(const Game *game, int room)
{
    for (int boss = game->bosses.first[room]; boss < game->bosses.first[room + 1]; boss++) {
        if (!collection_has(&game->bosses, boss))
            return true;
    }
    return false;
}

/* The levers beside a boss are part of the fight. */
uint64_t snet_achieved(Run *run)
{
    Game *game = snet_game_of(run);
    const Guide *guide = guide_of(game);
    uint64_t hash =
        hash_bytes(hash_add(0, game->state->powers),
                   (Bytes){(const char *)game->bosses.taken, bitset_size(guide->boss_count)});
    for (int i = 0; i < guide->lever_count; i++) {
        if (collection_has(&game->levers, i) && !has_boss_left(game, guide->levers[i].room))
            hash = hash_add(hash, (uint64_t)i);
    }
    return hash;
}

/* Runs the room's circuit with nobody in it, and sees which doors open. */
static void try_setting(Game *game, int room, Locks *locks, int setting)
{
    const Box nowhere = {-2 * TILE, -2 * TILE, 1, 1};
    snet_place_hero(game, room, nowhere);
    for (int i = 0; i < locks->lever_count; i++) {
        if (collection_has(&game->levers, locks->first_lever + i) != (setting >> i & 1))
            snet_flip_lever(game, game->guide->levers[locks->first_lever + i].cell);
    }
    game->grid->occupant_count = 0;
    for (int tick = 0; tick < SETTLING; tick++) {
        circuit_tick(game->circuit);
        circuit_sense(game->circuit);
    }
    const Roster *doors = &game->rosters[GROUP_YIELDING];
    for (const Point *cell = doors->cells; cell < doors->cells + doors->count; cell++) {
        if (!(snet_kind_at(game, *cell)->traits & TRAIT_SOLID))
            locks->opened_by[room_index(game->room, *cell)] |= (uint64_t)1 << setting;
    }
}

static void try_levers(Game *game)
{
    Run *run = game->run;
    const void *state = arena_copy_list(run->arena, run->state, 1, run->state_size);
    for (int room = 0; room < game->world->room_count; room++) {
        Locks *locks = &game->guide->locks[room];
        if (locks->lever_count == 0 || locks->lever_count > MOST_LEVERS)
            continue;
        locks->opened_by = ARENA_NEW(run->arena, uint64_t, room_area(&game->world->rooms[room]));
        for (int setting = 0; setting < 1 << locks->lever_count; setting++)
            try_setting(game, room, locks, setting);
    }
    run_restore(run, state);
    snet_game_of(run)->guide->has_tried_levers = true;
}

/* A door that no lever opens has a button or a boss, which the search must find by itself. */
static int toll_of(const void *context, Place place, const TileKind *kind)
{
    const Plan *plan = context;
    const Game *game = plan->game;
    if (!(kind->traits & TRAIT_SOLID) || kind->shape != SHAPE_FULL)
        return 0;
    const Locks *locks = &game->guide->locks[place.room];
    const Room *room = &game->world->rooms[place.room];
    uint64_t opened_by = locks->opened_by ? locks->opened_by[room_index(room, place.cell)] : 0;
    int setting = 0;
    for (int i = 0; opened_by && i < locks->lever_count; i++)
        setting |= plan->is_on[locks->first_lever + i] << i;
    if (opened_by >> setting & 1)
        return 0;
    if (!kind_is_wired_door(kind))
        return game->state->hero.slot ? CRATE_TOLL : 10 * CRATE_TOLL;
    return opened_by && plan->heeds_doors ? TOLL_SHUT : DOOR_TOLL;
}

static const Travel *measure(Arena *arena, const Plan *plan, Targets targets)
{
    Gait gait = {PACE,    snet_has_power(plan->game->state, POWER_JUMP) ? 3 : 2,
                 true,    OVERREACH,
                 toll_of, plan};
    return travel_measure(arena, plan->game->world, &gait, targets.places, targets.count,
                          plan->from);
}

static Bearing bearing_of(const Plan *plan, Targets targets)
{
    Arena *arena = arena_new();
    Bearing bearing = travel_bearing(measure(arena, plan, targets), plan->from);
    arena_free(arena);
    return bearing;
}

static bool is_planned(const Plan *plans, int count, const Plan *plan)
{
    for (int i = 0; i < count; i++) {
        if (memcmp(plans[i].is_on, plan->is_on, (size_t)plan->game->guide->lever_count) == 0)
            return true;
    }
    return false;
}

/* Adds a plan for each lever that can be flipped next. Returns how many plans there are then. */
static int extend(Arena *arena, Plan *plans, int count, const Plan *plan)
{
    const Guide *guide = plan->game->guide;
    for (int i = 0; i < guide->lever_count && count < MOST_PLANS; i++) {
        Plan next = *plan;
        next.is_on = arena_copy_list(arena, plan->is_on, guide->lever_count, sizeof(bool));
        next.is_on[i] = !next.is_on[i];
        next.from = guide->levers[i];
        next.first_lever = next.flips++ ? plan->first_lever : i;
        /* Most levers that are on were needed, so those that are off come first. */
        bool may_help = !plan->is_on[i] || next.from.room == plan->from.room;
        if (may_help && guide->locks[next.from.room].opened_by &&
            !is_planned(plans, count, &next) && !has_boss_left(plan->game, next.from.room) &&
            bearing_of(plan, (Targets){&next.from, 1}).ticks != TRAVEL_UNREACHABLE)
            plans[count++] = next;
    }
    return count;
}

/* The fewest flips after which a target can be reached. If none do, the doors are ignored. */
static Plan plan_flips(Arena *arena, Plan start, Targets targets, Bearing *bearing)
{
    Plan *plans = ARENA_NEW(arena, Plan, MOST_PLANS);
    plans[0] = start;
    for (int done = 0, count = 1; done < count; done++) {
        *bearing = bearing_of(&plans[done], targets);
        if (bearing->ticks != TRAVEL_UNREACHABLE)
            return plans[done];
        count = extend(arena, plans, count, &plans[done]);
    }
    start.heeds_doors = false;
    *bearing = bearing_of(&start, targets);
    return start;
}

static const TileKind *kind_of(const Game *game, Place place)
{
    return room_kind_at(game->world, &game->world->rooms[place.room], place.cell);
}

/* With a goal, only the bosses of its room and of the hero's count, unless `all` is set. */
static Targets list_targets(Arena *arena, const Game *game, const Place *goal, bool all)
{
    const Guide *guide = game->guide;
    const State *state = game->state;
    Targets targets = {0};
    bool waits = false;
    for (int i = 0; i < guide->boss_count; i++) {
        int room = guide->bosses[i].room;
        if (!collection_has(&game->bosses, i) && state->hero.slot &&
            (all || room == goal->room || room == state->room)) {
            *ARENA_PUSH(arena, targets.places, targets.count) = guide->bosses[i];
            waits = true;
        }
    }
    for (int i = 0; all && i < guide->power_up_count; i++) {
        if (!snet_has_power(state, (PowerUp)kind_of(game, guide->power_ups[i])->variant))
            *ARENA_PUSH(arena, targets.places, targets.count) = guide->power_ups[i];
    }
    if (goal && !waits && !all)
        *ARENA_PUSH(arena, targets.places, targets.count) = *goal;
    return targets;
}

static Plan plan_of(Arena *arena, const Game *game)
{
    const Guide *guide = game->guide;
    Plan plan = {game,
                 ARENA_NEW(arena, bool, guide->lever_count),
                 true,
                 {game->state->room, point_cell(snet_hero_centre(game), TILE)}};
    for (int i = 0; i < guide->lever_count; i++)
        plan.is_on[i] = collection_has(&game->levers, i);
    return plan;
}

static void head_for(Game *game, Aim *aim, Plan start, const Plan *plan, Place target)
{
    Heading *heading = ARENA_NEW(game->run->arena, Heading, 1);
    aim->place = plan->flips > 0 ? game->guide->levers[plan->first_lever] : target;
    const TileKind *kind = kind_of(game, aim->place);
    aim->name = kind->label ? kind->label : kind->name;
    aim->legs_left += min_int(plan->flips, MOST_FLIPS);
    aim->chart = heading;
    start.heeds_doors = plan->heeds_doors;
    heading->travel = measure(game->run->arena, &start, (Targets){&aim->place, 1});
    aim->chart_size = travel_size(heading->travel);
    heading->is_to_boss = (int)kind->role == ROLE_BOSS;
}

/* A later choice passes over the targets of the earlier ones. */
bool snet_aim(Run *run, Aim *aim)
{
    static const Heading none = {0};
    Game *game = snet_game_of(run);
    if (!guide_of(game)->has_tried_levers)
        try_levers(game);
    const State *state = game->state;
    aim->chart = &none;
    aim->legs_left = (state->bosses_left + POWER_UP_COUNT - __builtin_popcount(state->powers)) *
                     (MOST_FLIPS + 1);

    Arena *arena = arena_new();
    Plan start = plan_of(arena, game);
    Targets targets = list_targets(arena, game, aim->goal, !aim->goal || aim->choice > 0);
    for (int choice = aim->goal && aim->choice > 0; targets.count > 0; choice++) {
        Bearing bearing;
        Plan plan = plan_flips(arena, start, targets, &bearing);
        if (bearing.ticks == TRAVEL_UNREACHABLE)
            break;
        if (choice == aim->choice) {
            head_for(game, aim, start, &plan, targets.places[bearing.goal]);
            break;
        }
        targets.places[bearing.goal] = targets.places[--targets.count];
    }
    arena_free(arena);
    return aim->chart != &none || aim->choice == 0;
}
