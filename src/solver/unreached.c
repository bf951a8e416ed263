#include "solver/unreached.h"

#include "wuplay/tactics.h"

#include <string.h>

/* A start in a later room leaves the earlier ones out of the game. */
static bool has_entered(const Inquiry *inquiry, int room)
{
    size_t area = (size_t)room_area(&inquiry->from->run->world->rooms[room]);
    return memchr(inquiry->findings.reach.cells[room], true, area) != NULL;
}

static bool is_near_reach(const Inquiry *inquiry, Place place)
{
    const Room *room = &inquiry->from->run->world->rooms[place.room];
    for (Point cell = {0, place.cell.y}; cell.y < room->size.y; cell.y++) {
        for (cell.x = place.cell.x - 1; cell.x <= place.cell.x + 1; cell.x++) {
            if (room_contains(room, cell) &&
                inquiry->findings.reach.cells[place.room][room_index(room, cell)])
                return true;
        }
        if (kind_is_wall(
                room_kind_at(inquiry->from->run->world, room, (Point){place.cell.x, cell.y})))
            break;
    }
    return false;
}

/* What can fall may come to him, though he never comes to its cell. */
static bool may_fall(const World *world, const Landmark *prize)
{
    const TileKind *below =
        room_kind_at(world, &world->rooms[prize->place.room], point_step(prize->place.cell, DOWN));
    return prize->traits & TRAIT_FALLS &&
           (!kind_is_wall(below) || below->traits & (TRAIT_ROUND_LEFT | TRAIT_ROUND_RIGHT));
}

/* A win has had every loose item, wherever that had got to. */
static bool is_missed(const Inquiry *inquiry, const Landmark *prize)
{
    const Play *from = inquiry->from;
    bool is_won = inquiry->findings.solution.verdict == VERDICT_SOLVED;
    return prize->is_prize && !(is_won && prize->traits & TRAITS_LOOSE) &&
           !(may_fall(from->run->world, prize) && is_near_reach(inquiry, prize->place)) &&
           (!fields_get(&from->start, "room") || has_entered(inquiry, prize->place.room));
}

void find_unreached(Inquiry *inquiry, const Exploration *exploration)
{
    const World *world = inquiry->from->run->world;
    const Tactics *tactics = inquiry->from->engine->tactics;
    Run *run = play_copy(inquiry->arena, inquiry->from)->run;
    const Landmark *first_untried = NULL;
    int untried = 0;
    for (int i = 0; i < inquiry->landmarks.count && !inquiry->is_stopped; i++) {
        const Landmark *prize = &inquiry->landmarks.items[i];
        if (exploration->has_met[i] || !is_missed(inquiry, prize))
            continue;
        Prospect prospect =
            tactics->prospect ? tactics->prospect(run, prize->place) : PROSPECT_OPEN;
        if (prospect == PROSPECT_OPEN && exploration->was_cut_short) {
            first_untried = untried++ ? first_untried : prize;
            continue;
        }
        bool is_proof = (exploration->reach.is_proof && !may_fall(world, prize)) ||
                        (prospect == PROSPECT_NONE && !world->rules_may_differ);
        const char *text = is_proof ? "the hero never reaches this" : "no way was found to this";
        inquiry_add(inquiry, FINDING_UNREACHED, prize->place, is_proof,
                    arena_printf(inquiry->arena, "%s %s", text, prize->name));
    }
    if (first_untried)
        inquiry_add(
            inquiry, FINDING_UNREACHED, first_untried->place, false,
            arena_printf(
                inquiry->arena, "the search met its limit before it found a way to this %s%s",
                first_untried->name,
                untried > 1 ? arena_printf(inquiry->arena, " and to %d more", untried - 1) : ""));
}
