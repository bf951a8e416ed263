/* Sound effects and music. Every call comes from the main thread and returns at once: the device is
 * opened, and scores and files are loaded, on a thread of this module's own. With no sound device
 * every call does nothing. An Audio owns copies of all that it needs. */
#pragma once

#include "wuplay/event.h"
#include "wuplay/world.h"

enum { AUDIO_FULL_VOLUME = 100 };

typedef struct Audio Audio;

/* Call it after the first frame; it starts SDL's audio subsystem itself. It never gives NULL. It
 * begins with the launcher's sounds, at full volume, and with no music. Open one at a time. */
Audio *audio_open(void);
/* Call it before SDL_Quit. Like every function here, it does nothing with NULL. */
void audio_close(Audio *audio);

/* SDL has reported that the device is gone, as when the sound server restarts. */
void audio_lose_device(Audio *audio);
/* Call it on every tick. While there is no device it tries for one now and then, and the sound goes
 * on as it was last asked for. */
void audio_tick(Audio *audio);

/* Takes the sounds of the world's game, and the world's own sound and music files; NULL is the
 * launcher. The world may then be freed. The music goes on until audio_play_music changes it. */
void audio_set_world(Audio *audio, const World *world);

void audio_play_event(Audio *audio, Event event);
/* "move", "choose", "back", "error", "medal" or "shutter". These also sound during a pause. */
void audio_play_ui(Audio *audio, const char *name);
/* Takes a Room's `music`: 0 is the default song of the game or the launcher. It is cheap enough to
 * call on every tick, and never restarts the song that is playing. */
void audio_play_music(Audio *audio, int number);

/* Each from 0 to AUDIO_FULL_VOLUME. */
void audio_set_volumes(Audio *audio, int music, int effects);
/* Holds the music where it is, or lets it go on. Cheap to call on every tick. */
void audio_pause(Audio *audio, bool paused);
