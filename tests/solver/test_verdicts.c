/* "unsolvable" is a proof only if the thorough moves cover all that a player can do. So on small
 * random levels, whatever any buttons bring about must also come about in a search that runs dry.
 */
#include "fixtures/levels.h"

#include "base/hash.h"
#include "levels/level_save.h"
#include "solver/scout.h"

enum { ROUNDS = 24, MOST_STATES = 40000, WALKS = 8, WALK_TICKS = 100, FAN_PACE = 8 };

enum { WINDOW_WIDTH = 5, WINDOW_HEIGHT = 4, WINDOW_PIXELS = 100 };

static int find_wall(const World *world)
{
    int id = 0;
    while (!kind_is_wall(&world->palette[id]) || world->palette[id].role != ROLE_NONE)
        id++;
    return id;
}

/* Most of a palette is walls and scenery, so it is drawn from by what the tiles do. */
static int random_tile(const World *world, uint32_t *seed)
{
    int roll = random_below(seed, 10);
    if (roll < 6)
        return roll < 5 ? 0 : find_wall(world);
    for (int tries = 0; tries < 50; tries++) {
        int id = random_below(seed, world->palette_size);
        const TileKind *kind = &world->palette[id];
        bool is_plain = kind->role == ROLE_NONE && !(kind->traits & ~TRAIT_SOLID);
        if (kind->code != NO_CODE && !is_plain && (kind->role != ROLE_SWITCH || kind->variant == 1))
            return id;
    }
    return 0;
}

static Point random_cell(Box window, uint32_t *seed)
{
    return (Point){window.x + random_below(seed, window.w),
                   window.y + random_below(seed, window.h)};
}

static bool has_item_tile(const World *world)
{
    for (int id = 0; id < world->palette_size; id++) {
        if (world->palette[id].role == ROLE_ITEM)
            return true;
    }
    return false;
}

/* Guardians' long patrols would only make the search too large to run dry. */
static void scatter_things(World *world, Room *room, Box window, uint32_t *seed)
{
    int count = 0;
    for (int i = 0; i < room->thing_count; i++) {
        Thing thing = room->things[i];
        Role role = thing_kind(world, &thing)->role;
        if (role == ROLE_EXIT && random_below(seed, 3) == 0)
            thing.at = random_cell(window, seed);
        if (role == ROLE_START || role == ROLE_EXIT)
            room->things[count++] = thing;
    }
    room->thing_count = count;
    for (int kind = 0; kind < world->schema->thing_kind_count; kind++) {
        const ThingKind *about = &world->schema->thing_kinds[kind];
        bool suits = about->role == ROLE_PIECE || about->role == ROLE_FEELER ||
                     about->role == ROLE_TELEPORT ||
                     (about->role == ROLE_ITEM && !has_item_tile(world));
        if (!suits || random_below(seed, 2))
            continue;
        Thing *thing = room_add_thing(world, room, kind, random_cell(window, seed));
        thing->to = random_cell(window, seed);
        for (int i = 0; i < about->property_count; i++)
            thing->values[i] = clamp(thing->values[i] + random_below(seed, 3) - 1,
                                     about->properties[i].min, about->properties[i].max);
    }
}

/* The game's starter, walled up but for a window of random tiles round the hero. */
static Play *random_play(const Game *game, uint32_t *seed)
{
    Level *level = kept(level_starter(game));
    World *world = (World *)level->world;
    Status start = play_status(play_of(level));
    Room *room = &world->rooms[start.room];
    int tile_size = world->schema->tile_size;
    Box hero = box_cells(start.hero, tile_size);
    int width = start.hero.w % tile_size ? min_int(WINDOW_PIXELS / tile_size, 2 * WINDOW_WIDTH)
                                         : WINDOW_WIDTH;
    Point size = {width, min_int(width, WINDOW_HEIGHT + 2 * (hero.h - 1))};
    Box window = box_kept_within(box_at((Point){hero.x - 1, hero.y + hero.h + 1 - size.y}, size),
                                 room->size);
    for (int i = 0; i < room_area(room); i++) {
        Point cell = room_cell(room, i);
        bool is_needed =
            box_contains(hero, cell) ||
            (room_kind(world, room, i)->role == ROLE_EXIT && !box_contains(window, cell));
        if (!is_needed)
            room->tiles[i].id = (uint16_t)(box_contains(window, cell) ? random_tile(world, seed)
                                                                      : find_wall(world));
    }
    scatter_things(world, room, window, seed);
    Fields fields = {test_arena()};
    fields_set(&fields, "lives", "2");
    return play_new(test_arena(), game->engine, world, &fields);
}

