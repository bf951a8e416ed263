#include "solver/agenda.h"

#include "base/hash.h"

/* What counts as done already, so that a leg must have struggled before the search looks back. */
enum { HEAD_START = 64, FURTHEST_BEHIND = 1000 };

/* The legs that have equally far to go, in the order of their making. */
struct Rank {
    int legs_left;
    Leg **legs;
    int count;
};

static Leg **slot_for(const Agenda *agenda, uint64_t achieved)
{
    size_t last = (size_t)agenda->index_size - 1;
    size_t at = hash_add(0, achieved) & last;
    while (agenda->index[at] && agenda->index[at]->achieved != achieved)
        at = (at + 1) & last;
    return &agenda->index[at];
}

Leg *agenda_find(const Agenda *agenda, uint64_t achieved)
{
    return agenda->index ? *slot_for(agenda, achieved) : NULL;
}

static void index_newest(Agenda *agenda)
{
    int first = agenda->leg_count - 1;
    if (2 * agenda->leg_count > agenda->index_size) {
        agenda->index_size = max_int(4 * agenda->index_size, 4);
        agenda->index = ARENA_NEW(agenda->arena, Leg *, agenda->index_size);
        first = 0;
    }
    for (int i = first; i < agenda->leg_count; i++) {
        Leg **slot = slot_for(agenda, agenda->legs[i]->achieved);
        *slot = *slot ? *slot : agenda->legs[i];
    }
}

static Rank *rank_for(Agenda *agenda, int legs_left)
{
    int at = 0;
    while (at < agenda->rank_count && agenda->ranks[at].legs_left < legs_left)
        at++;
    if (at == agenda->rank_count || agenda->ranks[at].legs_left != legs_left) {
        ARENA_PUSH(agenda->arena, agenda->ranks, agenda->rank_count)->count = 0;
        memmove(&agenda->ranks[at + 1], &agenda->ranks[at],
                (size_t)(agenda->rank_count - 1 - at) * sizeof(Rank));
        agenda->ranks[at] = (Rank){legs_left};
    }
    return &agenda->ranks[at];
}

static void append(Arena *arena, Leg ***legs, int *count, Leg *leg)
{
    *legs = arena_grow_list(arena, *legs, *count, sizeof(Leg *));
    (*legs)[(*count)++] = leg;
}

Leg *agenda_add(Agenda *agenda, Leg leg)
{
    Leg *added = ARENA_NEW(agenda->arena, Leg, 1);
    *added = leg;
    added->number = agenda->leg_count;
    append(agenda->arena, &agenda->legs, &agenda->leg_count, added);
    Rank *rank = rank_for(agenda, leg.aim.legs_left);
    append(agenda->arena, &rank->legs, &rank->count, added);
    index_newest(agenda);
    return added;
}

/* The least of these is next: the second in a line gets an eighth of the first one's time. */
static int64_t claim(int64_t taken, int64_t behind)
{
    return (taken + HEAD_START) * (behind + 1) * (behind + 1) * (behind + 1);
}

/* NULL if all have run dry. `taken` gets the sum of theirs. */
static Leg *next_of(const Rank *rank, int64_t *taken)
{
    Leg *next = NULL;
    int64_t least = INT64_MAX;
    for (int i = 0, behind = 0; i < rank->count; i++) {
        Leg *leg = rank->legs[i];
        *taken += leg->taken;
        if (leg->waiting == 0)
            continue;
        /* Another subgoal is as good as the one that has failed. */
        int place = leg->aim.choice > 0 && leg->effort == EFFORT_QUICK ? 0 : behind;
        if (claim(leg->taken, place) < least) {
            least = claim(leg->taken, place);
            next = leg;
        }
        behind += behind < FURTHEST_BEHIND;
    }
    return next;
}

Leg *agenda_next(Agenda *agenda, bool evenly)
{
    Leg *next = NULL;
    int64_t least = INT64_MAX;
    for (int i = 0, behind = 0; i < agenda->rank_count && claim(0, behind) < least; i++) {
        int64_t taken = 0;
        Leg *leg = next_of(&agenda->ranks[i], &taken);
        if (leg && claim(taken, behind) < least) {
            least = claim(taken, behind);
            next = leg;
        }
        behind += leg && !evenly && behind < FURTHEST_BEHIND;
    }
    return next;
}

void agenda_free(Agenda *agenda)
{
    for (int i = 0; i < agenda->leg_count; i++)
        leg_free(agenda->legs[i]);
}
