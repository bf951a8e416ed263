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

void play_test_start(Editor *editor, int origin)
{
    Level *level = playable(editor);
    if (!level)
        return;
    Fields start = start_of(editor, level, origin);
    document_problems(&editor->document); /* This waits for the recovery file. */
    editor->tested = level;
    audio_pause(editor->screen.app->audio, false);
    play_test_push(editor->screen.app, level->game, level->world, &start);
}

/* A search may take a moment to end, and the editor does not wait for it. */
bool solving_stop(Editor *editor)
{
    SolverReport *report = &editor->report;
    bool was_wanted = report->level && !report->is_unwanted;
    if (!report->task.is_busy) {
        solver_report_close(report);
    } else if (was_wanted) {
        report->is_unwanted = true;
        editor->notice.ticks = 0;
    }
    return was_wanted;
}

void solving_start(Editor *editor, int origin)
{
    solver_report_close(&editor->report);
    Level *level = playable(editor);
    if (!level)
        return;
    Fields start = start_of(editor, level, origin);
    bool is_partial = fields_get(&start, "place") ||
                      fields_room(&start, level->world) != level->world->first_room;
    editor->solving_began = editor->ticks;
    solver_report_start(&editor->report, level, play_of(level, &start), editor->draft->version,
                        is_partial);
}

const char *solving_summary(Arena *arena, const SolverReport *report, Rgb *colour)
{
    const Solution *solution = &report->findings.solution;
    const Timing *tightest = &report->findings.tightest;
    bool is_unsolvable = solution->verdict == VERDICT_UNSOLVABLE;
    if (solution->verdict != VERDICT_SOLVED) {
        *colour = is_unsolvable ? COLOUR_BAD : COLOUR_ACCENT;
        return is_unsolvable ? "Unsolvable from here: that is proven"
                             : "No way found; there may be one";
    }
    *colour = COLOUR_GOOD;
    const char *time = time_text(arena, solution->input.count);
    if (!tightest->is_tight)
        return arena_printf(arena, "Solved in %s, nothing tight", time);
    const World *world = report->level->world;
    const char *room =
        world->room_count > 1 ? room_caption(arena, &world->rooms[tightest->place.room]) : "";
    return arena_printf(arena, "Solved in %s, slack %d tick%s%s%s", time, tightest->slack,
                        plural(tightest->slack), *room ? " in room " : "", room);
}

void solving_tick(Editor *editor)
{
    SolverReport *report = &editor->report;
    if (!task_collect(&report->task)) {
        if (report->task.is_busy && !report->is_unwanted)
            editor_say(editor, COLOUR_TEXT, "Solving… %d s. Esc stops.",
                       (editor->ticks - editor->solving_began) / TICKS_PER_SECOND);
        return;
    }
    if (report->is_unwanted) {
        solver_report_close(report);
        return;
    }
    Arena *arena = report->level->arena;
    const Findings *findings = &report->findings;
    Buffer text = {.arena = arena};
    if (findings->solution.verdict == VERDICT_UNKNOWN)
        buffer_printf(&text, "The search met %s. ", findings->solution.limit);
    buffer_printf(&text, "Shaded is %s.",
                  findings->reach.is_proof ? "all that the hero can reach"
                                           : "where the search got to");
    int count = report->warnings.count;
    if (count > 0)
        buffer_printf(&text, " F7 lists %d warning%s.", count, plural(count));
    editor_say(editor, COLOUR_TEXT, "%s Esc hides it all.", text.data);
}
