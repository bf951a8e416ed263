/* Trying the draft out: play-tests and the solver. Both the player and the
 * solver get the level that saving and loading would give, so they meet what a player will. */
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

void route_drop(Editor *editor)
{
    if (editor->route.hint) {
        hint_free(editor->route.hint);
        editor->message_ticks = 0;
    }
    level_close(editor->route.level);
    editor->route = (Route){0};
}

void route_ask(Editor *editor, Origin origin)
{
    route_drop(editor);
    Level *level = playable(editor);
    if (!level)
        return;
    Fields start = start_of(editor, level, origin);
    Play *play = play_of(level, &start);
    editor->route = (Route){level, editor->draft->version, play, hint_ask(play, SOLVER_SECONDS)};
}

static void trace(Route *route, const Script *input)
{
    route->steps = ARENA_NEW(route->level->arena, Footprint, input->count + 1);
    for (int tick = 0; tick <= input->count; tick++) {
        play_until(route->play, input, tick);
        Status status = play_status(route->play);
        route->steps[route->length++] = (Footprint){status.room, box_centre(status.hero)};
    }
}

void route_tick(Editor *editor)
{
    Route *route = &editor->route;
    if (!route->hint)
        return;
    const Solution *solution = hint_answer(route->hint);
    if (!solution) {
        editor_say(editor, COLOUR_TEXT, "Solving… %d s. Esc stops.",
                   route->ticks++ / TICKS_PER_SECOND);
        return;
    }
    if (solution->verdict == VERDICT_SOLVED) {
        trace(route, &solution->input);
        editor_say(editor, COLOUR_GOOD, "Solved: this route wins in %s. Esc hides it.",
                   time_text(route->level->arena, solution->input.count));
    } else if (solution->verdict == VERDICT_UNSOLVABLE) {
        editor_say(editor, COLOUR_BAD, "Unsolvable: no way wins from here without losing a life.");
    } else {
        editor_say(editor, COLOUR_ACCENT,
                   "No way was found, but there may be one. The search met %s.", solution->limit);
    }
    editor->message_ticks *= 2;
    hint_free(route->hint);
    route->hint = NULL;
    if (route->length == 0)
        route_drop(editor);
}
