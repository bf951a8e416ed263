/* What must hold in any room, under any buttons. */
#include "base/hash.h"
#include "pictures.h"

enum { ROOMS = 300, TICKS = 300 };

/* Heroes and a pair of teleports are put in afterwards, so that the room has the right number. */
static Trial *random_room(uint32_t *seed, bool has_bombs)
{
    static const char tiles[] = "####ooo**ccbby::%=~<<>>>+++-'\"!L__TDDkKsPpNMmnWCFud^V"
                                "q";
    Point size = {6 + random_below(seed, 10), 5 + random_below(seed, 8)};
    int choices = (int)strlen(tiles) - !has_bombs;
    int gaps = choices + random_below(seed, 3 * choices);
    char *picture = ARENA_NEW(test_arena(), char, (size.x + 1) * size.y + 1);
    for (int i = 0; i < (size.x + 1) * size.y; i++) {
        int choice = random_below(seed, choices + gaps);
        picture[i] = (char)(i % (size.x + 1) == size.x ? '\n'
                            : choice < choices         ? tiles[choice]
                                                       : '.');
    }
    for (int i = 0, count = 3 + random_below(seed, 4); i < count; i++) {
        int y = random_below(seed, size.y);
        picture[y * (size.x + 1) + (i + 3) % 6] =
            (char)(i < 2 ? '1' : "JGR"[random_below(seed, 3)]);
    }
    return medley_trial(picture);
}

static Buttons random_buttons(uint32_t *seed, Buttons last)
{
    static const Buttons choices[] = {0,
                                      BUTTON_LEFT,
                                      BUTTON_RIGHT,
                                      BUTTON_UP,
                                      BUTTON_DOWN,
                                      BUTTON_B,
                                      BUTTON_C,
                                      BUTTON_LEFT | BUTTON_A,
                                      BUTTON_RIGHT | BUTTON_A,
                                      BUTTON_LEFT,
                                      BUTTON_RIGHT};
    return random_below(seed, 5) ? last : choices[random_below(seed, COUNT(choices))];
}

static int count_events(const Run *run, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < run->event_count; i++)
        count += run->events[i].kind == kind;
    return count;
}

typedef struct Census {
    int boulders; /* and all else that is loose and cannot be collected */
    int diamonds; /* with the cages */
    int feelers;
} Census;

static Census census_of(const Medley *medley)
{
    const Grid *grid = medley->grid;
    Census census = {0};
    for (int i = 0; i < room_area(grid->room); i++) {
        bool is_diamond = grid->palette[grid->loose[i]].role == ROLE_ITEM;
        census.boulders += grid->loose[i] && !is_diamond;
        census.diamonds += is_diamond + (grid->palette[grid->fixed[i]].role == ROLE_CAGE);
    }
    for (int who = 0; who < grid->occupant_count; who++)
        census.feelers += grid->occupants[who].kind == OCCUPANT_CREATURE;
    return census;
}

static void nothing_comes_or_goes_without_a_rule(void **unused)
{
    int taken = 0;
    for (uint32_t room = 0; room < ROOMS; room++) {
        uint32_t seed = room;
        Trial *trial = random_room(&seed, false);
        const Medley *medley = medley_of(trial->run);
        Census first = census_of(medley);
        Buttons buttons = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            int feelers = census_of(medley).feelers;
            trial_tick(trial, buttons = random_buttons(&seed, buttons));
            Census now = census_of(medley);
            assert_int_equal(now.boulders, first.boulders);
            assert_int_equal(now.diamonds, medley->state->diamonds);
            int lost = count_events(trial->run, EVENT_CATCH) + count_events(trial->run, EVENT_KILL);
            assert_int_equal(now.feelers,
                             run_saw(trial->run, EVENT_ENTER) ? first.feelers : feelers - lost);
        }
        taken += first.diamonds - medley->state->diamonds;
    }
    assert_true(taken > ROOMS / 10);
}

/* A feeler goes through earth, lifts pass behind walls, a hero passes a one-way lift, and a runner
 * meets a lift or a feeler by the pixel. */
static const char *fault_of(const Medley *medley, int who)
{
    const Grid *grid = medley->grid;
    const Occupant *one = &grid->occupants[who];
    for (int i = 0; i < one->cells.w * one->cells.h; i++) {
        Point cell = {one->cells.x + i % one->cells.w, one->cells.y + i / one->cells.w};
        unsigned traits = grid_traits(grid, cell);
        if (grid_has(grid, PLANE_LOOSE, cell))
            return "shares a cell with a loose thing";
        if (traits & TRAIT_SOLID && one->kind != OCCUPANT_PLATFORM &&
            !(one->kind == OCCUPANT_CREATURE && traits & TRAIT_DIGGABLE))
            return "is inside a solid";
    }
    for (const Occupant *other = one + 1; other < grid->occupants + grid->occupant_count; other++) {
        bool by_pixel = one->is_body && other->kind != OCCUPANT_CREATURE;
        if (one->kind == OCCUPANT_NONE || other->kind == OCCUPANT_NONE ||
            (one->kind == OCCUPANT_HERO && other->kind == OCCUPANT_PLATFORM &&
             medley->platforms[other - grid->occupants - first_lift(medley->plan)].one_way))
            continue;
        if (one->kind == OCCUPANT_PLATFORM && other->kind == one->kind &&
            !(grid_contains(grid, one->cell) && grid_contains(grid, other->cell)))
            continue;
        if (by_pixel || other->is_body ? box_overlaps(one->box, other->box)
                                       : point_equal(one->cell, other->cell))
            return "shares a place with another";
    }
    return NULL;
}

static void nothing_shares_a_place_or_ends_inside_a_solid(void **unused)
{
    for (uint32_t room = 0; room < ROOMS; room++) {
        uint32_t seed = room;
        Trial *trial = random_room(&seed, true);
        const Medley *medley = medley_of(trial->run);
        const Grid *grid = medley->grid;
        Buttons buttons = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            trial_tick(trial, buttons = random_buttons(&seed, buttons));
            for (int who = 0; who < grid->occupant_count && !medley->state->dying; who++) {
                if (fault_of(medley, who))
                    fail_msg("room %u, tick %d: occupant %d %s", room, tick, who,
                             fault_of(medley, who));
            }
            for (int i = 0; i < room_area(grid->room); i++)
                assert_false(grid->loose[i] && grid->palette[grid->fixed[i]].traits & TRAIT_SOLID);
        }
    }
}

/* The second run is restored before every tick, after straying from the first. */
static void a_restored_snapshot_goes_on_identically(void **unused)
{
    for (uint32_t room = 0; room < ROOMS / 2; room++) {
        uint32_t seed = room;
        Trial *trial = random_room(&seed, true);
        Trial *twin = trial_start(trial->engine, trial->run->world, "");
        Buttons buttons = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            for (int strays = random_below(&seed, 4); strays > 0; strays--)
                trial_tick(twin, random_buttons(&seed, BUTTON_LEFT));
            run_restore(twin->run, trial->run->state);
            trial_tick(trial, buttons = random_buttons(&seed, buttons));
            trial_tick(twin, buttons);
            if (memcmp(twin->run->state, trial->run->state, trial->run->state_size) != 0)
                fail_msg("room %u differs after tick %d", room, tick);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_comes_or_goes_without_a_rule),
        cmocka_unit_test(nothing_shares_a_place_or_ends_inside_a_solid),
        cmocka_unit_test(a_restored_snapshot_goes_on_identically),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
