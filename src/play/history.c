#include "play/history.h"

#include <string.h>

enum { FIRST_INTERVAL = 128, FEWEST_SNAPSHOTS = 2 };

static void thin_out(History *history)
{
    /* Swapping keeps the dropped snapshots' memory for the next ones. */
    history->snapshot_count = (history->snapshot_count + 1) / 2;
    for (int i = 1; i < history->snapshot_count; i++) {
        Snapshot dropped = history->snapshots[i];
        history->snapshots[i] = history->snapshots[2 * i];
        history->snapshots[2 * i] = dropped;
    }
    history->interval *= 2;
}

static bool snapshot_is_due(const History *history)
{
    return history->play->tally.ticks == history->snapshot_count * history->interval;
}

static void snapshot_if_due(History *history)
{
    if (snapshot_is_due(history) && history->snapshot_count == history->most_snapshots)
        thin_out(history);
    if (!snapshot_is_due(history))
        return;
    const Run *run = history->play->run;
    Snapshot *snapshot = &history->snapshots[history->snapshot_count++];
    if (!snapshot->state)
        snapshot->state = arena_alloc(history->log.arena, 1, run->state_size);
    memcpy(snapshot->state, run->state, run->state_size);
    snapshot->tally = history->play->tally;
}

History *history_new(Arena *arena, Play *play)
{
    int most =
        clamp((int)(HISTORY_BUDGET / play->run->state_size), FEWEST_SNAPSHOTS, MAX_SNAPSHOTS);
    History *history = ARENA_NEW(arena, History, 1);
    *history = (History){.play = play,
                         .log.arena = arena,
                         .interval = FIRST_INTERVAL,
                         .snapshots = ARENA_NEW(arena, Snapshot, most),
                         .most_snapshots = most};
    snapshot_if_due(history);
    return history;
}

static void step(History *history)
{
    play_tick(history->play, history->log.ticks[history->play->tally.ticks]);
    snapshot_if_due(history);
}

static void log_buttons(History *history, int tick, Buttons buttons)
{
    if (tick == history->log.count)
        script_add(&history->log, buttons, 1);
    history->log.ticks[tick] = buttons;
    history->end = tick + 1;
}

void history_tick(History *history, Buttons buttons)
{
    int now = history->play->tally.ticks;
    history->snapshot_count = min_int(history->snapshot_count, now / history->interval + 1);
    log_buttons(history, now, buttons);
    step(history);
}

void history_load(History *history, const Script *script)
{
    history_seek(history, 0);
    history->snapshot_count = 1;
    history->end = 0;
    for (int tick = 0; tick < script->count; tick++)
        log_buttons(history, tick, script->ticks[tick]);
}

void history_seek(History *history, int tick)
{
    Play *play = history->play;
    tick = clamp(tick, 0, history->end);
    const Snapshot *nearest =
        &history->snapshots[min_int(tick / history->interval, history->snapshot_count - 1)];
    if (tick < play->tally.ticks || nearest->tally.ticks > play->tally.ticks + 1)
        play_restore(play, nearest->state, nearest->tally);
    while (play->tally.ticks < tick && play->tally.outcome == PLAYING)
        step(history);
    if (play->tally.outcome != PLAYING)
        history->end = play->tally.ticks;
}

Script history_script(const History *history)
{
    return (Script){NULL, history->log.ticks,
                    min_int(history->play->tally.ticks, MAX_REPLAY_TICKS)};
}
