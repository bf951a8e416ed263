/* The main thread only notes its wishes. A worker sleeps until they change, and takes them to the
 * mixer without holding the lock, so neither a slow device nor a large file can stall a tick.
 * The worker lasts as long as the device does, and the wishes outlast both. */
#include "audio/audio.h"

#include "audio/mixer.h"

#include <stdio.h>
#include <string.h>

/* Ticks between tries for a device. The wait doubles, so a machine without one is left in peace. */
enum { SHORTEST_WAIT = TICKS_PER_SECOND / 2, LONGEST_WAIT = 8 * TICKS_PER_SECOND };

struct Audio {
    Arena *arena;
    bool was_heard;
    int wait, waited; /* while there is no worker */
    SDL_Thread *worker;
    SDL_atomic_t has_no_device;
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

static int work(void *context)
{
    Audio *audio = context;
    Mixer *mixer = mixer_open();
    SDL_AtomicSet(&audio->has_no_device, !mixer);
    for (Wishes wishes; mixer && take_wishes(audio, &wishes);)
        mixer_grant(mixer, &wishes);
    Kit *kit = mixer_close(mixer);
    SDL_LockMutex(audio->lock);
    if (audio->wishes.new_kit)
        kit_free(kit);
    else
        audio->wishes.new_kit = kit;
    SDL_UnlockMutex(audio->lock);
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

/* SDL's subsystems belong to the main thread. */
static void start_worker(Audio *audio)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    audio->wishes.song = audio->song;
    audio->wishes.cue_count = 0;
    audio->changed = true;
    audio->closing = false;
    SDL_AtomicSet(&audio->has_no_device, false);
    audio->worker = SDL_CreateThread(work, "sound", audio);
    if (!audio->worker)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void stop_worker(Audio *audio)
{
    if (!audio->worker)
        return;
    begin_change(audio);
    audio->closing = true;
    end_change(audio, true);
    SDL_WaitThread(audio->worker, NULL);
    audio->worker = NULL;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Audio *audio_open(void)
{
    Arena *arena = arena_new();
    Audio *audio = ARENA_NEW(arena, Audio, 1);
    *audio = (Audio){arena, .wait = LONGEST_WAIT, .song = NO_SONG};
    audio->wishes.music_volume = audio->wishes.effects_volume = AUDIO_FULL_VOLUME;
    audio->lock = SDL_CreateMutex();
    audio->wake = SDL_CreateCond();
    start_worker(audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio)
        return;
    stop_worker(audio);
    kit_free(audio->wishes.new_kit);
    SDL_DestroyCond(audio->wake);
    SDL_DestroyMutex(audio->lock);
    arena_free(audio->arena);
}

void audio_lose_device(Audio *audio)
{
    if (!audio || !audio->worker)
        return;
    /* Any other driver would take the sound card from under the server that is coming back. */
    SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
    stop_worker(audio);
    audio->wait = SHORTEST_WAIT;
    audio->waited = 0;
    audio->was_heard = true;
}

void audio_tick(Audio *audio)
{
    if (!audio)
        return;
    if (SDL_AtomicGet(&audio->has_no_device))
        stop_worker(audio);
    if (audio->worker || ++audio->waited < audio->wait)
        return;
    audio->waited = 0;
    audio->wait = min_int(2 * audio->wait, LONGEST_WAIT);
    /* A server may come up after the program. Asking for a card instead prints errors each time. */
    if (!audio->was_heard)
        SDL_SetHint(SDL_HINT_AUDIODRIVER, "pulseaudio");
    start_worker(audio);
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
