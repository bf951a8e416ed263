/* Files as people save and type them play like the clean ones, and are saved back untouched. Each
 * variant is tried on every bundled level, starter and replay. */
#include "fixtures/levels.h"

#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "levels/level_save.h"

#include <ctype.h>

typedef struct Variant {
    const char *name;
    const char *start, *line_end, *end; /* the usual ones where NULL */
    const char *folder;
    bool ends_mid_line, is_spaced_out, has_other_case, has_upper_names, has_stray_bytes;
} Variant;

static const Variant variants[] = {
    {"CRLF", .line_end = "\r\n"},
    {"CR", .line_end = "\r"},
    {"a byte-order mark", .start = "\xEF\xBB\xBF"},
    {"a final Ctrl-Z", .end = "\x1A"},
    {"no final newline", .ends_mid_line = true},
    {"trailing spaces", .line_end = "  \t \n"},
    {"blank lines at both ends", .start = "\n \n", .end = "\n\t\n\n"},
    {"blank lines between all", .is_spaced_out = true},
    {"keywords in other letter case", .has_other_case = true},
    {"file names in capitals", .has_upper_names = true},
    {"spaces and accents in the path", .folder = "Mön dossier"},
    {"stray bytes in comments", .has_stray_bytes = true},
    {"all at once", "\xEF\xBB\xBF\r\n", " \r\n", "\x1A", "é è", true, true, true, true, true},
};

/* What a test must know of a format to vary it without changing its meaning. */
typedef struct Grammar {
    const char *id;
    const char *comment;  /* how one starts, or NULL */
    bool has_blank_rows;  /* so a blank line means something */
    const char *keywords; /* a line that starts with one is not case-sensitive from there on */
} Grammar;

static const Grammar grammars[] = {
    {"joe", NULL, true, "Joe Format LevelExit Switch Teleport"},
    {"jsw", "%", false, "[JSW %! none"},
    {"scene", NULL, false, "n s e"},
    {"george", NULL, true, "GEORGE"},
    {"snet", ";", false, "S-NET room colour music layer rectangle ellipse triangle diamond ring"},
    {"medley", ";", false, "Medley room colour music"},
    {"replay", "#", false, "wuplay-replay game fingerprint input L R U D A ."},
};

static const Grammar *grammar_of(const char *id)
{
    for (int i = 0; i < COUNT(grammars); i++) {
        if (strcmp(grammars[i].id, id) == 0)
            return &grammars[i];
    }
    fail_msg("%s needs a line in the table of grammars", id);
    return grammars;
}

static bool starts_with_keyword(const char *line, const Grammar *grammar)
{
    const char *word = grammar->keywords;
    for (size_t length; *word; word += length + (word[length] == ' ')) {
        length = strcspn(word, " ");
        if (strncmp(line, word, length) == 0)
            return true;
    }
    return false;
}

static char *swap_case(char *text)
{
    for (char *at = text; *at; at++)
        *at = (char)(isalpha((unsigned char)*at) ? *at ^ ('a' ^ 'A') : *at);
    return text;
}

static void vary_line(Buffer *out, char *line, const Variant *variant, const Grammar *grammar)
{
    bool is_keyword = starts_with_keyword(line, grammar);
    bool is_comment = !is_keyword && grammar->comment && text_starts_with(line, grammar->comment);
    buffer_printf(out, "%s%s", variant->has_other_case && is_keyword ? swap_case(line) : line,
                  variant->has_stray_bytes && is_comment ? " caf\xE9 \xFF" : "");
}

static Bytes vary_text(Arena *arena, Bytes text, const Variant *variant, const Grammar *grammar)
{
    const char *line_end = variant->line_end ? variant->line_end : "\n";
    bool is_spaced_out = variant->is_spaced_out && !grammar->has_blank_rows;
    Buffer out = {.arena = arena};
    buffer_printf(&out, "%s", variant->start ? variant->start : "");
    Source source = {.bytes = text};
    for (Reader reader = reader_open(&source, NULL); reader_next_line(&reader);) {
        vary_line(&out, arena_string(arena, reader.line, (size_t)(reader.end - reader.line)),
                  variant, grammar);
        if (reader.next < reader.stop || !variant->ends_mid_line)
            buffer_printf(&out, "%s%s", line_end, is_spaced_out ? line_end : "");
    }
    buffer_printf(&out, "%s", variant->end ? variant->end : "");
    return buffer_bytes(&out);
}

