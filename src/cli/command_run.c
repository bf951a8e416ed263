#include "cli/cli.h"

#include "render/render.h"

static void print_state(Play *play, Buffer *line)
{
    line->size = 0;
    play_describe(play, line);
    puts(line->data);
}

static void print_dump(const View *view)
{
    for (int i = 0; i < room_area(view->room); i++) {
        const char *name = view->world->palette[view->tiles[i].id].name;
        Point cell = room_cell(view->room, i);
        if (name)
            printf("cell %d %d %s%s\n", cell.x, cell.y, name, view->tiles[i].live ? " live" : "");
    }
    for (int i = 0; i < view->mark_count; i++) {
        const Mark *mark = &view->marks[i];
        Point cell = point_cell(box_centre(mark->box), view->world->schema->tile_size);
        if (mark->name)
            printf("%s %d %d %s\n", mark->is_fixture ? "cell" : "thing", cell.x, cell.y,
                   mark->name);
    }
}

static void show_end(const Request *request, Play *play, Diagnostics *diagnostics)
{
    View *view = view_new(request->arena);
    if (request->options[OPTION_DUMP] || request->options[OPTION_SHOT])
        play_view(play, view);
    if (request->options[OPTION_DUMP])
        print_dump(view);
    if (request->options[OPTION_SHOT]) {
        Renderer *renderer = renderer_new();
        write_png(request->options[OPTION_SHOT], renderer_draw(renderer, view).canvas, diagnostics);
        renderer_free(renderer);
    }
}

static void play_through(const Request *request, Play *play, const Script *input)
{
    Buffer line = {.arena = request->arena};
    bool traces = request->options[OPTION_TRACE] && input->count > 0;
    do {
        play_until(play, input, traces ? play->tally.ticks + 1 : input->count);
        print_state(play, &line);
    } while (play->tally.ticks < input->count && play->tally.outcome == PLAYING);
}

static ExitStatus run_level(const Request *request, const Level *level, const Script *typed)
{
    Replay plan;
    ExitStatus status = choose_start(request, OPTION_REPLAY, level, &plan);
    if (status != EXIT_DONE)
        return status;
    const Script *input = request->options[OPTION_REPLAY] ? &plan.input : typed;
    Play *play = play_new(request->arena, level->game->engine, level->world, &plan.start);
    play_through(request, play, input);

    Diagnostics diagnostics = {request->arena};
    show_end(request, play, &diagnostics);
    if (request->options[OPTION_RECORD])
        replay_write(request->options[OPTION_RECORD], level, &plan.start, input, &diagnostics);
    return print_diagnostics(&diagnostics) ? EXIT_DONE : EXIT_NOT_DONE;
}

ExitStatus command_run(const Request *request)
{
    const char *script = request->options[OPTION_INPUT];
    if (script && request->options[OPTION_REPLAY])
        return usage_error("run takes --input or --replay, not both");
    Script typed = {.arena = request->arena};
    Diagnostics diagnostics = {request->arena};
    script_parse(&typed, &(Source){.shown = "--input", .bytes = bytes_of(script ? script : "")}, 0,
                 &diagnostics);
    if (!print_diagnostics(&diagnostics))
        return EXIT_USAGE;

    Level *level = open_playable(request->operands[0]);
    ExitStatus status = level ? run_level(request, level, &typed) : EXIT_NOT_DONE;
    level_close(level);
    return status;
}
