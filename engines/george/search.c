/* What the solver needs. Each map is a leg and a stage, and so is each walk on the main level. */
#include "base/hash.h"
#include "george/state.h"
#include "rules/moves.h"

/* The estimate counts in moves. Each weight outweighs the detour that progress may cause. */
enum {
    PER_DIAMOND = 12,
    PER_CAGE = 60,    /* on top of its diamond */
    PER_BLOCKED = 16, /* for each thing that he must reach, and cannot without moving a boulder */
    PER_BURIED = 200, /* on top of that, if he seems unable to move that boulder */
    PER_LOST_FEELER = 160, /* that would never come to a cage as the map stands */
};

enum { NEVER = INT_MAX, MOST_ROWS = 24, MEMO_COUNT = 512 };

/* On a beat when he is ready he can go one of four ways or stay, and nothing else that a player
 * does changes the map, short of giving up a life. So the thorough moves are complete. */
static int list_moves(Run *run, Effort effort, Move *moves)
{
    if (run->stale)
        george_catch_up(run);
    const State *state = run->state;
    if (!george_is_ready(state))
        return 0;
    int count = digger_list_moves(cache_of(run)->grid, GEORGE, MOVE_TICKS, moves);
    /* Only taking out his map makes him forget a direction that is kept. */
    moves[count++] = (Move){state->digger.kept ? BUTTON_A : 0, 1, BEAT_TICKS - 1};
    if (effort == EFFORT_THOROUGH)
        moves[count++] = (Move){BUTTON_S, 1, 1};
    return count;
}

/* Some cells of the map, with a blank row above and below. */
typedef struct Region {
    RowBits rows[MOST_ROWS + 2];
} Region;

/* An Aim's chart: what stays as it is in the leg's map. */
typedef struct Chart {
    Region inside; /* all but the walls */
    Region exits, cages;
    Region wanted; /* the exits that will do, or the goal */
    bool wants_diamonds;
} Chart;

/* How the map stands. */
typedef struct Survey {
    int height;
    Region open; /* to George, without pushing */
    Region diamonds, boulders;
    int cages;
    uint64_t hash; /* of those */
} Survey;

typedef struct Memo {
    uint64_t key;
    int moves;
} Memo;

/* Most moves leave the map as it was, so what is slow to work out from it is remembered. */
struct Memos {
    Memo penalties[MEMO_COUNT];
    Region regions[MEMO_COUNT]; /* what George reaches, where each penalty holds */
    Memo feelers[MEMO_COUNT * 16];
};

static const Grid *grid_of(Run *run)
{
    if (run->stale)
        george_catch_up(run);
    return cache_of(run)->grid;
}

static void region_add(Region *region, Point cell)
{
    region->rows[cell.y + 1] |= column_bit(cell.x);
}

static struct Memos *memos_of(Run *run)
{
    Cache *cache = run->cache;
    cache->memos = cache->memos ? cache->memos : ARENA_NEW(run->arena, struct Memos, 1);
    return cache->memos;
}

static void survey_map(Survey *survey, Run *run, const Chart *chart)
{
    const Grid *grid = grid_of(run);
    Point george = george_cell(run->state);
    *survey = (Survey){grid->size.y, .hash = (uint64_t)(uintptr_t)chart};
    for (int y = 1; y <= grid->size.y; y++) {
        const uint8_t *things = &grid->loose[grid_index(grid, (Point){0, y - 1})];
        const RowBits *planes = grid->rows[y - 1];
        RowBits loose = planes[PLANE_LOOSE];
        RowBits diamonds = 0;
        for (RowBits bits = loose; bits; bits &= bits - 1)
            diamonds |= (RowBits)(grid->palette[things[first_bit(bits)]].role == ROLE_ITEM)
                        << first_bit(bits);
        RowBits cages = chart->cages.rows[y] & planes[PLANE_FIRM] & ~loose;
        survey->cages += cages ? __builtin_popcountll(cages) : 0;
        survey->diamonds.rows[y] = diamonds;
        survey->boulders.rows[y] = loose & ~diamonds;
        RowBits open =
            chart->inside.rows[y] & ~(survey->boulders.rows[y] | cages | chart->exits.rows[y]);
        survey->open.rows[y] = open |= y == george.y + 1 ? column_bit(george.x) : 0;
        survey->hash += hash_add(hash_add((uint64_t)y << 32, open), loose);
    }
}

