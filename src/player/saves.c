#include "player/saves.h"

#include "base/path.h"
#include "base/reader.h"
#include "base/sorted.h"
#include "levels/library.h"
#include "system/disk.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { HEXADECIMAL = 16, LARGEST_COUNT = INT_MAX / 2 };

struct Saves {
    Arena *arena;
    Store store;
    const char *bundled_folder, *real_folder, *replay_folder;

    Arena *contents;
    Record *records; /* in the order of their keys */
    int count;
    Record *current; /* of the last `level` line */
    const char *last;
};

static const char *const medal_names[MEDAL_COUNT] = {"won", "collected", "unharmed", "par"};
static const char own_levels[] = "levels";

/* The keys of bundled levels and of the player's own are relative, so that they survive moving the
 * program or his folder. No game is called "levels". */
static const char *key_of(const Saves *saves, const char *level)
{
    const char *own = saves->real_folder ? path_within(level, saves->real_folder) : NULL;
    if (own && path_within(own, own_levels))
        return own;
    const char *bundled = saves->bundled_folder ? path_within(level, saves->bundled_folder) : NULL;
    return bundled ? bundled : level;
}

/* Earlier releases wrote the whole path of the player's own levels, and his folder may have been
 * moved since. */
static const char *present_key(const Saves *saves, const char *written)
{
    static const char marker[] = "/wuplay/levels/";
    const char *key = key_of(saves, written);
    const char *found = saves->real_folder && os_is_absolute(key) ? strstr(key, marker) : NULL;
    if (!found)
        return key;
    const char *own = found + strlen("/wuplay/");
    size_t length = strlen("levels/") + strcspn(found + strlen(marker), "/");
    const char *then = arena_string(saves->contents, key, (size_t)(own - key) + length);
    const char *now = path_join(saves->contents, saves->real_folder, then + (own - key));
    return os_path_kind(then) == PATH_MISSING && os_path_kind(now) != PATH_MISSING ? own : key;
}

/* A Record and a RoomRecord both start with the name that they are sorted by. */
static int compare_with_name(const void *name, const void *item)
{
    return strcmp(name, *(const char *const *)item);
}

/* Whether the name is in such a list. `place` is where it is, or belongs. */
static bool find_name(const void *items, int count, size_t size, const char *name, int *place)
{
    *place = place_in_list(name, items, count, size, compare_with_name);
    return *place < count &&
           compare_with_name(name, (const char *)items + (size_t)*place * size) == 0;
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
    int place = 0;
    if (!find_name(saves->records, saves->count, sizeof(Record), key, &place)) {
        const Record *added = ARENA_PUSH(saves->contents, saves->records, saves->count);
        Record *record = &saves->records[place];
        memmove(record + 1, record, (size_t)(added - record) * sizeof *record);
        *record = (Record){key, .bookmark.fields.arena = saves->contents};
    }
    saves->current = &saves->records[place];
}

/* Of ticks or of deaths. */
static bool take_count(Reader *reader, int *count)
{
    return reader_take_int(reader, count) && *count >= 0 && *count <= LARGEST_COUNT;
}

static const char *take_word(Saves *saves, Reader *reader)
{
    Bytes word = reader_take_token(reader);
    return arena_string(saves->contents, word.data, word.size);
}

static bool take_fingerprint(Saves *saves, Reader *reader, uint64_t *fingerprint)
{
    char *end = NULL;
    const char *word = take_word(saves, reader);
    *fingerprint = strtoull(word, &end, HEXADECIMAL);
    return end != word && !*end;
}

static bool take_run(Saves *saves, Reader *reader, Win **runs, int *count)
{
    Win win = {0};
    if (!take_count(reader, &win.ticks))
        return false;
    win.is_timed = reader_take_words(reader, "timed");
    if ((!win.is_timed && !reader_take_words(reader, "untimed")) ||
        !take_fingerprint(saves, reader, &win.fingerprint))
        return false;
    win.replay = path_name(take_word(saves, reader));
    *ARENA_PUSH(saves->contents, *runs, *count) = win;
    return true;
}

static bool take_win(Saves *saves, Reader *reader)
{
    Record *record = saves->current;
    bool is_sound = take_run(saves, reader, &record->wins, &record->win_count);
    record->medals |= (unsigned)is_sound << MEDAL_WON;
    return is_sound;
}

