#include "cli/searching.h"

#include "base/text.h"
#include "system/process.h"

#include <string.h>

static bool show_progress(void *context, long states, double seconds)
{
    (void)context;
    fprintf(stderr, "\rsearching: %ld states in %.1f s", states, seconds);
    return true;
}

static void clear_progress(const Search *search)
{
    enum { WIDTH = 48 };
    if (search->go_on)
        fprintf(stderr, "\r%*s\r", WIDTH, "");
}

bool search_from_options(const Request *request, Search *search)
{
    enum { DAY = 24 * 60 * 60, LEAST_MEBIBYTES = 1, MOST_MEBIBYTES = 1 << 15 };
    double mebibytes = SOLVER_MEBIBYTES;
    *search = (Search){.seconds = SOLVER_SECONDS, .may_die = true};
    search->go_on = os_stderr_is_terminal() ? show_progress : NULL;
    if (!option_number(request, OPTION_SECONDS, 0, DAY, &search->seconds) ||
        !option_number(request, OPTION_MEMORY, LEAST_MEBIBYTES, MOST_MEBIBYTES, &mebibytes))
        return false;
    search->mebibytes = (int)mebibytes;
    return true;
}

Solution solve_with_progress(Arena *arena, const Play *from, const Search *search)
{
    Solution solution = solve(arena, from, search);
    clear_progress(search);
    return solution;
}

/* The replay beside the level is only an aid, so whatever is wrong with it is left to `verify`. */
static Search aided_by(const Search *search, const Level *level, const Replay *plan)
{
    Arena *arena = level->arena;
    const Replay *known =
        plan->input.count > 0
            ? plan
            : replay_read(arena, replay_path_beside(arena, level), &(Diagnostics){arena});
    Search aided = *search;
    aided.known_way = known ? &known->input : NULL;
    return aided;
}

Findings findings_with_progress(const Level *level, const Replay *plan, const Search *search)
{
    Search aided = aided_by(search, level, plan);
    Play *from = play_new(level->arena, level->game->engine, level->world, &plan->start);
    Findings findings = findings_of(level->arena, from, &aided);
    clear_progress(search);
    return findings;
}

Reach reach_with_progress(const Level *level, const Replay *plan, const Search *search)
{
    Search aided = aided_by(search, level, plan);
    Play *from = play_new(level->arena, level->game->engine, level->world, &plan->start);
    Reach reach = reach_of(level->arena, from, &aided);
    clear_progress(search);
    return reach;
}

/* "at 3,5 in room 0012 (The Attic)" */
static const char *place_text(Arena *arena, const World *world, Place place)
{
    const Room *room = &world->rooms[place.room];
    Buffer text = {.arena = arena};
    buffer_printf(&text, "at %d,%d", place.cell.x, place.cell.y);
    if (world->room_count > 1)
        buffer_printf(&text, " in room %s", room->name);
    const char *title = room->title ? room->title + strspn(room->title, " ") : "";
    size_t length = strlen(title);
    while (length > 0 && title[length - 1] == ' ')
        length--;
    if (world->room_count > 1 && length > 0)
        buffer_printf(&text, " (%.*s)", (int)length, title);
    return text_printable(arena, buffer_bytes(&text));
}

static Spot spot_of_place(const Level *level, Place place)
{
    const World *world = level->world;
    const Room *room = &world->rooms[place.room];
    for (const Thing *thing = room->things; thing < room->things + room->thing_count; thing++) {
        Role role = thing_kind(world, thing)->role;
        if ((role == ROLE_EXIT || role == ROLE_ITEM) &&
            point_equal(thing_cell(world, thing), place.cell))
            return spot_of_thing(world, room, thing);
    }
    Spot (*locate)(const World *, Place) = level->is_imported ? NULL : level->game->format->locate;
    return spot_with_cell(locate ? locate(world, place) : spot_of_room(world, room), place.cell);
}

