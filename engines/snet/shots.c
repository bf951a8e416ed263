/* The kinds of shot, and the list of those in the air. */
#include "snet/weapons.h"

enum { HOSTILE_SLOTS = 16 }; /* the rest are kept for the hero */

const ShotTraits snet_shot_traits[SHOT_KIND_COUNT] = {
    /* name, art, size, speed, life, damage */
    [SHOT_HOOK] = {"hook", "hook", 14, 30, 8, 2},
    [SHOT_BLOX] = {"blox", "blox", 28, 15, 8, 4},
    [SHOT_BLOCK] = {"blox", "blox", BLOCK_SIZE, 0, 125},
    [SHOT_RICOCHET] = {"shot", "shot-ricochet", 10, 16, 35, 2},
    [SHOT_GUST] = {"gust", "shot-wind", 40, 16, 10, 1},
    [SHOT_PELLET] = {"shot", "shot-pellet", 10, 22, 6, 1},
    [SHOT_JAB] = {"jab", "parasol", 32, 18, 3, 3},
    [SHOT_RETURNED] = {"shot", "shot-ricochet", 12, 14, 30, 4},
    [SHOT_BULLET] = {"bullet", "shot-enemy", 10, 7, 70, 1, true},
    [SHOT_HEAVY] = {"bullet", "shot-heavy", 16, 16, 40, 3, true},
    [SHOT_MINE] = {"mine", "shot-heavy", 16, 0, 18},
};

void snet_aim_shot(Shot *shot, ShotKind kind, Point aim)
{
    const ShotTraits *traits = &snet_shot_traits[kind];
    Point velocity = snet_resized(point_scale(aim, PIXEL), traits->speed);
    *shot = (Shot){
        .x = shot->x,
        .y = shot->y,
        .dx = (int8_t)velocity.x,
        .dy = (int8_t)velocity.y,
        .kind = (uint8_t)kind,
        .life = (uint8_t)traits->life,
    };
}

Shot *snet_add_shot(Game *game, ShotKind kind, Point at, Point aim)
{
    State *state = game->state;
    int slots = snet_shot_traits[kind].hostile ? HOSTILE_SLOTS : MAX_SHOTS;
    for (int i = 0; i < slots; i++) {
        Shot *shot = &state->shots[i];
        if (shot->kind == SHOT_NONE) {
            *shot = (Shot){.x = (int16_t)at.x, .y = (int16_t)at.y};
            snet_aim_shot(shot, kind, aim);
            state->shot_count = (uint8_t)max_int(state->shot_count, i + 1);
            return shot;
        }
    }
    return NULL;
}

void snet_set_block(Game *game, Shot *shot)
{
    Shot *oldest = shot;
    int blocks = 0;
    for (int i = 0; i < game->state->shot_count; i++) {
        Shot *other = &game->state->shots[i];
        if (other->kind == SHOT_BLOCK && (blocks++ == 0 || other->life < oldest->life))
            oldest = other;
    }
    if (blocks == MAX_BLOCKS)
        *oldest = (Shot){0};
    snet_aim_shot(shot, SHOT_BLOCK, (Point){0, 0});
    run_emit(game->run, EVENT_THUD, snet_shot_centre(shot));
}
