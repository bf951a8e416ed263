#include "jsw/chart.h"

#include "base/hash.h"
#include "jsw/engine.h"

enum { MOST_STANCES = 1000000, MOST_ROPES = 4, FIRST_TABLE_SIZE = 1024 };

/* So far from having them all that no item wins the game. */
enum { NEVER_ENOUGH = -(1 << 30) };

/* Where a screen's ropes are among its poses. */
typedef struct Ropes {
    int slots[MOST_ROPES];
    int count;
} Ropes;

/* All that tells one stance from another, and where the ropes were. */
typedef struct Posture {
    Willy willy;
    Grip grip;
    Pose ropes[MOST_ROPES];
} Posture;

typedef struct Drawing {
    Chart *chart;
    Arena *arena, *scratch;
    Run *run; /* of the harmless level */
    const Place *goal;
    Posture *postures; /* of each stance */
    int posture_count;
} Drawing;

/* The slot that has that stance, or the free one where it belongs. */
static int *slot_for(const Chart *chart, uint64_t key)
{
    size_t last = (size_t)chart->table_size - 1;
    size_t at = key & last;
    while (chart->by_key[at] && chart->stances[chart->by_key[at] - 1].key != key)
        at = (at + 1) & last;
    return &chart->by_key[at];
}

int jsw_find_stance(const Chart *chart, uint64_t key)
{
    return *slot_for(chart, key) - 1;
}

static void make_table(Arena *arena, Chart *chart, int size)
{
    chart->table_size = size;
    chart->by_key = ARENA_NEW(arena, int, size);
    for (int i = 0; i < chart->stance_count; i++)
        *slot_for(chart, chart->stances[i].key) = i + 1;
}

/* Left and right together always do the same as one of them, or as neither. */
int jsw_list_steps(const Run *run, Move *moves)
{
    static const Buttons steps[] = {
        0, BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT | BUTTON_A, BUTTON_LEFT | BUTTON_A, BUTTON_A,
    };
    const State *state = run->state;
    if (state->mid_step || state->dying)
        return 0;
    /* He may fall for ever, which must show as a state that comes round again. */
    int count = willy_will_listen(&state->willy, cache_of(run)->grounds)
                    ? COUNT(steps)
                    : state->willy.fallen >= FATAL_FALL;
    for (int i = 0; i < count; i++)
        moves[i] = (Move){steps[i], TICKS_PER_STEP};
    return count;
}

static Ropes ropes_of(const Screen *screen)
{
    Ropes ropes = {.count = 0};
    const SpectrumScreen *spectrum = screen->spectrum;
    int count = spectrum ? spectrum->entity_count : screen->actor_count;
    for (int i = 0; i < count && ropes.count < MOST_ROPES; i++) {
        if (spectrum ? spectrum->entities[i].kind == ENTITY_ROPE
                     : screen->actors[i].kind == ACTOR_ROPE)
            ropes.slots[ropes.count++] = i;
    }
    return ropes;
}

/* Its grip counts the ropes alone. */
static Posture posture_of(const Run *run)
{
    const State *state = run->state;
    Ropes ropes = ropes_of(current_screen(run));
    Posture posture = {state->willy, state->grip};
    for (int i = 0; i < ropes.count; i++) {
        posture.ropes[i] = cache_of(run)->poses[ropes.slots[i]];
        if (state->grip.actor == ropes.slots[i])
            posture.grip.actor = (uint16_t)i;
    }
    if (state->willy.mode != ON_ROPE || current_screen(run)->spectrum)
        posture.grip.actor = 0;
    return posture;
}

/* It leaves out how long ago he let go of a rope. */
static uint64_t key_of(const Posture *posture)
{
    Willy willy = posture->willy;
    willy.grasp = willy.mode == ON_ROPE ? willy.grasp : 0;
    willy.was_standing = false;
    uint64_t key = hash_bytes(0, (Bytes){(const char *)&willy, sizeof willy});
    key = hash_pair(key, posture->grip.actor, posture->grip.dot);
    for (int i = 0; i < MOST_ROPES && posture->willy.mode == ON_ROPE; i++)
        key = hash_pair(key, posture->ropes[i].place, posture->ropes[i].heading);
    return key;
}

uint64_t jsw_stance_key(const Run *run)
{
    Posture posture = posture_of(run);
    return key_of(&posture);
}

static const World *harmless_copy(Arena *arena, const World *world)
{
    World *copy = world_shallow_copy(arena, world);
    for (Room *room = copy->rooms; room < copy->rooms + copy->room_count; room++) {
        const Thing *things = room->things;
        int count = room->thing_count;
        room->things = ARENA_NEW(arena, Thing, count);
        room->thing_count = 0;
        for (int i = 0; i < count; i++) {
            Role role = thing_kind(world, &things[i])->role;
            if (role == ROLE_START || role == ROLE_ITEM || role == ROLE_ROPE)
                room->things[room->thing_count++] = things[i];
        }
    }
    return copy;
}

