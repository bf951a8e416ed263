#include "jsw/ground.h"

#include "rules/conveyor.h"

#include <string.h>

static unsigned nature_of(const TileKind *kind)
{
    if (kind->traits & TRAIT_SOLID)
        return NATURE_WALL;
    if (kind->traits & TRAIT_DEADLY)
        return NATURE_KILLER;
    if (kind->traits & TRAIT_CLIMBABLE)
        return kind->direction == LEFT ? NATURE_RISES_LEFT : NATURE_RISES_RIGHT;
    if (conveyor_pull(kind))
        return conveyor_pull(kind) < 0 ? NATURE_PULLS_LEFT : NATURE_PULLS_RIGHT;
    return kind->traits & TRAIT_FLOOR ? 0 : NATURE_AIR;
}

/* A tile also has the natures of those that look like it. All that are air look like tile 0. */
static unsigned nature_in(const World *world, const SpectrumRules *rules, int id)
{
    unsigned nature = nature_of(&world->palette[id]);
    if (!rules)
        return nature;
    unsigned alike = rules->alike[nature == NATURE_AIR ? 0 : id];
    for (int other = 0; other < SPECTRUM_TILES; other++)
        nature |= alike >> other & 1 ? nature_of(&world->palette[other]) : 0;
    return rules->belts_are_still ? nature & ~(unsigned)NATURES_PULL : nature;
}

/* In 1984 the cells are one long list, which is followed by a copy of itself. So the end of a row
 * goes on in the next, and the top row lies under the bottom one too. */
static void lay(Ground *ground, const World *world, const Room *room)
{
    uint8_t natures[SPECTRUM_TILES];
    for (int id = 0; id < SPECTRUM_TILES; id++)
        natures[id] = (uint8_t)nature_in(world, room->spectrum, id);
    ground->is_1984 = room->spectrum != NULL;
    for (Direction side = UP; side < DIRECTION_COUNT; side++)
        ground->exits[side] = (int16_t)room->exits[side].room;

    memset(ground->natures, NATURE_AIR, sizeof ground->natures);
    int beyond = ground->is_1984 ? GROUND_MARGIN : 0;
    for (int y = 0; y < SCREEN_HEIGHT + beyond; y++) {
        for (int x = 0; x < SCREEN_WIDTH + beyond; x++) {
            int index = (y * SCREEN_WIDTH + x) % (SCREEN_WIDTH * SCREEN_HEIGHT);
            ground->natures[y + GROUND_MARGIN][x + GROUND_MARGIN] = natures[room->tiles[index].id];
        }
    }
}

const Ground *grounds_of(Arena *arena, const World *world)
{
    Ground *grounds = ARENA_NEW(arena, Ground, world->room_count);
    for (int i = 0; i < world->room_count; i++)
        lay(&grounds[i], world, &world->rooms[i]);
    return grounds;
}
