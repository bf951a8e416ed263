#include "editor/model/solver_report.h"

#include <string.h>

static bool is_wanted(void *context, long states, double seconds)
{
    (void)states;
    (void)seconds;
    return !((SolverReport *)context)->is_unwanted;
}

static void trace_way(SolverReport *report, const Script *input)
{
    report->way = ARENA_NEW(report->level->arena, Footstep, input->count + 1);
    for (int tick = 0; tick <= input->count; tick++) {
        play_until(report->play, input, tick);
        Status status = play_status(report->play);
        report->way[report->way_length++] = (Footstep){status.room, box_centre(status.hero)};
    }
}

/* From a later start, the rooms that it never came to are no news. */
static void add_warning(SolverReport *report, const Finding *found)
{
    Arena *arena = report->level->arena;
    const Room *room = &report->level->world->rooms[found->place.room];
    if (report->is_partial && found->kind == FINDING_UNREACHED &&
        !memchr(report->findings.reach.cells[found->place.room], true, (size_t)room_area(room)))
        return;
    const char *text =
        arena_printf(arena, "%s%s", report->is_partial ? "from that start, " : "", found->text);
    *ARENA_PUSH(arena, report->warnings.items, report->warnings.count) = (Problem){
        SEVERITY_WARNING, text, room->name, true, found->place.cell, .is_from_solver = true};
}

static void search(void *context)
{
    SolverReport *report = context;
    Arena *arena = report->level->arena;
    const Search limits = {.seconds = SOLVER_SECONDS,
                           .mebibytes = SOLVER_MEBIBYTES,
                           .may_die = true,
                           .go_on = is_wanted,
                           .context = report};
    report->findings = findings_of(arena, report->play, &limits);
    if (report->findings.solution.verdict == VERDICT_SOLVED)
        trace_way(report, &report->findings.solution.input);
    for (int i = 0; i < report->findings.count; i++)
        add_warning(report, &report->findings.items[i]);
}

void solver_report_start(SolverReport *report, Level *level, Play *from, int version,
                         bool is_partial)
{
    report->level = level;
    report->version = version;
    report->is_partial = is_partial;
    report->play = from;
    task_start(&report->task, search, report);
}

void solver_report_close(SolverReport *report)
{
    report->is_unwanted = true;
    task_finish(&report->task);
    level_close(report->level);
    memset(report, 0, sizeof *report);
}

const bool *solver_report_reach(const SolverReport *report, const Room *room)
{
    if (!solver_report_is_done(report) || !report->findings.reach.cells)
        return NULL;
    const World *world = report->level->world;
    int index = world_find_room(world, room->name);
    bool is_same = index != NO_ROOM && point_equal(world->rooms[index].size, room->size);
    return is_same ? report->findings.reach.cells[index] : NULL;
}
