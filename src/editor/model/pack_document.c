#include "editor/model/pack_document.h"

#include "base/path.h"
#include "base/text.h"
#include "editor/model/rooms.h"
#include "system/disk.h"

#include <stdlib.h>
#include <string.h>

static int by_name(const void *a, const void *b)
{
    return text_compare(((const PackLevel *)a)->name, ((const PackLevel *)b)->name);
}

/* The levels that the file names come first, and the others follow in natural order. */
static void take_booklet(PackDocument *pack, const Booklet *booklet)
{
    Arena *arena = arena_new();
    int pages = booklet->heading.page_count;
    PackLevel *spread = ARENA_NEW(arena, PackLevel, pages + pack->level_count);
    qsort(pack->levels, (size_t)pack->level_count, sizeof *pack->levels, by_name);
    for (int i = 0; i < pack->level_count; i++) {
        const Page *page = booklet_level(booklet, pack->levels[i].name);
        bool is_placed = page && !spread[page - booklet->heading.pages].name;
        spread[is_placed ? page - booklet->heading.pages : pages + i] = pack->levels[i];
    }
    for (int i = 0, place = 0; place < pack->level_count; i++) {
        if (spread[i].name)
            pack->levels[place++] = spread[i];
    }
    pack->booklet = booklet;
    arena_free(arena);
}

static const char *last_message(const Diagnostics *diagnostics)
{
    const Diagnostic *last = &diagnostics->items[diagnostics->count - 1];
    return arena_printf(diagnostics->arena, "%s: %s", BOOKLET_FILE, last->message);
}

const char *pack_refresh(PackDocument *pack)
{
    Diagnostics diagnostics = {.arena = pack->arena};
    const Booklet *booklet = booklet_open(pack->arena, pack->folder, &diagnostics);
    if (booklet)
        take_booklet(pack, booklet);
    return booklet ? NULL : last_message(&diagnostics);
}

const char *pack_document_open(PackDocument *pack, Arena *arena, const char *folder)
{
    const char *bundled = library_bundled_folder(arena);
    *pack = (PackDocument){arena, os_real_path(arena, folder)};
    if (!pack->folder || os_path_kind(pack->folder) != PATH_FOLDER)
        return "A zipped pack cannot be changed. Unpack it into your levels folder, and edit it "
               "there.";
    if (bundled && path_within(pack->folder, bundled))
        return arena_printf(
            arena,
            "A bundled pack cannot be changed. Copy %s into your levels folder, and edit it there.",
            pack->folder);
    Library *library = pack->library = library_of(pack->folder);
    pack->levels = ARENA_NEW(arena, PackLevel, library->count);
    for (const Listed *at = library->levels; at < library->levels + library->count; at++) {
        bool is_ours = at->pack && strcmp(at->pack->path, pack->folder) == 0;
        const char *name = is_ours ? at->name_in_pack : path_within(at->path, pack->folder);
        if (at->game && name && *name && (is_ours || !at->pack))
            pack->levels[pack->level_count++] = (PackLevel){name, at};
    }
    return pack_refresh(pack);
}

void pack_document_close(PackDocument *pack)
{
    if (pack->library)
        library_free(pack->library);
}

const char *pack_words(Arena *arena, const PackDocument *pack, Topic topic, const char *key)
{
    return booklet_get(arena, pack->booklet, topic.level, topic.room, key);
}

static const char *write_booklet(PackDocument *pack, const Booklet *booklet)
{
    Diagnostics diagnostics = {.arena = pack->arena};
    if (!booklet_save(booklet, &diagnostics))
        return last_message(&diagnostics);
    take_booklet(pack, booklet);
    return NULL;
}

static const char *change_to(PackDocument *pack, const Booklet *booklet)
{
    PackChange change = {pack->booklet, booklet};
    const char *problem = write_booklet(pack, booklet);
    if (!problem) {
        pack->change_count = pack->done++;
        *ARENA_PUSH(pack->arena, pack->changes, pack->change_count) = change;
    }
    return problem;
}

static const char **names_in_order(const PackDocument *pack)
{
    const char **names = ARENA_NEW(pack->arena, const char *, pack->level_count);
    for (int i = 0; i < pack->level_count; i++)
        names[i] = pack->levels[i].name;
    return names;
}

