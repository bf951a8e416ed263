/* Levels other than the draft: choosing one to open or to append, making a new one, and the
 * pack that they make together. */
#include "base/path.h"
#include "base/text.h"
#include "editor/screen/editor.h"
#include "editor/screen/editor_screen.h"
#include "levels/level_save.h"
#include "levels/library.h"
#include "system/disk.h"
#include "ui/opening.h"

/* What a list of levels is for. It lives in its menu's arena. */
typedef struct Offer {
    Editor *editor;
    PromptAction *action;
    const char **paths;
} Offer;

static void ask_for_path(Menu *menu, int id)
{
    (void)id;
    const Offer *offer = menu->context;
    prompt_push(menu->screen.app, menu->heading, "", offer->action, offer->editor);
}

static void take_listed(Menu *menu, int index)
{
    const Offer *offer = menu->context;
    const char *problem = offer->action(offer->editor, offer->paths[index]);
    if (problem)
        message_push(menu->screen.app, "Cannot use this", problem);
}

/* A level that is dropped on the list is its answer, as it would be a prompt's. */
static bool take_dropped(Menu *menu, const Input *input)
{
    Offer *offer = menu->context;
    if (input->kind != INPUT_DROP)
        return false;
    screen_close(&menu->screen);
    offer->paths[0] = input->text;
    take_listed(menu, 0);
    return true;
}

static void add_level(Menu *menu, const Listed *level)
{
    Arena *arena = menu->screen.arena;
    const Offer *offer = menu->context;
    int index = menu->list.count;
    offer->paths[index] = arena_copy_string(arena, level->path);
    MenuItem *item = menu_add(menu, level->title, take_listed, index);
    item->note = level->game->id;
    item->help = printable(arena, level->shown);
}

/* The launcher's levels, of one game or, for NULL, of all. The modder's own come first. */
static void offer_levels(Editor *editor, const char *heading, const Game *game,
                         PromptAction *action)
{
    Menu *menu = menu_push(editor->screen.app, heading, NULL);
    Arena *arena = menu->screen.arena;
    const char *folder = app_levels_folder(arena);
    const char *own = folder ? os_real_path(arena, folder) : NULL;
    Library *library = library_scan(folder);
    Offer *offer = menu->context = ARENA_NEW(arena, Offer, 1);
    *offer = (Offer){editor, action, ARENA_NEW(arena, const char *, library->count + 1)};
    menu->input = take_dropped;
    menu_add(menu, "Type a path…", ask_for_path, 0)->help = "Or drop a level on this window.";
    for (int pass = 0; pass < 2; pass++) {
        for (const Listed *at = library->levels; at < library->levels + library->count; at++) {
            bool is_own = own && path_within(at->path, own);
            if (is_own == (pass == 0) && at->game && (!game || at->game == game))
                add_level(menu, at);
        }
    }
    library_free(library);
}

/* NULL, with the reason, unless it has a World. */
static Level *open_typed(Editor *editor, const char *text, const char **problem)
{
    Level *level = level_open(document_typed_path(&editor->document, text));
    if (*text && level->world)
        return level;
    *problem = *text ? errors_text(editor->screen.arena, &level->diagnostics)
                     : "Type a path, or drop a level on this window.";
    level_close(level);
    return NULL;
}

static const char *open_other(void *context, const char *text)
{
    Editor *editor = context;
    const char *problem = NULL;
    level_close(open_typed(editor, text, &problem));
    if (!problem)
        leave_editor(editor, (Leaving){.opens = document_typed_path(&editor->document, text)});
    return problem;
}

void ask_to_open(Editor *editor)
{
    offer_levels(editor, "Open a level", NULL, open_other);
}

static const char *append(void *context, const char *text)
{
    Editor *editor = context;
    Draft *draft = editor->draft;
    const char *problem = NULL;
    Level *level = open_typed(editor, text, &problem);
    if (level && level->game != draft->game) {
        problem = arena_printf(editor->screen.arena, "That is a level of %s, not of %s.",
                               level->game->title, draft->game->title);
        level_close(level);
    } else if (level) {
        int count = edit_append(draft, level);
        editor_say(editor, *draft->refusal ? COLOUR_ACCENT : COLOUR_TEXT, "Appended %d room%s. %s",
                   count, plural(count), draft->refusal);
        *draft->refusal = '\0';
        editor_settle(editor);
    }
    return problem;
}

void ask_to_append(Editor *editor)
{
    offer_levels(editor, "Append the rooms of", editor->draft->game, append);
}

/* An editor that is open gives way to it, once its own work is safe. */
static void start_new_level(Menu *menu, int index)
{
    App *app = menu->screen.app;
    Editor *editor = menu->context;
    Arena *arena = editor ? editor->screen.arena : menu->screen.arena;
    const char *folder = app_levels_folder(arena);
    const char *path = free_path(arena, folder ? folder : ".",
                                 level_starter_name(arena, &games[index], "My level"), false);
    Diagnostics diagnostics = {.arena = arena};
    Level *starter = level_starter(&games[index]);
    if (!level_save(starter->game, starter->world, path, SAVE_NEW, &diagnostics))
        explain_errors(app, "Not saved", &diagnostics);
    else if (editor)
        leave_editor(editor, (Leaving){.opens = path});
    else
        editor_open(app, path, NO_ROOM);
    level_close(starter);
}

void ask_for_new_level(App *app, Editor *editor, const Game *game)
{
    Menu *menu = menu_push(app, "New level", editor);
    menu_set_text(menu, "It is made in your levels folder.");
    for (int i = 0; i < game_count; i++)
        menu_add(menu, games[i].title, start_new_level, i);
    menu->list.selected = game ? (int)(game - games) : 0;
}

static void start_pack(Menu *menu, int id)
{
    (void)id;
    const Document *document = menu->context;
    pack_screen_push(menu->screen.app, path_folder(document->arena, document->path), NULL);
}

/* The levels folder itself is no pack: all that the player ever put there would join it. */
void ask_to_edit_pack(Editor *editor)
{
    App *app = editor->screen.app;
    Document *document = &editor->document;
    Arena *arena = document->arena;
    Level *level = level_open(document->path);
    const char *folder = path_folder(arena, document->path);
    if (level->pack)
        pack_screen_push(app, level->pack->path, level->name_in_pack);
    else if (level->is_zipped ||
             (document->levels_folder && os_is_same_file(folder, document->levels_folder)))
        message_push(app, "This level is in no pack",
                     "A pack is a folder of levels. Put this level in one first: 'Save as' takes a "
                     "name such as 'My pack/first'.");
    else
        confirm_push(app, "This level is in no pack",
                     arena_printf(arena,
                                  "The levels in %s can become one. It gets a " BOOKLET_FILE
                                  " with your first change.",
                                  printable(arena, folder)),
                     "Make it a pack", start_pack, document);
    level_close(level);
}
