#include "play/play.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"

#include <string.h>

enum { EFFECT_PACE = 2, EFFECT_TICKS = 24 };

Play *play_new(Arena *arena, const Engine *engine, const World *world, const Fields *start)
{
    Play *play = ARENA_NEW(arena, Play, 1);
    *play = (Play){engine, run_new(arena, engine, world, start), .start = {.arena = arena}};
    fields_set_all(&play->start, start);
    return play;
}

Play *play_copy(Arena *arena, const Play *play)
{
    Play *copy = play_new(arena, play->engine, play->run->world, &play->start);
    play_restore(copy, play->run->state, play->tally);
    return copy;
}

static void forget_events(Play *play)
{
    memset(play->recent, 0, sizeof play->recent);
}

void play_restore(Play *play, const void *state, Tally tally)
{
    run_restore(play->run, state);
    play->tally = tally;
    forget_events(play);
}

static void note_events(Play *play)
{
    for (int i = 0; i < play->run->event_count; i++) {
        Event event = play->run->events[i];
        play->tally.deaths += event.kind == EVENT_DIE;
        if (event.kind == EVENT_ENTER)
            forget_events(play); /* They happened in the room that was left. */
        play->recent[play->recent_count++ % RECENT_EVENTS] = (PastEvent){event, play->tally.ticks};
    }
}

void play_tick(Play *play, Buttons buttons)
{
    play->tally.outcome = run_tick(play->run, play->engine, buttons);
    play->tally.ticks++;
    if (play->run->event_count > 0)
        note_events(play);
}

void play_until(Play *play, const Script *script, int end)
{
    end = min_int(end, script->count);
    while (play->tally.ticks < end && play->tally.outcome == PLAYING)
        play_tick(play, script->ticks[play->tally.ticks]);
}

Status play_status(Play *play)
{
    Status status = {0};
    play->engine->status(play->run, &status);
    return status;
}

void play_view(Play *play, View *view)
{
    view->tick = play->tally.ticks;
    view->size = play->engine->picture_size;
    play->engine->view(play->run, view);

    for (unsigned i = 0; i < RECENT_EVENTS; i++) {
        const PastEvent *past = &play->recent[(play->recent_count + i) % RECENT_EVENTS];
        int age = play->tally.ticks - past->tick;
        if (past->tick == 0 || age >= EFFECT_TICKS)
            continue;
        Mark *effect = view_sprite(view, event_effect(past->event.kind),
                                   box_at(past->event.at, (Point){0, 0}));
        effect->frame = age / EFFECT_PACE;
        effect->style = STYLE_ONCE;
    }
}

Fields play_progress(Play *play, Arena *arena, bool with_place)
{
    Fields fields = {.arena = arena};
    play->engine->progress(play->run, &fields);
    if (with_place) {
        Status status = play_status(play);
        fields_set(&fields, "room", "%s", play->run->world->rooms[status.room].name);
        fields_set(&fields, "place", "%d,%d", status.hero.x, status.hero.y);
    }
    return fields;
}

uint64_t play_progress_hash(Play *play)
{
    Arena *arena = arena_new();
    Fields fields = play_progress(play, arena, false);
    uint64_t hash = 0;
    /* A game that names no room is played in one go, and has nowhere to continue from. */
    int count = fields_get(&fields, "room") ? fields.count : 0;
    for (int i = 0; i < count; i++)
        hash = hash_text(hash_text(hash, fields.items[i].key), fields.items[i].value);
    arena_free(arena);
    return hash;
}

/* A room's name is the level's own text, so it is made safe, and quoted if it has a space. */
static void describe_word(Buffer *out, const char *key, Bytes text)
{
    Arena *arena = arena_new();
    const char *word = text_printable(arena, text);
    const char *quote = strchr(word, ' ') ? "\"" : "";
    buffer_printf(out, " %s=%s%s%s", key, quote, word, quote);
    arena_free(arena);
}

void play_describe(Play *play, Buffer *out)
{
    static const char *const outcomes[] = {[PLAYING] = "playing", [WON] = "won", [LOST] = "lost"};
    Status status = play_status(play);
    buffer_printf(out, "tick=%d status=%s", play->tally.ticks, outcomes[play->tally.outcome]);
    const char *room = play->run->world->rooms[status.room].name;
    describe_word(out, "room", bytes_of(path_name(room)));
    buffer_printf(out, " x=%d y=%d lives=%d deaths=%d", status.at.x, status.at.y, status.lives,
                  play->tally.deaths);
    for (int i = 0; i < MAX_COUNTERS && status.counters[i].name; i++) {
        const Counter *counter = &status.counters[i];
        if (counter->word)
            describe_word(out, counter->name, bytes_of(counter->word));
        else
            buffer_printf(out, " %s=%d", counter->name, counter->value);
    }
    if (is_borrowed(room))
        describe_word(out, "level", (Bytes){room, (size_t)(path_name(room) - 1 - room)});
}
