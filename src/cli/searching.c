#include "cli/searching.h"

#include "system/os.h"

static bool show_progress(void *context, long states, double seconds)
{
    (void)context;
    fprintf(stderr, "\rsearching: %ld states in %.1f s", states, seconds);
    return true;
}

bool search_from_options(const Request *request, Search *search)
{
    enum { DAY = 24 * 60 * 60, LEAST_MEBIBYTES = 1, MOST_MEBIBYTES = 1 << 15 };
    double mebibytes = SOLVER_MEBIBYTES;
    *search = (Search){.seconds = SOLVER_SECONDS, .may_die = true};
    search->go_on = os_stderr_is_terminal() ? show_progress : NULL;
    if (!option_number(request, OPTION_SECONDS, 0, DAY, &search->seconds) ||
        !option_number(request, OPTION_MEMORY, LEAST_MEBIBYTES, MOST_MEBIBYTES, &mebibytes))
        return false;
    search->mebibytes = (int)mebibytes;
    return true;
}

Solution solve_with_progress(Arena *arena, const Play *from, const Search *search)
{
    Solution solution = solve(arena, from, search);
    if (search->go_on)
        fputs("\r\033[K", stderr);
    return solution;
}

const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {[VERDICT_SOLVED] = "solved",
                                        [VERDICT_UNSOLVABLE] = "unsolvable",
                                        [VERDICT_UNKNOWN] = "unknown"};
    return names[verdict];
}

const char *solution_text(Arena *arena, const Solution *solution, int earlier_ticks)
{
    const char *how = ": nothing that a player could do gets there";
    if (solution->verdict == VERDICT_SOLVED)
        how = arena_printf(arena, " in %d ticks", earlier_ticks + solution->input.count);
    else if (solution->verdict == VERDICT_UNKNOWN)
        how = arena_printf(arena, ": the search met %s", solution->limit);
    return arena_printf(arena, "%s%s (%ld states, %.2f s)", verdict_name(solution->verdict), how,
                        solution->states, solution->seconds);
}
