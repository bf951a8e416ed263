#include "scene/engine.h"

#include "scene/state.h"

/* As in "01:7,6|02:10,3". */
static const Spelling ball_spelling = {':', ',', '|'};

static Box start_box(const Stage *stage)
{
    return box_standing(box_feet(box_of_cell(stage->start, BLOCK)),
                        (Point){RUNNER_WIDTH, RUNNER_HEIGHT});
}

/* Collected balls stay collected, and a button that is still held has to be pressed anew. */
static void begin_scene(Run *run, int room)
{
    State *state = state_of(run);
    state->room = room;
    const Stage *stage = stage_of(run);
    Buttons held = state->hero.held;
    state->hero = runner_at(stage->terrain, start_box(stage));
    state->hero.held = held;
    state->hero.faces_left = stage->start.x * BLOCK >= PICTURE_WIDTH / 2;
    scene_reset_enemies(run);
}

static void start(Run *run, const Fields *fields)
{
    State *state = state_of(run);
    scene_lay_out(run->cache, state);
    state->lives = (uint8_t)fields_int(fields, "lives", 1, LIVES, LIVES);
    begin_scene(run, fields_room(fields, run->world));
    state->balls = collection_read(&cache_of(run)->balls, fields, "balls", ball_spelling);

    const Terrain *terrain = stage_of(run)->terrain;
    Point place;
    if (fields_point(fields, "place", &place)) {
        Box box = box_at(place, state->hero.body.size);
        if (box.y < PICTURE_HEIGHT && !terrain_blocks(terrain, box))
            state->hero = runner_at(terrain, box);
    }
}

static Point hero_centre(const State *state)
{
    return box_centre(body_box(&state->hero.body));
}

static Outcome lose_life(Run *run)
{
    State *state = state_of(run);
    Point at = hero_centre(state);
    run_emit(run, EVENT_DIE, (Point){at.x, min_int(at.y, PICTURE_HEIGHT - 1)});
    if (--state->lives == 0)
        return LOST;
    begin_scene(run, state->room);
    state->reviving = REVIVAL_TICKS;
    return PLAYING;
}

static Outcome finish_scene(Run *run, const Stage *stage)
{
    if (stage->next == NO_ROOM) {
        run_emit(run, EVENT_WIN, cell_centre(stage->end, BLOCK));
        return WON;
    }
    begin_scene(run, stage->next);
    run_emit(run, EVENT_ENTER, hero_centre(state_of(run)));
    return PLAYING;
}

static void collect_balls(Run *run, const Stage *stage, Box hero)
{
    for (int i = 0; i < stage->ball_count; i++) {
        if (box_overlaps(hero, stage->balls[i].box) && !has_ball(run, state_of(run)->room, i)) {
            Collection *balls = &cache_of(run)->balls;
            collection_flip(balls, balls->first[state_of(run)->room] + i);
            state_of(run)->balls++;
            run_emit(run, EVENT_COLLECT, box_centre(stage->balls[i].box));
        }
    }
}

static Outcome tick(Run *run, Buttons buttons)
{
    State *state = state_of(run);
    Buttons pressed = buttons & ~state->hero.held;
    state->hero.held = buttons & (BUTTON_A | BUTTON_S);
    if (state->reviving > 0) {
        state->reviving--;
        return PLAYING;
    }
    if (pressed & BUTTON_S)
        return lose_life(run);

    const Stage *stage = stage_of(run);
    runner_move(&state->hero, run, stage->terrain, buttons, pressed);
    Box hero = body_box(&state->hero.body);
    collect_balls(run, stage, hero);
    if (box_overlaps(hero, box_of_cell(stage->end, BLOCK)))
        return finish_scene(run, stage);
    if (scene_move_enemies(run, hero) || hero.y >= PICTURE_HEIGHT)
        return lose_life(run);
    return PLAYING;
}

static void status(Run *run, Status *status)
{
    const State *state = state_of(run);
    status->room = state->room;
    status->hero = body_box(&state->hero.body);
    status->at = box_corner(status->hero);
    status->lives = state->lives;
    status->at_rest = state->hero.airborne == 0 && state->reviving == 0;
    status->counters[0] = (Counter){"balls", state->balls};
}

static void progress(Run *run, Fields *fields)
{
    const State *state = state_of(run);
    fields_set(fields, "room", "%s", run->world->rooms[state->room].name);
    fields_set(fields, "lives", "%d", state->lives);
    collection_write(&cache_of(run)->balls, fields, "balls", ball_spelling);
}

static const Control controls[] = {
    {BUTTON_LEFT | BUTTON_RIGHT, "run"},
    {BUTTON_A, "jump; hold to go higher"},
    {BUTTON_S, "give up a life"},
    {0},
};

const Engine scene_engine = {
    .picture_size = {PICTURE_WIDTH, PICTURE_HEIGHT},
    .controls = controls,
    .tactics = &scene_tactics,
    .prepare = scene_prepare,
    .start = start,
    .tick = tick,
    .status = status,
    .progress = progress,
    .survey = scene_survey,
    .view = scene_view,
};
