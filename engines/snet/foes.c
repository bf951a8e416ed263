#include "snet/foes.h"

#include "snet/hero.h"

#include <stdlib.h>
#include <string.h>

enum {
    BOSSES_AT_ONCE = 16, /* any more wait for the next visit */
    SLOTS_FOR_A_BOSS = 4,
    SLOTS_FOR_THE_SPAWNED = 6,
    WAKING_MARGIN = 2 * TILE, /* around the view */

    ORB_SIZE = 16,
    ORBIT_PACE = 2, /* ticks for each step of its turn */
    CRASH_SPEED = 6 * PIXEL,
    CRASH_DAMAGE = 4,
    CRASH_TICKS = 10,
    SKID = PIXEL / 4,
};

int snet_foe_slots(int enemies, int bosses)
{
    return min_int(enemies, MAX_ENEMIES) + (enemies > 0 ? SLOTS_FOR_THE_SPAWNED : 0) +
           min_int(bosses, BOSSES_AT_ONCE) * SLOTS_FOR_A_BOSS;
}

Foe *snet_add_foe(Game *game, FoeKind kind, Point feet)
{
    const Species *species = &snet_bestiary[kind];
    Box box = box_standing(feet, species->size);
    for (int i = 0; i < game->foe_limit; i++) {
        Foe *foe = &game->foes[i];
        if (foe->kind == FOE_NONE) {
            *foe = (Foe){
                .body = body_of_box(box),
                .kind = (uint8_t)kind,
                .health = (uint8_t)species->health,
                .facing = -1,
            };
            game->state->foe_count = (uint8_t)max_int(game->state->foe_count, i + 1);
            return foe;
        }
    }
    return NULL;
}

static Foe *spawn(Game *game, FoeKind first, Point cell)
{
    FoeKind kind = (FoeKind)((int)first + snet_kind_at(game, cell)->variant);
    return snet_add_foe(game, kind, box_feet(snet_starting_box(kind, cell)));
}

void snet_spawn_foes(Game *game)
{
    memset(game->foes, 0, game->state->foe_count * sizeof(Foe));
    game->state->foe_count = 0;
    const Roster *bosses = &game->rosters[GROUP_BOSSES];
    for (int i = 0; i < bosses->count && game->state->foe_count < BOSSES_AT_ONCE; i++) {
        if (!bitset_has(game->beaten, game->first_boss[game->state->room] + i))
            spawn(game, FOE_AIRCRAFT, bosses->cells[i])->boss = (uint16_t)(i + 1);
    }
    const Roster *enemies = &game->rosters[GROUP_ENEMIES];
    for (int i = 0; i < min_int(enemies->count, MAX_ENEMIES); i++)
        spawn(game, FOE_FIRST_ENEMY, enemies->cells[i]);
}

Box snet_orb_box(const Foe *foe, int orb)
{
    Point out =
        snet_turned((Point){ORBIT_RADIUS, 0}, foe->spin / ORBIT_PACE + orb * FULL_TURN / ORBS);
    return box_around(point_add(snet_foe_centre(foe), out), (Point){ORB_SIZE, ORB_SIZE});
}

Box snet_sword_box(const Foe *foe)
{
    Box box = body_box(&foe->body);
    return (Box){foe->facing < 0 ? box.x - SWORD_REACH : box.x + box.w, box.y, SWORD_REACH, box.h};
}

/* A foe that is thrown gets up when it has come to rest, or when its time is up. */
static void tumble(Game *game, Foe *foe)
{
    Point before = foe->body.velocity;
    Contact contact = snet_move_foe(game, foe);
    foe->body.velocity.x = approach(foe->body.velocity.x, 0, contact.ground ? 3 * SKID : SKID);
    bool crashed = (contact.wall && abs(before.x) >= CRASH_SPEED) ||
                   (contact.ceiling && -before.y >= CRASH_SPEED) ||
                   (contact.ground && before.y >= 2 * CRASH_SPEED);
    count_down(&foe->thrown);
    crashed = crashed && foe->hurled;
    foe->hurled = foe->hurled && foe->thrown && !crashed;
    if (crashed) {
        foe->thrown = (uint8_t)min_int(foe->thrown, CRASH_TICKS);
        snet_shock_foe(game, foe, CRASH_DAMAGE);
    }
}

static void touch_hero(Game *game, const Foe *foe)
{
    Box hero = snet_hero_box(game);
    Box box = body_box(&foe->body);
    if (!box_overlaps(box_grown(box, TILE), hero) ||
        (foe->boss && foe->phase == PHASE_REST && snet_species(foe)->guards))
        return;
    bool slashes = snet_gifts(foe) & GIFT_SWORD && foe->phase == PHASE_ATTACK;
    if (box_overlaps(box, hero) || snet_orbit_touches(foe, hero) ||
        (slashes && box_overlaps(snet_sword_box(foe), hero)))
        snet_hurt_hero(game, snet_species(foe)->damage, box_centre(box));
}

/* Spikes do not stop a boss, but a pit does. */
static bool is_lost(const Game *game, const Foe *foe)
{
    Point cell = terrain_cell_at(game->terrain, snet_foe_centre(foe));
    return cell.y >= game->room->size.y ||
           (snet_kind_at(game, cell)->traits & TRAIT_DEADLY && !foe->boss &&
            (foe->thrown || !(snet_gifts(foe) & GIFT_FLIGHT)));
}

static void move_foe(Game *game, Foe *foe)
{
    const Species *species = snet_species(foe);
    count_down(&foe->timer);
    count_down(&foe->exposed);
    if (species->gifts & GIFT_ORBIT)
        foe->spin = (uint8_t)((foe->spin + 1) % (FULL_TURN * ORBIT_PACE));
    bool rides = !foe->boss &&
                 terrain_has_platform_in(game->terrain, box_grown(body_box(&foe->body), TILE / 2));
    if (is_lost(game, foe) || (rides && !body_ride(&foe->body, game->terrain))) {
        snet_kill_foe(game, foe);
    } else if (foe->thrown) {
        tumble(game, foe);
    } else {
        if (foe->carried)
            foe->carried--;
        else
            species->act(game, foe);
        touch_hero(game, foe);
    }
}

/* Enemies far from the view sleep. A boss wakes when it comes into view, and stays awake. */
void snet_move_foes(Game *game)
{
    State *state = game->state;
    Box camera = snet_camera(game);
    Box waking = box_grown(camera, WAKING_MARGIN);
    bool networked = false;
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind == FOE_NONE)
            continue;
        Box box = body_box(&foe->body);
        count_down(&foe->flash);
        networked |= snet_is_networker(foe) || foe->borrowed;
        foe->roused = foe->boss && (foe->roused || box_overlaps(camera, box));
        if (foe->boss ? foe->roused : foe->thrown || box_overlaps(waking, box))
            move_foe(game, foe);
    }
    while (state->foe_count > 0 && game->foes[state->foe_count - 1].kind == FOE_NONE)
        state->foe_count--;
    if (networked)
        snet_share_gifts(game);
}