/* A run that is there already is dropped, as a change is taken again after a sync that could write
 * only medals.txt. */
static bool take_practice(Saves *saves, Reader *reader)
{
    Record *record = saves->current;
    if (!take_run(saves, reader, &record->practices, &record->practice_count))
        return false;
    const Win *run = &record->practices[record->practice_count - 1];
    const Win *same = record->practices;
    while (same->ticks != run->ticks || strcmp(same->replay, run->replay) != 0)
        same++;
    record->practice_count -= same != run;
    return true;
}

static bool take_bookmark(Saves *saves, Reader *reader)
{
    int ticks = 0;
    bool is_sound = take_count(reader, &ticks);
    saves->current->bookmark =
        (Bookmark){{.arena = saves->contents}, is_sound ? ticks : 0, UNKNOWN_DEATHS};
    return is_sound;
}

static bool take_deaths(Saves *saves, Reader *reader)
{
    int deaths = 0;
    bool is_sound = take_count(reader, &deaths);
    saves->current->bookmark.deaths = is_sound ? deaths : UNKNOWN_DEATHS;
    return is_sound;
}

static bool take_medal(Saves *saves, Reader *reader)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (reader_take_whole_words(reader, medal_names[medal])) {
            saves->current->medals |= 1U << medal;
            return true;
        }
    }
    return false;
}

static bool take_room(Saves *saves, Reader *reader)
{
    Record *record = saves->current;
    RoomRecord room = {0};
    if (!take_count(reader, &room.ticks) || !take_fingerprint(saves, reader, &room.fingerprint) ||
        reader->at == reader->stop || *reader->at != ' ')
        return false;
    room.name =
        arena_string(saves->contents, reader->at + 1, (size_t)(reader->stop - reader->at - 1));
    int place = 0;
    if (!find_name(record->rooms, record->room_count, sizeof(RoomRecord), room.name, &place)) {
        const RoomRecord *added = ARENA_PUSH(saves->contents, record->rooms, record->room_count);
        RoomRecord *gap = &record->rooms[place];
        memmove(gap + 1, gap, (size_t)(added - gap) * sizeof *gap);
        *gap = room;
    }
    RoomRecord *old = &record->rooms[place];
    if (room.ticks > 0 &&
        (old->ticks == 0 || room.ticks < old->ticks || room.fingerprint != old->fingerprint))
        *old = room;
    return true;
}

static bool take_field(Saves *saves, const char *text)
{
    Reader reader = reader_of_line(text);
    if (reader_take_words(&reader, "deaths"))
        return take_deaths(saves, &reader);
    size_t length = strcspn(text, " ");
    if (length > 0)
        fields_set(&saves->current->bookmark.fields, arena_string(saves->contents, text, length),
                   "%s", text + length + (text[length] == ' '));
    return length > 0;
}

static bool take_about_level(Saves *saves, Field line)
{
    static const struct {
        const char *key;
        bool (*take)(Saves *saves, Reader *reader);
    } kinds[] = {{"win", take_win},
                 {"continue", take_bookmark},
                 {"practice", take_practice},
                 {"medal", take_medal},
                 {"room", take_room}};
    Reader reader = reader_of_line(line.value);
    for (int i = 0; i < COUNT(kinds); i++) {
        if (strcmp(line.key, kinds[i].key) == 0)
            return kinds[i].take(saves, &reader);
    }
    return strcmp(line.key, "with") == 0 && take_field(saves, line.value);
}

