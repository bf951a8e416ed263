#include "editor/screen/editor.h"

#include "editor/model/other_form.h"
#include "editor/screen/editor_screen.h"
#include "ui/opening.h"

enum { BAR_HEIGHT = 20, STATUS_HEIGHT = 16, NARROW_PANEL = 176, WIDE_PANEL = 222, WIDE = 700 };
enum { WATCH_TICKS = 10, RETRY_TICKS = 2 * TICKS_PER_SECOND };

static void take_input(Editor *editor, const Input *input)
{
    int id = clicked(input);
    if (input->kind == INPUT_DROP)
        leave_editor(editor,
                     (Leaving){.opens = arena_copy_string(editor->screen.arena, input->text)});
    else if (id >= EDITOR_COMMAND)
        command_do(editor, id - EDITOR_COMMAND);
    else if (id == EDITOR_MENU)
        command_menu_push(editor, input->target.index);
    else if (!panel_input(editor, input) &&
             !(input->kind == INPUT_PRESS && command_press(editor, input)))
        tools_input(editor, input);
}

static void input(Screen *screen, const Input *input)
{
    Editor *editor = (Editor *)screen;
    take_input(editor, input);
    editor_settle(editor);
}

static void tick(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (editor->ticks % WATCH_TICKS == 0 && editor->drag.kind == DRAG_NONE)
        watch_disk(editor);
    solving_tick(editor);
    editor_settle(editor);
}

static void watch(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    editor->ticks++;
    notice_tick(&editor->notice);
    LiveCheck *check = &editor->document.check;
    if (check->problems.risk && editor->ticks % RETRY_TICKS == 0)
        check->is_valid = false;
    live_check_update(check, editor->draft, editor->document.target);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Editor *editor = (Editor *)screen;
    Box area = canvas->whole;
    Box menus = box_cut(&area, UP, BAR_HEIGHT);
    Box status = box_cut(&area, DOWN, STATUS_HEIGHT);
    Box panel = box_cut(&area, LEFT, area.w < WIDE ? NARROW_PANEL : WIDE_PANEL);
    Box rooms = box_cut(&area, UP, BAR_HEIGHT);
    editor->tooltip = NULL;
    room_view_draw(editor, canvas, area);
    if (solver_report_is_done(&editor->report))
        solver_bar_draw(editor, canvas, box_cut(&area, DOWN, STATUS_HEIGHT));
    room_bar_draw(editor, canvas, rooms);
    panel_draw(editor, canvas, panel);
    menu_bar_draw(editor, canvas, menus);
    status_bar_draw(editor, canvas, status);
}

static void enter(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    audio_pause(screen->app->audio, true);
    level_close(editor->tested);
    editor->tested = NULL;
    tools_release(editor);
    editor_settle(editor);
}

static bool may_quit(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (draft_is_saved(editor->draft))
        return true;
    leave_editor(editor, (Leaving){.quits = true});
    return false;
}

static void close_screen(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    Diagnostics diagnostics = {.arena = screen->arena};
    solver_report_close(&editor->report);
    swatches_close(&editor->swatches);
    level_close(editor->tested);
    document_close(&editor->document, &diagnostics);
    app_report(screen->app, &diagnostics);
    audio_pause(screen->app->audio, false);
}

static int first_plain_wall(const World *world)
{
    for (int id = 1; id < world->palette_size; id++) {
        if (world->palette[id].traits == TRAIT_SOLID)
            return id;
    }
    return 0;
}

static void explain_saving(Editor *editor)
{
    const Document *document = &editor->document;
    const char *other = other_form_of(document->arena, document->on_disk);
    if (document->saves_a_copy)
        editor_say(editor, COLOUR_TEXT, "Saving this level makes a %s in your levels folder.",
                   document->on_disk->is_imported ? "folder of its rooms" : "copy");
    else if (document->recovery.has_rival)
        editor_say(editor, COLOUR_ACCENT, "This level is open in another editor too.");
    else if (other)
        editor_say(editor, COLOUR_ACCENT, "Saving will not change this level's other form, %s.",
                   printable(document->arena, other));
}

void editor_push(App *app, Level *level, int room)
{
    static const ScreenKind kind = {sizeof(Editor),       .input = input,       .tick = tick,
                                    .watch = watch,       .draw = draw,         .enter = enter,
                                    .may_quit = may_quit, .close = close_screen};
    Editor *editor = app_push(app, &kind);
    editor->screen.title = editor->title;
    editor->screen.has_sign_shortcuts = true;
    Arena *arena = editor->screen.arena;
    editor->document =
        (Document){arena, app->folder, app_levels_folder(arena), {check_art_on_thread}};
    document_open(&editor->document, level);
    editor->draft = editor->document.draft;
    if (room != NO_ROOM && room < level->world->room_count)
        editor->draft->room = room;
    editor->brush.tile = tile_new(level->world, first_plain_wall(level->world));
    editor->ink = 1;
    /* The mouse may move before the first frame has laid it out. */
    viewport_update(&editor->viewport, (Box){0}, draft_room(editor->draft)->size,
                    level->world->schema->tile_size);
    editor->palette = (List){EDITOR_PALETTE, .only_scrolls = true};
    editor->rows.id = EDITOR_ROWS;
    window_forget_art(app->window);
    explain_saving(editor);
    offer_recovery(editor);
    editor_settle(editor);
}

void editor_open(App *app, const char *path, int room)
{
    Level *level = level_open(path);
    if (level->world) {
        editor_push(app, level, room == NO_ROOM ? level->named_room : room);
        return;
    }
    explain_errors(app, "Cannot edit this", &level->diagnostics);
    level_close(level);
}

void editor_new_level(App *app, const Game *game)
{
    ask_for_new_level(app, NULL, game);
}

void editor_edit_pack(App *app, const char *folder)
{
    pack_screen_push(app, folder, NULL);
}
