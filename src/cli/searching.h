/* The solver as `solve` and `check --solve` run it. */
#pragma once

#include "cli/cli.h"
#include "solver/solver.h"

/* A search with the limits of --seconds and --memory, which shows its progress on a terminal.
 * Returns false after reporting wrong usage. */
bool search_from_options(const Request *request, Search *search);
Solution solve_with_progress(Arena *arena, const Play *from, const Search *search);

/* "solved", "unsolvable" or "unknown" */
const char *verdict_name(Verdict verdict);
/* One line that starts with that name. `earlier_ticks` were played before the search. */
const char *solution_text(Arena *arena, const Solution *solution, int earlier_ticks);
