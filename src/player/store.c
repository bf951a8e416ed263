#include "player/store.h"

#include "base/path.h"
#include "base/reader.h"
#include "system/disk.h"
#include "system/lock.h"
#include "system/writing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { STORE_VERSION = 1, HEXADECIMAL = 16 };

/* Without this last line, a file that was cut short would pass for a whole one. */
static const char end_line[] = "end";

void store_write_line(Buffer *out, const char *key, const char *value)
{
    buffer_printf(out, *value ? "%s " : "%s", key);
    for (const char *at = value; *at; at++) {
        bool would_be_trimmed = *at == ' ' && (at == value || !at[1]);
        if (*at == '%' || iscntrl((unsigned char)*at) || would_be_trimmed)
            buffer_printf(out, "%%%02X", (unsigned char)*at);
        else
            buffer_add(out, at, 1);
    }
    buffer_add(out, "\n", 1);
}

static const char *unescaped(Arena *arena, Bytes text)
{
    char *value = arena_string(arena, text.data, text.size);
    char *to = value;
    for (const char *at = value; *at; to++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *to = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, HEXADECIMAL);
            at += strlen("%00");
        } else {
            *to = *at++;
        }
    }
    *to = '\0';
    return value;
}

/* 0 if it is no heading of this store's. */
static int take_version(const Store *store, Reader *reader)
{
    int version = 0;
    bool is_heading = reader_next_filled_line(reader) && reader_take_words(reader, "wuplay") &&
                      reader_take_words(reader, store->kind->name) &&
                      reader_take_int(reader, &version);
    return is_heading ? version : 0;
}

/* Only its head is read, since a later version's file may be of any size and shape. */
static bool is_newer(const Store *store, const char *path)
{
    enum { HEAD_SIZE = 256 };
    Bytes head;
    size_t size = 0;
    if (os_read_head(store->contents_arena, path, HEAD_SIZE, &head, &size))
        return false;
    Reader reader = reader_of_bytes(head);
    return take_version(store, &reader) > STORE_VERSION;
}

/* Into lower case. False if it has a control character, which could not be written back. */
static bool fold_key(char *key, size_t length)
{
    bool is_word = true;
    for (size_t i = 0; i < length; i++) {
        is_word &= !iscntrl((unsigned char)key[i]);
        key[i] = (char)tolower((unsigned char)key[i]);
    }
    return is_word;
}

/* Takes every line that makes sense, and gives the first thing that is wrong, or NULL. */
static const char *take_lines(Store *store, const Source *source)
{
    Arena *arena = store->contents_arena;
    Reader reader = reader_open(source, NULL);
    if (take_version(store, &reader) != STORE_VERSION)
        return arena_printf(arena, "it does not start with 'wuplay %s %d'", store->kind->name,
                            STORE_VERSION);
    const char *damage = NULL;
    bool has_end = false;
    while (reader_next_filled_line(&reader)) {
        Bytes key = reader_take_token(&reader);
        Field line = {arena_string(arena, key.data, key.size),
                      unescaped(arena, reader_take_rest(&reader))};
        bool is_word = fold_key((char *)line.key, key.size);
        if (strcmp(line.key, end_line) == 0)
            has_end = true;
        else if (*line.key != '#' && !(is_word && store->kind->take(store->contents, line)) &&
                 !damage)
            damage = arena_printf(arena, "line %d makes no sense", reader.number);
    }
    return damage || has_end ? damage : "it is cut short";
}

/* A file that could be read is copied, so that it stays in place if the disk is full. */
static bool set_aside(Store *store, const char *path, const Source *source, const char *damage,
                      Diagnostics *diagnostics)
{
    const char *stem = arena_printf(store->contents_arena, "%s-damaged", store->kind->name);
    const char *aside = store_dated_path(store->contents_arena, store->folder, stem, ".txt");
    if (source ? !os_write(aside, source->bytes, diagnostics) : os_rename(path, aside) != NULL) {
        report_error(diagnostics, spot_of_file(path), "damaged (%s), and cannot be set aside",
                     damage);
        return false;
    }
    report_warning(diagnostics, spot_of_file(path), "damaged (%s), and set aside as %s", damage,
                   path_name(aside));
    return true;
}

