/* Loads a bundle's level, and does with it all that the program would. */
#include "fuzz/bundle.h"
#include "fuzz/targets.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/reader.h"
#include "base/text.h"
#include "fixtures/levels.h"
#include "levels/check.h"
#include "levels/level_save.h"
#include "render/art.h"
#include "render/render.h"
#include "wuplay/tactics.h"

enum { TICKS = 200, TICKS_A_VIEW = 40, FEW_ROOMS = 4, RARELY = 100 };

static Fields start_fields(const Files *files)
{
    Fields fields = {.arena = files->arena};
    Source source = {.bytes = bundle_start(files)};
    for (Reader reader = reader_open(&source, NULL); reader_next_filled_line(&reader);) {
        Bytes key = reader_take_token(&reader);
        Bytes value = reader_take_rest(&reader);
        fields_set(&fields, arena_string(files->arena, key.data, key.size), "%.*s", (int)value.size,
                   value.data);
    }
    return fields;
}

static bool is_among(const File *saved, const Files *files)
{
    for (int i = 0; i < files->count; i++) {
        if (text_ends_with(files->items[i].path, saved->path) &&
            bytes_equal(files->items[i].bytes, saved->bytes))
            return true;
    }
    return false;
}

/* The editor saves levels with errors too, though that may be refused or repair them. */
static void save(const Level *level, const Files *files)
{
    Files saved = {.arena = level->arena};
    Diagnostics diagnostics = {.arena = level->arena};
    level->game->format->save(level->world, path_name(level->path), &saved, &diagnostics);
    if (!level_is_playable(level))
        return;
    require(diagnostics.errors == 0 && saved.count > 0, "a level that plays can be saved");
    for (int i = 0; i < saved.count && !level->is_imported; i++)
        require(is_among(&saved.items[i], files), "an unchanged level saves byte for byte");
}

static void draw(const View *view)
{
    static Renderer *renderer;
    if (!renderer)
        renderer = renderer_new();
    renderer_draw(renderer, view);
    renderer_forget(renderer);
}

/* As the editor and maps show it. */
static void view_a_room(const Level *level, View *view, uint32_t *seed)
{
    const World *world = level->world;
    if (world->schema->list_links)
        world->schema->list_links(world, &(Links){.arena = level->arena});
    view->size = level->game->engine->picture_size;
    view_room(view, world, random_below(seed, world->room_count));
    view_things(view);
    view_follow(view, (Point){0, 0}, view->size);
}

/* As a finding of the solver's would. */
static void point_at_a_cell(Level *level, uint32_t *seed)
{
    int number = random_below(seed, level->world->room_count);
    const Room *room = &level->world->rooms[number];
    Place place = {number, room_cell(room, random_below(seed, room_area(room)))};
    const Format *format = level->game->format;
    if (format->locate && !level->is_imported)
        report_warning(&level->diagnostics, format->locate(level->world, place), "here");
}

static void ask_as_the_solver_does(Play *play)
{
    const Tactics *tactics = play->engine->tactics;
    Move moves[MAX_MOVES];
    Aim aim = {0};
    tactics->moves(play->run, EFFORT_QUICK, moves);
    tactics->moves(play->run, EFFORT_THOROUGH, moves);
    if (tactics->aim)
        tactics->aim(play->run, &aim);
    tactics->estimate(play->run, &aim, &(Features){0});
}

static void play_at_random(const Level *level, const Fields *start, View *view, uint32_t *seed)
{
    Play *play = play_new(level->arena, level->game->engine, level->world, start);
    Buttons buttons = 0;
    while (play->tally.ticks < TICKS && play->tally.outcome == PLAYING) {
        if (play->tally.ticks % TICKS_A_VIEW == 0)
            play_view(play, view);
        buttons = next_random_buttons(seed, buttons);
        play_tick(play, buttons);
    }
    /* An estimate may chart every room, which takes a thousand times as long as all the rest. */
    if (play->tally.outcome == PLAYING &&
        (level->world->room_count <= FEW_ROOMS || random_below(seed, RARELY) == 0))
        ask_as_the_solver_does(play);
    play_describe(play, &(Buffer){.arena = level->arena});
    Fields progress = play_progress(play, level->arena, true);
    play_new(level->arena, play->engine, level->world, &progress);
    view->paused = random_below(seed, 2);
    play_view(play, view);
}

static void use(Level *level, const Files *files, uint32_t seed)
{
    View *view = view_new(level->arena);
    save(level, files);
    world_fingerprint(level->world);
    view_a_room(level, view, &seed);
    if (level_is_playable(level)) {
        Fields start = start_fields(files);
        check_design(level->game, level->world, &level->diagnostics);
        point_at_a_cell(level, &seed);
        require_fitting_diagnostics(&level->diagnostics, true);
        play_at_random(level, &start, view, &seed);
    }
    art_check(level->world, &level->diagnostics);
    draw(view);
}

void fuzz_files(const Files *files, uint32_t seed)
{
    Level *level = level_of_files(files);
    require_fitting_diagnostics(&level->diagnostics, level_is_playable(level));
    if (level->world)
        use(level, files, seed);
    level_close(level);
}

void fuzz_level(const FuzzTarget *target, Arena *arena, Bytes input)
{
    Files files = bundle_unpack(arena, input);
    if (files.count > 0)
        fuzz_files(&files, (uint32_t)hash_bytes(0, input));
}

static void add_seed(const FuzzTarget *target, Files *seeds, const Level *level, Play *play)
{
    const char *name = target->file_name ? target->file_name : path_name(level->path);
    Files files = level_files(level->game, level->world, name, &(Diagnostics){test_arena()});
    Fields start = play_progress(play, test_arena(), true);
    Buffer lines = {.arena = test_arena()};
    for (int i = 0; i < start.count; i++)
        buffer_printf(&lines, "%s %s\n", start.items[i].key, start.items[i].value);
    files_add(seeds, level->title, bundle_pack(&files, buffer_bytes(&lines)));
}

/* A bundled level starts in the middle of its replay, where the fields have something to say. */
void add_level_seeds(const FuzzTarget *target, Files *seeds)
{
    const Game *game = game_find(target->game);
    const Level *starter = kept(level_starter(game));
    add_seed(target, seeds, starter, play_of(starter));

    Levels bundled = bundled_levels_of(game);
    for (int i = 0; i < bundled.count; i++) {
        const Script *input = &replay_of(bundled.items[i])->input;
        Play *play = play_of(bundled.items[i]);
        play_until(play, input, input->count / 2);
        add_seed(target, seeds, bundled.items[i], play);
    }
}
