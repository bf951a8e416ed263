#include "player/journey.h"

#include "play/headway.h"

static Visit *present_visit(const Journey *journey)
{
    return &journey->visits[journey->count - 1];
}

static void add_visit(Journey *journey, int room, const RoomSurvey *survey)
{
    Tally tally = journey->play->tally;
    *ARENA_PUSH(journey->arena, journey->visits, journey->count) =
        (Visit){room, tally.ticks, .deaths = tally.deaths,
                .is_fair = survey && survey->items_left == survey->items && !survey->is_cleared &&
                           !survey->is_hub,
                .has_goal = survey && survey->has_goal};
}

Journey journey_begin(Arena *arena, Play *play)
{
    Journey journey = {arena, play};
    int room = play_status(play).room;
    bool is_timed = play->run->world->room_count > 1 && !fields_get(&play->start, "place");
    add_visit(&journey, room, is_timed ? &headway_of(arena, play).rooms[room] : NULL);
    return journey;
}

void journey_catch_up(Journey *journey)
{
    int now = journey->play->tally.ticks;
    while (present_visit(journey)->began > now)
        journey->count--;
    if (present_visit(journey)->ended > now)
        present_visit(journey)->ended = 0;
    int room = play_status(journey->play).room;
    if (room != present_visit(journey)->room)
        add_visit(journey, room, NULL);
}

static bool may_clear_a_room(const Play *play)
{
    const Run *run = play->run;
    return play->tally.outcome == WON || run_saw(run, EVENT_COLLECT) ||
           run_saw(run, EVENT_POWER_UP) || run_saw(run, EVENT_KILL) || run_saw(run, EVENT_EXPLODE);
}

/* Dying or giving up may also take him elsewhere. */
static bool has_crossed(const Journey *journey, int room, Buttons buttons)
{
    const Visit *visit = present_visit(journey);
    bool has_come_back = journey->count > 1 && visit[-1].room == room;
    return room != visit->room && !has_come_back && !(buttons & BUTTON_S) &&
           journey->play->tally.deaths == visit->deaths;
}

Milestone journey_follow(Journey *journey, Buttons buttons)
{
    Play *play = journey->play;
    Visit *visit = present_visit(journey);
    Milestone milestone = {NO_ROOM, NO_ROOM};
    int room = play_status(play).room;
    bool is_timing = visit->is_fair && visit->ended == 0;
    if (room == visit->room && !(is_timing && visit->has_goal && may_clear_a_room(play)))
        return milestone;

    Arena *arena = arena_new();
    Headway headway = headway_of(arena, play);
    bool is_done = visit->has_goal ? headway.rooms[visit->room].is_cleared
                                   : has_crossed(journey, room, buttons);
    if (is_timing && is_done) {
        visit->ended = play->tally.ticks;
        milestone.finished = visit->room;
        milestone.is_cleared = visit->has_goal;
        milestone.ticks = visit->ended - visit->began;
    }
    if (room != visit->room) {
        add_visit(journey, room, &headway.rooms[room]);
        milestone.entered = room;
    }
    arena_free(arena);
    return milestone;
}
