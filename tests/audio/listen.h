/* Listens to what the mixer sends to SDL's dummy device, and makes levels that bring files. */
#pragma once

#include "audio/bank.h"
#include "support/disk.h"

/* Call it before the device is opened. */
void start_listening(void);
/* The loudest sample of the next few buffers, all mixed after this call. */
int next_peak(void);
/* These wait for the worker thread, and the test fails if it never comes to pass. */
void expect_sound_soon(void);
void expect_silence_soon(void);

/* A level of that game, in an arena of its own. */
World *level_of(const char *game);
void add_file(World *level, AssetKind kind, const char *name, Bytes bytes);

/* A mono file of 8-bit samples that all have one value. */
Bytes steady_wav(int rate, int frames, int value);
/* A quarter of a second at half of the range. */
Bytes tone_ogg(void);
/* A module whose only instrument is an AdLib one, holding one note. */
Bytes adlib_s3m(void);
/* The same without its note. */
Bytes silent_s3m(void);

void begin_catching_errors(void);
/* What was written to standard error since. */
const char *caught_errors(void);
