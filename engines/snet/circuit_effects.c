/* The room's circuit feels the hero and his enemies, and its beams and bombs hurt them. */
#include "snet/foes.h"
#include "snet/hero.h"

enum { LASER_DAMAGE = 2 };

void snet_list_occupants(Game *game)
{
    Grid *grid = game->grid;
    grid->occupant_count = 0;
    if (!game->state->hero.dying)
        grid_add_box(grid, OCCUPANT_HERO, snet_hero_box(game));
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind)
            grid_add_box(grid, OCCUPANT_CREATURE, body_box(&foe->body));
    }
    for (int i = 0; i < game->terrain->platform_count; i++)
        grid_add_box(grid, OCCUPANT_PLATFORM, game->platforms[i].box);
}

/* Enemies out of view are spared, so that a beam does not clear a room before he gets there. */
static void shine_lasers(Game *game)
{
    Box camera = snet_camera(game);
    if (circuit_laser_hits(game->circuit, snet_hero_box(game))) {
        Point ahead = {game->state->hero.facing, 0};
        snet_hurt_hero(game, LASER_DAMAGE, point_add(snet_hero_centre(game), ahead));
    }
    for (Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind && !foe->flash && box_overlaps(camera, body_box(&foe->body)) &&
            circuit_laser_hits(game->circuit, body_box(&foe->body)))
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
    if (circuit_feels_occupants(game->circuit))
        snet_list_occupants(game);
    circuit_sense(game->circuit);
    if (circuit_is_dangerous(game->circuit)) {
        feel_bombs(game);
        shine_lasers(game);
    }
    count_down(&game->state->lever_rest);
}
