#include "solver/exploration.h"

#include "solver/scout.h"

#include <stdatomic.h>

/* Visits are kept for the search for traps, which can do with those nearest to the start. */
enum { MOST_VISIT_BYTES = 64 * MEBIBYTE };

/* The flags are set on any thread, but read only between the batches of the search. */
typedef struct RoomNotes {
    atomic_bool *touched, *taken;
    atomic_bool *left_from; /* where he stood when he went to another room, or won */
    bool *visited;
} RoomNotes;

typedef struct Explorer {
    Arena *arena;
    const World *world;
    RoomNotes *rooms;
    atomic_long news;
    long known_news, quiet_states, patience;
    Exploration result;
} Explorer;

static void note(Explorer *explorer, atomic_bool *flags, const Room *room, Point cell)
{
    if (!room_contains(room, cell))
        return;
    atomic_bool *flag = &flags[room_index(room, cell)];
    if (!atomic_load_explicit(flag, memory_order_relaxed) && !atomic_exchange(flag, true))
        atomic_fetch_add(&explorer->news, 1);
}

static bool note_tick(void *context, const Moment *moment)
{
    Explorer *explorer = context;
    const World *world = explorer->world;
    const Run *run = moment->run;
    int tile_size = world->schema->tile_size;
    const Room *room = &world->rooms[moment->after.room];
    const RoomNotes *notes = &explorer->rooms[moment->after.room];
    Box cells = box_cells(moment->after.hero, tile_size);
    for (Point cell = box_corner(cells); cell.y < cells.y + cells.h; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++)
            note(explorer, notes->touched, room, cell);
    }
    for (const Event *event = run->events; event < run->events + run->event_count; event++) {
        if (event->kind == EVENT_COLLECT)
            note(explorer, notes->taken, room, point_cell(event->at, tile_size));
    }
    if (moment->outcome == WON || moment->before.room != moment->after.room) {
        Place left = place_of(world, &moment->before);
        left.cell.y = max_int(left.cell.y, 0);
        note(explorer, explorer->rooms[left.room].left_from, &world->rooms[left.room], left.cell);
    }
    return true;
}

static bool note_state(void *context, const Meeting *meeting)
{
    Explorer *explorer = context;
    Exploration *result = &explorer->result;
    Place place = meeting->place;
    const Room *room = &explorer->world->rooms[place.room];
    bool *visited = explorer->rooms[place.room].visited;
    if (room_contains(room, place.cell) && !visited[room_index(room, place.cell)]) {
        visited[room_index(room, place.cell)] = true;
        const Run *run = meeting_run(meeting);
        if ((size_t)result->visit_count * run->state_size < MOST_VISIT_BYTES)
            *ARENA_PUSH(explorer->arena, result->visits, result->visit_count) =
                (Visit){place, arena_copy_list(explorer->arena, run->state, 1, run->state_size)};
    }
    long news = atomic_load(&explorer->news);
    explorer->quiet_states = news == explorer->known_news ? explorer->quiet_states + 1 : 0;
    explorer->known_news = news;
    return explorer->quiet_states < explorer->patience;
}

static bool is_flagged(const Room *room, atomic_bool *flags, Point cell)
{
    return room_contains(room, cell) && atomic_load(&flags[room_index(room, cell)]);
}

/* An exit whisks him away before he is seen in it, and one that is written inside a block is
 * lifted out. So it is enough that he left from beside it, or from above it. */
static bool has_met(const Explorer *explorer, const Landmark *landmark)
{
    const Room *room = &explorer->world->rooms[landmark->place.room];
    const RoomNotes *notes = &explorer->rooms[landmark->place.room];
    Point at = landmark->place.cell;
    if (landmark->role != ROLE_EXIT)
        return is_flagged(room, notes->touched, at) || is_flagged(room, notes->taken, at);
    while (kind_is_wall(room_kind_at(explorer->world, room, at)))
        at.y--;
    for (Point cell = {0, at.y - 1}; cell.y <= landmark->place.cell.y + 1; cell.y++) {
        for (cell.x = at.x - 1; cell.x <= at.x + 1; cell.x++) {
            if (is_flagged(room, notes->left_from, cell))
                return true;
        }
    }
    return is_flagged(room, notes->touched, landmark->place.cell);
}

static void write_result(Explorer *explorer, Landmarks landmarks)
{
    const World *world = explorer->world;
    Exploration *result = &explorer->result;
    result->reach.cells = ARENA_NEW(explorer->arena, bool *, world->room_count);
    for (int number = 0; number < world->room_count; number++) {
        int area = room_area(&world->rooms[number]);
        result->reach.cells[number] = ARENA_NEW(explorer->arena, bool, area);
        for (int i = 0; i < area; i++)
            result->reach.cells[number][i] = atomic_load(&explorer->rooms[number].touched[i]);
    }
    result->has_met = ARENA_NEW(explorer->arena, bool, landmarks.count);
    for (int i = 0; i < landmarks.count; i++) {
        Place place = landmarks.items[i].place;
        result->has_met[i] = has_met(explorer, &landmarks.items[i]);
        if (landmarks.items[i].role == ROLE_EXIT && result->has_met[i])
            result->reach.cells[place.room][room_index(&world->rooms[place.room], place.cell)] =
                true;
    }
}

Exploration explore(Arena *arena, const Play *from, const Search *search, Landmarks landmarks,
                    const Script *way, long patience)
{
    const World *world = from->run->world;
    Arena *scratch = arena_new();
    Explorer explorer = {arena, world, ARENA_NEW(scratch, RoomNotes, world->room_count),
                         .patience = patience};
    for (int i = 0; i < world->room_count; i++) {
        int area = room_area(&world->rooms[i]);
        explorer.rooms[i] = (RoomNotes){
            ARENA_NEW(scratch, atomic_bool, area), ARENA_NEW(scratch, atomic_bool, area),
            ARENA_NEW(scratch, atomic_bool, area), ARENA_NEW(scratch, bool, area)};
    }
    Run *run = play_copy(scratch, from)->run;
    Status start = status_of(from->engine, run);
    note_tick(&explorer, &(Moment){run, PLAYING, start, start});
    for (int tick = 0; tick < way->count; tick++) {
        Moment moment = moment_play(from->engine, run, way->ticks[tick]);
        note_tick(&explorer, &moment);
    }

    Search everywhere = *search;
    everywhere.purpose = TO_EXPLORE;
    everywhere.observer = (Observer){note_tick, note_state, &explorer};
    Solution solution = solve(scratch, from, &everywhere);
    Verdict verdict = solution.verdict;
    explorer.result.reach.is_proof = verdict == VERDICT_UNSOLVABLE && search->may_die;
    explorer.result.was_cut_short = !solution.seems_lost && explorer.quiet_states < patience;
    write_result(&explorer, landmarks);
    arena_free(scratch);
    return explorer.result;
}
