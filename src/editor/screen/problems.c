/* How the live check's and the solver's problems are put to the modder: as a list that leads to
 * each, and as marks.
 */
#include "base/text.h"
#include "editor/screen/editor_screen.h"

enum { LONGEST_LABEL = 64 };

int problem_count(const Editor *editor)
{
    const SolverReport *report = &editor->report;
    return editor->document.check.problems.count +
           (solver_report_is_done(report) ? report->warnings.count : 0);
}

const Problem *problem_at(const Editor *editor, int index)
{
    const Problems *checked = &editor->document.check.problems;
    return index < checked->count ? &checked->items[index]
                                  : &editor->report.warnings.items[index - checked->count];
}

Rgb problem_colour(const Editor *editor, const Problem *problem)
{
    if (problem->is_from_solver && !editor_report_is_fresh(editor))
        return COLOUR_FAINT;
    return problem->severity == SEVERITY_ERROR ? COLOUR_BAD : COLOUR_ACCENT;
}

const char *problem_text(Arena *arena, const Editor *editor, const Problem *problem)
{
    const World *world = editor_world(editor);
    if (!problem->room || world->room_count == 1 || strstr(problem->text, problem->room))
        return problem->text;
    return arena_printf(arena, "room %s: %s", printable(arena, problem->room), problem->text);
}

bool problem_is_marked(const Editor *editor, const Problem *problem)
{
    const Room *room = draft_room(editor->draft);
    return problem->has_cell && problem->room && strcmp(problem->room, room->name) == 0 &&
           room_contains(room, problem->cell);
}

const Problem *problem_to_show(const Editor *editor)
{
    for (int i = 0; editor->has_cursor && i < problem_count(editor); i++) {
        const Problem *problem = problem_at(editor, i);
        if (problem_is_marked(editor, problem) && point_equal(problem->cell, editor_cell(editor)))
            return problem;
    }
    return problem_at(editor, 0);
}

static void go_to_problem(Menu *menu, int index)
{
    Editor *editor = menu->context;
    /* The draft cannot change under the list, but the warning of a recovery file may go away. */
    if (index >= problem_count(editor))
        return;
    const Problem *problem = problem_at(editor, index);
    int room = problem->room ? world_find_room(editor_world(editor), problem->room) : NO_ROOM;
    editor->draft->room = room == NO_ROOM ? editor->draft->room : room;
    editor_settle(editor);
    editor_say(editor, problem_colour(editor, problem), "%s",
               problem_text(menu->screen.arena, editor, problem));
    if (problem_is_marked(editor, problem))
        tools_point_at(editor, problem->cell);
}

void problems_push(Editor *editor, const char *heading)
{
    document_problems(&editor->document);
    if (problem_count(editor) == 0) {
        editor_say(editor, COLOUR_GOOD, "No problems were found.");
        return;
    }
    Menu *menu = menu_push(editor->screen.app, heading, editor);
    Arena *arena = menu->screen.arena;
    for (int i = 0; i < problem_count(editor); i++) {
        const Problem *problem = problem_at(editor, i);
        const char *text =
            arena_printf(arena, "%s: %s", problem->severity == SEVERITY_ERROR ? "error" : "warning",
                         problem_text(arena, editor, problem));
        const char *label = text_shortened(arena, text, LONGEST_LABEL);
        menu_add(menu, label, go_to_problem, i)->help = label == text ? NULL : text;
    }
}
