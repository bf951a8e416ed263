/* Reads a pack.txt, and edits it as the editor would. */
#include "fuzz/targets.h"

#include "base/path.h"
#include "base/text.h"
#include "levels/booklet.h"
#include "levels/registry.h"
#include "system/disk.h"

static void require_printable(Arena *arena, const Page *page)
{
    const Words *words = &page->words;
    const char *const texts[] = {words->title, words->author, words->about,  words->opening,
                                 words->tip,   words->ending, words->credits};
    for (int i = 0; i < COUNT(texts); i++) {
        char *text = arena_copy_string(arena, texts[i] ? texts[i] : "");
        for (char *at = text; (at = strchr(at, '\n'));)
            *at = ' ';
        require(strcmp(text, text_printable(arena, bytes_of(text))) == 0, "words are printable");
    }
    for (int i = 0; i < page->page_count; i++)
        require_printable(arena, &page->pages[i]);
}

void fuzz_booklet(const FuzzTarget *target, Arena *arena, Bytes input)
{
    Diagnostics diagnostics = {.arena = arena};
    const Booklet *booklet =
        booklet_parse(arena, &(Source){BOOKLET_FILE, BOOKLET_FILE, input}, &diagnostics);
    require_fitting_diagnostics(&diagnostics, true);
    require_printable(arena, &booklet->heading);
    int count = booklet->heading.page_count;
    for (int i = 0; i < count; i++) {
        const char *path = booklet->heading.pages[i].name;
        require(*path != '/' && path_simplify(arena, path), "a path stays inside the pack");
    }
    if (!is_booklet(input))
        return;

    const char *last = count > 0 ? booklet->heading.pages[count - 1].name : "a.txt";
    const char *const places[][2] = {{NULL, NULL}, {last, NULL}, {last, "2"}, {"new.txt", "1"}};
    for (int i = 0; i < COUNT(places); i++)
        booklet = booklet_set(arena, booklet, places[i][0], places[i][1], "title", "One\nTwo");
    booklet = booklet_order(arena, booklet, &last, 1);
    require(text_compare(booklet->heading.pages[0].name, last) == 0, "a level moves to the front");
    require(booklet->heading.page_count >= count, "an edit loses no level");
    for (int i = 0; i < COUNT(places); i++)
        require(strcmp(booklet_get(arena, booklet, places[i][0], places[i][1], "title"),
                       "One\nTwo") == 0,
                "an edit reads back");
}

void add_booklet_seeds(const FuzzTarget *target, Files *seeds)
{
    for (int i = 0; i < game_count; i++) {
        const char *path =
            project_path(arena_printf(seeds->arena, "levels/%s/" BOOKLET_FILE, games[i].id));
        if (os_path_kind(path) == PATH_FILE)
            files_add(seeds, games[i].id, read_test_file(path));
    }
}
