#include "snet/hero.h"

/* A room's items are its power-ups, and it is cleared once they and its bosses are gone. */
void snet_survey(Run *run, RoomSurvey *rooms)
{
    const Game *game = snet_game_of(run);
    for (int i = 0; i < run->world->room_count; i++) {
        const Room *room = &run->world->rooms[i];
        RoomSurvey *survey = &rooms[i];
        for (int cell = 0; cell < room_area(room); cell++) {
            const TileKind *kind = room_kind(run->world, room, cell);
            if (kind->role == ROLE_POWER_UP) {
                survey->items++;
                survey->items_left += !snet_has_power(game->state, (PowerUp)kind->variant);
            }
        }
        survey->has_goal = survey->items > 0 || game->bosses.first[i + 1] > game->bosses.first[i];
        survey->is_cleared = survey->has_goal && survey->items_left == 0;
        for (int boss = game->bosses.first[i]; boss < game->bosses.first[i + 1]; boss++)
            survey->is_cleared &= collection_has(&game->bosses, boss);
        survey->was_visited = bitset_has(game->visited, i);
    }
}
