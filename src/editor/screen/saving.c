/* Saving and leaving, and all the questions that keep work from being lost on the way. */
#include "base/path.h"
#include "editor/model/other_form.h"
#include "editor/screen/editor.h"
#include "editor/screen/editor_screen.h"
#include "system/disk.h"
#include "ui/opening.h"

static void undo_recovery(Menu *menu, int id)
{
    (void)id;
    Editor *editor = menu->context;
    draft_undo(editor->draft);
    editor_settle(editor);
}

void offer_recovery(Editor *editor)
{
    Diagnostics diagnostics = {.arena = editor->screen.arena};
    bool is_recovered = document_recover(&editor->document, &diagnostics);
    app_report(editor->screen.app, &diagnostics);
    if (!is_recovered)
        return;
    Menu *menu = menu_push(editor->screen.app, "Recovered", editor);
    menu_set_text(menu, "This level had unsaved changes when the editor last stopped.");
    if (document_is_outdated(&editor->document))
        menu_set_text(menu, "%s Its files %s changed since, so saving will ask first.", menu->text,
                      editor->draft->base == UNKNOWN_BASE ? "may have" : "have");
    menu_add(menu, "Keep the changes", NULL, 0);
    menu_add(menu, "Go back to the saved level", undo_recovery, 0);
}

void watch_disk(Editor *editor)
{
    DiskChange change = document_watch(&editor->document);
    if (change == DISK_CONFLICT) {
        editor_say(editor, COLOUR_ACCENT, "Another program has changed this level's files.");
    } else if (change == DISK_RELOADED) {
        editor_deselect(editor);
        editor_say(editor, COLOUR_TEXT, "Reloaded, because its files have changed.");
    }
}

static bool save_to(Editor *editor, const char *path, SaveMode mode)
{
    Diagnostics diagnostics = {.arena = arena_new()};
    Arena *arena = diagnostics.arena;
    bool is_saved = document_save(&editor->document, path, mode, &diagnostics);
    if (is_saved) {
        editor_say(editor, COLOUR_GOOD, "Saved %s",
                   mode == SAVE_IN_PLACE ? editor->document.on_disk->title
                                         : printable(arena, path));
        app_report(editor->screen.app, &diagnostics);
        const char *other = other_form_of(arena, editor->document.on_disk);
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

static void overwrite(Menu *menu, int id)
{
    (void)id;
    Editor *editor = menu->context;
    save_to(editor, editor->document.target, SAVE_IN_PLACE);
}

bool save_level(Editor *editor)
{
    watch_disk(editor);
    if (document_is_outdated(&editor->document)) {
        confirm_push(editor->screen.app, "Changed on disk",
                     "Another program has changed this level's files. Saving replaces its changes "
                     "with yours; 'Save as' keeps both.",
                     "Replace them", overwrite, editor);
        return false;
    }
    if (!editor->document.saves_a_copy)
        return save_to(editor, editor->document.target, SAVE_IN_PLACE);
    const char *copy = document_copy_path(&editor->document);
    if (!copy)
        ask_to_save_as(editor);
    return copy && save_to(editor, copy, SAVE_NEW);
}

typedef struct SaveAs {
    Editor *editor;
    const char *path;
} SaveAs;

static void save_over(Menu *menu, int id)
{
    (void)id;
    const SaveAs *choice = menu->context;
    save_to(choice->editor, choice->path, SAVE_OVER);
}

/* A file's new name gets its old one's ending, unless it has one or is a folder's. */
static const char *with_ending(const Document *document, const char *text)
{
    const char *ending = strrchr(path_name(document->target), '.');
    bool needs_one = ending && *path_name(text) && !strchr(path_name(text), '.');
    return needs_one ? arena_printf(document->arena, "%s%s", text, ending) : text;
}

static const char *save_as(void *context, const char *text)
{
    Editor *editor = context;
    Arena *arena = editor->screen.arena;
    if (!*text)
        return "Type a name.";
    SaveAs *choice = ARENA_NEW(arena, SaveAs, 1);
    *choice = (SaveAs){
        editor, document_typed_path(&editor->document, with_ending(&editor->document, text))};
    if (editor->document.on_disk->is_imported && os_path_kind(choice->path) == PATH_FILE)
        return "This level is saved as a folder, and a file has that name.";
    if (os_path_kind(choice->path) == PATH_MISSING)
        save_to(editor, choice->path, SAVE_NEW);
    else
        confirm_push(editor->screen.app, "Replace it?",
                     arena_printf(arena, "%s is there already.", printable(arena, choice->path)),
                     "Replace it", save_over, choice);
    return NULL;
}

void ask_to_save_as(Editor *editor)
{
    const Document *document = &editor->document;
    const char *name = document->on_disk->is_imported ? path_stem(document->arena, document->path)
                                                      : path_name(document->path);
    prompt_push(editor->screen.app, "Save as", name, save_as, editor);
}

/* A level that cannot be opened leaves this one as it is. */
static void leave(Editor *editor)
{
    App *app = editor->screen.app;
    const char *path = editor->leaving.opens;
    Level *next = path ? level_open(path) : NULL;
    bool can_leave = !next || next->world;
    level_close(next);
    if (can_leave) {
        document_give_up(&editor->document);
        screen_close(&editor->screen);
    }
    if (path)
        editor_open(app, path, NO_ROOM);
    else if (editor->leaving.quits)
        app_quit(app);
}

static void answer(Menu *menu, int saves)
{
    if (!saves || save_level(menu->context))
        leave(menu->context);
}

void leave_editor(Editor *editor, Leaving leaving)
{
    editor->leaving = leaving;
    if (draft_is_saved(editor->draft)) {
        leave(editor);
        return;
    }
    Menu *menu = menu_push(editor->screen.app, "Save the changes?", editor);
    menu_set_text(menu, "%s has changes that are not saved.", editor->document.on_disk->title);
    menu_add(menu, "Save them", answer, true);
    menu_add(menu, "Throw them away", answer, false);
    menu_add(menu, "Cancel", NULL, 0);
}
