/* The command line: what was asked for, the commands, and what they share. */
#pragma once

#include "play/replay.h"

#include <SDL_surface.h>

typedef enum ExitStatus { EXIT_DONE, EXIT_NOT_DONE, EXIT_USAGE } ExitStatus;

typedef enum OptionId {
    OPTION_ROOM,
    OPTION_INPUT,
    OPTION_REPLAY,
    OPTION_RECORD,
    OPTION_TRACE,
    OPTION_DUMP,
    OPTION_SHOT,
    OPTION_SECONDS,
    OPTION_MEMORY,
    OPTION_FROM,
    OPTION_TO,
    OPTION_OUTPUT,
    OPTION_SOLVE,
    OPTION_JSON,
    OPTION_FORCE,
    OPTION_GAME, /* any game's own, such as --character */
    OPTION_COUNT,
} OptionId;

typedef struct Request {
    Arena *arena; /* lives as long as the command */
    char **operands;
    int operand_count;
    const char *options[OPTION_COUNT]; /* NULL if not given; "" for one that takes no value */
    Fields game_options;
} Request;

typedef struct Command {
    const char *name;
    const char *operands; /* for the help */
    int least, most;      /* operands */
    unsigned options;     /* a bit for each OptionId that it takes */
    const char *summary;
    ExitStatus (*run)(const Request *request);
    bool draws; /* Its --output is a picture, and not a replay. */
} Command;

/* Without a LEVEL it opens the launcher. */
ExitStatus command_play(const Request *request);
ExitStatus command_run(const Request *request);
ExitStatus command_solve(const Request *request);
ExitStatus command_verify(const Request *request);
ExitStatus command_check(const Request *request);
ExitStatus command_map(const Request *request);
ExitStatus command_new(const Request *request);
ExitStatus command_art(const Request *request);
ExitStatus command_edit(const Request *request);
ExitStatus command_convert(const Request *request);
ExitStatus command_list(const Request *request);
ExitStatus command_bench(const Request *request);

/* options.c */
/* Parses what follows the command's name, which is arguments[0]. Returns false if that is all
 * there is to do, and then gives the exit status. */
bool parse_request(const Command *command, int count, char **arguments, Request *request,
                   ExitStatus *status);
void print_options(unsigned options);
/* Prints "wuplay: message", and where to find help. */
PRINTF_LIKE(1) ExitStatus usage_error(const char *format, ...);
/* Sets `value` if the option was given. Returns false after reporting one that is out of range. */
bool option_number(const Request *request, OptionId id, double least, double most, double *value);

/* outputs.c */
/* Refuses to write a replay or a picture under a name that promises something else, or over a file
 * that is an input, part of a level, or of another kind. */
ExitStatus review_outputs(const Command *command, const Request *request);

/* shared.c */
/* Prints them to standard error and empties the list. Returns whether none was an error. */
bool print_diagnostics(Diagnostics *diagnostics);
/* Checks a level's pictures and prints its diagnostics. If it cannot be played, this closes it and
 * gives NULL. */
Level *keep_if_playable(Level *level);
/* The same for a level that it opens to play. */
Level *open_playable(const char *path);
/* Says that the first operand is no game, and which are. */
ExitStatus unknown_game(const Request *request);
/* Where play starts and what is pressed at first: as `replay_option` says, if it was given, and
 * otherwise as --room, the file that was named and the game's own options do. */
ExitStatus choose_start(const Request *request, OptionId replay_option, const Level *level,
                        Replay *start);
/* Adds the game's own options, such as --character, to the fields of a start. */
ExitStatus choose_options(const Request *request, const Level *level, Fields *start);
/* The room of that name, or NO_ROOM after saying which there are. */
int find_room(const Level *level, const char *name);
bool write_png(const char *path, SDL_Surface *picture, Diagnostics *diagnostics);
/* In quotes, on standard output. */
void print_json_string(const char *text);
