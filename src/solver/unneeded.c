#include "solver/unneeded.h"

#include "solver/scout.h"

static bool avoids(void *context, const Moment *moment)
{
    return !moment_uses(moment, context);
}

/* It sets out from a way that nearly does, and gives up soon. */
static Solution look_for_win(Inquiry *inquiry, const Play *from, const Script *way, Search search)
{
    search.known_way = way;
    search.most_states = inquiry->findings.solution.states + SPARE_STATES;
    search.is_hasty = true;
    Solution solution = solve(inquiry->arena, from, &search);
    inquiry->states += solution.states;
    return solution;
}

static int plain_wall(const World *world)
{
    for (int id = 0; id < world->palette_size; id++) {
        if (kind_is_wall(&world->palette[id]) && world->palette[id].traits == TRAIT_SOLID)
            return id;
    }
    return 0;
}

/* The start of a copy of the level, in which that tile stands in a door's place. */
static Play *play_with_door_as(Arena *arena, const Play *from, const Landmark *door, int id)
{
    World *world = world_shallow_copy(arena, from->run->world);
    Room *room = &world->rooms[door->place.room];
    room->tiles = arena_copy_list(arena, room->tiles, room_area(room), sizeof(Tile));
    for (int i = 0; i < room_area(room); i++) {
        if (box_contains(door->cells, room_cell(room, i)) &&
            room_kind(world, room, i)->role == ROLE_DOOR)
            room->tiles[i] = (Tile){(uint16_t)id};
    }
    return play_new(arena, from->engine, world, &from->start);
}

/* A door that the hero never opens or goes through may still let a boulder by, or be his floor. So
 * the way must win with a wall in its place, and some way with nothing there. */
static bool is_idle_door(Inquiry *inquiry, const Landmark *door, const Script *way)
{
    const Play *from = inquiry->from;
    Arena *arena = arena_new();
    Play *walled = play_with_door_as(arena, from, door, plain_wall(from->run->world));
    play_until(walled, way, way->count);
    bool is_idle = walled->tally.outcome == WON &&
                   look_for_win(inquiry, play_with_door_as(arena, from, door, 0), way,
                                inquiry_search(inquiry, 0.25))
                           .verdict == VERDICT_SOLVED;
    arena_free(arena);
    return is_idle;
}

/* Sets the flag of each lock that a winning way does without. */
static void note_unused(Inquiry *inquiry, Script way, bool *is_unneeded)
{
    Arena *arena = arena_new();
    Run *run = play_copy(arena, inquiry->from)->run;
    const Landmark *locks = inquiry->landmarks.items;
    bool *is_used = ARENA_NEW(arena, bool, inquiry->landmarks.count);
    for (int tick = 0; tick < way.count; tick++) {
        Moment moment = moment_play(inquiry->from->engine, run, way.ticks[tick]);
        for (int i = 0; i < inquiry->landmarks.count; i++)
            is_used[i] |= locks[i].is_lock && moment_uses(&moment, &locks[i]);
    }
    for (int i = 0; i < inquiry->landmarks.count; i++) {
        if (locks[i].is_lock && !is_used[i] && !is_unneeded[i])
            is_unneeded[i] = locks[i].role != ROLE_DOOR || is_idle_door(inquiry, &locks[i], &way);
    }
    arena_free(arena);
}

/* Looks for a win without each lock in turn. */
static void try_doing_without(Inquiry *inquiry, bool *is_unneeded)
{
    Landmarks locks = inquiry->landmarks;
    Script *best = &inquiry->findings.solution.input;
    int locks_left = 0;
    for (int i = 0; i < locks.count; i++)
        locks_left += locks.items[i].is_lock;
    for (int i = 0; i < locks.count && inquiry_has_time(inquiry); i++) {
        locks_left -= locks.items[i].is_lock;
        if (!locks.items[i].is_lock || is_unneeded[i])
            continue;
        /* Twice its due, since most of these searches end early. */
        Search search = inquiry_search(inquiry, 2.0 / (locks_left + 3));
        search.observer = (Observer){avoids, .context = &locks.items[i]};
        Solution other = look_for_win(inquiry, inquiry->from, best, search);
        if (other.verdict != VERDICT_SOLVED)
            continue;
        note_unused(inquiry, other.input, is_unneeded);
        *best = other.input.count < best->count ? other.input : *best;
    }
}

void find_unneeded(Inquiry *inquiry)
{
    Landmarks locks = inquiry->landmarks;
    const Findings *findings = &inquiry->findings;
    bool *is_unneeded = ARENA_NEW(inquiry->arena, bool, locks.count);
    note_unused(inquiry, findings->solution.input, is_unneeded);
    if (findings_have_two_wins(findings))
        note_unused(inquiry, findings->known_win, is_unneeded);
    try_doing_without(inquiry, is_unneeded);
    for (int i = 0; i < locks.count; i++) {
        if (is_unneeded[i])
            inquiry_add(inquiry, FINDING_UNNEEDED, locks.items[i].place, true,
                        arena_printf(inquiry->arena, "the level can be won without this %s",
                                     locks.items[i].name));
    }
}
