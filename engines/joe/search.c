/* What the solver needs. */
#include "base/hash.h"
#include "joe/state.h"
#include "rules/moves.h"

/* One action at a time, each when the last has settled. */
static int quick_moves(const Joe *joe, Move *moves)
{
    if (!joe_is_settled(joe))
        return 0;
    int count = jumper_list_moves(moves);
    if (has_two_heroes(joe->state))
        moves[count++] = (Move){BUTTON_B, 1, 1};
    if (joe->state->actors[IGOR].present)
        moves[count++] = (Move){.released = IGOR_TICKS};
    return count;
}

/* Whatever a player presses comes down to actions on ticks when the hero is at rest, to swaps and
 * to restarts. One-tick taps reach them all: a turn or a jump acts on the tick of its tap, and a
 * walk two ticks after it. */
static int thorough_moves(const Joe *joe, Move *moves)
{
    static const Buttons taps[] = {
        0,
        BUTTON_RIGHT,
        BUTTON_LEFT,
        BUTTON_RIGHT | BUTTON_A,
        BUTTON_LEFT | BUTTON_A,
        BUTTON_RIGHT | BUTTON_DOWN,
        BUTTON_LEFT | BUTTON_DOWN,
    };
    enum { WALKING_TAPS = 3 };
    const State *state = joe->state;
    if (state->dying || taps_are_waiting(&state->taps))
        return 0;

    int count = 0;
    int usable = state->actors[state->active].jumper.busy > 1 ? WALKING_TAPS : COUNT(taps);
    for (int i = 0; i < usable; i++)
        moves[count++] = (Move){taps[i], 1};
    for (int i = 0; i < COUNT(taps) && has_two_heroes(state); i++)
        moves[count++] = (Move){taps[i] | BUTTON_B, 1};
    moves[count++] = (Move){BUTTON_S, 1};
    return count;
}

static int list_moves(Run *run, Effort effort, Move *moves)
{
    const Joe *joe = joe_of(run);
    return effort == EFFORT_QUICK ? quick_moves(joe, moves) : thorough_moves(joe, moves);
}

static uint64_t word_of(const Actor *actor, int facing)
{
    return (uint64_t)((actor->present << 2 | actor->poisoned << 1 | (facing > 0)) << 16 |
                      actor->x << 8 | actor->y);
}

static uint64_t pieces_out(const State *state)
{
    uint64_t out = 0;
    for (int i = 0; i < SWITCHES; i++)
        out = out << 1 | (state->pieces[i].step > 0);
    return out;
}

static uint64_t pickups_left(const Joe *joe)
{
    uint64_t hash = 0;
    for (int i = 0; i < joe->pickup_count; i++)
        hash = hash_add(hash, grid_at(joe->grid, joe->pickups[i]).fixed);
    return hash;
}

/* Every quick move turns a hero its own way, and Igor's place in a step is left to the thorough
 * ones. Which keys are left matters as well as how many he has, as one may lie behind a door. */
static int write_gist(Run *run, uint64_t *words)
{
    const Joe *joe = joe_of(run);
    const State *state = joe->state;
    const Actor *actors = state->actors;
    int count = 0;
    words[count++] = word_of(&actors[JOE], 0) | word_of(&actors[JASPER], 0) << 20 |
                     word_of(&actors[IGOR], actors[IGOR].jumper.facing) << 40 |
                     (uint64_t)state->active << 60;
    words[count++] = pieces_out(state) << 32 | (uint64_t)state->keys[0] << 16 | state->keys[1];
    words[count++] = pickups_left(joe);
    for (int y = 0; y < HEIGHT; y++) {
        words[count++] = joe->grid->rows[y][PLANE_LOOSE];
        words[count++] = joe->grid->rows[y][PLANE_FIRM] & ~joe->grid->rows[y][PLANE_LOOSE];
    }
    return count;
}

/* The cells between which Igor goes to and fro, as the level stands. */
static RowBits patrol_of(const Grid *grid, const Actor *igor)
{
    RowBits free = ~grid->rows[igor->y][PLANE_FIRM] & grid->rows[igor->y + 1][PLANE_FIRM];
    RowBits patrol = column_bit(igor->x);
    for (RowBits before = 0; patrol != before;) {
        before = patrol;
        patrol |= (patrol << 1 | patrol >> 1) & free;
    }
    return patrol;
}

/* A hero can wait for Igor to come round, so where he is matters only near him, or at a switch. */
static bool minds_igor(const Joe *joe)
{
    const Actor *hero = &joe->state->actors[joe->state->active];
    int rows_apart = joe->state->actors[IGOR].y - hero->y;
    bool minds = rows_apart >= -1 && rows_apart <= 1;
    for (Point cell = {hero->x - 1, hero->y}; cell.x <= hero->x + 1; cell.x++)
        minds |= grid_fixed(joe->grid, cell)->role == ROLE_SWITCH;
    return minds;
}

/* Keys, pieces and falls mark the chapters of a puzzle. Within one, each thing that can move is
 * tried in each of its places, with the hero in each of his, before any two together. */
static void list_features(Run *run, Features *features)
{
    const Joe *joe = joe_of(run);
    const State *state = joe->state;
    const Actor *igor = &state->actors[IGOR];
    const Grid *grid = joe->grid;
    uint64_t place = hash_add((uint64_t)state->keys[0] << 48 | (uint64_t)state->keys[1] << 32,
                              word_of(&state->actors[state->active], 0) << 1 | state->active);
    uint64_t here = hash_add(place, pieces_out(state));
    for (int y = 0; y < HEIGHT; y++) {
        for (RowBits loose = grid->rows[y][PLANE_LOOSE]; loose; loose &= loose - 1)
            here = hash_add(here, (uint64_t)y);
    }
    features_add(features, place);
    if (igor->present)
        features_add(features, hash_add(here, minds_igor(joe) ? word_of(igor, igor->jumper.facing)
                                                              : patrol_of(grid, igor) << 8 |
                                                                    (uint64_t)igor->y));
    if (has_two_heroes(state))
        features_add(features, hash_add(here, ~word_of(&state->actors[state->active == JOE], 0)));
    for (int y = 0; y < HEIGHT; y++) {
        for (RowBits loose = grid->rows[y][PLANE_LOOSE]; loose; loose &= loose - 1)
            features_add(features, hash_pair(here, first_bit(loose) + 1, y));
    }
}

/* Walls move and gates lead anywhere, so the distance is no more than a hint. */
static int estimate(Run *run, const Aim *aim, Features *features)
{
    list_features(run, features);
    const Place *goal = aim->goal;
    const Joe *joe = joe_of(run);
    int who = goal ? joe->state->active : joe->finisher;
    return point_distance(goal ? goal->cell : joe->exit, cell_of(&joe->state->actors[who])) / 2;
}

const Tactics joe_tactics = {
    .moves_are_complete = true,
    .curiosity = 32,
    .moves = list_moves,
    .estimate = estimate,
    .gist = write_gist,
};
