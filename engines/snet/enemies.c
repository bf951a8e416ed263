/* The behaviours of ordinary enemies. Whatever hurts from afar warns first. */
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"

/* In pixels. */
enum {
    SIGHT = 8 * TILE,
    LONG_SIGHT = 12 * TILE,
    STANDOFF = 4 * TILE,
    HOVER_HEIGHT = 2 * TILE,
    DROP_HEIGHT = 3 * TILE,
    DODGE_RADIUS = 70,
    DODGE_BEHIND = 2 * TILE,
    DISPEL_RADIUS = 2 * TILE,
};

/* In ticks. */
enum {
    WARNING = 12,
    LONG_WARNING = 22,
    RELOAD = 45,
    SPAWN_PAUSE = 60,
    BURST = 12,
    BURST_GAP = 4,
    TURNING = 25,
    DODGE_REST = 35,
    FLEEING = 40,
    SLASH = 6,
    DAZE = 30,
    GRIP = 2,
};

enum { BROOD = 3, LEAP = 14 * PIXEL, LOB = 4 * PIXEL, LUNGE = 5 * PIXEL, CHARGE = 9 * PIXEL };

/* Warns when it sees the hero, and is true on the tick on which the warning ends. */
static bool takes_aim(Game *game, Foe *foe, int range, int warning, int reload)
{
    if (foe->timer)
        return false;
    if (foe->phase == PHASE_WARN) {
        snet_begin_phase(foe, PHASE_CALM, reload);
        return true;
    }
    if (snet_sees_hero(game, foe, range))
        snet_begin_phase(foe, PHASE_WARN, warning);
    return false;
}

static bool is_level_with_hero(const Game *game, const Foe *foe, int range)
{
    return abs(snet_towards_hero(game, foe).y) < TILE && snet_sees_hero(game, foe, range);
}

static bool is_near_hero(const Game *game, const Foe *foe, int range)
{
    return is_within(snet_foe_centre(foe), snet_hero_centre(game), range);
}

static Shot *shot_near(Game *game, const Foe *foe, int radius)
{
    for (int i = 0; i < game->state->shot_count; i++) {
        Shot *shot = &game->state->shots[i];
        const ShotTraits *traits = &snet_shot_traits[shot->kind];
        if (traits->damage && !traits->hostile &&
            is_within(snet_shot_centre(shot), snet_foe_centre(foe), radius))
            return shot;
    }
    return NULL;
}

static Foe *nearest_foe(Game *game, const Foe *from, bool (*wanted)(const Foe *))
{
    Foe *nearest = NULL;
    int least = LONG_SIGHT;
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (!foe->kind || !wanted(foe))
            continue;
        int distance = point_distance(snet_foe_centre(foe), snet_foe_centre(from));
        if (distance < least) {
            least = distance;
            nearest = foe;
        }
    }
    return nearest;
}

static Point above(Point point, int height)
{
    return (Point){point.x, point.y - height};
}

static void patrol(Game *game, Foe *foe)
{
    if (!snet_walk(game, foe, snet_pace(foe)))
        foe->facing = (int8_t)-foe->facing;
}

static void act_as_flyer(Game *game, Foe *foe)
{
    snet_face_hero(game, foe);
    bool hunts = is_near_hero(game, foe, SIGHT);
    snet_fly_to(game, foe, hunts ? snet_hero_centre(game) : snet_foe_centre(foe));
}

/* It keeps its distance on the diagonal, where the hero can aim back, and holds still to fire. */
static void act_as_gunner(Game *game, Foe *foe)
{
    snet_face_hero(game, foe);
    Point post = above(snet_hero_centre(game), HOVER_HEIGHT + TILE / 2);
    post.x -= foe->facing * (HOVER_HEIGHT + TILE / 2);
    bool moves = foe->phase == PHASE_CALM && is_near_hero(game, foe, SIGHT);
    snet_fly_to(game, foe, moves ? post : snet_foe_centre(foe));
    if (takes_aim(game, foe, SIGHT, WARNING, RELOAD))
        snet_fire(game, foe, SHOT_BULLET, snet_towards_hero(game, foe));
}