typedef enum Found { FOUND_SOUND, FOUND_DAMAGED, FOUND_IN_THE_WAY, FOUND_NEWER } Found;

static Found read_file(Store *store, const char *path, Diagnostics *diagnostics)
{
    if (os_path_kind(path) == PATH_MISSING)
        return FOUND_SOUND;
    if (is_newer(store, path))
        return FOUND_NEWER;
    Source source;
    Diagnostics reading = {.arena = store->contents_arena};
    bool is_read = os_read(store->contents_arena, path, MAX_FILE_SIZE, &reading, &source);
    const char *damage = is_read ? take_lines(store, &source) : reading.items[0].message;
    if (!damage)
        return FOUND_SOUND;
    return set_aside(store, path, is_read ? &source : NULL, damage, diagnostics) ? FOUND_DAMAGED
                                                                                 : FOUND_IN_THE_WAY;
}

static bool write_file(Store *store, const char *path, Diagnostics *diagnostics)
{
    Buffer out = {.arena = store->contents_arena};
    buffer_printf(&out, "wuplay %s %d\n", store->kind->name, STORE_VERSION);
    store->kind->write(store->contents, &out);
    store_write_line(&out, end_line, "");
    return os_write(path, buffer_bytes(&out), diagnostics);
}

static void take_change(Store *store, Field change)
{
    Arena *arena = store->contents_arena;
    store->kind->take(store->contents, (Field){arena_copy_string(arena, change.key),
                                               arena_copy_string(arena, change.value)});
}

static void drop_changes(Store *store)
{
    arena_free(store->changes_arena);
    store->changes_arena = NULL;
    store->changes = NULL;
    store->change_count = 0;
}

void store_change(Store *store, const char *key, const char *format, ...)
{
    if (!store->changes_arena)
        store->changes_arena = arena_new();
    Arena *arena = store->changes_arena;
    va_list arguments;
    va_start(arguments, format);
    Field change = {arena_copy_string(arena, key), arena_vprintf(arena, format, arguments)};
    va_end(arguments);
    *ARENA_PUSH(arena, store->changes, store->change_count) = change;
    take_change(store, change);
}

static bool merge_with_file(Store *store, Diagnostics *diagnostics)
{
    const char *path =
        arena_printf(store->contents_arena, "%s/%s.txt", store->folder, store->kind->name);
    Lock lock = os_lock(store->folder);
    Found found = read_file(store, path, diagnostics);
    for (int i = 0; i < store->change_count; i++)
        take_change(store, store->changes[i]);

    if (found == FOUND_NEWER) {
        report_warning(
            diagnostics, spot_of_file(path),
            "a newer wuplay wrote this, so it is left alone; your %s last only until you quit",
            store->kind->name);
        store->folder = NULL;
    }
    bool is_stored = found == FOUND_NEWER || (found == FOUND_SOUND && store->change_count == 0);
    if (!is_stored && lock.is_busy)
        report_error(diagnostics, spot_of_file(path), "another wuplay does not let go of it");
    else if (!is_stored && found != FOUND_IN_THE_WAY)
        is_stored = write_file(store, path, diagnostics);
    os_unlock(lock);
    return is_stored;
}

bool store_sync(Store *store, Diagnostics *diagnostics)
{
    if (!store->folder && store->contents_arena) {
        drop_changes(store);
        return true;
    }
    arena_free(store->contents_arena);
    store->contents_arena = arena_new();
    store->kind->clear(store->contents, store->contents_arena);
    if (store->folder && !merge_with_file(store, diagnostics))
        return false;
    drop_changes(store);
    return true;
}

void store_close(Store *store)
{
    drop_changes(store);
    arena_free(store->contents_arena);
}

const char *store_dated_path(Arena *arena, const char *folder, const char *stem, const char *suffix)
{
    char date[sizeof "2031-05-17-093012"] = "";
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    const char *path = arena_printf(arena, "%s/%s-%s%s", folder, stem, date, suffix);
    for (int copy = 2; os_path_kind(path) != PATH_MISSING; copy++)
        path = arena_printf(arena, "%s/%s-%s-%d%s", folder, stem, date, copy, suffix);
    return path;
}