/* Grows by one step, onward only from open cells. Returns whether it grew. */
static bool spread(Region *reached, const Survey *survey)
{
    const RowBits *open = survey->open.rows;
    RowBits grown = 0;
    RowBits above = 0;
    for (int y = 1; y <= survey->height; y++) {
        RowBits here = reached->rows[y] & open[y];
        RowBits next = above | here << 1 | here >> 1 | (reached->rows[y + 1] & open[y + 1]);
        grown |= next & ~reached->rows[y];
        reached->rows[y] |= next;
        above = here;
    }
    return grown != 0;
}

/* The same until it grows no more, but down and up the whole map at once. */
static void flood(Region *reached, const Survey *survey)
{
    const RowBits *open = survey->open.rows;
    RowBits *rows = reached->rows;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 1 - survey->height; i < survey->height; i++) {
            int y = 1 + (i < 0 ? -i : i);
            RowBits row = rows[y] | (rows[y - 1] & open[y - 1]) | (rows[y + 1] & open[y + 1]);
            for (RowBits before = 0; row != before;) {
                before = row;
                row |= (row & open[y]) << 1 | (row & open[y]) >> 1;
            }
            has_grown |= (row ^ rows[y]) & open[y];
            rows[y] = row;
        }
    }
}

static bool regions_meet(const Region *a, const Region *b, int height)
{
    RowBits common = 0;
    for (int y = 1; y <= height; y++)
        common |= a->rows[y] & b->rows[y];
    return common != 0;
}

static int count_cut_off(const Survey *survey, const Chart *chart, const Region *reached)
{
    int count = 0;
    for (int y = 1; y <= survey->height; y++) {
        RowBits needed =
            chart->wanted.rows[y] | (chart->wants_diamonds ? survey->diamonds.rows[y] : 0);
        for (RowBits bits = needed & ~reached->rows[y]; bits; bits &= bits - 1)
            count++;
    }
    return count;
}

/* Takes for open each boulder that he could push, or let fall or roll. Returns whether any was. */
static bool shift_boulders(Survey *survey, const Region *reached)
{
    RowBits shifted = 0;
    for (int y = survey->height; y >= 1; y--) {
        RowBits *open = survey->open.rows;
        RowBits his = reached->rows[y] & open[y];
        RowBits his_below = reached->rows[y + 1] & open[y + 1];
        RowBits pushed = (his << 1 & open[y] >> 1) | (his >> 1 & open[y] << 1);
        RowBits rolled =
            survey->boulders.rows[y + 1] & ((his & his_below) << 1 | (his & his_below) >> 1);
        RowBits loosened = survey->boulders.rows[y] & ~open[y] & (pushed | his_below | rolled);
        open[y] |= loosened;
        shifted |= loosened;
    }
    return shifted != 0;
}

/* `reach` gets all that he can get to without moving a boulder. */
static int penalty_for(Run *run, const Survey *survey, const Chart *chart, const Region **reach)
{
    Point george = george_cell(run->state);
    Memo *memo = &memos_of(run)->penalties[survey->hash % MEMO_COUNT];
    Region *region = &memos_of(run)->regions[survey->hash % MEMO_COUNT];
    *reach = region;
    if (memo->key == survey->hash && region->rows[george.y + 1] & column_bit(george.x))
        return memo->moves;

    Region reached = {0};
    region_add(&reached, george);
    flood(&reached, survey);
    *region = reached;
    int blocked = count_cut_off(survey, chart, &reached);
    int buried = blocked;
    for (Survey later = *survey; buried > 0 && shift_boulders(&later, &reached);) {
        flood(&reached, &later);
        buried = count_cut_off(&later, chart, &reached);
    }
    *memo = (Memo){survey->hash, blocked * PER_BLOCKED + buried * PER_BURIED};
    return memo->moves;
}

