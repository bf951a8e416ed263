/* The list of the room's foes, and the shape of each. */
#include "snet/foes.h"

#include <string.h>

enum {
    BOSSES_AT_ONCE = 16, /* any more wait for the next visit */
    SLOTS_FOR_A_BOSS = 4,
    SLOTS_FOR_THE_SPAWNED = 6,
};

/* In pixels. */
enum {
    ORB_SIZE = 16,
    DECK_WIDTH = 6 * TILE,
    DECK_HEIGHT = TILE / 2,
    TURRET_OFFSET = 90, /* from the middle of an aircraft's deck */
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

Box snet_starting_box(FoeKind kind, Point cell)
{
    Box box = box_standing_in(cell, TILE, snet_bestiary[kind].size);
    return kind == FOE_AIRCRAFT ? box_moved(box, (Point){TURRET_OFFSET, -TILE}) : box;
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
        if (!collection_has(&game->bosses, game->bosses.first[game->state->room] + i))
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
    return box_beyond(body_box(&foe->body), left_or_right(foe->facing), SWORD_REACH);
}

Box snet_deck_of(const Foe *aircraft)
{
    Point feet = box_feet(body_box(&aircraft->body));
    return (Box){feet.x - TURRET_OFFSET - DECK_WIDTH / 2, feet.y, DECK_WIDTH, DECK_HEIGHT};
}
