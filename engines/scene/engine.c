/* The order of a tick, and how one scene follows another. */
#include "scene/engine.h"

#include "scene/state.h"

/* As in "01:7,6|02:10,3". */
static const Spelling ball_spelling = {':', ',', '|'};

/* Collected balls stay collected, and a button that is still held has to be pressed anew. */
static void begin_scene(Run *run, int room)
{
    State *state = state_of(run);
    state->room = room;
    const Scene *scene = scene_of(run);
    Buttons held = state->hero.held;
    state->hero = runner_at(scene->terrain, runner_box_in(scene->start, BLOCK));
    state->hero.held = held;
    state->hero.faces_left = scene->start.x * BLOCK >= PICTURE_WIDTH / 2;
    scene_reset_enemies(run);
}

static void start(Run *run, const Fields *fields)
{
    State *state = state_of(run);
    scene_lay_out(run->cache, state);
    state->lives = (uint8_t)fields_int(fields, "lives", 1, LIVES, LIVES);
    begin_scene(run, fields_room(fields, run->world));
    state->balls = collection_read(&cache_of(run)->balls, fields, "balls", ball_spelling);

    const Terrain *terrain = scene_of(run)->terrain;
    Point place;
    if (fields_point(fields, "place", &place)) {
        Box box = box_at(place, state->hero.body.size);
        if (box.y < PICTURE_HEIGHT && !terrain_blocks(terrain, box))
            state->hero = runner_at(terrain, box);
    }
}

static Outcome lose_life(Run *run)
{
    State *state = state_of(run);
    Point at = hero_centre(run);
    run_emit(run, EVENT_DIE, (Point){at.x, min_int(at.y, PICTURE_HEIGHT - 1)});
    if (--state->lives == 0)
        return LOST;
    begin_scene(run, state->room);
    state->reviving = REVIVAL_TICKS;
    return PLAYING;
}

static Outcome finish_scene(Run *run, const Scene *scene)
{
    if (scene->next == NO_ROOM) {
        run_emit(run, EVENT_WIN, cell_centre(scene->end, BLOCK));
        return WON;
    }
    begin_scene(run, scene->next);
    run_emit(run, EVENT_ENTER, hero_centre(run));
    return PLAYING;
}

static void collect_balls(Run *run, const Scene *scene, Box hero)
{
    for (int i = 0; i < scene->ball_count; i++) {
        if (box_overlaps(hero, scene->balls[i].box) && !has_ball(run, i)) {
            Collection *balls = &cache_of(run)->balls;
            collection_flip(balls, balls->first[state_of(run)->room] + i);
            state_of(run)->balls++;
            run_emit(run, EVENT_COLLECT, box_centre(scene->balls[i].box));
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

    const Scene *scene = scene_of(run);
    runner_move(&state->hero, run, scene->terrain, buttons, pressed);
    Box hero = body_box(&state->hero.body);
    collect_balls(run, scene, hero);
    if (box_overlaps(hero, box_of_cell(scene->end, BLOCK)))
        return finish_scene(run, scene);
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

/* Only the scenes on the way from the first count, and that way may run in a circle. */
static void survey(Run *run, RoomSurvey *rooms)
{
    const Scene *scenes = cache_of(run)->scenes;
    bool is_behind = true;
    for (int i = run->world->first_room; i != NO_ROOM && !rooms[i].has_goal; i = scenes[i].next) {
        is_behind &= i != state_of(run)->room;
        rooms[i] = (RoomSurvey){.items = scenes[i].ball_count,
                                .items_left = collection_left_in(&cache_of(run)->balls, i),
                                .has_goal = true,
                                .was_visited = is_behind,
                                .is_cleared = is_behind};
    }
}

static const Control controls[] = {
    {BUTTONS_SIDEWAYS, "run"},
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
    .survey = survey,
    .view = scene_view,
};
