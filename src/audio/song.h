/* A song that is ready to play: a built-in score, or a level's OGG or S3M file. It owns a copy
 * of all that it needs. The mixer must be open, and plays one song at a time. */
#pragma once

#include "audio/bank.h"

typedef struct Song Song;

/* The song for a Room's `music`. That is `playing` itself if it is the same one, even where the
 * bank is new; otherwise `playing`, which may be NULL, is freed. */
Song *song_choose(Song *playing, SoundBank *bank, int number);
/* Starts it, or goes on. At a volume of 0 it waits where it is, and costs nothing. */
void song_play(Song *song, int volume_percent);
void song_free(Song *song);

/* Why a level's file cannot be played as a song, or NULL. */
const char *song_problem(Bytes bytes);