typedef struct Sights {
    Memory memory;
    Seen seen;
    bool is_closed; /* anything new is now a failure */
} Sights;

static bool see(Sights *sights, uint64_t hash)
{
    Fingerprint print = {hash | 1, hash};
    return sights->is_closed ? seen_has(&sights->seen, print)
                             : seen_add(&sights->seen, &sights->memory, print) | true;
}

/* What can be seen of a tick: where the hero is and what he has, how many lives that has cost, and
 * what happens to him or anything else. */
static bool see_moment(void *context, const Moment *moment)
{
    const Status *status = &moment->after;
    uint64_t has = hash_pair(0, status->room, (int)moment->outcome == WON);
    for (int i = 0; i < MAX_COUNTERS; i++)
        has = hash_pair(has, i, status->counters[i].value);
    bool is_known = see(context, hash_pair(has, status->hero.x, status->hero.y));
    is_known &= see(context, hash_add(has, (uint64_t)status->lives));
    const Run *run = moment->run;
    for (const Event *event = run->events; event < run->events + run->event_count; event++)
        is_known &= see(context, hash_pair(hash_add(has, event->kind), event->at.x, event->at.y));
    return is_known;
}

/* Any set of buttons may come on any tick, but some are held for a while, and few give up. */
static Buttons random_buttons(uint32_t *seed, Buttons held)
{
    if (random_below(seed, 2))
        return held;
    Buttons buttons = (Buttons)random_below(seed, 1 << BUTTON_COUNT);
    buttons &= (Buttons)random_below(seed, 1 << BUTTON_COUNT);
    return random_below(seed, 8) ? buttons & ~BUTTON_S : buttons;
}

static void expect_known(Sights *sights, Run *run, const Engine *engine, Script *way,
                         Outcome *outcome)
{
    Moment moment = moment_play(engine, run, way->ticks[way->count - 1]);
    *outcome = moment.outcome;
    if (see_moment(sights, &moment))
        return;
    Buffer script = {test_arena()};
    script_write(way, &script);
    fail_msg("the search never saw what this brings about: %s", script.data);
}

static void walk_at_random(Sights *sights, const Play *from, uint32_t *seed)
{
    Run *run = play_copy(test_arena(), from)->run;
    void *state = arena_alloc(test_arena(), 1, run->state_size);
    for (int walk = 0; walk < WALKS; walk++) {
        run_restore(run, from->run->state);
        Script way = {test_arena()};
        Buttons held = 0;
        for (Outcome outcome = PLAYING; outcome == PLAYING && way.count < WALK_TICKS;) {
            script_add(&way, 0, 1);
            memcpy(state, run->state, run->state_size);
            for (int set = 0; way.count % FAN_PACE == walk % FAN_PACE && set < 1 << BUTTON_COUNT;
                 set++) {
                way.ticks[way.count - 1] = (Buttons)set;
                expect_known(sights, run, from->engine, &way, &outcome);
                run_restore(run, state);
            }
            way.ticks[way.count - 1] = held = random_buttons(seed, held);
            expect_known(sights, run, from->engine, &way, &outcome);
        }
    }
}

static void the_thorough_moves_cover_every_set_of_buttons(void **state)
{
    const Game *game = *state;
    if (!game->engine->tactics->moves_are_complete)
        return;
    int proofs = 0;
    for (uint32_t round = 0, seed = 1; round < ROUNDS; round++) {
        /* Every other search begins in mid-run, with keys half pressed. */
        Play *play = random_play(game, &seed);
        Buttons held = 0;
        for (int left = round % 2 * random_below(&seed, 30);
             left > 0 && play->tally.outcome == PLAYING; left--)
            play_tick(play, held = random_buttons(&seed, held));

        Sights sights = {0};
        Search search = {.purpose = TO_EXPLORE,
                         .seconds = 600,
                         .mebibytes = 512,
                         .most_states = MOST_STATES,
                         .threads = 1,
                         .may_die = true,
                         .observer = {see_moment, .context = &sights}};
        if (play->tally.outcome == PLAYING &&
            solve(test_arena(), play, &search).verdict == VERDICT_UNSOLVABLE) {
            sights.is_closed = true;
            walk_at_random(&sights, play, &seed);
            proofs++;
        }
        seen_free(&sights.seen);
    }
    assert_true(proofs >= ROUNDS / 3);
}

int main(void)
{
    return run_for_each_game(the_thorough_moves_cover_every_set_of_buttons);
}
