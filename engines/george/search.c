/* What the solver needs: George's choices, and a guess at how far he is from winning. */
#include "george/state.h"
#include "wuplay/tactics.h"

/* The estimate counts in moves. Each weight outweighs the detour that progress may cause. */
enum {
    PER_DIAMOND = 12,
    PER_CAGE = 24,   /* on top of its diamond */
    PER_BLOCKED = 8, /* for each thing that he must reach, and cannot without moving a boulder */
    PER_MAP = 4000,
};

/* On a beat when he is ready he can go one of four ways or stay, and nothing else that a player
 * does changes the map, short of giving up a life. So the thorough moves are complete. */
static int list_moves(Run *run, Effort effort, Move *moves)
{
    if (run->stale)
        george_refresh(run);
    const State *state = run->state;
    if (!george_is_ready(state))
        return 0;
    int count = 0;
    for (Direction way = UP; way < DIRECTION_COUNT; way++) {
        if (digger_can_go(cache_of(run)->grid, GEORGE, way))
            moves[count++] = (Move){button_for[way], 1, MOVE_TICKS - 1};
    }
    /* Only taking out his map makes him forget a direction that is kept. */
    moves[count++] = (Move){state->digger.kept ? BUTTON_A : 0, 1, BEAT_TICKS - 1};
    if (effort == EFFORT_THOROUGH)
        moves[count++] = (Move){BUTTON_S, 1, 1};
    return count;
}

/* Some cells of the map, with a blank row above and below. */
typedef struct Region {
    RowBits rows[GRID_SIDE + 2];
} Region;

typedef struct Survey {
    Region open; /* to George, without pushing */
    Region diamonds, exits;
    int cages;
} Survey;

static void region_add(Region *region, Point cell)
{
    region->rows[cell.y + 1] |= column_bit(cell.x);
}

static Survey survey_grid(const Grid *grid)
{
    Survey survey = {0};
    for (Point cell = {0, 0}; cell.y < grid->size.y; cell.y++) {
        for (cell.x = 0; cell.x < grid->size.x; cell.x++) {
            const TileKind *kind = grid_front(grid, cell);
            if (kind->traits & TRAIT_PUSHABLE || (kind_is_wall(kind) && kind->role != ROLE_CAGE))
                continue;
            if (kind->role == ROLE_ITEM)
                region_add(&survey.diamonds, cell);
            if (kind->role == ROLE_CAGE)
                survey.cages++;
            else
                region_add(kind->role == ROLE_EXIT ? &survey.exits : &survey.open, cell);
        }
    }
    return survey;
}

/* Grows by one step, onward only from open cells. Returns whether it grew. */
static bool spread(Region *reached, const Region *open, int height)
{
    RowBits grown = 0;
    RowBits above = 0;
    for (int y = 1; y <= height; y++) {
        RowBits here = reached->rows[y] & open->rows[y];
        RowBits next = above | here << 1 | here >> 1 | (reached->rows[y + 1] & open->rows[y + 1]);
        grown |= next & ~reached->rows[y];
        reached->rows[y] |= next;
        above = here;
    }
    return grown != 0;
}

static bool regions_meet(const Region *a, const Region *b, int height)
{
    RowBits common = 0;
    for (int y = 1; y <= height; y++)
        common |= a->rows[y] & b->rows[y];
    return common != 0;
}

static int count_outside(const Region *cells, const Region *region, int height)
{
    int count = 0;
    for (int y = 1; y <= height; y++) {
        for (RowBits bits = cells->rows[y] & ~region->rows[y]; bits; bits &= bits - 1)
            count++;
    }
    return count;
}

/* The moves to the nearest target, with a penalty for what is cut off. */
static int moves_to(const Run *run, const Survey *survey, const Region *targets)
{
    int height = cache_of(run)->grid->size.y;
    Region open = survey->open;
    Region reached = {0};
    region_add(&open, george_cell(run->state));
    region_add(&reached, george_cell(run->state));

    int moves = 0;
    while (!regions_meet(&reached, targets, height) && spread(&reached, &open, height))
        moves++;
    if (!regions_meet(&reached, targets, height))
        moves = PER_DIAMOND;
    while (spread(&reached, &open, height)) {}
    int blocked = count_outside(&survey->diamonds, &reached, height) +
                  count_outside(&survey->exits, &reached, height);
    return moves + blocked * PER_BLOCKED;
}

/* Follows a feeler through the map as it stands. */
static int moves_until_caged(Feeler feeler, const Grid *grid)
{
    int horizon = 2 * (grid->size.x + grid->size.y); /* once round the edge */
    for (int moves = 0; moves < horizon; moves++) {
        if (feeler_move(&feeler, grid))
            return moves;
    }
    return horizon + PER_DIAMOND;
}

static int moves_for_feelers(const Run *run, int cages)
{
    const Cast *cast = &state_of(run)->cast;
    int moves = cages * PER_CAGE;
    for (int i = 0; cages > 0 && i < cast->feeler_count; i++)
        moves += moves_until_caged(cast->feelers[i], cache_of(run)->grid);
    return moves;
}

static int maps_after_this(const Run *run, const Place *goal)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    if (state->one_map)
        return 0;
    uint64_t maps = cache->playable & ~state->cleared & ~room_bit(state->room);
    if (cache->has_main_level)
        return goal ? 1 + (state->room != MAIN_LEVEL) : 2 * __builtin_popcountll(maps);
    return __builtin_popcountll(maps >> state->room);
}

/* The cell of this map that leads to the goal, where one can be named. */
static bool find_waypoint(const Run *run, const Place *goal, Point *cell)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    if (!goal || (goal->room != state->room && !george_on_main_level(run)))
        return false;
    *cell = goal->room == state->room ? goal->cell : cache->teleporters[goal->room];
    return grid_contains(cache->grid, *cell);
}

static int estimate(Run *run, const Aim *aim)
{
    const Place *goal = aim->goal;
    if (run->stale)
        george_refresh(run);
    const State *state = run->state;
    Survey survey = survey_grid(cache_of(run)->grid);
    int moves = goal && goal->room == state->room ? 0 : maps_after_this(run, goal) * PER_MAP;

    Point waypoint = {0, 0};
    if (find_waypoint(run, goal, &waypoint)) {
        Region target = {0};
        region_add(&target, waypoint);
        moves += moves_to(run, &(Survey){.open = survey.open, .exits = target}, &target);
    } else if (george_exit_is_open(run)) {
        moves += moves_to(run, &survey, &survey.exits);
    } else {
        moves += moves_to(run, &survey, &survey.diamonds) + state->cast.diamonds * PER_DIAMOND +
                 moves_for_feelers(run, survey.cages);
    }
    return moves * MOVE_TICKS;
}

const Tactics george_tactics = {
    .moves_are_complete = true,
    .moves = list_moves,
    .estimate = estimate,
};
