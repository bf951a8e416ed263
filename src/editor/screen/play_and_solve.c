/* Trying the draft out: play-tests and the solver. Both the player and the
 * solver get the level that saving and loading would give, so they meet what a player will. */
#include "base/text.h"
#include "editor/screen/editor_screen.h"
#include "ui/screens.h"

static Level *playable(Editor *editor)
{
    Level *level = document_playable(&editor->document);
    if (!level)
        problems_push(editor, "Mend the errors first");
    return level;
}

static Play *play_of(const Level *level, const Fields *start)
{
    return play_new(level->arena, level->game->engine, level->world, start);
}

/* The hero stands in the cursor's cell. Where he does not fit, the engine chooses. */
static Fields start_of(const Editor *editor, const Level *level, Origin origin)
{
    Fields start = {.arena = level->arena};
    int room = world_find_room(level->world, draft_room(editor->draft)->name);
    if (origin != FROM_LEVEL && room != NO_ROOM)
        fields_set(&start, "room", "%s", level->world->rooms[room].name);
    if (origin == FROM_CURSOR && editor->has_cursor) {
        Box hero = play_status(play_of(level, &start)).hero;
        Box cell = box_of_cell(editor_cell(editor), level->world->schema->tile_size);
        fields_set(&start, "place", "%d,%d", cell.x + max_int(0, (cell.w - hero.w) / 2),
                   cell.y + cell.h - hero.h);
    }
    return start;
}

void play_test_start(Editor *editor, Origin origin)
{
    Level *level = playable(editor);
    if (!level)
        return;
    Fields start = start_of(editor, level, origin);
    document_problems(&editor->document);
    editor->tested = level;
    audio_pause(editor->screen.app->audio, false);
    play_test_push(editor->screen.app, level->game, level->world, &start);
}

void solving_stop(Editor *editor)
{
    if (editor->report.task.is_busy)
        editor->message_ticks = 0;
    solver_report_close(&editor->report);
}

void solving_start(Editor *editor, Origin origin)
{
    solving_stop(editor);
    Level *level = playable(editor);
    if (!level)
        return;
    Fields start = start_of(editor, level, origin);
    editor->solving_began = editor->ticks;
    solver_report_start(&editor->report, level, play_of(level, &start), editor->draft->version);
}

const char *solving_summary(Arena *arena, const SolverReport *report, Rgb *colour)
{
    const Solution *solution = &report->findings.solution;
    const Timing *tightest = &report->findings.tightest;
    bool is_unsolvable = solution->verdict == VERDICT_UNSOLVABLE;
    if (solution->verdict != VERDICT_SOLVED) {
        *colour = is_unsolvable ? COLOUR_BAD : COLOUR_ACCENT;
        return is_unsolvable ? "Unsolvable from here: that is proved"
                             : "No way found; there may be one";
    }
    *colour = COLOUR_GOOD;
    const char *time = time_text(arena, solution->input.count);
    return tightest->is_tight ? arena_printf(arena, "Solved in %s, slack %d tick%s", time,
                                             tightest->slack, plural(tightest->slack))
                              : arena_printf(arena, "Solved in %s, nothing tight", time);
}

void solving_tick(Editor *editor)
{
    SolverReport *report = &editor->report;
    if (!task_collect(&report->task)) {
        if (report->task.is_busy)
            editor_say(editor, COLOUR_TEXT, "Solving… %d s. Esc stops.",
                       (editor->ticks - editor->solving_began) / TICKS_PER_SECOND);
        return;
    }
    Arena *arena = report->level->arena;
    const Findings *findings = &report->findings;
    Buffer text = {.arena = arena};
    if (findings->solution.verdict == VERDICT_UNKNOWN)
        buffer_printf(&text, "The search met %s. ", findings->solution.limit);
    buffer_printf(&text, "Green is %s.",
                  findings->reach.is_proof ? "all that the hero can reach"
                                           : "where the search got to");
    if (findings->count > 0)
        buffer_printf(&text, " F7 lists %d warning%s.", findings->count, plural(findings->count));
    editor_say(editor, COLOUR_TEXT, "%s Esc hides it all.", text.data);
}
