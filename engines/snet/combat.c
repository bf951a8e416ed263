/* What a blow does to a foe. */
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"

enum {
    FLASH_TICKS = 4,
    BUBBLE_TICKS = 40, /* until a burst one is back */
    THROWN_TICKS = 22,
    OVERLOAD_TICKS = 100,
    TOSS = 5 * PIXEL,
    SPLIT_SPEED = 4 * PIXEL,
    BREATH = 15,       /* the air that a blow knocks out of the vacuum */
    VICTORY_TICKS = 75 /* of invincibility */
};

/* A bubble of its own bursts; a borrowed one holds while the link does. */
static bool has_own_bubble(const Foe *foe)
{
    return snet_species(foe)->gifts & GIFT_BUBBLE;
}

bool snet_has_bubble(const Foe *foe)
{
    return has_own_bubble(foe) ? !foe->exposed : foe->borrowed & GIFT_BUBBLE;
}

static bool is_guarded(const Foe *foe, Point heading)
{
    Guard *guard = snet_species(foe)->guard;
    return (foe->boss && !foe->roused) || (guard && guard(foe, heading));
}

static void wound(Game *game, Foe *foe, int damage)
{
    Hero *hero = &game->state->hero;
    if (foe->kind == FOE_VACUUM)
        hero->breathlessness = (uint8_t)max_int(0, hero->breathlessness - BREATH);
    if (damage >= foe->health) {
        snet_kill_foe(game, foe);
        return;
    }
    foe->health -= damage;
    foe->flash = FLASH_TICKS;
    run_emit(game->run, EVENT_HIT, snet_foe_centre(foe));
}

bool snet_strike_foe(Game *game, Foe *foe, int damage, Point heading)
{
    bool guarded = is_guarded(foe, heading);
    if (guarded || snet_has_bubble(foe)) {
        if (!guarded && has_own_bubble(foe))
            foe->exposed = BUBBLE_TICKS;
        Point centre = snet_foe_centre(foe);
        Point outside = point_sub(centre, point_scale(heading, TILE));
        run_emit(game->run, EVENT_BLOCK, box_nearest(body_box(&foe->body), outside));
        return false;
    }
    wound(game, foe, damage);
    return true;
}

void snet_overload_sentry(Game *game, Foe *sentry)
{
    snet_begin_phase(sentry, PHASE_REST, OVERLOAD_TICKS);
    sentry->count = 0;
    run_emit(game->run, EVENT_EXPLODE, snet_foe_centre(sentry));
}

void snet_shock_foe(Game *game, Foe *foe, int damage)
{
    if (foe->kind == FOE_SENTRY) {
        if (foe->phase == PHASE_REST || foe->exposed || !foe->roused)
            return;
        snet_overload_sentry(game, foe);
    }
    if (!is_guarded(foe, (Point){0, 0}))
        wound(game, foe, damage);
}

void snet_throw_foe(Foe *foe, Point velocity, bool hurled)
{
    if (!(snet_gifts(foe) & GIFT_FLIGHT) && velocity.y <= 0)
        velocity.y -= TOSS;
    foe->body.velocity = velocity;
    foe->thrown = THROWN_TICKS;
    foe->hurled = hurled;
    foe->carried = 0;
    foe->phase = PHASE_CALM;
}

static void split(Game *game, const Foe *whole)
{
    for (int side = -1; side <= 1; side += 2) {
        Foe *part =
            snet_add_foe(game, snet_species(whole)->splits_into, box_feet(body_box(&whole->body)));
        if (part) {
            part->boss = whole->boss;
            part->roused = true;
            part->phase = PHASE_ATTACK;
            part->body.velocity = (Point){side * SPLIT_SPEED, -3 * SPLIT_SPEED};
        }
    }
}

/* A boss is beaten with the last of its parts. */
static void settle_boss(Game *game, int boss, Point at)
{
    State *state = game->state;
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->boss == boss)
            return;
    }
    collection_flip(&game->bosses, game->bosses.first[state->room] + boss - 1);
    state->bosses_left--;
    state->hero.breathlessness = 0;
    if (!state->hero.dying) {
        state->hero.health = (uint8_t)snet_full_health(state);
        state->hero.invincible = (uint8_t)max_int(state->hero.invincible, VICTORY_TICKS);
    }
    run_emit(game->run, EVENT_EXPLODE, at);
}

void snet_kill_foe(Game *game, Foe *foe)
{
    Foe dead = *foe;
    Point centre = snet_foe_centre(&dead);
    *foe = (Foe){0};
    run_emit(game->run, EVENT_KILL, centre);
    if (snet_gifts(&dead) & GIFT_EXPLOSION)
        snet_add_shot(game, SHOT_MINE, centre, (Point){0, 0});
    if (snet_species(&dead)->splits_into)
        split(game, &dead);
    if (dead.boss)
        settle_boss(game, dead.boss, centre);
}

/* With that of all that it will split into. */
static int whole_health(FoeKind kind, int health)
{
    FoeKind part = snet_bestiary[kind].splits_into;
    return health + (part ? 2 * whole_health(part, snet_bestiary[part].health) : 0);
}

int snet_boss_health(const Game *game, int *whole)
{
    int left = 0;
    *whole = 0;
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (!foe->roused)
            continue;
        left += whole_health((FoeKind)foe->kind, foe->health);
        const Foe *first = game->foes;
        while (first->boss != foe->boss)
            first++;
        FoeKind kind = snet_species(foe)->behaviour == AS_SLIME ? FOE_SLIME : (FoeKind)foe->kind;
        *whole += first == foe ? whole_health(kind, snet_bestiary[kind].health) : 0;
    }
    return left;
}
