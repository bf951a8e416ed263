#include "cli/cli.h"

#include "system/disk.h"
#include "system/process.h"

#include <limits.h>
#include <string.h>

#define TAKES(option) (1U << OPTION_##option)

enum { START_OPTIONS = TAKES(ROOM) | TAKES(GAME) };
enum { SOLVER_OPTIONS = TAKES(SECONDS) | TAKES(MEMORY) };

static const Command commands[] = {
    {"play", "[LEVEL]", 0, 1, START_OPTIONS | TAKES(RECORD) | TAKES(REPLAY),
     "Play in a window, or open the launcher.", command_play},
    {"run", "LEVEL", 1, 1,
     START_OPTIONS | TAKES(INPUT) | TAKES(REPLAY) | TAKES(RECORD) | TAKES(TRACE) | TAKES(DUMP) |
         TAKES(SHOT),
     "Play without a window, and print the state.", command_run},
    {"solve", "LEVEL", 1, 1,
     START_OPTIONS | SOLVER_OPTIONS | TAKES(FROM) | TAKES(TO) | TAKES(OUTPUT),
     "Search for a way to win, or to reach a cell.", command_solve},
    {"verify", "PATH...", 1, INT_MAX, 0, "Play replays against their levels.", command_verify},
    {"check", "LEVEL...", 1, INT_MAX,
     SOLVER_OPTIONS | TAKES(SOLVE) | TAKES(REPLAY) | TAKES(JSON) | TAKES(GAME),
     "Print every error and warning.", command_check},
    {"map", "LEVEL -o PNG", 1, 1,
     TAKES(OUTPUT) | TAKES(REPLAY) | TAKES(SOLVE) | SOLVER_OPTIONS | TAKES(GAME),
     "Draw all rooms as one picture.", command_map, .draws = true},
    {"new", "GAME PATH", 2, 2, TAKES(FORCE), "Write a small level to start from.", command_new},
    {"art", "GAME FOLDER", 2, 2, TAKES(FORCE), "Write the built-in art as PNG files to paint over.",
     command_art},
    {"edit", "LEVEL", 1, 1, TAKES(ROOM), "Open the editor.", command_edit},
    {"convert", "FROM TO", 2, 2, TAKES(FORCE), "Save a level under another name.", command_convert},
    {"list", "", 0, 0, 0, "List the levels that the launcher finds.", command_list},
    {"bench", "[LEVEL...]", 0, INT_MAX, TAKES(JSON), "Time loading, ticks and drawing.",
     command_bench},
};

static const Command *find_command(const char *name)
{
    name = strcmp(name, "/l") == 0 || strcmp(name, "/L") == 0 ? "play" : name;
    for (int i = 0; i < COUNT(commands); i++) {
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    }
    return NULL;
}

static void print_help(void)
{
    puts("Usage: wuplay                  Open the launcher.\n"
         "       wuplay LEVEL            Play a file, a folder or a zip.\n"
         "       wuplay COMMAND ...      See 'wuplay COMMAND --help'.\n"
         "       wuplay --version        Print the version.\n\nCommands:");
    for (int i = 0; i < COUNT(commands); i++)
        printf("  %-8s%-21s%s\n", commands[i].name, commands[i].operands, commands[i].summary);
    puts("\nGames:");
    for (int i = 0; i < game_count; i++)
        printf("  %-8s%s (%s)\n", games[i].id, games[i].title, games[i].credit);
    puts("\nOptions:");
    print_options(UINT_MAX);
    puts("\nThe exit status is 0 if the job succeeded, 1 if it did not, and 2 for wrong usage.");
}

/* A bare word that names nothing on disk is more likely a mistyped command than a level. */
static bool looks_like_command(const char *word)
{
    return word[0] != '-' && !strpbrk(word, "./\\") && os_path_kind(word) == PATH_MISSING;
}

static ExitStatus run_command(int count, char **arguments)
{
    const char *first = count > 1 ? arguments[1] : "-";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_help();
        return EXIT_DONE;
    }
    if (strcmp(first, "--version") == 0) {
        puts("wuplay " WUPLAY_VERSION);
        return EXIT_DONE;
    }
    const Command *command = find_command(first);
    if (!command && looks_like_command(first))
        return usage_error("'%s' is neither a command nor a level's file or folder", first);
    if (count == 2 && first[0] == '/' && command)
        return usage_error("%s needs a LEVEL", first);

    int skipped = command != NULL;
    command = command ? command : find_command("play");
    Arena *arena = arena_new();
    Request request = {arena, .game_options = {.arena = arena}};
    ExitStatus status = EXIT_DONE;
    if (parse_request(command, count - skipped, arguments + skipped, &request, &status)) {
        status = review_outputs(command, &request);
        status = status == EXIT_DONE ? command->run(&request) : status;
    }
    if (status != EXIT_DONE && command->run == command_play)
        os_show_unseen_errors();
    arena_free(arena);
    return status;
}

int main(int count, char **arguments)
{
    os_start(&count, &arguments);
    ExitStatus status = run_command(count, arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("wuplay: cannot write the output");
        return EXIT_NOT_DONE;
    }
    return (int)status;
}
