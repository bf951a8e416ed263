#include "player/saves.h"

#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "levels/library.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { HEXADECIMAL = 16, MOST_TICKS = INT_MAX / 2 };

struct Saves {
    Arena *arena;
    Store store;
    const char *bundled_folder, *replay_folder;

    Arena *contents;
    Record *records; /* in the order of their keys */
    int count;
    Record *current; /* of the last `level` line */
    const char *last;
};

/* A bundled level's key is relative, so that it survives moving the program. */
static const char *key_of(const Saves *saves, const char *level)
{
    const char *within = saves->bundled_folder ? path_within(level, saves->bundled_folder) : NULL;
    return within ? within : level;
}

/* Where the key's record is, or belongs. */
static int place_of(const Saves *saves, const char *key)
{
    int low = 0;
    for (int high = saves->count; low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(saves->records[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const Saves *saves, int place, const char *key)
{
    return place < saves->count && strcmp(saves->records[place].key, key) == 0;
}

static void clear(void *contents, Arena *arena)
{
    Saves *saves = contents;
    saves->contents = arena;
    saves->records = saves->current = NULL;
    saves->count = 0;
    saves->last = NULL;
}

static void take_level(Saves *saves, const char *key)
{
    int place = place_of(saves, key);
    if (!is_at(saves, place, key)) {
        const Record *added = ARENA_PUSH(saves->contents, saves->records, saves->count);
        Record *record = &saves->records[place];
        memmove(record + 1, record, (size_t)(added - record) * sizeof *record);
        *record = (Record){key, .bookmark.fields.arena = saves->contents};
    }
    saves->current = &saves->records[place];
}

static bool take_ticks(Reader *reader, int *ticks)
{
    return reader_take_int(reader, ticks) && *ticks >= 0 && *ticks <= MOST_TICKS;
}

static const char *take_word(Saves *saves, Reader *reader)
{
    Bytes word = reader_take_token(reader);
    return arena_string(saves->contents, word.data, word.size);
}

static bool take_win(Saves *saves, Reader *reader)
{
    Win win = {0};
    if (!take_ticks(reader, &win.ticks))
        return false;
    win.is_timed = reader_take_words(reader, "timed");
    if (!win.is_timed && !reader_take_words(reader, "untimed"))
        return false;
    char *end = NULL;
    const char *fingerprint = take_word(saves, reader);
    win.fingerprint = strtoull(fingerprint, &end, HEXADECIMAL);
    if (end == fingerprint || *end)
        return false;
    win.replay = path_name(take_word(saves, reader));
    *ARENA_PUSH(saves->contents, saves->current->wins, saves->current->win_count) = win;
    return true;
}

static bool take_bookmark(Saves *saves, Reader *reader)
{
    int ticks = 0;
    bool is_sound = take_ticks(reader, &ticks);
    saves->current->bookmark = (Bookmark){{.arena = saves->contents}, is_sound ? ticks : 0};
    return is_sound;
}

static bool take_field(Saves *saves, const char *text)
{
    size_t length = strcspn(text, " ");
    if (length > 0)
        fields_set(&saves->current->bookmark.fields, arena_string(saves->contents, text, length),
                   "%s", text + length + (text[length] == ' '));
    return length > 0;
}

static bool take_about_level(Saves *saves, Field line)
{
    Reader reader = reader_of_line(line.value);
    if (strcmp(line.key, "win") == 0)
        return take_win(saves, &reader);
    if (strcmp(line.key, "continue") == 0)
        return take_bookmark(saves, &reader);
    return strcmp(line.key, "with") == 0 && take_field(saves, line.value);
}

static bool take(void *contents, Field line)
{
    Saves *saves = contents;
    if (strcmp(line.key, "last") == 0) {
        saves->last = line.value;
    } else if (strcmp(line.key, "level") == 0) {
        take_level(saves, line.value);
    } else if (!saves->current || !take_about_level(saves, line)) {
        /* It may have been a `level` line, and what follows would then go to the wrong level. */
        saves->current = NULL;
        return false;
    }
    return true;
}

static const char *win_text(Arena *arena, const Win *win)
{
    return arena_printf(arena, "%d %s %016" PRIx64 "%s%s", win->ticks,
                        win->is_timed ? "timed" : "untimed", win->fingerprint,
                        *win->replay ? " " : "", win->replay);
}

static void write_record(const Record *record, Buffer *out)
{
    const Fields *fields = &record->bookmark.fields;
    if (record->win_count == 0 && fields->count == 0)
        return;
    store_write_line(out, "level", record->key);
    for (int i = 0; i < record->win_count; i++)
        store_write_line(out, "win", win_text(out->arena, &record->wins[i]));
    if (fields->count > 0)
        store_write_line(out, "continue", arena_printf(out->arena, "%d", record->bookmark.ticks));
    for (int i = 0; i < fields->count; i++) {
        Field field = fields->items[i];
        store_write_line(out, "with", arena_printf(out->arena, "%s %s", field.key, field.value));
    }
}

static void write(const void *contents, Buffer *out)
{
    const Saves *saves = contents;
    if (saves->last)
        store_write_line(out, "last", saves->last);
    for (int i = 0; i < saves->count; i++)
        write_record(&saves->records[i], out);
}

Saves *saves_open(const char *folder, Diagnostics *diagnostics)
{
    static const StoreKind kind = {"saves", clear, take, write};
    Arena *arena = arena_new();
    Saves *saves = ARENA_NEW(arena, Saves, 1);
    *saves = (Saves){arena,
                     {&kind, saves, folder},
                     library_bundled_folder(arena),
                     folder ? path_join(arena, folder, "replays") : NULL};
    saves_sync(saves, diagnostics);
    return saves;
}

void saves_close(Saves *saves)
{
    store_close(&saves->store);
    arena_free(saves->arena);
}

bool saves_sync(Saves *saves, Diagnostics *diagnostics)
{
    return store_sync(&saves->store, diagnostics);
}

const char *saves_replay_folder(const Saves *saves)
{
    return saves->replay_folder;
}

const Record *saves_find(const Saves *saves, const char *level)
{
    static const Record none;
    const char *key = key_of(saves, level);
    int place = place_of(saves, key);
    return is_at(saves, place, key) ? &saves->records[place] : &none;
}

const char *saves_last_level(const Saves *saves, Arena *arena)
{
    if (!saves->last)
        return NULL;
    bool is_bundled = *saves->last != '/' && saves->bundled_folder;
    return path_join(arena, is_bundled ? saves->bundled_folder : "", saves->last);
}

const Win *record_best(const Record *record)
{
    const Win *best = NULL;
    for (int i = 0; i < record->win_count; i++) {
        const Win *win = &record->wins[i];
        bool is_current = win->fingerprint == record->wins[record->win_count - 1].fingerprint;
        if (is_current && win->is_timed && (!best || win->ticks < best->ticks))
            best = win;
    }
    return best;
}

void saves_set_last_level(Saves *saves, const char *level)
{
    store_change(&saves->store, "last", "%s", key_of(saves, level));
}

void saves_set_bookmark(Saves *saves, const char *level, const Bookmark *bookmark)
{
    const Fields fields = bookmark->fields;
    store_change(&saves->store, "level", "%s", key_of(saves, level));
    store_change(&saves->store, "continue", "%d", bookmark->ticks);
    for (int i = 0; i < fields.count; i++)
        store_change(&saves->store, "with", "%s %s", fields.items[i].key, fields.items[i].value);
}

void saves_add_win(Saves *saves, const char *level, Win win)
{
    store_change(&saves->store, "level", "%s", key_of(saves, level));
    store_change(&saves->store, "win", "%s", win_text(saves->contents, &win));
}