/* A level's first words would put it before the levels that have none, so those are named too. */
const char *pack_set_words(PackDocument *pack, Topic topic, const char *key, const char *text)
{
    const char *problem = pack_refresh(pack);
    if (problem || strcmp(pack_words(pack->arena, pack, topic, key), text) == 0)
        return problem;
    if (strcmp(key, "par") == 0 && *text && par_ticks(text) == 0)
        return "Expected a time, such as 1:05 or 42.5.";
    const Booklet *booklet = pack->booklet;
    if (topic.level && !booklet_level(booklet, topic.level))
        booklet = booklet_order(pack->arena, booklet, names_in_order(pack), pack->level_count);
    return change_to(pack, booklet_set(pack->arena, booklet, topic.level, topic.room, key, text));
}

const char *pack_move_level(PackDocument *pack, int place, int by)
{
    const char *name = pack->levels[place].name;
    const char *problem = pack_refresh(pack);
    if (problem)
        return problem;
    const char **names = names_in_order(pack);
    for (place = 0; names[place] != name;)
        place++;
    if (place + by < 0 || place + by >= pack->level_count)
        return by < 0 ? "This is the first level already." : "This is the last level already.";
    names[place] = names[place + by];
    names[place + by] = name;
    return change_to(pack, booklet_order(pack->arena, pack->booklet, names, pack->level_count));
}

const char *pack_undo_or_redo(PackDocument *pack, int way)
{
    int index = pack->done - (way < 0);
    if (index < 0 || index >= pack->change_count)
        return way < 0 ? "There is nothing to undo." : "There is nothing to redo.";
    PackChange change = pack->changes[index];
    const char *problem = pack_refresh(pack);
    if (!problem && !bytes_equal(pack->booklet->source.bytes,
                                 (way < 0 ? change.after : change.before)->source.bytes))
        problem = "Another program has changed " BOOKLET_FILE " since.";
    problem = problem ? problem : write_booklet(pack, way < 0 ? change.before : change.after);
    pack->done += problem ? 0 : way;
    return problem;
}

/* Of a room and its copies, the first is taken. NULL if it is gone, or if one kept the name. */
static const char *new_name_of(const Room *was, const World *now)
{
    const char *name = NULL;
    for (const Room *room = now->rooms; room < now->rooms + now->room_count; room++) {
        if (!room_is_same(was, room))
            continue;
        if (strcmp(room->name, was->name) == 0)
            return NULL;
        name = name ? name : room->name;
    }
    return name;
}

/* Gives room `to` the words that room `from` has in `old`, or none if `from` is NULL. */
static const Booklet *with_words_of(Arena *arena, const Booklet *booklet, Topic to,
                                    const Booklet *old, const char *from)
{
    static const char *const keys[] = {"title", "tip"};
    for (int i = 0; i < COUNT(keys); i++) {
        const char *text = from ? booklet_get(arena, old, to.level, from, keys[i]) : "";
        if (strcmp(booklet_get(arena, booklet, to.level, to.room, keys[i]), text) != 0)
            booklet = booklet_set(arena, booklet, to.level, to.room, keys[i], text);
    }
    return booklet;
}

/* All the old names are cleared before any new one is filled, as rooms may have changed places. */
bool pack_follow_rooms(const Level *level, const World *before, const World *now,
                       Diagnostics *diagnostics)
{
    Arena *arena = diagnostics->arena;
    const Booklet *old =
        level->pack ? booklet_open(arena, level->pack->path, &(Diagnostics){arena}) : NULL;
    if (!old)
        return false;
    const Booklet *booklet = old;
    const Room *end = before->rooms + before->room_count;
    for (const Room *was = before->rooms; was < end; was++) {
        if (new_name_of(was, now))
            booklet =
                with_words_of(arena, booklet, (Topic){level->name_in_pack, was->name}, old, NULL);
    }
    for (const Room *was = before->rooms; was < end; was++) {
        Topic renamed = {level->name_in_pack, new_name_of(was, now)};
        if (renamed.room)
            booklet = with_words_of(arena, booklet, renamed, old, was->name);
    }
    return booklet != old && booklet_save(booklet, diagnostics);
}
