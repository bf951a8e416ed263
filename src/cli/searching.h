/* The solver as `solve`, `check --solve` and `map --solve` run it. */
#pragma once

#include "cli/cli.h"
#include "solver/findings.h"

/* A search with the limits of --seconds and --memory, which shows its progress on a terminal.
 * Returns false after reporting wrong usage. */
bool search_from_options(const Request *request, Search *search);
Solution solve_with_progress(Arena *arena, const Play *from, const Search *search);
/* Both begin at the plan's start, and know its input or else the replay beside the level. The
 * results live in the level's arena. */
Findings findings_with_progress(const Level *level, const Replay *plan, const Search *search);
Reach reach_with_progress(const Level *level, const Replay *plan, const Search *search);

/* Adds each finding to the level's diagnostics, as a warning at its cell. */
void report_findings(Level *level, const Findings *findings);
/* The tightest timings, and then the verdict. */
void print_findings(Arena *arena, const World *world, const Findings *findings);
/* The members that they add to a level's object, each after a comma. */
void print_json_findings(const World *world, const Findings *findings);

/* One line that starts with "solved", "unsolvable" or "unknown". `earlier_ticks` were played before
 * the search. */
const char *solution_text(Arena *arena, const Solution *solution, int earlier_ticks);
