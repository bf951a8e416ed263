/* What an attempt leaves in the saves. A saved game gives way only to its own continuation, to a
 * game that is further on, or when the player says so. */
#pragma once

#include "player/attempt.h"

/* Where its game would go on from. The fields of a lost game bring new lives. */
Bookmark bookmark_of_attempt(Arena *arena, const Attempt *attempt);
/* Never 0. */
uint64_t bookmark_hash(const Bookmark *bookmark);

/* The level's saved game if it is not this attempt's, or else NULL. Good until the next sync. */
const Bookmark *other_saved_game(const Attempt *attempt);
/* Whether it has achieved something that is not saved, because the saved game is further on. */
bool has_unsaved_progress(const Attempt *attempt);
void replace_saved_game(Attempt *attempt);

/* With these, attempt.c stores what has just happened. */
void keep_milestone(Attempt *attempt);
void keep_progress(Attempt *attempt, bool is_leaving, Diagnostics *diagnostics);
void keep_win(Attempt *attempt, Diagnostics *diagnostics);
/* Waits for the search that a win began, if any. Continue then leads to the level that it found. */
void keep_next_level(Attempt *attempt);
bool keep_recording(const Attempt *attempt, Diagnostics *diagnostics);
