#include "george/estimate.h"

#include "base/hash.h"
#include "george/state.h"

/* The estimate counts in moves. Each weight outweighs the detour that progress may cause. */
enum {
    PER_DIAMOND = 12,
    PER_CAGE = 60,    /* on top of its diamond */
    PER_BLOCKED = 16, /* for each thing that he must reach, and cannot without moving a boulder */
    PER_BURIED = 200, /* on top of that, if he seems unable to move that boulder */
    PER_LOST_FEELER = 160, /* that would never come to a cage as the map stands */
};

enum { NEVER = INT_MAX, MEMO_COUNT = 512, FEELER_MEMO_COUNT = 8192 };

/* How the map stands. */
typedef struct MapState {
    int height;
    Region open; /* to George, without pushing */
    Region diamonds, boulders;
    int cages;
    uint64_t hash; /* of those */
} MapState;

typedef struct Memo {
    uint64_t key;
    int moves;
} Memo;

/* Most moves leave the map as it was, so what is slow to work out from it is remembered. */
struct Memos {
    Memo penalties[MEMO_COUNT];
    Region regions[MEMO_COUNT]; /* what George reaches, where each penalty holds */
    Memo feelers[FEELER_MEMO_COUNT];
};

static struct Memos *memos_of(Run *run)
{
    Cache *cache = run->cache;
    cache->memos = cache->memos ? cache->memos : ARENA_NEW(run->arena, struct Memos, 1);
    return cache->memos;
}

static void read_map(MapState *map, Run *run, const Chart *chart)
{
    const Grid *grid = george_grid(run);
    Point george = george_cell(run->state);
    *map = (MapState){grid->size.y, .hash = (uint64_t)(uintptr_t)chart};
    for (int y = 1; y <= grid->size.y; y++) {
        const uint8_t *things = &grid->loose[grid_index(grid, (Point){0, y - 1})];
        const RowBits *planes = grid->rows[y - 1];
        RowBits loose = planes[PLANE_LOOSE];
        RowBits diamonds = 0;
        for (RowBits bits = loose; bits; bits &= bits - 1)
            diamonds |= (RowBits)(grid->palette[things[first_bit(bits)]].role == ROLE_ITEM)
                        << first_bit(bits);
        RowBits cages = chart->cages.rows[y] & planes[PLANE_FIRM] & ~loose;
        map->cages += cages ? __builtin_popcountll(cages) : 0;
        map->diamonds.rows[y] = diamonds;
        map->boulders.rows[y] = loose & ~diamonds;
        RowBits open =
            chart->inside.rows[y] & ~(map->boulders.rows[y] | cages | chart->exits.rows[y]);
        map->open.rows[y] = open |= y == george.y + 1 ? column_bit(george.x) : 0;
        map->hash += hash_add(hash_add((uint64_t)y << 32, open), loose);
    }
}

static int count_cut_off(const MapState *map, const Chart *chart, const Region *reached)
{
    int count = 0;
    for (int y = 1; y <= map->height; y++) {
        RowBits needed =
            chart->wanted.rows[y] | (chart->wants_diamonds ? map->diamonds.rows[y] : 0);
        for (RowBits bits = needed & ~reached->rows[y]; bits; bits &= bits - 1)
            count++;
    }
    return count;
}

/* Takes for open each boulder that he could push, or let fall or roll. Returns whether any was. */
static bool shift_boulders(MapState *map, const Region *reached)
{
    RowBits shifted = 0;
    for (int y = map->height; y >= 1; y--) {
        RowBits *open = map->open.rows;
        RowBits his = reached->rows[y] & open[y];
        RowBits his_below = reached->rows[y + 1] & open[y + 1];
        RowBits pushed = (his << 1 & open[y] >> 1) | (his >> 1 & open[y] << 1);
        RowBits rolled =
            map->boulders.rows[y + 1] & ((his & his_below) << 1 | (his & his_below) >> 1);
        RowBits loosened = map->boulders.rows[y] & ~open[y] & (pushed | his_below | rolled);
        open[y] |= loosened;
        shifted |= loosened;
    }
    return shifted != 0;
}

