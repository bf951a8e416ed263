#include "player/room_timer.h"

#include "play/headway.h"

static Visit *present_visit(const RoomTimer *timer)
{
    return &timer->visits[timer->count - 1];
}

static void add_visit(RoomTimer *timer, int room, const RoomSurvey *survey)
{
    Tally tally = timer->play->tally;
    *ARENA_PUSH(timer->arena, timer->visits, timer->count) =
        (Visit){room, tally.ticks, .deaths = tally.deaths,
                .is_fair = survey && survey->items_left == survey->items && !survey->is_cleared &&
                           !survey->is_hub,
                .has_goal = survey && survey->has_goal};
}

RoomTimer room_timer_begin(Arena *arena, Play *play)
{
    RoomTimer timer = {arena, play};
    int room = play_status(play).room;
    bool is_timed = play->run->world->room_count > 1 && !fields_get(&play->start, "place");
    add_visit(&timer, room, is_timed ? &headway_of(arena, play).rooms[room] : NULL);
    return timer;
}

void room_timer_catch_up(RoomTimer *timer)
{
    int now = timer->play->tally.ticks;
    while (present_visit(timer)->began > now)
        timer->count--;
    if (present_visit(timer)->ended > now)
        present_visit(timer)->ended = 0;
    int room = play_status(timer->play).room;
    if (room != present_visit(timer)->room)
        add_visit(timer, room, NULL);
}

static bool may_clear_a_room(const Play *play)
{
    const Run *run = play->run;
    return play->tally.outcome == WON || run_saw(run, EVENT_COLLECT) ||
           run_saw(run, EVENT_POWER_UP) || run_saw(run, EVENT_KILL) || run_saw(run, EVENT_EXPLODE);
}

/* Dying or giving up may also take him elsewhere. */
static bool has_crossed(const RoomTimer *timer, int room, Buttons buttons)
{
    const Visit *visit = present_visit(timer);
    bool has_come_back = timer->count > 1 && visit[-1].room == room;
    return room != visit->room && !has_come_back && !(buttons & BUTTON_S) &&
           timer->play->tally.deaths == visit->deaths;
}

Milestone room_timer_follow(RoomTimer *timer, Buttons buttons)
{
    Play *play = timer->play;
    Visit *visit = present_visit(timer);
    Milestone milestone = {NO_ROOM, NO_ROOM};
    int room = play_status(play).room;
    bool is_timing = visit->is_fair && visit->ended == 0;
    if (room == visit->room && !(is_timing && visit->has_goal && may_clear_a_room(play)))
        return milestone;

    Arena *arena = arena_new();
    Headway headway = headway_of(arena, play);
    bool is_done =
        visit->has_goal ? headway.rooms[visit->room].is_cleared : has_crossed(timer, room, buttons);
    if (is_timing && is_done) {
        visit->ended = play->tally.ticks;
        milestone.finished = visit->room;
        milestone.is_cleared = visit->has_goal;
        milestone.ticks = visit->ended - visit->began;
    }
    if (room != visit->room) {
        add_visit(timer, room, &headway.rooms[room]);
        milestone.entered = room;
    }
    arena_free(arena);
    return milestone;
}
