#include "levels/identify.h"

#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "base/utf16.h"
#include "levels/booklet.h"
#include "levels/endings.h"
#include "levels/mount.h"

#include <ctype.h>
#include <string.h>

/* A file that says it is a whole level is one, even if it also looks like a room of another. */
static bool beats(Claim claim, Claim best)
{
    bool both_by_content = claim.certainty == MINE_BY_CONTENT && best.certainty == MINE_BY_CONTENT;
    return both_by_content ? claim.depth == 0 && best.depth > 0 : claim.certainty > best.certainty;
}

static Found surest_claim(const char *path, Bytes head)
{
    Found found = {.path = path};
    for (const Game *game = games; game < games + game_count; game++) {
        for (int i = 0; game_format(game, i); i++) {
            const Format *format = game_format(game, i);
            Claim claim = format->claim(path_name(path), head);
            if (beats(claim, found.claim))
                found = (Found){FOUND_LEVEL, path, NULL, game, format, claim};
        }
    }
    return found;
}

static bool has_ending_twice(const char *path)
{
    const char *ending = path_ending(path);
    size_t size = strlen(ending);
    return text_ends_with_any(path, LEVEL_ENDINGS) && (size_t)(ending - path) >= size &&
           text_starts_with(ending - size, ending);
}

/* As when a note was typed above a level's first line. */
static bool starts_too_late(const char *path, Bytes text)
{
    enum { MOST_LINES = 5 };
    if (!text_ends_with_any(path, LEVEL_ENDINGS) || memchr(text.data, '\0', text.size))
        return false;
    Reader reader = reader_of_bytes(text);
    for (int i = 0; i < MOST_LINES && reader_next_filled_line(&reader); i++) {
        Bytes rest = {reader.next, (size_t)(text.data + text.size - reader.next)};
        if (surest_claim(path, rest).claim.certainty == MINE_BY_CONTENT)
            return true;
    }
    return false;
}

/* Whether so many letters changed, added or left out make one text the other. */
static bool is_within_typos(Bytes a, Bytes b, int typos)
{
    for (; a.size > 0 && b.size > 0 && tolower((uint8_t)*a.data) == tolower((uint8_t)*b.data);
         a.size--, b.size--)
        a.data++, b.data++;
    if (a.size == 0 || b.size == 0)
        return a.size + b.size <= (size_t)typos;
    Bytes a_rest = {a.data + 1, a.size - 1};
    Bytes b_rest = {b.data + 1, b.size - 1};
    return typos > 0 &&
           (is_within_typos(a_rest, b_rest, typos - 1) || is_within_typos(a_rest, b, typos - 1) ||
            is_within_typos(a, b_rest, typos - 1));
}

/* The first line that holds more than a comment, in the marks of any game, without its comment. */
static Bytes first_statement(Bytes text)
{
    for (Reader reader = reader_of_bytes(text); reader_next_filled_line(&reader);) {
        Bytes line = reader_take_rest(&reader);
        size_t size = 0;
        while (size < line.size && !strchr(";%", line.data[size]))
            size++;
        while (size > 0 && isblank((unsigned char)line.data[size - 1]))
            size--;
        if (size > 0)
            return (Bytes){line.data, size};
    }
    return bytes_of("");
}

/* A format's signature begins with its first line in quotes, if it has one. */
static bool has_mistyped_start(const char *path, Bytes text)
{
    enum { MOST_TYPOS = 2 };
    if (!text_ends_with_any(path, LEVEL_ENDINGS))
        return false;
    Bytes line = first_statement(text);
    for (const Game *game = games; game < games + game_count; game++) {
        const char *signature = game->format->signature;
        if (*signature == '\'' &&
            is_within_typos(line, (Bytes){signature + 1, strcspn(signature + 1, "'")}, MOST_TYPOS))
            return true;
    }
    return false;
}

/* For a file that no format claims. */
static const char *why_unused(const char *path, Bytes text, bool was_utf16)
{
    if (is_booklet(text))
        return was_utf16 ? SAVED_AS_UTF16 : NULL;
    if (text_compare(path_name(path), BOOKLET_FILE) == 0)
        return "this file is not used; expected it to start with 'wuplay pack 1'";
    if (starts_too_late(path, text))
        return "this file is not used; expected the line that names its game to be the first";
    if (has_mistyped_start(path, text))
        return "this file is not used; its first line names no game, but nearly does";
    if (has_ending_twice(path))
        return "this file is not used; its name has its ending twice";
    if (text_ends_with_any(path, ARCHIVE_ENDINGS))
        return "wuplay opens no archive but a zip; unpack this one, or zip its files instead";
    return NULL;
}

Found identify_bytes(const char *path, Bytes head)
{
    if (looks_like_zip(path, head))
        return (Found){FOUND_ZIP, path};
    Arena *arena = arena_new();
    Bytes text = ascii_of(arena, head);
    Found found = surest_claim(path, text);
    found.is_utf16 = is_utf16(head);
    if (!found.game) {
        found.why = why_unused(path, text, found.is_utf16);
        found.kind = found.why ? FOUND_UNUSED : is_booklet(text) ? FOUND_BOOKLET : FOUND_NOTHING;
    }
    arena_free(arena);
    return found;
}

/* A file of a level that is a folder is left for its format to report. */
static Found identify_unreadable(const char *path, const char *problem)
{
    Found found = surest_claim(path, bytes_of(""));
    if (found.claim.depth > 0)
        return found;
    bool may_be_level = found.game || text_ends_with_any(path, LEVEL_ENDINGS);
    return (Found){may_be_level ? FOUND_UNREADABLE : FOUND_NOTHING, path, problem};
}

Found identify_file(Pack *pack, const char *path)
{
    Arena *arena = arena_new();
    Bytes bytes;
    size_t size = 0;
    const char *problem = pack->driver->read(pack, path, FORMAT_HEAD_SIZE, arena, &bytes, &size);
    Found found = problem ? identify_unreadable(path, arena_copy_string(pack->arena, problem))
                          : identify_bytes(path, bytes);
    if (found.game && found.format->disown &&
        !pack->driver->read(pack, path, MAX_FILE_SIZE, arena, &bytes, &size)) {
        bool is_damaged = false;
        const char *why = found.format->disown(path_name(path), bytes, &is_damaged);
        found = why ? (Found){is_damaged ? FOUND_UNUSED : FOUND_DISOWNED, path, why} : found;
    }
    arena_free(arena);
    return found;
}

const char *found_level(Arena *arena, Found found)
{
    const char *path = found.path;
    for (int i = 0; i < found.claim.depth; i++)
        path = path_folder(arena, path);
    return path;
}

const char *found_home(Arena *arena, Found found)
{
    return found.claim.depth > 0 ? found_level(arena, found) : path_folder(arena, found.path);
}

bool is_clutter(Arena *arena, Listing folder, const char *name)
{
    if (name[0] == '.' || (name[0] == '#' && text_ends_with(name, "#")) ||
        text_starts_with(name, "~$") ||
        text_ends_with_any(name, "~ .bak .orig .rej .old .tmp .swp .part .crdownload") ||
        strcmp(name, "__MACOSX") == 0 || strcmp(name, "lost+found") == 0)
        return true;
    /* Any other ending added to the name of a level that is still there: "cave.txt.1". */
    if (strchr(name, '.') == strrchr(name, '.') || text_ends_with_any(name, LEVEL_ENDINGS) ||
        promises_a_kind(name))
        return false;
    const char *original = path_stem(arena, name);
    return text_ends_with_any(original, LEVEL_ENDINGS) && listing_find(folder, original);
}
