/* Options: one table for parsing and for the help. */
#include "cli/cli.h"

#include "base/text.h"

#include <getopt.h>
#include <stdlib.h>

/* getopt_long's own results are characters, so ours start above those. */
enum { FIRST_ID = 256, HELP_COLUMN = 24 };

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none */
    const char *help;
} described[OPTION_GAME] = {
    [OPTION_ROOM] = {"room", "R", "Start in this room."},
    [OPTION_INPUT] = {"input", "SCRIPT", "Press these buttons, as in 'R*10 RA .*25'."},
    [OPTION_REPLAY] = {"replay", "FILE", "Use this replay's start and buttons."},
    [OPTION_RECORD] = {"record", "FILE", "Write what was played as a replay."},
    [OPTION_TRACE] = {"trace", NULL, "Print the state after every tick."},
    [OPTION_DUMP] = {"dump", NULL, "List the room's cells and things at the end."},
    [OPTION_SHOT] = {"shot", "PNG", "Save a screenshot at the end."},
    [OPTION_SECONDS] = {"seconds", "N", "Stop searching after this long (default 20)."},
    [OPTION_MEMORY] = {"memory", "MIB", "Let the search use this much memory (default 1024)."},
    [OPTION_FROM] = {"from", "REPLAY", "Go on from the end of this replay."},
    [OPTION_TO] = {"to", "ROOM,X,Y", "Reach this cell instead of winning."},
    [OPTION_OUTPUT] = {"output", "FILE", "Write the result here; also -o."},
    [OPTION_SOLVE] = {"solve", NULL, "Run the solver too, and add what it finds."},
    [OPTION_JSON] = {"json", NULL, "Print JSON."},
    [OPTION_FORCE] = {"force", NULL, "Replace files that are already there."},
};

ExitStatus usage_error(const char *format, ...)
{
    Arena *arena = arena_new();
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    fprintf(stderr, "wuplay: %s\nTry 'wuplay --help'.\n", text_printable(arena, bytes_of(message)));
    arena_free(arena);
    return EXIT_USAGE;
}

static void print_option(const char *name, const char *value)
{
    int width = printf("  --%s %s", name, value ? value : "");
    printf("%*s", max_int(HELP_COLUMN - width, 1), "");
}

void print_options(unsigned options)
{
    for (int id = 0; id < OPTION_GAME; id++) {
        if (options & 1U << id) {
            print_option(described[id].name, described[id].value);
            puts(described[id].help);
        }
    }
    for (int i = 0; i < game_count && options & 1U << OPTION_GAME; i++) {
        const Option *option = games[i].engine->option;
        if (!option)
            continue;
        print_option(option->name, "NAME");
        printf("In %s:", games[i].title);
        for (const char *const *choice = option->choices; *choice; choice++)
            printf(" %s%s", *choice, choice[1] ? "," : ".\n");
    }
}

static struct option *list_options(Arena *arena)
{
    struct option *options = ARENA_NEW(arena, struct option, OPTION_COUNT + game_count + 2);
    int count = 0;
    options[count++] = (struct option){"help", no_argument, NULL, 'h'};
    for (int id = 0; id < OPTION_GAME; id++)
        options[count++] =
            (struct option){described[id].name, described[id].value != NULL, NULL, FIRST_ID + id};
    for (int i = 0; i < game_count; i++) {
        if (games[i].engine->option)
            options[count++] = (struct option){games[i].engine->option->name, required_argument,
                                               NULL, FIRST_ID + OPTION_GAME};
    }
    return options;
}

static ExitStatus take_option(const Command *command, OptionId id, const char *name,
                              Request *request)
{
    if (!(command->options & 1U << id))
        return usage_error("%s does not take --%s", command->name, name);
    request->options[id] = optarg ? optarg : "";
    if (id == OPTION_GAME)
        fields_set(&request->game_options, name, "%s", request->options[id]);
    return EXIT_DONE;
}

static ExitStatus count_operands(const Command *command, const Request *request)
{
    if (request->operand_count < command->least)
        return usage_error("%s needs %s", command->name, command->operands);
    if (request->operand_count > command->most)
        return usage_error("%s does not expect '%s'; a name with spaces needs quotes",
                           command->name, request->operands[command->most]);
    return EXIT_DONE;
}

bool parse_request(const Command *command, int count, char **arguments, Request *request,
                   ExitStatus *status)
{
    const struct option *options = list_options(request->arena);
    opterr = 0;
    for (int found, index = 0;
         *status == EXIT_DONE &&
         (found = getopt_long(count, arguments, ":ho:", options, &index)) != -1;) {
        if (found == 'h') {
            printf("Usage: wuplay %s %s\n%s\n%s", command->name, command->operands,
                   command->summary, command->options ? "\nOptions:\n" : "");
            print_options(command->options);
            return false;
        }
        if (found == ':')
            *status = usage_error("%s needs a value", arguments[optind - 1]);
        else if (found == '?' && optopt > 0 && optopt < FIRST_ID)
            *status = usage_error("unknown option '-%c'", optopt);
        else if (found == '?')
            *status = usage_error("unknown option '%s'", arguments[optind - 1]);
        else if (found == 'o')
            *status = take_option(command, OPTION_OUTPUT, "output", request);
        else
            *status = take_option(command, found - FIRST_ID, options[index].name, request);
    }
    request->operands = arguments + optind;
    request->operand_count = count - optind;
    *status = *status == EXIT_DONE ? count_operands(command, request) : *status;
    return *status == EXIT_DONE;
}

bool option_number(const Request *request, OptionId id, double least, double most, double *value)
{
    const char *text = request->options[id];
    if (!text)
        return true;
    char *end = NULL;
    *value = strtod(text, &end);
    bool fine = end != text && !*end && *value >= least && *value <= most;
    if (!fine)
        usage_error("--%s is '%s'; expected a number from %g to %g", described[id].name, text,
                    least, most);
    return fine;
}
