/* Where a command may write its replays and pictures. */
#include "cli/cli.h"

#include "base/names.h"
#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "levels/endings.h"
#include "levels/identify.h"
#include "levels/overrides.h"
#include "levels/scan.h"
#include "system/disk.h"

#include <string.h>

typedef struct Kind {
    const char *name, *ending, *signature;
} Kind;

static const Kind picture = {"a PNG picture", ".png", "\x89PNG"};
static const Kind replay = {"a replay", ".replay", "wuplay-replay"};

typedef struct Output {
    const char *path;
    const Kind *kind;
} Output;

static bool has_fitting_name(Output output)
{
    return text_ends_with(output.path, output.kind->ending) ||
           !(promises_a_kind(output.path) ||
             (output.kind == &picture && text_ends_with_any(output.path, LEVEL_ENDINGS)));
}

/* The same for all spellings, also of a file that is not there yet. */
static const char *place_of(Arena *arena, const char *path)
{
    const char *real = os_real_path(arena, path);
    const char *folder = os_real_path(arena, path_folder(arena, path));
    return real ? real : folder ? path_join(arena, folder, path_name(path)) : path;
}

/* A solution goes on from where --from ends, so it may take that replay's place. */
static bool is_input(const Request *request, Output output, const char *real)
{
    const char *const named[] = {request->operands[0], request->options[OPTION_REPLAY]};
    for (int i = 0; i < COUNT(named); i++) {
        if (named[i] && os_is_same_file(named[i], output.path))
            return true;
    }
    Level *level = level_open(request->operands[0]);
    bool is_read = names_has(level_inputs(level->arena, level), real);
    level_close(level);
    return is_read;
}

static bool holds_art(const char *folder)
{
    for (const Game *game = games; game < games + game_count; game++) {
        for (const char *const *name = game->format->picture_folders; name && *name; name++) {
            if (text_compare(*name, folder) == 0)
                return true;
        }
    }
    return text_compare(asset_folders[ASSET_ART].name, folder) == 0;
}

typedef struct ArtSearch {
    const char *real;
    bool is_found;
} ArtSearch;

static void note_if_user(void *context, Level *level)
{
    ArtSearch *search = context;
    for (int i = 0; level->world && i < level->world->asset_count; i++) {
        const Asset *asset = &level->world->assets[i];
        search->is_found |=
            strcmp(asset->source.shown, search->real) == 0 && asset_is_used(level->world, asset);
    }
    level_close(level);
}

static bool is_some_levels_art(Arena *arena, const char *real)
{
    const char *folder = path_folder(arena, real);
    if (!holds_art(path_name(folder)))
        return false;
    ArtSearch search = {real};
    Mounts mounts = {.skips_unused_art = true};
    Scan *scan = scan_new(&mounts, note_if_user, &search);
    scan_path(scan, path_folder(arena, folder));
    scan_free(scan);
    mounts_close(&mounts);
    return search.is_found;
}

/* A picture that is not there yet would take the place of built-in art or of a numbered picture. */
static bool would_become_art(const Request *request, Output output)
{
    Arena *arena = request->arena;
    const char *folder = path_folder(arena, place_of(arena, output.path));
    if (output.kind != &picture || request->operand_count == 0 || !holds_art(path_name(folder)))
        return false;
    Level *level = level_open(request->operands[0]);
    const char *name = path_stem(arena, output.path);
    bool is_asked_for = level->world && path_within(level->path, path_folder(arena, folder)) &&
                        (text_compare(path_name(folder), asset_folders[ASSET_ART].name) == 0
                             ? world_asks_for(level->world, ASSET_ART, name)
                             : !name[strspn(name, "0123456789")]);
    level_close(level);
    return is_asked_for;
}

/* Why a file that is there must stay, or NULL. */
static const char *why_kept(const Request *request, Output output)
{
    Arena *arena = request->arena;
    const char *real = os_real_path(arena, output.path);
    if (!real)
        return would_become_art(request, output)
                   ? "the look of the level, as it would be taken for its art"
                   : NULL;
    if (os_path_kind(real) != PATH_FILE)
        return NULL;
    Bytes head;
    bool is_empty = !os_read_head(arena, real, FORMAT_HEAD_SIZE, &head, NULL) && head.size == 0;
    Reader start = reader_of_bytes(head);
    bool is_same_kind =
        reader_next_filled_line(&start) && reader_take_words(&start, output.kind->signature);
    Found found = is_same_kind || is_empty ? (Found){0} : identify_bytes(real, head);
    if (found.game || found.kind == FOUND_ZIP)
        return "a level";
    if (request->operand_count > 0 && is_input(request, output, real))
        return "a file that this command reads";
    if (is_some_levels_art(arena, real))
        return "a level's art";
    if (is_same_kind || is_empty || text_ends_with(real, output.kind->ending))
        return NULL;
    return arena_printf(arena, "a file that is not %s", output.kind->name);
}

ExitStatus review_outputs(const Command *command, const Request *request)
{
    Arena *arena = request->arena;
    const char *const *options = request->options;
    const Output outputs[] = {
        {options[OPTION_OUTPUT], command->draws ? &picture : &replay},
        {options[OPTION_RECORD], &replay},
        {options[OPTION_SHOT], &picture},
    };
    Diagnostics diagnostics = {arena};
    for (const Output *output = outputs; output < outputs + COUNT(outputs); output++) {
        const char *why = output->path ? why_kept(request, *output) : NULL;
        if (why)
            report_error(&diagnostics, spot_of_file(output->path),
                         "writing here would destroy %s; choose another name", why);
        else if (output->path && !has_fitting_name(*output))
            return usage_error("'%s' would be %s, not a %s file; expected a name that ends in %s",
                               output->path, output->kind->name, path_ending(output->path),
                               output->kind->ending);
    }
    const char *record = options[OPTION_RECORD];
    const char *shot = options[OPTION_SHOT];
    if (record && shot && os_path_kind(shot) != PATH_OTHER &&
        strcmp(place_of(arena, record), place_of(arena, shot)) == 0)
        return usage_error("--record and --shot both name '%s'", shot);
    return print_diagnostics(&diagnostics) ? EXIT_DONE : EXIT_NOT_DONE;
}