static void take_posture(Run *run, const Posture *posture)
{
    State *state = run->state;
    const Cache *cache = run->cache;
    *state = (State){.collected = NEVER_ENOUGH, .willy = posture->willy, .grip = posture->grip};
    state->safe_place.is_here = true; /* so that he does not look for one */
    memcpy(cache->poses, posture->ropes,
           (size_t)min_int(cache->most_poses, MOST_ROPES) * sizeof(Pose));
}

static int add_stance(Drawing *drawing, const Posture *posture)
{
    Chart *chart = drawing->chart;
    uint64_t key = key_of(posture);
    int number = jsw_find_stance(chart, key);
    if (number != NO_STANCE)
        return number;
    chart->is_whole &= chart->stance_count < MOST_STANCES;
    if (chart->stance_count == MOST_STANCES)
        return NO_STANCE;
    if (2 * chart->stance_count >= chart->table_size)
        make_table(drawing->arena, chart, 4 * chart->table_size);
    *slot_for(chart, key) = chart->stance_count + 1;
    *ARENA_PUSH(drawing->scratch, drawing->postures, drawing->posture_count) = *posture;
    *ARENA_PUSH(drawing->arena, chart->stances, chart->stance_count) =
        (Stance){key, posture->willy.room, .first_into = -1};
    return chart->stance_count - 1;
}

/* A death may bring him back to any place where he has stood. */
static void add_safe_place(Drawing *drawing, int room, Point at, int facing)
{
    Posture posture = {
        {.room = (int16_t)room, .x = (int16_t)at.x, .y = (int16_t)at.y, .facing = (int8_t)facing}};
    const Screen *screen = &cache_of(drawing->run)->screens[room];
    for (int i = ropes_of(screen).count - 1; i >= 0; i--)
        posture.ropes[i] =
            screen->spectrum ? screen->spectrum->entities[i].first : screen->actors[i].first;
    add_stance(drawing, &posture);
}

static void add_gain(Drawing *drawing, int prize)
{
    Chart *chart = drawing->chart;
    chart->may_get[prize] = true;
    for (int i = chart->gain_count - 1; i >= 0 && chart->gains[i].hop == chart->hop_count; i--) {
        if (chart->gains[i].prize == prize)
            return;
    }
    *ARENA_PUSH(drawing->arena, chart->gains, chart->gain_count) = (Gain){chart->hop_count, prize};
}

/* Each item is put back as soon as it is noted. */
static void note_gains(Drawing *drawing, const Cache *real)
{
    Run *run = drawing->run;
    State *state = run->state;
    Collection *items = &cache_of(run)->items;
    for (int item = items->first[state->willy.room]; state->collected > NEVER_ENOUGH; item++) {
        if (collection_has(items, item)) {
            add_gain(drawing, item);
            collection_flip(items, item);
            state->collected--;
        }
    }
    if (state->willy.room == real->bed.room && state->willy.x / CELL <= real->bed.cell.x)
        add_gain(drawing, bed_prize(real));
    if (drawing->goal && state->willy.room == drawing->goal->room &&
        box_overlaps(willy_box(&state->willy, real->grounds),
                     box_of_cell(drawing->goal->cell, CELL)))
        add_gain(drawing, goal_prize(real));
}

static void try_move(Drawing *drawing, const Cache *real, int from, Buttons buttons)
{
    Run *run = drawing->run;
    Chart *chart = drawing->chart;
    const Willy *willy = &state_of(run)->willy;
    int gain_count = chart->gain_count;
    int ticks = 0;
    Outcome outcome = PLAYING;
    for (Move unused[MAX_MOVES]; outcome == PLAYING && ticks < LONGEST_HOP &&
                                 (ticks == 0 || jsw_list_steps(run, unused) == 0);) {
        state_of(run)->mid_step = true;
        outcome = run_tick(run, &jsw_engine, ticks == 0 ? buttons : 0);
        ticks += TICKS_PER_STEP;
        note_gains(drawing, real);
        if (ticks == TICKS_PER_STEP && willy->mode == JUMPING &&
            willy_stands_firm(willy, real->grounds))
            add_safe_place(drawing, willy->room, (Point){willy->x, willy->y}, willy->facing);
    }
    Posture posture = posture_of(run);
    int to = outcome == PLAYING ? add_stance(drawing, &posture) : NO_STANCE;
    for (int i = gain_count; outcome != PLAYING && i < chart->gain_count; i++) {
        chart->gains[i].is_fatal = true;
        to = from;
    }
    const Hop *last = chart->hop_count > 0 ? &chart->hops[chart->hop_count - 1] : NULL;
    bool is_repeat = last && last->from == from && last->to == to && last->ticks == ticks;
    if (to == NO_STANCE || (is_repeat && gain_count == chart->gain_count)) {
        chart->gain_count = gain_count;
        return;
    }
    *ARENA_PUSH(drawing->arena, chart->hops, chart->hop_count) =
        (Hop){from, to, ticks, chart->stances[to].first_into};
    chart->stances[to].first_into = chart->hop_count - 1;
}