void report_findings(Level *level, const Findings *findings)
{
    for (int i = 0; i < findings->count; i++) {
        const Finding *found = &findings->items[i];
        report_warning(&level->diagnostics, spot_of_place(level, found->place), "%s, %s",
                       place_text(level->arena, level->world, found->place), found->text);
    }
}

static void print_timing(Arena *arena, const World *world, const char *way, const Timing *timing)
{
    if (timing->is_tight)
        printf("timing: the tightest press %s has %d tick%s of slack, on tick %d %s\n", way,
               timing->slack, plural(timing->slack), timing->tick + 1,
               place_text(arena, world, timing->place));
    else
        printf("timing: every press %s has %d ticks of slack or more\n", way, timing->slack);
}

void print_findings(Arena *arena, const World *world, const Findings *findings)
{
    bool is_replays = findings->known_win.count > 0 && !findings_have_two_wins(findings);
    if (findings->known_win.count > 0)
        print_timing(arena, world, "in the replay", &findings->known_tightest);
    if (findings->solution.verdict == VERDICT_SOLVED && !is_replays)
        print_timing(arena, world, "on the best way found", &findings->tightest);
    if (is_replays)
        printf("solved in %d ticks by the replay; the search found no quicker way\n",
               findings->known_win.count);
    else
        puts(solution_text(arena, &findings->solution, 0));
}

static const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {[VERDICT_SOLVED] = "solved",
                                        [VERDICT_UNSOLVABLE] = "unsolvable",
                                        [VERDICT_UNKNOWN] = "unknown"};
    return names[verdict];
}

static void print_json_place(const World *world, Place place)
{
    printf("\"room\": ");
    print_json_string(world->rooms[place.room].name);
    printf(", \"x\": %d, \"y\": %d", place.cell.x, place.cell.y);
}

static void print_json_timing(const World *world, const char *name, const Timing *timing)
{
    printf(", \"%s\": {\"slack\": %d", name, timing->slack);
    if (timing->is_tight) {
        printf(", \"tick\": %d, ", timing->tick + 1);
        print_json_place(world, timing->place);
    }
    printf("}");
}

void print_json_findings(const World *world, const Findings *findings)
{
    static const char *const kinds[FINDING_KIND_COUNT] = {[FINDING_UNREACHED] = "unreached",
                                                          [FINDING_UNNEEDED] = "unneeded",
                                                          [FINDING_TRAP] = "trap"};
    printf(", \"verdict\": \"%s\"", verdict_name(findings->solution.verdict));
    if (findings->solution.verdict == VERDICT_SOLVED) {
        printf(", \"best_ticks\": %d", findings->solution.input.count);
        print_json_timing(world, "timing", &findings->tightest);
    }
    if (findings->known_win.count > 0) {
        printf(", \"replay_ticks\": %d", findings->known_win.count);
        print_json_timing(world, "replay_timing", &findings->known_tightest);
    }
    printf(", \"findings\": [");
    for (int i = 0; i < findings->count; i++) {
        const Finding *found = &findings->items[i];
        printf("%s\n  {\"kind\": \"%s\", ", i > 0 ? "," : "", kinds[found->kind]);
        print_json_place(world, found->place);
        printf(", \"proof\": %s, \"message\": ", found->is_proof ? "true" : "false");
        print_json_string(found->text);
        printf("}");
    }
    printf("]");
}

const char *solution_text(Arena *arena, const Solution *solution, int earlier_ticks)
{
    const char *how = ": nothing that a player could do gets there";
    if (solution->verdict == VERDICT_SOLVED)
        how = arena_printf(arena, " in %d ticks", earlier_ticks + solution->input.count);
    else if (solution->verdict == VERDICT_UNKNOWN)
        how = arena_printf(arena, ": the search met %s", solution->limit);
    return arena_printf(arena, "%s%s (%ld states, %.2f s)", verdict_name(solution->verdict), how,
                        solution->states, solution->seconds);
}
