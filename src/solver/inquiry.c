#include "solver/inquiry.h"

#include "system/clock.h"

static bool is_wanted(void *context, long states, double seconds)
{
    (void)seconds;
    Inquiry *inquiry = context;
    const Search *search = inquiry->search;
    inquiry->asked = os_seconds();
    inquiry->is_stopped |=
        search->go_on && !search->go_on(search->context, inquiry->states + states,
                                        inquiry->asked - inquiry->started);
    return !inquiry->is_stopped;
}

static double seconds_left(const Inquiry *inquiry)
{
    return inquiry->is_stopped ? -1 : inquiry->started + inquiry->search->seconds - os_seconds();
}

bool inquiry_has_time(Inquiry *inquiry)
{
    static const double seconds_between_asking = 0.1;
    if (os_seconds() > inquiry->asked + seconds_between_asking)
        is_wanted(inquiry, 0, 0);
    return seconds_left(inquiry) > 0;
}

Search inquiry_search(Inquiry *inquiry, double share)
{
    Search search = *inquiry->search;
    search.seconds = seconds_left(inquiry) * share;
    search.go_on = is_wanted;
    search.context = inquiry;
    search.known_way = NULL;
    return search;
}

void inquiry_add(Inquiry *inquiry, FindingKind kind, Place place, bool is_proof, const char *text)
{
    Findings *findings = &inquiry->findings;
    *ARENA_PUSH(inquiry->arena, findings->items, findings->count) =
        (Finding){kind, place, is_proof,
                  arena_printf(inquiry->arena, "%s (%s)", text,
                               is_proof ? "proven" : "only as far as the search saw")};
}
