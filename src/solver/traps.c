#include "solver/traps.h"

#include "solver/scout.h"

#include <string.h>

/* Ticks of standing still: in which he comes to rest, and that he must then live through. */
enum { SETTLING = 50, STAYING = 250 };

/* Of a region that still counts as a trap, in cells. A larger one is a part of the level. */
enum { LARGEST_TRAP = 80 };

enum { MOST_STATES = 30000 };

typedef enum Known { UNKNOWN, FREE, TRAPPED } Known;

/* How an attempt to get out has ended. */
typedef enum Attempt { GOT_OUT, RAN_DRY, GAVE_UP } Attempt;

typedef struct Warden {
    Scout *scout;
    Orders orders;
    uint8_t **known; /* a Known for each cell of each room */
    Place region[LARGEST_TRAP];
    int meetings[LARGEST_TRAP];
    int region_size;
    bool has_met_a_trap; /* that is known already */
} Warden;

/* A place outside its room counts as the nearest cell inside. */
static uint8_t *known_of(const Warden *warden, Place place)
{
    const Room *room = &warden->scout->run->world->rooms[place.room];
    Point cell = {clamp(place.cell.x, 0, room->size.x - 1),
                  clamp(place.cell.y, 0, room->size.y - 1)};
    return &warden->known[place.room][room_index(room, cell)];
}

static Place hero_place(const Warden *warden)
{
    Status status = status_of(warden->scout->engine, warden->scout->run);
    return place_of(warden->scout->run->world, &status);
}

/* How often he has been there before; or -1 if that is out of the trap. */
static int count_meeting(Warden *warden, Place place)
{
    warden->has_met_a_trap |= *known_of(warden, place) == TRAPPED;
    if (*known_of(warden, place) == FREE)
        return -1;
    for (int i = 0; i < warden->region_size; i++) {
        if (warden->region[i].room == place.room && point_equal(warden->region[i].cell, place.cell))
            return warden->meetings[i]++;
    }
    if (warden->region_size == LARGEST_TRAP)
        return -1;
    warden->region[warden->region_size] = place;
    warden->meetings[warden->region_size++] = 1;
    return 0;
}

typedef struct Queue {
    Memory memory;
    Seen seen;
    Pile states;
    const uint64_t *base;
} Queue;

static void enqueue(Queue *queue, Scout *scout)
{
    const Run *run = scout->run;
    changes_find(&scout->changes, run->state, queue->base, run->state_size / sizeof(uint64_t));
    if (!seen_add(&queue->seen, &queue->memory, fingerprint_of(&scout->changes, run->state)))
        return;
    void *copy = pile_add(&queue->states, &queue->memory, 1, run->state_size);
    if (copy)
        memcpy(copy, run->state, run->state_size);
}

/* Whether one of the moves from a state gets him out. */
static bool try_moves(Warden *warden, Queue *queue, size_t number, Effort effort, int per_cell)
{
    Scout *scout = warden->scout;
    size_t size = scout->run->state_size;
    memcpy(scout->start, (char *)queue->states.items + number * size, size);
    run_restore(scout->run, scout->start);
    Move moves[MAX_MOVES] = {{.released = 1}};
    int count = max_int(scout->engine->tactics->moves(scout->run, effort, moves), 1);
    for (int i = 0; i < count; i++) {
        Step step;
        run_restore(scout->run, scout->start);
        Turn turn = scout_play(scout, &warden->orders, effort, moves[i], &step);
        int meetings = turn == GOES_ON ? count_meeting(warden, hero_place(warden)) : per_cell;
        if (turn == ARRIVED || meetings < 0)
            return true;
        if (meetings < per_cell)
            enqueue(queue, scout);
    }
    return false;
}

/* Breadth first, going on from only so many states in each cell. */
static Attempt try_to_get_out(Warden *warden, const uint64_t *state, Effort effort, int per_cell)
{
    Queue queue = {.base = state};
    memset(warden->meetings, 0, sizeof warden->meetings);
    run_restore(warden->scout->run, state);
    enqueue(&queue, warden->scout);
    Attempt attempt = RAN_DRY;
    for (size_t done = 0; done < queue.states.count && attempt == RAN_DRY; done++) {
        if (try_moves(warden, &queue, done, effort, per_cell))
            attempt = GOT_OUT;
        else if (queue.states.count > MOST_STATES || queue.memory.has_failed)
            attempt = GAVE_UP;
    }
    seen_free(&queue.seen);
    pile_free(&queue.states);
    return attempt;
}

/* Most places are left at the first try, which is by far the cheapest. */
static Attempt try_hard_to_get_out(Warden *warden, const uint64_t *state)
{
    enum { FEW = 8, MANY = 2000 };
    warden->has_met_a_trap = false;
    warden->region_size = 0;
    if (try_to_get_out(warden, state, EFFORT_QUICK, FEW) == GOT_OUT ||
        try_to_get_out(warden, state, EFFORT_QUICK, MANY) == GOT_OUT)
        return GOT_OUT;
    return try_to_get_out(warden, state, EFFORT_THOROUGH, INT_MAX);
}

static void free_the_way(Warden *warden, const Script *way)
{
    *known_of(warden, hero_place(warden)) = FREE;
    for (int tick = 0; tick < way->count; tick++) {
        run_tick(warden->scout->run, warden->scout->engine, way->ticks[tick]);
        *known_of(warden, hero_place(warden)) = FREE;
    }
}

/* Leaves the run at the end of those ticks. */
static bool lives_through(Warden *warden, const void *state, uint8_t ticks)
{
    Step step;
    run_restore(warden->scout->run, state);
    return scout_play(warden->scout, &warden->orders, EFFORT_QUICK, (Move){0, 0, ticks}, &step) ==
           GOES_ON;
}

void find_traps(Inquiry *inquiry, const Exploration *exploration, const Script *way)
{
    static const Search to_win = {0};
    const Play *from = inquiry->from;
    const World *world = from->run->world;
    Warden warden = {scout_new(from), {&to_win, from}};
    Run *run = warden.scout->run;
    warden.known = ARENA_NEW(run->arena, uint8_t *, world->room_count);
    for (int i = 0; i < world->room_count; i++)
        warden.known[i] = ARENA_NEW(run->arena, uint8_t, room_area(&world->rooms[i]));
    free_the_way(&warden, way);

    uint64_t *state = arena_alloc(run->arena, 1, run->state_size);
    bool can_prove = from->engine->tactics->moves_are_complete && !world->rules_may_differ;
    for (int i = 0; i < exploration->visit_count && inquiry_has_time(inquiry); i++) {
        const Visit *visit = &exploration->visits[i];
        if (*known_of(&warden, visit->place) != UNKNOWN ||
            !lives_through(&warden, visit->state, SETTLING))
            continue;
        Place place = hero_place(&warden);
        if (*known_of(&warden, place) != UNKNOWN)
            continue;
        Attempt attempt = try_hard_to_get_out(&warden, memcpy(state, run->state, run->state_size));
        if (attempt != GOT_OUT && !lives_through(&warden, state, STAYING))
            continue;
        *known_of(&warden, place) = attempt == GOT_OUT ? FREE : TRAPPED;
        if (attempt == GOT_OUT || !room_contains(&world->rooms[place.room], place.cell))
            continue;
        if (!warden.has_met_a_trap)
            inquiry_add(
                inquiry, FINDING_TRAP, place, attempt == RAN_DRY && can_prove,
                "the hero can be trapped alive here, with no way out but to give up or die");
        for (int j = 0; j < warden.region_size; j++)
            *known_of(&warden, warden.region[j]) = TRAPPED;
    }
    scout_free(warden.scout);
}
