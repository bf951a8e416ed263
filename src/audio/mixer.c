#include "audio/mixer.h"

#include "audio/song.h"
#include "synth/synth.h"

/* Waking up costs more than mixing does, and sounds start only on ticks, so a buffer lasts one. */
enum { BUFFER_FRAMES = SYNTH_RATE / TICKS_PER_SECOND, ANY_CHANNEL = -1 };

struct Mixer {
    Arena *arena;
    Kit *ui, *kit;
    Kit *last_kit; /* kept so that a fanfare can end while the next level begins */
    Song *song;
};

Mixer *mixer_open(void)
{
    if (!device_open(BUFFER_FRAMES))
        return NULL;
    Arena *arena = arena_new();
    Mixer *mixer = ARENA_NEW(arena, Mixer, 1);
    *mixer = (Mixer){arena, .ui = kit_new(NULL), .kit = kit_new(NULL)};
    return mixer;
}

Kit *mixer_close(Mixer *mixer)
{
    if (!mixer)
        return NULL;
    Kit *kit = mixer->kit;
    song_free(mixer->song);
    kit_free(mixer->ui);
    kit_unload(kit);
    kit_free(mixer->last_kit);
    arena_free(mixer->arena);
    device_close();
    return kit;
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
    Mix_Chunk *chunk = kit_sound(cue->is_ui ? mixer->ui : mixer->kit, cue->name, cue->variant);
    if (chunk)
        sdl_mixer.Mix_PlayChannel(channel_for(chunk), chunk, 0);
}

void mixer_grant(Mixer *mixer, const Wishes *wishes)
{
    if (wishes->new_kit) {
        kit_free(mixer->last_kit);
        mixer->last_kit = mixer->kit;
        mixer->kit = wishes->new_kit;
    }
    sdl_mixer.Mix_Volume(ANY_CHANNEL, wishes->effects_volume * MIX_MAX_VOLUME / 100);
    for (int i = 0; i < wishes->cue_count; i++)
        play_cue(mixer, &wishes->cues[i]);
    if (wishes->song != NO_SONG)
        mixer->song = song_choose(mixer->song, mixer->kit, wishes->song);
    if (mixer->song)
        song_play(mixer->song, wishes->paused ? 0 : wishes->music_volume);
}
