/* How shots fly, and what they do to what they hit. */
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"

enum {
    CORE = 6, /* the pixels of a shot that walls stop */
    MINE_RADIUS = 2 * TILE,
    YANK = 7 * PIXEL,
    GALE = 13 * PIXEL,
    GUST_FORCE = 3, /* times its damage, to what it cannot throw */
};

/* Clears destroyable tiles, and hurts everybody, within a radius. */
static void blast(Game *game, Point centre, int radius)
{
    Box cells = terrain_cells_of(game->terrain, box_grown((Box){centre.x, centre.y, 1, 1}, radius));
    for (int i = 0; i < cells.w * cells.h; i++) {
        Point cell = {cells.x + i % cells.w, cells.y + i / cells.w};
        if (is_within(snet_cell_centre(cell), centre, radius))
            circuit_destroy(game->circuit, cell);
    }
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind && is_within(box_nearest(body_box(&foe->body), centre), centre, radius))
            snet_shock_foe(game, foe, BLAST_DAMAGE_TO_FOES);
    }
    if (is_within(box_nearest(snet_hero_box(game), centre), centre, radius))
        snet_hurt_hero(game, BLAST_DAMAGE, centre);
    run_emit(game->run, EVENT_EXPLODE, centre);
}

static void end_shot(Game *game, Shot *shot)
{
    Shot ended = *shot;
    if (ended.kind == SHOT_BLOX) {
        snet_set_block(game, shot);
        return;
    }
    *shot = (Shot){0};
    if (ended.kind == SHOT_MINE)
        blast(game, snet_shot_centre(&ended), MINE_RADIUS);
}

static Box core_of(const Shot *shot)
{
    return box_around(snet_shot_centre(shot), (Point){CORE, CORE});
}

static void shift(Shot *shot, Point by)
{
    shot->x = (int16_t)(shot->x + by.x);
    shot->y = (int16_t)(shot->y + by.y);
}

/* Moves along one axis, up to whatever is in the way. */
static Hit advance(const Terrain *terrain, Shot *shot, Direction way, int pixels)
{
    if (pixels <= 0)
        return (Hit){0};
    Hit hit = terrain_sweep(terrain, core_of(shot), way, pixels);
    shift(shot, point_scale(step_of(way), hit.gap));
    return hit.gap < pixels ? hit : (Hit){0};
}

/* The Hit's solid is empty if the way was free. */
static Hit fly(const Terrain *terrain, Shot *shot)
{
    Box core = core_of(shot);
    Point by = {shot->dx, shot->dy};
    if (terrain_is_empty(terrain, box_union(core, box_moved(core, by)))) {
        shift(shot, by);
        return (Hit){0};
    }
    Hit hit = advance(terrain, shot, left_or_right(by.x), abs(by.x));
    if (hit.solid.w == 0)
        hit = advance(terrain, shot, by.y < 0 ? UP : DOWN, abs(by.y));
    return hit;
}

static void rebound(Shot *shot, Point normal)
{
    int into = min_int(0, point_dot((Point){shot->dx, shot->dy}, normal));
    int length = point_dot(normal, normal);
    shot->dx = (int8_t)(shot->dx - 2 * into * normal.x / length);
    shot->dy = (int8_t)(shot->dy - 2 * into * normal.y / length);
}

static void hook_on(Game *game, const Shot *hook)
{
    Hero *hero = &game->state->hero;
    hero->anchor_x = hook->x;
    hero->anchor_y = hook->y;
    hero->rope = (int16_t)snet_length(point_sub(snet_hero_centre(game), snet_shot_centre(hook)));
    run_emit(game->run, EVENT_CATCH, snet_shot_centre(hook));
}

static void hit_wall(Game *game, Shot *shot, const Hit *hit)
{
    Point cell = point_cell(box_centre(hit->solid), TILE);
    bool broke = !snet_shot_traits[shot->kind].hostile && circuit_destroy(game->circuit, cell);
    if (shot->kind == SHOT_RICOCHET && !broke) {
        rebound(shot, hit->normal);
        return;
    }
    if (shot->kind == SHOT_HOOK && terrain_at(game->terrain, cell) >= FILL_SOLID)
        hook_on(game, shot);
    /* A blox steps back from the wall, as it is about to grow. */
    Point back = {sign(hit->normal.x), sign(hit->normal.y)};
    if (shot->kind == SHOT_BLOX)
        shift(shot, point_scale(back, (BLOCK_SIZE - CORE) / 2));
    end_shot(game, shot);
}

