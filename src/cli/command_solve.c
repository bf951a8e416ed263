#include "cli/searching.h"

#include <string.h>

/* "ROOM,X,Y", read from the right because a room's name may have commas. */
static ExitStatus parse_goal(const Request *request, const Level *level, Place *goal)
{
    const char *text = request->options[OPTION_TO];
    const char *comma = text + strlen(text);
    for (int commas = 0; comma > text && commas < 2;)
        commas += *--comma == ',';
    Fields cell = {.arena = request->arena};
    fields_set(&cell, "cell", "%s", *comma ? comma + 1 : "");
    if (comma == text || !fields_point(&cell, "cell", &goal->cell))
        return usage_error("--to is '%s'; expected ROOM,X,Y", text);

    goal->room = find_room(level, arena_string(request->arena, text, (size_t)(comma - text)));
    if (goal->room == NO_ROOM)
        return EXIT_NOT_DONE;
    const Room *room = &level->world->rooms[goal->room];
    if (!room_contains(room, goal->cell))
        return usage_error("--to is '%s', but that room's cells go from 0,0 to %d,%d", text,
                           room->size.x - 1, room->size.y - 1);
    return EXIT_DONE;
}

static ExitStatus keep_solution(const Request *request, const Level *level, Replay *plan,
                                const Script *found)
{
    for (int i = 0; i < found->count; i++)
        script_add(&plan->input, found->ticks[i], 1);
    Diagnostics diagnostics = {request->arena};
    Buffer script = {.arena = request->arena};
    if (request->options[OPTION_OUTPUT])
        replay_write(request->options[OPTION_OUTPUT], level, &plan->start, &plan->input,
                     &diagnostics);
    else
        script_write(&plan->input, &script);
    fputs(buffer_bytes(&script).data, stdout);
    return print_diagnostics(&diagnostics) ? EXIT_DONE : EXIT_NOT_DONE;
}

static ExitStatus solve_level(const Request *request, const Level *level, Search search)
{
    Replay plan;
    Place goal;
    ExitStatus status = choose_start(request, OPTION_FROM, level, &plan);
    if (status == EXIT_DONE && request->options[OPTION_TO]) {
        status = parse_goal(request, level, &goal);
        search.goal = &goal;
    }
    if (status != EXIT_DONE)
        return status;

    Play *play = play_new(request->arena, level->game->engine, level->world, &plan.start);
    play_until(play, &plan.input, plan.input.count);
    plan.input.count = play->tally.ticks;
    Solution solution = solve_with_progress(request->arena, play, &search);
    status = solution.verdict == VERDICT_SOLVED
                 ? keep_solution(request, level, &plan, &solution.input)
                 : EXIT_NOT_DONE;
    puts(solution_text(request->arena, &solution, play->tally.ticks));
    return status;
}

ExitStatus command_solve(const Request *request)
{
    Search search;
    if (!search_from_options(request, &search))
        return EXIT_USAGE;
    Level *level = open_playable(request->operands[0]);
    ExitStatus status = level ? solve_level(request, level, search) : EXIT_NOT_DONE;
    level_close(level);
    return status;
}
