#include "wuplay/world.h"

#include "base/names.h"
#include "base/path.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

const char *const no_or_yes[2] = {"no", "yes"};
const char *const direction_names[DIRECTION_COUNT] = {"up", "right", "down", "left"};

World *world_new(Arena *arena, const Schema *schema, const TileKind *palette, int palette_size)
{
    World *world = ARENA_NEW(arena, World, 1);
    *world = (World){
        .arena = arena,
        .schema = schema,
        .palette = palette,
        .palette_size = palette_size,
    };
    return world;
}

World *world_shallow_copy(Arena *arena, const World *world)
{
    World *copy = arena_copy_list(arena, world, 1, sizeof *world);
    copy->rooms = arena_copy_list(arena, world->rooms, world->room_count, sizeof(Room));
    return copy;
}

Room *world_add_room(World *world, const char *name, Point size)
{
    Arena *arena = world->arena;
    Room *room = ARENA_PUSH(arena, world->rooms, world->room_count);
    room->name =
        name ? arena_copy_string(arena, name) : arena_printf(arena, "%d", world->room_count);
    room->size = size;
    room->tiles = ARENA_NEW(arena, Tile, room_area(room));
    room->things = ARENA_NEW(arena, Thing, 0); /* Loops add the count to it, so it is not NULL. */
    for (int i = 0; i < EXIT_COUNT; i++)
        room->exits[i].room = NO_ROOM;
    return room;
}

Thing thing_new(const World *world, int kind)
{
    Thing thing = {.kind = kind};
    const ThingKind *described = thing_kind(world, &thing);
    for (int i = 0; i < described->property_count; i++)
        thing.values[i] = described->properties[i].initial;
    return thing;
}

Thing *room_add_thing(World *world, Room *room, int kind, Point at)
{
    Thing *thing = ARENA_PUSH(world->arena, room->things, room->thing_count);
    *thing = thing_new(world, kind);
    thing->at = at;
    return thing;
}

bool expect_things_to_fit(int total, const Source *source, Diagnostics *diagnostics)
{
    if (total > MAX_LEVEL_THINGS)
        report_error(diagnostics, spot_of_file(source->shown),
                     "with this file the level passes the limit of %d things in all",
                     MAX_LEVEL_THINGS);
    return total <= MAX_LEVEL_THINGS;
}

int world_find_room(const World *world, const char *name)
{
    for (int i = 0; i < world->room_count; i++) {
        if (text_compare(world->rooms[i].name, name) == 0)
            return i;
    }
    return NO_ROOM;
}

const Room *world_repeated_room(const World *world)
{
    Arena *arena = arena_new();
    Names *names = names_new(arena);
    int room = 0;
    while (room < world->room_count && names_add(names, world->rooms[room].name, room) == room)
        room++;
    arena_free(arena);
    return room < world->room_count ? &world->rooms[room] : NULL;
}

int world_find_tile(const World *world, int code)
{
    for (int id = 0; id < world->palette_size; id++) {
        if (world->palette[id].code == code)
            return id;
    }
    return -1;
}

const Asset *world_find_asset(const World *world, AssetKind kind, const char *name)
{
    for (int i = 0; i < world->asset_count; i++) {
        if (world->assets[i].kind == kind && text_compare(world->assets[i].name, name) == 0)
            return &world->assets[i];
    }
    return NULL;
}

int world_room_at(const World *world, Point map_cell)
{
    for (int i = 0; i < world->room_count; i++) {
        if (box_contains(box_at(world->rooms[i].place, world->rooms[i].size), map_cell))
            return i;
    }
    return NO_ROOM;
}

Place world_step(const World *world, Place from, Direction direction)
{
    const Room *room = &world->rooms[from.room];
    Point cell = point_step(from.cell, direction);
    if (room_contains(room, cell))
        return (Place){from.room, cell};

    bool on_map = world->schema->parts & PART_PLACE;
    Point map_cell = point_add(room->place, cell);
    int next = on_map ? world_room_at(world, map_cell) : room->exits[direction].room;
    if (next == NO_ROOM)
        return (Place){NO_ROOM, cell};
    const Room *entered = &world->rooms[next];
    if (on_map)
        return (Place){next, point_sub(map_cell, entered->place)};
    return (Place){next, {wrap(cell.x, entered->size.x), wrap(cell.y, entered->size.y)}};
}