/* The moves to the nearest target that lies within his reach. */
static int moves_to(const Survey *survey, Point george, const Region *reach, const Region *targets)
{
    if (!regions_meet(reach, targets, survey->height))
        return PER_DIAMOND;
    Region reached = {0};
    region_add(&reached, george);
    int moves = 0;
    while (!regions_meet(&reached, targets, survey->height) && spread(&reached, survey))
        moves++;
    return moves;
}

static Memo *memo_of_feeler(Run *run, const Survey *survey, Feeler feeler, uint64_t *key)
{
    *key = hash_pair(survey->hash, feeler.x << 8 | feeler.y, feeler.heading);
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
static int moves_until_caged(Run *run, const Survey *survey, Feeler feeler)
{
    enum { STEPS_AHEAD = 12 };
    uint64_t key = 0;
    Memo *memo = memo_of_feeler(run, survey, feeler, &key);
    if (memo->key == key)
        return memo->moves;
    int moves = follow(feeler, cache_of(run)->grid);
    for (int step = 0; step < STEPS_AHEAD && step <= moves; step++) {
        memo = memo_of_feeler(run, survey, feeler, &key);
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

static int estimate(Run *run, const Aim *aim, Features *features)
{
    const Chart *chart = aim->chart;
    const Cast *cast = &state_of(run)->cast;
    Survey survey;
    survey_map(&survey, run, chart);
    const Region *reach = NULL;
    int moves = penalty_for(run, &survey, chart, &reach);
    uint64_t troubles = hash_add(0, (uint64_t)moves);

    bool collects = chart->wants_diamonds && cast->diamonds > 0;
    moves += moves_to(&survey, george_cell(run->state), reach,
                      collects ? &survey.diamonds : &chart->wanted);
    moves += collects ? cast->diamonds * PER_DIAMOND + survey.cages * PER_CAGE : 0;
    for (int i = 0; collects && survey.cages > 0 && i < cast->feeler_count; i++) {
        int until = moves_until_caged(run, &survey, cast->feelers[i]);
        moves +=
            until == NEVER ? PER_LOST_FEELER : min_int(until / 2, PER_LOST_FEELER - PER_DIAMOND);
        troubles = hash_add(troubles, until == NEVER);
    }
    list_features(cache_of(run)->grid, cast, troubles, features);
    return moves * MOVE_TICKS;
}

static uint64_t achieved(Run *run)
{
    return hash_add(hash_add(0, state_of(run)->cleared), state_of(run)->room);
}

static int count_legs(const Run *run, const Place *goal)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    if (state->one_map || (goal && goal->room == state->room))
        return 0;
    uint64_t maps = cache->playable & ~state->cleared & ~room_bit(state->room);
    if (!cache->has_main_level)
        return __builtin_popcountll(maps >> state->room);
    return 2 * __builtin_popcountll(maps & ~room_bit(MAIN_LEVEL)) + 1 - george_on_main_level(run);
}

/* The main level's teleporters are taken in their order, so that the lessons come first. Any map
 * but the goal's leads only back. NO_ROOM if there is no such choice. */
static int choose_map(const Run *run, const Aim *aim)
{
    uint64_t maps = george_maps_to_clear(run);
    if (aim->goal && aim->choice == 0 && maps & room_bit(aim->goal->room))
        return aim->goal->room;
    for (int i = 0; i < aim->choice; i++)
        maps &= maps - 1;
    return maps ? first_bit(maps) : NO_ROOM;
}

static Region inside_of(const World *world, const Room *room)
{
    Region inside = {0};
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *kind = room_kind(world, room, i);
        if (!kind_is_wall(kind))
            region_add(&inside, room_cell(room, i));
    }
    return inside;
}

/* All that no wall parts from a map's start, or from George. Nothing ever crosses a wall. */
static Region within_walls(const Run *run, int number)
{
    const Room *room = &run->world->rooms[number];
    const Thing *start = room_find_thing(run->world, room, ROLE_START);
    Region reached = {0};
    if (start)
        region_add(&reached, start->at);
    if (number == state_of(run)->room)
        region_add(&reached, george_cell(run->state));
    Survey survey = {room->size.y, inside_of(run->world, room)};
    for (int y = 1; y <= survey.height; y++)
        survey.open.rows[y] |= reached.rows[y];
    flood(&reached, &survey);
    return reached;
}

static Prospect prospect(Run *run, Place place)
{
    Region reached = within_walls(run, place.room);
    return reached.rows[place.cell.y + 1] & column_bit(place.cell.x) ? PROSPECT_OPEN
                                                                     : PROSPECT_NONE;
}

/* Whether a diamond or every exit of his map is walled off. */
static bool is_walled_off(Run *run, const Chart *chart)
{
    const Grid *grid = grid_of(run);
    Region reached = within_walls(run, state_of(run)->room);
    for (int i = 0; i < room_area(grid->room); i++) {
        Point cell = room_cell(grid->room, i);
        if (grid_loose(grid, cell)->role == ROLE_ITEM &&
            !(reached.rows[cell.y + 1] & column_bit(cell.x)))
            return true;
    }
    return !regions_meet(&reached, &chart->exits, grid->size.y);
}

static bool take_aim(Run *run, Aim *aim)
{
    const Grid *grid = grid_of(run);
    int room = state_of(run)->room;
    bool has_goal = aim->goal && aim->goal->room == room;
    int map = george_on_main_level(run) && !has_goal ? choose_map(run, aim) : NO_ROOM;
    if (aim->choice > 0 && map == NO_ROOM)
        return false;
    Chart *chart = ARENA_NEW(run->arena, Chart, 1);
    chart->inside = inside_of(run->world, grid->room);
    aim->chart = chart;
    aim->legs_left = count_legs(run, aim->goal);
    aim->name = has_goal ? NULL : "teleporter";
    for (int i = 0; i < room_area(grid->room); i++) {
        const TileKind *kind = room_kind(run->world, grid->room, i);
        Point cell = room_cell(grid->room, i);
        if (kind->role == ROLE_CAGE)
            region_add(&chart->cages, cell);
        if (grid_fixed(grid, cell)->role == ROLE_EXIT) {
            region_add(&chart->exits, cell);
            aim->place = (Place){room, cell};
        }
    }
    chart->wants_diamonds = !has_goal && map == NO_ROOM;
    if (chart->wants_diamonds) {
        chart->wanted = chart->exits;
        aim->is_lost = !aim->goal && is_walled_off(run, chart);
    } else {
        aim->place = has_goal ? *aim->goal : (Place){room, cache_of(run)->teleporters[map]};
        region_add(&chart->wanted, aim->place.cell);
    }
    return true;
}

static int write_gist(Run *run, uint64_t *words)
{
    const Grid *grid = grid_of(run);
    const State *state = run->state;
    int count = (sizeof state->cast + sizeof *words - 1) / sizeof *words;
    words[count - 1] = 0;
    memcpy(words, &state->cast, sizeof state->cast);
    words[count++] =
        (uint64_t)(state->cast.feeler_count ? state->clock : 0) << 8 | state->digger.kept;
    for (int y = 0; y < grid->size.y; y++)
        words[count++] = grid->rows[y][PLANE_LOOSE] << 32 | (uint32_t)firm_near_loose(grid, y);
    return count;
}

const Tactics george_tactics = {
    .moves_are_complete = true,
    .curiosity = 4,
    .moves = list_moves,
    .estimate = estimate,
    .achieved = achieved,
    .aim = take_aim,
    .prospect = prospect,
    .gist = write_gist,
};
