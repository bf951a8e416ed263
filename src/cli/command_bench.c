#include "cli/cli.h"

#include "base/hash.h"
#include "base/text.h"
#include "levels/library.h"
#include "render/render.h"
#include "system/clock.h"

/* Each figure is repeated until it has taken this much processor time. */
static const double least_seconds = 0.1;

enum { MOST_FRAMES = 500, RANDOM_TICKS = 5000, LONGEST_RANDOM_HOLD = 12, MILLISECONDS = 1000 };

typedef struct Figures {
    double load_ms, ticks_per_second, frame_ms;
    int ticks;
    size_t state_bytes;
    bool replayed;
} Figures;

/* Loading, and starting the engine. */
static double time_loading(const char *path)
{
    double start = os_seconds();
    int loads = 0;
    for (; os_seconds() - start < least_seconds / 4; loads++) {
        Level *level = level_open(path);
        if (level_is_playable(level))
            play_new(level->arena, level->game->engine, level->world, &(Fields){0});
        level_close(level);
    }
    return (os_seconds() - start) * MILLISECONDS / max_int(loads, 1);
}

static void time_ticks(Arena *arena, Play *play, const Script *input, Figures *figures)
{
    enum { TICKS_BETWEEN_LOOKS = 20000 };
    void *first = arena_copy_list(arena, play->run->state, 1, play->run->state_size);
    double start = os_cpu_seconds();
    int64_t ticks = 0;
    while (os_cpu_seconds() - start < least_seconds) {
        for (int64_t look = ticks + TICKS_BETWEEN_LOOKS; ticks < look; ticks += figures->ticks) {
            play_until(play, input, input->count);
            figures->ticks = play->tally.ticks;
            play_restore(play, first, (Tally){0});
        }
    }
    figures->ticks_per_second = (double)ticks / (os_cpu_seconds() - start);
}

/* In runs of successive ticks, spread over the whole replay, since drawing redoes only changes. */
static double time_frames(Arena *arena, Play *play, const Script *input, int ticks)
{
    enum { RUN_LENGTH = 50 };
    Renderer *renderer = renderer_new();
    View *view = view_new(arena);
    int frames = min_int(ticks, MOST_FRAMES);
    int skipped = (ticks - frames) / (MOST_FRAMES / RUN_LENGTH);
    double seconds = 0;
    for (int frame = 0; frame < frames; frame++) {
        play_until(play, input, frame + 1 + frame / RUN_LENGTH * skipped);
        double start = os_cpu_seconds();
        play_view(play, view);
        renderer_draw(renderer, view);
        seconds += os_cpu_seconds() - start;
    }
    renderer_free(renderer);
    return seconds * MILLISECONDS / frames;
}

/* The replay beside the level, or else seeded random play. */
static Replay choose_input(const Level *level, Figures *figures)
{
    Arena *arena = level->arena;
    Diagnostics ignored = {arena};
    const Replay *beside = replay_read(arena, replay_path_beside(arena, level), &ignored);
    figures->replayed = beside && beside->input.count > 0 && replay_suits(beside, level, &ignored);
    if (beside && figures->replayed)
        return *beside;

    Replay random = {.input = {.arena = arena}};
    for (uint32_t seed = 1; random.input.count < RANDOM_TICKS;) {
        Buttons buttons = (Buttons)random_below(&seed, BUTTON_S);
        script_add(&random.input, buttons, 1 + random_below(&seed, LONGEST_RANDOM_HOLD));
    }
    return random;
}

static Figures measure(const Level *level)
{
    Figures figures = {.load_ms = time_loading(level->given)};
    Replay plan = choose_input(level, &figures);
    Play *play = play_new(level->arena, level->game->engine, level->world, &plan.start);
    figures.state_bytes = play->run->state_size;
    time_ticks(level->arena, play, &plan.input, &figures);
    figures.frame_ms = time_frames(level->arena, play, &plan.input, figures.ticks);
    return figures;
}

static void print_figures(const Request *request, const Level *level, Figures figures, bool first)
{
    const char *input = figures.replayed ? "replay" : "random";
    if (!request->options[OPTION_JSON]) {
        printf("%-7s%9.2f%8d%14.0f%10.3f  %-7s %s\n", level->game->id, figures.load_ms,
               figures.ticks, figures.ticks_per_second, figures.frame_ms, input,
               text_printable(level->arena, bytes_of(level->shown)));
        return;
    }
    printf("%s\n {\"game\": \"%s\", \"level\": ", first ? "" : ",", level->game->id);
    print_json_string(level->shown);
    printf(", \"input\": \"%s\", \"load_ms\": %.3f, \"ticks\": %d, \"ticks_per_second\": %.0f, "
           "\"frame_ms\": %.4f, \"state_bytes\": %zu}",
           input, figures.load_ms, figures.ticks, figures.ticks_per_second, figures.frame_ms,
           figures.state_bytes);
}

/* Returns whether every level under the path loaded. */
static bool bench_path(const Request *request, const char *path, int *printed)
{
    Library *library = library_of(path);
    bool all_loaded = true;
    for (int i = 0; i < max_int(library->count, 1); i++) {
        if (library->count > 1 && library->levels[i].is_remark)
            continue;
        Level *level = open_playable(library->count > 1 ? library->levels[i].shown : path);
        if (level)
            print_figures(request, level, measure(level), (*printed)++ == 0);
        all_loaded &= level != NULL;
        level_close(level);
    }
    library_free(library);
    return all_loaded;
}

ExitStatus command_bench(const Request *request)
{
    bool json = request->options[OPTION_JSON];
    fputs(json ? "[" : "game     load_ms   ticks       ticks/s  frame_ms  input   level\n", stdout);
    int printed = 0;
    bool fine = true;
    for (int i = 0; i < request->operand_count; i++)
        fine &= bench_path(request, request->operands[i], &printed);
    if (request->operand_count == 0) {
        const char *bundled = library_bundled_folder(request->arena);
        fine = bench_path(request, bundled ? bundled : "levels", &printed);
    }
    fputs(json ? "\n]\n" : "", stdout);
    return fine ? EXIT_DONE : EXIT_NOT_DONE;
}