const Thing *room_find_thing(const World *world, const Room *room, Role role)
{
    for (int i = 0; i < room->thing_count; i++) {
        if (thing_kind(world, &room->things[i])->role == role)
            return &room->things[i];
    }
    return NULL;
}

int room_next_thing(const Room *room, int kind, int from)
{
    while (from < room->thing_count && room->things[from].kind != kind)
        from++;
    return from;
}

int room_count_things(const Room *room, int kind)
{
    int count = 0;
    for (int i = 0; i < room->thing_count; i++)
        count += room->things[i].kind == kind;
    return count;
}

int room_count_tiles(const World *world, const Room *room, Role role)
{
    int count = 0;
    for (int i = 0; i < room_area(room); i++)
        count += room_kind(world, room, i)->role == role;
    return count;
}

Point thing_cell(const World *world, const Thing *thing)
{
    return point_cell(thing->at,
                      thing_kind(world, thing)->in_pixels ? world->schema->tile_size : 1);
}

Box thing_box(const World *world, const Thing *thing)
{
    const ThingKind *kind = thing_kind(world, thing);
    int tile_size = world->schema->tile_size;
    Point size = kind->size.x ? kind->size : (Point){tile_size, tile_size};
    return kind->in_pixels ? box_around(thing->at, size)
                           : box_at(point_scale(thing->at, tile_size), size);
}

const char *thing_art(const World *world, const Room *room, const Thing *thing)
{
    const ThingKind *kind = thing_kind(world, thing);
    if (kind->asset_prefix) {
        enum { LONGEST_NAME = 4096 };
        char name[LONGEST_NAME];
        int level_length = (int)(path_name(room->name) - room->name);
        snprintf(name, sizeof name, "%.*s%s%d", level_length, room->name, kind->asset_prefix,
                 thing->values[0]);
        const Asset *own = world_find_asset(world, ASSET_ART, name);
        if (own)
            return own->name;
    }
    return kind->art_of ? kind->art_of(thing) : kind->art;
}

int room_find_sprite(const Room *room, const char *name)
{
    for (int i = 0; i < room->sprite_count; i++) {
        if (text_compare(room->sprites[i].name, name) == 0)
            return i + 1;
    }
    return 0;
}

const Sprite *thing_sprite(const World *world, const Room *room, const Thing *thing)
{
    int sprite = thing->sprite;
    const char *art = !sprite && room->sprite_count > 0 ? thing_art(world, room, thing) : NULL;
    if (art)
        sprite = room_find_sprite(room, art);
    return sprite > 0 && sprite <= room->sprite_count ? &room->sprites[sprite - 1] : NULL;
}

bool room_admits(const Room *room, const ThingKind *kind)
{
    return kind->habitat != (room->spectrum ? HABITAT_PLAIN : HABITAT_SPECTRUM);
}

bool is_borrowed(const char *room_or_asset_name)
{
    return strchr(room_or_asset_name, '/') != NULL;
}

bool thing_equal(const Thing *a, const Thing *b)
{
    return a->kind == b->kind && point_equal(a->at, b->at) && point_equal(a->to, b->to) &&
           a->sprite == b->sprite && memcmp(a->values, b->values, sizeof a->values) == 0;
}

Spot spot_of_room(const World *world, const Room *room)
{
    const Source *source = room->sources[0].shown ? &room->sources[0] : &world->source;
    return spot_in_text(source, room->written.start);
}

/* Where a room has two files, its things and exits are in the second. */
static Spot spot_of_span(const World *world, const Room *room, Span written)
{
    const Source *source = &room->sources[room->sources[1].shown ? 1 : 0];
    return source->shown && written.end > 0 ? spot_in_text(source, written.start)
                                            : spot_of_room(world, room);
}

Spot spot_of_thing(const World *world, const Room *room, const Thing *thing)
{
    return spot_with_cell(spot_of_span(world, room, thing->written), thing_cell(world, thing));
}

Spot spot_of_exit(const World *world, const Room *room, int side)
{
    return spot_of_span(world, room, room->exits[side].written);
}
