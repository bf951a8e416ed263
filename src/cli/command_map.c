#include "cli/searching.h"

#include "render/atlas.h"
#include "system/writing.h"

static ExitStatus draw_map(const Request *request, const Level *level, const Search *search)
{
    Replay plan;
    ExitStatus status = choose_start(request, OPTION_REPLAY, level, &plan);
    if (status != EXIT_DONE)
        return status;

    Footprint *path = ARENA_NEW(request->arena, Footprint, plan.input.count + 1);
    int length = 0;
    Play *play = plan.input.count > 0
                     ? play_new(request->arena, level->game->engine, level->world, &plan.start)
                     : NULL;
    for (int tick = 0; play && tick <= plan.input.count && tick <= play->tally.ticks + 1; tick++) {
        play_until(play, &plan.input, tick);
        Status hero = play_status(play);
        path[length++] =
            (Footprint){hero.room, box_centre(hero.hero), run_saw(play->run, EVENT_DIE)};
    }

    Reach reach = {0};
    if (request->options[OPTION_SOLVE]) {
        reach = reach_with_progress(level, &plan, search);
        puts(reach.is_proof ? "shaded: all that the hero can reach (proven)"
                            : "shaded: what the search saw the hero reach");
    }

    Diagnostics diagnostics = {request->arena};
    Bytes png = atlas_png(request->arena, level->world, level->title, path, length, reach.cells);
    os_write(request->options[OPTION_OUTPUT], png, &diagnostics);
    return print_diagnostics(&diagnostics) ? EXIT_DONE : EXIT_NOT_DONE;
}

ExitStatus command_map(const Request *request)
{
    if (!request->options[OPTION_OUTPUT])
        return usage_error("map needs -o PNG");
    Search search;
    if (!search_from_options(request, &search))
        return EXIT_USAGE;
    Level *level = open_playable(request->operands[0]);
    ExitStatus status = level ? draw_map(request, level, &search) : EXIT_NOT_DONE;
    level_close(level);
    return status;
}
