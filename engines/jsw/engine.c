/* The order of a step: actors, Willy, collisions, items. And what happens after a death. */
#include "jsw/engine.h"

#include "jsw/state.h"

static void emit(Run *run, EventKind kind)
{
    const State *state = run->state;
    run_emit(run, kind, box_centre(willy_box(&state->willy, cache_of(run)->grounds)));
}

static Outcome die(Run *run)
{
    State *state = run->state;
    emit(run, EVENT_DIE);
    state->dying = DYING_STEPS;
    if (state->lives == 0)
        return LOST;
    state->lives--;
    return PLAYING;
}

static void return_to_safe_place(Run *run)
{
    State *state = run->state;
    SafePlace safe_place = state->safe_place;
    bool elsewhere = safe_place.room != state->willy.room;
    state->willy = (Willy){safe_place.room, safe_place.x, safe_place.y, safe_place.facing};
    jsw_reset_screen(run);
    if (elsewhere)
        emit(run, EVENT_ENTER);
}

/* Whether he could come back to life here, and have time to look round. */
static bool is_safe(const Run *run, const Willy *willy)
{
    const Ground *grounds = cache_of(run)->grounds;
    if (!willy_stands_firm(willy, grounds) || willy_is_in_wall(willy, grounds) ||
        willy_touches_killer(willy, grounds) || willy->skew)
        return false;
    const Screen *screen = current_screen(run);
    Box box = willy_box(willy, grounds);
    for (int i = 0; screen->spectrum && i < screen->spectrum->entity_count; i++) {
        Box opening = screen->spectrum->entities[i].opening;
        if (opening.w > 0 && box_overlaps(opening, box))
            return false;
    }
    for (int i = 0; i < screen->actor_count; i++) {
        if (screen->actors[i].kind != ACTOR_ROPE && box_overlaps(screen->actors[i].opening, box))
            return false;
    }
    return true;
}

static void look_for_safe_place(Run *run)
{
    State *state = run->state;
    const Willy *willy = &state->willy;
    if (!state->safe_place.is_here && is_safe(run, willy))
        state->safe_place =
            (SafePlace){willy->room, willy->x, willy->y, willy->facing, .is_here = true};
}

static void move_actors(Run *run, const Screen *screen)
{
    Pose *poses = cache_of(run)->poses;
    for (int i = 0; i < screen->actor_count; i++) {
        actor_move(&screen->actors[i], &poses[i]);
        if (screen->actors[i].kind == ACTOR_ARROW && arrow_is_heard(poses[i]))
            emit(run, EVENT_WARN);
    }
}

static void report_movement(Run *run, const Willy *before, const Willy *after)
{
    if (after->mode == JUMPING && after->jump == 0)
        emit(run, EVENT_JUMP);
    else if (after->mode == STANDING && before->mode != STANDING)
        emit(run, EVENT_LAND);
    else if (after->mode == STANDING && after->x / CELL != before->x / CELL)
        emit(run, EVENT_STEP);
}

static StepEnd move_willy(Run *run, const Screen *screen, Buttons buttons)
{
    State *state = run->state;
    Willy *willy = &state->willy;
    Willy before = *willy;
    Grip *grip = &state->grip;
    const Ground *grounds = cache_of(run)->grounds;
    grip->wait -= grip->wait > 0;
    StepEnd end = willy->mode == ON_ROPE
                      ? rope_ride(willy, grip, &screen->actors[grip->actor],
                                  cache_of(run)->poses[grip->actor], grounds, buttons)
                      : willy_step(willy, grounds, buttons);
    if (end == STAYED)
        report_movement(run, &before, willy);
    return end;
}

static void reach_for_rope(Run *run, int actor, const Mask *mask, Box box)
{
    State *state = run->state;
    if (state->willy.mode == ON_ROPE || state->grip.wait > 0)
        return;
    const Actor *rope = &current_screen(run)->actors[actor];
    int dot = rope_touched_dot(rope, cache_of(run)->poses[actor], mask, box);
    if (dot == NO_DOT)
        return;
    state->grip.actor = (uint16_t)actor;
    rope_grab(&state->willy, &state->grip, rope, cache_of(run)->poses[actor], dot);
    emit(run, EVENT_CATCH);
}

static StepEnd meet_actors(Run *run, const Screen *screen, Box box)
{
    const State *state = run->state;
    const Outline *outline = screen->willy;
    const Mask *mask =
        &outline->masks[willy_frame(&state->willy, outline)][state->willy.facing < 0];
    box.w = outline->width;
    for (int i = 0; i < screen->actor_count; i++) {
        if (screen->actors[i].kind == ACTOR_ROPE)
            reach_for_rope(run, i, mask, box);
        else if (actor_kills(&screen->actors[i], cache_of(run)->poses[i], mask, box))
            return DIED;
    }
    return STAYED;
}

static void take_item(Run *run, int item)
{
    Collection *items = &cache_of(run)->items;
    if (collection_has(items, item))
        return;
    collection_flip(items, item);
    state_of(run)->collected++;
    run_emit(run, EVENT_COLLECT, cell_centre(items->places[item].cell, CELL));
}

