#include "ui/shelves.h"

/* These follow the games' shelves. */
enum { MIXED_SHELF, OTHER_SHELF, EXTRA_SHELVES };

/* The levels from `first` on that are in one pack; 1 for a level that is in none. */
static int group_size(const Library *library, const Listed *first)
{
    const Listed *end = first + 1;
    while (first->pack && end < library->levels + library->count && end->pack == first->pack)
        end++;
    return (int)(end - first);
}

static int shelf_of_group(const Listed *levels, int count)
{
    const Game *game = NULL;
    for (int i = 0; i < count; i++) {
        if (game && levels[i].game && levels[i].game != game)
            return game_count + MIXED_SHELF;
        game = game ? game : levels[i].game;
    }
    return game ? (int)(game - games) : game_count + OTHER_SHELF;
}

static void add_row(Shelves *shelves, Shelf *shelf, Row row)
{
    *ARENA_PUSH(shelves->arena, shelf->rows, shelf->list.count) = row;
}

/* A pack starts out unfolded only if it is the first on a game's shelf. */
static void add_group(Shelves *shelves, const Listed *levels, int count, const Saves *saves)
{
    Shelf *shelf = &shelves->items[shelf_of_group(levels, count)];
    Totals totals = totals_of(saves, levels, count);
    shelf->levels += totals.levels;
    shelf->won += totals.won;
    bool is_pack = levels->pack && totals.levels > 0;
    bool is_toggled =
        is_pack && shelves->toggled && strcmp(shelves->toggled, levels->pack->path) == 0;
    bool is_unfolded = !is_pack || (shelf->game && shelf->list.count == 0) != is_toggled;
    if (is_pack)
        add_row(shelves, shelf, (Row){levels, count, is_unfolded});
    for (int i = 0; is_unfolded && i < count; i++)
        add_row(shelves, shelf, (Row){&levels[i], .is_in_pack = is_pack});
}

static const char *path_of(const Row *row)
{
    return row->pack_size > 0 ? row->level->pack->path : row->level->path;
}

static void keep_selection(Shelf *shelf, const Shelf *old)
{
    int first_level = shelf->list.count > 1 && shelf->rows[0].is_unfolded;
    bool had_rows = old && old->list.count > 0;
    shelf->list.selected =
        had_rows ? clamp(old->list.selected, 0, shelf->list.count - 1) : first_level;
    if (!had_rows)
        return;
    shelf->list.top = old->list.top;
    shelf->list.revealed = old->list.revealed;
    const Row *was = &old->rows[old->list.selected];
    for (int i = 0; i < shelf->list.count; i++) {
        const Row *row = &shelf->rows[i];
        if ((row->pack_size > 0) == (was->pack_size > 0) && strcmp(path_of(row), path_of(was)) == 0)
            shelf->list.selected = i;
    }
}

static const Shelf *shelf_titled(const Shelves *shelves, const char *title)
{
    for (int i = 0; i < shelves->count; i++) {
        if (strcmp(shelves->items[i].title, title) == 0)
            return &shelves->items[i];
    }
    return NULL;
}

void shelves_stock(Shelves *shelves, const Library *library, const Saves *saves)
{
    static const char *const extra_titles[EXTRA_SHELVES] = {"Packs", "Other"};
    Shelves old = *shelves;
    Arena *arena = arena_new();
    *shelves = (Shelves){old.list_id, arena, ARENA_NEW(arena, Shelf, game_count + EXTRA_SHELVES),
                         .toggled = old.toggled ? arena_copy_string(arena, old.toggled) : NULL};
    for (int i = 0; i < game_count + EXTRA_SHELVES; i++)
        shelves->items[i] = (Shelf){i < game_count ? games[i].title : extra_titles[i - game_count],
                                    i < game_count ? &games[i] : NULL, .list.id = old.list_id};
    for (int at = 0, size = 0; library && at < library->count; at += size) {
        size = group_size(library, &library->levels[at]);
        add_group(shelves, &library->levels[at], size, saves);
    }
    for (int i = 0; i < game_count + EXTRA_SHELVES; i++) {
        Shelf shelf = shelves->items[i];
        if (!shelf.game && shelf.list.count == 0)
            continue;
        const Shelf *before = shelf_titled(&old, shelf.title);
        keep_selection(&shelf, before);
        if (before && before == &old.items[old.open])
            shelves->open = shelves->count;
        shelves->items[shelves->count++] = shelf;
    }
    shelves_free(&old);
}

void shelves_free(Shelves *shelves)
{
    arena_free(shelves->arena);
}

const Row *shelves_selected(const Shelves *shelves)
{
    const Shelf *shelf = &shelves->items[shelves->open];
    return shelf->list.count > 0 ? &shelf->rows[shelf->list.selected] : NULL;
}

static bool stands_for(const Row *row, const char *path)
{
    int count = row->pack_size > 0 ? row->pack_size : 1;
    for (int i = 0; !row->is_unfolded && i < count; i++) {
        if (strcmp(row->level[i].path, path) == 0)
            return true;
    }
    return false;
}

void shelves_select(Shelves *shelves, const char *path)
{
    for (int i = 0; path && i < shelves->count; i++) {
        Shelf *shelf = &shelves->items[i];
        for (int row = 0; row < shelf->list.count; row++) {
            if (stands_for(&shelf->rows[row], path)) {
                shelves->open = i;
                shelf->list.selected = row;
            }
        }
    }
}

void shelves_toggle(Shelves *shelves)
{
    const char *path = path_of(shelves_selected(shelves));
    bool undoes = shelves->toggled && strcmp(shelves->toggled, path) == 0;
    shelves->toggled = undoes ? NULL : arena_copy_string(shelves->arena, path);
}
