#include "audio/mixer.h"

#include "audio/song.h"
#include "synth/synth.h"

/* Waking up costs more than mixing does, and sounds start only on ticks, so a buffer lasts one. */
enum { BUFFER_FRAMES = SYNTH_RATE / TICKS_PER_SECOND, ANY_CHANNEL = -1 };

struct Mixer {
    Arena *arena;
    SoundBank *ui, *bank;
    SoundBank *last_bank; /* kept so that a fanfare can end while the next level begins */
    Song *song;
};

Mixer *mixer_open(void)
{
    if (!device_open(BUFFER_FRAMES))
        return NULL;
    Arena *arena = arena_new();
    Mixer *mixer = ARENA_NEW(arena, Mixer, 1);
    *mixer = (Mixer){arena, .ui = bank_new(NULL), .bank = bank_new(NULL)};
    return mixer;
}

SoundBank *mixer_close(Mixer *mixer)
{
    if (!mixer)
        return NULL;
    SoundBank *bank = mixer->bank;
    song_free(mixer->song);
    bank_free(mixer->ui);
    bank_unload(bank);
    bank_free(mixer->last_bank);
    arena_free(mixer->arena);
    device_close();
    return bank;
}

/* A sound takes over from itself, so that many at once are no louder than one. Otherwise it gets a
 * free channel, or the one that has played longest. */
static int channel_for(const Mix_Chunk *chunk)
{
    for (int channel = 0; channel < MIX_CHANNELS; channel++) {
        if (sdl_mixer.Mix_Playing(channel) && sdl_mixer.Mix_GetChunk(channel) == chunk)
            return channel;
    }
    int channel = sdl_mixer.Mix_GroupAvailable(ANY_CHANNEL);
    return channel >= 0 ? channel : sdl_mixer.Mix_GroupOldest(ANY_CHANNEL);
}

static void play_cue(Mixer *mixer, const Cue *cue)
{
    Mix_Chunk *chunk = bank_sound(cue->is_ui ? mixer->ui : mixer->bank, cue->name, cue->variant);
    if (chunk)
        sdl_mixer.Mix_PlayChannel(channel_for(chunk), chunk, 0);
}

void mixer_obey(Mixer *mixer, const MixerOrders *orders)
{
    if (orders->new_bank) {
        bank_free(mixer->last_bank);
        mixer->last_bank = mixer->bank;
        mixer->bank = orders->new_bank;
    }
    sdl_mixer.Mix_Volume(ANY_CHANNEL, orders->effects_volume * MIX_MAX_VOLUME / 100);
    for (int i = 0; i < orders->cue_count; i++)
        play_cue(mixer, &orders->cues[i]);
    if (orders->song != NO_SONG)
        mixer->song = song_choose(mixer->song, mixer->bank, orders->song);
    if (mixer->song)
        song_play(mixer->song, orders->paused ? 0 : orders->music_volume);
}
