/* The main thread only notes its orders. A worker sleeps until they change, and takes them to the
 * mixer without holding the lock, so neither a slow device nor a large file can stall a tick.
 * The worker lasts as long as the device does, and the orders outlast both. */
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
    MixerOrders orders;
};

/* Sleeps until there are new orders. False when it is time to close. */
static bool take_orders(Audio *audio, MixerOrders *orders)
{
    SDL_LockMutex(audio->lock);
    while (!audio->changed)
        SDL_CondWait(audio->wake, audio->lock);
    bool open = !audio->closing;
    if (open) {
        *orders = audio->orders;
        audio->orders.new_bank = NULL;
        audio->orders.song = NO_SONG;
        audio->orders.cue_count = 0;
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
    for (MixerOrders orders; mixer && take_orders(audio, &orders);)
        mixer_obey(mixer, &orders);
    SoundBank *bank = mixer_close(mixer);
    SDL_LockMutex(audio->lock);
    if (audio->orders.new_bank)
        bank_free(bank);
    else
        audio->orders.new_bank = bank;
    SDL_UnlockMutex(audio->lock);
    return 0;
}

static MixerOrders *begin_change(Audio *audio)
{
    SDL_LockMutex(audio->lock);
    return &audio->orders;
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
    audio->orders.song = audio->song;
    audio->orders.cue_count = 0;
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
    audio->orders.music_volume = audio->orders.effects_volume = AUDIO_FULL_VOLUME;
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
    bank_free(audio->orders.new_bank);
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
    SoundBank *bank = bank_new(world);
    MixerOrders *orders = begin_change(audio);
    bank_free(orders->new_bank);
    orders->new_bank = bank;
    orders->song = audio->song = NO_SONG;
    end_change(audio, true);
}

static bool is_waiting(const MixerOrders *orders, const Cue *cue)
{
    for (const Cue *other = orders->cues; other < orders->cues + orders->cue_count; other++) {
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
    MixerOrders *orders = begin_change(audio);
    bool wanted =
        orders->effects_volume > 0 && orders->cue_count < MAX_CUES && !is_waiting(orders, &cue);
    if (wanted)
        orders->cues[orders->cue_count++] = cue;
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
    MixerOrders *orders = begin_change(audio);
    bool changed = audio->song != number;
    if (changed)
        orders->song = audio->song = number;
    end_change(audio, changed);
}

void audio_set_volumes(Audio *audio, int music, int effects)
{
    if (!audio)
        return;
    MixerOrders *orders = begin_change(audio);
    orders->music_volume = clamp(music, 0, AUDIO_FULL_VOLUME);
    orders->effects_volume = clamp(effects, 0, AUDIO_FULL_VOLUME);
    end_change(audio, true);
}

void audio_pause(Audio *audio, bool paused)
{
    if (!audio)
        return;
    MixerOrders *orders = begin_change(audio);
    bool changed = orders->paused != paused;
    orders->paused = paused;
    end_change(audio, changed);
}
