/* The sound device, and all that plays on it. These calls may be slow, and come from one thread. */
#pragma once

#include "audio/kit.h"

enum { MAX_CUES = 16, NO_SONG = -1 };

/* A sound to start. */
typedef struct Cue {
    char name[16];
    int variant;
    bool is_ui;
} Cue;

/* What the player should hear from now on. */
typedef struct Wishes {
    Kit *new_kit; /* or NULL; the mixer takes it over */
    int song;     /* a Room's `music`, or NO_SONG to leave the music as it is */
    int music_volume, effects_volume;
    bool paused;
    Cue cues[MAX_CUES];
    int cue_count;
} Wishes;

typedef struct Mixer Mixer;

/* SDL's audio must have been started. NULL if there is no sound device. It begins with the
 * launcher's kit. */
Mixer *mixer_open(void);
/* Hands back the kit that it had last. */
Kit *mixer_close(Mixer *mixer);
void mixer_grant(Mixer *mixer, const Wishes *wishes);
