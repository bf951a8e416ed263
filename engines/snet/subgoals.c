#include "snet/subgoals.h"

#include "base/hash.h"
#include "snet/hero.h"

/* In ticks. */
enum {
    PACE = 6,
    OVERREACH = 60,
    DOOR_TOLL = 60,
    CRATE_TOLL = 20,
    UNARMED_CRATE_TOLL = 200,
    SETTLING = 64
};

/* In cells. */
enum { PLAIN_JUMP = 2, HIGH_JUMP = 3 };

/* A room's settings are the bits of a uint64_t, so it may have so many levers. */
enum { MOST_LEVERS = 6 };

enum { MOST_PLANS = 128, MOST_FLIPS = 15 };

/* What is worked out once for the whole world. */
struct Foresight {
    Collection power_ups; /* only their places */
    /* For each cell of each room, a bit for each setting of its levers that opens the cell. Setting
     * number s has lever i on if s has bit i. NULL for a room in which that is not known. */
    uint64_t **opened_by;
};

/* Some flips of levers, after which the hero stands at the last of them. */
typedef struct LeverPlan {
    const Game *game;
    bool *is_on;
    bool heeds_doors;
    Place from;
    int first_lever, flips;
} LeverPlan;

typedef struct Targets {
    Place *places;
    int count;
} Targets;

static bool has_boss_left(const Game *game, int room)
{
    return collection_left_in(&game->bosses, room) > 0;
}

/* The levers beside a boss are part of the fight. */
uint64_t snet_achieved(Run *run)
{
    const Game *game = snet_game_of(run);
    uint64_t hash =
        hash_bytes(hash_add(0, game->state->powers),
                   (Bytes){(const char *)game->bosses.taken, bitset_size(game->bosses.count)});
    for (int i = 0; i < game->levers.count; i++) {
        if (collection_has(&game->levers, i) && !has_boss_left(game, game->levers.places[i].room))
            hash = hash_add(hash, (uint64_t)i);
    }
    return hash;
}

/* Runs the room's circuit with nobody in it, and sees which doors open. */
static void try_setting(Game *game, int room, int setting)
{
    const Box nowhere = {-2 * TILE, -2 * TILE, 1, 1};
    const Collection *levers = &game->levers;
    snet_place_hero(game, room, nowhere);
    for (int i = 0; i < collection_count_in(levers, room); i++) {
        int lever = levers->first[room] + i;
        if (collection_has(levers, lever) != (setting >> i & 1))
            snet_flip_lever(game, levers->places[lever].cell);
    }
    game->grid->occupant_count = 0;
    for (int tick = 0; tick < SETTLING; tick++) {
        circuit_tick(game->circuit);
        circuit_sense(game->circuit);
    }
    const Roster *doors = &game->rosters[GROUP_YIELDING];
    for (const Point *cell = doors->cells; cell < doors->cells + doors->count; cell++) {
        if (!(snet_kind_at(game, *cell)->traits & TRAIT_SOLID))
            game->foresight->opened_by[room][room_index(game->room, *cell)] |= (uint64_t)1
                                                                               << setting;
    }
}

static void foresee(Game *game)
{
    Run *run = game->run;
    const World *world = game->world;
    Foresight *foresight = game->foresight = ARENA_NEW(run->arena, Foresight, 1);
    foresight->power_ups = collection_of(run->arena, world, ROLE_POWER_UP, ANY_VARIANT);
    foresight->opened_by = ARENA_NEW(run->arena, uint64_t *, world->room_count);
    const void *state = arena_copy_list(run->arena, run->state, 1, run->state_size);
    for (int room = 0; room < world->room_count; room++) {
        int levers = collection_count_in(&game->levers, room);
        if (levers == 0 || levers > MOST_LEVERS)
            continue;
        foresight->opened_by[room] =
            ARENA_NEW(run->arena, uint64_t, room_area(&world->rooms[room]));
        for (int setting = 0; setting < 1 << levers; setting++)
            try_setting(game, room, setting);
    }
    run_restore(run, state);
    snet_game_of(run);
}

/* A door that no lever opens has a button or a boss, which the search must find by itself. */
static int toll_of(const void *context, Place place, const TileKind *kind)
{
    const LeverPlan *plan = context;
    const Game *game = plan->game;
    if (!(kind->traits & TRAIT_SOLID) || kind->shape != SHAPE_FULL)
        return 0;
    const uint64_t *cells = game->foresight->opened_by[place.room];
    uint64_t opened_by = cells ? cells[room_index(&game->world->rooms[place.room], place.cell)] : 0;
    int setting = 0;
    for (int i = 0; opened_by && i < collection_count_in(&game->levers, place.room); i++)
        setting |= plan->is_on[game->levers.first[place.room] + i] << i;
    if (opened_by >> setting & 1)
        return 0;
    if (!kind_is_wired_door(kind))
        return game->state->hero.slot ? CRATE_TOLL : UNARMED_CRATE_TOLL;
    return opened_by && plan->heeds_doors ? TOLL_SHUT : DOOR_TOLL;
}

