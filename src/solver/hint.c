#include "solver/hint.h"

#include "rules/parts.h"
#include "solver/landmarks.h"
#include "solver/scout.h"
#include "system/clock.h"
#include "system/task.h"

/* For the present moment; for making sure once it seems lost; for each earlier moment; and for all
 * of those. */
enum { FIRST_SECONDS = 6, PROOF_SECONDS = 2, EARLIER_SECONDS = 2, LOOKING_BACK_SECONDS = 8 };

struct Hint {
    Arena *arena; /* the thread's, until it is done */
    const Play *from;
    Script past;
    Advice advice;
    Task task;
    atomic_bool is_cancelled, is_looking_back;
};

static bool is_still_wanted(void *context, long states, double seconds)
{
    (void)states, (void)seconds;
    return !atomic_load(&((Hint *)context)->is_cancelled);
}

static Solution look_ahead(Hint *hint, const Play *from, double seconds, bool is_hasty)
{
    Search search = {.purpose = TO_WIN_STAGE,
                     .seconds = seconds,
                     .mebibytes = HINT_MEBIBYTES,
                     .is_hasty = is_hasty,
                     .go_on = is_still_wanted,
                     .context = hint};
    return solve(hint->arena, from, &search);
}

/* The name of what an event happened to, if that is worth going for. `view` shows the tick before.
 */
static const char *name_of_gain(const View *view, const Event *event)
{
    const World *world = view->world;
    Point cell = point_cell(event->at, world->schema->tile_size);
    if (!room_contains(view->room, cell))
        return NULL;
    const TileKind *kind = &world->palette[view->tiles[room_index(view->room, cell)].id];
    switch (event->kind) {
    case EVENT_COLLECT:
        return kind->role == ROLE_KEY    ? tile_name(kind)
               : kind->role == ROLE_ITEM ? kind->name
                                         : NULL;
    case EVENT_UNLOCK:
        return kind->role == ROLE_DOOR && !kind_is_wired_door(kind) ? tile_name(kind) : NULL;
    case EVENT_POWER_UP:
        return tile_name(kind);
    case EVENT_SWITCH:
    case EVENT_PUSH:
        return kind->name;
    default:
        return NULL;
    }
}

static bool may_be_gain(const Run *run)
{
    return run_saw(run, EVENT_COLLECT) || run_saw(run, EVENT_UNLOCK) ||
           run_saw(run, EVENT_POWER_UP) || run_saw(run, EVENT_SWITCH) || run_saw(run, EVENT_PUSH);
}

/* The first thing that he takes, opens, works or pushes; or else where he leaves the room. */
static Waypoint first_target(Arena *arena, const Play *from, const Solution *solution)
{
    const World *world = from->run->world;
    Play *play = play_copy(arena, from);
    Play *behind = play_copy(arena, from);
    behind->tally.ticks = 0;
    View *view = view_new(arena);
    Waypoint target = {0};
    for (; target.tick < solution->input.count; target.tick++) {
        Moment moment = moment_play(from->engine, play->run, solution->input.ticks[target.tick]);
        target.place = place_of(world, &moment.before);
        if (moment.after.room != moment.before.room)
            break;
        if (moment.outcome == WON)
            return (Waypoint){place_of(world, &moment.after),
                              solution->subgoal_name ? NULL : "exit", .tick = target.tick};
        if (!may_be_gain(play->run))
            continue;
        play_until(behind, &solution->input, target.tick);
        play_view(behind, view);
        for (const Event *event = play->run->events;
             event < play->run->events + play->run->event_count; event++) {
            const char *name = name_of_gain(view, event);
            if (name)
                return (Waypoint){
                    {target.place.room, point_cell(event->at, world->schema->tile_size)},
                    name,
                    .tick = target.tick};
        }
    }
    return target;
}

/* What the engine went for names a target that no event does, such as a boss. */
static Waypoint target_of(Arena *arena, const Play *from, const Solution *solution)
{
    Waypoint target = first_target(arena, from, solution);
    if (target.name || !solution->subgoal_name)
        return target;
    if (solution->subgoal.room == target.place.room)
        return (Waypoint){solution->subgoal, solution->subgoal_name, .tick = target.tick};
    target.beyond = solution->subgoal_name;
    return target;
}

static bool had_a_way(Hint *hint, int tick)
{
    Arena *arena = arena_new();
    const Play *from = hint->from;
    Play *play = play_new(arena, from->engine, from->run->world, &from->start);
    play_until(play, &hint->past, tick);
    bool is_solved = look_ahead(hint, play, EARLIER_SECONDS, true).verdict == VERDICT_SOLVED;
    arena_free(arena);
    return is_solved;
}

/* Goes back in ever longer strides until it finds a way, and then halves the gap. */
static int last_chance(Hint *hint)
{
    double end = os_seconds() + LOOKING_BACK_SECONDS;
    int lost = hint->past.count;
    int found = -1;
    for (int stride = TICKS_PER_SECOND; lost > found + 1; stride *= found < 0 ? 4 : 1) {
        if (atomic_load(&hint->is_cancelled) || os_seconds() > end)
            break;
        int tick = found < 0 ? max_int(lost - stride, 0) : (found + lost) / 2;
        *(had_a_way(hint, tick) ? &found : &lost) = tick;
    }
    return found;
}

static void think(void *context)
{
    Hint *hint = context;
    Advice *advice = &hint->advice;
    advice->solution = look_ahead(hint, hint->from, FIRST_SECONDS, true);
    if (advice->solution.seems_lost)
        advice->solution =
            look_ahead(hint, hint->from, advice->solution.seconds + PROOF_SECONDS, false);
    if (advice->solution.verdict == VERDICT_SOLVED) {
        advice->target = target_of(hint->arena, hint->from, &advice->solution);
        return;
    }
    atomic_store(&hint->is_looking_back, true);
    advice->last_chance = last_chance(hint);
}

Hint *hint_ask(const Play *play, const Script *past)
{
    Arena *arena = arena_new();
    Hint *hint = ARENA_NEW(arena, Hint, 1);
    hint->arena = arena;
    hint->from = play_copy(arena, play);
    hint->past = (Script){arena, arena_copy_list(arena, past->ticks, past->count, 1), past->count};
    task_start(&hint->task, think, hint);
    return hint;
}

const Advice *hint_answer(Hint *hint)
{
    task_collect(&hint->task);
    return hint->task.is_busy ? NULL : &hint->advice;
}

bool hint_is_looking_back(Hint *hint)
{
    return atomic_load(&hint->is_looking_back);
}

const Advice *hint_await(Hint *hint)
{
    task_finish(&hint->task);
    return &hint->advice;
}

void hint_free(Hint *hint)
{
    atomic_store(&hint->is_cancelled, true);
    task_finish(&hint->task);
    arena_free(hint->arena);
}