static Files vary_files(Files files, const Variant *variant, const Grammar *grammar)
{
    for (int i = 0; i < files.count; i++) {
        File *file = &files.items[i];
        char *path = arena_copy_string(files.arena, file->path);
        for (char *at = path; variant->has_upper_names && *at; at++)
            *at = (char)toupper((unsigned char)*at);
        file->path = path_join(files.arena, variant->folder ? variant->folder : "", path);
        if (!memchr(file->bytes.data, '\0', file->bytes.size))
            file->bytes = vary_text(files.arena, file->bytes, variant, grammar);
    }
    return files;
}

static Files files_of_level(Arena *arena, const Level *level)
{
    return level_files(level->game, level->world, path_name(level->path), &(Diagnostics){arena});
}

static Play *played_at_random(Arena *arena, const Level *level)
{
    enum { TICKS = 300 };
    Play *play = play_new(arena, level->game->engine, level->world, &(Fields){0});
    uint32_t seed = 0;
    for (Buttons buttons = 0; play->tally.ticks < TICKS && play->tally.outcome == PLAYING;)
        play_tick(play, buttons = next_random_buttons(&seed, buttons));
    return play;
}

static void expect_same_rooms(const World *world, const World *clean)
{
    assert_int_equal(world_fingerprint(world), world_fingerprint(clean));
    assert_int_equal(world->first_room, clean->first_room);
    assert_int_equal(world->asset_count, clean->asset_count);
    for (int i = 0; i < world->room_count; i++) {
        const Room *room = &world->rooms[i], *same = &clean->rooms[i];
        if (world->schema->parts & PART_TITLE) /* Otherwise it is from the level's pack. */
            assert_string_equal(room->title ? room->title : "", same->title ? same->title : "");
        assert_string_equal(room->info ? room->info : "", same->info ? same->info : "");
        assert_int_equal(room->music, same->music);
        assert_int_equal(room->colour, same->colour);
        assert_int_equal(room->layer_count, same->layer_count);
        assert_int_equal(room->graphic_count, same->graphic_count);
    }
}

static void try_level(const Level *clean, const Variant *variant)
{
    Arena *arena = arena_new();
    Files files = vary_files(files_of_level(arena, clean), variant, grammar_of(clean->game->id));
    Level *level = level_of_files(&files);
    assert_string_equal(messages_of(&level->diagnostics), "");
    expect_same_rooms(level->world, clean->world);

    const Run *run = played_at_random(arena, level)->run;
    assert_memory_equal(run->state, played_at_random(arena, clean)->run->state, run->state_size);

    Files saved = files_of_level(arena, level);
    assert_int_equal(saved.count, files.count);
    for (int i = 0; i < files.count; i++) {
        if (!bytes_equal(saved.items[i].bytes, files.items[i].bytes))
            fail_msg("saving changes %s", files.items[i].path);
    }
    level_close(level);
    arena_free(arena);
}

static void try_replay(const Replay *clean, const Variant *variant)
{
    Diagnostics diagnostics = {arena_new()};
    Source source = clean->source;
    source.bytes = vary_text(diagnostics.arena, source.bytes, variant, grammar_of("replay"));
    const Replay *replay = replay_parse(diagnostics.arena, &source, &diagnostics);
    assert_string_equal(messages_of(&diagnostics), "");
    assert_ptr_equal(game_find(replay->game), game_find(clean->game));
    assert_string_equal(replay->level, clean->level);
    assert_int_equal(replay->fingerprint, clean->fingerprint);
    expect_same_fields(&replay->start, &clean->start);
    assert_int_equal(replay->check_count, clean->check_count);
    for (int i = 0; i < replay->check_count; i++)
        assert_string_equal(replay->checks[i].state, clean->checks[i].state);
    assert_int_equal(replay->input.count, clean->input.count);
    assert_memory_equal(replay->input.ticks, clean->input.ticks, clean->input.count);
    arena_free(diagnostics.arena);
}

static void every_variant_is_like_the_clean_file(void **state)
{
    const Game *game = *state;
    Levels levels = bundled_levels_of(game);
    const Level *starter = kept(level_starter(game));
    for (const Variant *variant = variants; variant < variants + COUNT(variants); variant++) {
        print_message("%s\n", variant->name);
        try_level(starter, variant);
        for (int i = 0; i < levels.count; i++) {
            try_level(levels.items[i], variant);
            try_replay(replay_of(levels.items[i]), variant);
        }
    }
}

int main(void)
{
    return run_for_each_game(every_variant_is_like_the_clean_file);
}
