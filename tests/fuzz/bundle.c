#include "fuzz/bundle.h"

#include "base/hash.h"
#include "base/path.h"
#include "levels/level_save.h"

#include <string.h>

static const char before_path[] = "\n==> ", after_path[] = " <==\n", start_file[] = "start";

/* Takes the bytes up to the mark or the end, and then the mark. */
static Bytes take_until(Bytes *rest, const char *mark)
{
    const char *found = memmem(rest->data, rest->size, mark, strlen(mark));
    Bytes taken = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    size_t used = taken.size + (found ? strlen(mark) : 0);
    *rest = (Bytes){rest->data + used, rest->size - used};
    return taken;
}

static const File *find_file(const Files *files, const char *path)
{
    for (int i = 0; i < files->count; i++) {
        if (strcmp(files->items[i].path, path) == 0)
            return &files->items[i];
    }
    return NULL;
}

Files bundle_unpack(Arena *arena, Bytes input)
{
    Files files = {.arena = arena};
    for (take_until(&input, before_path); input.size > 0;) {
        Bytes name = take_until(&input, after_path);
        Bytes bytes = take_until(&input, before_path);
        const char *path = path_simplify(arena, arena_string(arena, name.data, name.size));
        if (path && *path && *path != '/' && !find_file(&files, path))
            files_add(&files, path, bytes);
    }
    return files;
}

Bytes bundle_start(const Files *files)
{
    const File *file = find_file(files, start_file);
    return file ? file->bytes : bytes_of("");
}

static void pack_file(Buffer *out, File file)
{
    buffer_printf(out, "%s%s%s", before_path, file.path, after_path);
    buffer_add(out, file.bytes.data, file.bytes.size);
}

Bytes bundle_pack(const Files *files, Bytes start)
{
    Buffer out = {.arena = files->arena};
    for (int i = 0; i < files->count; i++)
        pack_file(&out, files->items[i]);
    pack_file(&out, (File){start_file, start});
    return buffer_bytes(&out);
}

/* Half the time, one of the ends of its range. */
static int random_value(const Property *property, uint32_t *seed)
{
    int values[] = {property->min, property->max, property->initial,
                    property->min + random_below(seed, property->max - property->min + 1)};
    return values[random_below(seed, COUNT(values))];
}

static Point random_cell(const Room *room, uint32_t *seed)
{
    return room_cell(room, random_below(seed, room_area(room)));
}

static void add_thing(World *world, Room *room, uint32_t *seed)
{
    int kind = random_below(seed, world->schema->thing_kind_count);
    const ThingKind *described = &world->schema->thing_kinds[kind];
    if (described->most == 1 || !room_admits(room, described))
        return;
    int scale = described->in_pixels ? world->schema->tile_size : 1;
    Thing *thing = room_add_thing(world, room, kind, point_scale(random_cell(room, seed), scale));
    thing->to = described->is_link ? random_cell(room, seed) : thing->to;
    for (int i = 0; i < described->property_count; i++)
        thing->values[i] = random_value(&described->properties[i], seed);
}

/* A stroke of one kind of tile, which often meets an edge. */
static void paint(const World *world, Room *room, uint32_t *seed)
{
    enum { LONGEST_STROKE = 6 };
    Tile tile = {(uint16_t)random_below(seed, world->palette_size)};
    const TileKind *kind = &world->palette[tile.id];
    if (kind->code == NO_CODE)
        return;
    for (int i = 0; i < kind->property_count; i++)
        tile.param |=
            (uint16_t)(random_value(&kind->properties[i], seed) << kind->properties[i].shift);
    Point cell = random_cell(room, seed);
    int length = kind->most > 0 ? 1 : 1 + random_below(seed, LONGEST_STROKE);
    for (; length > 0 && room_contains(room, cell); length--) {
        room->tiles[room_index(room, cell)] = tile;
        cell = point_step(cell, (Direction)random_below(seed, DIRECTION_COUNT));
    }
}

static void scramble(World *world, uint32_t *seed)
{
    enum { MOST_STROKES = 40, MOST_THINGS = 3 };
    bool is_first = random_below(seed, 2);
    Room *room =
        &world->rooms[is_first ? world->first_room : random_below(seed, world->room_count)];
    for (int strokes = random_below(seed, MOST_STROKES); strokes > 0; strokes--)
        paint(world, room, seed);
    for (int things = world->schema->thing_kind_count > 0 ? random_below(seed, MOST_THINGS) : 0;
         things > 0; things--)
        add_thing(world, room, seed);
}

Bytes bundle_scramble(Arena *arena, Bytes input, uint32_t seed)
{
    Files files = bundle_unpack(arena, input);
    Level *level = files.count > 0 ? level_of_files(&files) : NULL;
    Bytes scrambled = {0};
    if (level && level->world) {
        scramble(level->world, &seed);
        Files saved =
            level_files(level->game, level->world, path_name(level->path), &(Diagnostics){arena});
        if (saved.count > 0)
            scrambled = bundle_pack(&saved, bundle_start(&files));
    }
    level_close(level);
    return scrambled;
}
