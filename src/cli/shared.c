/* What several commands do alike. */
#include "cli/cli.h"

#include "base/text.h"
#include "render/png_writer.h"
#include "system/writing.h"
#include "ui/opening.h"

#include <string.h>

bool print_diagnostics(Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->count; i++)
        fprintf(stderr, "%s\n", diagnostic_text(diagnostics->arena, &diagnostics->items[i]));
    int unlisted = diagnostics->errors + diagnostics->warnings - diagnostics->count;
    if (unlisted > 0)
        fprintf(stderr, "and %d more\n", unlisted);
    bool fine = diagnostics->errors == 0;
    *diagnostics = (Diagnostics){diagnostics->arena};
    return fine;
}

Level *keep_if_playable(Level *level)
{
    bool is_playable = level_passes_art_check(level);
    print_diagnostics(&level->diagnostics);
    if (is_playable)
        return level;
    level_close(level);
    return NULL;
}

Level *open_playable(const char *path)
{
    return keep_if_playable(level_open_to_play(path));
}

ExitStatus unknown_game(const Request *request)
{
    Buffer known = {.arena = request->arena};
    for (int i = 0; i < game_count; i++)
        buffer_printf(&known, " %s", games[i].id);
    return usage_error("'%s' is not a game; expected one of:%s", request->operands[0], known.data);
}

int find_room(const Level *level, const char *name)
{
    const World *world = level->world;
    int room = world_find_room(world, name);
    if (room == NO_ROOM) {
        Diagnostics diagnostics = {level->arena};
        report_error(&diagnostics, spot_of_file(level->given),
                     "there is no room '%s'; its rooms go from %s to %s", name,
                     world->rooms[0].name, world->rooms[world->room_count - 1].name);
        print_diagnostics(&diagnostics);
    }
    return room;
}

static ExitStatus choose_option(const Level *level, const Field *given, Fields *start)
{
    const Option *option = level->game->engine->option;
    if (!option || strcmp(option->name, given->key) != 0)
        return usage_error("%s has no --%s", level->game->title, given->key);
    Buffer known = {.arena = start->arena};
    for (const char *const *choice = option->choices; *choice; choice++) {
        if (text_compare(*choice, given->value) == 0) {
            fields_set(start, option->name, "%s", *choice);
            return EXIT_DONE;
        }
        buffer_printf(&known, " %s", *choice);
    }
    return usage_error("--%s is '%s'; expected one of:%s", given->key, given->value, known.data);
}

ExitStatus choose_options(const Request *request, const Level *level, Fields *start)
{
    ExitStatus status = EXIT_DONE;
    for (int i = 0; status == EXIT_DONE && i < request->game_options.count; i++)
        status = choose_option(level, &request->game_options.items[i], start);
    return status;
}

static ExitStatus choose_fields(const Request *request, const Level *level, Fields *start)
{
    const char *name = request->options[OPTION_ROOM];
    int room = name ? find_room(level, name) : level->named_room;
    if (name && room == NO_ROOM)
        return EXIT_NOT_DONE;
    if (room != NO_ROOM)
        fields_set(start, "room", "%s", level->world->rooms[room].name);
    return choose_options(request, level, start);
}

/* A replay says where it starts. Options may repeat that, but not contradict it. */
static ExitStatus compare_starts(const Request *request, const Level *level, const Fields *asked,
                                 const Replay *replay)
{
    const Option *option = level->game->engine->option;
    for (int i = 0; i < asked->count; i++) {
        const Field *field = &asked->items[i];
        bool is_room = strcmp(field->key, "room") == 0;
        const char *recorded = fields_get(&replay->start, field->key);
        if (is_room)
            recorded = level->world->rooms[fields_room(&replay->start, level->world)].name;
        else if (!recorded)
            recorded = option->choices[0];
        if ((!is_room || request->options[OPTION_ROOM]) &&
            text_compare(recorded, field->value) != 0)
            return usage_error("%s starts with --%s %s, not %s", replay->source.shown, field->key,
                               recorded, field->value);
    }
    return EXIT_DONE;
}

ExitStatus choose_start(const Request *request, OptionId replay_option, const Level *level,
                        Replay *start)
{
    Arena *arena = request->arena;
    *start = (Replay){.start = {.arena = arena}, .input = {.arena = arena}};
    ExitStatus status = choose_fields(request, level, &start->start);
    if (status != EXIT_DONE || !request->options[replay_option])
        return status;

    Diagnostics diagnostics = {arena};
    const Replay *replay = replay_read(arena, request->options[replay_option], &diagnostics);
    if (replay)
        replay_suits(replay, level, &diagnostics);
    if (!print_diagnostics(&diagnostics) || !replay)
        return EXIT_NOT_DONE;
    status = compare_starts(request, level, &start->start, replay);
    *start = *replay;
    return status;
}

bool write_png(const char *path, SDL_Surface *picture, Diagnostics *diagnostics)
{
    Bytes png = picture ? png_encode(diagnostics->arena, picture) : bytes_of("");
    if (png.size == 0)
        report_error(diagnostics, spot_of_file(path), "cannot make the picture: %s",
                     SDL_GetError());
    return png.size > 0 && os_write(path, png, diagnostics);
}

void print_json_string(const char *text)
{
    Arena *arena = arena_new();
    putchar('"');
    for (const char *at = text_printable(arena, bytes_of(text)); *at; at++) {
        if (*at == '"' || *at == '\\')
            putchar('\\');
        putchar(*at);
    }
    putchar('"');
    arena_free(arena);
}
