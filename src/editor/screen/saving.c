/* Saving and leaving, and all the questions that keep work from being lost on the way. */
#include "base/path.h"
#include "base/text.h"
#include "editor/model/other_form.h"
#include "editor/model/recovery.h"
#include "editor/screen/editor.h"
#include "editor/screen/editor_screen.h"
#include "levels/level_save.h"
#include "levels/library.h"
#include "system/os.h"
#include "ui/opening.h"

#include <stdlib.h>

static const char *printable(Arena *arena, const char *text)
{
    return text_printable(arena, bytes_of(text));
}

static const char *target_of(Arena *arena, const char *path, bool is_folder)
{
    if (is_folder && text_ends_with(path, ".zip"))
        path = path_join(arena, path_folder(arena, path), path_stem(arena, path));
    return is_folder ? arena_printf(arena, "%s/", path) : path;
}

void files_attach(Editor *editor, const char *path)
{
    Arena *arena = editor->screen.arena;
    const char *folder = editor->screen.app->folder;
    const char *bundled = library_bundled_folder(arena);
    const char *real = os_real_path(arena, path);
    editor->path =
        real && os_path_kind(real) == PATH_FOLDER ? real : arena_copy_string(arena, path);
    editor->recovery = folder ? recovery_path(arena, folder, real ? real : path) : NULL;
    level_close(editor->on_disk);
    editor->on_disk = level_open(editor->path);
    editor->saves_a_copy =
        editor->on_disk->is_zipped || (bundled && real && path_within(real, bundled));
    editor->target = target_of(arena, editor->path, editor->on_disk->is_folder);
    editor->is_outdated = false;
}

static void undo_recovery(Menu *menu, int id)
{
    (void)id;
    command_do(menu->context, DO_UNDO);
}

/* It is a step like any other, so undoing it gives the level as it was saved. */
void files_recover(Editor *editor)
{
    Draft *draft = editor->draft;
    Diagnostics diagnostics = {.arena = editor->screen.arena};
    Level *level =
        editor->recovery ? recovery_read(editor->recovery, draft->game, &diagnostics) : NULL;
    app_report(editor->screen.app, &diagnostics);
    if (!level)
        return;
    for (int i = 0; i < level->world->asset_count; i++) {
        Asset *asset = &level->world->assets[i];
        if (!world_find_asset(&draft->world, asset->kind, asset->name))
            asset->source.shown = NULL;
    }
    draft_replace(draft, level);
    editor->check.is_kept = true;
    Menu *menu = menu_push(editor->screen.app, "Recovered", editor);
    menu_set_text(menu, "This level had unsaved changes when the editor last stopped.");
    menu_add(menu, "Keep the changes", NULL, 0);
    menu_add(menu, "Go back to the saved level", undo_recovery, 0);
}

void files_watch(Editor *editor)
{
    Draft *draft = editor->draft;
    Level *fresh = editor->saves_a_copy ? NULL : level_reopen_if_changed(editor->on_disk);
    if (!fresh)
        return;
    editor->is_outdated = !draft_is_saved(draft) || !fresh->world || fresh->game != draft->game;
    if (editor->is_outdated) {
        level_close(fresh);
        editor_say(editor, COLOUR_ACCENT, "Another program has changed this level's files.");
        return;
    }
    draft_replace(draft, fresh);
    draft_mark_saved(draft);
    editor_deselect(editor);
    editor_say(editor, COLOUR_TEXT, "Reloaded, because its files have changed.");
}

static bool save_to(Editor *editor, const char *path, SaveMode mode)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    Arena *arena = diagnostics.arena;
    bool is_saved = level_save(editor->draft->game, editor_world(editor), path, mode, &diagnostics);
    if (is_saved) {
        live_check_drop_recovery(&editor->check, editor->recovery);
        draft_mark_saved(editor->draft);
        files_attach(editor, path);
        editor_say(editor, COLOUR_GOOD, "Saved %s",
                   mode == SAVE_IN_PLACE ? editor->on_disk->title : printable(arena, path));
        const char *other = other_form_of(arena, editor->on_disk);
        if (other)
            editor_say(editor, COLOUR_ACCENT, "Saved, but its other form, %s, was left as it was.",
                       printable(arena, other));
    } else {
        message_push(editor->screen.app, "Not saved",
                     arena_printf(arena,
                                  "%s\nYour work is still here. 'Save as' can put it elsewhere.",
                                  errors_text(arena, &diagnostics)));
    }
    arena_free(arena);
    return is_saved;
}

const char *free_path(Arena *arena, const char *folder, const char *name, bool is_folder)
{
    const char *stem = is_folder ? name : path_stem(arena, name);
    const char *path = path_join(arena, folder, name);
    for (int number = 2; os_path_kind(path) != PATH_MISSING; number++)
        path = path_join(arena, folder,
                         arena_printf(arena, "%s %d%s", stem, number, name + strlen(stem)));
    return path;
}

