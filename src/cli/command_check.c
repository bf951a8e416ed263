#include "cli/searching.h"

#include "audio/sound_check.h"
#include "base/text.h"
#include "levels/check.h"
#include "levels/scan.h"
#include "ui/opening.h"

typedef struct Checker {
    const Request *request;
    Search search;
    int levels;
    bool all_fine;
    ExitStatus refusal; /* of the options, by the first level that they do not suit */
} Checker;

static void print_with_carets(Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->count; i++) {
        const Spot *spot = &diagnostics->items[i].spot;
        fprintf(stderr, "%s\n", diagnostic_text(diagnostics->arena, &diagnostics->items[i]));
        if (spot->line > 0 && spot->column <= text_length(spot->text) + 2)
            fprintf(stderr, "%5d | %s\n      | %*s\n", spot->line, spot->text.data, spot->column,
                    "^");
    }
}

static void print_json_diagnostic(const Diagnostic *diagnostic)
{
    const Spot *spot = &diagnostic->spot;
    printf("{\"path\": ");
    print_json_string(spot->path);
    if (spot->line > 0)
        printf(", \"line\": %d, \"column\": %d", spot->line, spot->column);
    if (spot->has_offset)
        printf(", \"offset\": %zu", spot->offset);
    printf(", \"severity\": \"%s\", \"message\": ",
           diagnostic->severity == SEVERITY_ERROR ? "error" : "warning");
    print_json_string(diagnostic->message);
    printf("}");
}

static void print_json(const Checker *checker, const Level *level, const Findings *findings)
{
    const Diagnostics *diagnostics = &level->diagnostics;
    printf("%s\n {\"level\": ", checker->levels > 0 ? "," : "");
    print_json_string(level->shown);
    if (level->game)
        printf(", \"game\": \"%s\"", level->game->id);
    printf(", \"errors\": %d, \"warnings\": %d", diagnostics->errors, diagnostics->warnings);
    if (findings)
        print_json_findings(level->world, findings);
    printf(", \"diagnostics\": [");
    for (int i = 0; i < diagnostics->count; i++) {
        printf("%s\n  ", i > 0 ? "," : "");
        print_json_diagnostic(&diagnostics->items[i]);
    }
    printf("]}");
}

static void print_text(Level *level, const Findings *findings)
{
    Diagnostics *diagnostics = &level->diagnostics;
    const char *name = text_printable(level->arena, bytes_of(level->shown));
    print_with_carets(diagnostics);
    if (diagnostics->count == 0)
        printf("%s: ok\n", name);
    else if (level_is_only_a_remark(level))
        printf("%s: %d warning%s\n", name, diagnostics->warnings, plural(diagnostics->warnings));
    else if (diagnostics->errors == 0)
        printf("%s: ok, with %d warning%s\n", name, diagnostics->warnings,
               plural(diagnostics->warnings));
    else
        printf("%s: %d error%s\n", name, diagnostics->errors, plural(diagnostics->errors));
    if (findings)
        print_findings(level->arena, level->world, findings);
}

static ExitStatus choose_plan(const Request *request, const Level *level, Replay *plan)
{
    if (request->options[OPTION_REPLAY])
        return choose_start(request, OPTION_REPLAY, level, plan);
    /* Among the levels of several games, an option is meant for those that have it. */
    return level->game->engine->option ? choose_options(request, level, &plan->start) : EXIT_DONE;
}

static void check_level(void *context, Level *level)
{
    Checker *checker = context;
    if (level->world)
        sound_check(level->world, &level->diagnostics);
    if (level_passes_art_check(level))
        check_design(level->game, level->world, &level->diagnostics);

    Replay plan = {.start = {.arena = level->arena}};
    if (level_is_playable(level) && checker->refusal == EXIT_DONE)
        checker->refusal = choose_plan(checker->request, level, &plan);

    Findings findings = {.solution = {VERDICT_UNKNOWN}};
    bool solves = checker->request->options[OPTION_SOLVE] && level_is_playable(level) &&
                  checker->refusal == EXIT_DONE;
    if (solves) {
        findings = findings_with_progress(level, &plan, &checker->search);
        report_findings(level, &findings);
    }
    if (checker->request->options[OPTION_JSON])
        print_json(checker, level, solves ? &findings : NULL);
    else
        print_text(level, solves ? &findings : NULL);
    checker->all_fine &= (level_is_playable(level) || level_is_only_a_remark(level)) &&
                         findings.solution.verdict != VERDICT_UNSOLVABLE;
    checker->levels++;
    level_close(level);
}

ExitStatus command_check(const Request *request)
{
    Checker checker = {request, .all_fine = true};
    if (!search_from_options(request, &checker.search))
        return EXIT_USAGE;
    if (request->options[OPTION_REPLAY] && !request->options[OPTION_SOLVE])
        return usage_error("check uses --replay only with --solve");
    bool json = request->options[OPTION_JSON];
    fputs(json ? "[" : "", stdout);
    Mounts mounts = {.skips_unused_art = true};
    Scan *scan = scan_new(&mounts, check_level, &checker);
    for (int i = 0; i < request->operand_count; i++) {
        /* A folder or zip stands for all its levels. If it has none, opening it says so. */
        if (!scan_path(scan, request->operands[i]))
            check_level(&checker, level_open_in(&mounts, request->operands[i]));
    }
    scan_free(scan);
    mounts_close(&mounts);
    sound_check_finish();
    fputs(json ? "\n]\n" : "", stdout);
    if (checker.refusal != EXIT_DONE)
        return checker.refusal;
    return checker.all_fine ? EXIT_DONE : EXIT_NOT_DONE;
}