static const Travel *measure(Arena *arena, const LeverPlan *plan, Targets targets)
{
    Gait gait = {PACE,    snet_has_power(plan->game->state, POWER_JUMP) ? HIGH_JUMP : PLAIN_JUMP,
                 true,    OVERREACH,
                 toll_of, plan};
    return travel_measure(arena, plan->game->world, &gait, targets.places, targets.count,
                          plan->from);
}

static Bearing bearing_of(const LeverPlan *plan, Targets targets)
{
    Arena *arena = arena_new();
    Bearing bearing = travel_bearing(measure(arena, plan, targets), plan->from);
    arena_free(arena);
    return bearing;
}

static bool is_planned(const LeverPlan *plans, int count, const LeverPlan *plan)
{
    for (int i = 0; i < count; i++) {
        if (memcmp(plans[i].is_on, plan->is_on, (size_t)plan->game->levers.count) == 0)
            return true;
    }
    return false;
}

/* Adds a plan for each lever that can be flipped next. Returns how many plans there are then. */
static int extend(Arena *arena, LeverPlan *plans, int count, const LeverPlan *plan)
{
    const Game *game = plan->game;
    for (int i = 0; i < game->levers.count && count < MOST_PLANS; i++) {
        LeverPlan next = *plan;
        next.is_on = arena_copy_list(arena, plan->is_on, game->levers.count, sizeof(bool));
        next.is_on[i] = !next.is_on[i];
        next.from = game->levers.places[i];
        next.first_lever = next.flips++ ? plan->first_lever : i;
        /* Most levers that are on were needed, so those that are off come first. */
        bool may_help = !plan->is_on[i] || next.from.room == plan->from.room;
        if (may_help && game->foresight->opened_by[next.from.room] &&
            !is_planned(plans, count, &next) && !has_boss_left(game, next.from.room) &&
            bearing_of(plan, (Targets){&next.from, 1}).ticks != TRAVEL_UNREACHABLE)
            plans[count++] = next;
    }
    return count;
}

/* The fewest flips after which a target can be reached. If none do, the doors are ignored. */
static LeverPlan plan_flips(Arena *arena, LeverPlan start, Targets targets, Bearing *bearing)
{
    LeverPlan *plans = ARENA_NEW(arena, LeverPlan, MOST_PLANS);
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
    const State *state = game->state;
    const Collection *power_ups = &game->foresight->power_ups;
    Targets targets = {0};
    bool waits = false;
    for (int i = 0; i < game->bosses.count; i++) {
        int room = game->bosses.places[i].room;
        if (!collection_has(&game->bosses, i) && state->hero.slot &&
            (all || room == goal->room || room == state->room)) {
            *ARENA_PUSH(arena, targets.places, targets.count) = game->bosses.places[i];
            waits = true;
        }
    }
    for (int i = 0; all && i < power_ups->count; i++) {
        if (!snet_has_power(state, (PowerUp)kind_of(game, power_ups->places[i])->variant))
            *ARENA_PUSH(arena, targets.places, targets.count) = power_ups->places[i];
    }
    if (goal && !waits && !all)
        *ARENA_PUSH(arena, targets.places, targets.count) = *goal;
    return targets;
}

static LeverPlan plan_of(Arena *arena, const Game *game)
{
    LeverPlan plan = {game,
                      ARENA_NEW(arena, bool, game->levers.count),
                      true,
                      {game->state->room, point_cell(snet_hero_centre(game), TILE)}};
    for (int i = 0; i < game->levers.count; i++)
        plan.is_on[i] = collection_has(&game->levers, i);
    return plan;
}

static void head_for(Game *game, Aim *aim, LeverPlan start, const LeverPlan *plan, Place target)
{
    Heading *heading = ARENA_NEW(game->run->arena, Heading, 1);
    aim->place = plan->flips > 0 ? game->levers.places[plan->first_lever] : target;
    const TileKind *kind = kind_of(game, aim->place);
    aim->name = kind->label ? kind->label : kind->name;
    aim->legs_left += min_int(plan->flips, MOST_FLIPS);
    aim->chart = heading;
    start.heeds_doors = plan->heeds_doors;
    heading->travel = measure(game->run->arena, &start, (Targets){&aim->place, 1});
    aim->chart_size = travel_size(heading->travel);
    heading->is_to_boss = kind->role == ROLE_BOSS;
}

/* A later choice passes over the targets of the earlier ones. */
bool snet_aim(Run *run, Aim *aim)
{
    static const Heading none = {0};
    Game *game = snet_game_of(run);
    if (!game->foresight)
        foresee(game);
    const State *state = game->state;
    aim->chart = &none;
    aim->legs_left = (state->bosses_left + POWER_UP_COUNT - __builtin_popcount(state->powers)) *
                     (MOST_FLIPS + 1);

    Arena *arena = arena_new();
    LeverPlan start = plan_of(arena, game);
    Targets targets = list_targets(arena, game, aim->goal, !aim->goal || aim->choice > 0);
    for (int choice = aim->goal && aim->choice > 0; targets.count > 0; choice++) {
        Bearing bearing;
        LeverPlan plan = plan_flips(arena, start, targets, &bearing);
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