static bool take(void *contents, Field line)
{
    Saves *saves = contents;
    if (strcmp(line.key, "last") == 0) {
        saves->last = present_key(saves, line.value);
    } else if (strcmp(line.key, "level") == 0) {
        take_level(saves, present_key(saves, line.value));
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

static const char *room_text(Arena *arena, const RoomRecord *room)
{
    return arena_printf(arena, "%d %" PRIx64 " %s", room->ticks,
                        room->ticks ? room->fingerprint : 0, room->name);
}

static void write_progress(const Record *record, Buffer *out)
{
    const Bookmark *bookmark = &record->bookmark;
    if (record->win_count + bookmark->fields.count == 0)
        return;
    store_write_line(out, "level", record->key);
    for (int i = 0; i < record->win_count; i++)
        store_write_line(out, "win", win_text(out->arena, &record->wins[i]));
    if (bookmark->fields.count == 0)
        return;
    store_write_line(out, "continue", arena_printf(out->arena, "%d", bookmark->ticks));
    for (int i = 0; i < bookmark->fields.count; i++) {
        Field field = bookmark->fields.items[i];
        store_write_line(out, "with", arena_printf(out->arena, "%s %s", field.key, field.value));
    }
    if (bookmark->deaths != UNKNOWN_DEATHS)
        store_write_line(out, "with", arena_printf(out->arena, "deaths %d", bookmark->deaths));
}

static void write_saves(const void *contents, Buffer *out)
{
    const Saves *saves = contents;
    if (saves->last)
        store_write_line(out, "last", saves->last);
    for (int i = 0; i < saves->count; i++)
        write_progress(&saves->records[i], out);
}

static void write_achievements(const Record *record, Buffer *out)
{
    if (record->medals <= 1U << MEDAL_WON && record->practice_count + record->room_count == 0)
        return;
    store_write_line(out, "level", record->key);
    for (Medal medal = MEDAL_WON + 1; medal < MEDAL_COUNT; medal++) {
        if (record->medals & 1U << medal)
            store_write_line(out, "medal", medal_names[medal]);
    }
    for (int i = 0; i < record->practice_count; i++)
        store_write_line(out, "practice", win_text(out->arena, &record->practices[i]));
    for (int i = 0; i < record->room_count; i++)
        store_write_line(out, "room", room_text(out->arena, &record->rooms[i]));
}

static void write_medals(const void *contents, Buffer *out)
{
    const Saves *saves = contents;
    for (int i = 0; i < saves->count; i++)
        write_achievements(&saves->records[i], out);
}

Saves *saves_open(const char *folder, Diagnostics *diagnostics)
{
    static const StoreKind kind = {{{"saves", write_saves}, {"medals", write_medals}}, clear, take};
    Arena *arena = arena_new();
    Saves *saves = ARENA_NEW(arena, Saves, 1);
    *saves = (Saves){arena,
                     {&kind, saves, folder},
                     library_bundled_folder(arena),
                     folder ? os_real_path(arena, folder) : NULL,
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
    int place = 0;
    bool is_found =
        find_name(saves->records, saves->count, sizeof(Record), key_of(saves, level), &place);
    return is_found ? &saves->records[place] : &none;
}

const char *saves_last_level(const Saves *saves, Arena *arena)
{
    if (!saves->last)
        return NULL;
    const char *folder =
        path_within(saves->last, own_levels) ? saves->real_folder : saves->bundled_folder;
    return path_join(arena, folder && !os_is_absolute(saves->last) ? folder : "", saves->last);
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

const RoomRecord *record_room(const Record *record, const char *name)
{
    int place = 0;
    return find_name(record->rooms, record->room_count, sizeof(RoomRecord), name, &place)
               ? &record->rooms[place]
               : NULL;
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
    if (bookmark->deaths != UNKNOWN_DEATHS)
        store_change(&saves->store, "with", "deaths %d", bookmark->deaths);
}

void saves_add_win(Saves *saves, const char *level, Win win)
{
    store_change(&saves->store, "level", "%s", key_of(saves, level));
    store_change(&saves->store, "win", "%s", win_text(saves->contents, &win));
}

void saves_add_practice(Saves *saves, const char *level, Win run)
{
    store_change(&saves->store, "level", "%s", key_of(saves, level));
    store_change(&saves->store, "practice", "%s", win_text(saves->contents, &run));
}

void saves_add_medals(Saves *saves, const char *level, unsigned medals)
{
    store_change(&saves->store, "level", "%s", key_of(saves, level));
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (medals & 1U << medal)
            store_change(&saves->store, "medal", "%s", medal_names[medal]);
    }
}

void saves_add_room(Saves *saves, const char *level, RoomRecord room)
{
    store_change(&saves->store, "level", "%s", key_of(saves, level));
    store_change(&saves->store, "room", "%s", room_text(saves->contents, &room));
}
