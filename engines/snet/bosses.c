/* The five bosses. Each goes round the same four phases: calm, warning, attack and rest. */
#include "snet/foes.h"
#include "snet/hero.h"

enum { FURIOUS = 2 };

/* How many ticks each Phase lasts. */
typedef uint8_t Rhythm[PHASE_COUNT];

static void begin_next(Game *game, Foe *foe, const Rhythm rhythm)
{
    Phase next = snet_next_phase(foe);
    snet_begin_phase(foe, next, rhythm[next]);
    if (next == PHASE_WARN)
        run_emit(game->run, EVENT_WARN, snet_foe_centre(foe));
}

static void keep_time(Game *game, Foe *foe, const Rhythm rhythm)
{
    if (!foe->timer)
        begin_next(game, foe, rhythm);
}

static bool is_on_beat(const Foe *foe, Phase phase, int ticks)
{
    return foe->phase == phase && foe->timer % ticks == 1;
}

/* From 0 to FURIOUS, as it loses each third of its health. */
static int anger_of(const Foe *foe)
{
    int whole = snet_species(foe)->health;
    return (whole - foe->health) * (FURIOUS + 1) / whole;
}

static Box home_of(const Game *game, const Foe *foe)
{
    return snet_starting_box((FoeKind)foe->kind, game->rosters[GROUP_BOSSES].cells[foe->boss - 1]);
}

static void drag_hero(Game *game, int by)
{
    body_shove(&game->state->hero.body, game->terrain, (Point){by, 0});
}

/* The aircraft. Its Foe is the turret at the nose, and `count` is whether the hero is aboard. */

enum {
    HEADROOM = 3 * TILE,
    CRUISE_RANGE = 4 * TILE,
    CRUISE_HEIGHT = 2 * TILE,
    DASH_SPEED = 6 * PIXEL,
    THRUST = PIXEL / 4,
    SLIPSTREAM = 3 * PIXEL,
    TURRET_BEAT = 36,
};

/* Towards home, where it mends. */
static void land(Foe *foe, Box home)
{
    Point way = point_sub(body_of_box(home).at, foe->body.at);
    int pace = snet_pace(foe);
    foe->body.velocity = (Point){clamp(way.x, -pace, pace), clamp(way.y, -pace, pace)};
    foe->health = (uint8_t)min_int(foe->health + 1, snet_species(foe)->health);
    snet_begin_phase(foe, PHASE_CALM, 2 * TURRET_BEAT);
}

/* It keeps clear of walls by enough for the hero to jump in. */
static void cruise(Game *game, Foe *foe, Box home)
{
    Box deck = snet_deck_of(foe);
    Box cabin = {deck.x, deck.y - HEADROOM, deck.w, HEADROOM + deck.h};
    Box box = body_box(&foe->body);
    int room = terrain_sweep(game->terrain, cabin, left_or_right(foe->facing), TILE).gap;
    if (room < TILE || (box.x - home.x) * foe->facing >= CRUISE_RANGE)
        foe->facing = (int8_t)-foe->facing;

    int speed = foe->phase == PHASE_ATTACK ? DASH_SPEED : snet_pace(foe);
    int across = approach(foe->body.velocity.x, foe->facing * speed, THRUST);
    if (terrain_sweep(game->terrain, cabin, left_or_right(across), DASH_SPEED / PIXEL).normal.x)
        across = 0;
    bool climbs = box.y > home.y - CRUISE_HEIGHT && !terrain_touches(game->terrain, cabin, UP);
    foe->body.velocity = (Point){across, climbs ? -PIXEL : 0};
}

static void act_as_aircraft(Game *game, Foe *foe)
{
    static const Rhythm rhythm = {3 * TURRET_BEAT, 20, 40, 20};
    if (snet_is_standing(&game->state->hero) && !snet_stands_on_block(game))
        foe->count = snet_stands_on(game, snet_deck_of(foe));

    if (foe->count) {
        keep_time(game, foe, rhythm);
        cruise(game, foe, home_of(game, foe));
        if (is_on_beat(foe, PHASE_CALM, TURRET_BEAT - 6 * anger_of(foe)))
            snet_fire(game, foe, SHOT_BULLET, snet_towards_hero(game, foe));
        if (foe->phase == PHASE_ATTACK)
            drag_hero(game, -SLIPSTREAM - anger_of(foe) * PIXEL / 2);
    } else {
        land(foe, home_of(game, foe));
    }
    foe->body.at = point_add(foe->body.at, foe->body.velocity);
}

/* The slime. Its attack is a leap, which lasts until it lands. */

enum { SLIME_LEAP = 12 * PIXEL, LEAP_TICKS = 28, STAGGER = 5 };

static void splash_down(Game *game, const Foe *foe)
{
    run_emit(game->run, EVENT_SPLASH, box_feet(body_box(&foe->body)));
    for (int side = -1; side <= 1 && foe->kind == FOE_SLIME; side += 2)
        snet_fire(game, foe, SHOT_BULLET, (Point){side, 0});
}

static void act_as_slime(Game *game, Foe *foe)
{
    /* Its parts wait for different times, so that they do not merge into one. */
    const Rhythm rhythm = {(uint8_t)(STAGGER * (1 + (foe - game->foes) % 4)), 12, 0, 15};
    if (foe->phase == PHASE_ATTACK) {
        if (snet_move_foe(game, foe).ground) {
            splash_down(game, foe);
            begin_next(game, foe, rhythm);
        }
        return;
    }
    snet_face_hero(game, foe);
    snet_stand(game, foe);
    keep_time(game, foe, rhythm);
    if (foe->phase == PHASE_ATTACK) {
        int across = snet_towards_hero(game, foe).x * PIXEL / LEAP_TICKS;
        foe->body.velocity = (Point){clamp(across, -snet_pace(foe), snet_pace(foe)),
                                     -SLIME_LEAP - foe->body.size.y * PIXEL / 8};
    }
}

