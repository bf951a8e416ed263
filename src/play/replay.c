#include "play/replay.h"

#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "base/utf16.h"
#include "system/disk.h"
#include "system/writing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, CHECK_INTERVAL = 10 * TICKS_PER_SECOND, MAX_START_FIELDS = 256 };

static const char *copy_of(Arena *arena, Bytes bytes)
{
    return arena_string(arena, bytes.data, bytes.size);
}

/* A name that a line would not give back as it is goes in quotes, with backslash escapes. */
static const char escaped[] = "\n\r\x1A\"\\";
static const char escapes[] = "nrz\"\\";

static const char *spell_name(Arena *arena, const char *name)
{
    size_t length = strlen(name);
    if (length == 0 || (!strchr(" \t\"", name[0]) && !strchr(" \t", name[length - 1]) &&
                        !strpbrk(name, "\n\r\x1A")))
        return name;
    Buffer out = {.arena = arena};
    for (const char *at = name; *at; at++) {
        const char *special = strchr(escaped, *at);
        buffer_printf(&out, "%s%c", special ? "\\" : "",
                      special ? escapes[special - escaped] : *at);
    }
    return arena_printf(arena, "\"%s\"", out.data);
}

static const char *take_name(Arena *arena, Reader *reader)
{
    Bytes rest = reader_take_rest(reader);
    if (rest.size < 2 || rest.data[0] != '"' || rest.data[rest.size - 1] != '"')
        return copy_of(arena, rest);
    char *name = arena_string(arena, rest.data + 1, rest.size - 2);
    char *to = name;
    for (const char *at = name; *at; at++) {
        const char *escape = *at == '\\' && at[1] ? strchr(escapes, at[1]) : NULL;
        *to++ = escape ? escaped[escape - escapes] : *at;
        at += escape != NULL;
    }
    *to = '\0';
    return name;
}

/* The level is named from the replay's own folder, so that the two can be moved together. */
static const char *resolve_level(Arena *arena, const char *replay_path, const char *level)
{
    return os_is_absolute(level) ? level : path_join(arena, path_folder(arena, replay_path), level);
}

static bool parse_version(Reader *reader)
{
    int version = 0;
    reader_next_filled_line(reader);
    if (!reader_take_words(reader, "wuplay-replay") || !reader_take_int(reader, &version))
        return reader_expected(reader, "'wuplay-replay 1', which starts a replay");
    if (version != VERSION)
        report_error(reader->diagnostics, reader_spot(reader),
                     "this replay has version %d, and this wuplay reads version %d", version,
                     VERSION);
    return version == VERSION;
}

static bool parse_check(Arena *arena, Replay *replay, Reader *reader)
{
    int earliest = replay->check_count > 0 ? replay->checks[replay->check_count - 1].tick : 0;
    Check check = {.offset = reader_line_span(reader).start};
    if (!reader_take_words(reader, "tick="))
        return reader_expected(reader, "a state line such as 'tick=250 status=playing'");
    if (!reader_expect_int(reader, "the check's tick", earliest, MAX_REPLAY_TICKS, &check.tick))
        return false;
    check.state = copy_of(arena, reader_take_rest(reader));
    *ARENA_PUSH(arena, replay->checks, replay->check_count) = check;
    return true;
}

static bool parse_start(Arena *arena, Replay *replay, Reader *reader)
{
    if (replay->start.count == MAX_START_FIELDS) {
        report_error(reader->diagnostics, reader_spot(reader), "the limit is %d 'start' lines",
                     MAX_START_FIELDS);
        return false;
    }
    const char *key = copy_of(arena, reader_take_token(reader));
    fields_set(&replay->start, key, "%s", take_name(arena, reader));
    return true;
}

static bool parse_header_line(Arena *arena, Replay *replay, Reader *reader)
{
    if (reader_take_words(reader, "check"))
        return parse_check(arena, replay, reader);
    if (reader_take_words(reader, "start"))
        return parse_start(arena, replay, reader);
    if (reader_take_words(reader, "game"))
        replay->game = copy_of(arena, reader_take_rest(reader));
    else if (reader_take_words(reader, "level"))
        replay->level = resolve_level(arena, replay->source.path, take_name(arena, reader));
    else if (reader_take_words(reader, "fingerprint"))
        replay->fingerprint = strtoull(copy_of(arena, reader_take_rest(reader)), NULL, 16);
    else if (!reader_take(reader, '#'))
        return reader_expected(reader,
                               "'game', 'level', 'fingerprint', 'start', 'check' or 'input'");
    return true;
}

Replay *replay_parse(Arena *arena, const Source *source, Diagnostics *diagnostics)
{
    Replay *replay = ARENA_NEW(arena, Replay, 1);
    *replay = (Replay){*source, .start = {.arena = arena}, .input = {.arena = arena}};
    Reader reader = reader_open(source, diagnostics);
    bool fine = expect_plain_text(source, diagnostics) && parse_version(&reader);
    while (fine && (!reader_next_filled_line(&reader) || !reader_take_words(&reader, "input")))
        fine = parse_header_line(arena, replay, &reader);

    if (fine && (!replay->game || !replay->level)) {
        report_error(diagnostics, reader_spot(&reader), "expected 'game' and 'level' lines first");
        fine = false;
    }
    if (fine && !reader_at_end(&reader))
        fine = reader_expected(&reader, "the buttons to start on the next line");
    return fine && script_parse(&replay->input, source, reader_offset(&reader), diagnostics)
               ? replay
               : NULL;
}

