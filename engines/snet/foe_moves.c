/* One tick of the room's foes. */
#include "snet/foes.h"
#include "snet/hero.h"

enum {
    WAKING_MARGIN = 2 * TILE, /* around the view */
    CRASH_SPEED = 6 * PIXEL,
    CRASH_DAMAGE = 4,
    CRASH_TICKS = 10,
    SKID = PIXEL / 4,
};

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
        (foe->boss && foe->phase == PHASE_REST && snet_species(foe)->guard))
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
        else if (foe->kind >= FOE_AIRCRAFT)
            snet_act_as_boss(game, foe);
        else
            snet_act_as_enemy(game, foe);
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
