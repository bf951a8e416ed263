#include "levels/fingerprint.h"

#include "base/hash.h"

static uint64_t hash_pixels(uint64_t hash, const uint8_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = pixels[i] ? hash_add(hash, i) : hash;
    return hash_add(hash, count);
}

/* Those of a room's pictures on which play depends. */
static uint64_t hash_shapes(uint64_t hash, const Room *room)
{
    for (const Sprite *sprite = room->sprites;
         sprite && sprite < room->sprites + room->sprite_count; sprite++)
        hash = hash_pixels(hash, (const uint8_t *)sprite->shades,
                           (size_t)sprite->frame_count * sizeof *sprite->shades);
    if (!room->spectrum)
        return hash;
    for (int i = 0; i < room->graphic_count; i++) {
        const Graphic *graphic = &room->graphics[i];
        hash = hash_pixels(hash, (const uint8_t *)graphic->pixels, sizeof graphic->pixels);
        hash = hash_add(hash, graphic->colours[GRAPHIC_COLOURS - 1]);
    }
    return hash_bytes(hash, (Bytes){(const char *)room->spectrum, sizeof *room->spectrum});
}

/* Only what a file says goes in, never our own numbering, which may change between releases. */
static uint64_t hash_room(uint64_t hash, const World *world, const Room *room)
{
    hash = hash_pair(hash, room->size.x, room->size.y);
    hash = hash_pair(hash, room->place.x, room->place.y);
    for (int i = 0; i < room_area(room); i++)
        hash = hash_pair(hash, world->palette[room->tiles[i].id].code, room->tiles[i].param);
    for (int i = 0; i < EXIT_COUNT; i++)
        hash = hash_pair(hash, i, room->exits[i].room);
    for (int i = 0; i < room->thing_count; i++) {
        const Thing *thing = &room->things[i];
        hash = hash_text(hash, thing_kind(world, thing)->name);
        hash = hash_pair(hash_pair(hash, thing->at.x, thing->at.y), thing->to.x, thing->to.y);
        for (int value = 0; value < thing_kind(world, thing)->property_count; value++)
            hash = hash_pair(hash, value, thing->values[value]);
        if (thing->sprite)
            hash = hash_add(hash, (uint64_t)thing->sprite);
    }
    return hash_shapes(hash, room);
}

uint64_t world_fingerprint(const World *world)
{
    uint64_t hash = 0;
    for (int i = 0; i < world->room_count; i++)
        hash = hash_room(hash, world, &world->rooms[i]);
    return hash;
}