Replay *replay_read(Arena *arena, const char *path, Diagnostics *diagnostics)
{
    Source source;
    return read_anywhere(arena, path, MAX_FILE_SIZE, diagnostics, &source)
               ? replay_parse(arena, &source, diagnostics)
               : NULL;
}

/* Relative where one is in or near the other's folder; otherwise absolute. */
static const char *way_to_level(Arena *arena, const char *replay_path, const char *level)
{
    const char *folder = path_folder(arena, replay_path);
    os_make_folders(folder);
    folder = os_real_path(arena, folder);
    const char *inside = folder ? path_within(level, folder) : NULL;
    if (inside)
        return *inside ? inside : ".";
    const char *above = folder ? path_folder(arena, folder) : "/";
    const char *beside = strcmp(above, "/") != 0 ? path_within(level, above) : NULL;
    return beside ? path_join(arena, "..", beside) : level;
}

static void write_checks(Buffer *out, Play *play, const Script *input)
{
    do {
        play_until(play, input, play->tally.ticks + CHECK_INTERVAL);
        buffer_printf(out, "check ");
        play_describe(play, out);
        buffer_printf(out, "\n");
    } while (play->tally.ticks < input->count && play->tally.outcome == PLAYING);
}

bool replay_write(const char *path, const Level *level, const Fields *start, const Script *input,
                  Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    Buffer out = {.arena = arena};
    buffer_printf(&out, "wuplay-replay %d\ngame %s\nlevel %s\nfingerprint %016" PRIx64 "\n",
                  VERSION, level->game->id,
                  spell_name(arena, way_to_level(arena, path, level->path)),
                  world_fingerprint(level->world));
    for (int i = 0; i < start->count; i++)
        buffer_printf(&out, "start %s %s\n", start->items[i].key,
                      spell_name(arena, start->items[i].value));

    Play *play = play_new(arena, level->game->engine, level->world, start);
    write_checks(&out, play, input);
    buffer_printf(&out, "input\n");
    script_write(&(Script){arena, input->ticks, play->tally.ticks}, &out);

    bool written = os_write(path, buffer_bytes(&out), diagnostics);
    arena_free(arena);
    return written;
}

bool replay_suits(const Replay *replay, const Level *level, Diagnostics *diagnostics)
{
    Spot spot = spot_of_file(replay->source.shown);
    const char *room = fields_get(&replay->start, "room");
    if (game_find(replay->game) != level->game) {
        report_error(diagnostics, spot, "this is a replay of '%s', and %s is a level of '%s'",
                     replay->game, level->shown, level->game->id);
        return false;
    }
    if (room && world_find_room(level->world, room) == NO_ROOM) {
        report_error(diagnostics, spot, "it starts in room %s, which %s does not have", room,
                     level->shown);
        return false;
    }
    if (replay->fingerprint != world_fingerprint(level->world))
        report_warning(diagnostics, spot, "%s is not the level as it was when this was recorded",
                       level->shown);
    return true;
}

/* Every word of the check must be there. A later release may have added counters. */
static bool agrees(const char *expected, const char *actual)
{
    for (size_t length; *expected; expected += length + strspn(expected + length, " ")) {
        length = strcspn(expected, " ");
        const char *word = actual;
        while (*word && (strcspn(word, " ") != length || strncmp(word, expected, length) != 0))
            word += strcspn(word, " ") + (strchr(word, ' ') != NULL);
        if (!*word)
            return false;
    }
    return true;
}

bool replay_verify(const Replay *replay, Play *play, Diagnostics *diagnostics)
{
    Arena *arena = arena_new();
    Buffer actual = {.arena = arena};
    bool fine = replay->check_count > 0;
    if (!fine)
        report_error(diagnostics, spot_of_file(replay->source.shown),
                     "it has no 'check' line, so there is nothing to verify");
    for (int i = 0; fine && i < replay->check_count; i++) {
        const Check *check = &replay->checks[i];
        play_until(play, &replay->input, check->tick);
        actual.size = 0;
        play_describe(play, &actual);
        fine = play->tally.ticks == check->tick && agrees(check->state, actual.data);
        if (!fine)
            report_error(diagnostics, spot_in_text(&replay->source, check->offset),
                         "the replay diverges: expected 'tick=%d %s', but got '%s'", check->tick,
                         check->state, actual.data);
    }
    arena_free(arena);
    play_until(play, &replay->input, replay->input.count);
    return fine;
}

bool is_replay_path(const char *path)
{
    return text_ends_with(path, ".replay");
}

const char *replay_path_beside(Arena *arena, const Level *level)
{
    const char *name = level->is_folder ? path_name(level->path) : path_stem(arena, level->path);
    return path_join(arena, path_folder(arena, level->path),
                     arena_printf(arena, "%s.replay", name));
}
