/* What the solver makes of a draft as it was when it was asked: a way to win, the area that the
 * hero reaches, and warnings at their cells. It works on a thread of its own. */
#pragma once

#include "editor/model/live_check.h"
#include "solver/findings.h"

/* The middle of the hero at one tick of the way. */
typedef struct Footstep {
    int room;
    Point at;
} Footstep;

/* `{0}` is none. Do not move it. Owns its level, in whose arena all the rest lives. */
typedef struct SolverReport {
    Level *level;
    int version;     /* of the draft */
    bool is_partial; /* it began elsewhere than at the level's start */
    Task task;
    atomic_bool is_unwanted;

    /* The thread's, until the task is collected. */
    Play *play;
    Findings findings;
    Problems warnings;
    Footstep *way;
    int way_length;
} SolverReport;

/* Takes over the level that `from` is a play of. */
void solver_report_start(SolverReport *report, Level *level, Play *from, int version,
                         bool is_partial);
/* Stops the search, if it is still going, and leaves `{0}`. */
void solver_report_close(SolverReport *report);

static inline bool solver_report_is_done(const SolverReport *report)
{
    return report->level && !report->task.is_busy;
}

/* Which cells of a room the hero was seen to touch; NULL if the report knows no such room. */
const bool *solver_report_reach(const SolverReport *report, const Room *room);