/* `reach` gets all that he can get to without moving a boulder. */
static int penalty_for(Run *run, const MapState *map, const Chart *chart, const Region **reach)
{
    Point george = george_cell(run->state);
    Memo *memo = &memos_of(run)->penalties[map->hash % MEMO_COUNT];
    Region *region = &memos_of(run)->regions[map->hash % MEMO_COUNT];
    *reach = region;
    if (memo->key == map->hash && region_has(region, george))
        return memo->moves;

    Region reached = {0};
    region_add(&reached, george);
    region_flood(&reached, &map->open, map->height);
    *region = reached;
    int blocked = count_cut_off(map, chart, &reached);
    int buried = blocked;
    for (MapState later = *map; buried > 0 && shift_boulders(&later, &reached);) {
        region_flood(&reached, &later.open, later.height);
        buried = count_cut_off(&later, chart, &reached);
    }
    *memo = (Memo){map->hash, blocked * PER_BLOCKED + buried * PER_BURIED};
    return memo->moves;
}

/* The moves to the nearest target that lies within his reach. */
static int moves_to(const MapState *map, Point george, const Region *reach, const Region *targets)
{
    if (!regions_meet(reach, targets, map->height))
        return PER_DIAMOND;
    Region reached = {0};
    region_add(&reached, george);
    int moves = 0;
    while (!regions_meet(&reached, targets, map->height) &&
           region_spread(&reached, &map->open, map->height))
        moves++;
    return moves;
}

static Memo *memo_of_feeler(Run *run, const MapState *map, Feeler feeler, uint64_t *key)
{
    *key = hash_pair(map->hash, feeler.x << 8 | feeler.y, feeler.heading);
    return &memos_of(run)->feelers[*key % COUNT(memos_of(run)->feelers)];
}

/* Follows a feeler through the map as it stands. NEVER if it goes round in a circle. */
static int follow(Feeler feeler, const Grid *grid)
{
    Feeler mark = feeler;
    for (int moves = 0;; moves++) {
        if (feeler_move(&feeler, grid))
            return moves;
        if (memcmp(&feeler, &mark, sizeof mark) == 0)
            return NEVER;
        mark = moves & (moves + 1) ? mark : feeler;
    }
}

/* The answer also serves for its next few steps. */
static int moves_until_caged(Run *run, const MapState *map, Feeler feeler)
{
    enum { STEPS_AHEAD = 12 };
    uint64_t key = 0;
    Memo *memo = memo_of_feeler(run, map, feeler, &key);
    if (memo->key == key)
        return memo->moves;
    int moves = follow(feeler, cache_of(run)->grid);
    for (int step = 0; step < STEPS_AHEAD && step <= moves; step++) {
        memo = memo_of_feeler(run, map, feeler, &key);
        *memo = (Memo){key, moves == NEVER ? NEVER : moves - step};
        feeler_move(&feeler, cache_of(run)->grid);
    }
    return moves;
}

/* States that have as much left to do, and the same troubles, vie with each other for what is new:
 * George's place, a feeler's, and the pattern of a row of boulders and diamonds. */
static void list_features(const Grid *grid, const Cast *cast, uint64_t troubles, Features *features)
{
    uint64_t chapter = hash_pair(troubles, cast->diamonds, cast->feeler_count);
    features_add(features, hash_pair(chapter, cast->x, cast->y));
    for (int i = 0; i < cast->feeler_count; i++)
        features_add(features, hash_pair(chapter, cast->feelers[i].x, -1 - cast->feelers[i].y));
    for (int y = 0; y < grid->size.y; y++) {
        if (grid->rows[y][PLANE_LOOSE])
            features_add(features,
                         hash_add(chapter, grid->rows[y][PLANE_LOOSE] << 8 | (uint64_t)y));
    }
}

int george_estimate(Run *run, const Aim *aim, Features *features)
{
    const Chart *chart = aim->chart;
    const Cast *cast = &state_of(run)->cast;
    MapState map;
    read_map(&map, run, chart);
    const Region *reach = NULL;
    int moves = penalty_for(run, &map, chart, &reach);
    uint64_t troubles = hash_add(0, (uint64_t)moves);

    bool collects = chart->wants_diamonds && cast->diamonds > 0;
    moves +=
        moves_to(&map, george_cell(run->state), reach, collects ? &map.diamonds : &chart->wanted);
    moves += collects ? cast->diamonds * PER_DIAMOND + map.cages * PER_CAGE : 0;
    for (int i = 0; collects && map.cages > 0 && i < cast->feeler_count; i++) {
        int until = moves_until_caged(run, &map, cast->feelers[i]);
        moves +=
            until == NEVER ? PER_LOST_FEELER : min_int(until / 2, PER_LOST_FEELER - PER_DIAMOND);
        troubles = hash_add(troubles, until == NEVER);
    }
    list_features(cache_of(run)->grid, cast, troubles, features);
    return moves * MOVE_TICKS;
}
