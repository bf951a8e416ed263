/* The sound device, and all that plays on it. These calls may be slow, and come from one thread. */
#pragma once

#include "audio/bank.h"

enum { MAX_CUES = 16, NO_SONG = -1 };

/* A sound to start. */
typedef struct Cue {
    char name[16];
    int variant;
    bool is_ui;
} Cue;

/* What the player should hear from now on. */
typedef struct MixerOrders {
    SoundBank *new_bank; /* or NULL; the mixer takes it over */
    int song;            /* a Room's `music`, or NO_SONG to leave the music as it is */
    int music_volume, effects_volume;
    bool paused;
    Cue cues[MAX_CUES];
    int cue_count;
} MixerOrders;

typedef struct Mixer Mixer;

/* SDL's audio must have been started. NULL if there is no sound device. It begins with the
 * launcher's bank. */
Mixer *mixer_open(void);
/* Hands back the bank that it had last. */
SoundBank *mixer_close(Mixer *mixer);
void mixer_obey(Mixer *mixer, const MixerOrders *orders);