/* The vacuum. Its attack is to breathe in, and only then is it open. */

enum { SUCTION = 3 * PIXEL, AIR_DRAIN = 2, CHOKING_BEAT = 30, SPIT_BEAT = 25 };

static void act_as_vacuum(Game *game, Foe *foe)
{
    static const Rhythm rhythm = {2 * SPIT_BEAT, 20, 90, 20};
    Hero *hero = &game->state->hero;
    Point way = snet_towards_hero(game, foe);
    keep_time(game, foe, rhythm);
    if (foe->phase == PHASE_ATTACK) {
        drag_hero(game, -sign(way.x) * (SUCTION + anger_of(foe) * PIXEL / 2));
        hero->breathlessness = (uint8_t)min_int(hero->breathlessness + AIR_DRAIN, FULL_AIR);
    } else {
        count_down(&hero->breathlessness);
    }
    if (hero->breathlessness == FULL_AIR && game->state->clock % CHOKING_BEAT == 0)
        snet_hurt_hero(game, 1, snet_hero_centre(game));
    if (foe->phase == PHASE_CALM && foe->timer % SPIT_BEAT == SPIT_BEAT / 2)
        snet_fire_fan(game, foe, way, anger_of(foe) < FURIOUS ? 3 : 5, 3);
}

/* The sentry. It rests only when it is overloaded, and `count` is its bursts since then. */

enum { REBOOT_TICKS = 50, BURSTS_TO_OVERHEAT = 3, BURST_BEAT = 6 };

static void act_as_sentry(Game *game, Foe *foe)
{
    const Rhythm rhythm = {60, 20, (uint8_t)((2 + anger_of(foe)) * BURST_BEAT)};
    if (foe->phase != PHASE_REST)
        snet_face_hero(game, foe);
    snet_walk(game, foe, foe->phase == PHASE_CALM ? snet_pace(foe) + anger_of(foe) * PIXEL / 2 : 0);
    if (is_on_beat(foe, PHASE_ATTACK, BURST_BEAT))
        snet_fire(game, foe, SHOT_BULLET, snet_towards_hero(game, foe));
    if (foe->timer)
        return;
    if (foe->phase == PHASE_REST) {
        snet_switch_levers_off(game);
        foe->exposed = REBOOT_TICKS;
    }
    if (foe->phase != PHASE_ATTACK)
        begin_next(game, foe, rhythm);
    else if (game->rosters[GROUP_LASERS].count == 0 && ++foe->count == BURSTS_TO_OVERHEAT)
        snet_overload_sentry(game, foe);
    else
        snet_begin_phase(foe, PHASE_CALM, rhythm[PHASE_CALM]);
}

/* The core. It hunts from above, slams down, and lies open. */

enum { SLAM_SPEED = 18 * PIXEL, SHOCK_BULLETS = 5, CORE_BEAT = 25, HUNTING_HEIGHT = 5 * TILE };

static void slam(Game *game, Foe *foe)
{
    int anger = anger_of(foe);
    run_emit(game->run, EVENT_THUD, box_feet(body_box(&foe->body)));
    if (anger == 0)
        snet_fire_fan(game, foe, (Point){0, -1}, SHOCK_BULLETS, FULL_TURN / 8);
    else
        snet_fire_fan(game, foe, (Point){0, -1}, 2 * SHOCK_BULLETS - 1, FULL_TURN / 16);
    if (anger == FURIOUS)
        snet_add_foe(game, FOE_FLYER, snet_foe_centre(foe));
}

static void act_as_core(Game *game, Foe *foe)
{
    static const Rhythm rhythm = {3 * CORE_BEAT, 18, 25, 65};
    Point hero = snet_hero_centre(game);
    if (foe->phase != PHASE_CALM)
        foe->body.velocity.y = 0;
    if (foe->phase == PHASE_CALM) {
        snet_fly_to(game, foe, (Point){hero.x, hero.y - HUNTING_HEIGHT});
        if (anger_of(foe) > 0 && is_on_beat(foe, PHASE_CALM, CORE_BEAT))
            snet_fire(game, foe, SHOT_BULLET, snet_towards_hero(game, foe));
    } else if (foe->phase == PHASE_ATTACK) {
        /* It does not follow the hero down a pit. */
        Box box = body_box(&foe->body);
        foe->body.velocity = (Point){0, SLAM_SPEED};
        if (box.y + box.h >= snet_room_box(game).h || snet_move_foe(game, foe).ground ||
            !foe->timer) {
            slam(game, foe);
            foe->timer = 0;
        }
    }
    keep_time(game, foe, rhythm);
}

void snet_act_as_boss(Game *game, Foe *foe)
{
    static void (*const acts[])(Game *, Foe *) = {
        [AS_AIRCRAFT] = act_as_aircraft, [AS_SLIME] = act_as_slime, [AS_VACUUM] = act_as_vacuum,
        [AS_SENTRY] = act_as_sentry,     [AS_CORE] = act_as_core,
    };
    acts[snet_species(foe)->behaviour](game, foe);
}