static bool can_be_thrown(const Foe *foe)
{
    return foe->kind != FOE_NONE && !foe->boss;
}

/* True if the shot is spent. A gust goes on through whatever it can throw. */
static bool hit_foe(Game *game, const Shot *shot, Foe *foe)
{
    Point heading = {shot->dx, shot->dy};
    int damage = snet_shot_traits[shot->kind].damage;
    if (shot->kind == SHOT_GUST && can_be_thrown(foe)) {
        if (!foe->thrown) {
            snet_throw_foe(foe, snet_resized(heading, GALE), true);
            snet_strike_foe(game, foe, damage, heading);
        }
        return false;
    }
    damage *= shot->kind == SHOT_GUST ? GUST_FORCE : 1;
    bool hurt = snet_strike_foe(game, foe, damage, heading);
    if (hurt && shot->kind == SHOT_HOOK && can_be_thrown(foe))
        snet_throw_foe(foe, snet_resized(heading, -YANK), false);
    return true;
}

static bool hit_foes(Game *game, const Shot *shot)
{
    Box box = snet_shot_box(shot);
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        Box body = body_box(&foe->body);
        if (!box_overlaps(body, box_grown(box, ORBIT_RADIUS)) || !foe->kind)
            continue;
        if (snet_orbit_touches(foe, box)) {
            run_emit(game->run, EVENT_BLOCK, snet_shot_centre(shot));
            return true;
        }
        if (box_overlaps(body, box) && hit_foe(game, shot, foe))
            return true;
    }
    return false;
}

/* Not the lever at which the shot began: the hero presses up for that. */
static bool hit_lever(Game *game, const Shot *shot, Point from)
{
    Point cell = point_cell(snet_shot_centre(shot), TILE);
    if (point_equal(cell, point_cell(from, TILE)) || !kind_is_lever(snet_kind_at(game, cell)))
        return false;
    if (!game->state->lever_rest)
        snet_flip_lever(game, cell);
    return true;
}

/* A gust sends a shot back, and a block stops it. */
static bool meet_heros_shots(Game *game, Shot *bullet)
{
    for (int i = 0; i < game->state->shot_count; i++) {
        const Shot *other = &game->state->shots[i];
        if ((other->kind != SHOT_GUST && other->kind != SHOT_BLOCK) ||
            !box_overlaps(snet_shot_box(other), snet_shot_box(bullet)))
            continue;
        run_emit(game->run, EVENT_BLOCK, snet_shot_centre(bullet));
        if (other->kind == SHOT_BLOCK)
            return true;
        snet_aim_shot(bullet, SHOT_RETURNED, (Point){-bullet->dx, -bullet->dy});
        break;
    }
    return false;
}

/* An open parasol stops what comes from ahead or from above. */
static bool hit_hero(Game *game, const Shot *shot)
{
    const Hero *hero = &game->state->hero;
    const ShotTraits *traits = &snet_shot_traits[shot->kind];
    if (!traits->hostile || !box_overlaps(snet_shot_box(shot), snet_hero_box(game)))
        return false;
    Point at = snet_shot_centre(shot);
    if (hero->gliding && (shot->dx * hero->facing < 0 || shot->dy > shot->dx * hero->facing))
        run_emit(game->run, EVENT_BLOCK, at);
    else
        snet_hurt_hero(game, traits->damage, (Point){at.x - shot->dx * TILE, at.y});
    return true;
}

static void move_shot(Game *game, Shot *shot)
{
    Point from = snet_shot_centre(shot);
    Hit hit = fly(game->terrain, shot);
    const ShotTraits *traits = &snet_shot_traits[shot->kind];
    bool spent = traits->hostile
                     ? meet_heros_shots(game, shot) || hit_hero(game, shot)
                     : traits->damage && (hit_foes(game, shot) || hit_lever(game, shot, from));
    if (!spent && hit.solid.w > 0)
        hit_wall(game, shot, &hit);
    else if (spent || shot->life <= 1)
        end_shot(game, shot);
    if (shot->life > 1)
        shot->life--;
}

void snet_move_shots(Game *game)
{
    State *state = game->state;
    for (int i = 0; i < state->shot_count; i++) {
        if (state->shots[i].kind != SHOT_NONE)
            move_shot(game, &state->shots[i]);
    }
    while (state->shot_count > 0 && state->shots[state->shot_count - 1].kind == SHOT_NONE)
        state->shot_count--;
}
