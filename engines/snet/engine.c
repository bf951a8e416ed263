/* The order of a tick, and how the game stands. */
#include "snet/engine.h"

#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"

/* The buttons that act once a press. */
enum { PRESSES = BUTTON_UP | BUTTON_A | BUTTON_B | BUTTON_C | BUTTON_S };

static size_t prepare(Run *run)
{
    run->cache = snet_game_new(run);
    return snet_lay_out(run->cache, NULL);
}

static void count_timers(State *state)
{
    count_down(&state->hero.mercy);
    count_down(&state->hero.invincible);
    count_down(&state->news_timer);
    if (!state->news_timer)
        state->news = 0;
}

/* The clock skips 0 when it starts again, because movers are special on their first tick. */
static void move_room(Game *game)
{
    State *state = game->state;
    state->clock = state->clock == game->period ? 1 : state->clock + 1;
    circuit_tick(game->circuit);
    snet_place_platforms(game);
    if (state->foe_count > 0)
        snet_move_foes(game);
    if (game->rosters[GROUP_BOSSES].count > 0)
        snet_place_decks(game);
}

static void play(Game *game, Buttons held, Buttons pressed)
{
    const Hero *hero = &game->state->hero;
    count_timers(game->state);
    move_room(game);
    if (!hero->dying) {
        snet_use_weapon(game, held, pressed);
        snet_move_hero(game, held, pressed);
    }
    if (!hero->dying) /* His move may have crushed him. */
        snet_cross_edges(game);
    snet_touch_tiles(game, pressed);
    snet_move_shots(game);
    snet_work_circuit(game);
}

/* The room stands still while the hero is dead. */
static Outcome tick(Run *run, Buttons held)
{
    Game *game = snet_game_of(run);
    Hero *hero = &game->state->hero;
    Buttons pressed = held & ~hero->held;
    hero->held = held & PRESSES;
    bool is_dead = hero->dying;
    if (is_dead ? --hero->dying == 0 : pressed & BUTTON_S)
        snet_return_to_savepoint(game, is_dead);
    else if (!is_dead)
        play(game, held, pressed);

    if (game->state->bosses_left > 0 || game->bosses.count == 0)
        return PLAYING;
    run_emit(run, EVENT_WIN, snet_hero_centre(game));
    return WON;
}

static void status(Run *run, Status *status)
{
    const Game *game = snet_game_of(run);
    const State *state = game->state;
    Box box = snet_hero_box(game);
    int whole = 0;
    *status = (Status){
        .room = state->room,
        .at = box_corner(box),
        .hero = box,
        .counters = {{"health", state->hero.health},
                     {"ammo", state->hero.ammo},
                     {"weapon", state->hero.slot, snet_weapons[snet_weapon_held(state)].name},
                     {"bosses", state->bosses_left},
                     {"boss", snet_boss_health(game, &whole)},
                     {"levers", snet_count_live(game, GROUP_LEVERS)}},
    };
}

/* A room's items are its power-ups, and it is cleared once they and its bosses are gone. */
static void survey(Run *run, RoomSurvey *rooms)
{
    const Game *game = snet_game_of(run);
    for (int i = 0; i < run->world->room_count; i++) {
        const Room *room = &run->world->rooms[i];
        RoomSurvey *found = &rooms[i];
        for (int cell = 0; cell < room_area(room); cell++) {
            const TileKind *kind = room_kind(run->world, room, cell);
            if (kind->role == ROLE_POWER_UP) {
                found->items++;
                found->items_left += !snet_has_power(game->state, (PowerUp)kind->variant);
            }
        }
        found->has_goal = found->items > 0 || collection_count_in(&game->bosses, i) > 0;
        found->is_cleared =
            found->has_goal && found->items_left == 0 && collection_left_in(&game->bosses, i) == 0;
        found->was_visited = bitset_has(game->visited, i);
    }
}

static const Control controls[] = {
    {BUTTONS_SIDEWAYS, "run"},
    {BUTTON_UP | BUTTON_DOWN, "aim; up works a lever"},
    {BUTTON_A, "jump, also off walls"},
    {BUTTON_B, "use the weapon"},
    {BUTTON_C, "next weapon"},
    {BUTTON_S, "back to the savepoint"},
    {0},
};

static const char *const descriptions[CHARACTER_COUNT] = {
    "Balanced. Grapple, blox and wind.",
    "Slow and tough. Ricochet, shotgun and blox.",
    "Fast and frail. Ricochet, grapple and parasol.",
};

static const char *const portraits[CHARACTER_COUNT] = {"scout-portrait", "soldier-portrait",
                                                       "spy-portrait"};

static const Option character = {"character", snet_character_names, descriptions, portraits};

const Engine snet_engine = {
    .picture_size = {VIEW_SIZE, VIEW_SIZE},
    .controls = controls,
    .option = &character,
    .tactics = &snet_tactics,
    .prepare = prepare,
    .start = snet_start,
    .tick = tick,
    .status = status,
    .progress = snet_progress,
    .survey = survey,
    .view = snet_view,
};
