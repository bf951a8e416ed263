/* The main thread only notes its wishes. A worker sleeps until they change, and takes them to the
 * mixer without holding the lock, so neither a slow device nor a large file can stall a tick. */
#include "audio/audio.h"

#include "audio/mixer.h"

#include <stdio.h>
#include <string.h>

struct Audio {
    Arena *arena;
    SDL_Thread *worker;
    SDL_mutex *lock; /* guards all that follows */
    SDL_cond *wake;
    bool changed, closing;
    int song; /* the last that was asked for in this world */
    Wishes wishes;
};

/* Sleeps until there are new wishes. False when it is time to close. */
static bool take_wishes(Audio *audio, Wishes *wishes)
{
    SDL_LockMutex(audio->lock);
    while (!audio->changed)
        SDL_CondWait(audio->wake, audio->lock);
    bool open = !audio->closing;
    if (open) {
        *wishes = audio->wishes;
        audio->wishes.new_kit = NULL;
        audio->wishes.song = NO_SONG;
        audio->wishes.cue_count = 0;
        audio->changed = false;
    }
    SDL_UnlockMutex(audio->lock);
    return open;
}

static int work(void *audio)
{
    Mixer *mixer = mixer_open();
    for (Wishes wishes; mixer && take_wishes(audio, &wishes);)
        mixer_grant(mixer, &wishes);
    mixer_close(mixer);
    return 0;
}

static Wishes *begin_change(Audio *audio)
{
    SDL_LockMutex(audio->lock);
    return &audio->wishes;
}

static void end_change(Audio *audio, bool changed)
{
    audio->changed |= changed;
    SDL_UnlockMutex(audio->lock);
    if (changed)
        SDL_CondSignal(audio->wake);
}

Audio *audio_open(void)
{
    Arena *arena = arena_new();
    Audio *audio = ARENA_NEW(arena, Audio, 1);
    *audio = (Audio){arena, .song = NO_SONG, .wishes.song = NO_SONG};
    audio->wishes.music_volume = audio->wishes.effects_volume = AUDIO_FULL_VOLUME;
    audio->lock = SDL_CreateMutex();
    audio->wake = SDL_CreateCond();
    /* SDL's audio needs its events, which belong to the main thread. */
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    audio->worker = SDL_CreateThread(work, "sound", audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio)
        return;
    begin_change(audio);
    audio->closing = true;
    end_change(audio, true);
    SDL_WaitThread(audio->worker, NULL);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    kit_free(audio->wishes.new_kit);
    SDL_DestroyCond(audio->wake);
    SDL_DestroyMutex(audio->lock);
    arena_free(audio->arena);
}

void audio_set_world(Audio *audio, const World *world)
{
    if (!audio)
        return;
    Kit *kit = kit_new(world);
    Wishes *wishes = begin_change(audio);
    kit_free(wishes->new_kit);
    wishes->new_kit = kit;
    wishes->song = audio->song = NO_SONG;
    end_change(audio, true);
}

static bool is_waiting(const Wishes *wishes, const Cue *cue)
{
    for (const Cue *other = wishes->cues; other < wishes->cues + wishes->cue_count; other++) {
        if (other->variant == cue->variant && strcmp(other->name, cue->name) == 0)
            return true;
    }
    return false;
}

static void add_cue(Audio *audio, Cue cue, const char *name)
{
    if (!audio)
        return;
    snprintf(cue.name, sizeof cue.name, "%s", name);
    Wishes *wishes = begin_change(audio);
    bool wanted =
        wishes->effects_volume > 0 && wishes->cue_count < MAX_CUES && !is_waiting(wishes, &cue);
    if (wanted)
        wishes->cues[wishes->cue_count++] = cue;
    end_change(audio, wanted);
}

void audio_play_event(Audio *audio, Event event)
{
    add_cue(audio, (Cue){.variant = event.variant}, event_name(event.kind));
}

void audio_play_ui(Audio *audio, const char *name)
{
    add_cue(audio, (Cue){.is_ui = true}, name);
}

void audio_play_music(Audio *audio, int number)
{
    if (!audio)
        return;
    number = max_int(number, 0);
    Wishes *wishes = begin_change(audio);
    bool changed = audio->song != number;
    if (changed)
        wishes->song = audio->song = number;
    end_change(audio, changed);
}

void audio_set_volumes(Audio *audio, int music, int effects)
{
    if (!audio)
        return;
    Wishes *wishes = begin_change(audio);
    wishes->music_volume = clamp(music, 0, AUDIO_FULL_VOLUME);
    wishes->effects_volume = clamp(effects, 0, AUDIO_FULL_VOLUME);
    end_change(audio, true);
}

void audio_pause(Audio *audio, bool paused)
{
    if (!audio)
        return;
    Wishes *wishes = begin_change(audio);
    bool changed = wishes->paused != paused;
    wishes->paused = paused;
    end_change(audio, changed);
}
