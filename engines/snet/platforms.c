/* All that can be ridden: movers, set blox and the decks of aircraft. */
#include "snet/foes.h"
#include "snet/hero.h"
#include "snet/weapons.h"

void snet_place_platforms(Game *game)
{
    const State *state = game->state;
    int count = 0;
    for (; count < game->rosters[GROUP_MOVERS].count; count++)
        game->platforms[count] = mover_platform(&game->movers[count], state->clock);
    for (int i = 0; i < state->shot_count; i++) {
        if (state->shots[i].kind == SHOT_BLOCK)
            game->platforms[count++] = (Platform){snet_shot_box(&state->shots[i]), .one_way = true};
    }
    game->terrain->platform_count = count;
}

void snet_place_decks(Game *game)
{
    for (const Foe *foe = game->foes; foe < snet_foes_end(game); foe++) {
        if (foe->kind != FOE_AIRCRAFT)
            continue;
        Foe before = *foe;
        before.body.at = point_sub(foe->body.at, foe->body.velocity);
        Point motion = point_sub(snet_foe_centre(foe), snet_foe_centre(&before));
        game->platforms[game->terrain->platform_count++] =
            (Platform){snet_deck_of(foe), motion, true};
    }
}

bool snet_stands_on(const Game *game, Box box)
{
    Box soles = box_beyond(snet_hero_box(game), DOWN, 1);
    return soles.y == box.y && box_overlaps(soles, box);
}

bool snet_stands_on_block(const Game *game)
{
    const State *state = game->state;
    for (int i = 0; i < state->shot_count; i++) {
        if (state->shots[i].kind == SHOT_BLOCK &&
            snet_stands_on(game, snet_shot_box(&state->shots[i])))
            return true;
    }
    return false;
}
