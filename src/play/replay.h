/* A replay file: where play started, the buttons of every tick, and checks along the way.
 * docs/replays.md gives the format. */
#pragma once

#include "levels/level.h"
#include "play/play.h"

/* The state line that a replay expects after a tick. */
typedef struct Check {
    int tick;
    const char *state;
    size_t offset; /* in the replay's source */
} Check;

/* Lives in the arena that it was read into. */
typedef struct Replay {
    Source source;
    const char *game;
    const char *level; /* for level_open */
    uint64_t fingerprint;
    Fields start;
    Script input;
    Check *checks;
    int check_count;
} Replay;

/* Both give NULL after reporting an error. */
Replay *replay_read(Arena *arena, const char *path, Diagnostics *diagnostics);
Replay *replay_parse(Arena *arena, const Source *source, Diagnostics *diagnostics);

/* Plays the input from `start` to work out the checks, and writes the file atomically. */
bool replay_write(const char *path, const Level *level, const Fields *start, const Script *input,
                  Diagnostics *diagnostics);

/* Reports an error if the replay is another game's or starts in a room that is gone, and a warning
 * if the level has changed since it was recorded. */
bool replay_suits(const Replay *replay, const Level *level, Diagnostics *diagnostics);
/* Plays it all on a new Play, and reports the first check that fails. */
bool replay_verify(const Replay *replay, Play *play, Diagnostics *diagnostics);

/* By its name alone. */
bool is_replay_path(const char *path);
/* Where a level's own replay belongs, whether or not it has one: "level2.replay". */
const char *replay_path_beside(Arena *arena, const Level *level);
