/* What the solver needs. Each map is a leg and a stage, and so is each walk on the main level. */
#include "base/hash.h"
#include "george/estimate.h"
#include "george/state.h"
#include "rules/moves.h"

/* On a beat when he is ready he can go one of four ways or stay, and nothing else that a player
 * does changes the map, short of giving up a life. So the thorough moves are complete. */
static int list_moves(Run *run, Effort effort, Move *moves)
{
    const Grid *grid = george_grid(run);
    const State *state = run->state;
    if (!george_is_ready(state))
        return 0;
    int count = digger_list_moves(grid, GEORGE, MOVE_TICKS, moves);
    /* Only taking out his map makes him forget a direction that is kept. */
    moves[count++] = (Move){state->digger.kept ? BUTTON_A : 0, 1, BEAT_TICKS - 1};
    if (effort == EFFORT_THOROUGH)
        moves[count++] = (Move){BUTTON_S, 1, 1};
    return count;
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
    Region open = inside_of(run->world, room);
    for (int y = 1; y <= room->size.y; y++)
        open.rows[y] |= reached.rows[y];
    region_flood(&reached, &open, room->size.y);
    return reached;
}

static Prospect prospect(Run *run, Place place)
{
    Region reached = within_walls(run, place.room);
    return region_has(&reached, place.cell) ? PROSPECT_OPEN : PROSPECT_NONE;
}

/* Whether a diamond or every exit of his map is walled off. */
static bool is_walled_off(Run *run, const Chart *chart)
{
    const Grid *grid = george_grid(run);
    Region reached = within_walls(run, state_of(run)->room);
    for (int i = 0; i < room_area(grid->room); i++) {
        Point cell = room_cell(grid->room, i);
        if (grid_loose(grid, cell)->role == ROLE_ITEM && !region_has(&reached, cell))
            return true;
    }
    return !regions_meet(&reached, &chart->exits, grid->size.y);
}

static bool take_aim(Run *run, Aim *aim)
{
    const Grid *grid = george_grid(run);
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
    const Grid *grid = george_grid(run);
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
    .estimate = george_estimate,
    .achieved = achieved,
    .aim = take_aim,
    .prospect = prospect,
    .gist = write_gist,
};