static void collect_items(Run *run, int room, Box box)
{
    const Collection *items = &cache_of(run)->items;
    for (int y = box.y / CELL; y <= (box.y + box.h - 1) / CELL; y++) {
        for (Point cell = {box.x / CELL, y}; cell.x <= box.x / CELL + 1; cell.x++) {
            if (room_kind_at(run->world, &run->world->rooms[room], cell)->role == ROLE_ITEM)
                take_item(run, collection_find(items, (Place){room, cell}));
        }
    }
}

static StepEnd step_as_in_1984(Run *run, const Screen *screen, Buttons buttons)
{
    State *state = run->state;
    const Cache *cache = run->cache;
    SpectrumScreen *spectrum = screen->spectrum;
    Willy *willy = &state->willy;
    Willy before = *willy;
    if (entities_move(spectrum->entities, cache->poses, spectrum->entity_count))
        emit(run, EVENT_WARN);
    StepEnd end = spectrum_move_willy(willy, cache->grounds, buttons);
    if (end != STAYED)
        return end;
    report_movement(run, &before, willy);
    end = spectrum_draw(spectrum, (SpectrumState){willy, cache->poses, &state->belt_turns},
                        cache->grounds, has_all_items(run));
    if (end != STAYED)
        return end;
    if (willy->mode == ON_ROPE && before.mode != ON_ROPE)
        emit(run, EVENT_CATCH);
    const Collection *items = &cache->items;
    for (int item = items->first[willy->room]; item < items->first[willy->room + 1]; item++) {
        if (spectrum_takes_item(spectrum, items->places[item].cell))
            take_item(run, item);
    }
    return STAYED;
}

static StepEnd live_one_step(Run *run, Buttons buttons)
{
    State *state = run->state;
    const Screen *screen = current_screen(run);
    if (screen->spectrum)
        return step_as_in_1984(run, screen, buttons);
    move_actors(run, screen);
    StepEnd end = move_willy(run, screen, buttons);
    if (end != STAYED)
        return end;
    Box box = willy_box(&state->willy, cache_of(run)->grounds);
    if (meet_actors(run, screen, box) == DIED)
        return DIED;
    collect_items(run, state->willy.room, box);
    return STAYED;
}

static Outcome step(Run *run, Buttons buttons)
{
    State *state = run->state;
    bool gives_up = (buttons & BUTTON_S) && !state->gave_up;
    state->gave_up = (buttons & BUTTON_S) != 0;
    if (state->dying > 0) {
        if (--state->dying == 0)
            return_to_safe_place(run);
        return PLAYING;
    }
    look_for_safe_place(run);
    StepEnd end = gives_up ? DIED : live_one_step(run, buttons);
    if (end == DIED)
        return die(run);
    if (end == ENTERED) {
        state->safe_place.is_here = false;
        jsw_reset_screen(run);
        emit(run, EVENT_ENTER);
    }
    const Cache *cache = run->cache;
    bool last_item_wins = cache->bed.room == NO_ROOM && state->collected > 0;
    if (end != IN_BED && !(last_item_wins && has_all_items(run)))
        return PLAYING;
    emit(run, EVENT_WIN);
    return WON;
}

/* A step takes two ticks, and heeds what was held on either. */
static Outcome tick(Run *run, Buttons buttons)
{
    State *state = run->state;
    buttons = (buttons | state->latched) & (BUTTONS_SIDEWAYS | BUTTON_A | BUTTON_S);
    state->mid_step = !state->mid_step;
    state->latched = state->mid_step ? buttons : 0;
    return state->mid_step ? PLAYING : step(run, buttons);
}

static void status(Run *run, Status *status)
{
    const State *state = run->state;
    const Cache *cache = run->cache;
    const Willy *willy = &state->willy;
    status->room = willy->room;
    status->at = (Point){willy->x, willy->y};
    status->hero = willy_box(willy, cache->grounds);
    status->lives = state->lives;
    status->at_rest = willy->mode == STANDING && !state->mid_step && !state->dying;
    status->counters[0] = (Counter){"items", state->collected};
    status->counters[1] = (Counter){"total", cache->items.count};
}

static void survey(Run *run, RoomSurvey *rooms)
{
    for (int i = 0; i < run->world->room_count; i++) {
        const Collection *items = &cache_of(run)->items;
        RoomSurvey *room = &rooms[i];
        room->items = collection_count_in(items, i);
        room->items_left = collection_left_in(items, i);
        room->has_goal = room->items > 0;
        room->is_cleared = room->has_goal && room->items_left == 0;
        room->was_visited = room->items_left < room->items;
    }
}

static const Control controls[] = {
    {BUTTONS_SIDEWAYS, "walk, climb a rope", "OP"},
    {BUTTON_A, "jump"},
    {BUTTON_S, "give up a life"},
    {0},
};

const Engine jsw_engine = {
    .picture_size = {PICTURE_WIDTH, PICTURE_HEIGHT},
    .controls = controls,
    .tactics = &jsw_tactics,
    .prepare = jsw_prepare,
    .start = jsw_start,
    .tick = tick,
    .status = status,
    .progress = jsw_progress,
    .survey = survey,
    .view = jsw_view,
};
