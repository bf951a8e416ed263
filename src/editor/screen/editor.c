#include "editor/screen/editor.h"

#include "base/text.h"
#include "editor/model/other_form.h"
#include "editor/screen/editor_screen.h"
#include "ui/opening.h"

#include <stdio.h>

enum { BAR_HEIGHT = 20, STATUS_HEIGHT = 16, NARROW_PANEL = 176, WIDE_PANEL = 222, WIDE = 700 };
enum { MESSAGE_TICKS = 2 * TICKS_PER_SECOND, WATCH_TICKS = 10 };

void editor_say(Editor *editor, Rgb colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_colour = colour;
    editor->message_ticks = MESSAGE_TICKS + (int)strlen(editor->message);
}

void editor_deselect(Editor *editor)
{
    editor->selection = (Box){0};
    editor->subject = (Subject){SUBJECT_NONE};
}

/* An undo, or a change of room, may have taken away what the editor was pointing at. */
static void follow_draft(Editor *editor)
{
    const World *world = editor_world(editor);
    const Room *room = draft_room(editor->draft);
    if (editor->seen_room != editor->draft->room)
        editor_deselect(editor);
    if (editor->seen_assets != world->assets)
        window_forget(editor->screen.app->window);
    editor->seen_room = editor->draft->room;
    editor->seen_assets = world->assets;

    if (sheet_of(editor->draft, editor->subject).count == 0)
        editor->subject.kind = SUBJECT_NONE;
    if (editor->brush.tile.id >= world->palette_size)
        editor->brush.tile = (Tile){0};
    editor->layer = clamp(editor->layer, 0, room->layer_count - 1);
    if (room->layer_count > 0)
        editor->figure = clamp(editor->figure, 0, room->layers[editor->layer].figure_count - 1);
    swatches_update(&editor->swatches, editor->draft);
}

void editor_settle(Editor *editor)
{
    Draft *draft = editor->draft;
    if (editor->drag.kind == DRAG_NONE)
        draft_end_step(draft);
    if (*draft->refusal)
        editor_say(editor, COLOUR_ACCENT, "%s", draft->refusal);
    *draft->refusal = '\0';
    follow_draft(editor);
    snprintf(editor->title, sizeof editor->title, "%sEditing %s", draft_is_saved(draft) ? "" : "*",
             editor->on_disk->title);
}

static void route_input(Editor *editor, const Input *input)
{
    int id = clicked(input);
    if (input->kind == INPUT_DROP)
        files_leave(editor,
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
    route_input(editor, input);
    editor_settle(editor);
}

static void tick(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (editor->ticks % WATCH_TICKS == 0 && editor->drag.kind == DRAG_NONE)
        files_watch(editor);
    route_tick(editor);
    editor_settle(editor);
}

static void watch(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    editor->ticks++;
    editor->message_ticks -= editor->message_ticks > 0;
    live_check_update(&editor->check, editor->draft, editor->target, editor->recovery);
}

static void draw(Screen *screen, Canvas *canvas)
{
    Editor *editor = (Editor *)screen;
    Box area = canvas->whole;
    Box menus = box_cut(&area, UP, BAR_HEIGHT);
    Box status = box_cut(&area, DOWN, STATUS_HEIGHT);
    Box panel = box_cut(&area, LEFT, area.w < WIDE ? NARROW_PANEL : WIDE_PANEL);
    Box rooms = box_cut(&area, UP, BAR_HEIGHT);
    editor->hint = NULL;
    room_view_draw(editor, canvas, area);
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
    files_leave(editor, (Leaving){.quits = true});
    return false;
}

/* Unless the modder gave it up, unsaved work is left for the next time. */
static void close_screen(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    draft_end_step(editor->draft);
    if (!editor->is_abandoned)
        live_check_catch_up(&editor->check, editor->draft, editor->target, editor->recovery);
    live_check_close(&editor->check);
    route_drop(editor);
    swatches_close(&editor->swatches);
    level_close(editor->tested);
    level_close(editor->on_disk);
    draft_free(editor->draft);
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
    Arena *arena = editor->screen.arena;
    const char *other = other_form_of(arena, editor->on_disk);
    if (editor->saves_a_copy)
        editor_say(editor, COLOUR_TEXT, "Saving this level makes a copy in your levels folder.");
    else if (other)
        editor_say(editor, COLOUR_ACCENT, "Saving will not change this level's other form, %s.",
                   text_printable(arena, bytes_of(other)));
}

void editor_push(App *app, Level *level, int room)
{
    static const ScreenKind kind = {sizeof(Editor),       .input = input,       .tick = tick,
                                    .watch = watch,       .draw = draw,         .enter = enter,
                                    .may_quit = may_quit, .close = close_screen};
    Editor *editor = app_push(app, &kind);
    editor->screen.title = editor->title;
    editor->draft = draft_new(level);
    if (room != NO_ROOM && room < level->world->room_count)
        editor->draft->room = room;
    editor->brush.tile = tile_new(level->world, first_plain_wall(level->world));
    editor->check.check_art = art_check;
    editor->ink = 1;
    /* The mouse may move before the first frame has laid it out. */
    viewport_update(&editor->viewport, (Box){0}, draft_room(editor->draft)->size,
                    level->world->schema->tile_size);
    editor->palette.id = EDITOR_PALETTE;
    editor->rows.id = EDITOR_ROWS;
    window_forget(app->window);
    files_attach(editor, level->path);
    explain_saving(editor);
    files_recover(editor);
    editor_settle(editor);
}

void editor_open(App *app, const char *path, int room)
{
    Level *level = level_open(path);
    if (level->world) {
        editor_push(app, level, room == NO_ROOM ? level->named_room : room);
        return;
    }
    message_push(app, "Cannot edit this", errors_text(level->arena, &level->diagnostics));
    level_close(level);
}