static bool is_cargo(const Foe *foe)
{
    return foe->grounded && !foe->boss && !foe->carried && !foe->thrown &&
           !(snet_gifts(foe) & GIFT_FLIGHT);
}

/* The grip lasts only while it is renewed, so cargo falls by itself when its carrier dies. */
static bool hold_cargo(Game *game, const Foe *foe, Foe *cargo)
{
    Point claw = box_feet(body_box(&foe->body));
    Box slung = box_at((Point){claw.x - cargo->body.size.x / 2, claw.y}, cargo->body.size);
    Point by = point_sub(body_of_box(slung).at, cargo->body.at);
    body_shove(&cargo->body, game->terrain, by);
    cargo->body.velocity = (Point){0, 0};
    cargo->grounded = false;
    cargo->carried = GRIP;
    return is_within(snet_foe_centre(cargo), box_centre(slung), TILE);
}

static void deliver(Game *game, Foe *foe, Foe *cargo)
{
    snet_fly_to(game, foe, above(snet_hero_centre(game), DROP_HEIGHT));
    Point way = snet_towards_hero(game, foe);
    bool overhead = abs(way.x) < HERO_WIDTH / 2 && way.y > HOVER_HEIGHT;
    if (!cargo->carried || !hold_cargo(game, foe, cargo) || overhead) {
        foe->link = 0;
        foe->timer = RELOAD;
    }
}

static void act_as_picker_upper(Game *game, Foe *foe)
{
    snet_face_hero(game, foe);
    if (foe->link) {
        deliver(game, foe, &game->foes[foe->link - 1]);
        return;
    }
    Foe *cargo = nearest_foe(game, foe, is_cargo);
    if (foe->timer || !cargo) {
        snet_fly_to(game, foe, foe->timer ? snet_foe_centre(foe) : snet_hero_centre(game));
        return;
    }
    Point grip = above(snet_foe_centre(cargo), (cargo->body.size.y + foe->body.size.y) / 2);
    snet_fly_to(game, foe, grip);
    if (is_within(snet_foe_centre(foe), grip, TILE * 3 / 4) && hold_cargo(game, foe, cargo))
        foe->link = (uint8_t)(cargo - game->foes + 1);
}

/* It holds its post while it has a network to serve. */
static void act_as_relay(Game *game, Foe *foe)
{
    const Foe *networker = nearest_foe(game, foe, snet_is_networker);
    if (!networker)
        act_as_flyer(game, foe);
    else
        snet_fly_to(game, foe, snet_foe_centre(snet_is_linked(networker, foe) ? foe : networker));
}

static void act_as_spawner(Game *game, Foe *foe)
{
    int self = (int)(foe - game->foes) + 1;
    int brood = 0;
    for (const Foe *other = game->foes; other < snet_foes_end(game); other++)
        brood += other->kind == FOE_BLAND && other->link == self;
    snet_face_hero(game, foe);
    snet_stand(game, foe);
    if (brood >= BROOD || !takes_aim(game, foe, LONG_SIGHT, WARNING, SPAWN_PAUSE))
        return;
    Foe *bland = snet_add_foe(game, FOE_BLAND, box_feet(body_box(&foe->body)));
    if (bland) {
        bland->link = (uint8_t)self;
        bland->facing = foe->facing;
        bland->body.velocity = (Point){foe->facing * LOB, -3 * LOB};
        run_emit(game->run, EVENT_SHOOT, snet_foe_centre(foe));
    }
}

static void act_as_glass_cannon(Game *game, Foe *foe)
{
    snet_face_hero(game, foe);
    snet_stand(game, foe);
    if (takes_aim(game, foe, LONG_SIGHT, LONG_WARNING, RELOAD))
        snet_fire(game, foe, SHOT_HEAVY, snet_towards_hero(game, foe));
}