/* A file's assets would reach every level beside it, so with any it gets a folder of its own. NULL
 * where there is no levels folder. */
static const char *path_for_copy(const Editor *editor)
{
    Arena *arena = editor->screen.arena;
    const char *folder = app_levels_folder(arena);
    const char *name = path_name(editor->path);
    bool is_folder = editor->on_disk->is_folder;
    if (!folder)
        return NULL;
    if (is_folder && text_ends_with(name, ".zip"))
        name = path_stem(arena, name);
    if (!is_folder && editor_world(editor)->asset_count > 0)
        folder = free_path(arena, folder, path_stem(arena, name), true);
    return target_of(arena, free_path(arena, folder, name, is_folder), is_folder);
}

static void overwrite(Menu *menu, int id)
{
    (void)id;
    Editor *editor = menu->context;
    save_to(editor, editor->target, SAVE_IN_PLACE);
}

bool files_save(Editor *editor)
{
    files_watch(editor);
    if (editor->is_outdated) {
        confirm_push(editor->screen.app, "Changed on disk",
                     "Another program has changed this level's files. Saving replaces its changes "
                     "with yours; 'Save as' keeps both.",
                     "Replace them", overwrite, editor);
        return false;
    }
    if (!editor->saves_a_copy)
        return save_to(editor, editor->target, SAVE_IN_PLACE);
    const char *copy = path_for_copy(editor);
    if (!copy)
        files_ask_to_save_as(editor);
    return copy && save_to(editor, copy, SAVE_NEW);
}

const char *files_typed_path(const Editor *editor, const char *text)
{
    Arena *arena = editor->screen.arena;
    const char *home = getenv("HOME");
    if (home && text_starts_with(text, "~/"))
        return path_join(arena, home, text + strlen("~/"));
    const char *folder = editor->saves_a_copy ? app_levels_folder(arena) : NULL;
    folder = folder ? folder : path_folder(arena, editor->path);
    return path_join(arena, text[0] == '/' ? "" : folder, text);
}

typedef struct Destination {
    Editor *editor;
    const char *path;
} Destination;

static void save_over(Menu *menu, int id)
{
    (void)id;
    const Destination *destination = menu->context;
    save_to(destination->editor, destination->path, SAVE_OVER);
}

/* A file's new name gets its old one's ending, unless it has one or is a folder's. */
static const char *with_ending(const Editor *editor, const char *text)
{
    const char *ending = editor->on_disk->is_folder ? NULL : strrchr(path_name(editor->path), '.');
    bool needs_one = ending && *path_name(text) && !strchr(path_name(text), '.');
    return needs_one ? arena_printf(editor->screen.arena, "%s%s", text, ending) : text;
}

static const char *save_as(void *context, const char *text)
{
    Editor *editor = context;
    Arena *arena = editor->screen.arena;
    if (!*text)
        return "Type a name.";
    Destination *destination = ARENA_NEW(arena, Destination, 1);
    *destination = (Destination){editor, files_typed_path(editor, with_ending(editor, text))};
    if (os_path_kind(destination->path) == PATH_MISSING)
        save_to(editor, destination->path, SAVE_NEW);
    else
        confirm_push(
            editor->screen.app, "Replace it?",
            arena_printf(arena, "%s is there already.", printable(arena, destination->path)),
            "Replace it", save_over, destination);
    return NULL;
}

void files_ask_to_save_as(Editor *editor)
{
    prompt_push(editor->screen.app, "Save as", path_name(editor->path), save_as, editor);
}

/* A level that cannot be opened leaves this one as it is. */
static void leave(Editor *editor)
{
    App *app = editor->screen.app;
    Level *next = editor->leaving.opens ? level_open(editor->leaving.opens) : NULL;
    if (next && !next->world) {
        message_push(app, "Cannot edit this", errors_text(next->arena, &next->diagnostics));
        level_close(next);
        return;
    }
    editor->is_abandoned = true;
    live_check_drop_recovery(&editor->check, editor->recovery);
    screen_close(&editor->screen);
    if (next)
        editor_push(app, next, next->named_room);
    else if (editor->leaving.quits)
        app_quit(app);
}

static void answer(Menu *menu, int saves)
{
    if (!saves || files_save(menu->context))
        leave(menu->context);
}

void files_leave(Editor *editor, Leaving leaving)
{
    editor->leaving = leaving;
    if (draft_is_saved(editor->draft)) {
        leave(editor);
        return;
    }
    Menu *menu = menu_push(editor->screen.app, "Save the changes?", editor);
    menu_set_text(menu, "%s has changes that are not saved.", editor->on_disk->title);
    menu_add(menu, "Save them", answer, true);
    menu_add(menu, "Throw them away", answer, false);
    menu_add(menu, "Cancel", NULL, 0);
}
