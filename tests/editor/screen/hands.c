#include "editor/screen/hands.h"

#include "base/path.h"
#include "editor/screen/editor.h"
#include "levels/level_save.h"

Editor *editor;

void open_editor(const char *path)
{
    editor_open(app, path, NO_ROOM);
    editor = (Editor *)app->top;
    while (editor->screen.kind->is_overlay)
        editor = (Editor *)editor->screen.below;
    app_send(app, (Input){INPUT_MOUSE_MOVE}); /* as may happen before the first frame */
    run_ticks(1);
}

const char *edit_new(const char *game)
{
    const char *path = path_join(test_arena(), scratch_folder(), "mine");
    Level *starter = kept(level_starter(game_find(game)));
    assert_true(
        level_save(starter->game, starter->world, path, SAVE_NEW, &(Diagnostics){test_arena()}));
    open_editor(path);
    return path;
}

void press_with(SDL_Keymod held, SDL_Keycode symbol)
{
    SDL_Keysym key = {SDL_GetScancodeFromKey(symbol), symbol, held};
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    send_event((SDL_Event){.key = {SDL_KEYUP, .keysym = key}});
    run_ticks(1);
}

void press(SDL_Keycode symbol)
{
    press_with(KMOD_NONE, symbol);
}

void mouse(InputKind kind, int button, Point at)
{
    int scale = app->canvas.scale;
    app_send(app, (Input){kind, .at = point_scale(at, scale), .button = button});
}

Point at_cell(Point cell)
{
    return box_centre(viewport_cells(&editor->viewport, one_cell(cell)));
}

void drag_between(int button, Point from, Point to)
{
    mouse(INPUT_MOUSE_DOWN, button, from);
    mouse(INPUT_MOUSE_MOVE, button, to);
    mouse(INPUT_MOUSE_UP, button, to);
    run_ticks(1);
}

void drag(Point from, Point to)
{
    drag_between(SDL_BUTTON_LEFT, at_cell(from), at_cell(to));
}

Point at_target(Target target)
{
    const Hotspot *spot = app->canvas.hotspots;
    while (spot->target.id != target.id || spot->target.index != target.index)
        assert_true(++spot < app->canvas.hotspots + app->canvas.hotspot_count);
    return box_centre(spot->box);
}

void choose(const char *label)
{
    for (int i = 0; strcmp(editor->swatches.items[brush_swatch(editor)].label, label) != 0; i++) {
        assert_true(i < editor->swatches.count);
        press(SDLK_PERIOD);
    }
}

void enter_text(const char *text)
{
    run_ticks(1);
    type_text(text);
    press(SDLK_RETURN);
}

const Thing *last_thing(void)
{
    const Room *room = draft_room(editor->draft);
    return &room->things[room->thing_count - 1];
}

void paint_something(void)
{
    drag((Point){5, 3}, (Point){7, 3});
    assert_false(draft_is_saved(editor->draft));
}

const char *saved_label(const char *path, Point cell)
{
    const World *world = kept(level_open(path))->world;
    return tile_label(room_kind_at(world, world->rooms, cell));
}