static void fire_bursts(Game *game, Foe *foe)
{
    if (foe->phase != PHASE_ATTACK) {
        if (takes_aim(game, foe, SIGHT, WARNING, 0))
            snet_begin_phase(foe, PHASE_ATTACK, BURST);
    } else if (foe->timer == 0) {
        snet_begin_phase(foe, PHASE_CALM, RELOAD);
    } else if (foe->timer % BURST_GAP == BURST_GAP - 1) {
        snet_fire(game, foe, SHOT_BULLET, (Point){foe->facing, 0});
    }
}

/* She keeps her range, and jumps at walls, gaps, shots and a hero who is higher up. */
static void act_as_curly(Game *game, Foe *foe)
{
    Point way = snet_towards_hero(game, foe);
    int advance = abs(way.x) > STANDOFF + TILE ? 1 : abs(way.x) < STANDOFF - TILE ? -1 : 0;
    if (!is_near_hero(game, foe, LONG_SIGHT))
        advance = 0;
    foe->facing = (int8_t)((way.x < 0) == (advance < 0) ? 1 : -1);
    bool stopped = !snet_walk(game, foe, abs(advance) * snet_pace(foe));
    snet_face_hero(game, foe);
    bool wants_height = way.y < -TILE && foe->phase == PHASE_WARN;
    if (foe->grounded &&
        ((stopped && advance > 0) || wants_height || shot_near(game, foe, STANDOFF / 2))) {
        foe->body.velocity.y = -LEAP;
        foe->grounded = false;
    }
    if (!foe->grounded && advance > 0)
        foe->body.velocity.x = foe->facing * snet_pace(foe);
    fire_bursts(game, foe);
}

/* It is slow to turn, which is the hero's chance. */
static void act_as_shield_bearer(Game *game, Foe *foe)
{
    if (!is_near_hero(game, foe, SIGHT)) {
        patrol(game, foe);
        return;
    }
    bool outflanked = snet_towards_hero(game, foe).x * foe->facing < 0;
    foe->count = outflanked ? foe->count + 1 : 0;
    snet_walk(game, foe, outflanked ? 0 : snet_pace(foe));
    if (foe->count == TURNING)
        snet_face_hero(game, foe);
}

static void stalk(Game *game, Foe *foe)
{
    if (is_level_with_hero(game, foe, SIGHT)) {
        snet_face_hero(game, foe);
        snet_walk(game, foe, snet_pace(foe));
    } else {
        patrol(game, foe);
    }
}

static void blink_behind_hero(Game *game, Foe *foe)
{
    Point feet = box_feet(snet_hero_box(game));
    int behind = feet.x - game->state->hero.facing * DODGE_BEHIND;
    Box there = box_standing((Point){behind, feet.y}, foe->body.size);
    if (terrain_blocks(game->terrain, there) ||
        !box_contains(snet_room_box(game), box_centre(there)) ||
        terrain_sweep(game->terrain, there, DOWN, DROP_HEIGHT).gap == DROP_HEIGHT)
        return;
    run_emit(game->run, EVENT_TELEPORT, snet_foe_centre(foe));
    run_emit(game->run, EVENT_TELEPORT, box_centre(there));
    foe->body = body_of_box(there);
    foe->timer = DODGE_REST;
}

static void act_as_dodger(Game *game, Foe *foe)
{
    if (!foe->timer && shot_near(game, foe, DODGE_RADIUS))
        blink_behind_hero(game, foe);
    if (foe->timer > DODGE_REST - WARNING)
        snet_stand(game, foe);
    else
        stalk(game, foe);
}

/* It rushes at the hero's back, and runs when it has struck, is hurt, or is faced from close by. */
static void act_as_coward(Game *game, Foe *foe)
{
    bool near = is_level_with_hero(game, foe, SIGHT);
    bool faced = snet_towards_hero(game, foe).x * game->state->hero.facing < 0;
    if (foe->flash || box_overlaps(body_box(&foe->body), snet_hero_box(game)) ||
        (near && faced && is_near_hero(game, foe, STANDOFF)))
        foe->timer = FLEEING;
    snet_face_hero(game, foe);
    if (foe->timer)
        foe->facing = (int8_t)-foe->facing;
    snet_walk(game, foe, foe->timer || (near && !faced) ? snet_pace(foe) : 0);
}

