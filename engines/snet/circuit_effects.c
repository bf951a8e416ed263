/* The room's circuit feels the hero and his enemies, and its beams and bombs hurt them. */
#include "snet/foes.h"
#include "snet/hero.h"

enum { LASER_DAMAGE = 2 };

Crowd snet_crowd(Game *game)
{
    Crowd crowd = {game->bodies, 0, game->solids, game->terrain->platform_count};
    if (!game->state->hero.dying)
        game->bodies[crowd.body_count++] = snet_hero_box(game);
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind)
            game->bodies[crowd.body_count++] = body_box(&foe->body);
    }
    for (int i = 0; i < crowd.solid_count; i++)
        game->solids[i] = game->platforms[i].box;
    return crowd;
}

/* Enemies out of view are spared, so that a beam does not clear a room before he gets there. */
static void shine_lasers(Game *game, const Crowd *crowd)
{
    Box camera = snet_camera(game);
    if (circuit_laser_hits(game->circuit, snet_hero_box(game), crowd)) {
        Point ahead = {game->state->hero.facing, 0};
        snet_hurt_hero(game, LASER_DAMAGE, point_add(snet_hero_centre(game), ahead));
    }
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind && !foe->flash && box_overlaps(camera, body_box(&foe->body)) &&
            circuit_laser_hits(game->circuit, body_box(&foe->body), crowd))
            snet_shock_foe(game, foe, LASER_DAMAGE);
    }
}

static void feel_bombs(Game *game)
{
    if (circuit_blast_hits(game->circuit, snet_hero_box(game)))
        snet_hurt_hero(game, BLAST_DAMAGE, snet_hero_centre(game));
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind && circuit_blast_hits(game->circuit, body_box(&foe->body)))
            snet_shock_foe(game, foe, BLAST_DAMAGE_TO_FOES);
    }
}

void snet_work_circuit(Game *game)
{
    bool has_lasers = game->rosters[GROUP_LASERS].count > 0;
    Crowd crowd = has_lasers || circuit_needs_crowd(game->circuit) ? snet_crowd(game) : (Crowd){0};
    circuit_sense(game->circuit, &crowd);
    /* A bomb that goes off leaves its cell, so no change means no blast. */
    if (game->revision != circuit_revision(game->circuit))
        feel_bombs(game);
    snet_follow_circuit(game);
    if (has_lasers && snet_count_live(game, GROUP_LASERS) > 0)
        shine_lasers(game, &crowd);
    count_down(&game->state->lever_rest);
}
