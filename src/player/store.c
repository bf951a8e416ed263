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

/* From the best to the worst. */
typedef enum Health { FILE_SOUND, FILE_DAMAGED, FILE_IN_THE_WAY, FILE_NEWER } Health;

/* One of the store's files, as a sync finds it. */
typedef struct OnDisk {
    const char *name, *path;
    Health health;
    Bytes bytes;
} OnDisk;

/* 0 if it is no heading of this file's. */
static int take_version(const OnDisk *file, Reader *reader)
{
    int version = 0;
    bool is_heading = reader_next_filled_line(reader) && reader_take_words(reader, "wuplay") &&
                      reader_take_words(reader, file->name) && reader_take_int(reader, &version);
    return is_heading ? version : 0;
}

/* Only its head is read, since a later version's file may be of any size and shape. */
static bool is_newer(const Store *store, const OnDisk *file)
{
    enum { HEAD_SIZE = 256 };
    Bytes head;
    if (os_read_head(store->contents_arena, file->path, HEAD_SIZE, &head, NULL))
        return false;
    Reader reader = reader_of_bytes(head);
    return take_version(file, &reader) > STORE_VERSION;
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
static const char *take_lines(Store *store, const OnDisk *file, const Source *source)
{
    Arena *arena = store->contents_arena;
    Reader reader = reader_open(source, NULL);
    if (take_version(file, &reader) != STORE_VERSION)
        return arena_printf(arena, "it does not start with 'wuplay %s %d'", file->name,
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
static bool set_aside(Store *store, const OnDisk *file, const Source *source, const char *damage,
                      Diagnostics *diagnostics)
{
    const char *path = file->path;
    const char *stem = arena_printf(store->contents_arena, "%s-damaged", file->name);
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

static Health read_file(Store *store, OnDisk *file, Diagnostics *diagnostics)
{
    if (os_path_kind(file->path) == PATH_MISSING)
        return FILE_SOUND;
    if (is_newer(store, file))
        return FILE_NEWER;
    Source source;
    Diagnostics reading = {.arena = store->contents_arena};
    bool is_read = os_read(store->contents_arena, file->path, MAX_FILE_SIZE, &reading, &source);
    const char *damage = is_read ? take_lines(store, file, &source) : reading.items[0].message;
    if (!damage) {
        file->bytes = source.bytes;
        return FILE_SOUND;
    }
    return set_aside(store, file, is_read ? &source : NULL, damage, diagnostics) ? FILE_DAMAGED
                                                                                 : FILE_IN_THE_WAY;
}

/* A file is not written to say what it says already, or made to say nothing. */
static bool update_file(Store *store, const StoreFile *kind, const OnDisk *file,
                        Diagnostics *diagnostics)
{
    Buffer out = {.arena = store->contents_arena};
    buffer_printf(&out, "wuplay %s %d\n", file->name, STORE_VERSION);
    size_t heading_size = out.size;
    kind->write(store->contents, &out);
    bool is_empty = out.size == heading_size;
    store_write_line(&out, end_line, "");
    bool is_right = file->bytes.size == 0 ? is_empty : bytes_equal(file->bytes, buffer_bytes(&out));
    return (file->health == FILE_SOUND && is_right) ||
           os_write(file->path, buffer_bytes(&out), diagnostics);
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

static bool merge_with_files(Store *store, bool is_locked_out, Diagnostics *diagnostics)
{
    const StoreFile *kinds = store->kind->files;
    OnDisk files[MOST_STORE_FILES];
    const OnDisk *worst = files;
    int count = 0;
    do {
        const char *name = kinds[count].name;
        OnDisk *file = &files[count];
        *file =
            (OnDisk){name, arena_printf(store->contents_arena, "%s/%s.txt", store->folder, name)};
        file->health = read_file(store, file, diagnostics);
        worst = file->health > worst->health ? file : worst;
    } while (++count < MOST_STORE_FILES && kinds[count].name);
    for (int i = 0; i < store->change_count; i++)
        take_change(store, store->changes[i]);

    if (worst->health == FILE_NEWER) {
        report_warning(
            diagnostics, spot_of_file(worst->path),
            "a newer wuplay wrote this, so it is left alone; your %s last only until you quit",
            kinds->name);
        store->folder = NULL;
        return true;
    }
    if (worst->health == FILE_SOUND && store->change_count == 0)
        return true;
    if (is_locked_out)
        report_error(diagnostics, spot_of_file(files->path),
                     "another wuplay does not let go of it");
    bool is_stored = !is_locked_out && worst->health != FILE_IN_THE_WAY;
    /* After a failure all the changes are taken again, so the first file must not have them yet. */
    while (is_stored && count-- > 0)
        is_stored = update_file(store, &kinds[count], &files[count], diagnostics);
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
    if (!store->folder)
        return true;
    Lock lock = os_lock(store->folder);
    bool is_stored = merge_with_files(store, lock.is_busy, diagnostics);
    os_unlock(lock);
    if (is_stored)
        drop_changes(store);
    return is_stored;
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
