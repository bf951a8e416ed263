#include "editor/model/survey.h"

#include <string.h>

static bool is_wanted(void *context, long states, double seconds)
{
    (void)states;
    (void)seconds;
    return !((Survey *)context)->is_unwanted;
}

static void trace_way(Survey *survey, const Script *input)
{
    survey->way = ARENA_NEW(survey->level->arena, WayPoint, input->count + 1);
    for (int tick = 0; tick <= input->count; tick++) {
        play_until(survey->play, input, tick);
        Status status = play_status(survey->play);
        survey->way[survey->way_length++] = (WayPoint){status.room, box_centre(status.hero)};
    }
}

static void search(void *context)
{
    Survey *survey = context;
    Arena *arena = survey->level->arena;
    const Search limits = {.seconds = SOLVER_SECONDS,
                           .mebibytes = SOLVER_MEBIBYTES,
                           .may_die = true,
                           .go_on = is_wanted,
                           .context = survey};
    survey->findings = findings_of(arena, survey->play, &limits);
    if (survey->findings.solution.verdict == VERDICT_SOLVED)
        trace_way(survey, &survey->findings.solution.input);
    Problems *warnings = &survey->warnings;
    for (int i = 0; i < survey->findings.count; i++) {
        const Finding *found = &survey->findings.items[i];
        *ARENA_PUSH(arena, warnings->items, warnings->count) =
            (Problem){SEVERITY_WARNING,
                      found->text,
                      survey->level->world->rooms[found->place.room].name,
                      true,
                      found->place.cell,
                      .is_solvers = true};
    }
}

void survey_start(Survey *survey, Level *level, Play *from, int version)
{
    survey->level = level;
    survey->version = version;
    survey->play = from;
    task_start(&survey->task, search, survey);
}

void survey_close(Survey *survey)
{
    survey->is_unwanted = true;
    task_finish(&survey->task);
    level_close(survey->level);
    memset(survey, 0, sizeof *survey);
}

const bool *survey_reach(const Survey *survey, const Room *room)
{
    if (!survey_is_done(survey) || !survey->findings.reach.cells)
        return NULL;
    const World *world = survey->level->world;
    int index = world_find_room(world, room->name);
    bool is_same = index != NO_ROOM && point_equal(world->rooms[index].size, room->size);
    return is_same ? survey->findings.reach.cells[index] : NULL;
}