static void dispel(Game *game, const Foe *foe)
{
    Hero *hero = &game->state->hero;
    Point centre = snet_foe_centre(foe);
    for (int i = 0; i < game->state->shot_count; i++) {
        Shot *shot = &game->state->shots[i];
        bool burns = shot->kind == SHOT_HOOK || shot->kind == SHOT_BLOX || shot->kind == SHOT_BLOCK;
        if (burns && is_within(snet_shot_centre(shot), centre, DISPEL_RADIUS)) {
            run_emit(game->run, EVENT_BLOCK, snet_shot_centre(shot));
            *shot = (Shot){0};
        }
    }
    Point anchor = {hero->anchor_x, hero->anchor_y};
    if (hero->rope &&
        (is_within(anchor, centre, DISPEL_RADIUS) || is_near_hero(game, foe, DISPEL_RADIUS))) {
        run_emit(game->run, EVENT_BLOCK, anchor);
        hero->rope = 0;
    }
}

/* The flame is out while it recovers from a slash, so that every weapon has its moment. */
static void act_as_swordsman(Game *game, Foe *foe)
{
    if (foe->phase != PHASE_REST)
        dispel(game, foe);
    if (foe->phase == PHASE_CALM) {
        stalk(game, foe);
        if (is_level_with_hero(game, foe, SWORD_REACH + TILE))
            snet_begin_phase(foe, PHASE_WARN, WARNING);
        return;
    }
    static const int next_lengths[] = {
        [PHASE_WARN] = SLASH, [PHASE_ATTACK] = DAZE, [PHASE_REST] = 0};
    snet_walk(game, foe, foe->phase == PHASE_ATTACK ? LUNGE : 0);
    if (!foe->timer)
        snet_begin_phase(foe, snet_next_phase(foe), next_lengths[foe->phase]);
}

/* Nothing but a wall ends a charge: not a drop, nor the hero behind it. */
static void charge(Game *game, Foe *foe)
{
    foe->body.velocity.x = foe->facing * (CHARGE + snet_pace(foe));
    if (snet_move_foe(game, foe).wall) {
        Point horns = box_centre(box_beyond(body_box(&foe->body), left_or_right(foe->facing), 1));
        circuit_destroy(game->circuit, point_cell(horns, TILE));
        run_emit(game->run, EVENT_THUD, horns);
        snet_begin_phase(foe, PHASE_REST, DAZE);
    }
}

static void act_as_bull(Game *game, Foe *foe)
{
    if (foe->phase == PHASE_ATTACK) {
        charge(game, foe);
    } else if (foe->phase == PHASE_CALM) {
        patrol(game, foe);
        if (snet_towards_hero(game, foe).x * foe->facing > 0 &&
            is_level_with_hero(game, foe, SIGHT))
            snet_begin_phase(foe, PHASE_WARN, WARNING);
    } else {
        snet_stand(game, foe);
        if (!foe->timer)
            foe->phase = foe->phase == PHASE_WARN ? PHASE_ATTACK : PHASE_CALM;
    }
}

void snet_act_as_enemy(Game *game, Foe *foe)
{
    static void (*const acts[])(Game *, Foe *) = {
        [AS_GUNNER] = act_as_gunner,
        [AS_FLYER] = act_as_flyer,
        [AS_PICKER_UPPER] = act_as_picker_upper,
        [AS_RELAY] = act_as_relay,
        [AS_SPAWNER] = act_as_spawner,
        [AS_GLASS_CANNON] = act_as_glass_cannon,
        [AS_CURLY] = act_as_curly,
        [AS_PATROL] = patrol,
        [AS_SHIELD_BEARER] = act_as_shield_bearer,
        [AS_DODGER] = act_as_dodger,
        [AS_COWARD] = act_as_coward,
        [AS_SWORDSMAN] = act_as_swordsman,
        [AS_BULL] = act_as_bull,
    };
    acts[snet_species(foe)->behaviour](game, foe);
}
