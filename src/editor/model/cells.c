#include "editor/model/cells.h"

#include "editor/model/own_tiles.h"

#include <stdlib.h>
#include <string.h>

Tile tile_new(const World *world, int id)
{
    const TileKind *kind = &world->palette[id];
    Tile tile = {(uint16_t)id};
    for (int i = 0; i < kind->property_count; i++)
        tile = tile_with_value(tile, &kind->properties[i], kind->properties[i].initial);
    return tile;
}

/* A level's own tiles are known by their names, as their codes shift. Of two with one name, the one
 * with the same traits is taken. */
static int find_own_tile_like(const World *world, const TileKind *kind)
{
    int found = NO_TILE;
    for (int id = world->schema->own_tiles->first; id < world->palette_size; id++) {
        const TileKind *own = &world->palette[id];
        if (strcmp(own->name, kind->name) == 0 && (found == NO_TILE || own->traits == kind->traits))
            found = id;
    }
    return found;
}

bool tile_translate(const World *world, const TileKind *palette, Tile *tile)
{
    const TileKind *kind = &palette[tile->id];
    int id = tile_is_own(world, tile->id) ? find_own_tile_like(world, kind)
                                          : world_find_tile(world, kind->code);
    if (id >= 0)
        tile->id = (uint16_t)id;
    return id >= 0;
}

/* Kinds of one name, such as a figure facing either way, share their limit. */
static bool shares_limit(const TileKind *a, const TileKind *b)
{
    return a == b || (a->name && b->name && a->most == b->most && strcmp(a->name, b->name) == 0);
}

static bool is_in_quota(const World *world, const TileKind *kind)
{
    return world->schema->quota.roles >> kind->role & 1;
}

static bool has_space_for(Draft *draft, const TileKind *kind, int replaced)
{
    const World *world = &draft->world;
    const Room *room = draft_room(draft);
    bool counts = is_in_quota(world, kind);
    if (kind->most == 0 && !counts)
        return true;
    int kin = 0;
    int counted = 0;
    for (int i = 0; i < room_area(room); i++) {
        const TileKind *other = &world->palette[i == replaced ? 0 : room->tiles[i].id];
        kin += kind->most > 0 && shares_limit(kind, other);
        counted += is_in_quota(world, other);
    }
    Quota quota = world->schema->quota;
    if (counts && counted >= quota.most)
        return draft_refuse(draft, "A room holds at most %d %s.", quota.most, quota.what);
    if (kind->most > 0 && kin >= kind->most)
        return draft_refuse(draft, "A room holds at most %d of '%s'.", kind->most,
                            tile_label(kind));
    return true;
}

static bool tile_equal(Tile a, Tile b)
{
    return a.id == b.id && a.param == b.param;
}

/* False if it was refused. */
static bool put(Draft *draft, Point cell, Tile tile)
{
    const Room *now = draft_room(draft);
    int index = room_index(now, cell);
    if (!room_contains(now, cell) || tile_equal(now->tiles[index], tile))
        return true;
    bool fits = has_space_for(draft, &draft->world.palette[tile.id], index);
    Room *room = fits ? draft_change_room(draft) : NULL;
    if (room)
        room->tiles[index] = tile;
    return room;
}

Tile tile_to_place(const Draft *draft, Point cell, Tile tile)
{
    const TileKind *kind = &draft->world.palette[tile.id];
    const Room *room = draft_room(draft);
    while (kind->role == ROLE_TELEPORT && tile_has_number(kind)) {
        int others = 0;
        for (int i = 0; i < room_area(room); i++)
            others += i != room_index(room, cell) && tile_equal(room->tiles[i], tile);
        int number = tile_value(tile, kind->properties);
        if (others < 2 || number >= kind->properties->max)
            break;
        tile = tile_with_value(tile, kind->properties, number + 1);
    }
    return tile;
}

void edit_paint(Draft *draft, Point cell, Tile tile)
{
    const TileKind *kind = &draft->world.palette[tile.id];
    const Room *room = draft_room(draft);
    for (int i = 0; kind->most == 1 && room_contains(room, cell) && i < room_area(room); i++) {
        if (i != room_index(room, cell) &&
            shares_limit(kind, &draft->world.palette[room->tiles[i].id]))
            put(draft, room_cell(room, i), (Tile){0});
    }
    put(draft, cell, tile);
}

int line_steps(Point from, Point to)
{
    return max_int(1, max_int(abs(to.x - from.x), abs(to.y - from.y)));
}

Point line_point(Point from, Point to, int step)
{
    int steps = line_steps(from, to);
    Point twice = point_scale(point_sub(to, from), 2 * step);
    return point_add(from, point_cell(point_add(twice, (Point){steps, steps}), 2 * steps));
}

void edit_line(Draft *draft, Point from, Point to, Tile tile)
{
    for (int i = 0; i <= line_steps(from, to); i++)
        edit_paint(draft, line_point(from, to, i), tile);
}

void edit_rectangle(Draft *draft, Box cells, Tile tile)
{
    for (int i = 0; i < cells.w * cells.h; i++) {
        if (!put(draft, (Point){cells.x + i % cells.w, cells.y + i / cells.w}, tile))
            return;
    }
}

void edit_fill(Draft *draft, Point cell, Tile tile)
{
    const Room *room = draft_room(draft);
    if (!room_contains(room, cell))
        return;
    Tile old = room->tiles[room_index(room, cell)];
    if (tile_equal(old, tile))
        return;
    Arena *arena = arena_new();
    Point *queue = ARENA_NEW(arena, Point, room_area(room));
    queue[0] = cell;
    bool goes_on = put(draft, cell, tile);
    for (int done = 0, queued = 1; goes_on && done < queued; done++) {
        for (Direction way = UP; goes_on && way < DIRECTION_COUNT; way++) {
            Point next = point_step(queue[done], way);
            if (room_contains(room, next) && tile_equal(room->tiles[room_index(room, next)], old)) {
                goes_on = put(draft, next, tile);
                queue[queued++] = next;
            }
        }
    }
    arena_free(arena);
}

void edit_clear(Draft *draft, Box cells)
{
    edit_rectangle(draft, cells, (Tile){0});
    const Room *room = draft_room(draft);
    for (int i = room->thing_count - 1; i >= 0; i--) {
        if (thing_is_within(&draft->world, &room->things[i], cells) &&
            !thing_is_needed(&draft->world, room, room->things[i].kind))
            edit_remove_thing(draft, i);
    }
}
