/* Rooms of Medley as pictures, in the format's own characters and these:
 *
 *     c  a crate: falls and is pushable     b  a bale: only pushable     y  a coin: collectible
 *     w  lava: solid and deadly             P  piece 1 up 2              p  piece 1 right 2
 *     M  a mover that goes 2 up             m  one that goes 3 right
 *     W  M, but one-way                     n  m, but to the left        N  piece 1 left 3
 *     g  a grill: a deadly floor            t  a raft: a pushable floor
 *
 * A picture of a room in play shows a feeler as F, a lift as P, and an open door as empty. */
#pragma once

#include "medley/state.h"
#include "support/support.h"

Trial *medley_trial(const char *picture);
void expect_picture(Trial *trial, const char *picture);
/* Plays a script in which nobody dies, and expects the room to look so then. */
Trial *expect_play(const char *before, const char *script, const char *after);
/* The same for each of these characters in turn, in place of each '?' in both pictures. */
void expect_of_each(const char *things, const char *before, const char *script, const char *after);
/* Expects a hero to die during the script, for each character likewise. */
void expect_death_of_each(const char *things, const char *picture, const char *script);