/* A rope is tried at only that moment of its swing at which he first came there. Neighbouring
 * stances come at other moments, so between them they find the ways to it. */
static void try_moves(Drawing *drawing, const Cache *real, int number)
{
    Chart *chart = drawing->chart;
    const Posture posture = drawing->postures[number];
    const Willy *willy = &posture.willy;
    chart->is_whole &= ropes_of(&real->screens[willy->room]).count == 0;
    if (willy_stands_firm(willy, real->grounds))
        add_safe_place(drawing, willy->room, (Point){willy->x, willy->y}, willy->facing);

    Move moves[MAX_MOVES];
    moves[0] = (Move){0};
    take_posture(drawing->run, &posture);
    int count = max_int(jsw_list_steps(drawing->run, moves), 1);
    int first_hop = chart->hop_count;
    int first_gain = chart->gain_count;
    for (int i = 0; i < count; i++) {
        take_posture(drawing->run, &posture);
        try_move(drawing, real, number, moves[i].buttons);
    }
    Stance *stance = &chart->stances[number];
    stance->first_hop = first_hop;
    stance->hop_count = chart->hop_count - first_hop;
    stance->first_gain = first_gain;
    stance->gain_count = chart->gain_count - first_gain;
}

/* Under the rules of 1984, an item is also taken by whatever is white. */
static bool may_be_whitened(const SpectrumScreen *spectrum, Point cell)
{
    for (const Entity *entity = spectrum->entities;
         entity < spectrum->entities + spectrum->entity_count; entity++) {
        bool shares_rows = cell.y >= entity->y / CELL && cell.y <= entity->y / CELL + 2;
        bool shares_columns = wrap(cell.x - entity->column, SCREEN_WIDTH) < 2;
        bool is_white = colour_is_white(entity->values[GUARDIAN_COLOUR]);
        if (entity->kind == ENTITY_ARROW        ? cell.y == entity->y / CELL
            : entity->kind == ENTITY_HORIZONTAL ? is_white && (shares_rows || cell.x == 0)
            : entity->kind == ENTITY_VERTICAL   ? is_white && shares_columns
                                                : entity->kind != ENTITY_ROPE && shares_columns)
            return true;
    }
    return false;
}

/* What guardians and arrows may do for him in the screens that he gets to. */
static void allow_for_the_missing(Drawing *drawing, const Run *run)
{
    const Cache *real = run->cache;
    Chart *chart = drawing->chart;
    bool *was_met = ARENA_NEW(drawing->scratch, bool, run->world->room_count);
    for (int i = 0; i < chart->stance_count; i++)
        was_met[chart->stances[i].room] = true;
    for (int room = 0; room < run->world->room_count; room++) {
        const Screen *screen = &real->screens[room];
        if (!screen->spectrum || !was_met[room])
            continue;
        for (int item = real->items.first[room]; item < real->items.first[room + 1]; item++) {
            bool is_stray = may_be_whitened(screen->spectrum, real->items.places[item].cell);
            chart->may_get[item] |= is_stray;
            chart->has_stray_items |= is_stray;
        }
    }
}

const Chart *jsw_draw_chart(Run *run, const Place *goal)
{
    const State *state = run->state;
    const Cache *real = run->cache;
    Chart *chart = ARENA_NEW(run->arena, Chart, 1);
    chart->may_get = ARENA_NEW(run->arena, bool, goal_prize(real) + 1);
    chart->hops = ARENA_NEW(run->arena, Hop, 0);
    chart->gains = ARENA_NEW(run->arena, Gain, 0);
    chart->is_whole = true;
    make_table(run->arena, chart, FIRST_TABLE_SIZE);
    Arena *scratch = arena_new();
    Drawing drawing = {
        chart, run->arena, scratch,
        run_new(scratch, &jsw_engine, harmless_copy(scratch, run->world), &(Fields){0}), goal};

    Posture posture = posture_of(run);
    if (!state->dying)
        add_stance(&drawing, &posture);
    add_safe_place(&drawing, state->safe_place.room,
                   (Point){state->safe_place.x, state->safe_place.y}, state->safe_place.facing);
    for (int i = 0; i < chart->stance_count; i++)
        try_moves(&drawing, real, i);
    allow_for_the_missing(&drawing, run);
    arena_free(scratch);
    return chart;
}
